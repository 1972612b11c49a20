"""The rules reference: books to browse, a search, and house rulings set apart."""

from collections.abc import Sequence
from functools import partial

from wylemuir_sim.files.rulebook import HOUSE_LABEL, Book, Chapter, FiledRule, load_rulebook
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets import (
    Badge,
    Button,
    Canvas,
    Column,
    Divider,
    Flow,
    Grid,
    Heading,
    Host,
    Icon,
    Key,
    KeyPress,
    Label,
    ListBox,
    Note,
    Panel,
    Parchment,
    Row,
    Screen,
    Scroll,
    Tabs,
    Text,
    TextField,
    Widget,
)
from wylemuir_sim.ui.widgets.tab_keys import tab_keys

_HOUSE_COLOUR = (46, 96, 112)


def open_rule(app: Host, rule_id: str | None = None) -> None:
    """Opens the reference at a rule, or else at its first page."""
    screen = RulesScreen(app)
    if entry := load_rulebook().find(rule_id or ""):
        screen.show(entry)
    elif rule_id:
        app.toast(f"The reference has no rule {rule_id}.")
    app.push(screen)


class _HouseRuling(Column):
    def __init__(self, words: str) -> None:
        label = Row(Badge(HOUSE_LABEL, _HOUSE_COLOUR, 13))
        super().__init__(label, Text(words, 18), pad=(16, 12), gap=6)

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.rect, theme.faded(_HOUSE_COLOUR, 0.1))
        canvas.outline(self.rect, _HOUSE_COLOUR)
        super().draw(canvas)


def _row(entry: FiledRule) -> Widget:
    rule = entry.rule
    return Row(
        Label(rule.id, 13, tone="muted", width=38) if rule.id else None,
        Text(rule.title, 15, lines=2, grow=1),
        Badge("House", _HOUSE_COLOUR, 11) if rule.house else None,
        gap=6,
    )


class RulesScreen(Screen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.rulebook = load_rulebook()
        self.entry = self.rulebook.entries[0]
        self.query = ""
        self.trail: list[tuple[FiledRule, str]] = []  # The pages and searches behind the links.

    def show(self, entry: FiledRule) -> None:
        self.entry = entry

    def _follow(self, entry: FiledRule) -> None:
        self.trail.append((self.entry, self.query))
        self.entry, self.query = entry, ""

    def _open_book(self, book_id: str) -> None:
        self.entry = next(each for each in self.rulebook.entries if each.book.id == book_id)
        self.query, self.trail = "", []

    def _turn_to(self, book_id: str) -> None:
        self._open_book(book_id)
        self.focus("list")

    def _search(self, query: str) -> None:
        self.query, self.trail = query.lstrip("/"), []  # The key that began it arrives as text too.
        if self.query.strip() and (found := self.rulebook.search(self.query)):
            self.entry = found[0]

    def _begin_search(self) -> None:
        self.query = ""
        self.focus("search")

    def back(self) -> None:
        if self.trail:
            self.entry, self.query = self.trail.pop()
        else:
            self.close()

    def keys(self) -> Sequence[Key]:
        books = [book.id for book in self.rulebook.books]
        return [
            Key("ctrl+f /", "Search, or just begin to type", self._begin_search),
            Key("up down", "Previous or next rule"),
            *tab_keys("book", books, self.entry.book.id, self._turn_to),
        ]

    def on_key(self, press: KeyPress) -> bool:
        in_search = self.tree.focused is not None and self.tree.focused.key == "search"
        if press.character.isalnum() and not press.ctrl:
            self._begin_search()
        elif press.name == "down" and in_search and self.query.strip():
            self.focus("list")
        else:
            return super().on_key(press)
        return True

    def build(self) -> Widget:
        searching, book = bool(self.query.strip()), self.entry.book
        search = TextField(
            self.query, self._search, hint="Search for a word or a rule", icon="zoom",
            on_enter=partial(self.focus, "list"), width=300, key="search",
            autofocus=not self.entry.rule.id,
        )  # fmt: skip
        books = {each.id: each.title for each in self.rulebook.books}
        tabs = Tabs(books, "" if searching else book.id, self._open_book)
        # A book whose rules have no numbers is one page, to be read straight through.
        body = self._browser(searching) if searching or self.entry.rule.id else self._one_page(book)
        return self.page("Rules", tabs, body, tools=[search])

    def _browser(self, searching: bool) -> Widget:
        in_book = [each for each in self.rulebook.entries if each.book is self.entry.book]
        entries = self.rulebook.search(self.query) if searching else in_book
        listing = ListBox(
            entries, self.entry, self.show, row=_row, row_height=42,
            empty="No rule has those words.", grow=1, key="list", autofocus=True,
        )  # fmt: skip
        nothing = Text("Try fewer words, or a rule's number such as W17.", 18, tone="muted")
        page = self._rule_page(self.entry) if entries else nothing
        return Row(
            Panel(listing, pad=10, width=380),
            Parchment(page, pad=(28, 20), grow=1),
            align="stretch",
            gap=16,
            grow=1,
        )

    def _links(self, rule_ids: Sequence[str], titled: bool = True) -> list[Widget]:
        entries = filter(None, map(self.rulebook.find, rule_ids))
        return [
            Button(f"{each.rule.id}  {each.rule.title}", partial(self._follow, each), size=14)
            if titled
            else Button(
                each.rule.id,
                partial(self._follow, each),
                look="quiet",
                size=12,
                tip=each.rule.title,
            )
            for each in entries
        ]

    def _rule_page(self, entry: FiledRule) -> Widget:
        book, chapter, rule = entry
        links = self._links(rule.see)
        return Scroll(
            Note(f"{book.title}  ›  {chapter.title}", 15),
            Row(
                Icon(rule.icon, 36, "accent") if rule.icon else None,
                Heading(rule.title, 30, grow=1),
                Badge(rule.id, theme.LEATHER_LIGHT, 16) if rule.id else None,
                gap=12,
            ),
            Divider(),
            Label(book.published_label, 14, face=Face.BOLD, tone="muted") if rule.text else None,
            Text(rule.text, 18) if rule.text else None,
            _HouseRuling(rule.house) if rule.house else None,
            Flow(Note("See also"), *links) if links else None,
            Divider(),
            *(Note(words) for words in (chapter.intro or book.intro, book.credit) if words),
            gap=12,
            grow=1,
            key=f"rule {rule.id} {rule.title}",
        )

    def _one_page(self, book: Book) -> Widget:
        chapters = (self._chapter(chapter, len(book.chapters) > 1) for chapter in book.chapters)
        intro = Text(book.intro, 19, face=Face.ITALIC)
        return Parchment(Scroll(intro, Divider(), *chapters, gap=12, grow=1), pad=(24, 16), grow=1)

    def _chapter(self, chapter: Chapter, titled: bool) -> Widget:
        cells = (
            Row(
                Icon(rule.icon, 34, "accent"),
                Column(
                    Flow(Heading(rule.title, 20), *self._links(rule.see, titled=False), gap=0),
                    Text(rule.text, 16),
                    _HouseRuling(rule.house) if rule.house else None,
                    gap=2,
                    grow=1,
                ),
                align="start",
                gap=12,
            )
            for rule in chapter.rules
        )
        title = Heading(chapter.title, 24, tone="text") if titled else None
        return Column(title, Grid(*cells, cell_width=420, gap=18))
