"""Names what word processors, chat apps and forums did to a text that is refused."""

import html
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from wylemuir_sim.files.errors import FileError

_CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb"
_DASHES = "\u2010-\u2015\u2212"
_INVISIBLE = "\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
_CURLY_CAUSE = 'curly quotes do not work as quotes; type straight ones (") instead'
_LONGEST_RETRIED = 200_000  # Characters. Nobody types more.
_NOT_PLAIN_TEXT = {
    r"\{\\rtf": "rich text (RTF)",
    r"PK\x03\x04": "a word processor's document or a zip file",
    r"%PDF": "a PDF",
    r"(?i)<(!doctype|html)": "a web page",
}


class _Damage(NamedTuple):
    """`{}` in the cause stands for what was found. Mending keeps every line in its place."""

    pattern: str
    mended: str | Callable[[re.Match[str]], str]
    cause: str


_DAMAGES = (
    _Damage(r"^ *(```|~~~).*", "", "delete the ``` lines that came with the pasted text"),
    _Damage(r"(?i)\[/?(code|quote)(=\w+)?\]", "", "delete the {} that came with the pasted text"),
    _Damage(r"^(> ?)+", "", "delete the '>' that quoting put at the start of each line"),
    _Damage(f"[{_INVISIBLE}]", "", "there is an invisible character here, {}; type the line again"),
    _Damage("[\u2000-\u200a\u202f\u3000]", " ", "{} is not an ordinary space; type the line again"),
    _Damage(
        r"&(gt|lt|amp|quot|nbsp|#3[49]);",
        lambda found: html.unescape(found[0]),
        "{} is a web page's code for a character; type the character itself",
    ),
    _Damage(r"\\(?=[_\[\]{}>~#*-])", "", "delete the backslashes that a chat app or forum put in"),
    _Damage(
        "[\uff0c\uff1a\uff3b\uff3d\uff5b\uff5d]",
        lambda found: unicodedata.normalize("NFKC", found[0]) + " ",
        "{} is a wide character; type the ordinary one",
    ),
    _Damage(
        f"^( *)[{_DASHES}*\xb7\u2022\u2023\u25aa\u25e6][ \t]",
        r"\1- ",
        "a list item starts with a plain hyphen (-), not with the dash or bullet {}",
    ),
    _Damage(rf"(?<!\w)[{_DASHES}](?=\.?\d)", "-", "{} is a dash; type a plain hyphen (-) as minus"),
    _Damage("[\u2192\u21d2\u2794\u203a]|[-=]>", ">", "shots are joined by '>', not the arrow {}"),
    _Damage(
        rf"(^ *|[:,\[{{-] *)[{_CURLY}]([^\"\n]*?)[{_CURLY}](?= *([:,\]}}#]|\r?$))",
        r'\1"\2"',
        _CURLY_CAUSE,
    ),
    _Damage(r"^( *(- +)?\w+:)(?=[^\s/])", r"\1 ", "put a space after the colon in {}"),
    _Damage(r"^( *-)(?=[{\[A-Za-z])", r"\1 ", "put a space after the hyphen of a list item"),
    _Damage(
        r"(?<=\w) #(?=\w.*[\]}] *\r?$)",
        " ",
        "'#' began a comment, which hides the rest of the line; put quotes round that text",
    ),
)


def real_cause(text: str, error: FileError, is_mended: Callable[[str], bool]) -> FileError:
    """The refusal in other words, if undoing some damage to the text gets past it."""
    for signature, what in _NOT_PLAIN_TEXT.items():
        if re.match(signature, text[:200].lstrip()):
            cause = f"this is {what}, not plain text; copy the text and save it as plain text"
            return FileError(error.file, cause, 1)
    if len(text) > _LONGEST_RETRIED or error.line is None:
        return error
    mended = text
    for damage in _DAMAGES:
        pattern = re.compile(damage.pattern, re.MULTILINE)
        found = {
            mended.count("\n", 0, each.start()) + 1: each[0] for each in pattern.finditer(mended)
        }
        mended = pattern.sub(damage.mended, mended)
        if found and is_mended(mended):
            line = min(found, key=lambda line: abs(line - (error.line or 0)))
            cause = damage.cause.format(_shown(found[line]))
            return FileError(error.file, cause, line, error.field if line == error.line else "")
    return FileError(error.file, error.cause + _lost_layout(text, error), error.line, error.field)


def _lost_layout(text: str, error: FileError) -> str:
    lines = text.split("\n")[: error.line]
    if "mapping values" in error.cause and re.match(
        r"[a-z]+: [^{]* [a-z]+: .* [a-z]+: ", lines[-1]
    ):
        return ". If pasting joined the lines, put each key on a line of its own"
    is_flat = not re.search(r"(?m)^[ \t]+\S", text)
    if is_flat and re.search(r"(?m)^\w+: *\r?\n(- .*\n)?\w", "\n".join(lines)):
        return ". No line is indented: if pasting lost the spaces, put them back"
    return ""


def _shown(found: str) -> str:
    if len(found) == 1 and not found.isprintable():
        return f"U+{ord(found):04X} ({unicodedata.name(found, 'unnamed').lower()})"
    return repr(found.strip())


def disguise_of(word: object) -> str:
    """What makes a name another than it looks, to append to a message; or nothing."""
    if not isinstance(word, str) or word.isascii():
        return ""
    if hidden := re.search(f"[{_INVISIBLE}]", word):
        return f" (it has an invisible character, {_shown(hidden[0])}; type it again)"
    return f" ({_CURLY_CAUSE})" if word[0] in _CURLY and word[-1] in _CURLY else ""


def undisguised(word: str) -> str:
    """A name as it looks."""
    return re.sub(f"[{_INVISIBLE}]", "", word).strip(_CURLY)
