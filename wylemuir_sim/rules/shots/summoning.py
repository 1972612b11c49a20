"""Shots that bring a piece into play: hatching (W42) and summoning (K40, C40)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.core.ruleset import aviary
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step, piece_option
from wylemuir_sim.rules.core.uses import GrantSequence
from wylemuir_sim.rules.model.attacks import Attack, Impact
from wylemuir_sim.rules.model.cards import CHARACTERS, Kind
from wylemuir_sim.rules.model.moves import Choose, Flick
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.play.flick_shot import RangedShot
from wylemuir_sim.rules.play.opening import default_name


@dataclass(frozen=True)
class Hatch(RangedShot):
    aliases: ClassVar[tuple[str, ...]] = ("egg",)
    question: ClassVar[str] = "choose the wyvern to hatch"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        is_hero = state.pieces[attack.actor].card.kind is Kind.HERO
        return [piece_option(wyvern) for wyvern in aviary(state)] if is_hero else []

    def disc(self, state: State, attack: Attack) -> Piece:
        return state.pieces[str(attack.subject)]._replace(zone=Zone.MAT)

    def instruction(self, state: State, attack: Attack) -> str:
        return f"set {self.disc(state, attack).name} down inside the ring and flick it"

    def take_up(self, draft: Draft, attack: Attack, move: Flick) -> tuple[Attack, Piece]:
        wyvern = draft.put(super().take_up(draft, attack, move)[1])
        draft.ruleset.spend_egg(draft, draft.pieces[attack.actor])
        draft.say("entered", "W42", "{} is hatched by {}", wyvern, draft.pieces[attack.actor])
        return attack, wyvern


@dataclass(frozen=True)
class Summon(RangedShot):
    """Setting the newcomer down and its opening melee are one move."""

    takes_argument: ClassVar[bool] = True
    question: ClassVar[str] = "choose whom to summon"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        cards = [c for c in state.ruleset.summonable(state, attack) if c.kind in CHARACTERS]
        return [Option(Choose(card.id), card.name, card.text, card=card.id) for card in cards]

    def disc(self, state: State, attack: Attack) -> Piece:
        card = state.setup.cards[str(attack.subject)]
        fallen = (p for p in state.pieces.values() if p.zone is Zone.OUT and p.holder is None)
        spare = (piece for piece in fallen if piece.card.id == card.id)
        fresh_id = state.unused_id(card.id)
        piece = next(spare, Piece(fresh_id, card, default_name(fresh_id, card)))
        return piece._replace(
            team=attack.team, zone=Zone.MAT, health=state.ruleset.starting_health(card)
        )

    def instruction(self, state: State, attack: Attack) -> str:
        return f"set {self.disc(state, attack).name} down inside the ring and flick it as a melee"

    def take_up(self, draft: Draft, attack: Attack, move: Flick) -> tuple[Attack, Piece]:
        piece = draft.put(super().take_up(draft, attack, move)[1])
        draft.say("entered", "K40", "{} is summoned by {}", piece, draft.pieces[attack.actor])
        draft.acted = (*draft.acted, piece.id)  # K63: it gets no further turn this round.
        melee = attack.shot._replace(name="melee", argument=None)
        return Attack(piece.id, piece.id, attack.team, melee, only=attack.only), piece

    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        attack = impact.attack
        return (GrantSequence(attack.actor, attack.team, "K40", attack.only),)


SHOTS = (
    Hatch("hatch", "W42", "Flick a wild wyvern into play from beside you, for 1 damage.", 1),
    Summon("summon", "K40", "Flick a newcomer in as a melee. It then performs its sequence.", 1),
)
