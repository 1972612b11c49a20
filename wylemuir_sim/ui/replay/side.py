"""The pages beside the table of a replay, and the tabs that turn them."""

from wylemuir_sim.ui.play.panels.boards import boards
from wylemuir_sim.ui.play.panels.log import log
from wylemuir_sim.ui.play.panels.piece_card import piece_card
from wylemuir_sim.ui.replay.changes import Changes
from wylemuir_sim.ui.replay.pages import Branches, Highlights
from wylemuir_sim.ui.replay.table import ReplayView
from wylemuir_sim.ui.widgets import Column, Panel, Scroll, Tabs, Widget

_UNITS_PER_EVENT = 40  # Of the window's height. A log that only just fills its panel seeks faster.


class _Rest(Widget):
    """Takes the room that is left. Measuring what it holds would only slow down scrubbing."""

    def measure(self, room: int) -> tuple[int, int]:
        return room, 0


class _Boards(Scroll):
    """It always takes the keyboard, since Page Down belongs to the chapters here."""

    def arrange(self) -> None:
        super().arrange()
        self.focusable = True


class SidePages:
    def __init__(self, view: ReplayView, changes: Changes) -> None:
        self.view, head = view, view.table.playhead
        has_boards = any(node.scene.boards for node in view.history.nodes)
        self.names = ["Log", *["Boards"] * has_boards, "Highlights", "Branches"]
        self.page = "Log"
        self._highlights, self._branches = Highlights(head), Branches(head, changes)

    def turn_to(self, page: str) -> None:
        self.page, self.view.table.pointed = page, None

    def turn_on(self) -> str:
        """Answers the key of the widget that should then have the keyboard."""
        self.turn_to(self.names[(self.names.index(self.page) + 1) % len(self.names)])
        return "table" if self.page == "Log" else f"{self.page} list"

    def _page(self) -> Widget:
        view = self.view
        if piece := view.table.pointed:
            return Panel(Scroll(piece_card(view, piece), grow=1), pad=3)
        if self.page == "Boards":
            return Panel(_Boards(*boards(view, None), gap=6, grow=1, key="Boards list"), pad=3)
        if self.page == "Log":
            return log(view, 0, round(view.table.app.units[1] / _UNITS_PER_EVENT))
        return (self._highlights if self.page == "Highlights" else self._branches).build()

    def build(self) -> Widget:
        tabs = Tabs({name: name for name in self.names}, self.page, self.turn_to, size=13)
        return Column(tabs, _Rest(self._page(), grow=1), gap=4, grow=1)
