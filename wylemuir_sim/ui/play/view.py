"""What the side panels read, so that a game and its replay can share them."""

from typing import Protocol

from wylemuir_sim.game.history import History, Node
from wylemuir_sim.players.close_calls import CloseCall
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.play.table import TableWidget


class View(Protocol):
    @property
    def history(self) -> History: ...

    @property
    def table(self) -> TableWidget: ...

    @property
    def shown(self) -> Node:
        """The latest move whose pieces have come to rest."""

    @property
    def scene(self) -> Scene: ...

    def may_see(self, audience: str | None) -> bool: ...

    def close_calls(self, node: Node) -> list[CloseCall]: ...

    def select(self, piece: str) -> None: ...
