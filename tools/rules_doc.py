"""Writes docs/rules.md from the rules reference in assets/rules."""

import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from wylemuir_sim.files.rulebook import HOUSE_LABEL, Book, Rule, load_rulebook  # noqa: E402

PAGE = ROOT / "docs" / "rules.md"
_OPENING = f"""\
<!-- Made by tools/rules_doc.py from assets/rules. Edit those files, then run it. -->

# Rules

The game shows these same rules, and each line of the referee's log names the one behind it.
Plain text retells a published rule. A quotation marked **{HOUSE_LABEL}** is this project's own,
and is not official."""


def _link(title: str) -> str:
    return f"[{title}](#{title.lower().replace(' ', '-')})"


def _rule(rule: Rule) -> Iterator[str]:
    label = f'<a id="{rule.id.lower()}"></a>**{rule.id} ' if rule.id else "**"
    related = f"(See {', '.join(map(_link, rule.see))}.)" if rule.see else ""
    yield " ".join(filter(None, [f"{label}{rule.title}.**", rule.text, related]))
    if rule.house:
        yield f"> **{HOUSE_LABEL}.** {rule.house}"


def _book(book: Book) -> Iterator[str]:
    yield f"## {book.title}"
    yield book.intro
    for chapter in book.chapters:
        yield f"### {chapter.title}"
        yield chapter.intro
        for rule in chapter.rules:
            yield from _rule(rule)
    if book.credit:
        yield f"*Sources.* {book.credit}"


def page_text() -> str:
    books = load_rulebook().books
    contents = "\n".join(f"- {_link(book.title)}" for book in books)
    paragraphs = [_OPENING, contents, *(paragraph for book in books for paragraph in _book(book))]
    # Two tildes in a paragraph would strike out what lies between them.
    return "\n\n".join(filter(None, paragraphs)).replace("~", r"\~") + "\n"


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8", newline="\n")
    print(f"Wrote {PAGE.relative_to(ROOT)}")
