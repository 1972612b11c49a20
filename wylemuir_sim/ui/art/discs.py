"""Wooden pieces, seen from above and a little in front, so that a sliver of their side shows."""

import math
from typing import NamedTuple

import pygame

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.rules.model.cards import Art
from wylemuir_sim.ui.art import pictures, theme
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.sketch import XY, Paint, Pen, Sketch
from wylemuir_sim.ui.art.theme import BLACK, WHITE, Colour, faded, mix

MAPLE: Colour = (232, 200, 148)
_MAPLE_SIDE: Colour = (176, 130, 80)
_OUTLINE: Colour = (40, 24, 14)
_ANGLE_STEP = 2
# The drawings below are in hundredths of the radius.
_VIEW = (-100.0, -100.0, 200.0, 200.0)
_BAND_OUTER, _BAND_INNER = 95, 76
_BAND = (_BAND_OUTER + _BAND_INNER) / 2
_BARE_STICKER = 86

# One unit of each team's rim, drawn on the band's midline with x along it, and how many fit.
_RIM_PATTERNS = (
    ("M-5.5 0A5.5 5.5 0 1 0 5.5 0A5.5 5.5 0 1 0-5.5 0Z", 12),  # pearls
    ("M-12 10L0-8L12 10Z", 8),  # fangs
    ("M-20-6Q0-11 20-6V1Q0-4-20 1Z", 6),  # long dashes
    ("M-3-10H3V10H-3Z", 20),  # ribs
    ("M-12 0L0-8L12 0L0 8Z", 10),  # diamonds
    ("M-9-9H-1L9 0L-1 9H-9L1 0Z", 14),  # chevrons
    ("M-15-10H-8V10H-15ZM-3.5-10H3.5V10H-3.5ZM8-10H15V10H8Z", 5),  # triple bars
    ("M-9-3H-3V-9H3V-3H9V3H3V9H-3V3H-9Z", 10),  # crosses
)


class Look(NamedTuple):
    """Everything that decides how a piece is painted, whatever its size."""

    emblem: Art  # One that is `ready`.
    kind: str = "monster"
    team: str | None = None
    colour_blind: bool = False
    square: bool = False
    face_down: bool = False


def _shape(sketch: Sketch, square: bool, size: float, fill: Paint, pen: Pen | None = None) -> None:
    if square:
        sketch.box((-size, -size, 2 * size, 2 * size), fill, pen, corner=9)
    else:
        sketch.circle((0, 0), size, fill, pen)


def _draw_rim(sketch: Sketch, look: Look, team: str) -> None:
    colour = theme.team_colour(team, look.colour_blind)
    _shape(sketch, look.square, _BAND_OUTER, colour)
    is_pale = sum(colour[:2]) > 370
    ink = mix(colour, BLACK, 0.7) if is_pale else mix(colour, (255, 248, 228), 0.88)
    unit, count = _RIM_PATTERNS[theme.team_index(team) % len(_RIM_PATTERNS)]
    count = 12 if look.square else count
    for n in range(count):
        angle = 360 * n / count
        x, y = polar((0, 0), angle, _BAND)
        if look.square:
            stretch = _BAND / max(abs(x), abs(y))
            x, y, angle = x * stretch, y * stretch, 90 * round(angle / 90)
        with sketch.placed((x, y), angle + 90):
            sketch.path(unit, ink)


@kept(megabytes=10)
def _top(look: Look, side: int) -> pygame.Surface:
    """The unlit top face, which turns with the piece."""
    # Shrinking is much quicker than painting, so most steps of zoom share one painting.
    painted = _painted_top(look, 2 ** math.ceil(math.log2(side)))
    return pygame.transform.smoothscale(painted, (side, side))


@kept(megabytes=16)
def _painted_top(look: Look, side: int) -> pygame.Surface:
    sketch = Sketch()
    _shape(sketch, look.square, 99, MAPLE)
    for offset in range(-70, 71, 14):
        reach = math.sqrt(97**2 - offset**2)
        grain = f"M{-reach:.1f} {offset}Q0 {offset + 9} {reach:.1f} {offset}"
        sketch.path(grain, pen=Pen(faded(_MAPLE_SIDE, 0.4), 2.5))
    if look.team is not None:
        _draw_rim(sketch, look, look.team)
    radius = _BARE_STICKER if look.team is None else _BAND_INNER
    _shape(sketch, look.square, radius + 0.5, faded(_OUTLINE, 0.85))
    face = sketch.render(_VIEW, (side, side))
    emblem = "face_down" if look.face_down else look.emblem
    sticker = pictures.coarse_emblem(emblem, 2 * round(side * radius / 200), look.kind)
    face.blit(sticker, sticker.get_rect(center=face.get_rect().center))
    return face


@kept(megabytes=4)
def _lighting(side: int) -> pygame.Surface:
    """The lamp's sheen and the bevel of a round top, which stay put as the piece turns."""
    sketch = Sketch()
    lit, unlit = (-70, -70), (70, 70)
    sheen = (0, faded(WHITE, 0.2)), (0.45, faded(WHITE, 0)), (0.55, faded(BLACK, 0))
    sketch.circle((0, 0), 98, sketch.ramp(lit, unlit, *sheen, (1, faded(BLACK, 0.16))))
    bevel = sketch.ramp(lit, unlit, (0, faded(WHITE, 0.7)), (1, faded(_MAPLE_SIDE, 0.5)))
    sketch.circle((0, 0), 97, pen=Pen(bevel, 3))
    sketch.circle((0, 0), 99, pen=Pen(faded(_OUTLINE, 0.6), 2))
    return sketch.render(_VIEW, (side, side))


@kept(megabytes=4)
def _underside(side: int, square: bool) -> pygame.Surface:
    sketch = Sketch()
    shades = (0, mix(_MAPLE_SIDE, BLACK, 0.2)), (0.3, _MAPLE_SIDE), (1, (84, 54, 30))
    _shape(sketch, square, 98.5, sketch.ramp((-100, 0), (100, 0), *shades), Pen(_OUTLINE, 3))
    return sketch.render(_VIEW, (side, side))


def _oversampling(radius: float) -> int:
    return 4 if radius < 18 else 3 if radius < 32 else 2 if radius < 110 else 1


def _reach(radius: float, square: bool) -> int:
    return math.ceil(radius * (math.sqrt(2) if square else 1)) + 1


@kept(megabytes=8)
def _sprite(look: Look, radius: float, depth: int, angle: int, phase: XY) -> pygame.Surface:
    fine = _oversampling(radius)
    side, reach = 2 * max(1, round(radius * fine)), _reach(radius, look.square)
    size = (2 * reach + 1, 2 * reach + 1 + depth)
    canvas = pygame.Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    x, y = reach * fine + phase[0], reach * fine + phase[1]
    top, underside = _top(look, side), _underside(side, look.square)
    if angle:
        # Plain rotation is several times quicker, and oversampling hides its jagged edges.
        smooth = fine == 1
        top = pygame.transform.rotozoom(top, -angle, 1) if smooth else _turn(top, angle)
        underside = _turn(underside, angle) if look.square else underside
    for drop in (1, 0.66, 0.33) if look.square else (1,):
        canvas.blit(underside, underside.get_rect(center=(x, y + drop * depth * fine)))
    canvas.blit(top, top.get_rect(center=(x, y)))
    if not look.square:
        canvas.blit(_lighting(side), (x - side // 2, y - side // 2))
    return pygame.transform.smoothscale(canvas, size)


def _turn(picture: pygame.Surface, angle: float) -> pygame.Surface:
    return pygame.transform.rotate(picture, -angle)


def sprite(
    look: Look, centre: XY, radius: float, depth: float, angle: float = 0
) -> tuple[pygame.Surface, tuple[int, int]]:
    """A shared picture of a piece, and where to blit it so that its top is centred on `centre`.

    All lengths are pixels, and fractions of one count. `depth` is how much of the side shows.
    """
    radius = round(radius * 4) / 4
    fine, reach = _oversampling(radius), _reach(radius, look.square)
    left, across = divmod(round(centre[0] * fine), fine)
    top, down = divmod(round(centre[1] * fine), fine)
    turned = round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360
    return _sprite(look, radius, round(depth), turned, (across, down)), (left - reach, top - reach)


@kept(megabytes=2)
def _slope_lighting(side: int, tilt: int) -> pygame.Surface:
    sketch = Sketch()
    shade = (0, faded(WHITE, tilt / 130)), (0.55, faded(BLACK, 0)), (1, faded(BLACK, tilt / 110))
    sketch.circle((0, 0), 99, sketch.ramp((-100, 0), (100, 0), *shade), Pen(_OUTLINE, 2))
    return sketch.render(_VIEW, (side, side))


@kept(megabytes=4)
def leaning(look: Look, radius: int, angle: int, towards: int, tilt: int) -> pygame.Surface:
    """A round piece, centred in its picture, whose `towards` edge has dipped by `tilt` degrees."""
    fine = max(2, _oversampling(radius))
    side = 2 * max(radius, 1) * fine
    rise = round(side * 0.4 * math.sin(math.radians(tilt)))
    canvas = pygame.Surface((side + rise, side), pygame.SRCALPHA)
    canvas.blit(_underside(side, False), (0, 0))
    top = _turn(_top(look, side), angle - towards)
    canvas.blit(top, top.get_rect(center=(rise + side // 2, side // 2)))
    canvas.blit(_slope_lighting(side, tilt), (rise, 0))
    width = round(canvas.get_width() * math.cos(math.radians(tilt)))
    squashed = _turn(pygame.transform.scale(canvas, (width, side)), towards)
    return pygame.transform.smoothscale_by(squashed, 1 / fine)


@kept(megabytes=4)
def halo(radius: int, blur: int, colour: Colour, opacity: float) -> pygame.Surface:
    """A disc of colour whose edge fades over `blur` pixels each way: a shadow or a glow."""
    sketch = Sketch()
    reach = max(radius + blur, 1)
    fade = ((-1, 1), (-0.5, 0.85), (0, 0.5), (0.5, 0.15), (1, 0))
    stops = [
        (max(0, radius + blur * way) / reach, faded(colour, opacity * left)) for way, left in fade
    ]
    sketch.circle((0, 0), reach, sketch.glow((0, 0), reach, *stops))
    return sketch.render((-reach, -reach, 2 * reach, 2 * reach), (2 * reach, 2 * reach))
