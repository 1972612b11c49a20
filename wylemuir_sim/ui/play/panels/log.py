"""The referee's log. A line that rests on a rule opens it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from wylemuir_sim.game.history import Node
from wylemuir_sim.rules.model.events import Category, Event
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.picks import visible
from wylemuir_sim.ui.play.view import View
from wylemuir_sim.ui.reference.rules import open_rule
from wylemuir_sim.ui.table.announcements import match_point
from wylemuir_sim.ui.widgets import (
    Button,
    Clickable,
    Dialog,
    Emblem,
    Fitted,
    Heading,
    Icon,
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
_ROUTINE = Category.BOOKKEEPING | Category.ON_TABLE
_CLOSE_CALL = "close_call"
_ICONS = {"damaged": "health", "defeated": "skull", "mounted": "mount", "unseated": "unseat"}


def _nodes_newest_first(view: View) -> Iterator[Node]:
    node: Node | None = view.shown
    while node:
        yield node
        node = node.parent


def _told(view: View, node: Node) -> list[Event]:
    """A move's events, with lines of the window's own for close calls and match point."""
    events = [event for event in node.events if view.may_see(event.audience)]
    remarks = [". ".join(filter(None, (c.sentence, c.excuse))) for c in view.close_calls(node)]
    added = [Event(_CLOSE_CALL, None, "{}", (remark,)) for remark in remarks]
    if node.parent and (reason := match_point(node.parent.scene, node.scene)):
        added.append(Event("room", None, "Match point: {}", (reason,)))
    # They come before the next turn or round is called.
    end = next((n for n, e in enumerate(events) if e.kind in ("round", "turn")), len(events))
    return [*events[:end], *added, *events[end:]]


def _gist(events: list[Event]) -> list[Event]:
    """What decided something comes first. Bookkeeping is left out, as is a shot that scored."""
    kept = [e for e in events if e.is_in(Category.HEADING) or not e.is_in(_ROUTINE)]
    kept = [event for event in kept if event.kind != "skipped"]
    if any(event.is_in(Category.DECISIVE) for event in kept):
        kept = [event for event in kept if not event.is_shot]
        decided = {event.piece for event in kept if event.is_in(Category.DECISIVE)}
        kept = [e for e in kept if not (e.kind in ("blocked", "held") and e.piece in decided)]
    if any(event.kind == _CLOSE_CALL for event in kept):
        kept = [event for event in kept if event.kind != "held"]
    return sorted(kept, key=lambda e: (e.is_in(Category.HEADING), not e.is_in(Category.DECISIVE)))


def _words(event: Event, *sizes: float, lines: int = 8) -> Widget:
    icon = None
    if event.is_in(Category.HEADING):
        words = Fitted(event.text, sizes, Face.BOLD, "accent", lines, grow=1)
    elif event.is_in(Category.DECISIVE):
        words = Fitted(event.text, sizes, Face.BOLD, "text", lines, grow=1)
        tone: Tone = "danger" if event.kind in ("damaged", "defeated") else "accent"
        icon = Icon(_ICONS.get(event.kind, "flag"), sizes[0] + 2, tone)
    else:
        words = Fitted(event.text, sizes, Face.BODY, "muted", lines, grow=1)
    rule = Label(event.rule, sizes[0] - 2, tone="accent") if event.rule else None
    return Row(icon, words, rule, gap=6, align="centre" if lines == 1 else "start")


def _line(view: View, event: Event) -> Widget:
    """A blow begins with the portrait of whoever dealt it, since the shot is not told."""
    words = _words(event, 13)
    by = visible(view, view.scene.piece(event.other)) if event.is_in(Category.DECISIVE) else None
    if by:
        words.children.insert(0, Emblem(by.card.art, 18, by.card.kind))
    if event.rule is None:
        return words
    line = Clickable(words, partial(open_rule, view.table.app, event.rule))
    line.focusable, line.solid = False, True  # The keyboard reaches it through the whole log.
    return line


def log(view: View, height: float, most: int = _RECENT) -> Widget:
    app = view.table.app
    gists = (_gist(_told(view, node)) for node in _nodes_newest_first(view))
    recent = list(islice((event for gist in gists for event in reversed(gist)), most))[::-1]
    tip = "The whole log, with the bookkeeping (L)"
    whole = Button("All", lambda: app.push(WholeLog(view)), look="quiet", size=11, tip=tip)
    lines = Scroll(*(_line(view, e) for e in recent), gap=3, follow=True, grow=1, key="log")
    head = Row(Heading("Referee's log", 15, grow=1), whole, pad=(5, 0))
    return Panel(head, lines, pad=(7, 6), gap=0, height=height)


class WholeLog(Dialog):
    def __init__(self, view: View) -> None:
        super().__init__(view.table.app)
        self.events = [event for node in view.shown.path() for event in _told(view, node)]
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
