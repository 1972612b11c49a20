"""The side panel's lists: a line's highlights, and the game's branches and comments."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wylemuir_sim.game.history import Node
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.replay.changes import Changes
from wylemuir_sim.ui.replay.lines import GameLine, lines_of
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.replay.story import Feature, GameChapter, Moment, Story, gist
from wylemuir_sim.ui.widgets import (
    Action,
    Boxed,
    Button,
    Column,
    Icon,
    ListBox,
    Note,
    Panel,
    Row,
    Widget,
)

_ROW_HEIGHT = 46


class _Item(NamedTuple):
    """A row. One with a `title` stands out from the rest."""

    icon: str
    colour: Colour
    title: str
    words: str
    move: int
    action: Action

    def widget(self) -> Widget:
        share = _ROW_HEIGHT / 2 - 4 if self.title and self.words else _ROW_HEIGHT
        title = Boxed(self.title, 14, tone="accent", face=Face.BOLD, height=share)
        words = Boxed(self.words, 13, height=share)
        return Row(
            Icon(self.icon, 16, self.colour),
            Column(title if self.title else None, words if self.words else None, gap=0, grow=1),
            Note(str(self.move), 12, lines=1) if self.move else None,
            gap=6,
        )


def _list(
    items: Sequence[_Item], picked: int | None, pick: Callable[[int], object], key: str
) -> Widget:
    return ListBox(
        range(len(items)),
        picked,
        pick,
        row=lambda index: items[index].widget(),
        row_height=_ROW_HEIGHT,
        empty="No mounts, unseatings or kills.",
        grow=1,
        key=key,
    )


class Highlights:
    """Chapters, and all that the timeline marks but plain hits."""

    def __init__(self, playhead: Playhead) -> None:
        self.playhead = playhead
        self._story: Story | None = None
        self._items: list[_Item] = []
        self._picked = 0

    def _item(self, mark: GameChapter | Moment) -> _Item:
        head, move = self.playhead, mark.move
        if isinstance(mark, GameChapter):
            return _Item("flag", theme.BRASS, mark.title, "", move, partial(head.seek, move))
        feature = mark.feature
        return _Item(feature.icon, feature.colour, "", mark.words, move, partial(head.visit, mark))

    def _pick(self, index: int) -> None:
        self._picked = index
        self._items[index].action()

    def build(self) -> Widget:
        story, move = self.playhead.story, self.playhead.move
        if story is not self._story:
            moments = (moment for moment in story.moments if moment.feature is not Feature.HIT)
            marks: list[GameChapter | Moment] = [*moments, *story.chapters]
            self._story = story
            self._items = sorted(map(self._item, marks), key=lambda item: item.move)
        passed = [index for index, item in enumerate(self._items) if item.move <= move]
        is_on_pick = self._picked in passed and self._items[self._picked].move == move
        picked = self._picked if is_on_pick else max(passed, default=None)
        return Panel(_list(self._items, picked, self._pick, "Highlights list"), pad=5, grow=1)


class Branches:
    """Every line of the game, each followed by the comments on its own moves."""

    def __init__(self, playhead: Playhead, changes: Changes) -> None:
        self.playhead, self._changes = playhead, changes
        self._story: Story | None = None
        self._items: list[_Item] = []
        self._picked = 0

    def _heading(self, line: GameLine) -> _Item:
        first, last = line.first, line.last
        winner = next((s.name for s in last.scene.sides if s.team == last.scene.winner), None)
        facts = (
            counted(last.depth - max(first.depth - 1, 0), "move"),
            f"{winner} won" if winner else "",
        )
        icon, title = "flag", line.name
        if line.number:
            icon, title = "branch", f"{title}, from move {first.depth}"
        words = " · ".join(filter(None, facts))
        return _Item(icon, theme.BRASS_LIGHT, title, words, 0, partial(self.playhead.take, line))

    def _comment(self, node: Node) -> _Item:
        show = partial(self.playhead.follow, node)
        return _Item("comment", theme.FOCUS, "", gist(node.comment), node.depth, show)

    def _read(self) -> Iterator[tuple[_Item, bool]]:
        """Each row, and whether it is the line on view."""
        history = self.playhead.history
        for line in lines_of(history):
            yield self._heading(line), line == self.playhead.line
            own_moves = line.last.path()[line.first.depth :]
            yield from ((self._comment(node), False) for node in own_moves if node.comment)

    def _pick(self, index: int) -> None:
        self._items[index].action()
        self._picked, self._story = index, self.playhead.story

    def build(self) -> Widget:
        head = self.playhead
        if head.story is not self._story:
            rows = list(self._read())
            self._story, self._items = head.story, [item for item, _ in rows]
            self._picked = next((index for index, row in enumerate(rows) if row[1]), 0)
        foot: Widget | None = None
        if head.line.number:
            changes, refusal = self._changes, self._changes.why_not_delete
            promote = Button("Make this the main line", changes.promote, size=13, grow=1)
            delete = Button(
                "",
                changes.delete_branch,
                icon="trash",
                size=13,
                tip="Delete this branch (Delete)",
                disabled=refusal,
                key="Delete branch",
            )
            foot = Row(promote, delete, gap=4)
        elif not head.has_branches:
            words = "“Play from here” and “Retry this shot” start a branch, and keep this line."
            foot = Column(Note(words, 12), pad=(7, 3))
        rows_listed = _list(self._items, self._picked, self._pick, "Branches list")
        return Panel(rows_listed, foot, pad=5, gap=4, grow=1)
