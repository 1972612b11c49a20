"""The one place where millimetres on the mat become pixels, and back."""

from dataclasses import dataclass, replace
from functools import cached_property

import pygame

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.ui.art.sketch import XY

MOST_ZOOM = 4.0
ZOOM_STEP = 1.25  # For one notch of the wheel.
_MARGIN = 16.0  # Millimetres of table round the mat: room for a wall or a disc that slides off.


@dataclass(frozen=True)
class Camera:
    """An immutable view of a mat inside a rectangle of a surface."""

    extent: XY
    view: tuple[int, int, int, int]
    focus: Point  # The point of the mat that lies in the middle of the view.
    zoom: float = 1.0
    margin: float = _MARGIN

    @classmethod
    def fit(cls, mat: Mat, rect: pygame.typing.RectLike, margin: float = _MARGIN) -> "Camera":
        """The whole mat, as large as it fits in `rect` with `margin` millimetres to spare."""
        left, top, width, height = pygame.Rect(rect)
        view = (left, top, max(width, 1), max(height, 1))
        centre = Point(mat.width / 2, mat.height / 2)
        return cls((mat.width, mat.height), view, centre, margin=margin)

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.view)

    @cached_property
    def fitted_scale(self) -> float:
        """Pixels per millimetre when not zoomed in."""
        (width, height), spare = self.extent, 2 * self.margin
        return min(self.view[2] / (width + spare), self.view[3] / (height + spare))

    @cached_property
    def scale(self) -> float:
        """Pixels per millimetre."""
        return self.fitted_scale * self.zoom

    def to_pixels(self, at: XY) -> XY:
        (left, top, width, height), scale = self.view, self.scale
        x = left + width / 2 + (at[0] - self.focus.x) * scale
        return x, top + height / 2 + (at[1] - self.focus.y) * scale

    def to_mat(self, pixel: XY) -> Point:
        (left, top, width, height), scale = self.view, self.scale
        x = self.focus.x + (pixel[0] - left - width / 2) / scale
        return Point(x, self.focus.y + (pixel[1] - top - height / 2) / scale)

    def zoomed(self, factor: float, about: XY | None = None) -> "Camera":
        """Nearer or farther, keeping what is under the pixel `about` there if it can."""
        about = about or self.rect.center
        nearer = replace(self, zoom=min(max(self.zoom * factor, 1.0), MOST_ZOOM))
        x, y = nearer.to_pixels(self.to_mat(about))
        return nearer.panned(about[0] - x, about[1] - y)

    def panned(self, across: float, down: float) -> "Camera":
        """The mat dragged by so many pixels, but never out of sight."""
        focus = []
        for axis, shift in enumerate((across, down)):
            middle = self.extent[axis] / 2
            slack = self.view[2 + axis] / 2 * (1 / self.fitted_scale - 1 / self.scale)
            slack = min(slack, middle)
            wanted = self.focus[axis] - shift / self.scale
            focus.append(min(max(wanted, middle - slack), middle + slack))
        return replace(self, focus=Point(*focus))

    def refitted(self, mat: Mat, rect: pygame.typing.RectLike) -> "Camera":
        """For a resized window or another scene. The zoom is kept while the mat's size is."""
        fresh = Camera.fit(mat, rect, self.margin)
        if fresh.extent != self.extent:
            return fresh
        return replace(fresh, zoom=self.zoom, focus=self.focus).panned(0, 0)
