"""How a siege bends the rules of Castles (V9 to V11)."""

from wylemuir_sim.rules.core.state import Draft
from wylemuir_sim.rules.core.steps import CheckVictory, Step
from wylemuir_sim.rules.games.castles.ruleset import CastlesRules
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.modes.siege import land, traits
from wylemuir_sim.rules.modes.siege.day import Outwit, collect_parasites
from wylemuir_sim.rules.modes.siege.land import REGIONS, added, amend_purse, siege_of


class SiegeRules(CastlesRules):
    """Nothing hurts a hero here, so heroes have neither a pool nor health."""

    reads_paths = True
    damage_rule = defeat_rule = "V9"

    def uses_pool(self, card: Card) -> bool:
        return False

    def starting_health(self, card: Card) -> int | None:
        return None if card.kind is Kind.HERO else super().starting_health(card)

    def before_harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        stood = {}
        for name in impact.struck:
            path = impact.paths.get(name)
            stood[name] = land.region_at(draft, path[0].at if path else draft.pieces[name].spot)
        draft.amend(stood=stood)
        collect_parasites(draft, impact)
        return ()

    def defeat(self, draft: Draft, victim: Piece, attacker: str | None) -> None:
        siege = siege_of(draft)
        region = siege.stood.get(victim.id, land.region_at(draft, victim.spot))
        super().defeat(draft, victim, attacker)
        if victim.card.role == traits.TROOP:
            draft.amend(reserves=added(siege.reserves, region, 1))
        if attacker and attacker in siege.purses and victim.team == land.BESIEGERS:
            amend_purse(draft, attacker, crystals=added(siege.purses[attacker].crystals, region, 1))
            hero = draft.pieces[attacker]
            draft.say("crystal", "V9", "{} gains one {} crystal", hero, REGIONS[region], amount=1)

    def after_shot(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        attack, siege = impact.attack, siege_of(draft)
        by_own_disc = impact.disc is not None and impact.disc.id == attack.disc
        if by_own_disc and siege.dragon in impact.touched and attack.actor in siege.purses:
            return Outwit(attack.actor), CheckVictory()
        return ()
