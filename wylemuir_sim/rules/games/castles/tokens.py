"""Health tokens on their way from a pool to a card or the discard pile (K43 to K53)."""

from dataclasses import dataclass, replace

from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.core.conditions import can_be_captured, capture
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step, piece_option
from wylemuir_sim.rules.games.castles.team_action import TeamAction
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.glossary import MEANINGS
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.options import PAID_ACTIONS_CHARGE
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.sequences import Transfer
from wylemuir_sim.rules.shots.two_flicks import SecondFlick

_REWARDS = {
    Transfer.HEALTH: "Heal your own team",
    Transfer.ASSIST: "Give a teammate charge",
    Transfer.CAPTURE: "Capture the foe",
}


def holds_charge(piece: Piece) -> bool:
    """K60: warriors have no card to charge."""
    return piece.card.kind in (Kind.HERO, Kind.LORD)


def _earns_no_charge(state: State) -> bool:
    """K47: while an Ability or a Team Action is under way."""
    if state.is_on(PAID_ACTIONS_CHARGE.id):
        return False
    cards = (state.setup.cards.get(s.card) for s in state.agenda if isinstance(s, Action))
    return any(card and card.kind is Kind.ABILITY for card in cards) or any(
        isinstance(step, TeamAction) for step in state.agenda
    )


def _charge_kept(state: State, piece: Piece, count: int) -> int:
    if _earns_no_charge(state):
        return 0
    room = state.number("most_charge") - piece.charge if holds_charge(piece) else 0
    return max(0, min(count, room))


def add_charge(draft: Draft, piece: Piece, count: int, rule: str) -> int:
    """Returns how many of the tokens found room."""
    if kept := _charge_kept(draft, piece, count):
        draft.update(piece.id, charge=piece.charge + kept)
        draft.say("charge", rule, "{} gains {} charge", piece, kept, amount=kept)
    return kept


def lose_charge(draft: Draft, piece: Piece, count: int, rule: str, wording: str) -> None:
    if count:
        draft.update(piece.id, charge=piece.charge - count)
        draft.say("charge", rule, wording, piece, count, amount=-count)


def _say_discarded(draft: Draft, count: int, rule: str) -> None:
    if count:
        wording = "1 token is discarded" if count == 1 else "{} tokens are discarded"
        draft.say("discarded", rule, wording, count, amount=count)


@dataclass(frozen=True)
class SpendCharge(Step):
    piece: str
    count: int
    rule: str

    def run(self, draft: Draft) -> None:
        lose_charge(draft, draft.pieces[self.piece], self.count, self.rule, "{} spends {} charge")


def _teammates(state: State, attack: Attack) -> list[Piece]:
    return [p for p in state.characters(attack.team) if p.id != attack.actor and holds_charge(p)]


@dataclass(frozen=True)
class PickTransfer(Question):
    """K46: once per shot, the tokens taken go by power or by the shot's icon."""

    attack: Attack
    victims: tuple[str, ...]
    tokens: int

    def options(self, state: State) -> list[Option]:
        icon, transfers = self.attack.shot.transfer, [Transfer.POWER]
        is_over = 0 in state.pools.values() and not state.mode.free_for_all
        has_choice = icon and holds_charge(state.pieces[self.attack.actor]) and not is_over
        if icon is Transfer.ASSIST and not _teammates(state, self.attack):
            has_choice = False
        if has_choice and icon and icon is not Transfer.POWER:
            captive = any(can_be_captured(state.pieces[victim]) for victim in self.victims)
            transfers += [icon] if self.tokens or (icon is Transfer.CAPTURE and captive) else []
        if len(transfers) > 1 and _earns_no_charge(state):  # Then there is nothing to ask.
            transfers.remove(Transfer.ASSIST if icon is Transfer.ASSIST else Transfer.POWER)
        return [
            self._option(state, kind)
            for kind in ([self.attack.transfer] if self.attack.transfer else transfers)
        ]

    def _option(self, state: State, kind: Transfer) -> Option:
        """It is labelled by what it would bring, and its detail gives the rule's name."""
        if kind is Transfer.POWER:
            label = (
                f"Gain {_charge_kept(state, state.pieces[self.attack.actor], self.tokens)} charge"
            )
        elif kind is Transfer.VOID:
            victims = filter(None, map(state.pieces.get, self.victims))
            label = f"Drain {sum(victim.charge > 0 for victim in victims)} enemy charge"
        else:
            label = _REWARDS[kind]
        detail = f"{kind.title()}. {MEANINGS[kind].summary}"
        return Option(Choose(kind.value), label, detail, icon=kind.value)

    def heading(self, state: State) -> Prompt:
        name = state.pieces[self.attack.actor].name
        text = f"{name}'s hit cost the foe {self.tokens} health. Choose a reward."
        return Prompt(self.attack.team, text, self.attack.actor, "K46")

    def chosen(self, draft: Draft, answer: str) -> None:
        actor, transfer = draft.pieces[self.attack.actor], Transfer(answer)
        rule, kept = MEANINGS[transfer].rule, 0
        draft.agenda = tuple(self._bound(step, transfer) for step in draft.agenda)
        if transfer is Transfer.ASSIST:
            return draft.push(Assist(self.attack, self.tokens))
        if transfer is Transfer.POWER:
            kept = add_charge(draft, actor, self.tokens, rule)
            rule = rule if holds_charge(actor) else "K60"
        elif transfer is Transfer.HEALTH:
            kept = draft.ruleset.heal(draft, actor, self.tokens, rule)
        elif transfer is Transfer.VOID:
            for victim in (draft.pieces[victim] for victim in self.victims):
                lose_charge(draft, victim, min(1, victim.charge), rule, "{} loses {} charge")
        elif self.attack.transfer is None:  # K51: one captive in a shot.
            draft.push(TakeCaptive(self.attack, self.victims))
        return _say_discarded(draft, self.tokens - kept, rule)

    def _bound(self, step: Step, transfer: Transfer) -> Step:
        """The choice also holds for the same shot's second flick."""
        if isinstance(step, SecondFlick) and step.attack.actor == self.attack.actor:
            return replace(step, attack=step.attack._replace(transfer=transfer))
        return step


@dataclass(frozen=True)
class Assist(Question):
    attack: Attack
    tokens: int

    def options(self, state: State) -> list[Option]:
        teammates = _teammates(state, self.attack)
        return [piece_option(piece, f"Has {piece.charge} charge.") for piece in teammates]

    def heading(self, state: State) -> Prompt:
        return Prompt(self.attack.team, "Choose the teammate to charge.", self.attack.actor, "K50")

    def chosen(self, draft: Draft, answer: str) -> None:
        kept = add_charge(draft, draft.pieces[answer], self.tokens, "K50")
        _say_discarded(draft, self.tokens - kept, "K50")


@dataclass(frozen=True)
class TakeCaptive(Question):
    attack: Attack
    victims: tuple[str, ...]

    def options(self, state: State) -> list[Option]:
        victims = (state.pieces[victim] for victim in self.victims)
        return [piece_option(victim) for victim in victims if can_be_captured(victim)]

    def heading(self, state: State) -> Prompt:
        return Prompt(self.attack.team, "Choose the victim to capture.", self.attack.actor, "K51")

    def chosen(self, draft: Draft, answer: str) -> None:
        capture(draft, draft.pieces[answer], self.attack.actor, "K51")
