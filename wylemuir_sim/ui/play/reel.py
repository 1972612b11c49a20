"""Runs one move's animation in time, with its sounds."""

from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.table.frame import Frame
from wylemuir_sim.ui.table.playback import Playback

_SLOW_MOTION = 0.2


class Reel:
    """`pace` multiplies the playback speed of the settings. At the usual pace, highlights slow."""

    def __init__(self, app: App, playback: Playback, pace: float = 1.0) -> None:
        self.app, self.playback, self.pace = app, playback, pace
        self._slowed = playback.highlights if pace == 1 else []
        self.time = 0.0

    @property
    def is_moving(self) -> bool:
        """Whether pieces have yet to come to rest. Numbers may float on after that."""
        return self.time < self.playback.settled

    @property
    def is_over(self) -> bool:
        return self.time >= self.playback.duration

    @property
    def is_slowed(self) -> bool:
        return any(start <= self.time < end for start, end in self._slowed)

    @property
    def frame(self) -> Frame:
        return self.playback.frame(self.time)

    def advance(self, seconds: float) -> None:
        # Slow motion is for the pieces; the numbers need no more time to be read.
        speed = self.pace * self.app.settings.playback_speed
        later = self._after(seconds * (speed if self.is_moving else max(1.0, self.pace)))
        self.app.speaker.play_cues(self.playback.sounds(self.time, later))
        self.time = later

    def _after(self, left: float) -> float:
        """The time that is reached, however many highlights one long frame runs through."""
        time = self.time
        for start, end in self._slowed:
            for until, rate in ((start, 1.0), (end, _SLOW_MOTION)):
                if time + left * rate < until:
                    return time + left * rate
                if time < until:
                    time, left = until, left - (until - time) / rate
        return time + left

    def skip(self) -> None:
        self.time = self.playback.settled if self.is_moving else self.playback.duration
