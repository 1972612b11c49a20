"""Holds one screen's widgets: lays them out and sends input to the right one."""

import math
from collections.abc import Callable

import pygame

from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.host import Host
from wylemuir_sim.ui.widgets.keys import KeyPress
from wylemuir_sim.ui.widgets.scrolling import Scroll
from wylemuir_sim.ui.widgets.widget import Pointer, Widget

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Tree:
    def __init__(self, app: Host, build: Callable[[], Widget | None]) -> None:
        self.app = app
        self.scale = 1.0
        self.root = Widget()
        self.focused: Widget | None = None
        self.hovered: Widget | None = None
        self.held: Widget | None = None
        self.stale = True
        self._build = build
        self._held_button = 0
        self._wanted_focus: str | None = None

    def changed(self) -> None:
        """Has the widgets built again before they are next needed."""
        self.stale = True
        self.app.redraw()

    def update(self) -> None:
        area = self.app.surface.get_rect()
        if not self.stale and self.scale == self.app.scale and self.root.rect == area:
            return
        self.stale, self.scale = False, self.app.scale
        before = {}
        for widget in self.root.walk():
            before[widget.identity] = widget
            widget.parent = None  # So that it is freed at once, and not by a collector's pause.
        focused, held = (widget and widget.identity for widget in (self.focused, self.held))
        self.root = Widget(self._build())
        self.root.mount(self, None, 0)
        now = {widget.identity: widget for widget in self.root.walk()}
        for identity, widget in now.items():
            if before.get(identity, widget) is not widget:
                widget.inherit(before[identity])
        self.root.place(area)
        if self.held and held not in now:
            self.cancel()
        self.held = now.get(held or "")
        self._restore_focus(now.get(focused or ""))
        self.hovered = self._widget_at(self.app.mouse)

    def _restore_focus(self, same: Widget | None) -> None:
        wanted, self._wanted_focus = self._wanted_focus, None
        widgets = self._focusable()
        if asked := next((each for each in widgets if wanted and each.key == wanted), None):
            self.focus(asked)
        elif same and same.focusable:
            self.focused = same
        elif default := next((each for each in widgets if each.autofocus), None):
            self.focus(default)
        elif self.focused and widgets and self.app.using_keyboard:
            was = self.focused.rect.center
            self.focus(min(widgets, key=lambda each: math.dist(each.rect.center, was)))
        else:
            self.focused = None

    def _focusable(self) -> list[Widget]:
        return [widget for widget in self.root.walk() if widget.focusable]

    def _widget_at(self, at: tuple[float, float] | None) -> Widget | None:
        return None if at is None else self.root.widget_at(at)

    def focus(self, widget: Widget | None) -> None:
        self.focused = widget
        if widget:
            widget.bring_into_view()
        self.app.redraw()

    def focus_key(self, key: str) -> None:
        self._wanted_focus = key
        self.changed()

    def draw(self, canvas: Canvas) -> None:
        self.update()
        self.root.draw(canvas)

    def move(self, pointer: Pointer | None) -> None:
        if self.held and pointer:
            self.held.on_drag(pointer)
        under = self._widget_at(pointer.at if pointer else None)
        if under is not self.hovered:
            if self.hovered:
                self.hovered.on_hover(None)
            self.hovered = under
            self.app.redraw()
        if under and not self.held:
            under.on_hover(pointer)

    def press(self, pointer: Pointer) -> bool:
        if self.held:
            self.cancel()
            return True
        self.move(pointer)
        for widget in self.hovered.lineage() if self.hovered else ():
            self.held, self._held_button = widget, pointer.button
            if widget.on_press(pointer):
                if widget.focusable and widget.focus_on_click:
                    self.focused = widget
                self.app.redraw()
                return True
            self.held = None
        return self.hovered is not None

    @property
    def held_button(self) -> int | None:
        return self._held_button if self.held else None

    def release(self, pointer: Pointer) -> None:
        if self.held and pointer.button == self._held_button:
            widget, self.held = self.held, None
            widget.on_release(pointer)
            self.changed()

    def cancel(self) -> None:
        if self.held:
            widget, self.held = self.held, None
            widget.on_cancel()
            self.changed()

    def wheel(self, pointer: Pointer, notches: float) -> None:
        under = self._widget_at(pointer.at)
        if under and any(widget.on_wheel(pointer, notches) for widget in under.lineage()):
            self.move(pointer)
            self.app.redraw()

    def key(self, press: KeyPress) -> bool:
        if self.held and press.name == "esc":
            self.cancel()
            return True
        lineage = self.focused.lineage() if self.focused else ()
        return any(widget.on_key(press) for widget in lineage)

    def navigate(self, press: KeyPress) -> None:
        """Tab goes through the widgets in order; an arrow goes to the nearest one that way."""
        widgets = self._focusable()
        if press.name in ("pageup", "pagedown"):
            lists = [
                each for each in self.root.walk() if isinstance(each, Scroll) and each.overflow
            ]
            if lists:
                max(lists, key=lambda each: each.rect.width).on_key(press)
        if not widgets or (press.name != "tab" and press.name not in _DIRECTIONS):
            return
        if self.focused is None or self.focused not in widgets:
            self.focus(widgets[-1 if press.shift or press.name == "up" else 0])
        elif press.name == "tab":
            step = -1 if press.shift else 1
            self.focus(widgets[(widgets.index(self.focused) + step) % len(widgets)])
        elif nearest := _neighbour(self.focused, widgets, _DIRECTIONS[press.name]):
            self.focus(nearest)


def _neighbour(start: Widget, widgets: list[Widget], way: tuple[int, int]) -> Widget | None:
    here = start.rect

    def gaps(rect: pygame.Rect) -> tuple[int, int]:
        """How far ahead it is, and how far aside."""
        if way[0]:
            ahead = rect.left - here.right if way[0] > 0 else here.left - rect.right
            return ahead, max(0, rect.top - here.bottom, here.top - rect.bottom)
        ahead = rect.top - here.bottom if way[1] > 0 else here.top - rect.bottom
        return ahead, max(0, rect.left - here.right, here.left - rect.right)

    def cost(widget: Widget) -> float:
        ahead, aside = gaps(widget.rect)
        return ahead + 3 * aside + 0.01 * math.dist(widget.rect.center, here.center)

    candidates = [each for each in widgets if each is not start and gaps(each.rect)[0] >= 0]
    # What is scrolled out of sight lies under other widgets, so finish its own list first.
    for holder in start.lineage():
        if holder.shrinks and (inside := [c for c in candidates if holder in c.lineage()]):
            in_line = [each for each in inside if way[1] or gaps(each.rect)[1] == 0]
            candidates = in_line or candidates
            break
    return min(candidates, key=cost, default=None)
