"""The window, its stack of screens, and the ways from one screen to another."""

from wylemuir_sim.ui.app.window import App

__all__ = ["App"]
