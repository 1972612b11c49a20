"""What lies beside the mat: the rooms ahead, and a board for each hero."""

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.games.catacombs.belongings import frequency, held, uses_left
from wylemuir_sim.rules.games.catacombs.card_play import supply_words
from wylemuir_sim.rules.games.catacombs.traits import Frequency
from wylemuir_sim.rules.model.cards import HEROIC
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.scene import Board, BoardRow
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.rules.modes.campaign.journey import HAVEN, journey_of
from wylemuir_sim.rules.modes.campaign.traits import RoomType

MAP_TITLE = "The way down"
DONE, HERE = "done", "here"
_FACE_DOWN = {"0": "Easy battle", "1": "Hard battle", "2": "Deadly battle", HAVEN: "A haven"}
_ICONS: dict[str, str] = {
    RoomType.LAIR: "crown",
    RoomType.MERCHANT: "gold",
    RoomType.HEALER: "heal",
    RoomType.SPRING: "cure",
    RoomType.NEST: "egg",
    HAVEN: "star",
}


def map_board(state: State) -> Board:
    """A face-down room shows only what the route says of it."""
    journey, cards, rows = journey_of(state), state.setup.cards, []
    for index, (slot, room) in enumerate(zip(journey.route, journey.rooms, strict=True)):
        progress = DONE if index < journey.here else HERE if index == journey.here else ""
        icon = _ICONS.get(slot, "swords")
        if index < journey.seen or slot == room or (slot in _ICONS and slot != HAVEN):
            rows.append(BoardRow(cards[room].name, progress, icon, room, progress == HERE))
        else:
            rows.append(BoardRow(_FACE_DOWN.get(slot, "Battle"), "", icon))
    return Board(MAP_TITLE, tuple(rows))


def hero_board(state: State, hero: Piece) -> Board:
    rows = [
        BoardRow("Health", f"{hero.health} of {hero.card.health or 1}", "health"),
        BoardRow("Gold", str(hero.gold), "gold"),
    ]
    if hero.poison:
        rows.append(BoardRow("Poison", f"{sum(hero.poison)} of {hero.card.health or 1}", "poison"))
    rows += [BoardRow(title_of(status), "", status) for status in hero.status if status != LIFTED]
    for card in held(state, hero):
        is_plain = frequency(card) is Frequency.ALWAYS
        value = "" if is_plain else supply_words(hero, card)
        rows.append(BoardRow(card.name, value, "card", card.id, uses_left(hero, card) > 0))
    return Board(hero.name, tuple(rows), HEROIC, hero.id)


def boards(state: State) -> tuple[Board, ...]:
    return map_board(state), *(hero_board(state, hero) for hero in state.party())
