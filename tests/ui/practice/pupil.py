"""Someone at the practice screens."""

from tests.support.drills import shipped
from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.rules.model.moves import Act, Flick, UseTemplate
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.practice.drill_screen import DrillScreen


class Pupil(Seat):
    """A Seat at whichever table is on top, with a hand that adds no error."""

    def __init__(self, *screens, **window):
        Window.__init__(self, **window)
        self.app.change_settings(practice_hand="exact")
        for screen in screens:
            self.app.push(screen(self.app))

    play = property(lambda self: self.screen)
    table = property(lambda self: self.screen.table)
    history = property(lambda self: self.screen.history)

    def solve(self):
        for move in self.screen.referee.drill.solution:
            if isinstance(move, Flick):
                self.flick(self.table.aiming.centre, move.angle, move.speed)
            elif isinstance(move, UseTemplate):
                self.click(self.pixel(polar(self.table.aiming.offer.centre, move.angle, 80)))
                self.settle()
            elif isinstance(move, Act) and move.use != 1:
                self.key(str(move.use))

    def overlays(self, kind):
        return [each for each in self.table.extra_overlays() if isinstance(each, kind)]

    def wait_for(self, is_so):
        for _ in range(200):
            if is_so():
                return
            self.app.advance(0.2)
        raise AssertionError(f"still waiting, with {self.texts()}")


def at_drill(name, **window):
    return Pupil(Menu, lambda app: DrillScreen(app, shipped(name)), **window)


def marks():
    return [(result.met, result.helped) for result in Ledger().results("Player")]
