"""Reads a scenario, which may be a record, and plays its moves."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wylemuir_sim.files import limits
from wylemuir_sim.files.album import Album, absences
from wylemuir_sim.files.content_slips import Content
from wylemuir_sim.files.disk import stamp_of
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.expectations import Expected
from wylemuir_sim.files.extras import Extras
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.finding import find_scenario, is_shipped
from wylemuir_sim.files.near_misses import Slips
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.restoring import check_whole, restore_history
from wylemuir_sim.files.scenario_keys import ScenarioKeys
from wylemuir_sim.files.scenario_slips import scenario_slips, team_ids, with_team_ids
from wylemuir_sim.game.differences import scene_difference
from wylemuir_sim.game.history import History, Source, start_game
from wylemuir_sim.rules.model.errors import IllegalMoveError, SetupError
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.setup import Library, Setup

if TYPE_CHECKING:
    from wylemuir_sim.game.game import Game


_NO_FORMAT = (
    "with no `format`, this file gets the cards, measurements and options of format 1, which "
    f"differ from today's; write `format: {limits.FORMAT}` for today's, or `format: 1` to keep them"
)


@dataclass(frozen=True)
class Scenario:
    """`record` holds the stored results if the game wrote the file."""

    setup: Setup
    moves: tuple[Move, ...]
    comments: tuple[str, ...]  # On the start, then on each move.
    expect: Mapping[str, Expected]
    extras: Extras
    record: History | None
    document: Document
    library: Library
    keys: ScenarioKeys

    @cached_property
    def warnings(self) -> tuple[FileError, ...]:
        """What is probably a mistake, but does not stop the file from opening."""
        if self.record:
            return tuple(FileError(self.document.file, str(s)) for s in absences(self.record.scene))
        return self.document.warnings(self._slips())

    def _slips(self) -> Slips:
        if not self.document.has("format") and self._plays_otherwise_today():
            yield FieldError(_NO_FORMAT)
        content = Content(self.keys.content_under(self.library, self.setup.rules), self.setup)
        start = _ending(self.setup, ()) if self.setup.players else None
        yield from scenario_slips(self.keys, content, start)
        album = Album(self.document.folder, self.library, self.setup.rules)
        yield from album.slips(self.keys, self.keys.mat)

    def _plays_otherwise_today(self) -> bool:
        """With moves, whether they end otherwise; with none, whether what is in play differs."""
        keys = self.keys.model_copy(update={"format": limits.FORMAT})
        try:
            then = _ending(self.setup, self.moves)
            now = _ending(keys.build_setup(self.library), self.moves)
        except FieldError:
            return True
        if then is None or now is None:
            return then is not now
        if self.moves:
            return scene_difference(then.scene, now.scene) is not None
        return (then.scene, then.state.options) != (now.scene, now.state.options)

    def start(self) -> History:
        """The game before its first move. Raises FileError."""
        with _pointing_into(self.document):
            history = History.start(self.setup)
        history.root.comment = self.comments[0]
        return history

    def play(self, history: History | None = None) -> History:
        """Play the moves by today's rules. Raises FileError.

        To keep the moves before an illegal one, pass in a history from `start`.
        """
        history = history or self.start()
        for index, move in enumerate(self.moves):
            try:
                history.play(move).comment = self.comments[index + 1]
            except IllegalMoveError as error:
                cause = f"move {index + 1} is illegal: {error}"
                raise self.document.error(cause, "moves", index) from None
        return history

    def history(self) -> History:
        """A record as it was stored, or else the moves as they play today. Raises FileError."""
        return self.record or self.play()


def read_scenario(file: str | Path, library: Library) -> Scenario:
    """Read a file, or the shipped scenario of that name. Raises FileError."""
    path = find_scenario(file)
    stamp = stamp_of(path)  # Taken first, so that a change while we read counts as someone else's.
    document = Document.read(path)
    scenario = _build(document, library)
    if scenario.moves and library is not shipped_library() and is_shipped(path):
        scenario = _build(document, shipped_library())  # Other measurements would spoil its moves.
    if scenario.record is not None:
        scenario.record.source = Source(path.absolute(), stamp)
    return scenario


def parse_scenario(text: str, library: Library, file: str = "<text>") -> Scenario:
    """Raises FileError."""
    return _build(Document.parse(text, file), library)


def open_history(file: str | Path, library: Library) -> History:
    """A record at the move where it was saved, or a scenario played out. Raises FileError."""
    return read_scenario(file, library).history()


def guard_unreadable(path: Path, library: Library) -> None:
    """Raise FileError if writing here would destroy something that we cannot read."""
    stamp = stamp_of(path)
    if stamp and path.is_file() and path.stat().st_size:
        try:
            _build(Document.read(path), library)
        except FileError as error:
            cause = f"left as it is, since it cannot be read as a scenario ({error.cause})"
            raise FileError(path, cause, error.line) from None


def _build(document: Document, library: Library) -> Scenario:
    check_whole(document)
    as_typed = _scenario(document.validate(ScenarioKeys), document, library)
    if as_typed.record:
        return as_typed
    keys = with_team_ids(as_typed.keys, team_ids(as_typed.setup))
    if dict(keys) == dict(as_typed.keys):
        return as_typed
    # Some files play only with `castle` and `heroic` as two teams.
    as_meant = _scenario(keys, document, library)
    is_spoilt = not _ending(as_meant.setup, as_meant.moves)
    return as_typed if is_spoilt and _ending(as_typed.setup, as_typed.moves) else as_meant


def _scenario(keys: ScenarioKeys, document: Document, library: Library) -> Scenario:
    with _pointing_into(document):
        setup = keys.build_setup(library)
        album = Album(document.folder, library, setup.rules)
        setup = album.in_setup(setup)
        piece_ids = {piece.id for piece in setup.pieces}
        moves = tuple(move.build(piece_ids) for move in keys.moves)
        record = restore_history(keys, setup, album)
    comments = (keys.comment, *(move.comment for move in keys.moves))
    given = keys.model_fields_set & Extras.model_fields.keys()
    extras = Extras.model_construct(**{name: getattr(keys, name) for name in given})
    return Scenario(setup, moves, comments, keys.expect, extras, record, document, library, keys)


def _ending(setup: Setup, moves: tuple[Move, ...]) -> "Game | None":
    try:
        game = start_game(setup)
        for move in moves:
            game = game.play(move, paths=False)
    except (SetupError, IllegalMoveError):
        return None
    return game


@contextmanager
def _pointing_into(document: Document) -> Iterator[None]:
    try:
        yield
    except FieldError as error:
        raise document.error(str(error), *error.path) from None
    except SetupError as error:
        raise document.error(str(error), *error.field) from None
