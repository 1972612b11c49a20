"""Playing on the table being edited. Nothing is recorded, and the table stays as it was."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from wylemuir_sim.game.drills import Drill, Vary
from wylemuir_sim.game.editing.design import Design
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import with_practice_hand
from wylemuir_sim.ui.editor.extensions import EditPosition
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.practice.drill_screen import DrillScreen, Sitting
from wylemuir_sim.ui.widgets import Button, Widget

_OnSolved = Callable[[tuple[Move, ...]], object]


class _WayBack(Extension):
    def buttons(self) -> Sequence[Widget]:
        return [Button("Back to the editor", self.screen.close, icon="edit", size=14, tip="Esc")]


class _Trial(PlayScreen):
    def back(self) -> None:
        if not self.table.put_down():
            self.close()


class _DrillTrial(_Trial, DrillScreen):
    def __init__(self, app: App, drill: Drill, on_solved: _OnSolved) -> None:
        DrillScreen.__init__(self, app, drill, on_solved, sitting=Sitting(app, as_written=True))
        way_back = _WayBack()
        way_back.screen = self
        self.extensions.append(way_back)


def trial(app: App, design: Design, on_solved: _OnSolved) -> PlayScreen:
    """For a legal design. A drill is tried in the layout that is being edited."""
    if design.has_goal:
        solution = design.solution if design.has_solution else ()
        return _DrillTrial(app, replace(design, solution=solution, vary=Vary()), on_solved)
    setup = with_practice_hand(app, design.setup)
    usual = app.routes.play_extensions(setup)
    kept = (extension for extension in usual if not isinstance(extension, EditPosition))
    return _Trial(app, History.start(setup), [*kept, _WayBack()], saved=False)
