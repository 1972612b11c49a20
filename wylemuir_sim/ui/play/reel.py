"""Runs one move's animation in time, with its sounds."""

from collections.abc import Iterable

from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.table.frame import Frame
from wylemuir_sim.ui.table.playback import Playback


class Reel:
    """`pace` multiplies the playback speed of the settings."""

    def __init__(
        self, app: App, before: Scene, events: Iterable[Event], after: Scene, pace: float = 1.0
    ) -> None:
        self.app, self.pace = app, pace
        self.playback = Playback(before, events, after, app.settings.reduced_motion)
        self.time = 0.0

    @property
    def is_moving(self) -> bool:
        """Whether pieces have yet to come to rest. Numbers may float on after that."""
        return self.time < self.playback.settled

    @property
    def is_over(self) -> bool:
        return self.time >= self.playback.duration

    @property
    def frame(self) -> Frame:
        return self.playback.frame(self.time)

    def advance(self, seconds: float) -> None:
        # Slow motion is for the pieces; the numbers need no more time to be read.
        speed = self.pace * self.app.settings.playback_speed
        later = self.time + seconds * (speed if self.is_moving else max(1.0, self.pace))
        self.app.speaker.play_cues(self.playback.sounds(self.time, later))
        self.time = later

    def skip(self) -> None:
        self.time = self.playback.settled if self.is_moving else self.playback.duration
