"""The table of a replay, and the view of it that the play screen's panels read."""

from collections.abc import Callable
from functools import cache

import pygame

from wylemuir_sim.game.history import Node
from wylemuir_sim.players.close_calls import CloseCall, close_calls
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.play.owners import shared_out
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.replay.clip import Clip
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.table.frame import Frame
from wylemuir_sim.ui.widgets import KeyPress, Pointer


class ReplayTable(TableWidget):
    """Zooms, pans and points as in a game. A click plays or pauses."""

    def __init__(
        self,
        app: App,
        playhead: Playhead,
        on_click: Callable[[], object],
        instant: Callable[[], tuple[Clip, float]],
    ) -> None:
        super().__init__(app, playhead.shown.scene)
        self.playhead, self._on_click, self._instant = playhead, on_click, instant

    def follow_playhead(self) -> None:
        self.scene, self.sees = self.playhead.shown.scene, self.playhead.story.seen_teams
        self.owners = shared_out(self.playhead.history.setup, self.scene)
        self.pointed = self.pointed and self.scene.piece(self.pointed.id)

    @property
    def frame(self) -> Frame:
        clip, time = self._instant()
        frame = clip.frame(time)
        self.camera = self.camera.refitted(frame.scene.mat, self.rect)
        return frame

    def on_release(self, pointer: Pointer) -> None:
        super().on_release(pointer)
        if pointer.button == pygame.BUTTON_LEFT and self.rect.collidepoint(pointer.at):
            self._on_click()

    def on_key(self, press: KeyPress) -> bool:
        return False


class ReplayView:
    def __init__(self, table: ReplayTable) -> None:
        self.table, self.history = table, table.playhead.history
        self._close_calls = cache(close_calls)

    @property
    def shown(self) -> Node:
        return self.table.playhead.shown

    @property
    def scene(self) -> Scene:
        return self.shown.scene

    def may_see(self, audience: str | None) -> bool:
        return self.table.playhead.story.may_see(audience)

    def close_calls(self, node: Node) -> list[CloseCall]:
        """With no word of the hand, which would take the rules and the engine."""
        return self._close_calls(node)

    def select(self, piece: str) -> None:
        """Nobody acts in a replay."""
