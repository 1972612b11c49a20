"""Small pieces that the pages of Game night share."""

from collections.abc import Iterable

from wylemuir_sim.files.people import People
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.honours import emblem_of
from wylemuir_sim.ui.widgets import Fitted, Label, Note, Row, Widget


def named(name: str | None, people: People, size: float = 16) -> Widget:
    """A person's emblem and present name. None is the computer."""
    words = people.name_now(name) if name else "Computer"
    label = Fitted(words, (size, size - 2, 12), Face.BOLD, grow=1)
    return Row(emblem_of(name, people, size * 1.8), label, gap=8, grow=1)


def figures(values: Iterable[object], width: float) -> list[Widget]:
    return [Label(str(value), 17, align="centre", width=width) for value in values]


def titles(words: Iterable[str], width: float) -> list[Widget]:
    return [Note(each, 13, align="centre", width=width) for each in words]
