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
from wylemuir_sim.ui.cards import CardView
from wylemuir_sim.ui.editor.bench import SIZE_STEP, TURN_STEP, Bench
from wylemuir_sim.ui.editor.forms import CONTROL_WIDTH, counter, line, selector
from wylemuir_sim.ui.widgets import AskText, Button, Dropdown, Note, Row, Toggle, Widget

_MOST_HEALTH = 99
_LONGEST_NAME = 40


def piece_tab(bench: Bench) -> Iterator[Widget]:
    thing, design = bench.selected, bench.design
    yield selector(bench)
    if thing is None:
        yield Note("Click a piece or an obstacle on the mat to change it, or press N.")
        yield Note("To make a rider, drop a hero or a monster on a wyvern.")
        return
    piece = design.piece(thing)
    if design.spot(thing) is None:
        stack = design.thing_of(piece.rides) if piece and piece.rides else thing
        yield Button("Put it on the mat", lambda: bench.apply(changes.set_down(design, stack)))
    yield from _piece_lines(bench, thing, piece) if piece else _size_lines(bench, thing)
    if (angle := changes.angle_of(design, thing)) is not None:
        yield counter(
            "Angle", angle, lambda to: bench.turn(to - angle), (-360, 720), TURN_STEP, "°"
        )
    rename = partial(_ask_name, bench, thing)
    yield Row(
        Button("Rename", rename, size=14, grow=1) if piece else None,
        Button("Copy", bench.copy, size=14, tip="Ctrl+D", grow=1) if thing.kind != "ring" else None,
        Button("Delete", bench.delete, icon="trash", size=14, tip="Delete", grow=1),
        gap=6,
        key="actions",
    )
    if piece:
        blind = bench.app.settings.colour_blind
        yield CardView(piece.card, piece.team, compact=True, linked=False, colour_blind=blind)


def _amend(bench: Bench, thing: Thing, field: str, value: object) -> None:
    bench.apply(changes.amended(bench.design, thing, **{field: value}), (field, thing))


def _ask_name(bench: Bench, thing: Thing) -> None:
    rename, name = partial(_amend, bench, thing, "name"), bench.design.name(thing)
    bench.app.push(AskText(bench.app, "Name this piece", name, rename, longest=_LONGEST_NAME))


def _size_lines(bench: Bench, thing: Thing) -> Iterator[Widget]:
    length, breadth = changes.size_of(bench.design, thing)
    size = partial(counter, span=changes.SIZES, step=SIZE_STEP, unit=" mm")
    is_round = changes.angle_of(bench.design, thing) is None
    yield size("Diameter" if is_round else "Length", length, lambda to: bench.grow(to - length))
    if not is_round:
        yield size("Breadth", breadth, lambda to: bench.grow(0, to - breadth))


def _piece_lines(bench: Bench, thing: Thing, piece: Piece) -> Iterator[Widget]:
    design, amend = bench.design, partial(_amend, bench, thing)
    if piece.is_character:
        teams = filter(None, (HEROIC, CATACOMB, *(each.team for each in design.scene.pieces)))
        names = {team: design.state.mode.team_name(design.state, team) for team in teams}
        choose = partial(amend, "team")
        yield line("Team", Dropdown(names, piece.team or HEROIC, choose, width=CONTROL_WIDTH))
    if piece.card.can_ride:
        yield from _riding_lines(bench, thing, piece)
    elif rider := design.rider_of(piece.id):
        yield _loyalty(bench, rider)
        select = partial(bench.select, design.thing_of(rider.id))
        yield Button("Select its rider", select, icon="mount", size=14)
    if piece.health is not None:
        yield counter("Health", piece.health, partial(amend, "health"), (1, _MOST_HEALTH))
    elif piece.is_character and (team := piece.team) and team in design.state.pools:

        def fill(tokens: int) -> None:
            bench.apply(changes.with_pool(design, team, tokens), ("pool", team))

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


def _riding_lines(bench: Bench, thing: Thing, piece: Piece) -> Iterator[Widget]:
    design = bench.design
    free: dict[str | None, str] = {
        wyvern.id: wyvern.name
        for wyvern in design.scene.pieces
        if wyvern.is_wyvern and not changes.why_not_ride(design, piece, wyvern)
    }
    none = None if free else "There is no wyvern without a rider."
    wyverns = partial(Dropdown, disabled=none, width=CONTROL_WIDTH)

    def seat(wyvern: str | None) -> None:
        if wyvern != piece.rides:
            bench.apply(changes.seated(design, thing, wyvern))

    def bond(wyvern: str | None) -> None:
        bench.apply(changes.bonded(design, thing, wyvern))

    yield line("Rides", wyverns({None: "On foot", **free}, piece.rides, seat))
    if piece.rides:
        yield _loyalty(bench, piece)
    else:
        yield line("Loyal to", wyverns({None: "No wyvern", **free}, piece.bond, bond))


def _loyalty(bench: Bench, rider: Piece) -> Widget:
    def switch(loyal: bool) -> None:
        thing = bench.design.thing_of(rider.id)
        bench.apply(changes.bonded(bench.design, thing, rider.rides if loyal else None))

    tip = "The rider of a loyal wyvern cannot be unseated."
    return Toggle("Loyal", rider.rides_loyal, switch, tip=tip, key="loyal")
