"""The Practice screen's other doors. Their screens load when opened."""

from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.editor.entry import edit_blank
from wylemuir_sim.ui.screens.entries import Entry


def _calibrate(app: App) -> None:
    from wylemuir_sim.ui.calibration.screen import CalibrationScreen

    app.push(CalibrationScreen(app))


TOOLS = (
    Entry("Editor", "edit", "Lay out a table or a drill of your own.", edit_blank),
    Entry("Calibration", "calibrate", "Make the discs slide as your own set's do.", _calibrate),
)
