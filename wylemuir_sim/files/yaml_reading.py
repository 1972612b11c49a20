"""YAML text to plain data that remembers its lines.

Every scalar stays text (or None), and the field that receives it decides its type. That is how
`045` is 45 as a number while `no` and `1:30` are good names, which YAML 1.1's guesses get wrong.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from wylemuir_sim.files import limits
from wylemuir_sim.files.errors import FileError, quote

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_PLAIN_TAGS = frozenset(
    {None, "!"}
    | {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "null", "map", "seq")}
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_MERGE = "<<"
_PROSE = frozenset({"title", "name", "description", "text", "comment", "hint", "moral", "source"})
_CUT_OFF = re.compile(r" (#[^\s#].*|# \d+\b.*)")  # A real comment has room round its '#'.
_THOUSANDS = re.compile(r"[1-9]\.\d\d0")


class Quoted(str):
    """A scalar written in quotes, which stays text where a field could take any type."""

    __slots__ = ()


class LinedDict(dict[str, Any]):
    """A mapping that knows the line of each key."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


class LinedList(list[Any]):
    """A list that knows the line of each item."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: list[int] = []


def parse_yaml(text: str, file: str, slips: list[FileError] | None = None) -> Any:
    """The one document in `text`, or None if it is empty. Raises FileError.

    Whatever probably reads otherwise than its author meant is added to `slips`.
    """
    # Text pasted from a web page has no-break spaces; our own files escape theirs.
    text = text.replace("\xa0", " ").lstrip("\ufeff").rstrip("\x1a")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        cause = f"the control character {control.group()!r} cannot be in a YAML text file"
        raise FileError(file, cause, line)
    try:
        return _Builder(text, file, [] if slips is None else slips).build()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except (yaml.YAMLError, ValueError) as error:
        raise FileError(file, f"this is not valid YAML: {error}") from None


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> FileError:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    cause = f"this is not valid YAML: {error.problem}"
    if error.context and error.context_mark and error.context_mark.line + 1 != line:
        cause += f" ({error.context} that starts on line {error.context_mark.line + 1})"
    lines = text.split("\n", line)
    shown = lines[line - 1] if line <= len(lines) else ""
    if re.match(r" *\t", shown):
        cause = "this line starts with a tab; indent with spaces, not tabs"
    elif "mapping values" in cause:
        cause += "; check the indentation, and put quotes round text that has a colon"
    elif "end of stream" in cause or not shown:
        cause += "; a bracket or quote is left open, or the file was cut short"
    return FileError(file, cause, line)


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    value: LinedDict | LinedList
    anchor: str | None
    values_before: int
    key: str | None = None
    depth: int = 1


class _Builder:
    """Builds from the parser's events with no recursion, so that limits apply as it reads."""

    def __init__(self, text: str, file: str, slips: list[FileError]) -> None:
        self._text, self._file, self._slips = text, file, slips
        self._documents = LinedList()
        self._open = [_Open(self._documents, None, 0)]
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, depth
        self._values = 0
        self._aliased = 0

    def build(self) -> Any:
        for event in yaml.parse(self._text, _Loader):
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._start(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._end(event)
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
        lined = zip(self._documents, self._documents.lines, strict=True)
        documents = [(document, line) for document, line in lined if document is not None]
        if len(documents) > 1:
            cause = "a second YAML document starts here; a file holds only one"
            raise FileError(self._file, cause, documents[1][1])
        return documents[0][0] if documents else None

    def _scalar(self, event: Any) -> None:
        if event.tag is not None:
            self._check_tag(event)
        value = event.value
        if event.style:
            value = Quoted(value)
        elif value in _NULLS and not self._wants_key():
            value = None
        if event.anchor is not None:
            self._anchors[event.anchor] = (value, 1, 0)
        if slip := self._slip(event):
            self._slips.append(FileError(self._file, slip, event.end_mark.line + 1))
        self._add(value, event)

    def _slip(self, event: Any) -> str:
        text, key = event.value, (self._open[-1].key or "").lower()
        if key in _PROSE:
            line, column = event.end_mark.line, event.end_mark.column
            if not event.style and (cut := _CUT_OFF.match(self._lines[line], column)):
                return f"'#' began a comment, so {quote(cut[1])} is left out; put it all in quotes"
        elif key == "speed" and _THOUSANDS.fullmatch(text):
            return f"{quote(text)} is read as {float(text):g}; write thousands with no point"
        elif not text.isascii() and any(unicodedata.category(each) == "No" for each in text):
            plain = unicodedata.normalize("NFKC", text)
            if re.fullmatch(r"[-+\u2212]?[\d.]+", plain):
                return f"{quote(text)} is read as {plain}; type plain digits, with no degree sign"
        return ""

    @cached_property
    def _lines(self) -> list[str]:
        return [*self._text.splitlines(), ""]

    def _start(self, event: Any) -> None:
        self._check_tag(event)
        self._check_depth(1, event)
        value = LinedDict() if isinstance(event, yaml.MappingStartEvent) else LinedList()
        before = self._values
        self._add(value, event)
        self._open.append(_Open(value, event.anchor, before))

    def _end(self, event: Any) -> None:
        closed = self._open.pop()
        self._open[-1].depth = max(self._open[-1].depth, closed.depth + 1)
        if isinstance(closed.value, LinedDict) and _MERGE in closed.value:
            self._merge(closed.value, event)
        if closed.anchor is not None:
            size = self._values - closed.values_before
            self._anchors[closed.anchor] = (closed.value, size, closed.depth)

    def _merge(self, mapping: LinedDict, event: Any) -> None:
        merged = mapping.pop(_MERGE)
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, LinedDict):
                raise self._refusal("'<<' merges only keys and values", event)
            for key, value in source.items():
                mapping.setdefault(key, value)
                mapping.lines.setdefault(key, source.lines[key])

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            cause = f"the alias {quote('*' + event.anchor)} has no finished anchor before it"
            raise self._refusal(cause, event)
        value, size, depth = self._anchors[event.anchor]
        self._check_depth(depth, event)
        self._open[-1].depth = max(self._open[-1].depth, depth + 1)
        self._aliased += size
        self._values += size - 1
        if self._aliased > limits.ALIASED_VALUES:
            cause = f"aliases expand to more than the limit of {limits.ALIASED_VALUES:,} values"
            raise self._refusal(cause, event)
        self._add(value, event)

    def _add(self, value: Any, event: Any) -> None:
        self._values += 1
        if self._values > limits.VALUES:
            raise self._refusal(f"more than the limit of {limits.VALUES:,} values", event)
        parent = self._open[-1]
        container = parent.value
        if isinstance(container, LinedList):
            container.append(value)
            container.lines.append(event.start_mark.line + 1)
        elif parent.key is not None:
            container[parent.key] = value
            parent.key = None
        elif not isinstance(value, str):
            raise self._refusal(f"a key must be a word, not {quote(value)}", event)
        elif value in container:
            cause = f"the key {quote(value)} is already given on line {container.lines[value]}"
            raise self._refusal(cause, event)
        else:
            parent.key = value = str(value)
            container.lines[value] = event.start_mark.line + 1

    def _wants_key(self) -> bool:
        parent = self._open[-1]
        return isinstance(parent.value, LinedDict) and parent.key is None

    def _check_tag(self, event: Any) -> None:
        if event.tag not in _PLAIN_TAGS:
            cause = f"the tag {quote(event.tag)} is not supported; put quotes round text with a '!'"
            raise self._refusal(cause, event)

    def _check_depth(self, more: int, event: Any) -> None:
        if len(self._open) - 1 + more > limits.NESTING:
            raise self._refusal(f"nested deeper than the limit of {limits.NESTING} levels", event)

    def _refusal(self, cause: str, event: Any) -> FileError:
        return FileError(self._file, cause, event.start_mark.line + 1)
