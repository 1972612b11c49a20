"""The workshop, and the ways into it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.photos.choosing import is_picture
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import Key, Screen, Tabs, Widget
from wylemuir_sim.ui.widgets.tab_keys import tab_keys
from wylemuir_sim.ui.workshop.editor import CardEditor
from wylemuir_sim.ui.workshop.gallery import Gallery
from wylemuir_sim.ui.workshop.mats import mats_page
from wylemuir_sim.ui.workshop.pack_list import PackList


class Workshop(Screen):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.gallery, self.packs = Gallery(app, self), PackList(app)
        self.tab = "Cards"
        self._pages: dict[str, Callable[[], Widget]] = {
            "Cards": self.gallery.build,
            "Mats": partial(mats_page, app),
            "Packs": self.packs.build,
        }
        app.reload_library()

    def _show(self, tab: str) -> None:
        self.tab = tab

    def on_drop(self, path: Path) -> bool:
        if self.app.screen is not self:
            return False
        if is_picture(path):
            self.app.toast("Open a card or a mat first, and then drop its photo.")
            return True
        try:
            self.packs.add(path)
            self.tab = "Packs"
        except FileError as error:
            self.app.warn(str(error))
        self.refresh()
        return True

    def keys(self) -> Sequence[Key]:
        own = {
            "Cards": [
                Key("ctrl+n", "A new card of this kind", self.gallery.new_card),
                Key("ctrl+f", "Find a card", partial(self.focus, "search")),
            ],
            "Packs": [Key("ctrl+o", "Add a pack", self.packs.browse)],
        }
        return [
            *own.get(self.tab, ()),
            Key("f5", "Read the packs again", self.packs.reload),
            *tab_keys("page", list(self._pages), self.tab, self._show),
        ]

    def build(self) -> Widget:
        tabs = Tabs({name: name for name in self._pages}, self.tab, self._show, size=19)
        return self.page("Workshop", self._pages[self.tab](), tools=[tabs])


def _cards_at_hand(app: App) -> Iterator[Card]:
    """Those of the widget in use, even in its tooltip, and then any other on the screen."""
    tree = app.screen.tree
    in_use = tree.focused if app.using_keyboard and tree.focused else tree.hovered
    for widget in (*(in_use.lineage() if in_use else ()), tree.root):
        tip = widget.tooltip()
        views = (tip, *widget.walk())
        yield from (view.card for view in views if isinstance(view, CardView))


def edit_card(app: App, card: Card | None = None) -> None:
    """Opens a card, or the one at hand, as the packs have it now. With none, the workshop."""
    card = card or next(_cards_at_hand(app), None)
    if isinstance(app.screen, Workshop) and card:
        app.screen.gallery.edit(card)
    elif any(isinstance(screen, Workshop | CardEditor) for screen in app.screens):
        app.toast("The workshop is open already. Go back to reach it.")
    elif card is None:
        app.push(Workshop(app))
    else:
        app.push(_editor_for(app, card))


def _editor_for(app: App, card: Card) -> CardEditor:
    """Both games may have a card of this id, and a scenario may have brought its own."""
    versions = {game: app.library.cards(game, foreign=False) for game in (CASTLES, CATACOMBS)}
    games = [game for game in versions if card.id in versions[game]]
    if not games:
        game = CATACOMBS if card.health else CASTLES
        return CardEditor(app, replace(card, source=""), game, is_new=True)

    def likeness(game: str) -> int:
        return sum(value == vars(card)[key] for key, value in vars(versions[game][card.id]).items())

    game = max(games, key=likeness)
    return CardEditor(app, versions[game][card.id], game)
