"""Frames of a game for a file: the table over a caption. It needs no display."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame

from wylemuir_sim.game.history import Node
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.ui.art import text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.replay.clip import Aids, Clip
from wylemuir_sim.ui.replay.story import Story
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.frame import Frame, Overlay
from wylemuir_sim.ui.table.painter import paint

Size = tuple[int, int]
_FRAME_SECONDS = 0.04  # A GIF counts in hundredths of a second.
_OPENING_HOLD, _READING_HOLD, _CLOSING_HOLD = 0.6, 0.8, 1.8
_MARGIN = 22.0  # Millimetres of table round the mat, for the badges of a piece at its edge.
_STRIP = 0.05  # The caption's height, as a share of the picture's width.
_LOWEST_STRIP = 20
_SMALLEST_TYPE = 6  # Pixels.
_LEADING = 1.15


class Exposure(NamedTuple):
    """An instant of a move, and how long it is shown."""

    clip: Clip
    time: float
    seconds: float


def _strip_height(width: int) -> int:
    return max(_LOWEST_STRIP, round(width * _STRIP))


def fitted_size(mat: Mat, width: int) -> Size:
    """A picture of this width that the mat fills, unless it is far from square."""
    shape = (mat.height + 2 * _MARGIN) / (mat.width + 2 * _MARGIN)
    return width, round(width * min(max(shape, 0.3), 1.2)) + _strip_height(width)


def _fitted(caption: str, size: int, room: pygame.Rect) -> tuple[int, Sequence[str]]:
    """The largest type, up to `size`, in which the caption is whole, and its lines."""
    for smaller in range(max(size, _SMALLEST_TYPE), _SMALLEST_TYPE - 1, -1):
        lines = text.wrap(caption, Face.BODY, smaller, max(room.width, 1))
        if len(lines) * smaller * _LEADING <= room.height * 0.85:
            break
    return smaller, lines[: max(1, int(room.height / (smaller * _LEADING)))]


def _write_comment(surface: pygame.Surface, strip: pygame.Rect, comment: str) -> int:
    """On a band above the caption, no higher than it needs to be. Answers the band's top."""
    gap = strip.height // 2
    room = pygame.Rect(0, 0, strip.width - 2 * gap, strip.top // 3)
    size, lines = _fitted(comment, round(strip.height * 0.42), room)
    pitch = round(size * _LEADING)
    band = strip.move_to(height=pitch * len(lines) + gap // 2).move_to(bottom=strip.top)
    surface.fill(theme.WOOD_DARK, band)
    for row, line in enumerate(lines):
        y = band.top + gap // 4 + pitch * row + pitch // 2 - text.middle(Face.BODY, size)
        surface.blit(text.render(line, Face.BODY, size, theme.BRASS_LIGHT), (gap, y))
    return band.top


@dataclass(frozen=True)
class Film:
    """Pictures are made to be shared, so those of an unfinished game show nobody's secrets."""

    story: Story
    size: Size
    aids: Aids = Aids.PATHS
    speed: float = 0.5
    colour_blind: bool = False

    @classmethod
    def of(cls, line: Sequence[Node], width: int, height: int | None = None) -> "Film":
        fitted = fitted_size(line[-1].scene.mat, width)
        return cls(Story(line), (width, height or fitted[1]))

    def excerpt(self, first: int, last: int) -> tuple["Film", int, int]:
        """A film of these moves alone, to send to another process, and their numbers in it."""
        line, start = self.story.line, max(first - 1, 0)
        nodes: list[Node] = []
        # Whether secrets are told depends on how the line ends.
        for node in (*line[start : last + 1], line[-1]):
            nodes.append(replace(node, parent=nodes[-1] if nodes else None, children=[]))
        return replace(self, story=Story(nodes)), first - start, last - start

    def clip(self, move: int) -> Clip:
        return Clip(self.story.line[move], self.story)

    def exposures(self, first: int, last: int) -> Iterator[Exposure]:
        """From the table before move `first` to the table after move `last`."""
        clip = self.clip(first)
        yield Exposure(clip, 0, _OPENING_HOLD)
        for move in range(first, last + 1):
            clip = self.clip(move)
            count = math.ceil(clip.seconds_to(clip.length, self.speed) / _FRAME_SECONDS)
            for step in range(1, count + 1):
                time = clip.time_after(step * _FRAME_SECONDS, self.speed)
                yield Exposure(clip, time, _FRAME_SECONDS)
            if move < last and self.story.outcome(clip.node):
                yield Exposure(clip, clip.length, _READING_HOLD)
        yield Exposure(clip, clip.length, _CLOSING_HOLD)

    def still(self, clip: Clip, time: float) -> pygame.Surface:
        return self._picture(clip, time, clip.overlays(time, self.aids))

    def diagram(self, first: int, last: int) -> pygame.Surface:
        """The table after move `last`, with all that the shots since move `first` drew."""
        clips = [self.clip(move) for move in range(first, last + 1)]
        clips = [clip for clip in clips if clip.node.scene.mat == clips[-1].node.scene.mat]
        overlays = [overlay for clip in clips for overlay in clip.origins()]
        overlays += [overlay for clip in clips for overlay in clip.traces(Aids.ALL, math.inf)]
        return self._picture(clips[-1], clips[-1].length, overlays)

    def _picture(self, clip: Clip, time: float, overlays: Iterable[Overlay]) -> pygame.Surface:
        surface, frame = pygame.Surface(self.size, depth=32), clip.frame(time)
        width, height = self.size
        strip = min(_strip_height(width), height // 6)
        foot, comment = pygame.Rect(0, height - strip, width, strip), clip.node.comment
        self._write(surface, foot, frame, clip.caption(time))
        room = _write_comment(surface, foot, comment) if comment else foot.top
        camera = Camera.fit(frame.scene.mat, (0, 0, width, room), _MARGIN)
        style = Style(self.colour_blind, sees=self.story.seen_teams)
        paint(surface, camera, frame, overlays, style)
        return surface

    def _write(
        self, surface: pygame.Surface, strip: pygame.Rect, frame: Frame, caption: str
    ) -> None:
        """The caption at the left, and each side's count at the right."""
        surface.fill(theme.WOOD_DARK, strip)
        surface.fill(theme.BRASS_DARK, strip.move_to(height=max(1, strip.height // 30)))
        size, gap = round(strip.height * 0.42), strip.height // 2

        def put(words: str, face: Face, colour: theme.Colour, x: int, drop: int = 0) -> None:
            y = strip.centery + drop - text.middle(face, size)
            surface.blit(text.render(words, face, size, colour), (x, y))

        right = strip.right - gap
        counted = [side for side in frame.scene.sides if side.count is not None]
        for side in reversed(counted):
            name = text.shorten(side.name, Face.BOLD, size, strip.width // (3 * len(counted)))
            words = f"{name} {side.count}"
            right -= text.width(words, Face.BOLD, size)
            colour = theme.team_colour(side.team, self.colour_blind)
            put(words, Face.BOLD, theme.mix(colour, theme.CREAM, 0.4), right)
            right -= gap
        size, lines = _fitted(caption, size, strip.move_to(width=right - gap))
        for row, line in enumerate(lines):
            drop = round(_LEADING * size * (row - (len(lines) - 1) / 2))
            put(line, Face.BODY, theme.CREAM, gap, drop)
