"""Plays at a PlayScreen through mouse and key events. Places are millimetres on the mat."""

import math

from tests.support.window import Window
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.ui.play.aiming.gestures import DEAD_ZONE, power_of
from wylemuir_sim.ui.play.panels.tray import Chip
from wylemuir_sim.ui.play.screen import PlayScreen


def history_of(scenario):
    return parse_scenario(scenario, shipped_library()).play()


class Seat(Window):
    """`with Seat(history) as seat:`, or give it a scenario's text."""

    def __init__(self, history, extensions=(), saved=False, **window):
        self.history = history_of(history) if isinstance(history, str) else history
        super().__init__(
            lambda app: PlayScreen(app, self.history, extensions, saved=saved), **window
        )
        self.play = self.screen
        self.table = self.play.table

    @property
    def moves(self):
        return [node.move for node in self.history.node.path()[1:]]

    def piece(self, piece_id):
        return self.history.scene.piece(piece_id)

    def pixel(self, at):
        """The pixel of a place or a piece."""
        self.play.tree.update()
        return self.table.camera.to_pixels(self.piece(at).at if isinstance(at, str) else at)

    def pulled_to(self, start, angle, speed):
        """Where to drag the pointer from `start` for a flick."""
        power = power_of(speed, self.history.scene.measurements.max_speed)
        self.play.tree.update()
        full = self.table.full_pull
        return polar(start, angle + 180, full * (DEAD_ZONE + (1 - DEAD_ZONE) * power))

    def flick(self, start, angle, speed, settle=True):
        start = self.piece(start).at if isinstance(start, str) else start
        self.drag(self.pixel(start), self.pixel(self.pulled_to(start, angle, speed)), steps=2)
        if settle:
            self.settle()

    def flick_at(self, start, target, overshoot=60):
        """A flick that would slide `overshoot` beyond a piece's centre."""
        start, end = self.piece(start).at, self.piece(target).at
        speed = math.sqrt(2 * 0.3 * 9810 * (math.dist(start, end) + overshoot))
        self.flick(start, bearing(start, end), speed)

    def settle(self):
        while self.table.is_moving:
            self.app.advance(0.5)
        self.app.advance(0)

    def chips(self):
        return [chip.caption for chip in self.widgets(Chip)]
