"""The modifiers that act once a shot has been settled: devour, temporal shift and fear."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.rules.core.conditions import swallow
from wylemuir_sim.rules.core.placing import room_for
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, Decision, Question, Step, piece_option
from wylemuir_sim.rules.model.attacks import Attack, Wound
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.moves import Flick, Move, Skip
from wylemuir_sim.rules.model.options import EXACT_WYVERN_MAGIC
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.prompts import FlickOffer, Option, Prompt
from wylemuir_sim.rules.model.sequences import Modifier, Shot
from wylemuir_sim.rules.model.words import keyword

_RUSH = Shot("rush")


def after_settling(draft: Draft, *steps: Step) -> None:
    """Let steps happen when the shot in hand is over and the table is tidy again (C24)."""
    checks = (n for n, step in enumerate(draft.agenda, 1) if isinstance(step, CheckVictory))
    index = next(checks, 0)
    draft.agenda = (*draft.agenda[:index], *steps, *draft.agenda[index:])


def aftermath(attack: Attack, wounds: tuple[Wound, ...]) -> list[Step]:
    steps: list[Step] = []
    if prey := tuple(w.victim for w in wounds if Modifier.DEVOUR in w.modifiers):
        steps += Swallow(attack, prey), CheckVictory()
    if struck := tuple(w.victim for w in wounds if Modifier.TEMPORAL_SHIFT in w.modifiers):
        steps.append(Shift(attack, struck))
    afraid = (w.victim for w in wounds if Modifier.FEAR in w.modifiers and w.damage)
    return [*steps, *(Flee(attack, victim) for victim in afraid)]


def _survivors(state: State, attack: Attack, victims: tuple[str, ...]) -> list[Piece]:
    if not state.pieces[attack.actor].on_mat:
        return []
    return [state.pieces[victim] for victim in victims if state.pieces[victim].on_mat]


@dataclass(frozen=True)
class Swallow(Question):
    """C35."""

    attack: Attack
    victims: tuple[str, ...]

    def options(self, state: State) -> list[Option]:
        survivors = _survivors(state, self.attack, self.victims)
        return [piece_option(piece) for piece in survivors if piece.card.kind is not Kind.LORD]

    def heading(self, state: State) -> Prompt:
        text = f"Choose whom {state.pieces[self.attack.actor].name} swallows."
        return Prompt(self.attack.team, text, self.attack.actor, "C35")

    def chosen(self, draft: Draft, answer: str) -> None:
        swallow(draft, draft.pieces[answer], draft.pieces[self.attack.actor])


@dataclass(frozen=True)
class Shift(Question):
    """C46. A rider's wyvern will not be moved by it (W9)."""

    attack: Attack
    victims: tuple[str, ...]

    droppable: ClassVar[bool] = True

    def options(self, state: State) -> list[Option]:
        if state.pieces[self.attack.actor].rides and state.is_on(EXACT_WYVERN_MAGIC.id):
            return []
        survivors = _survivors(state, self.attack, self.victims)
        movable = (piece for piece in survivors if not piece.rides and not piece.card.fixed)
        return [*map(piece_option, movable), Option(Skip("shot"), "Stay here", icon="skip")]

    def heading(self, state: State) -> Prompt:
        text = f"{state.pieces[self.attack.actor].name} may swap places with a foe that it hit."
        return Prompt(self.attack.team, text, self.attack.actor, "C46")

    def chosen(self, draft: Draft, answer: str) -> None:
        actor, victim = draft.pieces[self.attack.actor], draft.pieces[answer]
        disc = draft.disc_of(actor)
        draft.move(victim.id, None, Zone.HAND)
        draft.move(disc.id, room_for(draft, disc, victim.spot))
        draft.move(victim.id, room_for(draft, victim, disc.spot))
        draft.say("moved", "C46", "{} swaps places with {}", actor, victim)


@dataclass(frozen=True)
class Flee(Decision):
    """C55: the shooter flicks its victim as a plain rush. A rider's wyvern has no fear (W9)."""

    attack: Attack
    victim: str

    droppable: ClassVar[bool] = True

    def is_open(self, state: State) -> bool:
        victim = state.pieces[self.victim]
        return victim.on_mat and not victim.rides and not victim.card.fixed

    def prompt(self, state: State) -> Prompt:
        victim = state.pieces[self.victim]
        text = f"{victim.name} is afraid: flick it wherever you like."
        skip = Option(Skip("shot"), "Leave it be", icon="skip")
        offer = FlickOffer(_RUSH.name, _RUSH, victim)
        return Prompt(self.attack.team, text, self.attack.actor, "C55", (skip,), (offer,))

    def answer(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Skip):
            return
        if not isinstance(move, Flick) or keyword(move.shot) not in (_RUSH.name, Modifier.FEAR):
            raise self.unexpected(draft)
        victim = draft.pieces[self.victim]
        draft.say("afraid", "C55", "{} flees from {}", victim, draft.pieces[self.attack.actor])
        flight = Attack(victim.id, victim.id, victim.team, _RUSH)
        draft.push(*draft.shots[_RUSH.name].perform(draft, flight, move).steps)
