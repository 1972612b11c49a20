"""A siege's markings and boards."""

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.cards import HEROIC
from wylemuir_sim.rules.model.scene import Board, BoardRow, Mark
from wylemuir_sim.rules.modes.arena import middle, span
from wylemuir_sim.rules.modes.siege import land
from wylemuir_sim.rules.modes.siege.land import REGIONS, Band, siege_of
from wylemuir_sim.rules.modes.siege.night import whole_deck

# The team colours that look like each region's crystal.
_COLOURS = ("blue", "red", "green", "gold", "amethyst")

_ACTIONS, _INSIDE, _PRICES = "Actions left today", "Enemies in the City", "Shard prices"
_DRAGON, _STORM, _RESERVES = "Risk of dragon attack", "Risk of a storm", "Enemy troops in reserve"
TIPS = {
    _ACTIONS: "The heroes share them. When none is left, night falls.",
    _INSIDE: f"You lose if {land.MOST_IN_CITY} get inside.",
    _PRICES: "The shards that the dragon still holds. Flick your disc into it to draw one. Each "
    "costs that many parasites and as many crystals, or 1 more of each if the dragon faces you.",
    _DRAGON: "The chance that the next night's card is a dragon card. It costs the City defence "
    "for every parasite left lying, and for every monster.",
    _STORM: "The chance that the next night's card is the storm. It draws a monster, which rises "
    "at the edge of its own region, and an enemy from each inner band attacks the City.",
    _RESERVES: "When a region's card is drawn, two of its troops march onto the mat. If it has "
    "fewer than two, the City loses defence. Troops that you defeat rejoin the reserve.",
}


def marks(state: State) -> tuple[Mark, ...]:
    siege, centre = siege_of(state), middle(state)
    city, inner, edge = (span(state, share) for share in (land.CITY_EDGE, land.INNER_EDGE, 1))
    drawn = []
    for region, (name, colour) in enumerate(zip(REGIONS, _COLOURS, strict=True)):
        wedge = land.region_angle(region), land.WEDGE
        watched = region == siege.facing
        drawn.append(Mark("sector", centre, (city, inner), *wedge, name, team=colour, lit=watched))
        drawn.append(Mark("sector", centre, (inner, edge), *wedge, team=colour))
    drawn.append(Mark("sector", centre, (0, city), label="The City", icon="city"))
    drawn.append(Mark("arrow", centre, (26, city), land.region_angle(siege.facing), lit=True))
    size = (land.PARASITE_RADIUS,) * 2
    nodes = (land.node_at(state, region) for region, full in enumerate(siege.nodes) if full)
    return (*drawn, *(Mark("token", node, size, icon="parasite") for node in nodes))


def boards(state: State) -> tuple[Board, ...]:
    siege = siege_of(state)
    inside = len(land.enemies_in(state, Band.CITY))
    left = [card for place, card in enumerate(whole_deck(state)) if place not in siege.drawn]
    dragons, storms = (sum(card.kind == kind for card in left) for kind in ("dragon", "storm"))
    city = (
        BoardRow(_ACTIONS, str(siege.actions_left), "swords"),
        BoardRow(_INSIDE, f"{inside} of {land.MOST_IN_CITY}", "skull", lit=inside > 2),
        BoardRow(_PRICES, ", ".join(map(str, siege.shards)) or "none", "shard"),
        BoardRow(_DRAGON, f"{dragons} in {len(left)}", "card"),
        BoardRow(_STORM, f"{storms} in {len(left)}", "card"),
    )
    reserves = tuple(
        BoardRow(name, str(count), "flag", lit=count < 2)
        for name, count in zip(REGIONS, siege.reserves, strict=True)
    )
    purses = (
        Board(state.pieces[hero].name, _purse_rows(purse), HEROIC, hero)
        for hero, purse in siege.purses.items()
    )
    return Board("The City", city), *purses, Board(_RESERVES, reserves)


def _purse_rows(purse: land.Purse) -> tuple[BoardRow, ...]:
    piles = [(name, count) for name, count in zip(REGIONS, purse.crystals, strict=True) if count]
    return (
        BoardRow("Shards", str(len(purse.shards)), "shard", lit=bool(purse.shards)),
        BoardRow("Parasites", str(purse.parasites), "parasite"),
        *(BoardRow(f"{name} crystals", str(count), "crystal") for name, count in piles),
    )
