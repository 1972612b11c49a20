"""What a monkey does with the mouse, the keyboard and the window."""

import math
from collections import Counter

import pygame

from wylemuir_sim.files.disk import stamp_of
from wylemuir_sim.files.finding import shipped_scenarios
from wylemuir_sim.ui.editor.mat import EditorMat
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.widgets import TextField

SIZES = ((1024, 640), (1280, 720), (1138, 640), (1024, 1000), (1920, 1080), (2100, 640))
_MOVING = ("tab", "shift+tab", "up", "down", "left", "right", "enter", "space")
_OTHERS = ("backspace", "delete", "home", "end", "pageup", "pagedown", "esc", "f1", "f3")
_KEYS = (*_MOVING * 4, *_OTHERS, *"abcdefghijklmnopqrstuvwxyz0123456789+-=[],./")
LONG_TEXTS = ("W" * 45, "9" * 30)
_TEXTS = (
    *("Zoë", "Ωμέγα", "Жанна", "😀", "\u0301", "\u200b", "\x85", "\ue000", "  ", *LONG_TEXTS),
    *("no", "045", "1:30", "-1", "0", "1e999", "nan", "12.5", "300", "²", "1,5"),
    *("a: b", "# c", "{0}", "%s", "'\"", "a/b", "claw", "w17", "melee > rush", "rush ~", "ring"),
)
_WAYS_OUT = ("Back", "Leave", "Quit", "Menu", "Start", "Rules", "Settings")
_WEIGHTS = {
    "press_widget": 30,
    "use_table": 22,
    "press_keys": 12,
    "press_shortcut": 10,
    "type_words": 3,
    "click_anywhere": 4,
    "drag_anywhere": 4,
    "drag_widget": 3,
    "turn_wheel": 3,
    "hover": 3,
    "press_or_release": 2,
    "leave_window": 1,
    "resize": 0.3,
    "drop_file": 0.3,
}


class Gestures:
    """Favours widgets that it has not tried, or it would seldom get beyond the first screen."""

    def __init__(self, window, random, home):
        self.window, self.random, self.home = window, random, home
        self._tried = Counter()
        self._spent = Counter()

    def any(self):
        """Does one thing, and answers what."""
        if self._is_bored():
            return self.go_back()
        [name] = self.random.choices(list(_WEIGHTS), _WEIGHTS.values())
        return f"{name} {getattr(self, name)() or ''}"

    def _is_bored(self):
        """Some screens have so many links that it would never find the way out."""
        screen = self.window.screen
        self._spent[type(screen)] += 1
        depth = len(self.window.app.screens)
        patience = 600 if depth == 2 else 100 if self._mat() else 15
        return self.random.random() < min(0.5, (self._spent[type(screen)] / patience) ** 2 / 10)

    def go_back(self):
        screen = self.window.screen
        self.window.key("esc")
        if self.window.app.screens[-1:] == [screen] and self.random.random() < 0.5:
            screen.close()
        return "go_back"

    def _mat(self):
        return next(
            (w for w in self.window.widgets() if isinstance(w, TableWidget | EditorMat)), None
        )

    def _anywhere(self):
        width, height = self.window.app.surface.size
        return self.random.randrange(-30, width + 30), self.random.randrange(-30, height + 30)

    def _within(self, rect):
        uniform = self.random.uniform
        return uniform(rect.left, rect.right), uniform(rect.top, rect.bottom)

    def _button(self):
        return self.random.choice((1, 1, 1, 1, 2, 3))

    def _widget(self):
        def name(widget):
            return type(self.window.screen), widget.caption or widget.identity

        def appeal(widget):
            dull = widget.caption in _WAYS_OUT or getattr(widget, "disabled", None)
            return (0.05 if dull else 1) / (1 + self._tried[name(widget)]) ** 2

        widgets = [each for each in self.window.widgets() if each.focusable]
        if not widgets:
            return self.window.screen.tree.root
        [widget] = self.random.choices(widgets, [appeal(each) for each in widgets])
        self._tried[name(widget)] += 1
        self.window.spot(widget)
        return widget

    def press_widget(self):
        widget = self._widget()
        at = self._within(widget.rect)
        for _ in range(self.random.choice((1,) * 9 + (2,))):
            self.window.click(at)
        if isinstance(widget, TextField) and self.window.app.running:
            self.type_words()
        return f"{type(widget).__name__} {widget.caption or widget.key or ''}"

    def use_table(self):
        """Clicks or pulls a piece, mostly one that can act."""
        if not (mat := self._mat()):
            return self.press_widget()
        spots = [mat.camera.to_pixels(at) for at in self._spots(mat)]
        start = self.random.choice(spots) if spots else self._within(mat.rect)
        if self.random.random() < 0.3:
            start = self._within(mat.rect)
        reach = self.random.choice((0, 0, 12, 60, 120, 200)) * self.window.app.scale
        angle = self.random.uniform(0, math.tau)
        end = start[0] + reach * math.cos(angle), start[1] + reach * math.sin(angle)
        self.window.drag(start, end, steps=2, seconds=self.random.choice((0, 0.05, 0.3)))
        return f"{start} to {end}"

    def _spots(self, mat):
        scene = mat.scene if isinstance(mat, TableWidget) else mat.editor.design.scene
        pieces = [piece for piece in scene.pieces if piece.at]
        if (
            isinstance(mat, TableWidget)
            and (decision := mat.decision)
            and self.random.random() < 0.85
        ):
            if area := getattr(decision.offer, "area", None):
                return filter(None, [area.sample(self.random)])
            live = {decision.piece} if decision.piece else set(decision.actors)
            live |= {option.piece for option in decision.answers}
            pieces = [piece for piece in pieces if piece.id in live] or pieces
        return [piece.at for piece in pieces]

    def press_keys(self):
        held = self.random.choice(("",) * 6 + ("ctrl+", "shift+"))
        chords = self.random.choices(_KEYS, k=self.random.randint(1, 3))
        chords = [each if "+" in each or each == "q" else held + each for each in chords]
        self.window.key(*chords)
        return " ".join(chords)

    def press_shortcut(self):
        """One of the keys that the screen lists."""
        listed = self.window.screen.keys()
        chords = [chord for key in listed if key.action for chord in key.chords.split()]
        if not chords:
            return self.press_keys()
        chord = self.random.choice(chords)
        self.window.key(chord)
        return chord

    def type_words(self):
        words = self.random.choice(_TEXTS)
        if self.random.random() < 0.6:
            self.window.key("ctrl+a")
        self.window.type(words[:6])
        if words[6:]:  # As an input method sends it, in one piece.
            self.window.send(pygame.TEXTINPUT, text=words[6:])
        if self.random.random() < 0.5:
            self.window.key("enter")
        return repr(words)

    def click_anywhere(self):
        self.window.click(self._anywhere(), self._button())

    def drag_anywhere(self):
        button = self._button()
        self.window.press(self._anywhere(), button)
        self.window.move(self._anywhere())
        self.window.release(self._anywhere(), button)

    def drag_widget(self):
        self.window.drag(self._within(self._widget().rect), self._anywhere(), steps=2)

    def turn_wheel(self):
        self.window.wheel(self._anywhere(), self.random.choice((-9, -3, -1, 0, 1, 3, 9)))

    def hover(self):
        tipped = [each for each in self.window.widgets() if each.tip]
        self.window.move(self.random.choice(tipped).rect.center if tipped else self._anywhere())
        self.window.wait(1, 0.5)

    def press_or_release(self):
        """Half a click, so that other gestures come in the middle of a drag."""
        if self.random.random() < 0.7:
            self.window.press(self._within(self._widget().rect), self._button())
        else:
            self.window.release(self._anywhere(), self._button())

    def leave_window(self):
        self.window.send(self.random.choice((pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST)))

    def resize(self):
        odd = self.random.randint(1024, 1700), self.random.randint(640, 1000)
        size = self.random.choice((*SIZES, odd, odd))
        self.window.resize(*size)
        return str(size)

    def drop_file(self):
        """A shipped scenario, anything that the game has written, a folder or nothing at all."""
        own = sorted(self.home.rglob("[!.]*"), key=lambda each: (each.parent, stamp_of(each)))
        shipped = sorted(shipped_scenarios().values())
        path = self.random.choice(self.random.choice([shipped, [*own, self.home / "gone.yaml"]]))
        self.window.drop(path)
        return path.name
