"""The editor's page of a card's own keys: its name, its picture, its size and its numbers."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wylemuir_sim.files import limits
from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.model.cards import CATACOMB, CHARACTERS, DISCS, HEROIC, Kind
from wylemuir_sim.rules.model.setup import CASTLES
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.ui.art.pictures import emblem_names
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets import (
    Button,
    Clickable,
    Dialog,
    Dropdown,
    Emblem,
    Field,
    Flow,
    Host,
    Label,
    RadioButtons,
    Row,
    Scroll,
    Toggle,
    Widget,
)
from wylemuir_sim.ui.workshop.controls import number_box, text_box, word_box, words_box

if TYPE_CHECKING:
    from wylemuir_sim.ui.workshop.editor import CardEditor

_PRICED = {Kind.ABILITY, Kind.SPELL, Kind.ITEM, Kind.SPECIAL, Kind.FAMILIAR}
_POOLED = {Kind.HERO, Kind.LORD}  # K44


class _Key(NamedTuple):
    """A key of a card, and the kinds that it suits. Any card that has a value shows it too."""

    field: str
    name: str
    help: str
    kinds: Collection[Kind]
    span: tuple[int, int] = (0, 9999)
    blank: str | None = None


_HEALTH = _Key("health", "Health", "The damage that destroys it.", CHARACTERS, (1, 9999), "Usual")
_NUMBERS = (
    _Key("cost", "Cost", "In charge, gold or coins, as its mode counts.", _PRICED, blank="None"),
    _Key("count", "Copies", "Its discs in the box, or its cards in a deck.",
         {Kind.MONSTER, Kind.WARRIOR, Kind.SPELL, Kind.ITEM, Kind.SPECIAL}, (0, limits.PIECES),
         "Any"),
    _Key("gold", "Gold", "What killing it pays.", {Kind.MONSTER}),
    _Key("level", "Level", "Its rank or difficulty.", {Kind.MONSTER, Kind.LORD, Kind.ROOM}),
)  # fmt: skip
_DEFENCES = (
    _Key("nullifies", "Nullifies", "These do nothing to it, in Catacombs.", CHARACTERS),
    _Key("reflects", "Reflects", "These hurt the shooter instead, in Catacombs.", CHARACTERS),
)
_SHAPES = (
    _Key("square", "Square", "Its piece is a square block.", DISCS - {Kind.WYVERN}),
    _Key("flat", "Flat", "Its piece is a thin one.", DISCS - {Kind.WYVERN}),
    _Key("fixed", "Fixed", "Nothing can move it.", DISCS - {Kind.WYVERN}),
)


class _EmblemPicker(Dialog):
    def __init__(self, app: Host, chosen: str, on_choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self.chosen, self.on_choose = chosen, on_choose

    def build(self) -> Widget:
        def tile(name: str) -> Widget:
            choose = partial(self.close_then, partial(self.on_choose, name))
            is_it = name == self.chosen
            face = Emblem(name, 56)
            return Clickable(face, choose, selected=is_it, autofocus=is_it, tip=title_of(name))

        tiles = Flow(*map(tile, emblem_names()), gap=6)
        return self.frame("Choose an emblem", tiles, buttons=[self.answer("Cancel")], width=880)


def _line(name: str, *controls: Widget) -> Widget:
    return Row(Label(name, face=Face.BOLD, width=70), *controls)


def _looks(editor: "CardEditor") -> Iterator[Widget]:
    app, card, change = editor.app, editor.draft.card, editor.draft.set
    yield _line("Name", text_box(app, "Name", editor.name, editor.rename, limits.NAME_LENGTH))
    longest = limits.TEXT_LENGTH
    yield _line("Text", text_box(app, "Text", card.text, partial(change, "text"), longest))
    picker = partial(_EmblemPicker, app, card.emblem, partial(change, "emblem"))
    tip = "Cut a sticker out of a photo. You can also drop one on the window."
    yield _line(
        "Picture",
        Emblem(card.art, 36, card.kind),
        Button("Use a photo", editor.sticker.browse, size=14, tip=tip),
        Button("Take the photo off", partial(change, "image", None), size=14)
        if card.image
        else Button("Choose an emblem", lambda: app.push(picker()), size=14),
    )
    if card.kind in DISCS:
        sizes = {size: size.replace("_", " ").capitalize() for size in Size}
        yield _line("Size", RadioButtons(sizes, card.size, partial(change, "size"), size=14))


def _allegiances(editor: "CardEditor") -> Iterator[Widget]:
    card, change = editor.draft.card, editor.draft.set

    def pick(field: str, options: dict[str, str], blank: str = "None") -> Widget:
        return word_box(field, getattr(card, field), partial(change, field), options, blank)

    if card.faction or (editor.game == CASTLES and card.kind in {*CHARACTERS, Kind.ABILITY}):
        sides = {HEROIC: "Castle", CATACOMB: "Catacomb"}
        yield Field("Side", pick("faction", sides, "Either"), "The team that may pick it.")
    if card.ability or card.kind in _POOLED:
        abilities = pick("ability", editor.names({Kind.ABILITY}))
        yield Field("Ability", abilities, "The one that it holds unless you pick another.")
    if card.kind in CHARACTERS:
        wyverns = pick("wyvern", editor.names({Kind.WYVERN}))
        yield Field("Loyal wyvern", wyverns, "It starts the game on this one.")
        riding = {None: "By its kind and size", True: "Yes", False: "No"}
        may_ride = partial(change, "may_ride")
        yield Field("May ride", Dropdown(riding, card.may_ride, may_ride, width=220, key="ride"))


def details_page(editor: "CardEditor") -> Widget:
    card, change = editor.draft.card, editor.draft.set

    def suited(*keys: _Key) -> list[_Key]:
        unset = (None, False, ()) if keys[0] not in _NUMBERS else (None, 1)
        return [k for k in keys if card.kind in k.kinds or getattr(card, k.field) not in unset]

    def number(key: _Key) -> Widget:
        value, on_change = getattr(card, key.field), partial(change, key.field)
        box = number_box(editor.app, key.name, value, on_change, key.span, key.blank)
        return Field(key.name, box, key.help)

    def defence(key: _Key) -> Widget:
        names = editor.referable("shot or modifier")
        box = words_box(key.name, getattr(card, key.field), partial(change, key.field), names)
        return Field(key.name, box, key.help)

    def shape(key: _Key) -> Widget:
        return Toggle(key.name, getattr(card, key.field), partial(change, key.field), key.help)

    health = list(map(number, suited(_HEALTH)))
    if editor.game == CASTLES and card.kind in _POOLED:
        health = [Field("Health", Label("Its team's pool", tone="muted"))]
    return Scroll(
        *_looks(editor),
        *health,
        *map(number, suited(*_NUMBERS)),
        *_allegiances(editor),
        *map(defence, suited(*_DEFENCES)),
        *map(shape, suited(*_SHAPES)),
        grow=1,
        key="details",
    )
