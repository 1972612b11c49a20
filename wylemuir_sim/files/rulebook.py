"""The rules reference, which the game shows and docs/rules.md is made from."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from wylemuir_sim.files.document import read_model
from wylemuir_sim.files.fields import FileModel, Several, Text, Whole
from wylemuir_sim.shipped import shipped_path

HOUSE_LABEL = "House ruling"
_BOOKS = ("basics", "wyverns", "castles", "catacombs", "variants")


class Rule(FileModel):
    """`text` is what the published game says, and `house` what we added. Either may be empty."""

    id: Text = ""
    title: Text
    icon: Text = ""
    text: Text = ""
    house: Text = ""
    see: Several[Text] = ()


class Chapter(FileModel):
    title: Text
    intro: Text = ""
    rules: tuple[Rule, ...]


class Book(FileModel):
    format: Whole = 1
    id: Text
    title: Text
    intro: Text
    credit: Text = ""
    published_label: Text = "Published rule"
    chapters: tuple[Chapter, ...]


class FiledRule(NamedTuple):
    """A rule, and where to find it."""

    book: Book
    chapter: Chapter
    rule: Rule


@dataclass(frozen=True)
class Rulebook:
    books: tuple[Book, ...]

    @cached_property
    def entries(self) -> tuple[FiledRule, ...]:
        return tuple(
            FiledRule(book, chapter, rule)
            for book in self.books
            for chapter in book.chapters
            for rule in chapter.rules
        )

    @cached_property
    def _by_id(self) -> dict[str, FiledRule]:
        return {entry.rule.id: entry for entry in self.entries if entry.rule.id}

    def find(self, rule_id: str) -> FiledRule | None:
        return self._by_id.get(rule_id.strip().upper())

    def search(self, query: str) -> tuple[FiledRule, ...]:
        """The rule with this id, or else those that have every word, matching titles first."""
        if named := self.find(query):
            return (named,)
        words = query.casefold().split()

        def has_words(*texts: str) -> bool:
            whole = " ".join(texts).casefold()
            return all(word in whole for word in words)

        found = [e for e in self.entries if has_words(e.rule.title, e.rule.text, e.rule.house)]

        def rank(entry: FiledRule) -> tuple[bool, bool]:
            """The words in its title come first, and then those that stand together."""
            text = f"{entry.rule.text} {entry.rule.house}".casefold()
            return not has_words(entry.rule.title), " ".join(words) not in text

        return tuple(sorted(found, key=rank))


@cache
def load_rulebook() -> Rulebook:
    folder = shipped_path("assets", "rules")
    return Rulebook(tuple(read_model(folder / f"{name}.yaml", Book) for name in _BOOKS))
