"""Widgets that arrange other widgets."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Unpack

import pygame

from wylemuir_sim.ui.art import plates, theme
from wylemuir_sim.ui.art.theme import Colour, Inks
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.widget import Common, Size, Widget

if TYPE_CHECKING:
    from wylemuir_sim.ui.widgets.tree import Tree

Align = Literal["start", "centre", "end", "stretch"]
Padding = float | tuple[float, float]
SHARE: dict[Align, float] = {"start": 0, "centre": 0.5, "end": 1, "stretch": 0}


def _trim(lengths: list[int], may_shrink: list[bool], room: int) -> list[int]:
    """Takes what does not fit from the longest of those that may shrink."""
    flexible = sorted(length for length, may in zip(lengths, may_shrink, strict=True) if may)
    left = room - sum(lengths) + sum(flexible)
    for index, length in enumerate(flexible):
        cap = max(0, left // (len(flexible) - index))
        if length > cap:
            return [min(n, cap) if may else n for n, may in zip(lengths, may_shrink, strict=True)]
        left -= length
    return lengths


def _share_out(lengths: list[int], children: list[Widget], room: int) -> list[int]:
    spare, grows = room - sum(lengths), [child.grow for child in children]
    if spare <= 0 or not (shares := sum(grows)):
        return lengths
    return [n + int(spare * grow / shares) for n, grow in zip(lengths, grows, strict=True)]


class _Line(Widget):
    default_align: Align = "stretch"

    def __init__(
        self,
        *children: Widget | None,
        gap: float = 8,
        pad: Padding = 0,
        align: Align | None = None,
        justify: Align = "start",
        **common: Unpack[Common],
    ) -> None:
        super().__init__(*children, **common)
        self.gap, self.align, self.justify = gap, align or self.default_align, justify
        self.pad = pad if isinstance(pad, tuple) else (pad, pad)
        self.shrinks = self.shrinks or any(child.shrinks for child in self.children)

    def mount(self, tree: "Tree", parent: Widget | None, index: int) -> None:
        super().mount(tree, parent, index)
        self.margins = 2 * self.px(self.pad[0]), 2 * self.px(self.pad[1])
        self.gaps = self.px(self.gap) * max(0, len(self.children) - 1)

    @property
    def inside(self) -> pygame.Rect:
        return self.rect.inflate(-self.margins[0], -self.margins[1])


class Column(_Line):
    """Top to bottom. `align` places children across it and `justify` along it."""

    def measure(self, room: int) -> Size:
        across, down = self.margins
        sizes = [child.size(room - across) for child in self.children] or [(0, 0)]
        widths, heights = zip(*sizes, strict=True)
        width, height = max(widths), sum(heights)
        return width + across, height + self.gaps + down

    def arrange(self) -> None:
        area, children = self.inside, self.children
        room = area.height - self.gaps
        heights = [0 if c.grow and c.shrinks else c.size(area.width)[1] for c in children]
        if sum(heights) > room:
            heights = _trim(heights, [child.shrinks or child.grow > 0 for child in children], room)
        heights = _share_out(heights, children, room)
        y = area.top + int(max(0, room - sum(heights)) * SHARE[self.justify])
        for child, height in zip(children, heights, strict=True):
            stretched = self.align == "stretch" and child.width is None
            width = area.width if stretched else child.size(area.width)[0]
            x = area.left + int((area.width - width) * SHARE[self.align])
            child.place(pygame.Rect(x, y, width, height))
            y += height + self.px(self.gap)


class NoWiderThan(Column):
    def __init__(self, units: float, child: Widget) -> None:
        super().__init__(child)
        self.units = units

    def measure(self, room: int) -> Size:
        return super().measure(min(room, self.px(self.units)))


class Row(_Line):
    """Left to right. Children that grow share what the others leave, and those that
    scroll or have no height of their own take the row's."""

    default_align = "centre"

    def _widths(self, room: int) -> list[int]:
        room -= self.gaps
        widths = [0 if child.grow else child.size(room)[0] for child in self.children]
        if sum(widths) > room:
            widths = _trim(widths, [child.width is None for child in self.children], room)
        return _share_out(widths, self.children, room)

    def measure(self, room: int) -> Size:
        across, down = self.margins
        pairs = zip(self.children, self._widths(room - across), strict=True)
        sizes = [child.size(width) for child, width in pairs] or [(0, 0)]
        widths, heights = zip(*sizes, strict=True)
        return sum(widths) + self.gaps + across, max(heights) + down

    def arrange(self) -> None:
        area = self.inside
        widths = self._widths(area.width)
        x = area.left + int(max(0, area.width - self.gaps - sum(widths)) * SHARE[self.justify])
        for child, width in zip(self.children, widths, strict=True):
            height = min(area.height, child.size(width)[1])
            if child.height is None and (self.align == "stretch" or child.shrinks or not height):
                height = area.height
            y = area.top + int((area.height - height) * SHARE[self.align])
            child.place(pygame.Rect(x, y, width, height))
            x += width + self.px(self.gap)


class Flow(_Line):
    """A row that goes on to a new line when it is full."""

    def _lines(self, room: int) -> list[list[Widget]]:
        lines: list[list[Widget]] = []
        used = 0
        for child in self.children:
            width = child.size(room)[0]
            if not lines or used + width > room:
                lines.append([])
                used = 0
            lines[-1].append(child)
            used += width + self.px(self.gap)
        return lines

    def _line_size(self, line: list[Widget], room: int) -> Size:
        widths, heights = zip(*(child.size(room) for child in line), strict=True)
        return sum(widths) + self.px(self.gap) * (len(line) - 1), max(heights)

    def measure(self, room: int) -> Size:
        across, down = self.margins
        sizes = [self._line_size(line, room - across) for line in self._lines(room - across)]
        height = sum(height for _, height in sizes) + self.px(self.gap) * max(0, len(sizes) - 1)
        return max((width for width, _ in sizes), default=0) + across, height + down

    def arrange(self) -> None:
        area = self.inside
        y = area.top
        for line in self._lines(area.width):
            line_width, line_height = self._line_size(line, area.width)
            x = area.left + int((area.width - line_width) * SHARE[self.justify])
            for child in line:
                width, height = child.size(area.width)
                child.place(pygame.Rect(x, y + (line_height - height) // 2, width, height))
                x += width + self.px(self.gap)
            y += line_height + self.px(self.gap)


class Grid(Widget):
    """Equal columns: a fixed number, or as many as fit at `cell_width` or more."""

    def __init__(
        self,
        *children: Widget | None,
        columns: int | None = None,
        cell_width: float = 200,
        gap: float = 10,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(*children, **common)
        self.columns, self.cell_width, self.gap = columns, cell_width, gap

    def _cells(self, room: int) -> list[pygame.Rect]:
        gap = self.px(self.gap)
        count = self.columns or max(1, (room + gap) // (self.px(self.cell_width) + gap))
        width = (room + gap) // count - gap
        cells, y = [], 0
        for first in range(0, len(self.children), count):
            row = self.children[first : first + count]
            height = max(child.size(width)[1] for child in row)
            cells += [pygame.Rect(n * (width + gap), y, width, height) for n in range(len(row))]
            y += height + gap
        return cells

    def measure(self, room: int) -> Size:
        return room, max((cell.bottom for cell in self._cells(room)), default=0)

    def arrange(self) -> None:
        for child, cell in zip(self.children, self._cells(self.rect.width), strict=True):
            child.place(cell.move(self.rect.topleft))


class Stack(Widget):
    """Layers that each fill it, the last on top."""

    shrinks = True


class Anchor(Widget):
    """Holds a child at its own size: `x` and `y` run from 0 to 1, and the default is centred."""

    def __init__(
        self, child: Widget, x: float = 0.5, y: float = 0.5, pad: float = 0,
        **common: Unpack[Common],
    ) -> None:  # fmt: skip
        super().__init__(child, **common)
        self.x, self.y, self.pad = x, y, pad
        self.shrinks = child.shrinks

    def measure(self, room: int) -> Size:
        margin = 2 * self.px(self.pad)
        width, height = super().measure(room - margin)
        return width + margin, height + margin

    def arrange(self) -> None:
        area = self.rect.inflate(-2 * self.px(self.pad), -2 * self.px(self.pad))
        width, height = self.children[0].size(area.width)
        height = min(height, area.height)
        x, y = area.x + (area.width - width) * self.x, area.y + (area.height - height) * self.y
        self.children[0].place(pygame.Rect(x, y, width, height))


class Spacer(Widget):
    """Empty room: so many units, or else all that is spare."""

    def __init__(self, units: float | None = None) -> None:
        super().__init__(width=units, height=units, grow=1 if units is None else 0)


class Divider(Widget):
    def measure(self, room: int) -> Size:
        return 0, self.px(5)

    def draw(self, canvas: Canvas) -> None:
        line = pygame.Rect(self.rect.x, self.rect.centery, self.rect.width, self.px(1))
        canvas.surface.fill(canvas.inks.line, line.clip(canvas.surface.get_clip()))


@dataclass(frozen=True)
class Material:
    top: Colour
    bottom: Colour
    edge: Colour
    inks: Inks


class Panel(Column):
    """A column on a board of dark leather. `edge` gives it a bold border of another colour."""

    solid = True
    material = Material((52, 37, 29), (33, 23, 19), theme.BRASS_DARK, theme.ON_DARK)

    def __init__(
        self,
        *children: Widget | None,
        gap: float = 8,
        pad: Padding = 16,
        align: Align | None = None,
        justify: Align = "start",
        edge: Colour | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(*children, gap=gap, pad=pad, align=align, justify=justify, **common)
        self.edge = edge

    def draw(self, canvas: Canvas) -> None:
        look, reach = self.material, self.px(9)
        edge, thickness = (self.edge, self.px(3)) if self.edge else (look.edge, self.px(1.4))
        board = plates.board(
            self.rect.size, self.px(9), look.top, look.bottom, edge, thickness, reach
        )
        canvas.surface.blit(board, self.rect.move(-reach, -reach))
        super().draw(canvas.on(look.inks))


class Parchment(Panel):
    """A panel of parchment. What it holds is drawn in dark ink."""

    material = Material((250, 239, 211), (236, 218, 178), (150, 116, 62), theme.ON_PARCHMENT)
