"""The replay viewer's screen."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from wylemuir_sim.game.history import History
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import watch_file
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.panels.log import WholeLog
from wylemuir_sim.ui.play.panels.roster import roster
from wylemuir_sim.ui.replay.changes import Changes
from wylemuir_sim.ui.replay.clip import Aids, Clip
from wylemuir_sim.ui.replay.extension import ViewerExtension
from wylemuir_sim.ui.replay.notes import comment_note, off_table_note
from wylemuir_sim.ui.replay.playhead import SPEEDS, Playhead
from wylemuir_sim.ui.replay.review import graph
from wylemuir_sim.ui.replay.review.better_play import LinedUp
from wylemuir_sim.ui.replay.review.page import review_page
from wylemuir_sim.ui.replay.review.reviewing import Reviewing
from wylemuir_sim.ui.replay.side import SidePages
from wylemuir_sim.ui.replay.table import ReplayTable, ReplayView
from wylemuir_sim.ui.replay.transport import Transport
from wylemuir_sim.ui.table.frame import Overlay
from wylemuir_sim.ui.widgets import (
    Boxed,
    Button,
    Canvas,
    Column,
    Icon,
    Key,
    KeyPress,
    Label,
    Note,
    Panel,
    Row,
    Screen,
    Stack,
    Widget,
)

_AIDS = {Aids.PATHS: "Paths", Aids.CONTACTS: "Contacts", Aids.TEMPLATES: "Templates"}
_REPEATING = {"left", "right", "up", "down", "pageup", "pagedown", "tab", ",", ".", "=", "+", "-"}
_SIDE_WIDTH = 300
_FOOTER = 112
_ROOMY = 1200  # Units across. In a narrower window the caption needs the room of two labels.
_SECRETS = "Hidden cards and face-down pieces stay hidden until the game ends."


class Viewer(Screen):
    """`over` is the screen on which this game is being played and saved, if there is one.

    It opens on the line that is being played there, or else on the main line.
    """

    app: App

    def __init__(
        self, app: App, history: History, over: Screen | None = None, review: bool = False
    ) -> None:
        super().__init__(app)
        self.history = history
        through = history.node if over else history.root
        self.playhead = head = Playhead(history, through, app.settings.reduced_motion)
        head.speed = min(SPEEDS, key=lambda speed: abs(speed - app.settings.playback_speed))
        self.aids = Aids.PATHS
        self.transport = Transport(head)
        self.table = ReplayTable(app, head, self.transport.toggle, self._instant)
        self.table.extra_overlays = self._overlays
        self.view = ReplayView(self.table)
        self.extensions: list[ViewerExtension] = app.routes.viewer_extensions()
        for extension in self.extensions:
            extension.viewer = self
        self._changes = Changes(app, head, over)
        self._side = SidePages(self.view, self._changes)
        self._built_for: object = None
        self.reviewing = Reviewing(head)
        self._graph = graph.Graph(
            self.reviewing, self.transport.timeline, app.settings.colour_blind
        )
        self.is_reviewing, self.footer = False, _FOOTER
        if review:
            self._toggle_review()
        if head.story.last and not (review or app.settings.reduced_motion):
            head.play()

    def _instant(self) -> tuple[Clip, float]:
        """What the table shows: the game, or the better play that a review found."""
        if watched := self.reviewing.watched:
            return watched, self.reviewing.watched_time
        return self.playhead.clip, self.playhead.time

    def _overlays(self) -> Iterator[Overlay]:
        clip, time = self._instant()
        yield from clip.overlays(time, self.aids)
        if self.is_reviewing:
            yield from self.reviewing.overlays()
        for extension in self.extensions:
            yield from extension.overlays()

    @property
    def _state(self) -> object:
        """All that the panels depend on and that changes without a click."""
        head, (clip, time) = self.playhead, self._instant()
        return clip.node, head.shown, head.direction, time >= clip.settled

    def advance(self, seconds: float) -> None:
        if self.playhead.direction:
            self.app.speaker.play_cues(self.playhead.advance(seconds))
            self.app.redraw()
        if self.is_reviewing:
            self._review_on(seconds)
        if self._state != self._built_for:
            self.refresh()
        self._changes.pass_on_warning()

    def _review_on(self, seconds: float) -> None:
        if self.playhead.story.has_secrets:  # This branch, unlike the last, is unfinished.
            self._toggle_review()
            self.refresh()
        elif self.reviewing.advance(seconds):
            self.refresh()
        if (cues := self.reviewing.play_on(seconds)) is not None:
            self.app.speaker.play_cues(cues)
            self.app.redraw()

    def on_show(self) -> None:
        if self._changes.come_back() and self.playhead.has_branches:
            self._side.turn_to("Branches")

    def on_leave(self) -> None:
        self._changes.stop_saving()
        self.reviewing.close()

    def on_drop(self, path: Path) -> bool:
        self.playhead.pause()
        watch_file(self.app, path)
        return True

    # Keys

    def _export(self) -> None:
        self.playhead.pause()
        self.app.push(self.app.routes.export_dialog(self.app, self.playhead, self.aids))

    @property
    def _why_not_review(self) -> str | None:
        story = self.playhead.story
        if story.has_secrets:
            return "This game still has secrets to keep."
        return None if story.last else "This game has no move yet."

    def _toggle_review(self) -> None:
        if self.is_reviewing:
            self.reviewing.close()
        elif refusal := self._why_not_review:
            self.app.toast(refusal)
            return
        self.playhead.pause()
        self.is_reviewing = not self.is_reviewing
        self.footer = _FOOTER + graph.HEIGHT * self.is_reviewing

    def _try_better(self) -> None:
        if better := self.reviewing.better:
            self.reviewing.close()
            self._changes.try_with(LinedUp(better))

    def _review_keys(self) -> Iterator[Key]:
        reviewing = self.reviewing
        yield Key("c", "Open or close the review", self._toggle_review)
        if self.is_reviewing:
            yield Key("x", "Next mistake", reviewing.go_to_mistake)
            yield Key("shift+x", "The mistake before", partial(reviewing.go_to_mistake, -1))
            yield Key(
                "u", "The turning point", lambda: reviewing.go_to(reviewing.summed_up.turning_point)
            )
            yield Key("w", "Watch the better play", reviewing.watch)
            yield Key("y", "Try the better play", self._try_better)

    def _turn_page(self) -> None:
        if self.is_reviewing:
            self._toggle_review()
        self.focus(self._side.turn_on())

    def _toggle_aid(self, aid: Aids) -> None:
        self.aids ^= aid

    def _next_line(self) -> None:
        if self.playhead.has_branches:
            self.playhead.take_next_line()
        else:
            self.app.toast("This game has no branches. “Play from here” starts one.")

    def on_key(self, press: KeyPress) -> bool:
        is_held_switch = press.repeat and press.name not in _REPEATING
        return is_held_switch or super().on_key(press)

    def keys(self) -> Sequence[Key]:
        changes = self._changes
        return [
            *self.transport.keys(),
            Key("p", "Play from here", changes.play_from_here),
            Key("r", "Retry this shot", changes.retry),
            Key("v", "Watch the next branch", self._next_line),
            Key("delete", "Delete the branch on view", changes.delete_branch),
            Key("m", "Comment on this move", changes.edit_comment),
            Key("e", "Export a GIF or a picture", self._export),
            *self._review_keys(),
            *(key for extension in self.extensions for key in extension.shortcuts()),
            Key("t", "Next tab of the side panel", self._turn_page),
            Key("l", "The whole log", lambda: self.app.push(WholeLog(self.view))),
            Key("i", "Look at the next piece's card", self.table.point_at_next),
            Key("+ =", "Zoom in", partial(self.table.zoom, 1)),
            Key("-", "Zoom out", partial(self.table.zoom, -1)),
            *(
                Key(str(number), f"Show or hide {name.lower()}", partial(self._toggle_aid, aid))
                for number, (aid, name) in enumerate(_AIDS.items(), 1)
            ),
        ]

    # Layout

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Only round the table, which paints every pixel of its own."""
        whole, table = canvas.surface.get_rect(), self.table.rect
        for strip in (
            whole.move_to(height=table.top),
            whole.move_to(top=table.bottom),
            table.move_to(left=0, width=table.left),
            table.move_to(left=table.right, width=whole.width),
        ):
            with canvas.clipped_to(strip):
                super().draw_backdrop(canvas)

    def build(self) -> Widget:
        head = self.playhead
        self._built_for = self._state
        self.table.follow_playhead()
        table = Stack(
            self.table, off_table_note(head, self.app.units[1]), comment_note(head), grow=1
        )
        transport = self.transport.build(self._graph if self.is_reviewing else None)
        main = Column(self._top_bar(), table, transport, gap=6, grow=1)
        if self.is_reviewing:
            page = review_page(self.reviewing, self._try_better, self.app.settings.colour_blind)
        else:
            page = self._side.build()
        side = Column(roster(self.view), page, self._tools(), gap=6, width=_SIDE_WIDTH)
        return Row(main, side, gap=6, pad=6, align="stretch")

    def _whereabouts(self) -> Iterator[Widget]:
        head = self.playhead
        move = f"Move {head.move} of {head.story.last}" if head.story.last else "No moves to watch"
        yield Note(move, 13, lines=1, key="place")
        if head.has_branches:
            icon = Icon("branch" if head.line.number else "flag", 13, "accent")
            name = Label(head.line.name, 13, tone="accent", face=Face.BOLD, key="line")
            yield Row(icon, name, gap=3, tip="V watches the next branch.")
        if head.keeps_secrets:
            hidden = Note("Secrets hidden", 13, lines=1)
            yield Row(Icon("lock", 13, "muted"), hidden, gap=3, tip=_SECRETS)

    def _top_bar(self) -> Widget:
        is_roomy, (clip, time) = self.app.units[0] >= _ROOMY, self._instant()
        words = "The better play: " * bool(self.reviewing.watched) + clip.caption(time)
        caption = Boxed(words, face=Face.BOLD, height=35, key="caption")
        tools = (
            ("Comment", self._changes.edit_comment, "comment", "Comment on this move (M)"),
            ("Export", self._export, "export", "Export a GIF or a picture (E)"),
        )
        row = Row(
            Button("Back", self.back, icon="arrow_left", size=14, tip="Esc"),
            Column(caption, Row(*self._whereabouts(), gap=14), gap=0, grow=1),
            *(
                Button(name * is_roomy, action, icon=icon, size=14, tip=tip, key=name)
                for name, action, icon, tip in tools
            ),
        )
        return Panel(row, pad=(8, 3))

    def _tools(self) -> Widget:
        changes = self._changes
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
        ways = (
            ("Retry this shot", changes.retry, "retry", "R", changes.why_not_retry),
            ("Play from here", changes.play_from_here, "branch", "P", changes.why_not_play),
        )
        branching = (
            Button(words, action, icon=icon, tip=key, disabled=refusal, size=13, grow=1)
            for words, action, icon, key, refusal in ways
        )
        review = Button(
            "Review",
            self._toggle_review,
            icon="check" if self.is_reviewing else "chart",
            look="primary" if self.is_reviewing else "plain",
            size=13,
            grow=1,
            tip="Close the review (C)"
            if self.is_reviewing
            else "Find the mistakes and the luck (C)",
            disabled=self._why_not_review,
        )
        extra = [button for each in self.extensions for button in each.buttons()]
        rows: list[Iterable[Widget]] = [] if self.is_reviewing else [aids, branching]
        rows += [extra, [review]]
        return Panel(*(Row(*row, gap=4) for row in rows), pad=7, gap=6)
