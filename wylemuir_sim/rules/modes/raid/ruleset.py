"""How a raid bends the rules of Castles (V15 to V19)."""

from wylemuir_sim.rules.core.ruleset import Reason
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.games.castles.ruleset import CastlesRules
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.modes.raid.dragon import DriveOffWarriors
from wylemuir_sim.rules.modes.raid.islands import WOUNDED, Dragon, raid_of

HERO_HEALTH = 3


class RaidRules(CastlesRules):
    damage_rule = defeat_rule = "V15"

    def uses_pool(self, card: Card) -> bool:
        return False

    def starting_health(self, card: Card) -> int | None:
        if card.kind is Kind.ANTIENT:
            return None
        return HERO_HEALTH if card.kind is Kind.HERO else super().starting_health(card)

    def why_idle(self, state: State, piece: Piece) -> Reason | None:
        if WOUNDED in piece.status:
            return "V19", "{} is wounded, and misses this turn"
        return super().why_idle(state, piece)

    def pass_turn(self, draft: Draft, piece: Piece) -> None:
        if WOUNDED not in piece.status:
            return super().pass_turn(draft, piece)
        draft.mark(piece.id, WOUNDED, present=False)
        return draft.say("passed", "V19", "{} misses a turn, and recovers", piece)

    def why_not_mount(self, state: State, piece: Piece, wyvern: Piece) -> Reason | None:
        if raid_of(state).whereabouts is Dragon.MIDDLE:
            return "V16", "{} cannot mount {} while the dragon is in the middle"
        return super().why_not_mount(state, piece, wyvern)

    def shelter(self, state: State, impact: Impact, victim: Piece) -> Reason | None:
        raid = raid_of(state)
        if victim.id != raid.dragon:
            return super().shelter(state, impact, victim)
        return ("V17", "{} can be hurt only when it attacks") if raid.dealt is None else None

    def hurt(self, draft: Draft, victim: Piece, damage: int, attacker: str | None) -> None:
        raid = raid_of(draft)
        if victim.id != raid.dragon or raid.dealt is None or attacker is None:
            return super().hurt(draft, victim, damage, attacker)
        team = str(draft.pieces[attacker].team)
        draft.amend(dealt={**raid.dealt, team: raid.dealt.get(team, 0) + damage})
        draft.update(victim.id, damage=victim.damage + damage)
        wording = "{} takes {} damage"
        return draft.say("damaged", "V17", wording, victim, damage, other=attacker, amount=damage)

    def after_shot(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (DriveOffWarriors(),)
