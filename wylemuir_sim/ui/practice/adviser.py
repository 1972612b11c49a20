"""The coach at work on one shot. It shows itself on any screen that has a table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.coach.chart import Chart, best_template, chart
from wylemuir_sim.players.coach.odds import odds_of
from wylemuir_sim.players.coach.shot_goals import Wish
from wylemuir_sim.players.coach.survey import CoachedShot, Survey
from wylemuir_sim.players.feedback import motion_of
from wylemuir_sim.players.hand import HANDS, Hand
from wylemuir_sim.players.workers import Job, Workers
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.events import Motion
from wylemuir_sim.rules.model.moves import Flick, Move, UseTemplate
from wylemuir_sim.rules.model.prompts import FlickOffer
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.play.aiming.templates import TemplateAiming
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.practice import overlays
from wylemuir_sim.ui.practice.odds_map import OddsMap
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.table.overlays import MatLabel

_FLICKS_A_JOB = 350  # About a seventh of a second, so that the odds of an aim never wait long.
_SETTLED = 0.08  # Seconds for which an aim must rest before its odds are worked out in full.
MEASURED = "measured"


class Odds(NamedTuple):
    """`is_rough` odds are read from the map, until the aim's own have been worked out."""

    share: float
    is_rough: bool = False

    def __str__(self) -> str:
        return f"{'about ' * self.is_rough}{self.share:.0%}"


class Preferences:
    """What the player wants of the coach. It outlasts a screen, from drill to drill."""

    def __init__(self, is_on: bool = False) -> None:
        self.is_on = is_on
        self.shows_paths = True
        self.shows_map = True
        self.hand: str | None = None  # None is the seat's own.
        self.wish = ""  # Its words.


class Adviser:
    """Call `advance` at every frame, and `changed` is called when a panel should be rebuilt."""

    def __init__(
        self,
        table: TableWidget,
        workers: Workers,
        wants: Preferences,
        changed: Callable[[], object],
    ) -> None:
        self.table, self.workers, self.wants, self.changed = table, workers, wants, changed
        self.wishes_for: Callable[[Game], Sequence[Wish]] = lambda game: ()
        self.hands: Mapping[str, Hand] = HANDS
        self.own_hand = "steady"
        self.wishes: Sequence[Wish] = ()
        self.chart: Chart | None = None
        self.suggestion: Flick | UseTemplate | None = None
        self.is_suggesting = False  # Whether a suggestion has been asked for and is not yet in.
        self.has_no_suggestion = False
        self._game: Game | None = None
        self._topic: tuple[object, ...] = ()
        self._shot: CoachedShot | None = None
        self._charting: Job[Chart] | None = None
        self._templating: Job[UseTemplate | None] | None = None
        self._weighing: tuple[Flick, Job[float]] | None = None
        self._weighed: dict[Move, float] = {}
        self._charted_for: Hand | None = None
        self._map: Overlay | None = None
        self._aim: Move | None = None
        self._rested = 0.0
        self._previews: dict[Move, Motion | None] = {}

    @property
    def hand_name(self) -> str:
        wanted = self.wants.hand
        return wanted if wanted and wanted in self.hands else self.own_hand

    @property
    def hand(self) -> Hand:
        return self.hands[self.hand_name]

    @property
    def wish(self) -> Wish | None:
        chosen = (wish for wish in self.wishes if wish.words == self.wants.wish)
        return next(chosen, self.wishes[0] if self.wishes else None)

    @property
    def aiming(self) -> FlickAiming | TemplateAiming | None:
        aiming = self.table.aiming if self.table.decision else None
        return aiming if isinstance(aiming, FlickAiming | TemplateAiming) else None

    def offer_hand(self, measured: Hand | None) -> None:
        self.hands = {**HANDS, MEASURED: measured} if measured else HANDS

    def odds(self, move: Move | None) -> Odds | None:
        if move is None:
            return None
        if move in self._weighed:
            return Odds(self._weighed[move])
        chart = self.chart
        if isinstance(move, Flick) and chart and chart.survey.spacing < Survey.spacing:
            return Odds(chart.odds_at(move), is_rough=True)
        return None

    def suggest(self) -> None:
        """Sets the aim to the most forgiving shot, as soon as that is known."""
        aiming, wish = self.aiming, self.wish
        if aiming and wish:
            self.is_suggesting = True
            if isinstance(aiming, TemplateAiming):
                self._templating = Job(self.workers, best_template, wish, aiming.offer.name)

    def play_suggestion(self) -> None:
        if self.suggestion and (decision := self.table.decision):
            self.table.on_moves(decision.moves(self.suggestion))

    # Time

    def advance(self, seconds: float) -> None:
        aiming, decision = self.aiming if self.wants.is_on else None, self.table.decision
        game = decision.shown if decision and aiming else None
        if game is not self._game:
            self._game, self.wishes = game, self.wishes_for(game) if game else ()
            self._previews = {}
        self._follow(aiming)
        if aiming and (wish := self.wish):
            self._weigh(wish, aiming.move, seconds)
            self._survey()
            self._hand_over_suggestion(aiming)
        if isinstance(self.table.aiming, FlickAiming):
            self.table.aiming.is_slim = self._map is not None and self.wants.shows_map

    def _follow(self, aiming: FlickAiming | TemplateAiming | None) -> None:
        """Starts afresh when the shot or what is wished of it changes."""
        wish = self.wish
        placed = aiming.placed if isinstance(aiming, FlickAiming) else None
        if isinstance(self.suggestion, Flick) and placed == self.suggestion.origin and self._shot:
            placed = self._shot.origin  # Taking up a suggestion is no reason to think again.
        topic = (self._game, aiming and aiming.offer.name, wish and wish.words, placed)
        if topic != self._topic:
            self.stop()
            self._topic, self.chart, self._map, self._shot = topic, None, None, None
            self._charted_for, self.is_suggesting = None, False
            if wish and aiming and isinstance(aiming.offer, FlickOffer):
                self._shot = CoachedShot(wish, aiming.offer, placed)
        if self.hand != self._charted_for:
            self.stop()
            self._charted_for, self._weighed = self.hand, {}
            self.suggestion, self.has_no_suggestion = None, False
            if self._shot and isinstance(aiming, FlickAiming):
                self._chart_on(self.chart.survey if self.chart else Survey.begin(aiming.aim.angle))
            self.changed()

    def stop(self) -> None:
        for job in (self._charting, self._templating, self._weighing and self._weighing[1]):
            if job:
                job.cancel()
        self._charting = self._templating = self._weighing = None

    def _chart_on(self, survey: Survey) -> None:
        if self._shot:
            self._charting = Job(self.workers, chart, self._shot, survey, self.hand, _FLICKS_A_JOB)

    def _survey(self) -> None:
        if not (self._charting and self._charting.is_done and self._shot):
            return
        found = self.chart = self._charting.result()
        self._charting = None
        self._map = OddsMap(self._centre(self._shot), self._radius, found.odds, found.fastest)
        if found.survey.is_done:
            self.changed()
        else:
            self._chart_on(found.survey)
        self.table.app.redraw()

    def _centre(self, shot: CoachedShot) -> Point:
        aiming = self.aiming
        return shot.origin or (aiming.centre if isinstance(aiming, FlickAiming) else Point(0, 0))

    @property
    def _radius(self) -> float:
        return self.table.scene.radius(self._shot.offer.disc) if self._shot else 0.0

    def _weigh(self, wish: Wish, aim: Move | None, seconds: float) -> None:
        if aim != self._aim:
            self.table.app.redraw()  # The panel's gauge and magnified map follow the aim.
        self._rested = self._rested + seconds if aim == self._aim else 0.0
        self._aim = aim
        if isinstance(aim, UseTemplate) and aim not in self._weighed:
            self._weighed[aim] = float(wish.is_granted_by(aim))
        if self._weighing and self._weighing[1].is_done:
            flick, job = self._weighing
            self._weighed[flick], self._weighing = job.result(), None
            if flick == self.suggestion:
                self.changed()
            self.table.app.redraw()
        for move in (aim if self._rested >= _SETTLED else None, self.suggestion):
            if isinstance(move, Flick) and move not in self._weighed and not self._weighing:
                self._weighing = move, Job(self.workers, odds_of, wish, move, self.hand)

    def _hand_over_suggestion(self, aiming: FlickAiming | TemplateAiming) -> None:
        if not self.is_suggesting or self.table.held:
            return
        if self._templating and self._templating.is_done:
            self.suggestion, self._templating = self._templating.result(), None
        elif self.chart and not self._charting:
            self.suggestion = self.chart.best
        else:
            return
        self.is_suggesting, self.has_no_suggestion = False, self.suggestion is None
        if self.suggestion:
            aiming.pose(self.suggestion, 1)
        self.changed()

    # The table

    def motion(self, move: Move | None) -> Motion | None:
        """What a flick would do if it came out exactly as aimed."""
        decision = self.table.decision
        if not (decision and isinstance(move, Flick)):
            return None
        if move not in self._previews:
            try:
                self._previews = {move: motion_of(decision.shown.play(move).events)}
            except IllegalMoveError:
                self._previews = {move: None}
        return self._previews[move]

    def overlays(self) -> Iterator[Overlay]:
        aiming, wants, wish = self.aiming, self.wants, self.wish
        if not (aiming and wants.is_on and wish):
            return
        if self._map and wants.shows_map:
            yield self._map
        if wish.attempts[0].goal.turns == 0:
            rings = wish.attempts[0].goal.stop
            yield from (overlays.GoalRing(ring.at, ring.radius, dashed=True) for ring in rings)
        if wants.shows_paths and (motion := self.motion(aiming.move)):
            yield from overlays.preview(motion)
        best = self.suggestion
        if isinstance(aiming, TemplateAiming):
            offer = aiming.offer
            if best and offer.template.opening < 360:
                tip = polar(offer.centre, best.angle, offer.template.outer)
                yield MatLabel("Suggested", tip, theme.FOCUS, "target", rise=0)
            return
        if isinstance(best, Flick):
            yield overlays.Marker(best.origin or aiming.centre, self._radius, best, "Suggested")
        if odds := self.odds(aiming.move):
            label = partial(MatLabel, at=aiming.spot, colour=theme.BRASS_LIGHT, icon="lightbulb")
            yield label(f"Odds: {odds}", rise=-44 if 180 < aiming.aim.angle < 360 else 44)
