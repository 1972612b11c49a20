"""What lies beside the mat: the rooms ahead, and a board for each hero."""

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.games.catacombs.belongings import frequency, held, uses_left
from wylemuir_sim.rules.games.catacombs.card_play import supply_words
from wylemuir_sim.rules.games.catacombs.traits import Frequency
from wylemuir_sim.rules.model.cards import HEROIC
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.scene import Board, BoardRow
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.rules.modes.campaign.journey import HAVEN, Way, journey_of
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


def way_row(state: State, index: int, way: Way) -> BoardRow:
    """A face-down room shows only what the route says of it."""
    journey, (slot, room) = journey_of(state), way
    progress = DONE if index < journey.here else HERE if index == journey.here else ""
    icon = _ICONS.get(slot, "swords")
    if index < journey.seen or slot == room or (slot in _ICONS and slot != HAVEN):
        return BoardRow(state.setup.cards[room].name, progress, icon, room, progress == HERE)
    return BoardRow(_FACE_DOWN.get(slot, "Battle"), "", icon)


def map_rows(state: State) -> list[list[BoardRow]]:
    """For each place on the route, its room, or both rooms of a fork."""
    journey = journey_of(state)
    places = range(len(journey.route))
    return [[way_row(state, index, way) for way in journey.ways(index)] for index in places]


def map_board(state: State) -> Board:
    rows = (
        ways[0]._replace(label=" or ".join(way.label for way in ways)) for ways in map_rows(state)
    )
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
