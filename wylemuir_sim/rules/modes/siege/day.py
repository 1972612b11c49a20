"""What the heroes do: gather parasites and crystals, and outwit the dragon (V9 to V11, V14)."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement, pairwise

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.cards import HEROIC
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.words import counted, keyword
from wylemuir_sim.rules.modes.siege import land
from wylemuir_sim.rules.modes.siege.land import REGIONS, amend_purse, siege_of

CHOOSE_CRYSTALS = OptionSpec(
    "choose_crystals",
    "Choose the crystals",
    "If not, a shard is paid for from the largest piles.",
    True,
    rule="V11",
    listed=False,
)


def collect_parasites(draft: Draft, impact: Impact) -> None:
    """V10: every hero that moved, for whatever reason, picks up what it passed over."""
    for hero in draft.party():
        disc = draft.disc_of(hero)
        if not (path := impact.paths.get(disc.id)):
            continue
        corners = [*(segment.at for segment in path), disc.spot]
        reach = draft.body(disc).radius + land.PARASITE_RADIUS
        for region, present in enumerate(siege_of(draft).nodes):
            node = land.node_at(draft, region)
            if present and any(_distance(node, *leg) <= reach for leg in pairwise(corners)):
                siege = siege_of(draft)
                draft.amend(nodes=tuple(n and at != region for at, n in enumerate(siege.nodes)))
                amend_purse(draft, hero.id, parasites=siege.purses[hero.id].parasites + 1)
                draft.say("parasite", "V10", "{} picks up a parasite", hero, amount=1)


def _distance(point: Point, start: Point, end: Point) -> float:
    across, down = end.x - start.x, end.y - start.y
    along = (point.x - start.x) * across + (point.y - start.y) * down
    share = min(1, max(0, along / (across**2 + down**2 or 1)))
    return math.dist(point, (start.x + across * share, start.y + down * share))


def within_reach(region: int) -> tuple[int, ...]:
    return region, *land.neighbours(region)


@dataclass(frozen=True)
class Outwit(Step):
    """V11: an attempt on a shard."""

    hero: str

    def run(self, draft: Draft) -> None:
        siege, hero = siege_of(draft), draft.pieces[self.hero]
        purse, region = siege.purses[hero.id], land.region_at(draft, hero.spot)
        drawn = draft.random().randrange(len(siege.shards))
        value, watched = siege.shards[drawn], siege.facing == region
        price, reach = value + watched, within_reach(region)
        wording = "{} draws a shard of {}" + (", plus 1 under the dragon's gaze" if watched else "")
        draft.say("drawn", "V11", wording, hero, value)
        at_hand = sum(purse.crystals[near] for near in reach)
        if min(purse.parasites, at_hand) < price:
            wording = "{} cannot pay {} of each, with parasites at {} and crystals in reach at {}"
            draft.say("unpaid", "V11", wording, hero, price, purse.parasites, at_hand)
            return
        paid = land.Purse(purse.parasites - price, purse.crystals, (*purse.shards, value))
        left = siege.shards[:drawn] + siege.shards[drawn + 1 :]
        draft.amend(shards=left, purses={**siege.purses, hero.id: paid})
        draft.say("shard", "V11", "{} pays {} of each and takes the shard", hero, price, amount=1)
        _return_shards_if_hopeless(draft)
        draft.push(PayCrystals(hero.id, region, price))


@dataclass(frozen=True)
class PayCrystals(Question):
    """V11: which of the crystals within reach go for the shard."""

    hero: str
    region: int
    price: int

    def _ways(self, state: State) -> dict[str, tuple[int, ...]]:
        """What each way to pay leaves, by its name. Those that use the largest piles come first."""
        held, reach = siege_of(state).purses[self.hero].crystals, within_reach(self.region)
        ways = {}
        for paid in combinations_with_replacement(reach, self.price):
            left = tuple(count - paid.count(region) for region, count in enumerate(held))
            if min(left) >= 0:
                ways[_piles(map(paid.count, range(len(REGIONS))))] = left
        return dict(sorted(ways.items(), key=lambda way: sorted(way[1], reverse=True)))

    def options(self, state: State) -> list[Option]:
        options = [Option(Choose(keyword(way)), way, icon="crystal") for way in self._ways(state)]
        matters = state.is_on(CHOOSE_CRYSTALS.id) and siege_of(state).shards
        return options if matters else options[:1]

    def heading(self, state: State) -> Prompt:
        name, price = state.pieces[self.hero].name, counted(self.price, "crystal")
        return Prompt(HEROIC, f"{name}: choose {price} to pay for the shard.", self.hero, "V11")

    def chosen(self, draft: Draft, answer: str) -> None:
        left = next(left for paid, left in self._ways(draft).items() if keyword(paid) == answer)
        amend_purse(draft, self.hero, crystals=left)


def _piles(counts: Iterable[int]) -> str:
    piles = (f"{count} {name}" for count, name in zip(counts, REGIONS, strict=True) if count)
    return " and ".join(piles) or "nothing"


def _return_shards_if_hopeless(draft: Draft) -> None:
    siege = siege_of(draft)
    if len(siege.shards) < sum(not purse.shards for purse in siege.purses.values()):
        held = tuple(shard for purse in siege.purses.values() for shard in purse.shards)
        purses = {hero: purse._replace(shards=()) for hero, purse in siege.purses.items()}
        draft.amend(shards=tuple(sorted(siege.shards + held)), purses=purses)
        wording = "Too few shards are left for every hero to have one, so all go back"
        draft.say("shards_returned", "V14", wording)


@dataclass(frozen=True)
class OfferRefill(Question):
    """V10: asked when a turn starts with no parasite on the table."""

    hero: str

    def options(self, state: State) -> list[Option]:
        if any(siege_of(state).nodes):
            return []
        refill = "More to gather, but a dragon card then hurts the City for each one left lying."
        return [
            Option(Choose("refill"), "Refill every node", refill, icon="plus"),
            Option(
                Choose("leave"), "Leave them empty", "A dragon card refills them.", icon="close"
            ),
        ]

    def heading(self, state: State) -> Prompt:
        return Prompt(
            HEROIC, "No parasite is left on the table. Refill the nodes?", self.hero, "V10"
        )

    def chosen(self, draft: Draft, answer: str) -> None:
        if answer == "refill":
            draft.amend(nodes=(True,) * len(REGIONS))
            draft.say("refilled", "V10", "A parasite appears on every node")
