"""The set-up screen. It knows no mode by name: each declares its teams, rosters and options."""

from wylemuir_sim.ui.setup.screen import SetupScreen

__all__ = ["SetupScreen"]
