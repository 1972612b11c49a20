"""Where Catacombs differs from Castles."""

from dataclasses import dataclass
from types import MappingProxyType

from wylemuir_sim.rules.core.harm import ON_THE_SHOOTER, Blow
from wylemuir_sim.rules.core.ruleset import Reason, Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step, piece_option
from wylemuir_sim.rules.core.uses import Use
from wylemuir_sim.rules.games.catacombs import monsters
from wylemuir_sim.rules.games.catacombs.afflictions import afflict, dismiss_familiar
from wylemuir_sim.rules.games.catacombs.card_play import with_cards
from wylemuir_sim.rules.games.catacombs.defences import Defend
from wylemuir_sim.rules.games.catacombs.traits import BY_ROUND
from wylemuir_sim.rules.model.attacks import Attack, Impact, Wound
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.sequences import Modifier, Sequence
from wylemuir_sim.rules.model.traits import CARDS
from wylemuir_sim.rules.play.turn import Turn

STARTING_GOLD = 5
_IMMUNITY_RULES = {Kind.LORD: "C89", Kind.FAMILIAR: "C77"}
_FOR_HEROES = (Modifier.POISON, Modifier.CORROSION)


@dataclass(frozen=True)
class ExtraAction(Question):
    """C45: one teammate that a repeat shot hit acts, at most once a round."""

    attack: Attack
    teammates: tuple[str, ...]

    def options(self, state: State) -> list[Option]:
        return [piece_option(state.pieces[t]) for t in self.teammates if t not in state.repeated]

    def heading(self, state: State) -> Prompt:
        return Prompt(self.attack.team, "Choose who acts again.", self.attack.actor, "C45")

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.repeated = (*draft.repeated, answer)
        pieces = draft.pieces[answer], draft.pieces[self.attack.actor]
        draft.say("repeated", "C45", "{} is spurred on by {}", *pieces)
        draft.push(Turn(self.attack.team, (answer,), counted=False))


class CatacombsRules(Ruleset):
    damage_rule = "C20"
    defeat_rule = "C69"
    citations = MappingProxyType(
        {"K14": "C13", "K15": "C19", "K16": "C19", "K28": "C32", "K29": "C34", "K40": "C40"}
    )

    def equipped(self, state: State, piece: Piece) -> Piece:
        """C3."""
        own = (card for card in CARDS.of(piece.card) if card in state.setup.cards)
        gold = STARTING_GOLD if piece.card.kind is Kind.HERO else 0
        return piece._replace(cards=(*piece.cards, *own), gold=gold)

    def sequences(self, state: State, piece: Piece) -> tuple[Sequence, ...]:
        """C102: a card may take its sequences in turn, one to a round."""
        printed = piece.card.sequences
        if printed and state.round and BY_ROUND.of(piece.card):
            return (printed[(state.round - 1) % len(printed)],)
        return printed

    def uses(self, state: State, piece: Piece, team: str | None) -> list[Use]:
        own = super().uses(state, piece, team)
        return with_cards(state, piece, team, own) if piece.cards else own

    def repeat(self, draft: Draft, attack: Attack, teammates: tuple[str, ...]) -> None:
        draft.push(ExtraAction(attack, teammates))

    def shelter(self, state: State, impact: Impact, victim: Piece) -> Reason | None:
        if monsters.is_shadow(victim) and victim.id not in impact.exited:
            return "C66", "{} is a shadow, which a hero must drive off the mat"
        if monsters.is_shadow(victim):
            return "C66", "The blow passes through {}"
        return super().shelter(state, impact, victim)

    def defences(self, draft: Draft, blow: Blow) -> tuple[Step, ...]:
        attack = blow.attack
        victims = (draft.pieces[victim] for victim in blow.victims)
        foes = [victim for victim in victims if self.is_foe(attack.team, victim)]
        for foe in foes if attack.shot.modifiers else ():
            on_shooter = (Modifier.CHAIN,) if foe.rides_loyal else ON_THE_SHOOTER
            felt = (*self.modifiers_felt(draft, attack, foe), *on_shooter)
            if ignored := " and ".join(m for m in attack.shot.modifiers if m not in felt):
                rule = "W26" if foe.rides_loyal else _IMMUNITY_RULES.get(foe.card.kind, "C62")
                draft.say("immune", rule, "{} ignores the {}", foe, ignored.replace("_", " "))
        return (Defend(blow, tuple(foe.id for foe in foes)),)

    def modifiers_felt(self, state: State, attack: Attack, victim: Piece) -> tuple[Modifier, ...]:
        if victim.rides_loyal:  # W26
            return ()
        if victim.card.kind is Kind.LORD:  # C89
            return tuple(m for m in attack.shot.modifiers if m is Modifier.CRITICAL)
        if victim.card.kind is Kind.HERO:
            return attack.shot.modifiers
        is_familiar = victim.card.kind is Kind.FAMILIAR  # C62, C77
        ignored = (*_FOR_HEROES, Modifier.STUN) if is_familiar else _FOR_HEROES
        return tuple(m for m in attack.shot.modifiers if m not in ignored)

    def land(self, draft: Draft, attack: Attack, wounds: tuple[Wound, ...]) -> None:
        """W26: nobody regenerates by hurting a loyal rider."""
        if Modifier.REGENERATION in attack.shot.modifiers and all(
            draft.pieces[wound.victim].rides_loyal for wound in wounds if wound.damage
        ):
            others = tuple(m for m in attack.shot.modifiers if m is not Modifier.REGENERATION)
            attack = attack._replace(shot=attack.shot._replace(modifiers=others))
        super().land(draft, attack, wounds)

    def apply_modifiers(self, draft: Draft, attack: Attack, wounds: tuple[Wound, ...]) -> None:
        for wound in wounds:
            afflict(draft, attack, wound)
        super().apply_modifiers(draft, attack, wounds)

    def hurt_aside(self, draft: Draft, victim: Piece, source: str) -> None:
        if not monsters.is_shadow(victim):
            super().hurt_aside(draft, victim, source)

    def defeat(self, draft: Draft, victim: Piece, attacker: str | None) -> None:
        super().defeat(draft, victim, attacker)
        dismiss_familiar(draft, victim.id)
        if monsters.always_returns(victim):
            monsters.schedule_return(draft, victim)

    def is_burnt_by(self, state: State, victim: Piece, wall: Piece) -> bool:
        return victim.card.kind is Kind.HERO and victim.team != wall.team

    def after_harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        own = *monsters.banishments(draft, impact), *monsters.burns(draft, impact, self.is_burnt_by)
        return *own, *super().after_harm(draft, impact)
