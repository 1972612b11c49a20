"""The table as a widget: it turns the mouse and the keys into picks, aims and moves."""

import math
from collections.abc import Callable, Sequence

import pygame

from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.play.aiming.base import MatPointer
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.play.decision import PendingAnswer
from wylemuir_sim.ui.play.pointing import actor_at, options_at, stack_of
from wylemuir_sim.ui.play.table_view import TableView
from wylemuir_sim.ui.table.camera import ZOOM_STEP
from wylemuir_sim.ui.widgets import Action, KeyPress, Pointer

_CLICK_UNITS = 5
_ARROWS = {"left": -1, "up": -1, "right": 1, "down": 1}


def _ignore(*_: object) -> None:
    return None


class TableWidget(TableView):
    """Keep one, put it in every build, and call `advance` as time passes.

    It plays nothing itself: the moves that the player makes go to `on_moves`, before any hand's
    error, and the options that a clicked piece or spot stands for go to `on_options`.
    """

    focusable = True

    def __init__(
        self,
        app: App,
        scene: Scene,
        on_moves: Callable[[tuple[Move, ...]], object] = _ignore,
        on_options: Callable[[Sequence[Option]], object] = _ignore,
    ) -> None:
        super().__init__(app, scene)
        self.on_moves, self.on_options = on_moves, on_options
        self.on_idle_press: Action = _ignore  # A left press while nothing moves or is asked.
        self._pressed: Pointer | None = None

    # The mouse

    def on_hover(self, pointer: Pointer | None) -> None:
        touch = self._touch(pointer) if pointer else None
        piece = touch.piece if touch else None
        if piece != self.pointed:
            self.pointed = piece
            self.tree.changed()
        asked = self.decision
        live = touch and asked and (actor_at(asked, piece) or options_at(asked, touch))
        self.cursor = pygame.SYSTEM_CURSOR_HAND if live else pygame.SYSTEM_CURSOR_ARROW
        if self.aiming and self.decision:
            self.aiming.hover(touch)
            self.app.redraw(self.rect)

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.button == pygame.BUTTON_LEFT and not (self.is_moving or self.decision):
            self.on_idle_press()
        self._pressed = self._last = pointer
        self.close_up.arrive()
        if pointer.button == pygame.BUTTON_LEFT and self.reel and not self.decision:
            self.reel.skip()
            self._pressed = None
        elif pointer.button == pygame.BUTTON_LEFT and self.decision:
            self._take_hold(self.decision, self._touch(pointer))
        return True

    def _take_hold(self, decision: PendingAnswer, touch: MatPointer) -> None:
        for way in decision.ways_to_flick(decision.offer):
            if touch.piece and way.disc.id == touch.piece.id and not way.area:
                decision.choose(way)
                self.follow_decision()
                self.tree.changed()
        gripped = isinstance(self.aiming, FlickAiming) and self.aiming.takes_hold(touch)
        if options_at(decision, touch) and not gripped:
            return
        actor, stack = actor_at(decision, touch.piece), stack_of(self.scene, touch.piece)
        if gripped and decision.piece not in stack:
            pass  # A dart may lie against any piece.
        elif not actor and decision.asked.piece in stack:
            if decision.piece != decision.asked.piece:  # Back to the one in mid-sequence.
                self.put_down()
        elif actor and (actor != decision.piece or decision.offer in decision.dismounts):
            decision.select(actor)
            self.follow_decision()
            self.tree.changed()
            if not isinstance(self.aiming, FlickAiming):
                self._pressed = None
                return
        self._is_aiming = self.aiming is not None and self.aiming.press(touch)
        if self._is_aiming:
            self.reel = None  # What is left of the last move would lie over the aim.
        if not (self._is_aiming or actor or touch.double) and touch.piece:
            character = self.scene.piece(stack[-1 if touch.piece.is_wyvern else 0])
            if reason := decision.why_not(character or touch.piece):
                self.app.toast(reason)

    def on_drag(self, pointer: Pointer) -> None:
        last, self._last = self._last or pointer, pointer
        if self._is_aiming and self.aiming:
            self.aiming.drag(self._touch(pointer))
        elif self._pressed and self._pressed.button != pygame.BUTTON_LEFT:
            (x, y), (last_x, last_y) = pointer.at, last.at
            self.camera = self.camera.panned(x - last_x, y - last_y)
        self.app.redraw(self.rect)

    def on_release(self, pointer: Pointer) -> None:
        self.on_drag(pointer)
        pressed, was_aiming, decision = self._pressed, self._is_aiming, self.decision
        self._pressed, self._is_aiming = None, False
        if decision is None or pressed is None:
            return
        if was_aiming and self.aiming:
            if move := self.aiming.release():
                self.on_moves(decision.moves(move))
        elif pressed.button == pygame.BUTTON_LEFT:
            options = options_at(decision, self._touch(pointer))
            if options and options == options_at(decision, self._touch(pressed)):
                self.on_options(options)
        elif math.dist(pressed.at, pointer.at) <= self.px(_CLICK_UNITS):
            self.put_down()

    def on_cancel(self) -> None:
        if self._is_aiming and self.aiming:
            self.aiming.cancel()
        self._pressed, self._is_aiming = None, False

    def put_down(self) -> bool:
        """Lets go of whatever was picked. Answers whether anything was."""
        decision = self.decision
        if decision is None:
            return False
        before = decision.piece, decision.draft, decision.offer and decision.offer.name
        decision.clear()
        self.follow_decision()
        return before != (decision.piece, decision.draft, decision.offer and decision.offer.name)

    def on_wheel(self, pointer: Pointer, notches: float) -> bool:
        turned = self.aiming and self.decision and not pointer.ctrl and self.aiming.wheel(notches)
        if not turned and not self.held:
            self._zoom_about(notches, pointer.at)
        self.app.redraw(self.rect)
        return True

    def _zoom_about(self, steps: float, pixel: tuple[float, float] | None) -> None:
        """One step out from a close-up shows the whole mat."""
        factor = 0 if self.close_up.is_close and steps < 0 else ZOOM_STEP**steps
        self.camera = self.camera.zoomed(factor, pixel)
        self.close_up.overrule()

    # The keyboard

    def zoom(self, steps: float) -> None:
        """Zooms about the selected piece."""
        piece = self.scene.piece(self.decision.piece if self.decision else None)
        about = self.camera.to_pixels(piece.at) if piece and piece.at else None
        if not self.held:
            self._zoom_about(steps, about)

    def point_at_next(self) -> None:
        """Goes through the pieces as hovering over each would, and then to none."""
        pieces = [piece for piece in self.scene.pieces if piece.on_mat]
        index = pieces.index(self.pointed) + 1 if self.pointed in pieces else 0
        self.pointed = pieces[index] if index < len(pieces) else None

    def select_next(self, step: int) -> None:
        if self.decision:
            self.pointed = None
            self.decision.select_next(step)
            self.follow_decision()

    def on_key(self, press: KeyPress) -> bool:
        decision, aiming = self.decision, self.aiming
        if decision is None:
            if press.activates and self.reel and not press.repeat:
                self.reel.skip()
            return press.activates
        if self.held:
            return press.activates or press.name in _ARROWS
        if aiming and press.activates:
            move = None if press.repeat else aiming.move
            aiming.shown |= not press.repeat
            if move:
                self.on_moves(decision.moves(move))
            return True
        if aiming:
            return aiming.steer(press)
        if decision.actors and not decision.piece and (press.activates or press.name in _ARROWS):
            self.select_next(_ARROWS.get(press.name, 1))
            return True
        return False
