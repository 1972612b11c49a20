"""The chance of winning, drawn along the timeline."""

import pygame

from wylemuir_sim.players.review.results import Cause, MoveReview, Review, Verdict
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.replay.review.marks import MARKS
from wylemuir_sim.ui.replay.review.reviewing import Reviewing
from wylemuir_sim.ui.replay.timeline import Timeline
from wylemuir_sim.ui.widgets import Canvas, Pointer, Widget

HEIGHT = 66
_DOT = 8
_SHADE = 0.5


class Graph(Widget):
    """The first team's share lies under the line. The viewer's keys do all that a click does."""

    solid = True
    cursor = pygame.SYSTEM_CURSOR_HAND

    def __init__(self, reviewing: Reviewing, timeline: Timeline, colour_blind: bool) -> None:
        super().__init__(key="graph", height=HEIGHT)
        self._reviewing, self._timeline, self._colour_blind = reviewing, timeline, colour_blind
        self._picture = pygame.Surface((0, 0))
        self._painted: Review | None = None
        self._dots: list[tuple[tuple[int, int], MoveReview]] = []
        self._snapped = False
        self.tip = "Click a mark: ?! is an inaccuracy, ? a mistake, ?? a blunder; a hand, a slip."

    @property
    def _plot(self) -> pygame.Rect:
        return self._timeline.track.move_to(top=self.rect.top, height=self.rect.height)

    def _point(self, move: int, chance: float) -> tuple[int, int]:
        """Within the picture."""
        plot = self._plot
        x = round(plot.width * self._timeline.share_of(move))
        return x, round((plot.height - 1) * (1 - chance / 100))

    def _paint(self, review: Review) -> None:
        picture = self._picture = pygame.Surface(self._plot.size)
        canvas, (width, height) = Canvas(picture, self.tree.scale), picture.size
        picture.fill(theme.WOOD_DARK)
        self._painted, self._dots = review, []
        chances = next(iter(review.graph.values()), ())
        if len(chances) < 2:
            return
        teams = list(review.graph)
        points = [self._point(move, chance) for move, chance in enumerate(chances)]
        for team, edge in zip(teams if len(teams) == 2 else teams[:1], (height, 0), strict=False):
            colour = theme.mix(theme.WOOD_DARK, theme.team_colour(team, self._colour_blind), _SHADE)
            pygame.draw.polygon(picture, colour, [(0, edge), *points, (points[-1][0], edge)])
        for x in range(0, width, self.px(8)):
            picture.fill(theme.MUTED, (x, height // 2, self.px(3), 1))
        for lower in range(self.px(1.5)):
            pygame.draw.aalines(picture, theme.CREAM, False, [(x, y + lower) for x, y in points])
        self._name_sides(canvas, review)
        notable = (
            m for m in review.moves if m.verdict is not Verdict.GOOD or m.cause is Cause.HAND
        )
        for move in sorted(notable, key=lambda move: move.loss):
            (x, y), (end_x, end_y) = points[move.move - 1 : move.move + 1]
            self._mark(canvas, ((x + end_x) // 2, (y + end_y) // 2), move)

    def _name_sides(self, canvas: Canvas, review: Review) -> None:
        names = {
            side.team: side.name for side in self._reviewing.playhead.story.line[-1].scene.sides
        }
        teams, inset = list(review.graph), self.px(9)
        heights = canvas.surface.height - inset, inset
        for team, y in zip(teams if len(teams) == 2 else teams[:1], heights, strict=False):
            canvas.text(names.get(team, team.title()), (self.px(5), y), theme.CREAM, Face.BOLD, 11)

    def _mark(self, canvas: Canvas, point: tuple[int, int], move: MoveReview) -> None:
        size = 2 * self.px(_DOT) + 2
        spot = pygame.Rect(0, 0, size, size).move_to(center=point).clamp(canvas.surface.get_rect())
        sign, colour = MARKS[move.verdict]
        pygame.draw.aacircle(canvas.surface, theme.INK, spot.center, self.px(_DOT) + 1)
        pygame.draw.aacircle(
            canvas.surface, colour if sign else theme.CREAM, spot.center, self.px(_DOT)
        )
        if sign:
            canvas.text(sign, spot.center, theme.INK, Face.BOLD, 11, 0.5)
        else:
            canvas.icon("hand", spot.center, 11, theme.INK)
        self._dots.append((spot.center, move))

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.button != pygame.BUTTON_LEFT:
            return False
        at = pygame.Vector2(pointer.at) - self._plot.topleft
        near = [move for spot, move in self._dots if at.distance_to(spot) <= self.px(_DOT + 2)]
        self._snapped = bool(near)
        self._reviewing.go_to(near[-1] if near else None)
        self.on_drag(pointer)
        return True

    def on_drag(self, pointer: Pointer) -> None:
        if not self._snapped:
            self._timeline.scrub(self._timeline.share_at(pointer.at[0]))
            self.tree.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        head, review, plot = self._reviewing.playhead, self._reviewing.review, self._plot
        is_this_line = all(len(each) <= len(head.story.line) for each in review.graph.values())
        if is_this_line and (review is not self._painted or self._picture.size != plot.size):
            self._paint(review)
        canvas.surface.blit(self._picture, plot)
        canvas.outline(plot, canvas.inks.line, radius=1)
        x = self._timeline.x_at(self._timeline.share_of(head.move, head.share))
        canvas.surface.fill(theme.WHITE, (x, plot.top, self.px(1), plot.height))
