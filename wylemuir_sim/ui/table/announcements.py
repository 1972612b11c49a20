"""Words over the table: a new round, match point, and how close a shot came."""

import math
from dataclasses import dataclass

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.close_calls import CloseCall
from wylemuir_sim.rules.model.scene import Scene, Side
from wylemuir_sim.ui.art import discs, labels, theme
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.effects import Flourish, fading
from wylemuir_sim.ui.table.frame import Frame
from wylemuir_sim.ui.table.marks import discs_under

_LAST_HEALTH = 2  # What one good turn can take.
_HERALD_HEIGHTS = (0.2, 0.8, 0.35, 0.65)  # Shares of the view, in order of liking.


def is_at_match_point(side: Side) -> bool:
    """Whether it is about to run out of health, or a point from winning."""
    if side.count is None or side.most is None:
        return False
    if side.unit == "points":
        return 0 < side.count == side.most - 1
    return side.unit == "health" and 0 < side.count <= _LAST_HEALTH < side.most


def match_point(before: Scene, after: Scene) -> str | None:
    """Why it has just become match point, if it has."""
    already = {side.team for side in before.sides if is_at_match_point(side)}
    for side in () if after.winner else after.sides:
        if is_at_match_point(side) and side.team not in already:
            if side.unit == "points":
                return f"{side.name} needs one more"
            return f"{side.name} is down to {side.count} health"
    return None


@kept(megabytes=4)
def _banner(title: str, below: str, size: int, colour: Colour) -> pygame.Surface:
    lines = [labels.title(title, size, colour)]
    if below:
        lines.append(labels.outlined(below, "", round(size * 0.45), theme.CREAM))
    height = sum(line.height for line in lines)
    area = max(line.width for line in lines) + 4 * size, height + size
    banner = pygame.transform.smoothscale(discs.halo(40, 24, theme.WOOD_DARK, 0.8), area)
    top = (banner.height - height) // 2
    for line in lines:
        top = banner.blit(line, line.get_rect(midtop=(banner.width // 2, top))).bottom
    return banner


@dataclass(frozen=True)
class Herald(Flourish):
    """A title across the table, at the height where it hides the fewest pieces."""

    title: str
    below: str = ""
    colour: Colour = theme.BRASS_LIGHT

    @classmethod
    def between(cls, before: Scene, after: Scene) -> "Herald | None":
        begun = f"Round {after.round}" if after.round > before.round and not after.winner else ""
        if reason := match_point(before, after):
            return cls("Match point", " · ".join(filter(None, (begun, reason))), theme.DANGER)
        return cls(begun) if begun else None

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        banner = _banner(self.title, self.below, round(48 * canvas.point), self.colour)
        view, strength = canvas.camera.rect, min(self.age * 8, fading(self.age, 0.75))
        middles = ((view.centerx, view.top + view.height * share) for share in _HERALD_HEIGHTS)
        places = (banner.get_rect(center=middle) for middle in middles)
        place = min(places, key=lambda each: discs_under(canvas, frame, each.scale_by(0.7)))
        canvas.blit(banner, place.topleft, strength)


@dataclass(frozen=True)
class Remark(Flourish):
    """A close call, beside its piece. A ring shows where a disc of `radius` came nearest."""

    call: CloseCall
    at: Point
    radius: float

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        call, camera = self.call, canvas.camera
        strength = min(self.age * 12, fading(self.age, 0.85))
        if call.passed and self.age < 0.9:
            rim = [polar(call.passed, turn, self.radius) for turn in range(0, 361, 15)]
            canvas.dashes(rim, theme.CREAM, 1.4)
        if not camera.rect.collidepoint(camera.to_pixels(self.at)):
            return
        height, room = round(24 * canvas.point), camera.view[2]
        plates = [labels.plate(call.brief, "", height, theme.CREAM, room)]
        if call.slip:
            plates.append(labels.plate(call.excuse, "hand", height, theme.BRASS_LIGHT, room))
        block = pygame.Rect(0, 0, max(plate.width for plate in plates), len(plates) * (height + 2))
        place = min(self._places(canvas, block), key=lambda at: discs_under(canvas, frame, at))
        for row, plate in enumerate(plates):
            corner = place.centerx - plate.width // 2, place.top + row * (height + 2)
            canvas.blit(plate, corner, strength)

    def _places(self, canvas: MatCanvas, block: pygame.Rect) -> list[pygame.Rect]:
        """Below first, since numbers float up."""
        spots = [canvas.camera.to_pixels(at) for at in (self.at, self.call.passed or self.at)]
        xs, ys = zip(*spots, strict=True)
        if math.dist(*spots) > 120 * canvas.scale:
            xs, ys = xs[:1], ys[:1]
        x, y, clear = xs[0], ys[0], 20 * canvas.scale + 20 * canvas.point
        places = [
            block.move_to(midtop=(x, max(ys) + clear)),
            block.move_to(midleft=(max(xs) + clear, y)),
            block.move_to(midright=(min(xs) - clear, y)),
            block.move_to(midbottom=(x, min(ys) - clear)),
            block.move_to(midtop=(x, max(ys) + 2 * clear)),
        ]
        return [place.clamp(canvas.camera.rect) for place in places]
