"""Playing a Spell, an Ability or an Item as an action, or as a Combo (C14, C73 to C76)."""

from dataclasses import dataclass, replace
from typing import ClassVar

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step
from wylemuir_sim.rules.core.uses import Begin, Use, is_futile, on_foot
from wylemuir_sim.rules.games.catacombs.belongings import Spend, frequency, held, uses_left
from wylemuir_sim.rules.games.catacombs.traits import CASTER, COMBO, Frequency
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Choose, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.sequences import Sequence, Shot
from wylemuir_sim.rules.play.turn import Turn

_PLAYABLE = (Kind.SPELL, Kind.ABILITY, Kind.ITEM)
_COMBO = "(combo)"  # In `Piece.used` for the rest of a turn that began with a Combo.


def with_cards(state: State, piece: Piece, team: str | None, own: list[Use]) -> list[Use]:
    """A character's own uses and those of its cards, each followed by any Combo that may be."""
    cards = [card for card in held(state, piece) if card.kind in _PLAYABLE and card.sequences]
    timed = {
        when: [card for card in cards if COMBO.of(card) == when] for when in ("", "before", "after")
    }
    uses = list(own)
    if piece.on_mat:
        uses += [use for card in timed[""] for use in _uses(state, piece, team, card)]
    if _COMBO in piece.used:
        return uses
    if timed["after"]:
        uses = [use._replace(steps=(*use.steps, ComboAfter(piece.id, team))) for use in uses]
    if piece.on_mat:
        rest = (
            _NoteCombo(piece.id),
            Turn(team, (piece.id,), counted=False),
            _NoteCombo(piece.id, False),
        )
        for use in (use for card in timed["before"] for use in _uses(state, piece, team, card)):
            uses.append(use._replace(steps=(*use.steps, *rest), price=f"Combo, {use.price}"))
    return uses


def _uses(state: State, piece: Piece, team: str | None, card: Card) -> list[Use]:
    uses = []
    for index, printed in enumerate(card.sequences):
        sequence = printed
        if card.kind is Kind.SPELL:
            sequence = replace(printed, groups=((Shot("rush"),), *printed.groups))
        steps = Spend(piece.id, card.id), Begin(piece.id, team, card, sequence)
        key = f"{card.id}_{index + 1}" if index else card.id
        refusal, rule = _refusal(state, piece, team, card, printed)
        price = supply_words(piece, card)
        use = Use(key, card.name, steps, card.id, sequence, card.text, "", price, refusal, rule)
        uses.append(on_foot(piece, use))
    return uses


def _refusal(
    state: State, piece: Piece, team: str | None, card: Card, sequence: Sequence
) -> tuple[str | None, str]:
    if card.kind is Kind.SPELL and not CASTER.of(piece.card):
        return f"{piece.name} is not a Spell Caster", "C73"
    if uses_left(piece, card) <= 0:
        return f"{card.name} has been used in this room", "C75"
    if is_futile(state, piece, team, sequence, None):
        return f"{card.name} would do nothing now", "C14"
    return None, "C14"


def supply_words(piece: Piece, card: Card) -> str:
    """How much of a card there is left to use."""
    often, left = frequency(card), uses_left(piece, card)
    if often is Frequency.ALWAYS:
        return "always"
    if often is Frequency.GAME:
        return "once" if left == 1 else f"{left} left"
    return f"{left} this room" if left > 0 else "used"


@dataclass(frozen=True)
class _NoteCombo(Step):
    piece: str
    present: bool = True

    def run(self, draft: Draft) -> None:
        others = tuple(used for used in draft.pieces[self.piece].used if used != _COMBO)
        draft.update(self.piece, used=(*others, _COMBO) if self.present else others)


@dataclass(frozen=True)
class ComboAfter(Question):
    actor: str
    team: str | None

    droppable: ClassVar[bool] = True

    def _uses(self, state: State) -> list[Use]:
        piece = state.pieces[self.actor]
        if not piece.on_mat or state.ruleset.why_idle(state, piece):
            return []
        cards = (card for card in held(state, piece) if COMBO.of(card) == "after")
        uses = (use for card in cards for use in _uses(state, piece, self.team, card))
        return [use for use in uses if use.refusal is None]

    def options(self, state: State) -> list[Option]:
        combos = [use.option(Choose(use.key), self.actor) for use in self._uses(state)]
        return [*combos, Option(Skip("action"), "End the turn", icon="skip")]

    def heading(self, state: State) -> Prompt:
        text = f"{state.pieces[self.actor].name} may add a Combo item."
        return Prompt(self.team, text, self.actor, "C76")

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.push(*next(use for use in self._uses(draft) if use.key == answer).steps)
