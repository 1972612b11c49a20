"""What is marked on a photo: a mat's four corners, or a sticker's circle. It draws nothing."""

import math
from typing import ClassVar

from pygame import Vector2

Corners = tuple[Vector2, ...]  # In the photo's pixels, clockwise from the result's top left.
_INSET = 0.12
_LEAST_PIXELS = 8
_LEAST_SINE = 0.1  # Of a corner's angle. A flatter one would smear the picture.
_UPRIGHT_WITHIN = 6  # Degrees.


class Outline:
    """`handles` are the points that can be moved, and `chosen` is the one that the keys move."""

    is_round: ClassVar[bool] = False

    def __init__(self, size: tuple[int, int]) -> None:
        self.size, self.chosen = Vector2(size), 0
        self.handles = self._first_handles()

    def _first_handles(self) -> list[Vector2]:
        raise NotImplementedError

    @property
    def corners(self) -> Corners:
        raise NotImplementedError

    @property
    def problem(self) -> str | None:
        return None

    def turn(self, quarters: float) -> None:
        """Turns the result clockwise."""
        raise NotImplementedError

    def choose_near(self, at: Vector2, reach: float) -> None:
        """Chooses the handle that a press means. Within `reach` it is on one."""
        raise NotImplementedError

    def choose_next(self, step: int = 1) -> None:
        self.chosen = (self.chosen + step) % len(self.handles)

    def move_to(self, at: Vector2) -> None:
        x, y = min(max(at.x, 0), self.size.x), min(max(at.y, 0), self.size.y)
        self.handles[self.chosen] = Vector2(x, y)


class FourCorners(Outline):
    """They may be marked in any order, and never cross or mirror the picture."""

    _quarters = 0

    def _first_handles(self) -> list[Vector2]:
        near, far = _INSET, 1 - _INSET
        shares = (near, near), (far, near), (far, far), (near, far)
        return [self.size.elementwise() * Vector2(share) for share in shares]

    @property
    def corners(self) -> Corners:
        middle = sum(self.handles, Vector2()) / 4
        ring = sorted(self.handles, key=lambda at: math.atan2(at.y - middle.y, at.x - middle.x))
        top = min(range(4), key=lambda n: ring[n].y + ring[(n + 1) % 4].y)
        return tuple(ring[(top - self._quarters + n) % 4] for n in range(4))

    @property
    def problem(self) -> str | None:
        corners = self.corners
        sides = [corners[(n + 1) % 4] - corners[n] for n in range(4)]
        if min(side.length() for side in sides) < _LEAST_PIXELS:
            return "Two marks are on the same corner."
        ways = [side.normalize() for side in sides]
        if min(ways[n - 1].cross(ways[n]) for n in range(4)) < _LEAST_SINE:
            return "One mark lies between the others. Put each on its own corner."
        return None

    def choose_near(self, at: Vector2, reach: float) -> None:
        """Four clicks place four marks, however small the mat is in the photo."""
        away = [at.distance_to(handle) for handle in self.handles]
        unmoved = [n for n, first in enumerate(self._first_handles()) if self.handles[n] == first]
        self.chosen = min(
            unmoved if unmoved and min(away) > 2 * reach else range(4), key=away.__getitem__
        )

    def turn(self, quarters: float) -> None:
        self._quarters += round(quarters)


class Circle(Outline):
    """The handles are its middle, and the point of its rim that is to be the top."""

    is_round = True

    def _first_handles(self) -> list[Vector2]:
        return [self.size / 2, self.size / 2 - (0, min(self.size) / 2)]

    @property
    def up(self) -> Vector2:
        return self.handles[1] - self.handles[0]

    @property
    def corners(self) -> Corners:
        return tuple(self.handles[0] + self.up.rotate(90 * n - 45) * math.sqrt(2) for n in range(4))

    def turn(self, quarters: float) -> None:
        self.handles[1] = self.handles[0] + self.up.rotate(-90 * quarters)

    def grow(self, factor: float) -> None:
        self._point(self.up * factor)

    def _point(self, up: Vector2) -> None:
        least = min(_LEAST_PIXELS, min(self.size) / 2)
        up = (up or self.up).clamp_magnitude(least, max(self.size) / 2)
        self.handles[1] = self.handles[0] + up

    def choose_near(self, at: Vector2, reach: float) -> None:
        near = min(reach, self.up.length() / 2)
        self.chosen = int(at.distance_to(self.handles[1]) < near)

    def choose_next(self, step: int = 1) -> None:
        self.chosen = 0  # The keys have their own ways to size and turn it.

    def move_to(self, at: Vector2) -> None:
        up = self.up
        if self.chosen == 0:
            super().move_to(at)
        else:
            up = at - self.handles[0]
            if abs(math.degrees(math.atan2(up.x, -up.y))) < _UPRIGHT_WITHIN:
                up = Vector2(0, -up.length())
        self._point(up)
