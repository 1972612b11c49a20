"""Reviews a whole line of a game, a little at a time, with the thinking done in workers."""

import time
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History, Node, RulesDisagreeError
from wylemuir_sim.players.computer.chances import Chances, is_fitted
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.review.decisions import Played, is_decision, mover, review_run
from wylemuir_sim.players.review.results import MoveReview, Review
from wylemuir_sim.players.workers import Job, Workers, core_count
from wylemuir_sim.rules.model.moves import Flick, UseTemplate
from wylemuir_sim.rules.play.deployment import ARRANGE

_LONGEST_RUN = 4
_JOBS_A_WORKER = 3
_MOST_WORKERS = 4
_PAUSE = 0.01


def review_workers() -> Workers:
    """One for each core: they yield to the window, which has little to do meanwhile."""
    return Workers(min(_MOST_WORKERS, core_count()))


class Reviewer:
    """Call `advance` at each frame and read `review` as it fills in, or call `finish`.

    `line` runs from the root; by default it is the main line. With no `workers`, the thinking is
    done on the spot. Moves that are `known` are not reviewed again.
    """

    def __init__(
        self,
        history: History,
        workers: Workers | None = None,
        line: Sequence[Node] = (),
        known: Iterable[MoveReview] = (),
    ) -> None:
        self.line = list(line or history.main_line())
        self._history, self._workers = history, workers
        self._graph: dict[str, list[float]] = {}
        self._is_fitted = False
        self._error: str | None = None
        self._plotting: Iterator[None] | None = self._plot()
        self._waiting: list[list[Played]] = []
        self._jobs: list[Job[list[MoveReview]]] = []
        self._moves = {move.move: move for move in known}
        self.first_wanted = 0  # The moves from this one on are taken first.
        self._runs = 0

    @property
    def is_plotted(self) -> bool:
        """Whether the graph is whole. Verdicts then refine it."""
        return self._plotting is None

    @property
    def is_done(self) -> bool:
        return not (self._plotting or self._waiting or self._jobs)

    @property
    def progress(self) -> float:
        left = len(self._waiting) + len(self._jobs)
        return 0.0 if self._plotting else 1 - left / max(1, self._runs)

    @property
    def review(self) -> Review:
        """As far as it has come."""
        graph = {team: list(chances) for team, chances in self._graph.items()}
        plotted = min(map(len, graph.values()), default=0)
        moves = [move for number, move in sorted(self._moves.items()) if number < plotted]
        if self._is_fitted:
            for move in moves:
                for team, chances in graph.items():
                    ours = team == move.team
                    chances[move.move] = move.chance_after if ours else 100 - move.chance_after
        else:  # Each decision was judged as if the sides were level before it.
            moves = [self._on_the_graph(move) for move in moves]
        rounded = {team: tuple(round(x, 1) for x in chances) for team, chances in graph.items()}
        return Review(self._is_fitted, rounded, tuple(moves), self._error)

    def advance(self, seconds: float = 0.004) -> bool:
        """Works here for about this long, and says whether the review has grown."""
        has_grown, until = bool(self._plotting), time.perf_counter() + seconds
        while self._plotting and time.perf_counter() < until:
            if next(self._plotting, True):
                self._plotting = None
        for job in [job for job in self._jobs if job.is_done][:1]:
            self._jobs.remove(job)
            self._moves.update((move.move, move) for move in job.result())
            has_grown = True
        workers = self._workers
        if self._waiting and workers is None:
            self._moves.update((move.move, move) for move in review_run(self._next_run()))
            has_grown = True
        elif self._waiting and workers and len(self._jobs) < workers.count * _JOBS_A_WORKER:
            self._jobs.append(Job(workers, review_run, self._next_run()))
        return has_grown

    def finish(self) -> Review:
        while not self.is_done:
            if not self.advance():
                time.sleep(_PAUSE)
        return self.review

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()

    def _next_run(self) -> list[Played]:
        place = bisect_left(self._waiting, self.first_wanted, key=lambda run: run[-1].number)
        return self._waiting.pop(place % len(self._waiting))

    def _on_the_graph(self, move: MoveReview) -> MoveReview:
        chances = self._graph.get(move.team)
        if chances is None:
            return move
        before, after = (round(x, 1) for x in chances[move.move - 1 : move.move + 1])
        return move._replace(chance_before=before, chance_after=after)

    def _plot(self) -> Iterator[None]:
        """Values each position at a glance, and queues the decisions. Yields after each."""
        run: list[Played] = []
        before: Game | None = None
        level: Game | None = None
        for node in self.line:
            try:
                game = self._history.game_at(node)
            except RulesDisagreeError as error:
                self._error = str(error).replace("played on from here", "reviewed any further")
                break
            if before is None:
                self._is_fitted = is_fitted(game.state)
                self._graph = {team: [] for team in _teams(game)}
            elif node.move is not None and is_decision(before, node.move):
                run.append(Played(node.depth, before, node.move))
                if isinstance(node.move, Flick | UseTemplate) or len(run) == _LONGEST_RUN:
                    run = self._queue(run)
            else:
                run = self._queue(run)
            if level is None or level.scene.chapter != game.scene.chapter or _is_setting_up(level):
                level = game
            self._add_point(level, game)
            before = game
            yield
        self._queue(run)

    def _queue(self, run: list[Played]) -> list[Played]:
        if any(played.number not in self._moves for played in run):
            self._waiting.append(run)
            self._runs += 1
        return []

    def _add_point(self, level: Game, game: Game) -> None:
        hand = HANDS[mover(game).hand]
        for team, chances in self._graph.items():
            chances.append(50.0 if _is_setting_up(game) else Chances(level, team, hand).worth(game))


def _teams(game: Game) -> list[str]:
    if is_fitted(game.state):
        return list(game.state.pools)
    seated = [player.team for player in game.setup.players]
    return list(dict.fromkeys([*seated, *(side.team for side in game.scene.sides)]))


def _is_setting_up(game: Game) -> bool:
    return game.prompt is not None and ARRANGE in game.prompt.options
