"""Saves a game after every change, in the background."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from wylemuir_sim.files.disk import Stamp, sweep_drafts, write_atomically
from wylemuir_sim.files.errors import FileChangedError, FileError
from wylemuir_sim.files.listing import fresh_record_path, played_before, records_folder
from wylemuir_sim.files.records import RecordWriter, Snapshot, proofread_setup
from wylemuir_sim.game.history import History, Source

_LONGEST_STRETCH = 0.001
_PAUSE = 0.0005
_PATIENCE = 2.0  # Seconds for which play waits for the disk.
_NEARLY_FULL = 0.9
_TOO_LONG = "This game is nearly too long to save. Finish it soon, or delete some branches."
_BEHIND = "The disk is slow: the latest moves are not saved yet."


class Autosave:
    """Keeps a history's record up to date in the user folder.

    A record from that folder is saved in place, unless another window has written to it since;
    then, as for any other game, this one gets a file of its own. Every save writes the whole game,
    so a later one makes up for a failure.
    """

    def __init__(self, history: History) -> None:
        self._failure: str | None = None
        self._outwaited: threading.Thread | None = None
        self._history = history
        self._folder = records_folder().absolute()
        self._writer = RecordWriter(history.setup, history.nodes if history.source else ())
        self._lock = threading.Lock()
        self._waiting: tuple[Snapshot, bool] | None = None  # And whether it is only a replay's.
        self._thread: threading.Thread | None = None
        history.listeners.append(self.save)
        try:
            proofread_setup(history.setup)  # So that the players hear before their first move.
        except ValueError as error:
            self._failure = f"This game cannot be saved: {error}."

    @property
    def path(self) -> Path | None:
        """The file in the user folder, once there is one."""
        source = self._history.source
        return source.path if source and source.path.parent == self._folder else None

    @property
    def is_saving(self) -> bool:
        return self._thread is not None

    @property
    def warning(self) -> str | None:
        """Why the file lacks moves that the players take for finished, or soon will."""
        is_behind = self.is_saving and self._thread is self._outwaited
        is_long = self._writer.fullness > _NEARLY_FULL
        return self._failure or (_BEHIND if is_behind else _TOO_LONG if is_long else None)

    def save(self) -> None:
        """Ask for a save and return at once."""
        snapshot = Snapshot.of(self._history)
        with self._lock:
            self._waiting = snapshot, self._history.bookmark is not None
            if self._thread is None:
                # Not a daemon, so that Python waits for the last save before it exits.
                self._thread = threading.Thread(target=self._work, name="autosave", daemon=False)
                self._thread.start()

    def catch_up(self) -> None:
        """Call this before showing a move as finished: it is then saved, or `warning` says not."""
        thread = self._thread
        if thread is not None and thread is not self._outwaited:
            thread.join(_PATIENCE)
            self._outwaited = thread

    def flush(self) -> None:
        """Wait until every save that was asked for is over."""
        while (thread := self._thread) is not None:
            thread.join()

    def close(self) -> None:
        """Stop following the game, with one more try if the last save failed."""
        if self.save in self._history.listeners:
            self._history.listeners.remove(self.save)
        self.flush()
        if self._failure is not None:
            self.save()
            self.flush()

    def _work(self) -> None:
        while True:
            with self._lock:
                waiting, self._waiting = self._waiting, None
                if waiting is None:
                    self._thread = None
                    return
            try:
                self._write(*waiting)
            except FileError as error:
                self._failure = f"The game is not being saved: {self._folder} {error.cause}."
            except Exception as error:  # Whatever went wrong, the players must hear of it.
                self._failure = f"The game is not being saved: {error!r}."
            else:
                self._failure = None

    def _write(self, snapshot: Snapshot, is_aside: bool) -> None:
        if is_aside:
            snapshot = snapshot._replace(played=played_before(self.path))

        def write(path: Path, expected: Stamp) -> None:
            parts = _with_pauses(self._writer.parts(snapshot))
            self._history.source = Source(path, write_atomically(path, parts, expected))

        source = self._history.source
        if source is not None and self.path is not None:
            with suppress(FileChangedError):
                write(source.path, source.stamp)
                return
        sweep_drafts(self._folder)
        write(fresh_record_path(self._folder, self._history.setup.mode), ())


def _with_pauses(parts: Iterable[str]) -> Iterator[str]:
    """A busy thread keeps the interpreter for 5 ms at a time, which would drop frames."""
    rested = time.perf_counter()
    for part in parts:
        yield part
        if time.perf_counter() - rested > _LONGEST_STRETCH:
            time.sleep(_PAUSE)
            rested = time.perf_counter()
