"""The mat of the editor: picks things up, sets them down, and measures."""

import math
from contextlib import suppress
from dataclasses import dataclass

import pygame

from wylemuir_sim.game.editing import changes
from wylemuir_sim.game.editing.design import Design, Thing
from wylemuir_sim.physics.shapes import shape_of, towards_point
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.ui.art.sketch import XY
from wylemuir_sim.ui.editor.handles import Grip, gripped, grips
from wylemuir_sim.ui.editor.marks import marks
from wylemuir_sim.ui.editor.state import EditorState, Tape
from wylemuir_sim.ui.table.camera import ZOOM_STEP, Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.frame import piece_at
from wylemuir_sim.ui.table.painter import paint
from wylemuir_sim.ui.widgets import Canvas, KeyPress, Pointer, Widget

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STEP, _FINE_STEP, _COARSE_STEP = 5.0, 1.0, 25.0
_GRIP_UNITS = 12
_SLIP_UNITS = 4  # A press that moves less than this is a click.


@dataclass
class _Drag:
    """With no thing it moves the view. `result` is the design if the button came up now."""

    pixel: XY
    thing: Thing | None = None
    grip: Grip | None = None
    result: Design | None = None


class EditorMat(Widget):
    focusable = True

    def __init__(self, editor: EditorState) -> None:
        super().__init__(key="mat", grow=1, autofocus=True)
        self.editor = editor
        self.camera = Camera.fit(editor.design.setup.mat, self.rect)
        self._drag: _Drag | None = None

    def arrange(self) -> None:
        self.camera = self.camera.refitted(self.editor.design.setup.mat, self.rect)

    def zoom(self, steps: float) -> None:
        at = self.editor.selected and self.editor.design.spot(self.editor.selected)
        self.camera = self.camera.zoomed(ZOOM_STEP**steps, at and self.camera.to_pixels(at))

    # What lies under the pointer

    def _spot(self, pixel: XY) -> Point:
        x, y = self.camera.to_mat(pixel)
        return Point(float(round(x)), float(round(y)))

    def _thing_at(self, pixel: XY) -> Thing | None:
        design, at = self.editor.design, self.camera.to_mat(pixel)
        if piece := piece_at(design.scene, self.camera, pixel):
            return design.thing_of(piece.id)
        for number, obstacle in reversed(list(enumerate(design.setup.obstacles))):
            if towards_point(shape_of(obstacle), *at)[0] <= 2:
                return Thing("obstacle", number)
        rings = enumerate(design.goal.stop)
        return next((Thing("ring", n) for n, r in rings if math.dist(r.at, at) <= r.radius), None)

    def _grip_at(self, pixel: XY) -> Grip | None:
        design, thing = self.editor.design, self.editor.selected
        centre = thing and design.spot(thing)
        if thing is None or centre is None:
            return None
        # Something small can still be dragged by its middle.
        reach = min(self.px(_GRIP_UNITS), math.dist(self.camera.to_pixels(centre), pixel))
        near = (g for g in grips(design, thing) if math.dist(self._pixel(g), pixel) < reach)
        return next(near, None)

    def _pixel(self, grip: Grip) -> XY:
        return self.camera.to_pixels(grip.at)

    def _tape_spot(self, pointer: Pointer) -> Point:
        """The middle of a piece, unless Shift is held."""
        piece = (
            None if pointer.shift else piece_at(self.editor.design.scene, self.camera, pointer.at)
        )
        return piece.spot if piece else self._spot(pointer.at)

    # The mouse

    def place_in_hand(self, pointer: Pointer) -> None:
        """Shift keeps another in hand."""
        editor = self.editor
        if editor.in_hand and self.rect.collidepoint(pointer.at):
            editor.add(editor.in_hand, self._spot(pointer.at))
            editor.in_hand = editor.in_hand if pointer.shift else None
            self.tree.focus_key("mat")

    def on_press(self, pointer: Pointer) -> bool:
        editor = self.editor
        if pointer.button != pygame.BUTTON_LEFT:
            if pointer.button == pygame.BUTTON_MIDDLE or not editor.put_down():
                self._drag = _Drag(pointer.at)
        elif editor.tape:
            editor.tape = Tape(self._tape_spot(pointer), self._tape_spot(pointer))
        elif editor.in_hand is None:
            grip = self._grip_at(pointer.at)
            editor.select(editor.selected if grip else self._thing_at(pointer.at))
            if pointer.shift and (rider := editor.design.piece(editor.selected)) and rider.rides:
                editor.select(editor.design.thing_of(rider.rides))
            self._drag = _Drag(pointer.at, editor.selected, grip)
        self.tree.changed()
        return True

    def on_drag(self, pointer: Pointer) -> None:
        drag, design = self._drag, self.editor.design
        if drag is None:
            if self.editor.tape:
                self.editor.tape.end = self._tape_spot(pointer)
        elif drag.thing is None:
            (x, y), (from_x, from_y) = pointer.at, drag.pixel
            self.camera, drag.pixel = self.camera.panned(x - from_x, y - from_y), pointer.at
        elif drag.result or math.dist(drag.pixel, pointer.at) >= self.px(_SLIP_UNITS):
            held = drag.grip.at if drag.grip else design.spot(drag.thing) or (0, 0)
            shift = pygame.Vector2(pointer.at) - drag.pixel
            x, y = self.camera.to_pixels(held) + shift
            if drag.grip:
                to = self.camera.to_mat((x, y))
                drag.result = gripped(design, drag.thing, drag.grip, to, fine=pointer.shift)
            else:
                drag.result = changes.dropped(design, drag.thing, self._spot((x, y)))
        self.tree.app.redraw(self.rect)

    def on_release(self, pointer: Pointer) -> None:
        self.on_drag(pointer)
        drag, self._drag = self._drag, None
        if drag and drag.result:
            self.editor.apply(drag.result)
        elif pointer.button == pygame.BUTTON_LEFT:
            self.place_in_hand(pointer)

    def on_cancel(self) -> None:
        self._drag = None

    def on_hover(self, pointer: Pointer | None) -> None:
        self.tree.app.redraw(self.rect)

    def on_wheel(self, pointer: Pointer, notches: float) -> bool:
        if not self.held:
            self.camera = self.camera.zoomed(ZOOM_STEP**notches, pointer.at)
        return True

    # The keyboard

    def on_key(self, press: KeyPress) -> bool:
        editor = self.editor
        if self.held:
            return True
        if press.name in _ARROWS:
            step = _FINE_STEP if press.shift else _COARSE_STEP if press.ctrl else _STEP
            editor.nudge(*(step * way for way in _ARROWS[press.name]))
            self.follow()
        elif press.activates and not press.repeat:
            if editor.in_hand:
                editor.add(editor.in_hand)
                editor.put_down()
            elif editor.tape:
                editor.tape.start = editor.tape.end
            else:
                editor.toggle_seat()
        return press.name in _ARROWS or press.activates

    def follow(self) -> None:
        """Brings what the keys are moving back into a view that is zoomed in."""
        editor = self.editor
        at = (
            editor.tape.end
            if editor.tape
            else editor.selected and editor.design.spot(editor.selected)
        )
        if at:
            (x, y), inner = self.camera.to_pixels(at), self.rect.scale_by(0.8)
            across = min(max(x, inner.left), inner.right) - x
            self.camera = self.camera.panned(across, min(max(y, inner.top), inner.bottom) - y)

    # Drawing

    @property
    def _pointer(self) -> XY | None:
        app = self.editor.app
        is_over = self.hovered and not app.using_keyboard and app.screen.tree is self.tree
        return app.mouse if is_over else None

    def _shown(self) -> tuple[Design, Thing | None]:
        """The design as it would be if what is held were let go, and what is selected in it."""
        editor, pixel = self.editor, self._pointer
        if self._drag and self._drag.result:
            return self._drag.result, editor.selected
        if editor.in_hand and pixel:
            with suppress(SetupError):  # The click will say why.
                return changes.added(editor.design, editor.in_hand, self._spot(pixel))
        return editor.design, editor.selected

    def draw(self, canvas: Canvas) -> None:
        editor, pixel, settings = self.editor, self._pointer, self.editor.app.settings
        design, selected = self._shown()
        is_idle = not (self.held or editor.in_hand or editor.tape)
        pointed = self._thing_at(pixel) if pixel and is_idle else None
        overlays = marks(editor, design, selected, pointed)
        style = Style(settings.colour_blind, settings.interface_scale)
        paint(canvas.surface, self.camera, editor.underlay.under(design.scene), overlays, style)
        canvas.outline(self.rect, canvas.inks.line, radius=2)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.outline(self.rect, canvas.inks.focus, 2, 2)
