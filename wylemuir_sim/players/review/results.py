"""What a review says, as plain values."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from math import exp
from typing import NamedTuple

from wylemuir_sim.rules.model.moves import Move

CLOSE_ENOUGH = 4.0
"""An answer that loses no more than this is about as good as the best."""

UNFITTED = "No chance of winning is fitted for this game, so these are the judge's points."

_ACCURACY_SCALE = 12.0  # The loss that leaves a move about a third of its accuracy.
_LEAST_STAKE = 0.05


class Verdict(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_LOSS = {Verdict.BLUNDER: 15.0, Verdict.MISTAKE: 10.0, Verdict.INACCURACY: 5.0}


def verdict_on(loss: float) -> Verdict:
    return next((verdict for verdict, least in LEAST_LOSS.items() if loss >= least), Verdict.GOOD)


class Cause(StrEnum):
    """What went wrong. With `HAND` the choice was good, and the flick was not what was meant."""

    PIECE = "piece"
    SEQUENCE = "sequence"
    TARGET = "target"
    AIM = "aim"
    CHOICE = "choice"
    HAND = "hand"


class MoveReview(NamedTuple):
    """Chances, loss and luck are in points from 0 to 100, seen by the team that moved."""

    move: int  # Counted from 1, as a node's depth is.
    team: str
    player: str
    hand: str
    chance_before: float  # What the best play could expect.
    chance_after: float
    loss: float
    luck: float
    reason: str
    better: tuple[Move, ...]  # The best play, from this decision up to its shot.
    cause: Cause | None = None
    is_flick: bool = False
    odds: float | None = None  # From 0 to 1, that the chosen aim would do what `purpose` says.
    purpose: str = ""  # Such as "hurt Orc".
    made: bool = False  # Whether the flick, as it came out, did that.
    chapter: str = ""  # Such as a room of a campaign.

    @property
    def best(self) -> Move:
        """What to play in place of this move. After a best move it is that move, as aimed."""
        return self.better[0]

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.loss)


class Summary(NamedTuple):
    """`accuracy` is from 0 to 100, or None with no decision. `luck` is a total, in points."""

    accuracy: float | None
    luck: float


def summary_of(moves: Iterable[MoveReview]) -> Summary:
    """A decision counts for less once the game is all but won or lost."""
    total = stakes = luck = 0.0
    for move in moves:
        middle = (move.chance_before - move.loss / 2) / 100
        stake = max(_LEAST_STAKE, 4 * middle * (1 - middle))
        total += stake * 100 * exp(-move.loss / _ACCURACY_SCALE)
        stakes, luck = stakes + stake, luck + move.luck
    return Summary(round(total / stakes, 1) if stakes else None, round(luck, 1) + 0.0)


class Review(NamedTuple):
    """Unless it is `fitted`, its chances are the judge's points, level at each chapter's start."""

    fitted: bool
    graph: Mapping[str, tuple[float, ...]]  # Each team's chance at the start and after each move.
    moves: tuple[MoveReview, ...]  # In order. Forced moves and setting up are left out.
    error: str | None = None  # Why it stops short of the end.

    @property
    def teams(self) -> dict[str, Summary]:
        return self._summaries(lambda move: move.team)

    @property
    def players(self) -> dict[str, Summary]:
        return self._summaries(lambda move: move.player)

    @property
    def turning_point(self) -> MoveReview | None:
        """The move that changed the chances most, by choice and luck together."""
        swing = max(self.moves, key=lambda move: abs(move.luck - move.loss), default=None)
        is_telling = swing and abs(swing.luck - swing.loss) >= LEAST_LOSS[Verdict.INACCURACY]
        return swing if is_telling else None

    def of_chapter(self, chapter: str) -> "Review":
        return self._replace(moves=tuple(move for move in self.moves if move.chapter == chapter))

    def _summaries(self, key: Callable[[MoveReview], str]) -> dict[str, Summary]:
        names = dict.fromkeys(map(key, self.moves))
        return {name: summary_of(m for m in self.moves if key(m) == name) for name in names}
