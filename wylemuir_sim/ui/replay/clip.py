"""One recorded move as a stretch of time: the aim, the shot, and a moment to take it in."""

from collections.abc import Iterator
from enum import Flag, auto

from wylemuir_sim.game.history import Node
from wylemuir_sim.physics.outcome import Outcome
from wylemuir_sim.rules.model.events import Event, Motion
from wylemuir_sim.ui.play.aiming.gestures import power_of
from wylemuir_sim.ui.replay.off_table import off_table_sentences
from wylemuir_sim.ui.replay.story import Story, is_shot
from wylemuir_sim.ui.sound.cues import Cue
from wylemuir_sim.ui.table.effects import ease_out
from wylemuir_sim.ui.table.frame import Figure, Frame, Overlay
from wylemuir_sim.ui.table.overlays import AimGuide, Contacts, Ghost, Highlight, Paths, TemplateArea
from wylemuir_sim.ui.table.playback import Playback

_AIMING = 0.55  # Seconds.
_BEAT, _SILENT_BEAT = 0.35, 0.1
_GLANCE, _LONGEST_READ = 0.8, 3.5
_LETTERS_A_SECOND = 30
_GHOST_OPACITY = 0.4


class Aids(Flag):
    """What is drawn over a shot."""

    NONE = 0
    PATHS = auto()
    CONTACTS = auto()
    TEMPLATES = auto()
    ALL = PATHS | CONTACTS | TEMPLATES


class Clip:
    """Times run from 0 to `length`. Pieces move from `release` until `settled`."""

    def __init__(self, node: Node, story: Story, reduced_motion: bool = False) -> None:
        self.node, self._story = node, story
        self.events: list[Event] = [e._replace(audience=None) for e in story.events(node)]
        self.motions = [event.motion for event in self.events if event.motion]
        self._before = (node.parent or node).scene
        played = self.events if node.parent else []
        self._playback = Playback(self._before, played, node.scene, reduced_motion)
        self.release = _AIMING if is_shot(played) else 0.0
        self.settled = self.release + self._playback.settled
        self.off_table = off_table_sentences(node, self.events)
        beat = _BEAT if self.events else _SILENT_BEAT
        if letters := len(node.comment) + sum(len(event.text) for event in self.off_table):
            beat = min(_GLANCE + letters / _LETTERS_A_SECOND, _LONGEST_READ)
        end = max(self.release + self._playback.duration, self.settled + beat)
        self.length = end if node.parent else 0.0

    def frame(self, time: float) -> Frame:
        if time >= self.release:
            return self._playback.frame(time - self.release)
        frame = Frame.of(self._before)
        if time > 0 and self.motions and self.motions[0].disc.at:
            disc = self.motions[0].disc
            others = (figure for figure in frame.figures if figure.piece.id != disc.id)
            if not any(figure.piece == disc for figure in frame.figures):
                return frame._replace(figures=(*others, Figure.at_rest(disc)))
        return frame

    def sounds(self, start: float, end: float) -> list[Cue]:
        return self._playback.sounds(start - self.release, end - self.release)

    def caption(self, time: float) -> str:
        """What was tried, and once the pieces rest, what came of it."""
        told = self._story.outcome(self.node) if time >= self.settled else None
        return f"{(told or self._story.headline(self.node)).removesuffix('.')}."

    @property
    def impacts(self) -> list[float]:
        """When each contact of the move's first flick happens."""
        contacts = self.motions[0].outcome.contacts if self.motions else ()
        return [self.release + contact.time for contact in contacts]

    # Slow motion is for the pieces: an aim or a number needs no more time to be read.

    def seconds_to(self, time: float, speed: float) -> float:
        """How long it takes to play from the start to `time`."""
        moving = min(max(time, self.release), self.settled) - self.release
        return moving / speed + (time - moving) / max(speed, 1)

    def time_after(self, seconds: float, speed: float) -> float:
        """The inverse of `seconds_to`."""
        start, end = (self.seconds_to(time, speed) for time in (self.release, self.settled))
        moving = min(max(seconds, start), end) - start
        return min(moving * speed + (seconds - moving) * max(speed, 1), self.length)

    # Overlays

    def overlays(self, time: float, aids: Aids) -> Iterator[Overlay]:
        if 0 < time < self.release:
            yield from self._aim(time / self.release)
        elif not self.release and self.node.parent and 0 < time < self.length:
            yield from (Highlight(e.piece, "selected") for e in self.events[:1] if e.piece)
        if time >= self.release:
            yield from self.traces(aids, time - self.release)

    def _aim(self, share: float) -> Iterator[Overlay]:
        for motion in self.motions[:1]:
            if at := motion.disc.at:
                power = power_of(motion.speed, self._before.measurements.max_speed)
                drawn = power * ease_out(min(1, 1.5 * share))
                yield AimGuide(at, self._before.radius(motion.disc), motion.angle, drawn)
        for burst in (event.burst for event in self.events if event.burst and not self.motions):
            yield TemplateArea(burst.centre, burst.angle, burst.template, burst.critical, True)

    def traces(self, aids: Aids, until: float) -> Iterator[Overlay]:
        """What the shot leaves drawn on the mat, `until` so many seconds after its release."""
        for motion in self.motions:
            if Aids.PATHS in aids:
                yield Paths(_cut(motion, until), disc=motion.disc)
            if Aids.CONTACTS in aids:
                yield Contacts(motion.outcome, until)
            until -= motion.outcome.duration
        for burst in (event.burst for event in self.events if event.burst):
            if Aids.TEMPLATES in aids and until >= 0:
                yield TemplateArea(burst.centre, burst.angle, burst.template, burst.critical)

    def origins(self) -> Iterator[Overlay]:
        """Faint copies of the pieces that moved, where they started."""
        for motion in self.motions:
            moved = (self._before.piece(n) for n in motion.outcome.paths if n != motion.disc.id)
            for piece in sorted(filter(None, (motion.disc, *moved)), key=lambda p: bool(p.rides)):
                if piece.at:
                    yield _Origin(piece, piece.at, opacity=_GHOST_OPACITY)


class _Origin(Ghost):
    above = False


def _cut(motion: Motion, until: float) -> Outcome:
    """The outcome with only as much of each path as has been travelled."""
    paths = {
        name: tuple(
            segment._replace(duration=min(segment.duration, until - segment.start))
            for segment in path
            if segment.start < until
        )
        for name, path in motion.outcome.paths.items()
    }
    return motion.outcome._replace(paths=paths)
