"""Siege: its set-up, its days and nights, and its end."""

import math
from collections.abc import Mapping

from wylemuir_sim.rules.core.mode import Mode, Options
from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import HEROIC, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import Picks, hero_abilities, of_kind, preferred, wild_wyverns
from wylemuir_sim.rules.model.options import MOUNT_ALWAYS_ACTS, TAKEBACKS
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.plans import OptionSpec, Roster
from wylemuir_sim.rules.model.scene import Board, Mark, Side
from wylemuir_sim.rules.model.setup import Library, Setup
from wylemuir_sim.rules.modes import arena
from wylemuir_sim.rules.modes.siege import display, land, monsters, traits
from wylemuir_sim.rules.modes.siege.day import CHOOSE_CRYSTALS, OfferRefill, within_reach
from wylemuir_sim.rules.modes.siege.land import BESIEGERS, REGIONS, Band, siege_of
from wylemuir_sim.rules.modes.siege.night import Nightfall, muster
from wylemuir_sim.rules.modes.siege.ruleset import SiegeRules
from wylemuir_sim.rules.play.turn import Turn

DEFENCE = OptionSpec(
    "defence", "City's defence", "Less is harder.", 30, limits=(1, 200), rule="V8", house=True
)
ACTIONS = OptionSpec(
    "actions",
    "Actions a day",
    "The heroes take them in rotation. Fewer is harder.",
    3,
    limits=(1, 8),
    rule="V11",
    house=True,
)
HUNGER = OptionSpec(
    "hunger",
    "Hunger",
    "The defence that every night costs, whatever the event. More is harder.",
    2,
    limits=(0, 9),
    rule="V12",
    house=True,
)
_MAT_SIDE = 560.0
_RESERVE, _GOLEMS, _MOST_HEROES = 3, 2, 4


class SiegeMode(Mode):
    name = "siege"
    title = "Siege"
    summary = "Alone or together, defend the City and outwit the dragon."
    group = "variant"
    players = (1, _MOST_HEROES)
    intro = (
        "Take all five of the dragon's shards, with at least one for every hero. You lose if the "
        "City's defence runs out, or five enemies get inside.",
        "Slide over parasites to pick them up. Defeat enemies to gain crystals of their region.",
        "Then flick your own disc into the dragon. Its shard costs 1 to 3 parasites and as many "
        "crystals, which you choose from the region where you stop and the two beside it; 1 more "
        "if it faces you.",
        "Every night costs defence, and an event moves the enemies. Parasites left lying feed the "
        "dragon's attacks.",
    )
    board_tips = display.TIPS
    traits = traits.TRAITS
    options = (DEFENCE, ACTIONS, HUNGER, CHOOSE_CRYSTALS, TAKEBACKS, MOUNT_ALWAYS_ACTS)

    def teams(self, options: Options) -> Mapping[str, str]:
        return {HEROIC: "Defenders"}

    def team_name(self, state: State, team: str) -> str:
        if team == BESIEGERS:
            return arena.card_in_role(state.setup, traits.DRAGON).name
        return super().team_name(state, team)

    def rosters(self, library: Library, options: Options) -> tuple[Roster, ...]:
        cards = library.cards(self.rules, foreign=False)
        heroes = of_kind(cards, Kind.HERO)
        party = Roster(HEROIC, "Heroes", HEROIC, heroes, 1, _MOST_HEROES, preferred(cards, heroes))
        return (
            party._replace(abilities=hero_abilities(cards, None), shared_out=True),
            wild_wyverns(cards),
        )

    def line_up(self, setup: Setup, rosters: tuple[Roster, ...], picks: Picks) -> Setup:
        return arena.on_square_mat(super().line_up(setup, rosters, picks), _MAT_SIDE)

    def ruleset(self, rules: str) -> Ruleset:
        return SiegeRules()

    def pooled_teams(self, state: State) -> tuple[str, ...]:
        return ()

    def start(self, draft: Draft) -> None:
        party = draft.party()
        if not 1 <= len(party) <= _MOST_HEROES:
            raise SetupError("Siege needs one to four heroes of the team heroic", "pieces")
        card = arena.card_in_role(draft.setup, traits.DRAGON)
        shards = traits.SHARDS.of(card)
        traits.DRAGON_CARDS.of(card)  # A card that makes no sense is refused now, not in play.
        monsters.check_cards(draft)
        dragon = arena.bring_in(draft, card, BESIEGERS, arena.middle(draft))
        for index, hero in enumerate(party):
            if not hero.on_mat:
                arena.set_down(
                    draft, hero, arena.outward(draft, 90 + index * 360 / len(party), 0.3)
                )
        borders = (land.region_angle(region) + land.WEDGE / 2 for region in (0, 3, 1, 4, 2))
        arena.release_wyverns(draft, [arena.outward(draft, angle, 0.55) for angle in borders])
        random = draft.random()
        draft.extra = land.Siege(
            dragon.id,
            draft.number(DEFENCE.id),
            facing=random.randrange(len(REGIONS)),
            shards=tuple(sorted(shards)),
            reserves=(_RESERVE,) * len(REGIONS),
            nodes=(True,) * len(REGIONS),
            purses={hero.id: land.Purse() for hero in party},
        )
        if not draft.characters(BESIEGERS):  # A scenario may lay out enemies of its own.
            for region in range(len(REGIONS)):
                muster(draft, traits.TROOP, region)
            for region in random.sample(range(len(REGIONS)), _GOLEMS):
                muster(draft, traits.GOLEM, region)

    def proceed(self, draft: Draft) -> None:
        if siege_of(draft).actions_left == 0:
            self.begin_round(draft)
            draft.amend(actions_left=draft.number(ACTIONS.id))
        siege, party = siege_of(draft), draft.party()
        hero = party[siege.actions_taken % len(party)].id
        draft.acted = ()  # A small party's heroes act more than once a day.
        night = (Nightfall(),) if siege.actions_left == 1 else ()
        draft.push(OfferRefill(hero), Turn(HEROIC, (hero,)), *night)

    def begin_turn(self, draft: Draft, team: str | None, piece: Piece) -> None:
        super().begin_turn(draft, team, piece)
        siege = siege_of(draft)
        draft.amend(actions_left=siege.actions_left - 1, actions_taken=siege.actions_taken + 1)

    def check_victory(self, draft: Draft) -> None:
        siege = siege_of(draft)
        if siege.defence == 0:
            self.declare_winner(draft, BESIEGERS, "V14", "the City has no defence left")
        elif len(land.enemies_in(draft, Band.CITY)) >= land.MOST_IN_CITY:
            self.declare_winner(draft, BESIEGERS, "V14", "five enemies are in the City")
        elif not siege.shards:
            self.declare_winner(draft, HEROIC, "V14", "the dragon has lost its last shard")

    def sides(self, state: State) -> tuple[Side, ...]:
        siege = siege_of(state)
        dragon = state.pieces[siege.dragon]
        shards = len(siege.shards), len(traits.SHARDS.of(dragon.card))
        return (
            Side(HEROIC, "Defenders", siege.defence, state.number(DEFENCE.id), "defence"),
            Side(BESIEGERS, dragon.name, *shards, "shards"),
        )

    def marks(self, state: State) -> tuple[Mark, ...]:
        return display.marks(state)

    def boards(self, state: State) -> tuple[Board, ...]:
        return display.boards(state)

    def standing(self, state: State, team: str) -> float:
        siege = siege_of(state)
        worth = siege.defence * 0.3 - 14.0 * len(siege.shards) - 0.4 * sum(siege.nodes)
        worth -= 1.5 * len(land.enemies_in(state, Band.CITY))
        worth -= 0.5 * len(land.enemies_in(state, Band.INNER))
        worth += sum(_readiness(state, hero) for hero in state.party())
        return worth if team == HEROIC else -worth


def _readiness(state: State, hero: Piece) -> float:
    """How near a hero is to paying for a shard, and to whatever it still lacks."""
    siege = siege_of(state)
    purse = siege.purses[hero.id]
    others_lacking = sum(not p.shards for name, p in siege.purses.items() if name != hero.id)
    if purse.shards and others_lacking >= len(siege.shards):
        return 0.0  # Another shard for this hero would send them all back.
    price = max(siege.shards, default=0)
    piles = (sum(purse.crystals[near] for near in within_reach(r)) for r in range(len(REGIONS)))
    crystals = max(piles)
    worth = 1.5 * min(purse.parasites, price + 1) + min(crystals, price + 1)
    if not hero.on_mat:
        return worth
    nodes = [land.node_at(state, region) for region, full in enumerate(siege.nodes) if full]
    if purse.parasites < price and nodes:
        worth -= min(math.dist(hero.spot, node) for node in nodes) / 400
    elif crystals >= price:
        here = within_reach(land.region_at(state, hero.spot))
        worth += 0.8 * (sum(purse.crystals[near] for near in here) >= price)
    return worth
