"""The side panel's page for whatever is selected."""

from collections.abc import Iterator
from functools import partial

from wylemuir_sim.game.editing import changes
from wylemuir_sim.game.editing.design import Thing
from wylemuir_sim.rules.core.claws import MOST_CLAWS
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Kind
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.setup import CASTLES
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.ui.editor.coordinates import ask_coordinates, spelled
from wylemuir_sim.ui.editor.forms import CONTROL_WIDTH, counter, line, selector
from wylemuir_sim.ui.editor.state import SIZE_STEP, TURN_STEP, EditorState
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import AskText, Button, Dropdown, Note, Row, Toggle, Widget

_MOST_HEALTH = 99
_LONGEST_NAME = 40


def piece_tab(editor: EditorState) -> Iterator[Widget]:
    thing, design = editor.selected, editor.design
    yield selector(editor)
    if thing is None:
        yield Note("Click a piece or an obstacle on the mat to change it, or press N.")
        yield Note("To make a rider, drop a hero or a monster on a wyvern.")
        return
    piece = design.piece(thing)
    if at := design.spot(thing):
        ask, tip = partial(ask_coordinates, editor), "Type its coordinates (X)"
        where = Button(f"{spelled(at)} mm", ask, size=14, width=CONTROL_WIDTH, tip=tip, key="at")
        yield line("At", where)
    else:
        stack = design.thing_of(piece.rides) if piece and piece.rides else thing
        yield Button("Put it on the mat", lambda: editor.apply(changes.set_down(design, stack)))
    yield from _piece_lines(editor, thing, piece) if piece else _size_lines(editor, thing)
    if (angle := changes.angle_of(design, thing)) is not None:
        yield counter(
            "Angle", angle, lambda to: editor.turn(to - angle), (-360, 720), TURN_STEP, "°"
        )
    rename = partial(_ask_name, editor, thing)
    yield Row(
        Button("Rename", rename, size=14, grow=1) if piece else None,
        Button("Copy", editor.copy, size=14, tip="Ctrl+D", grow=1)
        if thing.kind != "ring"
        else None,
        Button("Delete", editor.delete, icon="trash", size=14, tip="Delete", grow=1),
        gap=6,
        key="actions",
    )
    if piece:
        blind = editor.app.settings.colour_blind
        yield CardView(piece.card, piece.team, compact=True, linked=False, colour_blind=blind)


def _amend(editor: EditorState, thing: Thing, field: str, value: object) -> None:
    editor.apply(changes.amended(editor.design, thing, **{field: value}), (field, thing))


def _ask_name(editor: EditorState, thing: Thing) -> None:
    rename, name = partial(_amend, editor, thing, "name"), editor.design.name(thing)
    editor.app.push(AskText(editor.app, "Name this piece", name, rename, longest=_LONGEST_NAME))


def _size_lines(editor: EditorState, thing: Thing) -> Iterator[Widget]:
    length, breadth = changes.size_of(editor.design, thing)
    size = partial(counter, span=changes.SIZES, step=SIZE_STEP, unit=" mm")
    is_round = changes.angle_of(editor.design, thing) is None
    yield size("Diameter" if is_round else "Length", length, lambda to: editor.grow(to - length))
    if not is_round:
        yield size("Breadth", breadth, lambda to: editor.grow(0, to - breadth))


def _piece_lines(editor: EditorState, thing: Thing, piece: Piece) -> Iterator[Widget]:
    design, amend = editor.design, partial(_amend, editor, thing)
    if piece.is_character:
        teams = filter(None, (HEROIC, CATACOMB, *(each.team for each in design.scene.pieces)))
        names = {team: design.state.mode.team_name(design.state, team) for team in teams}
        choose = partial(amend, "team")
        yield line("Team", Dropdown(names, piece.team or HEROIC, choose, width=CONTROL_WIDTH))
    if piece.card.can_ride:
        yield from _riding_lines(editor, thing, piece)
    elif rider := design.rider_of(piece.id):
        yield _loyalty(editor, rider)
        select = partial(editor.select, design.thing_of(rider.id))
        yield Button("Select its rider", select, icon="mount", size=14)
    if piece.health is not None:
        yield counter("Health", piece.health, partial(amend, "health"), (1, _MOST_HEALTH))
    elif piece.is_character and (team := piece.team) and team in design.state.pools:

        def fill(tokens: int) -> None:
            editor.apply(changes.with_pool(design, team, tokens), ("pool", team))

        yield counter("Team health", changes.pool_of(design, team), fill, (1, _MOST_HEALTH))
    if piece.card.can_ride or piece.claws:
        yield counter("Claws", piece.claws, partial(amend, "claws"), (0, MOST_CLAWS))
    if piece.charge or (
        design.setup.rules == CASTLES and piece.card.kind in (Kind.HERO, Kind.LORD)
    ):
        most = design.state.number("most_charge")
        yield counter("Charge", piece.charge, partial(amend, "charge"), (0, most))
    for status in piece.status:
        rest = tuple(each for each in piece.status if each != status)
        yield line(title_of(status), Button("Clear", partial(amend, "status", rest), size=14))


def _riding_lines(editor: EditorState, thing: Thing, piece: Piece) -> Iterator[Widget]:
    design = editor.design
    free: dict[str | None, str] = {
        wyvern.id: wyvern.name
        for wyvern in design.scene.pieces
        if wyvern.is_wyvern and not changes.why_not_ride(design, piece, wyvern)
    }
    none = None if free else "There is no wyvern without a rider."
    wyverns = partial(Dropdown, disabled=none, width=CONTROL_WIDTH)

    def seat(wyvern: str | None) -> None:
        if wyvern != piece.rides:
            editor.apply(changes.seated(design, thing, wyvern))

    def bond(wyvern: str | None) -> None:
        editor.apply(changes.bonded(design, thing, wyvern))

    yield line("Rides", wyverns({None: "On foot", **free}, piece.rides, seat))
    if piece.rides:
        yield _loyalty(editor, piece)
    else:
        yield line("Loyal to", wyverns({None: "No wyvern", **free}, piece.bond, bond))


def _loyalty(editor: EditorState, rider: Piece) -> Widget:
    def switch(loyal: bool) -> None:
        thing = editor.design.thing_of(rider.id)
        editor.apply(changes.bonded(editor.design, thing, rider.rides if loyal else None))

    tip = "The rider of a loyal wyvern cannot be unseated."
    return Toggle("Loyal", rider.rides_loyal, switch, tip=tip, key="loyal")
