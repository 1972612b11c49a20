"""The traits that the rules of Catacombs read, in any mode."""

from enum import StrEnum

from wylemuir_sim.rules.model.cards import CHARACTERS, DISCS, Kind
from wylemuir_sim.rules.model.traits import Count, Switch, Word


class Frequency(StrEnum):
    """C75."""

    ALWAYS = "always"
    ROOM = "room"
    GAME = "game"


class Family(StrEnum):
    """C67."""

    DUNGEON = "dungeon"
    INFERNAL = "infernal"
    MYTHOLOGICAL = "mythological"
    UNDEAD = "undead"
    VERMIN = "vermin"


_HELD = (Kind.SPELL, Kind.ABILITY, Kind.ITEM, Kind.FAMILIAR)

TRAITS = (
    CASTER := Switch("caster", "It can cast Spells.", [Kind.HERO]),
    PER := Word("per", "How often it works.", _HELD, choices=tuple(Frequency)),
    TIMES := Count("times", "How many times it works in a room.", _HELD, 1),
    COMBO := Word("combo", "When it joins an action.", _HELD, choices=("before", "after")),
    FAMILY := Word("family", "What it is vulnerable to.", [Kind.MONSTER], choices=tuple(Family)),
    SHADOW := Switch("shadow", "It must be knocked off the mat.", [Kind.MONSTER]),
    RETURNS := Switch("returns", "It comes back when killed.", [Kind.MONSTER]),
    BURNS := Switch("burns", "It is a fire wall, and hurts a hero who touches it.", [Kind.TOKEN]),
    POISON := Count("poison", "The Poison cards that its poison shots deal.", DISCS, 1),
    BY_ROUND := Switch("by_round", "It takes its sequences in turn, one a round.", CHARACTERS),
)
