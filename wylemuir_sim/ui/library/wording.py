"""What the list says of a file, which is also what a search looks through."""

import unicodedata

from wylemuir_sim.files.listing import ListedFile, is_users
from wylemuir_sim.rules.model.words import counted, title_of
from wylemuir_sim.ui.app.file_chooser import when

_FOLDERS = {
    "games": "Shipped game",
    "rules": "Rule example",
    "drills": "Drill",
    "lessons": "Lesson",
}
_LONGEST_NAMES, _LONGEST_DESCRIPTION = 40, 100  # Letters.


def origin(entry: ListedFile) -> str:
    if not is_users(entry.path):
        return _FOLDERS.get(entry.path.parent.name, "Shipped")
    return when(entry.saved) if entry.saved else "Your scenario"


def result(entry: ListedFile) -> str:
    if entry.error:
        return "Cannot be read"
    if entry.winner:
        return f"{entry.winner} won"
    return "Unfinished" if entry.saved and entry.mode != "practice" else ""


def summary(entry: ListedFile, names: str | None = None) -> str:
    if entry.error:
        return entry.path.name
    mode = "" if entry.mode == "practice" else title_of(entry.mode)
    mode = "" if mode.casefold() in entry.title.casefold() else mode
    parts = (names or ", ".join(entry.players), mode, counted(entry.moves, "move"))
    return " · ".join(filter(None, parts))


def brief(entry: ListedFile) -> str:
    """For a row, which has room for two short lines."""
    if 0 < len(entry.description) <= _LONGEST_DESCRIPTION and not entry.error:
        return entry.description
    is_crowd = len(", ".join(entry.players)) > _LONGEST_NAMES
    return summary(entry, counted(len(entry.players), "player") if is_crowd else None)


def _plain(words: str) -> str:
    """Without case or accents, so that "zoe" finds Zoë."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matches(entry: ListedFile, search: str) -> bool:
    parts = (entry.title, entry.description, summary(entry), origin(entry), result(entry))
    told = _plain(" ".join(parts))
    return all(word in told for word in _plain(search).split())
