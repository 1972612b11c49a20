"""Where Castles differs from Catacombs."""

from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.uses import Begin, GrantSequence, Use, on_foot
from wylemuir_sim.rules.games.castles.team_action import TeamAction
from wylemuir_sim.rules.games.castles.tokens import (
    PickTransfer,
    SpendCharge,
    add_charge,
    holds_charge,
)
from wylemuir_sim.rules.model.attacks import Attack, Wound
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.options import TEAM_ACTION_DEFICIT
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.sequences import Modifier

ABILITY_COST = 2
_IGNORED = (Modifier.PETRIFY, Modifier.STUN, Modifier.CORROSION, Modifier.POISON)  # K58


class CastlesRules(Ruleset):
    damage_rule = "K43"
    defeat_rule = "K64"
    minion_kind = Kind.WARRIOR

    def uses_pool(self, card: Card) -> bool:
        return card.kind in (Kind.HERO, Kind.LORD)

    def uses(self, state: State, piece: Piece, team: str | None) -> list[Use]:
        uses = super().uses(state, piece, team)
        held = (state.setup.cards[card_id] for card_id in piece.cards)
        for card in (card for card in held if card.kind is Kind.ABILITY and holds_charge(piece)):
            uses += [on_foot(piece, use) for use in _ability_uses(piece, team, card)]
        if piece.card.kind is Kind.HERO and len(state.characters(piece.team)) > 1:
            cost = state.number("team_action_cost")
            steps = SpendCharge(piece.id, cost, "K55"), TeamAction(piece.id, team)
            detail = "This hero and up to two teammates each perform a sequence."
            use = Use("team_action", "Team Action", steps, detail=detail, icon="swords")
            use = _priced(use, piece, cost, "K55")
            uses.append(use._replace(refusal=use.refusal or _why_too_soon(state, piece.team)))
        return uses

    def summonable(self, state: State, attack: Attack) -> list[Card]:
        return (
            super().summonable(state, attack) if state.mode.may_summon(state, attack.team) else []
        )

    def repeat(self, draft: Draft, attack: Attack, teammates: tuple[str, ...]) -> None:
        first = draft.pieces[teammates[0]]
        if draft.repeated:
            draft.say("blocked", "K39", "{} gains nothing: one repeat works in a turn", first)
            return
        draft.repeated = (first.id,)
        draft.say("repeated", "K39", "{} is spurred on by {}", first, draft.pieces[attack.actor])
        draft.push(GrantSequence(first.id, attack.team, "K39", attack.only))

    def misses_on_leaving(self, disc: Piece) -> bool:
        return disc.is_character or disc.is_wyvern

    def modifiers_felt(self, state: State, attack: Attack, victim: Piece) -> tuple[Modifier, ...]:
        return tuple(modifier for modifier in attack.shot.modifiers if modifier not in _IGNORED)

    def land(self, draft: Draft, attack: Attack, wounds: tuple[Wound, ...]) -> None:
        wounds = tuple(_after_armour(draft, wound) for wound in wounds)
        before = sum(draft.pools.values())
        self.deal_damage(draft, attack, wounds)
        tokens = before - sum(draft.pools.values())
        self.apply_modifiers(draft, attack, wounds)
        if victims := tuple(wound.victim for wound in wounds if wound.damage):
            draft.push(PickTransfer(attack, victims, tokens))

    def hurt(self, draft: Draft, victim: Piece, damage: int, attacker: str | None) -> None:
        if not self.uses_pool(victim.card) or victim.team is None:
            return super().hurt(draft, victim, damage, attacker)
        if damage > 0:
            left = draft.pools[victim.team] = max(0, draft.pools[victim.team] - damage)
            draft.update(victim.id, damage=victim.damage + damage)
            wording = "{} takes {} damage: the team is down to {}"
            draft.say(
                "damaged", "K43", wording, victim, damage, left, other=attacker, amount=damage
            )
        return None

    def heal(self, draft: Draft, piece: Piece, amount: int, rule: str) -> int:
        if not self.uses_pool(piece.card) or piece.team is None:
            return super().heal(draft, piece, amount, rule)
        gained = min(amount, draft.mode.pool_size(draft, piece.team) - draft.pools[piece.team])
        if gained > 0:
            draft.pools[piece.team] += gained
            draft.say(
                "healed", rule, "{} restores {} health to the team", piece, gained, amount=gained
            )
        return gained

    def defeat(self, draft: Draft, victim: Piece, attacker: str | None) -> None:
        super().defeat(draft, victim, attacker)
        if attacker is not None and not holds_charge(victim):
            add_charge(draft, draft.pieces[attacker], 1, "K64")


def _why_too_soon(state: State, team: str | None) -> str | None:
    """K55: in a match, a Team Action is for the side that is behind."""
    needed = int(state.options.get(TEAM_ACTION_DEFICIT.id, 0))
    lost = {each: state.mode.pool_size(state, each) - left for each, left in state.pools.items()}
    if lost.get(team or "", 0) >= min(lost.values(), default=0) + needed:
        return None
    return f"A Team Action is for a team that has lost {needed} more health than the other"


def _after_armour(draft: Draft, wound: Wound) -> Wound:
    victim = draft.pieces[wound.victim]
    soaked = min(victim.armour, wound.damage)
    if soaked:
        draft.update(victim.id, armour=victim.armour - soaked)
        draft.say("armour", "K57", "{}'s armour stops {} damage", victim, soaked, amount=-soaked)
    return wound._replace(damage=wound.damage - soaked)


def _ability_uses(piece: Piece, team: str | None, card: Card) -> list[Use]:
    cost = ABILITY_COST if card.cost is None else card.cost
    uses = []
    for index, sequence in enumerate(card.sequences):
        steps = SpendCharge(piece.id, cost, "K52"), Begin(piece.id, team, card, sequence)
        key = f"{card.id}_{index + 1}" if index else card.id
        use = Use(key, card.name, steps, card.id, sequence, card.text, aliases=("ability",))
        uses.append(_priced(use, piece, cost, "K53"))
    return uses


def _priced(use: Use, piece: Piece, cost: int, rule: str) -> Use:
    short = f"{use.label} costs {cost} charge, and {piece.name} has {piece.charge}"
    refusal = short if piece.charge < cost else None
    return use._replace(price=f"{cost} charge", refusal=refusal, rule=rule)
