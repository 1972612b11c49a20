"""A place in a recorded game, down to an instant inside a shot, and the ways to move it."""

from collections.abc import Iterable

from wylemuir_sim.game.history import History, Node
from wylemuir_sim.ui.replay.clip import Clip
from wylemuir_sim.ui.replay.lines import GameLine, line_through, lines_of
from wylemuir_sim.ui.replay.story import Moment, Story, lone_team
from wylemuir_sim.ui.sound.cues import Cue

SPEEDS = (0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0)
_LONGEST_STEP = 0.25  # Seconds: a stalled window does not skip a shot.


class Playhead:
    """Stands at `time` within `clip`. It never moves the history's own current node.

    It begins at the start of the line `through` a node, or else of the main line.
    """

    def __init__(
        self, history: History, through: Node | None = None, reduced_motion: bool = False
    ) -> None:
        self.history, self.is_calm = history, reduced_motion
        self._read(through or history.root)
        self.clip = Clip(history.root, self.story)
        self.time = 0.0
        self.speed = 1.0
        self.direction = 0  # 1 while playing, -1 while playing backwards.
        self._only_this_move = False

    def _read(self, through: Node) -> None:
        history = self.history
        self.line = line_through(history, through)
        self.story = Story(self.line.last.path(), lone_team(history.setup, history.root))

    # Where it stands

    @property
    def node(self) -> Node:
        return self.clip.node

    @property
    def move(self) -> int:
        return self.node.depth

    @property
    def shown(self) -> Node:
        """The position that the panels show, which lags until the pieces rest."""
        is_early = self.time < self.clip.settled or self.time == 0
        return (is_early and self.node.parent) or self.node

    @property
    def shot(self) -> Node | None:
        return self.story.latest_shot(self.move)

    @property
    def share(self) -> float:
        """How much of the present move has been shown."""
        return self.time / self.clip.length if self.clip.length else 1.0

    @property
    def is_at_start(self) -> bool:
        return self.move + self.share <= 1

    @property
    def is_at_end(self) -> bool:
        return self.move == self.story.last and self.share >= 1

    @property
    def has_branches(self) -> bool:
        return len(self.history.nodes) > len(self.story.line)

    @property
    def keeps_secrets(self) -> bool:
        """Whether the position on view holds anything that is being hidden."""
        return self.story.hides_some_of(self.shown.scene)

    # Seeking, which pauses

    def seek(self, move: int, share: float = 1.0) -> None:
        """To `share` of the way through a move: by default, to the table after it."""
        self.pause()
        self._enter(min(max(move, 0), self.story.last))
        self.time = self.clip.length * min(max(share, 0), 1)

    def _enter(self, move: int) -> None:
        if self.node is not self.story.line[move]:
            self.clip = Clip(self.story.line[move], self.story, self.is_calm)

    def follow(self, node: Node) -> None:
        """Takes up the line through a node, and stands at that node."""
        self._read(node)
        self.clip = Clip(node, self.story, self.is_calm)
        self.seek(node.depth)

    def take(self, line: GameLine) -> None:
        """To a branch's first move, or to where the main line parts from the one on view."""
        parting = (node for node in self.history.main_line() if not self.story.holds(node))
        self.follow(line.first if line.number else next(parting, self.node))

    def take_next_line(self) -> None:
        lines = lines_of(self.history)
        self.take(lines[(self.line.number + 1) % len(lines)])

    def reread(self) -> None:
        """Call this when a comment or the order of the lines has changed."""
        self._read(self.line.last)

    def nudge(self, seconds: float) -> None:
        self.pause()
        if self._cross(1 if seconds > 0 else -1):
            self.time = min(max(self.time + seconds, 0), self.clip.length)

    def step_back(self) -> None:
        self.seek(self.move - (2 if self.share == 0 else 1))

    def skip(self, stops: Iterable[int], direction: int) -> None:
        """To the table after the nearest of these moves that lies that way, or else to the end."""
        here = self.move - 1 + self.share
        ahead = [stop for stop in stops if (stop - here) * direction > 0]
        end = self.story.last if direction > 0 else 0
        self.seek(min(ahead, key=lambda stop: abs(stop - here), default=end))

    # Playing

    def pause(self) -> None:
        self.direction, self._only_this_move = 0, False

    def play(self, direction: int = 1) -> None:
        """From the other end, if there is nothing left that way."""
        if self.is_at_end if direction > 0 else self.is_at_start:
            self.seek(0 if direction > 0 else self.story.last)
        self.direction, self._only_this_move = direction, False

    def play_move(self, move: int) -> None:
        """Plays one move from its start, and stops."""
        self.seek(move, 0)
        self.direction, self._only_this_move = 1, True

    def visit(self, moment: Moment) -> None:
        """Plays a highlight, or stands at a comment or a fork."""
        if moment.feature.event:
            self.play_move(moment.move)
        else:
            self.seek(moment.move)

    def step_forward(self) -> None:
        """Plays the rest of this move, or the next. Asked again meanwhile, it hurries on."""
        if self.direction or self.share >= 1:
            if self.move < self.story.last:
                self.play_move(self.move + 1)
            else:
                self.seek(self.move)
        else:
            self.direction, self._only_this_move = 1, True

    def _cross(self, direction: int) -> bool:
        """At an end of the clip, enters the one beyond it. Answers False if there is none."""
        if direction > 0 and self.time >= self.clip.length:
            if self.move == self.story.last:
                return False
            self._enter(self.move + 1)
            self.time = 0
        elif direction < 0 and self.time <= 0:
            self._enter(max(self.move - 1, 0))
            self.time = self.clip.length
        return self.move > 0

    def advance(self, seconds: float) -> list[Cue]:
        """Plays on, and answers what is to be heard."""
        seconds, cues = min(seconds, _LONGEST_STEP), []
        while self.direction and seconds > 0:
            if not self._cross(self.direction):
                self.pause()
                break
            clip, before = self.clip, self.time
            whole = clip.seconds_to(clip.length, self.speed)
            wanted = clip.seconds_to(before, self.speed) + seconds * self.direction
            if 0 < wanted < whole:
                self.time, seconds = clip.time_after(wanted, self.speed), 0
            elif self.direction > 0:
                self.time, seconds = clip.length, wanted - whole
            else:
                self.time, seconds = 0, -wanted
            cues += clip.sounds(before, self.time)
            if self._only_this_move and self.share >= 1:
                self.pause()
        return cues
