"""The Practice screen's other doors. Their screens load when opened."""

from wylemuir_sim.ui.screens.entries import Entry

TOOLS: tuple[Entry, ...] = ()
