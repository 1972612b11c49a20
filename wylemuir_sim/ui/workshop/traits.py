"""The editor's page of traits, made from their declarations."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from wylemuir_sim.files.yaml_writing import dump_line
from wylemuir_sim.rules import catalogue
from wylemuir_sim.rules.model import traits
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.traits import ROLE, Trait
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Divider,
    Field,
    Label,
    Note,
    Row,
    Scroll,
    Toggle,
    Widget,
)
from wylemuir_sim.ui.workshop.controls import adder, number_box, word_box, words_box

if TYPE_CHECKING:
    from wylemuir_sim.ui.workshop.editor import CardEditor

_COUNTS, _NUMBERS, _PIECES = (0, 9999), (-9999, 9999), (1, 99)
_Give = Callable[[Any], object]


def _options(editor: "CardEditor", trait: Trait[Any]) -> dict[str, str]:
    words = {str(word): title_of(word) for word in trait.choices}
    return words | (editor.referable(trait.refers_to) if trait.refers_to else {})


def _numbers(editor: "CardEditor", name: str, values: tuple[float, ...], give: _Give) -> Widget:
    def line(place: int) -> Widget:
        def put(*value: float | None) -> None:
            give([*values[:place], *value, *values[place + 1 :]])

        box = number_box(
            editor.app, f"{name} {place + 1}", values[place], put, _NUMBERS, whole=False
        )
        return Row(box, Button("", put, icon="close", look="quiet", size=13, tip="Take it out"))

    add = Button("Add", partial(give, [*values, 1]), icon="plus", size=13, key=f"add {name}")
    return Column(*map(line, range(len(values))), add, gap=4, align="end")


def _counts(editor: "CardEditor", trait: traits.Counts, give: _Give) -> Widget:
    counts, options = dict(trait.of(editor.draft.card)), _options(editor, trait)

    def put(word: str, count: float | None) -> None:
        give({each: n for each, n in {**counts, word: count}.items() if n} or None)

    def line(word: str) -> Widget:
        name, key = options.get(word, word), f"{options.get(word, word)} among its {trait.id}"
        box = number_box(editor.app, key, counts[word], partial(put, word), _PIECES, "None")
        return Row(Label(name), box)

    add = adder(trait.id, options, lambda word: put(word, counts.get(word, 0) + 1))
    return Column(*map(line, counts), add, gap=4, align="end")


def _form(editor: "CardEditor", trait: Trait[Any]) -> Widget:
    name, give = title_of(trait.id), partial(editor.draft.set_trait, trait.id)
    try:
        value = trait.of(editor.draft.card)
    except SetupError:
        value = None
    options = _options(editor, trait)
    match trait:
        case traits.Switch():
            return Toggle(name, bool(value), lambda on: give(on or None), trait.help)
        case traits.Count():
            box = number_box(editor.app, name, value, give, _COUNTS)
        case traits.Number():
            box = number_box(editor.app, name, value, give, _NUMBERS, whole=False)
        case traits.Numbers():
            box = _numbers(editor, name, value or (), give)
        case traits.Counts():
            box = _counts(editor, trait, give)
        case traits.Words():
            box = words_box(name, value or (), lambda words: give(list(words) or None), options)
        case _:
            box = word_box(name, value, give, options)
    return Field(name, box, trait.help)


def _role(editor: "CardEditor", declared: list[Trait[Any]]) -> Widget:
    """Each mode declares its own roles, and a card has one at most."""
    roles = {role: role.capitalize() for trait in declared for role in trait.choices}
    card = editor.draft.card

    def give(role: str | None) -> None:
        owned = {t.id for t in catalogue.traits() if t.roles and t.suits(card)} | {ROLE.id}
        shared = {t.id for t in catalogue.traits() if {role, card.role} <= {*t.roles}}
        kept = {name: v for name, v in card.traits.items() if name not in owned - shared}
        editor.draft.set("traits", ({ROLE.id: role} if role else {}) | kept)

    note = next((trait.help for trait in declared if card.role in trait.choices), None)
    return Field("Role", word_box("Role", card.role, give, roles), note or "Its part in a variant.")


def traits_page(editor: "CardEditor") -> Widget:
    card = editor.draft.card
    suited = [trait for trait in catalogue.traits() if trait.suits(card)]
    roles = [trait for trait in suited if trait.id == ROLE.id]
    forms = [_role(editor, roles)] if roles else []
    forms += [_form(editor, trait) for trait in suited if trait.id != ROLE.id]
    for name in (name for name in card.traits if all(name != trait.id for trait in suited)):
        remove = Button("Remove", partial(editor.draft.set_trait, name, None), size=13)
        forms.append(Field(title_of(name), remove, f"From a pack: {dump_line(card.traits[name])}"))
    ruled = [each for form in forms for each in (Divider(), form)][1:]
    return Scroll(*ruled or [Note("This kind of card has no traits.")], gap=4, grow=1, key="traits")
