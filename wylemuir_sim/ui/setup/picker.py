"""Lays cards on the table so that one can be chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import (
    Action,
    Button,
    Clickable,
    Grid,
    Icon,
    Row,
    Screen,
    Scroll,
    Text,
    Widget,
)


class CardPicker(Screen):
    """`refusals` says why some cards cannot be chosen, and `notes` what else a choice would do.

    `on_none` offers to choose none.
    """

    def __init__(
        self,
        app: App,
        title: str,
        cards: Sequence[Card],
        chosen: str | None,
        on_choose: Callable[[str], object],
        *,
        refusals: Mapping[str, str | None] | None = None,
        notes: Mapping[str, str] | None = None,
        on_none: Action | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.cards, self.chosen = title, cards, chosen
        self.on_choose, self.refusals, self.on_none = on_choose, refusals or {}, on_none
        self.notes = notes or {}

    def _finish(self, action: Action) -> None:
        self.close()
        action()

    def _remark(self, card: Card) -> Widget | None:
        refusal = self.refusals.get(card.id)
        words, icon = (refusal, "lock") if refusal else (self.notes.get(card.id), "info")
        return Row(Icon(icon, 15), Text(words, 14, face=Face.BOLD, grow=1)) if words else None

    def build(self) -> Widget:
        free = (card.id for card in self.cards if not self.refusals.get(card.id))
        first = self.chosen or next(free, None)
        cards = (
            Clickable(
                CardView(card, extras=[self._remark(card)], linked=False),
                partial(self._finish, partial(self.on_choose, card.id)),
                selected=card.id == self.chosen,
                disabled=self.refusals.get(card.id),
                autofocus=card.id == first,
                key=f"card {card.id}",
            )
            for card in self.cards
        )
        none = Button("None", partial(self._finish, self.on_none)) if self.on_none else None
        table = Scroll(Grid(*cards, cell_width=270, gap=14), grow=1)
        return self.page(self.title, table, tools=[none])
