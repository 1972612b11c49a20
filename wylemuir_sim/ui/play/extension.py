"""The way to add to the play screen: a computer seat, a coach, a drill."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.prompts import Prompt
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.widgets import Key, Widget

if TYPE_CHECKING:
    from wylemuir_sim.ui.play.screen import PlayScreen


class Extension:
    """Override what you need. `screen` is set before any method is called."""

    screen: PlayScreen

    def overlays(self) -> Iterable[Overlay]:
        """Drawn on the table, and asked for at every frame."""
        return ()

    def panel(self) -> Widget | None:
        """Shown at the top of the side panel."""
        return None

    def boards(self) -> Widget | None:
        """Takes the place of the plain lists that show the scene's boards."""
        return None

    def stage(self, prompt: Prompt) -> Widget | None:
        """Takes the place of the plain panel for a prompt with a `stage`."""
        return None

    def banner(self) -> Widget | None:
        """Laid over the table."""
        return None

    def instruction(self) -> tuple[str, str] | None:
        """A sentence and a hint, to take the place of the top bar's."""
        return None

    def lets_act(self, piece: str) -> bool:
        """Whether the people at the screen may begin an action with a piece."""
        return True

    def buttons(self) -> Sequence[Widget]:
        """Shown at the right of the tray under the mat."""
        return ()

    def menu_entries(self) -> Sequence[Key]:
        """Buttons of the pause menu; `chords` may be empty."""
        return ()

    def shortcuts(self) -> Sequence[Key]:
        """They come before the screen's own."""
        return ()

    def advance(self, seconds: float) -> None:
        """Time passed."""

    def after_move(self) -> None:
        """The table has come to rest after a move, an undo or a redo."""

    def holds_play(self) -> bool:
        """While this is true nobody is asked for a move, and no victory is shown."""
        return False

    def plays_for(self, player: Player) -> bool:
        """Whether this seat's moves come from `next_move` instead of the mouse."""
        return False

    def next_move(self, game: Game, player: Player) -> Move | None:
        """Asked at every frame until it answers. A flick is the aim, before the hand's error."""
        return None

    def close(self) -> None:
        """The screen is closing: stop any workers."""
