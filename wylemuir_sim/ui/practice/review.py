"""The coach at a shot of a recorded game, beside the shot that was played."""

from collections.abc import Iterator, Sequence
from functools import partial

from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History, Node, RulesDisagreeError
from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.players.coach.shot_goals import Wish, usual_wishes
from wylemuir_sim.players.computer.levels import hand_name_of
from wylemuir_sim.players.feedback import feedback
from wylemuir_sim.players.seats import player_of
from wylemuir_sim.players.workers import Job, Workers
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick, Move, UseTemplate
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.aiming.gestures import power_of
from wylemuir_sim.ui.play.decision import PendingAnswer
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.practice import overlays
from wylemuir_sim.ui.practice.adviser import Adviser, Preferences
from wylemuir_sim.ui.practice.coach_panel import (
    aim_words,
    coach_controls,
    coach_keys,
    feedback_lines,
)
from wylemuir_sim.ui.practice.remark import Remark
from wylemuir_sim.ui.practice.trainee import Trainee
from wylemuir_sim.ui.replay.story import is_players_shot
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.table.overlays import MatLabel, Paths
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Heading,
    Key,
    Note,
    Panel,
    Parchment,
    Row,
    Screen,
    Scroll,
    Text,
    Widget,
)

_PLAYED = theme.BRASS_LIGHT
_LINGER = 0.7  # Seconds for which the end of a tried shot stays in view.
_STEPS = (
    ("Previous", -1, "step_back", "Page Up", "first"),
    ("Next", 1, "step_forward", "Page Down", "last"),
)


class ReviewScreen(Screen):
    """It changes nothing in the history. Raises RulesDisagreeError, or ValueError for no shot."""

    app: App

    def __init__(self, app: App, history: History, node: Node) -> None:
        super().__init__(app)
        self.history = history
        self.shots = list(filter(is_players_shot, history.line(node)))
        self.table = TableWidget(app, node.scene, on_moves=self._try)
        self.table.extra_overlays = self._overlays
        self.workers = Workers(1)
        self.adviser = Adviser(self.table, self.workers, Preferences(is_on=True), self.refresh)
        self.adviser.wishes_for = usual_wishes
        self.table.previous_power = self._played_power
        self.adviser.offer_hand(Trainee(app).progress.hand)
        self._remark = Remark()
        self._judged: Wish | None = None
        self._lingered = 0.0
        self._show(node)

    def _show(self, node: Node) -> None:
        if node.parent is None or not isinstance(node.move, Flick | UseTemplate):
            raise ValueError("Only a flick or a template can be reviewed")
        game = self.history.game_at(node.parent)
        prompt = game.prompt
        self.node, self.move = node, node.move
        self.player = player_of(
            game.setup, game.scene, prompt and prompt.team, prompt and prompt.piece
        )
        # The coach knows what the player knew, and no more.
        self.game: Game = game.view(self.player.team) if self.player.team else game
        self.table.sees = frozenset({self.player.team})
        self.adviser.own_hand = hand_name_of(self.player)
        self.adviser.also_weighs = node.move if isinstance(node.move, Flick) else None
        self._ask()

    def _played_power(self) -> float | None:
        fastest = self.game.setup.physics.max_speed
        return power_of(self.move.speed, fastest) if isinstance(self.move, Flick) else None

    def _ask(self) -> None:
        decision = PendingAnswer(self.game, lambda _: False)  # No other piece may cut in.
        name = self.move.shot.casefold().replace(" ", "_")
        decision.offer = next((o for o in decision.offers if o.name == name), decision.offer)
        self.table.show(self.game.scene)
        self.table.ask(decision)
        if self.table.aiming:
            self.table.aiming.pose(self.move, 1)
            self.table.aiming.cancel()
        self.refresh()

    def _try(self, moves: Sequence[Move]) -> None:
        """Shows a shot exactly as aimed, and then puts everything back."""
        try:
            after = self.game.play(moves[-1])
        except IllegalMoveError as error:
            self.app.warn(str(error))
            return
        self._lingered = 0.0
        self.table.animate(self.game.scene, after.events, after.scene)
        self.refresh()

    def _neighbour(self, step: int) -> Node | None:
        place = self.shots.index(self.node) + step
        return self.shots[place] if 0 <= place < len(self.shots) else None

    def _step(self, step: int) -> None:
        if node := self._neighbour(step):
            try:
                self._show(node)
            except RulesDisagreeError as error:
                self.app.warn(str(error))

    def advance(self, seconds: float) -> None:
        self.table.advance(seconds)
        if self.table.decision is None:
            self._lingered += 0 if self.table.is_moving else seconds
            if self._lingered > _LINGER:
                self._ask()
            return
        self.adviser.advance(seconds)
        wish = self.adviser.wish
        if wish is not self._judged:
            self._judged = wish
            self._remark = Remark(wish and Job(self.workers, feedback, wish, self.move))
        if self._remark.collect():
            self.refresh()

    def on_leave(self) -> None:
        self.workers.close()

    def _overlays(self) -> Iterator[Overlay]:
        yield from self.adviser.overlays()
        if self.table.decision is None:
            return
        # Beside the paths of another aim it is dashed, so that more than colour parts them.
        is_dashed = bool(self.table.aiming and self.table.aiming.move)
        for event in self.node.events:
            if (motion := event.motion) and isinstance(self.move, Flick):
                yield Paths(motion.outcome, is_dashed, rests=True, colour=_PLAYED, disc=motion.disc)
                radius = self.table.scene.radius(motion.disc)
                yield overlays.Marker(motion.disc.spot, radius, self.move, "Played", _PLAYED, -26)
            elif (burst := event.burst) and burst.template.opening < 360:
                middle = polar(burst.centre, burst.angle, 0.7 * burst.template.outer)
                yield MatLabel("Played", middle, _PLAYED, rise=0)

    def keys(self) -> Sequence[Key]:
        return [
            Key("pageup ,", "The shot before", partial(self._step, -1)),
            Key("pagedown .", "The next shot", partial(self._step, 1)),
            Key("r", "Watch the shot that was played", partial(self._try, (self.move,))),
            *coach_keys(self.adviser),
            Key("arrows", "Aim another shot, and set its power"),
            Key("shift", "Finer steps and a slower aim (Ctrl: coarser steps)"),
            Key("t", "Turn the aim to the next piece"),
            Key("w a s d", "Move a ranged piece in its ring"),
            Key("space", "Watch the shot that is aimed"),
            Key("+ =", "Zoom in", partial(self.table.zoom, 1)),
            Key("-", "Zoom out", partial(self.table.zoom, -1)),
        ]

    def _played(self) -> Widget:
        odds = self.adviser.odds(self.move) if isinstance(self.move, Flick) else None
        aim = aim_words(self.move, self.game.setup.physics.max_speed)
        told = next((e.text for e in self.node.events if e.is_shot), "")
        return Parchment(
            Heading("The shot that was played", 18),
            Text(f"{told}: {aim}." if told else aim, 14),
            Text(f"Odds of that aim: {odds}", 15, face=Face.BOLD) if odds else None,
            feedback_lines(self._remark.said) if self._remark.said else None,
            Button("Watch it", partial(self._try, (self.move,)), icon="play", size=14, tip="R"),
            gap=5,
            pad=(12, 10),
        )

    def build(self) -> Widget:
        steps = [
            Button(words, partial(self._step, step), icon=icon, size=15, tip=tip,
                   disabled=None if self._neighbour(step) else f"This is the {end} shot.")
            for words, step, icon, tip, end in _STEPS
        ]  # fmt: skip
        number = self.shots.index(self.node) + 1
        title = f"Coach: shot {number} of {len(self.shots)}, by {self.player.name}"
        back = Button("Back", self.back, icon="arrow_left", tip="Esc", size=15)
        top = Panel(Row(back, Heading(title, 22, lines=1, grow=1), *steps, gap=10), pad=(8, 6))
        side = Scroll(
            self._played(),
            Column(coach_controls(self.adviser), pad=(6, 2)),
            Column(
                Note("Flick on the table to try another shot. The game is not changed.", 13), pad=6
            ),
            gap=6,
            grow=1,
        )
        main = Column(top, self.table, gap=6, grow=1)
        return Row(main, Panel(side, pad=3, width=300), gap=6, pad=6, align="stretch")
