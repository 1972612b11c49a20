"""The monsters that a room holds."""

from collections import Counter

from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.modes.campaign.journey import Journey, room_type
from wylemuir_sim.rules.modes.campaign.traits import (
    MERCENARY,
    MONSTERS,
    REARGUARD,
    REINFORCEMENTS,
    RoomType,
)

_MINIONS = 4  # C107
_USUAL_ROOMS = 8  # C82
_FEW_ROOMS = 4  # So few that the heroes come to the Lair nearly unhurt.


def garrison(journey: Journey, room: Card) -> Counter[str]:
    """How many of each monster a room holds. In the Lair that is up to the Lord (C88)."""
    lord = journey.lord[0].card
    counts = MONSTERS.of(room)
    if room_type(room) is RoomType.LAIR:
        counts = MONSTERS.of(lord) if MONSTERS.is_given(lord) else [(MERCENARY.id, _MINIONS)]
        counts += REINFORCEMENTS.of(lord) if len(journey.rooms) > _USUAL_ROOMS else []
        counts += REARGUARD.of(lord) if 1 < len(journey.rooms) <= _FEW_ROOMS else []
    monsters: Counter[str] = Counter()
    for name, count in counts:
        if card_id := MERCENARY.of(lord) if name == MERCENARY.id else name:
            monsters[card_id] += count
    return +monsters
