"""The way to add to the replay viewer: a coach, an editor."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.widgets import Key, Widget

if TYPE_CHECKING:
    from wylemuir_sim.ui.replay.screen import Viewer


class ViewerExtension:
    """Override what you need. `viewer` is set before any method is called."""

    viewer: Viewer

    def buttons(self) -> Sequence[Widget]:
        """Shown in a row under "Play from here"."""
        return ()

    def shortcuts(self) -> Sequence[Key]:
        """The viewer's own come first, so choose keys that it leaves free."""
        return ()

    def overlays(self) -> Iterable[Overlay]:
        """Drawn on the table, and asked for at every frame."""
        return ()
