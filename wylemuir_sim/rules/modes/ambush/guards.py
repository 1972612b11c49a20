"""Turning guards up, and laying hidden actions under them (V1 to V3)."""

from dataclasses import dataclass, replace

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, Question, piece_option
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.moves import Choose, Move, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.words import keyword
from wylemuir_sim.rules.modes.ambush import hands
from wylemuir_sim.rules.modes.ambush.hands import Laid, ambush_of
from wylemuir_sim.rules.modes.ambush.traits import AMOUNT, EFFECT, HIDDEN, UNDER
from wylemuir_sim.rules.play.turn import Turn

_HIDE = Option(
    Choose("hide"),
    "Lay a hidden action",
    "Free, once a turn: put a card under a guard.",
    icon="card",
)


def turn_up(draft: Draft, guard: Piece) -> None:
    if not guard.face_down:
        return
    draft.say("revealed", "V1", "{} is turned up: {}", guard, guard.card)
    guard = draft.update(guard.id, face_down=False, name=guard.card.name)
    laid = ambush_of(draft).laid
    draft.amend(laid=tuple(each for each in laid if each.guard != guard.id))
    for under in (each for each in laid if each.guard == guard.id):
        card, side = draft.setup.cards[under.card], draft.mode.team_name(draft, under.team)
        if not hands.fits(card, guard):
            draft.say("fizzled", "V3", "{1} does not fit {0}, and is discarded", guard, card)
            continue
        extra = AMOUNT.of(card) if EFFECT.of(card) == "health" else 0
        health = (guard.health or 0) + extra
        guard = draft.update(guard.id, cards=(*guard.cards, card.id), health=health)
        draft.say("sprung", "V3", "Under {} lies {}'s {}. {}", guard, side, card, card.text)


def _open_guards(state: State, team: str, card: Card | None = None) -> list[Piece]:
    """The face-down guards that a team has put nothing under, on the side that a card names."""
    taken = {laid.guard for laid in ambush_of(state).laid if laid.team == team}
    hidden = [guard for guard in hands.guards(state) if guard.face_down and guard.id not in taken]
    if card is None:
        return hidden
    return [guard for guard in hidden if (guard.team == team) == (UNDER.of(card) == "own")]


@dataclass(frozen=True)
class HeroTurn(Turn):
    """Whether laying a card is offered depends only on what everyone can see."""

    may_hide: bool = True

    def _can_hide(self, state: State) -> bool:
        team = str(self.team)
        return self.may_hide and bool(ambush_of(state).hands[team] and _open_guards(state, team))

    def prompt(self, state: State) -> Prompt:
        prompt = super().prompt(state)
        return (
            prompt._replace(options=(*prompt.options, _HIDE)) if self._can_hide(state) else prompt
        )

    def answer(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Choose) and keyword(move.answer) == "hide" and self._can_hide(draft):
            draft.push(PickHidden(str(self.team)), replace(self, may_hide=False))
        else:
            super().answer(draft, move)


@dataclass(frozen=True)
class PickHidden(Question):
    team: str

    def is_asked_anyway(self, state: State) -> bool:
        """Asked even with nothing to lay, since not asking would tell."""
        return True

    def options(self, state: State) -> list[Option]:
        cards = [
            c for c in hands.held(state, self.team, HIDDEN) if _open_guards(state, self.team, c)
        ]
        offered = [Option(Choose(card.id), card.name, card.text, card=card.id) for card in cards]
        return [*offered, Option(Skip(), "Lay nothing", icon="skip")]

    def heading(self, state: State) -> Prompt:
        return Prompt(
            self.team, "Choose a hidden action to lay under a guard.", None, "V2", secret=True
        )

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.push(PickGuard(self.team, answer))


@dataclass(frozen=True)
class PickGuard(Question):
    team: str
    card: str

    def options(self, state: State) -> list[Option]:
        card = state.setup.cards[self.card]
        return [
            piece_option(guard, guard.card.name if guard.team == self.team else "")
            for guard in _open_guards(state, self.team, card)
        ]

    def heading(self, state: State) -> Prompt:
        text = f"Choose the guard to put {state.setup.cards[self.card].name} under."
        return Prompt(self.team, text, None, "V2", secret=True)

    def chosen(self, draft: Draft, answer: str) -> None:
        hands.take_from_hand(draft, self.team, self.card)
        draft.amend(laid=(*ambush_of(draft).laid, Laid(answer, self.team, self.card)))
        side, card = draft.mode.team_name(draft, self.team), draft.setup.cards[self.card]
        draft.say("laid", "V2", "{} lays a card under {}", side, draft.pieces[answer])
        draft.say("secret", "V2", "The card is {}", card, audience=self.team)


@dataclass(frozen=True)
class ActivateGuard(Question):
    """V1: one guard a round, after the side's heroes."""

    team: str

    def options(self, state: State) -> list[Option]:
        own = filter(hands.is_guard, state.actors(self.team))
        ready = (guard for guard in own if guard.id not in state.acted)
        turned = "It is turned face up, and acts."
        offered = [piece_option(guard, turned if guard.face_down else "") for guard in ready]
        return [*offered, Option(Skip(), "No guard acts", icon="skip")]

    def heading(self, state: State) -> Prompt:
        return Prompt(self.team, "You may activate one guard.", None, "V1")

    def declined(self, draft: Draft) -> None:
        draft.turn = self.team

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.turn = self.team
        turn_up(draft, draft.pieces[answer])
        guard = draft.pieces[answer]
        for card in hands.attached(draft, guard, "betray"):
            drain(draft, self.team, AMOUNT.of(card), "V3", card.name)
        draft.push(CheckVictory(), Turn(self.team, (guard.id,)))


def drain(draft: Draft, team: str, count: int, rule: str, why: str) -> None:
    """Discard tokens from a team's pool."""
    lost = min(count, draft.pools.get(team, 0))
    if lost:
        draft.pools[team] -= lost
        side = draft.mode.team_name(draft, team)
        draft.say("discarded", rule, "{} loses {} health to {}", side, lost, why, amount=lost)
