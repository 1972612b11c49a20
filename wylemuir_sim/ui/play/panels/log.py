"""The referee's log. A line that rests on a rule opens it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from wylemuir_sim.game.history import Node
from wylemuir_sim.rules.model.events import Category, Event
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.view import View
from wylemuir_sim.ui.reference.rules import open_rule
from wylemuir_sim.ui.widgets import (
    Button,
    Clickable,
    Dialog,
    Fitted,
    Heading,
    Label,
    ListBox,
    Note,
    Panel,
    Row,
    Scroll,
    Widget,
)
from wylemuir_sim.ui.widgets.labels import Tone

_RECENT = 30


def _newest_first(view: View) -> Iterator[Event]:
    node: Node | None = view.shown
    while node:
        yield from (event for event in reversed(node.events) if view.may_see(event.audience))
        node = node.parent


def _words(event: Event, *sizes: float, lines: int = 8) -> Widget:
    if event.is_in(Category.HEADING):
        words = Fitted(event.text, sizes, Face.BOLD, "accent", lines, grow=1)
    else:
        tone: Tone = "text" if event.is_in(Category.DECISIVE) else "muted"
        words = Fitted(event.text, sizes, Face.BODY, tone, lines, grow=1)
    rule = Label(event.rule, sizes[0] - 2, tone="accent") if event.rule else None
    return Row(words, rule, gap=6, align="centre" if lines == 1 else "start")


def _line(app: App, event: Event) -> Widget:
    if event.rule is None:
        return _words(event, 13)
    line = Clickable(_words(event, 13), partial(open_rule, app, event.rule))
    line.focusable, line.solid = False, True  # The keyboard reaches it through the whole log.
    return line


def log(view: View, height: float, most: int = _RECENT) -> Widget:
    app = view.table.app
    recent = list(islice(_newest_first(view), most))[::-1]
    whole = Button(
        "All", lambda: app.push(WholeLog(view)), look="quiet", size=11, tip="The whole log (L)"
    )
    lines = Scroll(*(_line(app, e) for e in recent), gap=3, follow=True, grow=1, key="log")
    head = Row(Heading("Referee's log", 15, grow=1), whole, pad=(5, 0))
    return Panel(head, lines, pad=(7, 6), gap=0, height=height)


class WholeLog(Dialog):
    def __init__(self, view: View) -> None:
        super().__init__(view.table.app)
        self.events = list(_newest_first(view))[::-1]
        self.index = len(self.events) - 1

    def _select(self, index: int) -> None:
        self.index = index

    def _open(self, index: int) -> None:
        if rule := self.events[index].rule:
            open_rule(self.app, rule)

    def build(self) -> Widget:
        lines = ListBox(
            range(len(self.events)),
            self.index,
            self._select,
            row=lambda index: _words(self.events[index], 15, 13, 11.5, lines=1),
            row_height=28,
            on_open=self._open,
            one_click=True,
            height=self.app.units[1] - 250,
            autofocus=True,
        )
        note = Note("Click a line, or press Enter on it, to read its rule.")
        return self.frame("Referee's log", note, lines, buttons=[self.answer("Close")], width=820)
