"""The box of pieces: click one and then the mat, or drag it there."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

import pygame

from wylemuir_sim.physics.table import Block, Cylinder, Obstacle, Point
from wylemuir_sim.rules.model.cards import DISCS, Card, Kind
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS
from wylemuir_sim.ui.art import props
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.editor.mat import EditorMat
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import (
    Anchor,
    Clickable,
    Common,
    Emblem,
    Grid,
    KeyPress,
    Label,
    Panel,
    Picture,
    Pointer,
    Scroll,
    Widget,
)

FIRST = "add Pillar"
_OBSTACLES: dict[str, Obstacle] = {
    "Pillar": Cylinder(Point(0, 0), 40.0),
    "Block": Block(Point(0, 0), (60.0, 25.0)),
}
_GROUPS = {
    "Heroes": {Kind.HERO},
    "Wyverns": {Kind.WYVERN},
    "Warriors and monsters": {Kind.WARRIOR, Kind.MONSTER},
    "Lords and others": DISCS - {Kind.HERO, Kind.WYVERN, Kind.WARRIOR, Kind.MONSTER},
}
_CELL = 38


@kept(megabytes=1)
def _obstacle_picture(name: str, size: tuple[int, int]) -> pygame.Surface:
    return props.obstacle_sketch(_OBSTACLES[name]).render((-34, -34, 68, 68), size)


class _Pick(Clickable):
    def __init__(
        self, mat: EditorMat, what: Card | Obstacle, face: Widget, **common: Unpack[Common]
    ) -> None:
        editor = mat.editor
        chosen = editor.in_hand == what
        cell = Anchor(face, height=_CELL + 2)
        super().__init__(cell, partial(editor.add, what), selected=chosen, **common)
        self.mat, self.what = mat, what

    def tip_place(self) -> pygame.Rect:
        """Beside the box, so that the rows below stay in view."""
        return pygame.Rect(self.mat.rect.left, self.rect.top, 0, 0)

    def on_key(self, press: KeyPress) -> bool:
        """With no pointer to follow, it goes straight onto the mat."""
        if used := super().on_key(press):
            self.mat.editor.put_down()
            self.mat.editor.last_pick = self.key
            self.tree.focus_key("mat")
        return used

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.button != pygame.BUTTON_LEFT:
            return False
        if self.selected:
            self.mat.editor.put_down()
        else:
            self.mat.editor.take(self.what)
        return True

    def on_drag(self, pointer: Pointer) -> None:
        if not self.rect.collidepoint(pointer.at):
            self.mat.editor.take(self.what)
        self.tree.app.redraw(self.mat.rect)

    def on_release(self, pointer: Pointer) -> None:
        self.mat.place_in_hand(pointer)

    def on_cancel(self) -> None:
        self.mat.editor.put_down()


def _obstacle_pick(mat: EditorMat, name: str) -> Widget:
    face = Picture(partial(_obstacle_picture, name), width=_CELL, height=_CELL)
    return _Pick(mat, _OBSTACLES[name], face, key=f"add {name}", tip=name)


def _card_pick(mat: EditorMat, card: Card) -> Widget:
    tip = partial(CardView, card, linked=False, width=270)
    return _Pick(mat, card, Emblem(card.art, _CELL, card.kind), key=f"add {card.id}", tip=tip)


def _groups(mat: EditorMat) -> Iterator[tuple[str, list[Widget]]]:
    """The cards of the table's game come first, and those of the other game last."""
    setup, library = mat.editor.design.setup, mat.editor.app.library
    foreign = library.cards(setup.rules).keys() - library.cards(setup.rules, foreign=False).keys()
    discs = [card for card in setup.cards.values() if card.kind in DISCS]
    yield "Obstacles", [_obstacle_pick(mat, name) for name in _OBSTACLES]
    for title, kinds in _GROUPS.items():
        yield title, [_card_pick(mat, c) for c in discs if c.kind in kinds and c.id not in foreign]
    other = CATACOMBS if setup.rules == CASTLES else CASTLES
    yield f"From {other.title()}", [_card_pick(mat, card) for card in discs if card.id in foreign]


def palette(mat: EditorMat) -> Widget:
    parts: list[Widget] = []
    for title, picks in _groups(mat):
        if picks:
            heading = Label(title, 13, tone="accent", face=Face.BOLD)
            parts += heading, Grid(*picks, columns=4, gap=2)
    return Panel(Scroll(*parts, gap=4, grow=1, key="palette"), pad=8, width=200)
