"""What every widget shares: its size, its place in the tree and the input it may answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypedDict, Unpack

import pygame

from wylemuir_sim.ui.art import text
from wylemuir_sim.ui.widgets.canvas import RADIUS, Canvas, pixels_at

if TYPE_CHECKING:
    from wylemuir_sim.ui.widgets.keys import KeyPress
    from wylemuir_sim.ui.widgets.tree import Tree

Action = Callable[[], object]
Size = tuple[int, int]


@dataclass(frozen=True)
class Pointer:
    """The mouse, in pixels of the window's surface."""

    at: tuple[float, float]
    button: int = 0
    shift: bool = False
    ctrl: bool = False
    double: bool = False


class Common(TypedDict, total=False):
    """The keywords that every widget takes."""

    width: float | None
    height: float | None
    grow: float  # Its share of the spare room in a row or column.
    tip: str | Callable[[], Widget] | None
    key: str | None  # Keeps focus and scrolling with a widget that moves about between builds.
    autofocus: bool


class Widget:
    """A rectangle of the interface. Left alone, it lays its children over one another."""

    focusable = False
    focus_on_click = True
    solid = False  # Whether it hides what lies under it from the mouse.
    shrinks = False  # Whether a column that is short of room may make it lower.
    cursor = pygame.SYSTEM_CURSOR_ARROW
    tree: Tree
    px: Callable[[float], int] = staticmethod(pixels_at(1.0))  # Units to pixels, once mounted.

    def __init__(self, *children: Widget | None, **common: Unpack[Common]) -> None:
        self.children = [child for child in children if child is not None]
        self.width = common.get("width")
        self.height = common.get("height")
        self.grow = common.get("grow", 0)
        self.tip = common.get("tip")
        self.key = common.get("key")
        self.autofocus = common.get("autofocus", False)
        self.parent: Widget | None = None
        self.identity = ""
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.caption = ""  # The words it shows.
        self.cut_short = False
        self._sizes: dict[int, Size] = {}

    def mount(self, tree: Tree, parent: Widget | None, index: int) -> None:
        self.tree, self.parent, self.px = tree, parent, pixels_at(tree.scale)
        above = parent.identity if parent else ""
        self.identity = f"{self.key or f'{above}/{index}'}:{type(self).__name__}"
        self._sizes = {}
        for place, child in enumerate(self.children):
            child.mount(tree, self, place)

    def inherit(self, old: Self) -> None:
        """Takes over passing state from the widget that stood here in the last build."""

    def walk(self) -> Iterator[Widget]:
        """Itself, then all that it holds, in the order of drawing."""
        waiting: list[Widget] = [self]
        while waiting:
            yield (widget := waiting.pop())
            waiting += widget.children[::-1]

    def lineage(self) -> Iterator[Widget]:
        """Itself, then each widget that holds it."""
        widget: Widget | None = self
        while widget:
            yield widget
            widget = widget.parent

    @property
    def hovered(self) -> bool:
        return self.tree.hovered is not None and self in self.tree.hovered.lineage()

    @property
    def focused(self) -> bool:
        return self.tree.focused is self

    @property
    def held(self) -> bool:
        return self.tree.held is self

    def size(self, room: int) -> Size:
        """The pixels it wants, given `room` across."""
        if room not in self._sizes:
            fixed = None if self.width is None else min(room, self.px(self.width))
            width, height = self.measure(max(1, room if fixed is None else fixed))
            self._sizes[room] = (
                min(width, room) if fixed is None else fixed,
                height if self.height is None else self.px(self.height),
            )
        return self._sizes[room]

    def measure(self, room: int) -> Size:
        sizes = [child.size(room) for child in self.children] or [(0, 0)]
        return max(width for width, _ in sizes), max(height for _, height in sizes)

    def place(self, rect: pygame.Rect) -> None:
        x, y, width, height = rect
        self.rect = pygame.Rect(x, y, width if width > 0 else 0, height if height > 0 else 0)
        self.cut_short = False
        self.arrange()

    def arrange(self) -> None:
        """Places the children inside `self.rect`."""
        for child in self.children:
            child.place(self.rect)

    def fitted(self, line: str, face: text.Face, size: float, room: int) -> str:
        """The line, shortened if it must be. The tooltip then gives the whole caption."""
        shown = text.shorten(line, face, self.px(size), room)
        self.cut_short |= shown != line
        return shown

    def draw(self, canvas: Canvas) -> None:
        visible = canvas.surface.get_clip().inflate(self.px(24), self.px(24))
        for child in self.children:
            if child.rect.colliderect(visible):
                child.draw(canvas)
                if child.focused and self.tree.app.using_keyboard:
                    child.draw_focus(canvas)

    def draw_focus(self, canvas: Canvas) -> None:
        gap = 2 * self.px(3)
        canvas.outline(self.rect.inflate(gap, gap), canvas.inks.focus, 2, RADIUS + 3)

    def widget_at(self, at: tuple[float, float]) -> Widget | None:
        if not self.rect.collidepoint(at):
            return None
        for child in reversed(self.children):
            if found := child.widget_at(at):
                return found
        return self if self.solid or self.focusable or self.tip or self.cut_short else None

    def tooltip(self) -> str | Widget | None:
        if callable(self.tip):
            return self.tip()
        whole = self.caption if self.cut_short else None
        return "\n".join(filter(None, (whole, self.tip))) or None

    def tip_place(self) -> pygame.Rect:
        """What its tooltip hangs under."""
        return self.rect

    def reveal(self, rect: pygame.Rect) -> None:
        """Scrolls, if it can, until `rect` is in view."""

    def bring_into_view(self) -> None:
        for holder in list(self.lineage())[1:]:
            holder.reveal(self.rect)

    def on_press(self, pointer: Pointer) -> bool:
        """Answer True to get the drags that follow, and then one release or one cancel."""
        return False

    def on_drag(self, pointer: Pointer) -> None:
        """The mouse moved while held, perhaps outside the window."""

    def on_release(self, pointer: Pointer) -> None:
        """The button that pressed was let go."""

    def on_cancel(self) -> None:
        """A drag was given up: Esc, another button, lost focus, a resize or another screen."""

    def on_hover(self, pointer: Pointer | None) -> None:
        """The mouse moved over it, or left it."""

    def on_wheel(self, pointer: Pointer, notches: float) -> bool:
        return False

    def on_key(self, press: KeyPress) -> bool:
        """A key went down while it had the focus. Answer True if that used it up."""
        return False

    def on_text(self, typed: str) -> None:
        """Text was typed while it had the focus."""
