"""The photo with its marks, which the mouse and the arrow keys move."""

import pygame
from pygame import Vector2

from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.photos import surface_of
from wylemuir_sim.ui.photos.cutting import Original
from wylemuir_sim.ui.photos.outlines import Circle, Outline
from wylemuir_sim.ui.widgets import Canvas, KeyPress, Pointer, Widget

GROWTH = 1.06  # Of a circle, for one notch or one key.
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STEP, _FINE_STEP, _COARSE_STEP = 0.005, 0.0005, 0.04  # Shares of the photo's longer side.
_HANDLE_UNITS = 13
_LOUPE_POWER = 5


class Board(Widget):
    focusable = True
    cursor = pygame.SYSTEM_CURSOR_CROSSHAIR

    def __init__(self, original: Original, outline: Outline) -> None:
        super().__init__(key="photo", grow=1, autofocus=True)
        self.original, self.outline = original, outline
        self._small, self._shown = surface_of(original.small), pygame.Surface((0, 0))
        self._grasp = Vector2()  # From the pointer to the handle that it holds.
        self._pressed_at = (0.0, 0.0)

    @property
    def place_of_photo(self) -> pygame.Rect:
        margin = 2 * self.px(_HANDLE_UNITS + 2)
        place = self._small.get_rect().fit(self.rect.inflate(-margin, -margin))
        return pygame.Rect(place.topleft, (max(place.width, 1), max(place.height, 1)))

    @property
    def _scale(self) -> float:
        return max(self.place_of_photo.size) / max(self.outline.size)

    def to_pixels(self, at: Vector2) -> Vector2:
        return at * self._scale + self.place_of_photo.topleft

    def _to_photo(self, pointer: Pointer) -> Vector2:
        return (Vector2(pointer.at) - self.place_of_photo.topleft) / self._scale

    def on_press(self, pointer: Pointer) -> bool:
        """A press away from the marks brings the nearest to it. Inside a circle it drags that."""
        if pointer.button != pygame.BUTTON_LEFT:
            return False
        outline, at = self.outline, self._to_photo(pointer)
        reach = self.px(_HANDLE_UNITS + 4) / self._scale
        outline.choose_near(at, reach)
        if isinstance(outline, Circle):
            reach = max(reach, outline.up.length())
        grasp = outline.handles[outline.chosen] - at
        self._grasp = grasp if grasp.length() < reach else Vector2()
        self._pressed_at = pointer.at
        self.on_drag(pointer)
        return True

    def on_drag(self, pointer: Pointer) -> None:
        self.outline.move_to(self._to_photo(pointer) + self._grasp)
        self.tree.changed()

    def on_release(self, pointer: Pointer) -> None:
        """A click marks the very spot, even one that lies within a ring."""
        if pointer.at == self._pressed_at and not self.outline.is_round:
            self.outline.move_to(self._to_photo(pointer))

    def on_wheel(self, pointer: Pointer, notches: float) -> bool:
        if isinstance(self.outline, Circle):
            self.outline.grow(GROWTH**notches)
            self.tree.changed()
        return True

    def on_key(self, press: KeyPress) -> bool:
        outline = self.outline
        if press.name in _ARROWS:
            outline.choose_next(0)
            step = _FINE_STEP if press.shift else _COARSE_STEP if press.ctrl else _STEP
            way = Vector2(_ARROWS[press.name]) * step * max(outline.size)
            outline.move_to(outline.handles[outline.chosen] + way)
        return press.name in _ARROWS

    def draw(self, canvas: Canvas) -> None:
        place, outline = self.place_of_photo, self.outline
        if self._shown.size != place.size:
            self._shown = pygame.Surface(place.size, depth=32)
            self._shown.blit(pygame.transform.smoothscale(self._small, place.size))
        canvas.plate(self.rect, theme.WOOD_DARK)
        canvas.surface.blit(self._shown, place)
        ink = theme.DANGER if outline.problem else theme.BRASS_LIGHT
        with canvas.clipped_to(self.rect):
            for colour, width in ((theme.BLACK, self.px(4)), (ink, self.px(2))):
                self._draw_outline(canvas.surface, colour, width)
            for number, handle in enumerate(outline.handles):
                colour = theme.FOCUS if number == outline.chosen else ink
                at, radius = self.to_pixels(handle), self.px(_HANDLE_UNITS)
                radius //= 3 if outline.is_round and number == 0 else 1
                pygame.draw.aacircle(canvas.surface, theme.BLACK, at, radius + 1, self.px(3) + 2)
                pygame.draw.aacircle(canvas.surface, colour, at, radius, self.px(3))

    def _draw_outline(self, surface: pygame.Surface, colour: theme.Colour, width: int) -> None:
        outline = self.outline
        if isinstance(outline, Circle):
            radius = round(outline.up.length() * self._scale + width / 2)
            pygame.draw.aacircle(surface, colour, self.to_pixels(outline.handles[0]), radius, width)
        else:
            corners = [self.to_pixels(corner) for corner in outline.corners]
            pygame.draw.lines(surface, colour, True, corners, width)

    def draw_loupe(self, canvas: Canvas, rect: pygame.Rect) -> None:
        """The chosen mark, enlarged, under crossed hairs."""
        x, y = self.outline.handles[self.outline.chosen]
        across, down = Vector2(rect.size) / (2 * _LOUPE_POWER * self._scale)
        box = x - across, y - down, x + across + 1, y + down + 1
        part = surface_of(self.original.whole.crop(box))
        canvas.surface.blit(pygame.transform.smoothscale(part, rect.size), rect)
        for ends in ((rect.midleft, rect.midright), (rect.midtop, rect.midbottom)):
            pygame.draw.line(canvas.surface, theme.BLACK, *ends, 2)
            pygame.draw.line(canvas.surface, theme.WHITE, *ends)
        canvas.outline(rect, canvas.inks.line, radius=2)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.outline(self.rect, canvas.inks.focus, 2)
