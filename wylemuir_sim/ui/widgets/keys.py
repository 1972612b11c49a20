"""Key presses by name, and the keys that a screen declares."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_lowercase

import pygame

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
}
# A Greek or Cyrillic layout has no Latin letters, so its keys go by their place on the keyboard.
_PLACES = {
    **dict(enumerate(ascii_lowercase, pygame.KSCAN_A)),
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
_KEYPAD = {
    **{"[8]": "up", "[2]": "down", "[4]": "left", "[6]": "right", "[7]": "home", "[1]": "end"},
    **{"[9]": "pageup", "[3]": "pagedown", "[.]": "delete", "[0]": "insert", "[5]": "clear"},
}
_WITH_OPTION = frozenset({"up", "down", "left", "right", "backspace", *"wasdqe"})
_ON_A_MAC = {
    r"\bCtrl\+(?!(Shift\+)?Tab)": "Cmd+",  # Cmd+Tab goes to another program.
    r"\bCtrl:": "Option:",
    r"\bBackspace\b": "Delete",
}
_SHOWN = {"pageup": "Page Up", "pagedown": "Page Down"}
CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI  # A Mac's Command key does the work of Ctrl.


def _is_a_mac() -> bool:
    return sys.platform == "darwin"


def fullscreen_keys() -> str:
    """On a Mac, F11 shows the desktop."""
    return "ctrl+shift+f" if _is_a_mac() else "f11 alt+enter"


def as_printed(words: str) -> str:
    """Our help with a Mac's keys: "Ctrl+Z" is Cmd+Z there, and "Ctrl: coarser" is Option."""
    for ours, theirs in _ON_A_MAC.items() if _is_a_mac() else ():
        words = re.sub(ours, theirs, words)
    return words


@dataclass(frozen=True)
class KeyPress:
    name: str  # "a", "left", "enter", "esc", "space", "f1", "pageup"
    shift: bool = False
    ctrl: bool = False
    character: str = ""
    repeat: bool = False
    alt: bool = False  # The left one. AltGr and a Mac's Option type characters.

    @classmethod
    def from_event(cls, event: pygame.Event, already_down: set[str]) -> "KeyPress":
        name = _NAMES.get(event.key) or pygame.key.name(event.key)
        name = name or _PLACES.get(getattr(event, "scancode", 0), "")
        # AltGr arrives as Ctrl with Alt, and types a character.
        ctrl = bool(event.mod & CTRL) and not event.mod & pygame.KMOD_ALT
        shift, character = bool(event.mod & pygame.KMOD_SHIFT), getattr(event, "unicode", "")
        if _is_a_mac():  # Ctrl with an arrow leaves the desktop there, and Cmd+W the game.
            ctrl = ctrl or (bool(event.mod & pygame.KMOD_ALT) and name in _WITH_OPTION)
        elif name in _KEYPAD and not event.mod & pygame.KMOD_NUM:
            name, character = _KEYPAD[name], ""
        alt = not _is_a_mac() and event.mod & (pygame.KMOD_LALT | CTRL) == pygame.KMOD_LALT
        return cls(name, shift, ctrl, character, name in already_down, alt)

    @property
    def chord(self) -> str:
        return "ctrl+" * self.ctrl + "alt+" * self.alt + "shift+" * self.shift + self.name

    @property
    def activates(self) -> bool:
        return self.chord in ("enter", "space")


@dataclass(frozen=True)
class Key:
    """A line of the key overlay, such as `Key("ctrl+y ctrl+shift+z", "Redo", redo)`.

    Without an action it only tells of something that a widget handles.
    """

    chords: str
    does: str
    action: Callable[[], object] | None = None

    def matches(self, press: KeyPress) -> bool:
        chords = self.chords.split()
        if "delete" in chords:  # What a Mac calls Delete arrives as Backspace.
            chords.append("backspace")
        symbol = not press.ctrl and not press.character.isalpha()
        return press.chord in chords or (symbol and press.character in chords)

    @property
    def caps(self) -> list[str]:
        """What is printed on the keys."""
        return [_SHOWN.get(chord) or as_printed(chord.title()) for chord in self.chords.split()]
