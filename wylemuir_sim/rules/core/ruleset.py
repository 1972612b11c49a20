"""What the two games do alike, and the hooks where they, and the variants, differ."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.core.aftermath import after_settling, aftermath
from wylemuir_sim.rules.core.claws import change_claws
from wylemuir_sim.rules.core.conditions import release_captives, thaws
from wylemuir_sim.rules.core.harm import Blow
from wylemuir_sim.rules.core.reentry import coming_back
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.core.uses import Begin, Use, on_foot, standard_uses
from wylemuir_sim.rules.model.attacks import Attack, Impact, Wound
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.options import ONE_EGG_EACH
from wylemuir_sim.rules.model.pieces import CAPTURED, FROZEN, STUNNED, TELEPORTED, Piece, Zone
from wylemuir_sim.rules.model.sequences import Modifier, Sequence, Shot

EGG = "egg"
_HATCHING = Sequence.of(Shot("hatch"))

# A rule's id and a sentence, with {} for each piece that it is about.
Reason = tuple[str, str]


class Ruleset(ABC):
    damage_rule: str
    defeat_rule: str
    minion_kind = Kind.MONSTER
    citations: Mapping[str, str] = {}  # This game's id for each rule that shared code cites.
    reads_paths = False  # Whether the way that a disc took matters, beyond what it touched.

    # Who is who

    def is_foe(self, team: str | None, piece: Piece) -> bool:
        return piece.is_character and piece.team != team

    def uses_pool(self, card: Card) -> bool:
        return False

    def starting_health(self, card: Card) -> int | None:
        if self.uses_pool(card) or card.kind in (Kind.WYVERN, Kind.TOKEN):
            return None
        return card.health or 1

    def equipped(self, state: State, piece: Piece) -> Piece:
        """A new piece with whatever else it starts with."""
        return piece

    def wounds(self, state: State, piece: Piece) -> int:
        """How much health a character, or the pool that it uses, could regain."""
        if self.uses_pool(piece.card) and piece.team in state.pools:
            return state.mode.pool_size(state, piece.team) - state.pools[piece.team]
        return max(0, (self.starting_health(piece.card) or 0) - (piece.health or 0))

    # Acting

    def why_idle(self, state: State, piece: Piece) -> Reason | None:
        """What keeps a character on the mat from acting."""
        if CAPTURED in piece.status:
            return "K37", "{} is captured, and can only pass"
        if FROZEN in piece.status:
            return "C37", "{} is frozen until something bumps it"
        if STUNNED in piece.status:
            return "C58", "{} is stunned until a teammate hits it"
        return None

    def sequences(self, state: State, piece: Piece) -> tuple[Sequence, ...]:
        return piece.card.sequences

    def uses(self, state: State, piece: Piece, team: str | None) -> list[Use]:
        """Everything that a character might do with its turn but pass."""
        if not piece.on_mat:
            return [coming_back(piece, team)]
        uses = standard_uses(state, piece, team)
        if self.has_egg(state, piece) and aviary(state):
            steps = (Begin(piece.id, team, Card(EGG, Kind.TOKEN, "its egg"), _HATCHING),)
            detail = "Flick a wild wyvern into play from beside you."
            hatch = Use(
                EGG, "Hatch an egg", steps, None, _HATCHING, detail, EGG, aliases=("hatch",)
            )
            if refusal := state.mode.why_no_hatching(state):
                hatch = hatch._replace(refusal=refusal, rule="W37")
            uses.append(on_foot(piece, hatch))
        return uses

    def has_egg(self, state: State, piece: Piece) -> bool:
        """K42."""
        is_spent = piece.bond is not None or EGG in piece.used
        return piece.card.kind is Kind.HERO and not (is_spent and state.is_on(ONE_EGG_EACH.id))

    def spend_egg(self, draft: Draft, piece: Piece) -> None:
        if draft.is_on(ONE_EGG_EACH.id) and EGG not in piece.used:
            draft.update(piece.id, used=(*piece.used, EGG))

    def adjust(self, state: State, action: Action) -> Action:
        """An action as it will be performed here."""
        return action

    def open_action(self, state: State, action: Action) -> Step:
        """The action itself, or a step that comes first and leads to it."""
        return action

    def pass_turn(self, draft: Draft, piece: Piece) -> None:
        if CAPTURED in piece.status:
            draft.mark(piece.id, CAPTURED, present=False)
            draft.say("freed", "K37", "{} gives up its turn to get free", piece)
        elif idle := self.why_idle(draft, piece):
            draft.say("passed", *idle, piece)
        else:
            draft.say("passed", "K14", "{} passes", piece)

    def why_not_mount(self, state: State, piece: Piece, wyvern: Piece) -> Reason | None:
        if wyvern.bond == piece.id:
            return None
        if not piece.card.can_ride:
            return "W12", "{} is not one who can ride {}"
        if wyvern.bond is not None:
            return "W23", "{} cannot ride {}, which is loyal to another"
        if piece.bond is not None:
            return "W23", "{} has a loyal wyvern, and will not ride {}"
        return None

    def summonable(self, state: State, attack: Attack) -> list[Card]:
        """The cards that a summon shot may call, while the box has a disc of theirs left."""
        cards, named = state.setup.cards, attack.shot.argument
        if named:
            called = [cards[named]] if named in cards else []
        else:
            faction = state.pieces[attack.actor].card.faction or attack.team
            minions = [card for card in cards.values() if card.kind is self.minion_kind]
            called = [card for card in minions if card.faction in (None, faction)]
        in_play = [p.card.id for p in state.pieces.values() if p.zone is not Zone.OUT or p.holder]
        return [
            card for card in called if card.count is None or in_play.count(card.id) < card.count
        ]

    @abstractmethod
    def repeat(self, draft: Draft, attack: Attack, teammates: tuple[str, ...]) -> None:
        """Grant what a repeat shot grants to the teammates that it hit."""

    # A shot's consequences, in the order of their coming

    def misses_on_leaving(self, disc: Piece) -> bool:
        return False

    def before_harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return ()

    def touch_friend(self, draft: Draft, attack: Attack, friend: Piece) -> None:
        if CAPTURED in friend.status:
            draft.mark(friend.id, CAPTURED, present=False)
            draft.say("freed", "K37", "{} is freed by {}", friend, draft.pieces[attack.actor])
        if STUNNED in friend.status:
            draft.mark(friend.id, STUNNED, present=False)
            draft.say("freed", "C60", "{} is roused by {}", friend, draft.pieces[attack.actor])

    def shelter(self, state: State, impact: Impact, victim: Piece) -> Reason | None:
        """Why a foe that was hit suffers nothing."""
        if victim.card.kind is Kind.ANTIENT:
            return "C79", "Nothing can hurt {}"
        if FROZEN in victim.status:
            return "C37", "The ice keeps {} from harm"
        return None

    def defences(self, draft: Draft, blow: Blow) -> tuple[Step, ...]:
        """The steps that end with the blow, or with what is left of it."""
        return (blow,)

    @abstractmethod
    def modifiers_felt(self, state: State, attack: Attack, victim: Piece) -> tuple[Modifier, ...]:
        """Those of the shot's modifiers that work on this victim."""

    def land(self, draft: Draft, attack: Attack, wounds: tuple[Wound, ...]) -> None:
        self.deal_damage(draft, attack, wounds)
        self.apply_modifiers(draft, attack, wounds)

    def deal_damage(self, draft: Draft, attack: Attack, wounds: tuple[Wound, ...]) -> None:
        for wound in wounds:
            self.hurt(draft, draft.pieces[wound.victim], wound.damage, attack.actor)

    def apply_modifiers(self, draft: Draft, attack: Attack, wounds: tuple[Wound, ...]) -> None:
        actor = draft.pieces[attack.actor]
        drew_blood = any(wound.damage for wound in wounds)
        if Modifier.REGENERATION in attack.shot.modifiers and drew_blood and actor.on_mat:
            self.heal(draft, actor, 1, "C59")
        if attack.shot.modifiers:
            after_settling(draft, *aftermath(attack, wounds))

    def hurt(self, draft: Draft, victim: Piece, damage: int, attacker: str | None) -> None:
        """Take damage off a character's own health."""
        if damage <= 0 or victim.health is None:
            return
        left = max(0, victim.health - damage)
        victim = draft.update(victim.id, health=left, damage=victim.damage + damage)
        wording = "{} takes {} damage"
        draft.say(
            "damaged", self.damage_rule, wording, victim, damage, other=attacker, amount=damage
        )
        if left == 0:
            self.defeat(draft, victim, attacker)

    def hurt_aside(self, draft: Draft, victim: Piece, source: str) -> None:
        """One damage that no shot at the victim dealt: a reflection, a fire wall."""
        if victim.on_mat and not victim.is_immune:
            self.hurt(draft, victim, 1, source)

    def heal(self, draft: Draft, piece: Piece, amount: int, rule: str) -> int:
        """Restore health, never above the card's (C68). Returns how much."""
        health = piece.health or 0
        gained = max(0, min(amount, (self.starting_health(piece.card) or 0) - health))
        if gained:
            draft.update(piece.id, health=health + gained)
            draft.say("healed", rule, "{} heals {}", piece, gained, amount=gained)
        return gained

    def defeat(self, draft: Draft, victim: Piece, attacker: str | None) -> None:
        draft.say("defeated", self.defeat_rule, "{} is defeated", victim, other=attacker)
        self.remove(draft, victim)

    def remove(self, draft: Draft, victim: Piece) -> None:
        """Take a character out of play. Its wyvern stays (W29), and its shield goes (C34)."""
        if victim.card.kind is not Kind.HERO:
            change_claws(draft, victim, -victim.claws, "W34")
        draft.update(victim.id, zone=Zone.OUT, at=None, rides=None, health=0, status=())
        draft.update(victim.id, poison=(), holder=None)
        for piece in list(draft.on_mat()):
            if piece.owner == victim.id and piece.card.kind is Kind.TOKEN:
                draft.discard(piece.id)
        release_captives(draft, victim)

    def after_harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        """What a flick's collisions do, whoever caused them."""
        return thaws(draft, impact)

    def after_shot(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return ()


def aviary(state: State) -> list[Piece]:
    """The wild wyverns that wait to be hatched (W10)."""
    waiting = (p for p in state.pieces.values() if p.is_wyvern and p.zone is Zone.RESERVE)
    wild = (p for p in waiting if p.bond is None and TELEPORTED not in p.status)
    return [wyvern for wyvern in wild if not state.rider_of(wyvern.id)]
