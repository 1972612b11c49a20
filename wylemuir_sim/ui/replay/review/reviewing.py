"""The review of the line that a viewer shows, as it fills in."""

from collections.abc import Iterator

from wylemuir_sim.game.history import Node
from wylemuir_sim.players.review.results import MoveReview, Review, Verdict
from wylemuir_sim.players.review.reviewer import Reviewer, review_workers
from wylemuir_sim.reviews import keep_review, kept_review
from wylemuir_sim.rules.model.moves import Skip
from wylemuir_sim.ui.replay.clip import Clip
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.replay.review.better_play import BetterPlay, names_last, shot_overlays
from wylemuir_sim.ui.replay.story import Story, is_shot
from wylemuir_sim.ui.sound.cues import Cue
from wylemuir_sim.ui.table.frame import Overlay

_NEWS_EVERY = 0.25  # Seconds. Panels are not rebuilt for every result.
_STINT = 0.007  # Seconds of a frame for plotting the graph.
_WORTH_SHOWING = 1.0  # The least loss for which a better play is offered.


class Reviewing:
    def __init__(self, playhead: Playhead) -> None:
        self.playhead = playhead
        self.review = Review(fitted=True, graph={}, moves=())
        self._workers = review_workers()
        self._reviewer: Reviewer | None = None
        self._last: Node | None = None
        self._verdicts: dict[Node, MoveReview] = {}  # Lines share those of their common moves.
        self._better: tuple[Node, BetterPlay] | None = None
        self._stale, self._since_news = False, 0.0
        self._watched_from: object = None
        self.watched: Clip | None = None
        self.watched_time = 0.0

    @property
    def progress(self) -> float | None:
        """None once it is finished."""
        return self._reviewer.progress if self._reviewer else None

    def close(self) -> None:
        """Stops the workers. The next `advance` carries on where they left off."""
        self._workers.close()
        self._reviewer = self._last = self.watched = None

    def advance(self, seconds: float) -> bool:
        """Answers whether the review has changed."""
        head, before = self.playhead, self.review
        if head.story.line[-1] is not self._last:
            self._begin()  # This frame has the panels to build too, so plotting waits for the next.
        elif reviewer := self._reviewer:
            reviewer.first_wanted = head.move
            self._stale |= reviewer.advance(_STINT)
            self._since_news += seconds
            if reviewer.is_done or (self._stale and self._since_news >= _NEWS_EVERY):
                self._take(reviewer.review)
            if reviewer.is_done:
                keep_review(head.history, self.review, reviewer.line)
                self._reviewer = None
        return self.review is not before

    def _begin(self) -> None:
        history, line = self.playhead.history, self.playhead.story.line
        if self._reviewer:
            self._reviewer.cancel()
        self._last, kept = line[-1], kept_review(history, line)
        known = [self._verdicts[node] for node in line if node in self._verdicts]
        self._reviewer = None if kept else Reviewer(history, self._workers, line, known)
        self._take(kept or Review(self.review.fitted, {}, ()))

    def _take(self, review: Review) -> None:
        self.review, self._stale, self._since_news = review, False, 0.0
        line = self.playhead.story.line
        self._verdicts.update((line[move.move], move) for move in review.moves)

    # Finding the way

    @property
    def here(self) -> MoveReview | None:
        return self._verdicts.get(self.playhead.node)

    @property
    def chapter(self) -> str:
        """The stretch that is summed up by itself, such as a campaign's room."""
        return "" if self.review.fitted else self.playhead.shown.scene.chapter

    @property
    def summed_up(self) -> Review:
        """The whole review, or that of the chapter on view."""
        return self.review.of_chapter(self.chapter) if self.chapter else self.review

    @property
    def mistakes(self) -> list[MoveReview]:
        """Where people play the computer, only theirs."""
        players = self.playhead.history.setup.players
        machines = {player.name for player in players if player.computer}
        passed_over = machines if len(machines) < len({p.name for p in players}) else set()
        faults = (move for move in self.review.moves if move.verdict is not Verdict.GOOD)
        return [move for move in faults if move.player not in passed_over]

    def go_to(self, move: MoveReview | None) -> None:
        """To the table as its player saw it."""
        if move:
            self.watched = None
            self.playhead.seek(move.move, 0)

    def go_to_mistake(self, direction: int = 1) -> None:
        """After the last comes the first."""
        here, count = self.playhead.move, len(self.playhead.story.line)

        def distance(move: MoveReview) -> int:
            return ((move.move - here) * direction - 1) % count

        self.go_to(min(self.mistakes, key=distance, default=None))

    # The better play

    @property
    def better(self) -> BetterPlay | None:
        node, verdict = self.playhead.node, self.here
        if not (verdict and node.parent and verdict.loss >= _WORTH_SHOWING):
            return None
        if self._better is None or self._better[0] is not node:
            self._better = node, BetterPlay(self.playhead.history.game_at(node.parent), verdict)
        return self._better[1] if self._better[1].node else None

    def watch(self) -> None:
        """Its result stays in view until the playhead moves."""
        head, better = self.playhead, self.better
        if better and better.node:
            head.seek(head.move, 0)
            story = Story(better.node.path(), self.here and self.here.team)
            self.watched, self.watched_time = Clip(better.node, story, head.is_calm), 0.0
            self._watched_from = head.node, head.time

    def play_on(self, seconds: float) -> list[Cue] | None:
        """Runs the better play, and answers what is to be heard, or None if nothing moves."""
        head, clip, before = self.playhead, self.watched, self.watched_time
        if clip is None:
            return None
        if head.direction or (head.node, head.time) != self._watched_from:
            self.watched = None
            return []
        if before >= clip.length:
            return None
        self.watched_time = clip.time_after(
            clip.seconds_to(before, head.speed) + seconds, head.speed
        )
        return clip.sounds(before, self.watched_time)

    def overlays(self) -> Iterator[Overlay]:
        head = self.playhead
        if head.direction or self.watched or not (better := self.better):
            return
        played = head.clip.origins() if head.time > head.clip.release else self._played()
        yield from names_last([*played, *better.overlays])

    def _played(self) -> Iterator[Overlay]:
        """The shot that this move was, or led to."""
        head = self.playhead
        for node in head.story.line[head.move :]:
            if node.scene.turns != head.node.scene.turns or isinstance(node.move, Skip):
                return
            if is_shot(node.events):
                yield from shot_overlays(head.story.events(node), is_better=False)
                return
