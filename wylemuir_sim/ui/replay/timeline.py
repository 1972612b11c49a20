"""The two scrubbers: one for the whole game, and one for the move on view."""

from bisect import bisect_left
from itertools import accumulate

import pygame

from wylemuir_sim.ui.art import text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.replay.story import Feature, Moment, Story, is_shot
from wylemuir_sim.ui.table.overlays import FLAME
from wylemuir_sim.ui.widgets import Canvas, Icon, Label, Panel, Pointer, Row, Widget

_SHOT_WEIGHT = 4  # A shot takes this many times the room of any other move.
_ICON = 15
_KNOB = 7
_MOST_HINTS = 4
_HINT_WIDTH = 420


class _Scrubber(Widget):
    """A track to press and drag on. The viewer's keys do the same, so it takes no focus."""

    solid = True
    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(self, playhead: Playhead, key: str, height: float) -> None:
        super().__init__(key=key, height=height)
        self.playhead = playhead

    @property
    def track(self) -> pygame.Rect:
        raise NotImplementedError

    def scrub(self, share: float) -> None:
        raise NotImplementedError

    def x_at(self, share: float) -> int:
        return self.track.left + round(self.track.width * share)

    def share_at(self, x: float) -> float:
        return min(1, max(0, (x - self.track.left) / max(1, self.track.width)))

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.button == pygame.BUTTON_LEFT:
            self.on_drag(pointer)
        return pointer.button == pygame.BUTTON_LEFT

    def on_drag(self, pointer: Pointer) -> None:
        self.scrub(self.share_at(pointer.at[0]))
        self.tree.app.redraw()

    def draw_track(self, canvas: Canvas, share: float) -> None:
        track = self.track
        canvas.plate(track, canvas.inks.well, radius=3)
        with canvas.clipped_to(track.move_to(width=self.x_at(share) - track.left)):
            canvas.plate(track, theme.BRASS, theme.BRASS_DARK, radius=3)
        canvas.outline(track, canvas.inks.line, radius=3)

    def draw_knob(self, canvas: Canvas, share: float) -> None:
        knob = pygame.Rect(0, 0, self.px(_KNOB + 2), self.track.height + 2 * self.px(4))
        knob.center = self.x_at(share), self.track.centery
        canvas.plate(knob, theme.CREAM, theme.BRASS_LIGHT, 3)
        canvas.outline(knob, theme.WOOD_DARK, 1, 3)


class MoveBar(_Scrubber):
    """The present move at full width, with a mark at each impact."""

    def __init__(self, playhead: Playhead) -> None:
        super().__init__(playhead, "move bar", 32)
        self.grow = 1
        self.tip = "Drag through this move. The wheel, comma and full stop go by 0.01 s."

    @property
    def track(self) -> pygame.Rect:
        left, right = self.rect.left + self.px(76), self.rect.right - self.px(54)
        return pygame.Rect(left, self.rect.centery - self.px(4), max(1, right - left), self.px(8))

    def _clip_seconds(self, time: float) -> float:
        """The shot itself gets more of the bar than the waits on either side."""
        return self.playhead.clip.seconds_to(time, 1 / _SHOT_WEIGHT)

    def share_of(self, time: float) -> float:
        whole = self._clip_seconds(self.playhead.clip.length)
        return self._clip_seconds(time) / whole if whole else 0

    def scrub(self, share: float) -> None:
        clip = self.playhead.clip
        if clip.length:
            time = clip.time_after(share * self._clip_seconds(clip.length), 1 / _SHOT_WEIGHT)
            self.playhead.seek(self.playhead.move, 1 if share == 1 else time / clip.length)

    def on_wheel(self, pointer: Pointer, notches: float) -> bool:
        self.playhead.nudge(0.01 * notches)
        return True

    def draw(self, canvas: Canvas) -> None:
        clip, time, y = self.playhead.clip, self.playhead.time, self.rect.centery
        name = "This shot" if clip.release else "This move"
        canvas.text(name, (self.track.left - self.px(10), y), canvas.inks.muted, size=13, align=1)
        self.draw_track(canvas, self.share_of(time))
        for impact in clip.impacts:
            canvas.icon("star", (self.x_at(self.share_of(impact)), y - self.px(11)), 10, FLAME)
        self.draw_knob(canvas, self.share_of(time))
        clock = f"{round(time - clip.release, 2) + 0:.2f} s".replace("-", "−")
        canvas.text(clock, (self.rect.right, y), canvas.inks.text, size=13, align=1)


def _legend() -> Widget:
    marks = (Row(Icon(f.icon, 15, f.colour), Label(f.name.title(), 14)) for f in Feature)
    return Panel(*marks, Label("N goes to the next mark.", 14, tone="muted"), pad=(12, 8), gap=2)


class Timeline(_Scrubber):
    """The whole line: highlights above the track, hits on it, and chapters below."""

    def __init__(self, playhead: Playhead) -> None:
        super().__init__(playhead, "timeline", 50)
        self._story: Story | None = None
        self._ends: list[int] = []
        self._markings = pygame.Surface((0, 0))
        self._icons: list[tuple[int, Moment]] = []
        self._snapped = False
        self._turned = 0.0
        self.tip = _legend

    def tooltip(self) -> str | Widget | None:
        """The mouse has the hint, which says more."""
        return super().tooltip() if self.tree.app.using_keyboard else None

    @property
    def track(self) -> pygame.Rect:
        inner = self.rect.inflate(-2 * self.px(_ICON / 2 + 1), 0)
        return inner.move_to(top=self.rect.top + self.px(21), height=self.px(12))

    def arrange(self) -> None:
        story = self.playhead.story
        if story is not self._story or self._markings.size != self.rect.size:
            self._story = story
            weights = (_SHOT_WEIGHT if is_shot(story.events(n)) else 1 for n in story.line[1:])
            self._ends = list(accumulate(weights, initial=0))
            self._icons = self._choose_icons(story)
            self._markings = self._paint_markings(story)

    def share_of(self, move: int, within: float = 1.0) -> float:
        start, end = self._ends[max(move - 1, 0)], self._ends[move]
        return (start + (end - start) * within) / max(1, self._ends[-1])

    def _place_at(self, share: float) -> tuple[int, float]:
        along = share * self._ends[-1]
        move = bisect_left(self._ends, along)
        start, end = self._ends[max(move - 1, 0)], self._ends[move]
        return move, (along - start) / (end - start) if move else 1.0

    def scrub(self, share: float) -> None:
        self.playhead.seek(*self._place_at(share))

    def _choose_icons(self, story: Story) -> list[tuple[int, Moment]]:
        """The most notable first. One move's icons stand side by side, where there is room."""
        pitch, chosen = self.px(_ICON), list[tuple[int, Moment]]()
        taken = bytearray(self.rect.right + 2 * pitch)
        for moment in sorted(story.moments, key=lambda moment: moment.rank):
            home = self.x_at(self.share_of(moment.move))
            shifts = (0,) if moment.feature is Feature.HIT else (0, -pitch, pitch)
            spots = (home + shift for shift in shifts)
            free = (x for x in spots if self.track.left <= x <= self.track.right and not taken[x])
            if (x := next(free, None)) is not None:
                chosen.append((x, moment))
                first = max(0, x - pitch + 1)
                taken[first : x + pitch] = b"\1" * (x + pitch - first)
        return chosen

    def _paint_markings(self, story: Story) -> pygame.Surface:
        surface = pygame.Surface(self.rect.size, pygame.SRCALPHA)
        canvas, left = Canvas(surface, self.tree.scale), self.rect.left
        track, hair = self.track.move(-left, -self.rect.top), self.px(1)
        for moment in story.moments:
            # A tick has no icon to go by, so it says only by its length whether it is a mere hit.
            height = (track.height - 2 * hair) // (2 if moment.feature is Feature.HIT else 1)
            x = self.x_at(self.share_of(moment.move)) - left
            tick = pygame.Rect(x - hair, track.top + hair, 2 * hair, height)
            surface.fill(theme.WOOD_DARK, tick.inflate(2, 0))
            surface.fill(theme.CREAM, tick)
        for x, moment in self._icons:
            size = _ICON - 5 * (moment.feature is Feature.HIT)
            canvas.icon(moment.feature.icon, (x - left, self.px(9)), size, moment.feature.colour)
        starts = [self.x_at(self.share_of(chapter.move)) - left for chapter in story.chapters]
        for chapter, x, end in zip(
            story.chapters, starts, [*starts[1:], track.right], strict=False
        ):
            surface.fill(theme.MUTED, (x, track.bottom, hair, self.px(14)))
            if title := self._shortened(chapter.title, end - x - self.px(6)):
                canvas.text(
                    title, (x + self.px(4), track.bottom + self.px(9)), theme.MUTED, size=12
                )
        return surface

    def _shortened(self, title: str, room: int) -> str:
        """The longest that fits of "Room 2: Merchant", "Room 2" and "2", if any does."""
        head = title.partition(":")[0]
        number = head.rpartition(" ")[2]
        forms = (title, head, number if number.isdigit() else "")
        return next((f for f in forms if text.width(f, Face.BODY, self.px(12)) <= room), "")

    def _icon_at(self, at: tuple[float, float]) -> Moment | None:
        near = (moment for x, moment in self._icons if abs(x - at[0]) <= self.px(_ICON / 2))
        return next(near, None) if at[1] < self.track.top - self.px(3) else None

    def on_press(self, pointer: Pointer) -> bool:
        moment = self._icon_at(pointer.at)
        self._snapped = moment is not None and pointer.button == pygame.BUTTON_LEFT
        if moment and self._snapped:
            self.playhead.visit(moment)
        return self._snapped or super().on_press(pointer)

    def on_drag(self, pointer: Pointer) -> None:
        if not self._snapped:
            super().on_drag(pointer)

    def on_hover(self, pointer: Pointer | None) -> None:
        self.tree.app.redraw()

    def on_wheel(self, pointer: Pointer, notches: float) -> bool:
        """A trackpad sends a notch in many parts, and none at all when it is swept sideways."""
        self._turned += notches
        if moves := int(round(self._turned, 6)):
            self._turned -= moves
            self.playhead.seek(self.playhead.move + moves)
        return True

    def draw(self, canvas: Canvas) -> None:
        share = self.share_of(self.playhead.move, self.playhead.share)
        self.draw_track(canvas, share)
        canvas.surface.blit(self._markings, self.rect)
        self.draw_knob(canvas, share)
        if self.hovered and not self.held and (mouse := self.tree.app.mouse):
            self._draw_hint(canvas, mouse)

    def _draw_hint(self, canvas: Canvas, mouse: tuple[float, float]) -> None:
        story, icon = self.playhead.story, self._icon_at(mouse)
        node = story.line[icon.move if icon else self._place_at(self.share_at(mouse[0]))[0]]
        lines = [("play", theme.MUTED, f"{node.depth}. {story.headline(node)}")]
        passed = [chapter.title for chapter in story.chapters if chapter.move <= node.depth]
        lines[:0] = [("flag", theme.BRASS, title) for title in passed[-1:]]
        moments = sorted(story.moments_of(node), key=lambda moment: moment.rank)[:_MOST_HINTS]
        lines += [(each.feature.icon, each.feature.colour, each.words) for each in moments]
        size, pitch = self.px(13), self.px(19)
        rows = [
            (icon_name if index == 0 else None, colour, line)
            for icon_name, colour, words in lines
            for index, line in enumerate(text.wrap(words, Face.BODY, size, self.px(_HINT_WIDTH)))
        ]
        width = max(text.width(line, Face.BODY, size) for _, _, line in rows) + self.px(40)
        plate = pygame.Rect(0, 0, width, pitch * len(rows) + self.px(10))
        plate.midbottom = round(mouse[0]), self.rect.top - self.px(8)
        plate.left = min(max(plate.left, self.rect.left), self.rect.right - width)
        canvas.plate(plate, theme.WOOD_DARK)
        canvas.outline(plate, theme.BRASS_DARK)
        for row, (name, colour, line) in enumerate(rows):
            y = plate.top + self.px(5) + pitch * row + pitch // 2
            if name:
                canvas.icon(name, (plate.left + self.px(16), y), 13, colour)
            canvas.text(line, (plate.left + self.px(30), y), theme.CREAM, size=13)
