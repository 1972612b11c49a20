"""A person's emblem, an award, and the reel of a game's best shots."""

from collections.abc import Sequence

import pygame

from wylemuir_sim.files.people import People
from wylemuir_sim.game.history import Node
from wylemuir_sim.game_night.highlights import Award, Highlight
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.reel import Reel
from wylemuir_sim.ui.table import overlays
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.painter import paint
from wylemuir_sim.ui.table.playback import Playback
from wylemuir_sim.ui.widgets import Canvas, Column, Emblem, Fitted, Icon, Note, Row, Widget

_PACE = 0.5
_BEFORE, _AFTER = 0.9, 0.7  # Seconds for which the table stands still round a shot.
_MARGIN = 14.0


def emblem_of(name: str | None, people: People, size: float) -> Widget:
    """None is the computer."""
    if name and (person := people.find(name)):
        return Emblem(person.emblem, size)
    icon = Icon("person" if name else "computer", size * 0.7, "muted")
    return Row(icon, width=size, height=size, justify="centre")


def award_line(award: Award, people: People) -> Widget:
    title = Fitted(f"{award.title}: {people.name_now(award.player)}", (15, 13), Face.BOLD, lines=2)
    words = Column(title, Note(award.words, 13), gap=0, grow=1)
    return Row(Icon(award.icon, 22, "accent"), words, pad=(4, 1))


class ShotReel(Widget):
    """Plays the best of `shots` that it has not shown yet, until it has shown them all."""

    solid = True

    def __init__(self, app: App, line: Sequence[Node], shots: Sequence[Highlight]) -> None:
        super().__init__(grow=1, key="reel")
        self.app, self._line, self.shots = app, line, shots
        self.shot: Highlight | None = None
        self.is_playing = self._goes_on = not app.settings.reduced_motion
        self._seen: set[int] = set()
        self._reel: Reel | None = None
        self._clock = 0.0
        if shots:
            self._load(shots[0])

    def _load(self, shot: Highlight) -> None:
        before, node = self._line[shot.move - 1 : shot.move + 1]
        playback = Playback(before.scene, node.events, node.scene, self.app.settings.reduced_motion)
        self.shot, self._reel, self._clock = shot, Reel(self.app, playback, _PACE), 0.0
        self._seen.add(shot.move)

    def revise(self, shots: Sequence[Highlight]) -> None:
        """Takes the review's choice, and unless it was skipped, plays what is new in it."""
        self.shots = shots
        unseen = [shot for shot in shots if shot.move not in self._seen]
        if unseen and (self.shot is None or (self._goes_on and not self.is_playing)):
            self._load(unseen[0])
            self.is_playing = self._goes_on

    def show(self, shot: Highlight) -> None:
        """Plays this one alone."""
        self._load(shot)
        self.is_playing, self._goes_on = True, False

    def restart(self) -> None:
        self._seen, self.is_playing, self._goes_on = set(), True, True
        self._load(self.shots[0])

    def stop(self) -> None:
        self.is_playing = self._goes_on = False

    def advance(self, seconds: float) -> bool:
        """Says whether it has gone on to another shot, or ended."""
        if self._reel is None or not self.is_playing:
            return False
        self.app.redraw(self.rect)
        if self._clock >= _BEFORE and not self._reel.is_over:
            self._reel.advance(seconds)
            return False
        self._clock += seconds
        if not self._reel.is_over or self._clock < _BEFORE + _AFTER:
            return False
        unseen = [shot for shot in self.shots if shot.move not in self._seen]
        if unseen and self._goes_on:
            self._load(unseen[0])
        else:
            self.is_playing = False
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._reel is None or self.shot is None:
            return
        before, node = self._line[self.shot.move - 1 : self.shot.move + 1]
        is_aiming = self._reel.time == 0
        shooters = (event.piece for event in node.events if event.is_shot and event.piece)
        rings = [overlays.Highlight(piece, "selected") for piece in shooters if is_aiming]
        camera = Camera.fit(node.scene.mat, pygame.Rect(self.rect), _MARGIN)
        style = Style(self.app.settings.colour_blind, badges=False)
        paint(canvas.surface, camera, before.scene if is_aiming else self._reel.frame, rings, style)
