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

    app: App

    def __init__(
        self,
        app: App,
        title: str,
        cards: Sequence[Card],
        chosen: str | None,
        on_choose: Callable[[str], object],
        *,
        rules: str,
        refusals: Mapping[str, str | None] | None = None,
        notes: Mapping[str, str] | None = None,
        on_none: Action | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.cards, self.chosen = title, cards, chosen
        self.on_choose, self.refusals, self.on_none = on_choose, refusals or {}, on_none
        self.notes, self.rules = notes or {}, rules

    def on_show(self) -> None:
        now = self.app.library.cards(self.rules)  # The workshop may have changed one.
        self.cards = [now[card.id] for card in self.cards if card.id in now]

    def _finish(self, action: Action) -> None:
        self.close()
        action()

    def _choose(self, card: str) -> None:
        self._finish(partial(self.on_choose, card))

    def build(self) -> Widget:
        none = Button("None", partial(self._finish, self.on_none)) if self.on_none else None
        table = card_table(self.cards, self.chosen, self._choose, self.refusals, self.notes)
        return self.page(self.title, table, tools=[none])


def card_table(
    cards: Sequence[Card],
    chosen: str | None,
    on_choose: Callable[[str], object],
    refusals: Mapping[str, str | None],
    notes: Mapping[str, str],
) -> Widget:
    def remark(card: Card) -> Widget | None:
        refusal = refusals.get(card.id)
        words, icon = (refusal, "lock") if refusal else (notes.get(card.id), "info")
        return Row(Icon(icon, 15), Text(words, 14, face=Face.BOLD, grow=1)) if words else None

    first = chosen or next((card.id for card in cards if not refusals.get(card.id)), None)
    tiles = (
        Clickable(
            CardView(card, extras=[remark(card)], linked=False),
            partial(on_choose, card.id),
            selected=card.id == chosen,
            disabled=refusals.get(card.id),
            autofocus=card.id == first,
            key=f"card {card.id}",
        )
        for card in cards
    )
    return Scroll(Grid(*tiles, cell_width=270, gap=14), grow=1)
