"""The editor's page of sequences: rows of shots, and the icons that they are built from."""

from functools import cache, partial
from typing import TYPE_CHECKING

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.rules.catalogue import shot_types
from wylemuir_sim.rules.model.cards import CHARACTERS, Kind
from wylemuir_sim.rules.model.glossary import MEANINGS
from wylemuir_sim.rules.model.sequences import Modifier, Shot, Transfer
from wylemuir_sim.rules.model.words import counted, title_of
from wylemuir_sim.rules.notation import MOST_SHOTS
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.reference.cards import ShotChip
from wylemuir_sim.ui.widgets import (
    Button,
    Canvas,
    Column,
    Flow,
    Label,
    Note,
    Pointer,
    Pressable,
    Row,
    Scroll,
    TextField,
    Widget,
)
from wylemuir_sim.ui.workshop.controls import number_box, word_box
from wylemuir_sim.ui.workshop.draft import CardDraft, Join, Line, sequence_of

if TYPE_CHECKING:
    from wylemuir_sim.ui.workshop.editor import CardEditor

_CHIP, _LEAD = 36, 78
_MOST_AMOUNT = 99
_JOINS = {
    Join.THEN: "Both, in this order.",
    Join.AND: "Both, in either order.",
    Join.OR: "Only one of them.",
}


class _Row(Row):
    """A sequence on a plate. A click anywhere on it makes it the one being built."""

    solid = True

    def __init__(self, draft: CardDraft, row: int, *children: Widget) -> None:
        super().__init__(*children, gap=4, pad=(6, 4), key=f"row {row}")
        self.draft, self.row = draft, row

    def on_press(self, pointer: Pointer) -> bool:
        self.draft.go_to(self.row)
        return True

    def draw(self, canvas: Canvas) -> None:
        is_current = self.row == self.draft.row
        canvas.plate(self.rect, theme.faded(theme.BRASS, 0.2) if is_current else canvas.inks.well)
        canvas.outline(self.rect, theme.BRASS if is_current else canvas.inks.line, 1 + is_current)
        super().draw(canvas)


def _join(draft: CardDraft, row: int, place: int, join: Join) -> Widget:
    tip = f"{_JOINS[join]} Click to change it."
    change = partial(draft.change_join, row, place)
    return Button(join.value, change, size=13, width=58, tip=tip, key=f"join {row} {place}")


def _row(editor: "CardEditor", row: int, line: Line) -> Widget:
    draft, parts = editor.draft, list[Widget]()
    for place, link in enumerate(line):
        is_chosen = (row, place) == (draft.row, draft.place)
        chip = ShotChip(link.shot, "lit" if is_chosen else "waiting", _CHIP, linked=False)
        parts += [_join(draft, row, place, link.join)] if place else []
        parts.append(Pressable(partial(draft.go_to, row, place), chip, key=f"shot {row} {place}"))
    hint = (
        "Click its shots below, in order." if row == draft.row else "Click here to build this one."
    )
    if draft.card.kind is Kind.WYVERN:
        name = counted(min(row, 2), "claw") if row else "Free"
    else:
        name = "or" if row else "Action"
    return _Row(
        draft,
        row,
        Button(name, partial(draft.go_to, row), look="quiet", size=15, width=_LEAD - 10),
        Flow(*parts or [Note(hint, height=_CHIP)], gap=5, grow=1),
        Button("", partial(draft.clear, row), icon="trash", look="quiet", size=14,
               tip="Clear this sequence", disabled=None if line else "It is empty."),
    )  # fmt: skip


def _argument(editor: "CardEditor", shot: Shot) -> Widget | None:
    """A shot names either an amount or a card."""
    kind = shot_types()[shot.name]

    def give(value: object) -> None:
        editor.draft.change_shot(argument=None if value is None else str(value))

    if not kind.takes_argument:
        return None
    if kind.argument_refusal("card"):
        amount = int(shot.argument) if shot.argument else None
        return number_box(editor.app, "Amount", amount, give, (1, _MOST_AMOUNT), "Usual")
    return word_box("argument", shot.argument, give, editor.names(CHARACTERS), "The usual piece")


def _tools(editor: "CardEditor") -> Widget:
    draft = editor.draft
    written = str(sequence_of(draft.line)) if draft.typed is None else draft.typed
    is_first = None if draft.place > 0 else "Choose a shot that is not the first."
    return Row(
        TextField(written, draft.type_line, hint="Or type it: rush > critical spread +void",
                  on_enter=editor.next_row, longest=2000, grow=1, height=32, key="notation",
                  autofocus=True),
        _argument(editor, draft.shot) if draft.shot else None,
        Button("Earlier", draft.move_earlier, icon="arrow_left", size=13, disabled=is_first,
               tip="Move the lit shot"),
        Button("Remove", draft.remove, icon="close", size=13, tip="Take out the lit shot",
               disabled=None if draft.shot else "There is no shot to remove."),
        Button("", draft.add_row, icon="plus", size=13, tip="Another sequence",
               disabled=None if draft.can_add_row else "Fill the rows that are there first.")
        if draft.card.kind is not Kind.WYVERN else None,
        gap=6,
    )  # fmt: skip


@cache
def _usual_shots(game: str, kind: Kind) -> frozenset[str]:
    """Those on the shipped cards of this kind and on wyverns, which are offered first."""
    cards = shipped_library().cards(game, foreign=False).values()
    alike = (card for card in cards if card.kind in (kind, Kind.WYVERN))
    return frozenset(shot.name for card in alike for each in card.sequences for shot in each.shots)


def _shot_button(draft: CardDraft, name: str) -> Widget:
    is_full = len(draft.line) >= MOST_SHOTS
    return Button(
        title_of(name), partial(draft.add, Shot(name)), icon=name, size=15,
        tip=shot_types()[name].summary, key=f"add {name}",
        disabled=f"A sequence holds at most {MOST_SHOTS} shots." if is_full else None,
    )  # fmt: skip


def _part_button(draft: CardDraft, part: Modifier | Transfer) -> Widget:
    shot = draft.shot
    is_on = shot is not None and part in (*shot.modifiers, shot.transfer)
    return Button(
        title_of(part), partial(draft.toggle, part), icon="check" if is_on else part, size=15,
        look="primary" if is_on else "plain", tip=MEANINGS[part].summary, key=f"give {part}",
        disabled=None if shot else "Add a shot first, and then give it this.",
    )  # fmt: skip


def _shelf(name: str, buttons: list[Widget]) -> Widget:
    lead = Label(name, 14, face=Face.BOLD, tone="accent", width=_LEAD - 6, height=34)
    return Row(lead, Flow(*buttons, gap=4, grow=1), align="start", gap=4)


def shots_page(editor: "CardEditor") -> Widget:
    draft, every = editor.draft, sorted(shot_types())
    usual = _usual_shots(editor.game, draft.card.kind)
    return Scroll(
        Column(*(_row(editor, row, line) for row, line in enumerate(draft.lines)), gap=4),
        _tools(editor),
        _shelf("Shots", [_shot_button(draft, name) for name in every if name in usual]),
        _shelf("Modifiers", [_part_button(draft, modifier) for modifier in Modifier]),
        _shelf("Transfers", [_part_button(draft, transfer) for transfer in Transfer]),
        _shelf("Rarer", [_shot_button(draft, name) for name in every if name not in usual]),
        gap=10,
        grow=1,
        key="shots",
    )
