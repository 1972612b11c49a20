"""What a move led to, for the log, the animation and the statistics."""

from collections.abc import Mapping
from enum import Flag, auto
from typing import NamedTuple

from wylemuir_sim.physics.outcome import Outcome
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.pieces import Piece


class Category(Flag):
    """What a kind of event is to those who tell of a game. A kind may be in several, or none."""

    HEADING = auto()  # It opens or closes a stretch of the game.
    HIGHLIGHT = auto()  # Worth a mark on a timeline.
    DECISIVE = auto()  # It changes who is ahead.
    OUTCOME = auto()  # What came of a shot that has no highlight.
    BOOKKEEPING = auto()  # Never the point of a move.
    SETTING = auto()  # Only what any view of the table says already: the round, the mat.
    ON_TABLE = auto()  # The discs show it, and so the whole move.
    OFF_TABLE = auto()  # The discs cannot show it, whatever move brought it about.
    NEWS = auto()  # To be announced as it happens.
    CHOSEN = auto()  # No news to the player who chose it.


class EventKind(NamedTuple):
    category: Category = Category(0)
    icon: str = ""  # News has one.


def _kinds(names: str, category: Category, icon: str = "") -> dict[str, EventKind]:
    return dict.fromkeys(names.split(), EventKind(category, icon))


_PLAIN = Category(0)
_REPORT = Category.NEWS | Category.OFF_TABLE
_CHOICE = Category.NEWS | Category.CHOSEN

# Records store these names, so none may change.
EVENT_KINDS: Mapping[str, EventKind] = {
    **_kinds("won", Category.HEADING | Category.HIGHLIGHT),
    **_kinds("round", Category.HEADING | Category.BOOKKEEPING | Category.SETTING),
    **_kinds("room", Category.HEADING),
    **_kinds("cleared", Category.HEADING | Category.OFF_TABLE),
    **_kinds("damaged defeated mounted unseated", Category.HIGHLIGHT | Category.DECISIVE),
    **_kinds("bought", Category.HIGHLIGHT),
    **_kinds("conceded", Category.DECISIVE),
    **_kinds("captured", Category.DECISIVE | Category.OUTCOME),
    **_kinds("blocked healed held reseated", Category.OUTCOME),
    **_kinds("received turn charge claws discarded", Category.BOOKKEEPING),
    **_kinds("mat", Category.BOOKKEEPING | Category.SETTING),
    **_kinds("gold", Category.BOOKKEEPING | Category.OFF_TABLE),
    **_kinds("action moved placed", Category.ON_TABLE),
    **_kinds("milled poisoned secret shuffled", Category.OFF_TABLE),
    **_kinds("drawn fizzled sprung", _REPORT, "card"),
    **_kinds("duel_won tied", _REPORT, "swords"),
    **_kinds("unpaid", _REPORT, "shard"),
    **_kinds("battle", _REPORT, "warning"),
    **_kinds("battle_won", _REPORT, "trophy"),
    **_kinds("defence", _REPORT, "shield"),
    **_kinds("glory", _REPORT, "glory"),
    **_kinds("points", _REPORT, "star"),
    **_kinds("intercept purged", Category.NEWS, "card"),
    **_kinds("held_off landed repulsed through", Category.NEWS, "swords"),
    **_kinds("shard shards_returned", Category.NEWS, "shard"),
    **_kinds("battle_lost driven_off wounded", Category.NEWS, "warning"),
    **_kinds("crystal", Category.NEWS, "crystal"),
    **_kinds("parasite", Category.NEWS, "plus"),
    **_kinds("revealed", Category.NEWS, "eye"),
    **_kinds("laid played", _CHOICE, "card"),
    **_kinds("site", _CHOICE, "flag"),
    **_kinds("duel", _CHOICE, "swords"),
    **_kinds("flicked template missed skipped passed repeated barred dismounted entered", _PLAIN),
    **_kinds("armour refreshed cured revived freed immune vulnerable left", _PLAIN),
    **_kinds("afraid banished burnt corroded devoured frozen grappled petrified stunned", _PLAIN),
    **_kinds("teleported transformed advanced announced bestowed folded refilled resting", _PLAIN),
    **_kinds("toss travelled turned", _PLAIN),
}
_UNKNOWN = EventKind()  # A record may hold kinds that this release lacks.


class Motion(NamedTuple):
    """A flick. `disc` is the flicked piece where it started; it may be in neither scene."""

    disc: Piece
    angle: float
    speed: float
    outcome: Outcome


class Burst(NamedTuple):
    """A template, as it was laid."""

    name: str
    centre: Point
    angle: float
    template: Template
    critical: bool = False


class Event(NamedTuple):
    """Something that happened to `piece`, at the hands of `other` where there is one."""

    kind: str  # One of `EVENT_KINDS`.
    rule: str | None
    wording: str  # A format string of our own; users' names only ever go in `values`.
    values: tuple[object, ...] = ()
    piece: str | None = None
    other: str | None = None
    amount: int = 0
    audience: str | None = None  # The one team that may see it; None is everyone.
    motion: Motion | None = None
    burst: Burst | None = None
    card: str | None = None  # The id of the card that its sentence speaks of.

    def is_in(self, category: Category) -> bool:
        # As numbers, since `&` on flags is slow and a log asks this often.
        return bool(EVENT_KINDS.get(self.kind, _UNKNOWN).category._value_ & category._value_)

    @property
    def icon(self) -> str:
        return EVENT_KINDS.get(self.kind, _UNKNOWN).icon

    @property
    def is_shot(self) -> bool:
        return bool(self.motion or self.burst)

    @property
    def text(self) -> str:
        """The log's sentence, built on demand so that searching stays cheap."""
        sentence = self.wording.format(*self.values) if self.values else self.wording
        return sentence[:1].upper() + sentence[1:]
