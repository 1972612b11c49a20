"""The monsters that a room holds."""

from collections import Counter

from wylemuir_sim.rules.campaign.journey import Journey, RoomType, room_type
from wylemuir_sim.rules.cards import Card
from wylemuir_sim.rules.words import keyword

MERCENARY = "mercenary"
_MINIONS = 4  # C107
_USUAL_ROOMS = 8  # C82


def garrison(journey: Journey, room: Card) -> Counter[str]:
    """How many of each monster a room holds. In the Lair that is up to the Lord (C88)."""
    lord = journey.lord[0].card
    lists = [room.traits.get("monsters")]
    if room_type(room) is RoomType.LAIR:
        lists = [lord.traits.get("monsters", {MERCENARY: _MINIONS})]
        lists += [lord.traits.get("reinforcements")] if len(journey.rooms) > _USUAL_ROOMS else []
    monsters: Counter[str] = Counter()
    for name, count in (
        entry for each in lists if isinstance(each, dict) for entry in each.items()
    ):
        card_id = lord.word(MERCENARY) if keyword(name) == MERCENARY else keyword(name)
        if card_id and isinstance(count, int):
            monsters[card_id] += count
    return +monsters
