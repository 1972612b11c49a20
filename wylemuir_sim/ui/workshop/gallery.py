"""The workshop's page of cards: one kind at a time, or whatever a search finds."""

from functools import partial

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS
from wylemuir_sim.rules.model.words import keyword, title_of
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.pictures import has_emblem
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import (
    Badge,
    Button,
    Clickable,
    Column,
    Grid,
    Label,
    ListBox,
    Note,
    Panel,
    RadioButtons,
    Row,
    Screen,
    Scroll,
    Text,
    TextField,
    Widget,
)
from wylemuir_sim.ui.workshop.draft import free_id
from wylemuir_sim.ui.workshop.editor import CardEditor

_KINDS = (Kind.WYVERN, *(kind for kind in Kind if kind is not Kind.WYVERN))
_PLURALS = {Kind.HERO: "Heroes", Kind.ABILITY: "Abilities", Kind.SPECIAL: "Special cards"}
_MOST_SHOWN = 60


class Gallery:
    def __init__(self, app: App, screen: Screen) -> None:
        self.app, self.screen = app, screen
        self.game, self.kind, self.search = CASTLES, Kind.WYVERN, ""

    def _set_game(self, game: str) -> None:
        self.game = game

    def _set_kind(self, kind: Kind) -> None:
        self.kind, self.search = kind, ""

    def _set_search(self, words: str) -> None:
        self.search = words

    def _point_at(self, card: Card) -> None:
        self.screen.focus(f"card {card.id}")

    def edit(self, card: Card, *, is_new: bool = False) -> None:
        self.app.push(CardEditor(self.app, card, self.game, is_new=is_new, on_saved=self._point_at))

    def new_card(self) -> None:
        name, emblem = f"New {self.kind}", self.kind if has_emblem(self.kind) else Kind.MONSTER
        has_health = self.kind in (Kind.HERO, Kind.LORD) and self.game == CATACOMBS
        card_id, health = free_id(name, self.app.library), 8 if has_health else None
        self.search = ""
        self.edit(Card(card_id, self.kind, name, emblem=str(emblem), health=health), is_new=True)

    def _tile(self, card: Card, shipped: Card | None) -> Widget:
        mark = Row(Badge("Changed" if shipped else "Added", theme.GOOD))
        view = CardView(
            card, extras=[None if card == shipped else mark], linked=False, editable=False
        )
        return Clickable(view, partial(self.edit, card), key=f"card {card.id}")

    def build(self) -> Widget:
        cards = self.app.library.cards(self.game, foreign=False).values()
        shipped, wanted = shipped_library().cards(self.game), keyword(self.search)
        found = [c for c in cards if (wanted in keyword(c.name) if wanted else c.kind is self.kind)]
        found.sort(key=lambda card: card.id in shipped)
        tiles = [self._tile(card, shipped.get(card.id)) for card in found[:_MOST_SHOWN]]

        def kind_line(kind: Kind) -> Widget:
            count = sum(card.kind is kind for card in cards)
            return Row(Label(_PLURALS.get(kind, f"{title_of(kind)}s"), grow=1), Note(str(count)))

        kinds = ListBox(
            _KINDS, None if wanted else self.kind, self._set_kind, row=kind_line, row_height=32,
            grow=1, key="kinds", autofocus=True,
        )  # fmt: skip
        games = {game: title_of(game) for game in (CASTLES, CATACOMBS)}
        side = Panel(
            RadioButtons(games, self.game, self._set_game, size=14), kinds, pad=10, width=232
        )
        hint = "Click a card to make it match your printed one." if found else "No card here yet."
        if len(found) > _MOST_SHOWN:
            hint = f"The first {_MOST_SHOWN} of {len(found)}. Search for any other."
        top = Row(
            Text(hint, 17, lines=2, grow=1),
            TextField(self.search, self._set_search, hint="Find a card", icon="zoom", key="search"),
            Button(f"New {self.kind}", self.new_card, icon="plus", look="primary", tip="Ctrl+N"),
            pad=(5, 0),
        )
        key = f"cards {self.game} {self.kind} {wanted}"
        table = Scroll(Grid(*tiles, cell_width=270, gap=12), grow=1, key=key)
        return Row(side, Column(top, table, grow=1), align="stretch", gap=10, grow=1)
