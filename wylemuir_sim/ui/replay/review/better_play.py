"""The play that a review prefers: drawn on the table, watched, or lined up for a person to try."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import Node
from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.review.position import Position
from wylemuir_sim.players.review.results import MoveReview
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.moves import Act, Dismount, Flick, Move, Place, UseTemplate
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.decision import PendingAnswer
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.frame import Frame, Overlay
from wylemuir_sim.ui.table.marks import draw_label_clear
from wylemuir_sim.ui.table.overlays import Ghost, Highlight, MatLabel, Paths, TemplateArea
from wylemuir_sim.ui.widgets import Button, Heading, Parchment, Text, Widget

_SHORTEST_ARROW, _BARB = 45.0, 11.0  # Millimetres.


@dataclass(frozen=True)
class _Arrow(Overlay):
    """A flick as far as its first impact."""

    above = True
    start: Point
    angle: float
    length: float
    colour: theme.Colour
    dashed: bool

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        tip = polar(self.start, self.angle, self.length)
        head = [polar(tip, self.angle + 152, _BARB), tip, polar(tip, self.angle - 152, _BARB)]
        (canvas.dashes if self.dashed else canvas.line)([self.start, tip], self.colour, 3)
        canvas.line(head, self.colour, 3)


class _Name(MatLabel):
    """An arrow's. It is on the side of `rise`, if that hides no piece."""

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        rises = [self.rise * times for times in (1, 2, 3, -1, -2, -3)]
        draw_label_clear(canvas, frame, self.words, self.at, self.colour, "", rises)


def names_last(overlays: Iterable[Overlay]) -> list[Overlay]:
    """So that one shot's arrow does not strike out the other's name."""
    return sorted(overlays, key=lambda overlay: isinstance(overlay, MatLabel))


class BetterPlay:
    """`node` is its last move as it was aimed, played aside from the history."""

    def __init__(self, game: Game, verdict: MoveReview) -> None:
        self.moves, self.reason = verdict.better, verdict.reason
        self.node: Node | None = None
        self.overlays: list[Overlay] = []
        if games := Position(game, verdict.team, verdict.hand).preview(self.moves):
            before, after = games
            start = Node(None, None, (), before.scene)
            seen = tuple(e for e in after.events if e.audience in (None, verdict.team))
            self.node = Node(start, self.moves[-1], seen, after.scene, 1)
            self.overlays = [*self._lead(after), *shot_overlays(seen, is_better=True)]

    def _lead(self, after: Game) -> Iterator[Overlay]:
        for move in self.moves:
            if isinstance(move, Act):
                yield Highlight(move.piece, "focus")
            elif isinstance(move, Dismount | Place) and move.piece in after.pieces:
                yield Ghost(after.pieces[move.piece], move.at)


def shot_overlays(events: Iterable[Event], *, is_better: bool) -> Iterator[Overlay]:
    """The played shot is dashed, so that more than colour parts the two."""
    words, colour = ("Better", theme.FOCUS) if is_better else ("Played", theme.BRASS_LIGHT)
    shot = next((event for event in events if event.is_shot), None)
    if shot and (motion := shot.motion):
        yield Paths(motion.outcome, not is_better, is_better, colour, motion.disc)
        rest = motion.outcome.rests.get(motion.disc.id)
        if rest and motion.disc.at:
            met = (contact.at for _, contact in motion.outcome.met_by(motion.disc.id))
            slide = max(math.dist(motion.disc.at, next(met, rest.at)), _SHORTEST_ARROW)
            yield _Arrow(motion.disc.at, motion.angle, slide, colour, not is_better)
            middle = polar(motion.disc.at, motion.angle, slide / 2)
            yield _Name(words, middle, colour, rise=24 if is_better else -24)
    elif shot and (burst := shot.burst):
        if is_better:
            yield TemplateArea(burst.centre, burst.angle, burst.template, burst.critical)
        at = polar(burst.centre, burst.angle, 0.7 * burst.template.outer)
        yield MatLabel(words, at, colour, rise=0)


class LinedUp(Extension):
    """Leads up to the better play's last move, and leaves that to the person."""

    def __init__(self, better: BetterPlay) -> None:
        self._better = better
        self._lead = list(better.moves[:-1])
        self._made: list[Move] = []
        self._ready_at: Node | None = None

    @property
    def _is_waiting(self) -> bool:
        return self._ready_at is self.screen.history.node

    def _make(self, move: Move, decision: PendingAnswer) -> None:
        """A sequence that has only been picked is played along with the move that follows it."""
        session, follows = self.screen.session, decision.draft in self._made
        self._made.append(move)
        prompt = decision.prompt if follows else decision.asked
        if option := next((each for each in prompt.options if each.move == move), None):
            session.take(option)
        else:
            session.play(decision.moves(move) if follows else [move])

    def advance(self, seconds: float) -> None:
        session, table, last = self.screen.session, self.screen.table, self._better.moves[-1]
        if self._ready_at or table.decision is None:
            return
        if self._lead:
            self._make(self._lead.pop(0), table.decision)
            return
        self._ready_at = self.screen.history.node
        if isinstance(last, Flick | UseTemplate):
            if offer := next((o for o in table.decision.offers if o.name == last.shot), None):
                session.choose(offer)
            if table.aiming:
                table.aiming.pose(last, 1)
        self.screen.refresh()

    def buttons(self) -> Sequence[Widget]:
        return [Button("Back to the review", self.screen.close, icon="chart", size=14)]

    def overlays(self) -> Iterable[Overlay]:
        return self._better.overlays if self._is_waiting else ()

    def panel(self) -> Widget | None:
        if not self._is_waiting:
            return None
        is_shot = isinstance(self._better.moves[-1], Flick | UseTemplate)
        how = "It is lined up: press Space, or aim it yourself." if is_shot else self._better.reason
        return Parchment(Heading("Try the better play", 18), Text(how, 14), gap=3, pad=(12, 8))
