"""Changes one card, or makes a new one."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import WHOLE, shipped_library
from wylemuir_sim.files.workshop import (
    card_beneath,
    forget,
    keep_picture,
    save_card,
    workshop_folder,
)
from wylemuir_sim.rules.catalogue import shot_types
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.sequences import Modifier
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.photos.choosing import PhotoRequest
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import (
    Action,
    Button,
    Column,
    Confirm,
    Dialog,
    Key,
    Note,
    Panel,
    Row,
    Screen,
    Scroll,
    Spacer,
    Tabs,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import problem_line
from wylemuir_sim.ui.widgets.tab_keys import tab_keys
from wylemuir_sim.ui.workshop.details import details_page
from wylemuir_sim.ui.workshop.draft import CardDraft, free_id, game_to_save_in
from wylemuir_sim.ui.workshop.shots import shots_page
from wylemuir_sim.ui.workshop.traits import traits_page
from wylemuir_sim.ui.workshop.trial import UNTRIABLE, CardTrial

_PAGES = {"Shots": shots_page, "Details": details_page, "Traits": traits_page}


class _Unsaved(Dialog):
    def __init__(self, editor: "CardEditor", leave: Action) -> None:
        super().__init__(editor.app)
        self.editor, self.leave = editor, leave

    def _save(self) -> None:
        if self.editor.save():
            self.leave()

    def _discard(self) -> None:
        self.editor.close()
        self.leave()

    def build(self) -> Widget:
        buttons = [
            self.answer("Keep editing"),
            self.answer("Discard", self._discard, "danger"),
            self.answer("Save", self._save, "primary", default=True),
        ]
        words = Text(f"Your changes to {self.editor.draft.card.name} are not saved.")
        return self.frame("Save this card?", words, buttons=buttons)


class CardEditor(Screen):
    """A card that `is_new` takes its id from its name when it is saved."""

    app: App

    def __init__(
        self,
        app: App,
        card: Card,
        game: str,
        *,
        is_new: bool = False,
        on_saved: Callable[[Card], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.game, self.is_new, self.on_saved = game, is_new, on_saved
        self.rules = game_to_save_in(card, game, app.library)
        self.draft = CardDraft(card, None if is_new else shipped_library().cards(game).get(card.id))
        self.name = card.name  # As typed, which may be blank.
        self.tab = "Shots" if card.sequences and not is_new else "Details"
        self._cards = app.library.cards(game)
        if is_new:
            self.focus("type Name")
        if any(p.path.parent == workshop_folder() and not p.is_on for p in app.shelf.packs):
            app.warn("The workshop's pack is off, so nothing can be saved. See Packs.")

    # For the pages

    def names(self, kinds: Collection[Kind]) -> dict[str, str]:
        """The cards that this one may name, by their ids."""
        own = self.app.library.cards(self.game, foreign=False).values()
        cards = sorted((card for card in own if card.kind in kinds), key=lambda card: card.name)
        return {card.id: card.name for card in cards}

    def referable(self, what: str) -> dict[str, str]:
        """The words that a trait which `refers_to` this may have."""
        if what == "card":
            cards = sorted(self._cards.values(), key=lambda card: (card.kind, card.name))
            return {card.id: f"{card.name} ({card.kind})" for card in cards}
        if what == "mat":
            return {name: mat.name for name, mat in self.app.library.mats.items()}
        words = [*sorted(shot_types()), *(Modifier if what != "shot" else ())]
        return {str(word): title_of(word) for word in words}

    def rename(self, name: str) -> None:
        self.name = name
        if name.strip():
            self.draft.set("name", name.strip())

    @property
    def sticker(self) -> PhotoRequest:
        title = f"A sticker for {self.draft.card.name}"
        return PhotoRequest.of_sticker(
            self.app, title, lambda cutting: self.draft.set("image", keep_picture(*cutting))
        )

    def on_drop(self, path: Path) -> bool:
        return self.app.screen is self and self.sticker.drop(path)

    def next_row(self) -> None:
        if not self.draft.typing_fault:
            self.draft.go_to((self.draft.row + 1) % len(self.draft.lines))

    # What the player asks for

    def _problem(self) -> str | None:
        return self.draft.problem() if self.name.strip() else "Give it a name."

    def save(self) -> bool:
        if problem := self._problem():
            self.app.warn(problem)
            return False
        card = self.draft.card
        if self.is_new:
            card = replace(card, id=free_id(card.name, self.app.library))
        try:
            if self.is_new or self.draft.is_changed:
                card = save_card(card, self.rules, self.game)
                self.app.reload_library()
                self._tell_of(card)
        except FileError as error:
            self.app.warn(f"The card was not saved. {error}")
            return False
        self.close()
        if self.on_saved:
            self.on_saved(card)
        return True

    def _tell_of(self, card: Card) -> None:
        if self.app.library.cards(self.game).get(card.id) != card:
            self.app.warn(f"{card.name} is saved, but a later pack changes it too. See Packs.")
        elif any(isinstance(screen, PlayScreen) for screen in self.app.screens):
            self.app.toast(f"{card.name} is saved for the next game. This one keeps its cards.")
        else:
            self.app.toast(f"{card.name} is saved.")

    def _why_not_try(self) -> str | None:
        is_untriable = self.draft.card.kind in UNTRIABLE
        return "It works only in its own mode. Save it, and play that." if is_untriable else None

    def _try(self) -> None:
        if refusal := self._why_not_try() or self._problem():
            self.app.toast(refusal)
            return
        try:
            self.app.push(CardTrial(self.app, self.draft.card, self.game))
        except SetupError as error:
            self.app.warn(f"It cannot be tried as it is. {error}")

    def _undo(self) -> None:
        self.draft.undo()
        self.name = self.draft.card.name

    def _restore(self, shipped: Card) -> None:
        self.draft.take_values_of(shipped)
        self.name = shipped.name

    def _why_not_delete(self) -> str | None:
        card = self.draft.original
        games = (self.app.library.cards(game).values() for game in (CASTLES, CATACOMBS))
        users = [
            each for cards in games for each in cards if card.id in (each.wyvern, each.ability)
        ]
        for pack in self.app.shelf.packs:
            brings_it = any(each[:3] == ("cards", card.id, WHOLE) for each in pack.changes)
            if brings_it and pack.is_on and pack.path.parent != workshop_folder():
                return f"{card.name} comes from the pack {pack.title}. Switch that off under Packs."
        if card_beneath(card.id, self.rules):
            return f"{card.name} is in a file that was edited by hand. Take it out there."
        return f"{users[0].name} names {card.name}. Change that card first." if users else None

    def _delete(self, *, is_sure: bool = False) -> None:
        card = self.draft.original
        try:
            if refusal := self._why_not_delete():
                self.app.toast(refusal)
            elif is_sure:
                forget("cards", card.id, self.rules)
                self.app.reload_library()
                self.close()
            else:
                words = "Games that were played with it still open."
                delete = partial(self._delete, is_sure=True)
                title = f"Delete {card.name}?"
                self.app.push(Confirm(self.app, title, words, "Delete", delete, danger=True))
        except FileError as error:
            self.app.warn(f"The card was not deleted. {error}")

    def back(self) -> None:
        if self.draft.is_changed:
            self.app.push(_Unsaved(self, lambda: None))
        else:
            self.close()

    def holds_quit(self) -> bool:
        if self.draft.is_changed and not isinstance(self.app.screen, _Unsaved):
            self.app.push(_Unsaved(self, self.app.ask_to_quit))
        return self.draft.is_changed

    def _show(self, tab: str) -> None:
        self.tab = tab

    def _tabs(self) -> list[str]:
        card = self.draft.card
        return [tab for tab in _PAGES if tab != "Shots" or card.kind is not Kind.ROOM]

    def keys(self) -> Sequence[Key]:
        return [
            Key("ctrl+s", "Save the card", self.save),
            Key("ctrl+t", "Try it on the practice table", self._try),
            Key("ctrl+z", "Undo", self._undo),
            *([Key("enter", "After typing a sequence, go to the next")] * (self.tab == "Shots")),
            *tab_keys("page", self._tabs(), self.tab, self._show),
        ]

    # Drawing

    def _preview(self) -> Widget:
        draft, shipped = self.draft, self.draft.shipped
        way_back = None
        if shipped:
            same = "These are the shipped values." if draft.card == shipped else None
            restore = partial(self._restore, shipped)
            way_back = Button("Back to the shipped values", restore, icon="retry", disabled=same)
        elif not self.is_new:
            way_back = Button("Delete this card", self._delete, icon="trash")
        where = title_of(self.rules) if self.rules else "Castles and in Catacombs"
        problem = self._problem()
        return Column(
            Scroll(CardView(draft.card, linked=False, editable=False), key="preview"),
            Note(f"It counts in {where}.", align="centre"),
            problem_line(problem) if problem else None,
            Spacer(),
            Button("Try it on the table", self._try, icon="practice", tip="Ctrl+T",
                   disabled=self._why_not_try()),
            way_back,
            width=310,
        )  # fmt: skip

    def build(self) -> Widget:
        draft = self.draft
        clear = Button("Clear all", draft.clear_all, icon="trash", look="quiet", size=14)
        tabs = Tabs({tab: tab for tab in self._tabs()}, self.tab, self._show, size=16)
        book = Panel(
            Row(tabs, Spacer(), clear if self.tab == "Shots" else None),
            _PAGES[self.tab](self),
            pad=(12, 8),
            grow=1,
        )
        nothing = None if draft.can_undo else "There is nothing to undo."
        return self.page(
            draft.card.name,
            Row(self._preview(), book, align="stretch", gap=12, grow=1),
            tools=[
                Button("Undo", self._undo, icon="undo", tip="Ctrl+Z", disabled=nothing),
                Button("Save", self.save, icon="save", look="primary", width=130, tip="Ctrl+S"),
            ],
        )
