"""The side panel's lists: a line's highlights, and the game's branches and comments."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from wylemuir_sim.game.history import History, Node
from wylemuir_sim.rules.cards import counted
from wylemuir_sim.ui import theme
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.replay.story import Chapter, Feature, Moment, Story
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.theme import Colour
from wylemuir_sim.ui.widgets import (
    Action,
    Button,
    Column,
    Icon,
    Label,
    ListBox,
    Note,
    Panel,
    Row,
    Widget,
)


class _Line(NamedTuple):
    icon: str
    colour: Colour
    title: str
    words: str
    action: Action


def _row(line: _Line) -> Widget:
    title = Label(line.title, 13, face=Face.BOLD, tone="text" if line.words else "accent")
    words = Column(title, Note(line.words, 12, lines=1) if line.words else None, gap=0, grow=1)
    return Row(Icon(line.icon, 16, line.colour), words)


def _ends(history: History) -> list[tuple[Node, Node]]:
    """The first and the last move of the main line, and of each side branch."""
    ends = []
    for first in (history.root, *history.branches()):
        last = first
        while last.children:
            last = last.children[0]
        ends.append((first, last))
    return ends


def _switch_to(playhead: Playhead, first: Node) -> None:
    """To a branch's first move, or to where the main line parts from the one on view."""
    if first.parent is None:
        others = (n for n in playhead.history.main_line() if not playhead.story.holds(n))
        first = next(others, playhead.node)
    playhead.follow(first)


def next_branch(playhead: Playhead) -> None:
    lines = _ends(playhead.history)
    lasts = [last for _, last in lines]
    _switch_to(playhead, lines[(lasts.index(playhead.story.line[-1]) + 1) % len(lines)][0])


class Highlights:
    """Chapters, and all that the timeline marks but plain hits."""

    def __init__(self, playhead: Playhead) -> None:
        self.playhead = playhead
        self._story: Story | None = None
        self._items: list[Chapter | Moment] = []
        self._picked = 0

    def _line(self, index: int) -> _Line:
        item, head = self._items[index], self.playhead
        if isinstance(item, Chapter):
            return _Line("flag", theme.BRASS, item.title, "", partial(head.seek, item.move))
        feature = item.feature
        title = f"{feature.name.title()}, move {item.move}"
        return _Line(feature.icon, feature.colour, title, item.words, partial(head.visit, item))

    def _pick(self, index: int) -> None:
        self._picked = index
        self._line(index).action()

    def build(self) -> Widget:
        story, move = self.playhead.story, self.playhead.move
        if story is not self._story:
            moments = (moment for moment in story.moments if moment.feature is not Feature.HIT)
            self._story = story
            self._items = sorted([*moments, *story.chapters], key=lambda item: item.move)
        passed = [index for index, item in enumerate(self._items) if item.move <= move]
        is_on_pick = self._picked in passed and self._items[self._picked].move == move
        rows = ListBox(
            range(len(self._items)),
            self._picked if is_on_pick else max(passed, default=None),
            self._pick,
            row=lambda index: _row(self._line(index)),
            row_height=38,
            empty="No mounts, unseatings or kills.",
            grow=1,
            key="highlights",
        )
        return Panel(rows, pad=5, grow=1)


class Branches:
    """Every line of the game, each followed by the comments on its own moves."""

    def __init__(self, playhead: Playhead, promote: Action) -> None:
        self.playhead, self._promote = playhead, promote
        self._story: Story | None = None
        self._lines: list[_Line] = []
        self._picked = 0

    def _read(self) -> Iterator[tuple[_Line, bool]]:
        """Each row, and whether it is the line on view."""
        head = self.playhead
        for number, (first, last) in enumerate(_ends(head.history)):
            count = last.depth - max(first.depth - 1, 0)
            words = counted(count, "move")
            title, icon = "Main line", "flag"
            if number:
                title, icon = f"Branch {number}, from move {first.depth}", "branch"
                words += f" · {Story([last]).headline(first)}"
            line = _Line(icon, theme.BRASS_LIGHT, title, words, partial(_switch_to, head, first))
            yield line, last is head.story.line[-1]
            for node in (node for node in last.path()[first.depth :] if node.comment):
                title, show = f"Comment on move {node.depth}", partial(head.follow, node)
                yield _Line("comment", theme.FOCUS, title, node.comment, show), False

    def _pick(self, index: int) -> None:
        self._lines[index].action()
        self._picked, self._story = index, self.playhead.story

    def build(self) -> Widget:
        head = self.playhead
        if head.story is not self._story:
            rows = list(self._read())
            self._story, self._lines = head.story, [line for line, _ in rows]
            self._picked = next((index for index, row in enumerate(rows) if row[1]), 0)
        listed = ListBox(
            range(len(self._lines)),
            self._picked,
            self._pick,
            row=lambda index: _row(self._lines[index]),
            row_height=38,
            grow=1,
            key="branches",
        )
        foot: Widget | None = None
        if head.is_on_a_branch:
            foot = Button("Make this the main line", self._promote, size=13)
        elif len(self._lines) == 1:
            words = "“Play from here” and “Retry this shot” start a branch, and keep this line."
            foot = Column(Note(words, 12), pad=(7, 3))
        return Panel(listed, foot, pad=5, gap=4, grow=1)
