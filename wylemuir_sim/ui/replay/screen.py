"""The replay viewer's screen."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from wylemuir_sim.files.autosave import Autosave
from wylemuir_sim.game.history import History, Node, RulesDisagreeError
from wylemuir_sim.ui import text
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.export.dialog import ExportDialog
from wylemuir_sim.ui.play.panels.boards import boards
from wylemuir_sim.ui.play.panels.log import WholeLog, log
from wylemuir_sim.ui.play.panels.piece_card import piece_card
from wylemuir_sim.ui.play.panels.roster import roster
from wylemuir_sim.ui.replay.clip import Aids
from wylemuir_sim.ui.replay.extension import usual_extensions
from wylemuir_sim.ui.replay.pages import Branches, Highlights, next_branch
from wylemuir_sim.ui.replay.playhead import SPEEDS, Playhead
from wylemuir_sim.ui.replay.table import ReplayTable, ReplayView
from wylemuir_sim.ui.replay.transport import Transport
from wylemuir_sim.ui.screens.entries import table_screen, watch_file
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Anchor,
    AskText,
    Button,
    Column,
    Icon,
    Key,
    KeyPress,
    Note,
    Panel,
    Parchment,
    Row,
    Screen,
    Scroll,
    Stack,
    Tabs,
    Text,
    Widget,
)

_AIDS = {Aids.PATHS: "Paths", Aids.CONTACTS: "Contacts", Aids.TEMPLATES: "Templates"}
_REPEATING = {"left", "right", "up", "down", "pageup", "pagedown", "tab", ",", ".", "=", "+", "-"}
_SIDE_WIDTH = 300
_LONGEST_COMMENT = 500
_UNITS_PER_EVENT = 40  # Of the window's height. A log that only just fills its panel seeks faster.
_NO_SHOT = "There has been no shot yet."
_OVER = "The game is over here. Step back first."


class _Rest(Widget):
    """Takes the room that is left. Measuring what it holds would only slow down scrubbing."""

    def measure(self, room: int) -> tuple[int, int]:
        return room, 0


class _Caption(Text):
    """One line, or two small ones."""

    def arrange(self) -> None:
        fits = text.width(self.caption, self.face, self.px(16)) <= self.rect.width
        self.font_size = 16 if fits else 12
        super().arrange()


class Viewer(Screen):
    """`over` is the screen on which this game is being played and saved, if there is one."""

    def __init__(self, app: App, history: History, over: Screen | None = None) -> None:
        super().__init__(app)
        self.history, self._over = history, over
        self.playhead = head = Playhead(history, app.settings.reduced_motion)
        head.speed = min(SPEEDS, key=lambda speed: abs(speed - app.settings.playback_speed))
        self.aids = Aids.PATHS
        self.transport = Transport(head)
        self.table = ReplayTable(app, head, self.transport.toggle)
        self.table.extra_overlays = self._overlays
        self.view = ReplayView(self.table)
        self.extensions = usual_extensions()
        for extension in self.extensions:
            extension.viewer = self
        self._highlights, self._branches = Highlights(head), Branches(head, self._promote)
        self._has_boards = any(node.scene.boards for node in history.nodes)
        self._page = "Log"
        self._autosave: Autosave | None = None
        self._warning: str | None = None
        self._built_for: object = None
        self._left_at = history.node  # Where "Continue" resumes.
        self._branch_point: Node | None = None
        if head.story.last and not app.settings.reduced_motion:
            head.play()

    def _overlays(self) -> Iterator[Overlay]:
        yield from self.playhead.clip.overlays(self.playhead.time, self.aids)
        for extension in self.extensions:
            yield from extension.overlays()

    @property
    def _state(self) -> object:
        """All that the panels depend on and that changes without a click."""
        head = self.playhead
        return head.node, head.shown, head.direction, head.time >= head.clip.settled

    def advance(self, seconds: float) -> None:
        if self.playhead.direction:
            self.app.speaker.play_cues(self.playhead.advance(seconds))
            self.app.redraw()
        if self._state != self._built_for:
            self.refresh()
        if self._autosave and self._autosave.warning != self._warning:
            self._warning = self._autosave.warning
            if self._warning:
                self.app.warn(self._warning)

    def on_show(self) -> None:
        """Coming back from the table, it shows what was played there."""
        if self._branch_point is None:
            return
        if self.history.node is self._branch_point:
            self.history.go_to(self._left_at)
            self.playhead.reread()
        else:
            self.playhead.follow(self.history.node)
            self._page = "Branches" if self.history.branches() else self._page
        self._left_at, self._branch_point = self.history.node, None

    def on_leave(self) -> None:
        self._stop_saving()

    def on_drop(self, path: Path) -> bool:
        self.playhead.pause()
        watch_file(self.app, path)
        return True

    # Changes to the record

    def _start_saving(self) -> None:
        if self._autosave is None and self._over is None:
            self._autosave = Autosave(self.history)
            if self._autosave.path is None:
                self.app.toast("Saved as a copy, under Replays.")

    def _stop_saving(self) -> None:
        if self._autosave:
            self._autosave.close()
            if self._autosave.warning:
                self.app.warn(self._autosave.warning)
        self._autosave = None

    def _edit_comment(self) -> None:
        self.playhead.pause()
        node = self.playhead.node
        self.app.push(
            AskText(
                self.app,
                f"Comment on move {node.depth}" if node.depth else "Comment on the game",
                node.comment,
                partial(self._comment, node),
                words="Leave it empty to remove it." if node.comment else "",
                yes="Save",
                check=lambda _: None,
                longest=max(_LONGEST_COMMENT, len(node.comment)),
            )
        )

    def _comment(self, node: Node, words: str) -> None:
        if words != node.comment:
            self._start_saving()
            self.history.comment(node, words)
            self.playhead.reread()

    def _promote(self) -> None:
        self._start_saving()
        last = self.playhead.story.line[-1]
        if self._over is None:
            self.history.go_to(last)
            self._left_at = last
        self.history.promote(last)
        self.playhead.reread()

    def _play_from(self, node: Node, take_over: bool) -> None:
        """A new move starts a side branch. With `take_over`, a person makes it in any case."""
        self.playhead.pause()
        try:
            prompt = self.history.game_at(node).prompt
        except RulesDisagreeError as error:
            self.app.warn(str(error))
            return
        self._stop_saving()  # The table saves for itself.
        if self._over:
            self.app.remove(self._over)
        self.history.go_to(node)
        self._branch_point = node
        # Taking the computer's seat would show its hand.
        team = prompt.team if prompt and take_over and not self.playhead.keeps_secrets else None
        self.app.push(table_screen(self.app, self.history, team))
        if node.children:
            self.app.toast("A new move here starts a branch. The original game is kept.")

    def _play_from_here(self) -> None:
        if self.playhead.shown.scene.winner:
            self.app.toast(_OVER)
        else:
            players = self.history.setup.players
            self._play_from(self.playhead.shown, all(player.computer for player in players))

    def _retry(self) -> None:
        if (shot := self.playhead.shot) and shot.parent:
            self._play_from(shot.parent, take_over=True)
        else:
            self.app.toast(_NO_SHOT)

    def _export(self) -> None:
        self.playhead.pause()
        self.app.push(ExportDialog(self.app, self.playhead, self.aids))

    def _toggle_aid(self, aid: Aids) -> None:
        self.aids ^= aid

    def _turn_to(self, page: str) -> None:
        self._page, self.table.pointed = page, None

    def on_key(self, press: KeyPress) -> bool:
        is_held_switch = press.repeat and press.name not in _REPEATING
        return is_held_switch or super().on_key(press)

    def keys(self) -> Sequence[Key]:
        return [
            *(key for extension in self.extensions for key in extension.shortcuts()),
            *self.transport.keys(),
            *(
                Key(str(number), f"Show or hide {name.lower()}", partial(self._toggle_aid, aid))
                for number, (aid, name) in enumerate(_AIDS.items(), 1)
            ),
            Key("p", "Play from here", self._play_from_here),
            Key("r", "Retry this shot", self._retry),
            Key("v", "Watch the next branch", partial(next_branch, self.playhead)),
            Key("m", "Comment on this move", self._edit_comment),
            Key("e", "Export a picture", self._export),
            Key("l", "The whole log", lambda: self.app.push(WholeLog(self.view))),
            Key("i", "Look at the next piece's card", self.table.point_at_next),
            Key("+ =", "Zoom in", partial(self.table.zoom, 1)),
            Key("-", "Zoom out", partial(self.table.zoom, -1)),
        ]

    # Layout

    def build(self) -> Widget:
        self._built_for = self._state
        self.table.follow_playhead()
        table = Stack(self.table, self._comment_slip(), grow=1)
        main = Column(self._top_bar(), table, self.transport.build(), gap=6, grow=1)
        side = Column(roster(self.view), self._pages(), self._tools(), gap=6, width=_SIDE_WIDTH)
        return Row(main, side, gap=6, pad=6, align="stretch")

    def _top_bar(self) -> Widget:
        head = self.playhead
        facts = (
            f"Move {head.move} of {head.story.last}" if head.story.last else "No moves to watch",
            "on a branch" if head.is_on_a_branch else "",
            "secrets are hidden until the game ends" if head.keeps_secrets else "",
        )
        words = Column(
            _Caption(head.clip.caption(head.time), face=Face.BOLD, height=33, key="caption"),
            Note(" · ".join(filter(None, facts)), 13, lines=1, key="place"),
            gap=0,
            grow=1,
        )
        row = Row(
            Button("Back", self.back, icon="arrow_left", size=14, tip="Esc"),
            words,
            Button("Comment", self._edit_comment, icon="comment", size=14, tip="On this move (M)"),
            Button("Export", self._export, icon="export", size=14, tip="A PNG or a GIF (E)"),
        )
        return Panel(row, pad=(8, 2))

    def _comment_slip(self) -> Widget | None:
        opening = "" if self.playhead.shot else self.history.root.comment
        if not (comment := self.playhead.node.comment or opening):
            return None
        words = Row(Icon("comment", 16, "accent"), Text(comment, 14, lines=3))
        return Anchor(Parchment(words, pad=(12, 5)), y=1, pad=4)

    def _pages(self) -> Widget:
        names = ["Log", *["Boards"] * self._has_boards, "Highlights", "Branches"]
        tabs = Tabs({name: name for name in names}, self._page, self._turn_to, size=13)
        page: Widget
        if piece := self.table.pointed:
            page = Panel(Scroll(piece_card(self.view, piece), grow=1), pad=3)
        elif self._page == "Boards":
            page = Panel(Scroll(*boards(self.view, None), gap=6, grow=1, key="boards"), pad=3)
        elif self._page == "Log":
            page = log(self.view, 0, round(self.app.units[1] / _UNITS_PER_EVENT))
        else:
            page = (self._highlights if self._page == "Highlights" else self._branches).build()
        return Column(tabs, _Rest(page, grow=1), gap=4, grow=1)

    def _tools(self) -> Widget:
        head = self.playhead
        aids = (
            Button(
                name,
                partial(self._toggle_aid, aid),
                icon="check" if aid in self.aids else None,
                look="primary" if aid in self.aids else "plain",
                size=12,
                width=90,
                grow=1,
                tip=f"Show or hide {name.lower()} ({number})",
            )
            for number, (aid, name) in enumerate(_AIDS.items(), 1)
        )
        tool = partial(Button, size=13, grow=1)
        no_shot = None if head.shot else _NO_SHOT
        is_over = _OVER if head.shown.scene.winner else None
        branching = Row(
            tool("Retry this shot", self._retry, icon="retry", tip="R", disabled=no_shot),
            tool("Play from here", self._play_from_here, icon="branch", tip="P", disabled=is_over),
            gap=4,
        )
        extra = [button for extension in self.extensions for button in extension.buttons()]
        return Panel(
            Row(*aids, gap=4), branching, Row(*extra, gap=4) if extra else None, pad=7, gap=6
        )
