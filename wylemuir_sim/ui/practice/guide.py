"""What a lesson adds to a drill: names, the path of the aim, and a hand that shows the way."""

from collections.abc import Iterator
from dataclasses import dataclass

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.ui.art import labels, pictures, theme
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.play.aiming.gestures import DEAD_ZONE, power_of
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.practice.drill_referee import DrillReferee
from wylemuir_sim.ui.practice.overlays import Tag, draw_dot, preview
from wylemuir_sim.ui.table.canvas import MatCanvas
from wylemuir_sim.ui.table.frame import Frame, Overlay

_MIME = 3.2  # Seconds that the hand takes over one flick.


@dataclass(frozen=True)
class Mime(Overlay):
    """A hand that acts out a flick, over and over. `phase` runs from 0 to 1."""

    above = True
    start: Point
    flick: Flick
    full_pull: float
    phase: float
    swipes: bool = False

    def draw(self, canvas: MatCanvas, frame: Frame) -> None:
        camera = canvas.camera
        power = power_of(self.flick.speed, canvas.scene.measurements.max_speed)
        length = self.full_pull * (DEAD_ZONE + (1 - DEAD_ZONE) * power)
        angle = self.flick.angle + (0 if self.swipes else 180)
        share = min(1.0, max(0.0, (self.phase - 0.25) / 0.4))
        end, at = (polar(self.start, angle, length * s) for s in (1, share**2 * (3 - 2 * share)))
        canvas.dashes([self.start, end], theme.CREAM, 1.4)
        draw_dot(canvas, end, theme.CREAM)
        (x, y), size = camera.to_pixels(at), round(38 * canvas.point)
        for colour, shift in ((theme.BLACK, 2), (theme.WHITE, 0)):
            hand = pictures.icon("hand", size, colour)
            canvas.centre(hand, (x + shift, y + size * 0.45 + shift))
        moving = "2. Swipe this way" if self.swipes else "2. Pull back"
        words = "1. Press and hold" if share == 0 else moving if share < 1 else "3. Let go"
        plate = labels.plate(words, "", round(32 * canvas.point), theme.WHITE, camera.view[2])
        x, y = camera.to_pixels(((self.start.x + end.x) / 2, max(self.start.y, end.y)))
        canvas.centre(plate, (x, y + 62 * canvas.point))


class Guide(Extension):
    def __init__(self, referee: DrillReferee) -> None:
        self.referee = referee
        self._clock = 0.0

    def advance(self, seconds: float) -> None:
        if self._mimed() and not self.screen.app.settings.reduced_motion:
            self._clock += seconds
            self.screen.app.redraw()

    def _mimed(self) -> Flick | None:
        """The lesson's first flick, while its player has yet to take hold of anything."""
        screen, drill = self.screen, self.referee.drill
        aiming = screen.table.aiming if screen.table.decision else None
        if not isinstance(aiming, FlickAiming) or drill.goal.win:
            return None
        if aiming.shown or screen.tree.held or self.referee.moves or screen.app.using_keyboard:
            return None
        flick = next((move for move in drill.solution if isinstance(move, Flick)), None)
        return flick if flick and flick.shot == aiming.offer.name else None

    def overlays(self) -> Iterator[Overlay]:
        table, settings = self.screen.table, self.screen.app.settings
        aiming = table.aiming
        if isinstance(aiming, FlickAiming) and (flick := self._mimed()):
            phase = 0.6 if settings.reduced_motion else self._clock / _MIME % 1
            swipes = table.swipes()
            yield Mime(aiming.centre, flick, table.full_pull, phase, swipes)
        if isinstance(aiming, FlickAiming) and aiming.shown:
            if motion := self.referee.coach.adviser.motion(aiming.move):
                yield from preview(motion)
        elif not self.referee.moves:
            yield from self._names()

    def _names(self) -> Iterator[Overlay]:
        scene = self.screen.table.scene
        riders = {piece.rides: f"{piece.name} on " for piece in scene.pieces if piece.rides}
        for piece in scene.pieces:
            if piece.on_mat and not piece.rides:
                # A ridden wyvern's name goes over its portrait.
                room = scene.radius(piece) * (2 if piece.id in riders else 1)
                yield Tag(riders.get(piece.id, "") + piece.name, piece.spot, room)
