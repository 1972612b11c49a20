"""What the table does: one event a night (V12, V13)."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.physics.measurements import GRAVITY
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.placing import Tidy
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, Decision, match_answer
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.cards import HEROIC
from wylemuir_sim.rules.model.moves import Choose, Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.sequences import Shot
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.rules.modes.arena import bring_in, card_in_role, middle, outward
from wylemuir_sim.rules.modes.siege import land, monsters, traits
from wylemuir_sim.rules.modes.siege.day import collect_parasites
from wylemuir_sim.rules.modes.siege.land import REGIONS, Band, added, siege_of
from wylemuir_sim.rules.play.flicking import flick

_SHORT_RESERVE_COST = 5
_DRAW = Option(Choose("draw"), "Draw the night's event", icon="card")


class NightCard(NamedTuple):
    kind: str  # region, storm or dragon
    value: int = 0


def whole_deck(state: State) -> list[NightCard]:
    regions = [NightCard("region", region) for region in range(len(REGIONS)) for _ in range(2)]
    values = traits.DRAGON_CARDS.of(state.pieces[siege_of(state).dragon].card)
    return [*regions, NightCard("storm"), *(NightCard("dragon", value) for value in values)]


def regions_drawn(state: State) -> list[int]:
    deck = whole_deck(state)
    return [deck[place].value for place in siege_of(state).drawn if deck[place].kind == "region"]


@dataclass(frozen=True)
class Nightfall(Decision):
    """The players turn the card themselves, so that day and night do not run together."""

    def prompt(self, state: State) -> Prompt:
        return Prompt(HEROIC, "Night falls. Draw an event.", None, "V12", (_DRAW,))

    def answer(self, draft: Draft, move: Move) -> None:
        if not isinstance(move, Choose):
            raise self.unexpected(draft)
        match_answer(move, (_DRAW,))
        deck, drawn = whole_deck(draft), siege_of(draft).drawn
        place = draft.random().choice([place for place in range(len(deck)) if place not in drawn])
        card = deck[place]
        if card.kind == "region":
            _region_card(draft, card.value, is_first=card.value not in regions_drawn(draft))
        elif card.kind == "storm":
            _storm(draft)
        else:
            _dragon_card(draft, card.value)
        if hunger := draft.number("hunger"):
            _weaken(draft, hunger, "another hungry night")
        draft.amend(drawn=(*drawn, place))
        if len(set(regions_drawn(draft))) == len(REGIONS):
            draft.amend(drawn=())
            draft.say("shuffled", "V12", "All five regions have appeared: the deck is shuffled")
        draft.push(CheckVictory())


def _region_card(draft: Draft, region: int, *, is_first: bool) -> None:
    name, beside = REGIONS[region], land.neighbours(region)
    if is_first:
        draft.amend(facing=region)
        draft.say("drawn", "V12", "The first {} card: the dragon turns that way", name)
        for side, source in zip((-1, 1), beside, strict=True):
            goal = outward(draft, land.region_angle(region) + side * land.WEDGE / 5, 0.46)
            _advance(draft, land.enemies_in(draft, Band.OUTER, source), goal)
    else:
        draft.say("drawn", "V12", "The second {} card", name)
    waiting = siege_of(draft).reserves[region]
    for target in beside[:waiting]:
        draft.amend(reserves=added(siege_of(draft).reserves, region, -1))
        troop = muster(draft, traits.TROOP, target)
        draft.say("entered", "V12", "{} marches into {}", troop, REGIONS[target])
    if waiting < len(beside):
        _weaken(draft, _SHORT_RESERVE_COST, f"the {name} reserve has run short")


def _storm(draft: Draft) -> None:
    draft.say("drawn", "V12", "A storm: the inner bands attack the City")
    monsters.draw(draft)
    bands = [land.enemies_in(draft, Band.INNER, region) for region in range(len(REGIONS))]
    for band in bands:
        _advance(draft, band, None)


def _dragon_card(draft: Draft, value: int) -> None:
    parasites = sum(siege_of(draft).nodes)
    strength = sum(traits.STRENGTH.of(monster.card) for monster in monsters.risen(draft))
    draft.say("drawn", "V12", "A dragon card of {}", value)
    why = f"{value * parasites} for {counted(parasites, 'parasite')}, and {strength} for monsters"
    _weaken(draft, value * parasites + strength, why)
    draft.amend(nodes=(True,) * len(REGIONS))


def _weaken(draft: Draft, amount: float, why: str) -> None:
    draft.amend(defence=max(0, siege_of(draft).defence - amount))
    wording = "The City loses {} defence: {}" if amount else "The City is unharmed"
    draft.say("defence", "V12", wording, amount, why, amount=-amount)


def muster(draft: Draft, role: str, region: int) -> Piece:
    """A troop or golem appears somewhere in a region's outer band."""
    random = draft.random()
    angle = land.region_angle(region) + random.choice((-1, 1)) * random.uniform(11, 22)
    near = outward(draft, angle, random.uniform(0.7, 0.88))
    return bring_in(draft, card_in_role(draft.setup, role), land.BESIEGERS, near)


def _advance(draft: Draft, band: list[Piece], goal: Point | None) -> None:
    """One of the band is flicked just hard enough to stop at the goal, or else in the City."""
    movers = [draft.pieces[enemy.id] for enemy in band if enemy.card.role != traits.MONSTER]
    if not movers:
        return
    aim = goal or middle(draft)
    enemy = min(movers, key=lambda p: (p.card.role != traits.GOLEM, math.dist(p.spot, aim)))
    goal = goal or outward(draft, bearing(aim, enemy.spot), land.CITY_EDGE * 0.7)
    physics = draft.setup.physics
    speed = math.sqrt(2 * physics.mat_friction * GRAVITY * math.dist(enemy.spot, goal))
    attack = Attack(enemy.id, enemy.id, enemy.team, Shot("rush"))
    draft.say("advanced", "V13", "{} advances", enemy)
    impact = flick(draft, attack, enemy, bearing(enemy.spot, goal), min(speed, physics.max_speed))
    collect_parasites(draft, impact)
    Tidy(impact.disturbed, impact.floored).run(draft)
