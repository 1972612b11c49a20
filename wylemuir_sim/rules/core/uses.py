"""The things that a character can do with an action, and what they cost."""

from dataclasses import dataclass
from typing import NamedTuple

from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.core.claws import change_claws
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Owed, Question, Step
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.moves import Act, Choose, Move, Skip
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.sequences import Sequence
from wylemuir_sim.rules.model.words import counted


class Use(NamedTuple):
    """`key`, or one of `aliases`, is what `Act.use` calls it."""

    key: int | str
    label: str
    steps: tuple[Step, ...]
    card: str | None = None
    sequence: Sequence | None = None
    detail: str = ""
    icon: str = ""
    price: str = ""
    refusal: str | None = None
    rule: str | None = None
    aliases: tuple[str, ...] = ()

    def option(self, move: Move, piece: str) -> Option:
        shown = self.card, self.sequence, self.icon, self.price
        return Option(move, self.label, self.detail, piece, *shown, refusal=self.refusal)


@dataclass(frozen=True)
class Begin(Step):
    """Starts a sequence, paying for a wyvern's (W30) and lifting its rider off (W31)."""

    actor: str
    team: str | None
    card: Card
    sequence: Sequence
    claws: int = 0
    only: str | None = None

    def owed(self, state: State) -> tuple[Owed, ...]:
        return (Owed(self.actor, self.team, self.sequence, only=self.only),)

    def run(self, draft: Draft) -> None:
        actor = draft.pieces[self.actor]
        plain = self.sequence.label.lower()
        if self.card.id == actor.card.id:
            draft.say("action", "K15", "{} chooses {}", actor, plain)
        else:
            rule = "W30" if actor.rides else "K15"
            draft.say("action", rule, "{} uses {}: {}", actor, self.card, plain)
        change_claws(draft, actor, -self.claws, "W30")
        if actor.rides:
            draft.mark(actor.id, LIFTED)
        disc = actor.rides or actor.id
        begun = Action(actor.id, disc, self.team, self.card.id, self.sequence, self.only)
        draft.push(draft.ruleset.open_action(draft, draft.ruleset.adjust(draft, begun)))


def standard_uses(
    state: State, piece: Piece, team: str | None, only: str | None = None
) -> list[Use]:
    """A character's own sequences, or its wyvern's if it rides (W21), numbered from 1."""
    card = state.disc_of(piece).card
    uses = []
    for index, sequence in enumerate(state.ruleset.sequences(state, state.disc_of(piece))):
        claws = min(index, 2) if piece.rides else 0
        refusal, rule = None, "W30"
        if claws > piece.claws:
            refusal = f"It costs {counted(claws, 'claw')}, and {piece.name} has {piece.claws}"
        elif is_futile(state, piece, team, sequence, only):
            first = sequence.shots[0]
            refusal, rule = f"No {first.label} is possible now", state.shots[first.name].rule
        uses.append(
            Use(
                index + 1,
                sequence.label,
                (Begin(piece.id, team, card, sequence, claws, only),),
                card.id,
                sequence,
                price=counted(claws, "claw") if claws else "",
                refusal=refusal,
                rule=rule,
                aliases=(card.id,) if index == 0 else (),
            )
        )
    return uses


def is_futile(
    state: State, piece: Piece, team: str | None, sequence: Sequence, only: str | None
) -> bool:
    """Whether it would waste the turn, as a lone summon does with nobody left to call."""
    disc = piece.rides or piece.id
    attacks = (Attack(piece.id, disc, team, shot, only=only) for shot in sequence.shots)
    return all(state.shots[each.shot.name].subjects(state, each) == [] for each in attacks)


def on_foot(piece: Piece, use: Use) -> Use:
    """W21: a use that a rider must dismount for."""
    if piece.rides:
        return use._replace(refusal=f"{piece.name} must dismount first", rule="W21")
    return use


@dataclass(frozen=True)
class GrantSequence(Question):
    """A standard or wyvern sequence outside the character's own turn."""

    actor: str
    team: str | None
    rule: str
    only: str | None = None

    def owed(self, state: State) -> tuple[Owed, ...]:
        return (Owed(self.actor, self.team, only=self.only),)

    def _uses(self, state: State) -> list[Use]:
        actor = state.pieces.get(self.actor)
        if actor is None or not actor.on_mat or state.ruleset.why_idle(state, actor):
            return []
        return standard_uses(state, actor, self.team, self.only)

    def options(self, state: State) -> list[Option]:
        uses = [use for use in self._uses(state) if use.refusal is None]
        return [use.option(Choose(use.key), self.actor) for use in uses]

    def heading(self, state: State) -> Prompt:
        actor = state.pieces[self.actor]
        whose = f"a sequence of {state.disc_of(actor).name}" if actor.rides else "a sequence"
        uses = [use for use in self._uses(state) if use.refusal]
        barred = tuple(use.option(Choose(use.key), self.actor) for use in uses)
        text = f"{actor.name} acts at once: choose {whose}."
        return Prompt(self.team, text, self.actor, self.rule, barred=barred)

    def answer(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Act) and move.piece == self.actor:
            move = Choose(move.use)
        if move != Skip("action"):
            super().answer(draft, move)

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.push(*self._uses(draft)[int(answer) - 1].steps)
