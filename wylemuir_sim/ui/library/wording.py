"""What the list says of a file, which is also what a search looks through."""

import unicodedata
from datetime import date, datetime

from wylemuir_sim.files.shelf import Entry, is_users
from wylemuir_sim.rules.words import counted, title_of

_FOLDERS = {
    "games": "Shipped game",
    "rules": "Rule example",
    "drills": "Drill",
    "lessons": "Lesson",
}
_LONGEST_NAMES = 28  # Letters, of all the players together, for which a row has room.


def when(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days) or f"{moment.day} {moment:%b} {moment.year}"
    return f"{day}, {moment:%H:%M}"


def origin(entry: Entry) -> str:
    if not is_users(entry.path):
        return _FOLDERS.get(entry.path.parent.name, "Shipped")
    return when(entry.saved) if entry.saved else "Your scenario"


def result(entry: Entry) -> str:
    if entry.error:
        return "Cannot be read"
    if entry.winner:
        return f"{entry.winner} won"
    return "Unfinished" if entry.saved and entry.mode != "practice" else ""


def summary(entry: Entry, brief: bool = False) -> str:
    if entry.error:
        return entry.path.name
    names = ", ".join(entry.players)
    if brief and len(names) > _LONGEST_NAMES:
        names = counted(len(entry.players), "player")
    mode = "" if entry.mode == "practice" else title_of(entry.mode)
    mode = "" if mode.casefold() in entry.title.casefold() else mode
    return " · ".join(filter(None, (names, mode, counted(entry.moves, "move"))))


def _plain(words: str) -> str:
    """Without case or accents, so that "zoe" finds Zoë."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matches(entry: Entry, search: str) -> bool:
    told = _plain(" ".join((entry.title, summary(entry), origin(entry), result(entry))))
    return all(word in told for word in _plain(search).split())
