"""The agenda's entries, and the loop that works through them. Each is a frozen dataclass."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Choose, Move, Place, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.sequences import Sequence
from wylemuir_sim.rules.model.words import keyword


class Owed(NamedTuple):
    """Shots that a character has still to take. With no `sequence`, it has yet to choose one."""

    actor: str
    team: str | None
    sequence: Sequence | None = None
    done: tuple[int, ...] = ()
    only: str | None = None  # The only piece that they can hurt.
    share: float = 1.0  # Below 1 for shots that are worth less than they look.


class Step:
    """Something that happens by itself when it reaches the head of the agenda.

    It is no `ABC`, which would slow every `isinstance`. mypy enforces its abstract methods.
    """

    @abstractmethod
    def run(self, draft: Draft) -> None: ...

    def advance(self, draft: Draft) -> bool:
        """Leave the head of the agenda and happen, or else return False and wait for a move."""
        draft.agenda = draft.agenda[1:]
        self.run(draft)
        return True

    def owed(self, state: State) -> tuple[Owed, ...]:
        """The shots that it will lead to within this turn, for the computer to plan with."""
        return ()

    def changed(self, **changes: object) -> Self:
        """As `dataclasses.replace`, in a fifth of the time."""
        step = object.__new__(type(self))
        step.__dict__.update(self.__dict__, **changes)
        return step


class Decision(Step):
    """A step that waits for a move. It is off the agenda by the time `answer` is called."""

    # Whether `Skip("action")` answers it, so that a new action may cut it short in practice.
    droppable: ClassVar[bool] = False

    def is_open(self, state: State) -> bool:
        """If not, `run` is called in place of asking."""
        return True

    def run(self, draft: Draft) -> None:
        return

    def advance(self, draft: Draft) -> bool:
        return not self.is_open(draft) and super().advance(draft)

    @abstractmethod
    def prompt(self, state: State) -> Prompt: ...

    def team_asked(self, state: State) -> str | None:
        """The prompt's team. Override it where the prompt is slow to make."""
        return self.prompt(state).team

    @abstractmethod
    def answer(self, draft: Draft, move: Move) -> None:
        """Play the move, or raise IllegalMoveError."""

    def placed_at(self, state: State, move: Move, area: Area, *names: str | None) -> Point:
        """Where a move sets down the piece that goes by these names. Raises IllegalMoveError."""
        if not isinstance(move, Place):
            raise self.unexpected(state)
        if move.piece not in names:
            raise IllegalMoveError(f"The piece to place is {names[0]}, not {move.piece}", area.rule)
        area.require(move.at, area.body.angle)
        return move.at

    def unexpected(self, state: State) -> IllegalMoveError:
        prompt = self.prompt(state)
        return IllegalMoveError(f"That move does not fit now: {prompt.text}", prompt.rule)


class Question(Decision):
    """A decision among listed answers. With only one, the game gives it unasked."""

    @abstractmethod
    def options(self, state: State) -> list[Option]:
        """Each option's move is a `Choose`, or a `Skip` where the question may be declined."""

    @abstractmethod
    def heading(self, state: State) -> Prompt:
        """The prompt without its options."""

    @abstractmethod
    def chosen(self, draft: Draft, answer: str) -> None: ...

    def declined(self, draft: Draft) -> None:
        """Called when it is skipped, or has no answer at all."""

    def is_asked_anyway(self, state: State) -> bool:
        """Whether it waits for a move even with nothing to choose between."""
        return False

    def advance(self, draft: Draft) -> bool:
        options = self.options(draft)
        if len(options) > 1 or self.is_asked_anyway(draft):
            return False
        draft.agenda = draft.agenda[1:]
        self._take(draft, options[0].move if options else Skip())
        return True

    def prompt(self, state: State) -> Prompt:
        return self.heading(state)._replace(options=tuple(self.options(state)))

    def answer(self, draft: Draft, move: Move) -> None:
        options = self.options(draft)
        if isinstance(move, Choose):
            self._take(draft, Choose(match_answer(move, options)))
        elif isinstance(move, Skip) and any(isinstance(o.move, Skip) for o in options):
            self._take(draft, move)
        else:
            raise self.unexpected(draft)

    def _take(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Choose):
            self.chosen(draft, str(move.answer))
        else:
            self.declined(draft)


def match_answer(move: Choose, options: Iterable[Option]) -> str:
    """The listed answer that a `Choose` means. Raises IllegalMoveError if there is none."""
    answers = [str(option.move.answer) for option in options if isinstance(option.move, Choose)]
    if str(move.answer) in answers:
        return str(move.answer)
    for answer in answers:
        if keyword(answer) == keyword(move.answer):
            return answer
    if not answers:
        raise IllegalMoveError("There is nothing to choose now")
    raise IllegalMoveError(f"'{move.answer}' is not among the answers: {', '.join(answers)}")


def piece_option(piece: Piece, detail: str = "") -> Option:
    card = None if piece.face_down else piece.card.id
    return Option(Choose(piece.id), piece.name, detail, piece=piece.id, card=card)


@dataclass(frozen=True)
class CheckVictory(Step):
    def run(self, draft: Draft) -> None:
        draft.mode.check_victory(draft)


def settle(draft: Draft) -> None:
    """Work through the agenda until someone must decide, or the game is over."""
    while draft.winner is None:
        if not draft.agenda:
            draft.mode.proceed(draft)
        elif not draft.agenda[0].advance(draft):
            return
