"""Measures, wraps and renders text. Sizes here are real pixels, and any string is safe."""

import unicodedata
from bisect import bisect_right
from enum import StrEnum
from functools import lru_cache

import pygame

from wylemuir_sim.shipped import shipped_path
from wylemuir_sim.ui.art.cache import kept
from wylemuir_sim.ui.art.theme import Colour

ELLIPSIS = "…"
_LONGEST_LINE = 600  # Characters: more than any screen shows, and well within what SDL can render.


class Face(StrEnum):  # Every cache of text hashes one, and a plain Enum does that slowly.
    BODY = "Lato-Regular.ttf"
    BOLD = "Lato-Bold.ttf"
    TITLE = "Vollkorn-SemiBold.ttf"
    ITALIC = "Vollkorn-Italic.ttf"


@lru_cache(maxsize=48)  # Each holds about a quarter of a megabyte.
def font(face: Face, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    # The fonts die with pygame.quit(), so the cache must too.
    pygame.register_quit(font.cache_clear)
    return pygame.font.Font(shipped_path("assets", "fonts", face.value), max(size, 1))


def printable(text: str) -> str:
    """One line that SDL can draw: breaks become spaces, and control characters a visible mark."""
    if not text.isprintable():
        text = "".join(_printable_character(character) for character in text)
    return unicodedata.normalize("NFC", text)


def _printable_character(character: str) -> str:
    if character.isspace():
        return " "
    if character.isprintable():
        return character
    return "" if unicodedata.category(character) == "Cf" else "¤"


def _typeset(text: str, face: Face) -> str:
    # Lato's plain space is so tight that small words run together. Vollkorn has no other.
    space = "\N{FOUR-PER-EM SPACE}" if face in (Face.BODY, Face.BOLD) else " "
    return printable(text[:_LONGEST_LINE]).replace(" ", space)


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    return font(face, size).size(_typeset(text, face))[0]


@kept(megabytes=16)
def render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    """One line of text. The surface is shared, so copy it before changing it."""
    if width(text, face, size) == 0:
        return pygame.Surface((0, font(face, size).get_height()), pygame.SRCALPHA)
    return font(face, size).render(_typeset(text, face), True, colour)


def middle(face: Face, size: int) -> int:
    """How far below a rendered line's top the middle of its capitals lies."""
    return font(face, size).get_ascent() - round(size * 0.35)


def _longest_fit(text: str, suffix: str, face: Face, size: int, room: int) -> int:
    lengths = range(1, min(len(text), _LONGEST_LINE) + 1)
    return bisect_right(lengths, room, key=lambda count: width(text[:count] + suffix, face, size))


@lru_cache(maxsize=2048)
def shorten(text: str, face: Face, size: int, room: int) -> str:
    """The text itself if it fits in `room`, or else its start and an ellipsis."""
    if width(text, face, size) <= room:
        return text
    return text[: _longest_fit(text, ELLIPSIS, face, size, room)].rstrip() + ELLIPSIS


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    """Lines no wider than `room`. Newlines are kept, and a word too long for a line is split."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in printable(paragraph).split(" "):
            longer = f"{line} {word}" if line else word
            if len(longer) <= _LONGEST_LINE and width(longer, face, size) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            *whole, line = _split_word(word, face, size, room)
            lines += whole
        lines.append(line)
    return tuple(lines)


def _split_word(word: str, face: Face, size: int, room: int) -> list[str]:
    parts = []
    while len(word) > 1 and width(word, face, size) > room:
        count = max(1, _longest_fit(word, "", face, size, room))
        parts.append(word[:count])
        word = word[count:]
    return [*parts, word]
