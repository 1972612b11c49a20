"""Drives a real App with synthetic input. Positions are pixels of the window's surface."""

import pygame

from tests.support.legibility import illegible
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.assembly import ROUTES

_KEYS = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down"}
_MODS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


class DenseApp(App):
    """An App whose surface has `density` pixels to a point, as on a HiDPI display."""

    def __init__(self, size, density):
        self._dense = pygame.Surface([round(side * density) for side in size])
        super().__init__(ROUTES, size)

    @property
    def surface(self):
        return self._dense


class Window:
    """`with Window(Menu) as window:` or `Window(lambda app: PlayScreen(app, history))`."""

    def __init__(self, *screens, size=(1280, 720), density=1):
        self.app = App(ROUTES, size) if density == 1 else DenseApp(size, density)
        self.density = density
        self._buttons = [False] * 3
        self._last_seen = None
        for screen in screens:
            self.app.push(screen(self.app))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.app.quit()
        self.app.window.destroy()

    @property
    def screen(self):
        return self.app.screen

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, **fields))

    def wait(self, seconds=1.0, step=0.1):
        for _ in range(max(1, round(seconds / step))):
            self.app.advance(step)

    def widgets(self, kind=object):
        self.screen.tree.update()
        return [widget for widget in self.screen.tree.root.walk() if isinstance(widget, kind)]

    def texts(self):
        return [widget.caption for widget in self.widgets() if widget.caption]

    def shows(self, words):
        return any(words in text for text in self.texts())

    def toasts(self):
        return [toast.words for toast in self.app.toasts.shown]

    def notices(self):
        """The words of the toasts and the tooltip."""
        trees = self.app.toasts.tree, self.app.tips.tree
        for tree in trees:
            tree.update()
        return [each.caption for tree in trees for each in tree.root.walk() if each.caption]

    def focused(self):
        self.screen.tree.update()
        return self.screen.tree.focused

    def find(self, name, nth=0):
        """The widget with these words, this key or this tip. What can be pressed comes first."""
        found = [w for w in self.widgets() if name in (w.caption, w.key, w.tip)]
        found.sort(key=lambda widget: not any(each.focusable for each in widget.lineage()))
        assert len(found) > nth, f"no {name!r} among {self.texts()}"
        return found[nth]

    def spot(self, target, nth=0):
        """The middle of a widget or named widget, scrolled into view; or else the position."""
        widget = self.find(target, nth) if isinstance(target, str) else target
        if not hasattr(widget, "lineage"):
            return target
        for holder in list(widget.lineage())[1:]:
            if not holder.rect.collidepoint(widget.rect.center):
                holder.reveal(widget.rect)
        return widget.rect.center

    def _points(self, target):
        return tuple(value / self.density for value in self.spot(target))

    def move(self, target):
        buttons = tuple(self._buttons)
        self.send(pygame.MOUSEMOTION, pos=self._points(target), rel=(0, 0), buttons=buttons)

    def press(self, target, button=1, hurried=False):
        """Unless `hurried`, it takes a moment to look at anything new, as a person would."""
        seen = self.screen, self.screen.moment
        if seen != self._last_seen and not hurried:
            self.app.time += 0.6
        self._last_seen, at = seen, self.spot(target)
        self.move(at)
        self._buttons[button - 1] = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._points(at), button=button)

    def release(self, target, button=1):
        self._buttons[button - 1] = False
        self.send(pygame.MOUSEBUTTONUP, pos=self._points(target), button=button)

    def click(self, target, button=1, nth=0):
        at = self.spot(target, nth)
        self.press(at, button)
        self.release(at, button)

    def double_click(self, target):
        at = self.spot(target)
        self.click(at)
        self.app.advance(0.1)
        self.press(at, hurried=True)
        self.release(at)

    def drag(self, start, end, steps=4, seconds=0.0):
        (x, y), end = self.spot(start), self.spot(end)
        self.press((x, y))
        for step in range(1, steps + 1):
            self.app.advance(seconds / steps)
            self.move((x + (end[0] - x) * step / steps, y + (end[1] - y) * step / steps))
        self.release(end)

    def wheel(self, target, notches):
        self.move(target)
        self.send(pygame.MOUSEWHEEL, x=0, y=notches)

    def key(self, *chords):
        """Presses and lets go of each in turn: `key("tab", "ctrl+z", "enter")`."""
        for chord in chords:
            *mods, name = chord.split("+") if chord != "+" else ["+"]
            code = pygame.key.key_code(_KEYS.get(name, name))
            typed = "" if mods else " " if name == "space" else name * (len(name) == 1)
            self.send(pygame.KEYDOWN, key=code, mod=sum(map(_MODS.get, mods)), unicode=typed)
            self.send(pygame.KEYUP, key=code, mod=0, unicode=typed)

    def type(self, words):
        for letter in words:
            code = ord(letter.lower()) if letter.isascii() else 0
            self.send(pygame.KEYDOWN, key=code, mod=0, unicode=letter)
            self.send(pygame.TEXTINPUT, text=letter)
            self.send(pygame.KEYUP, key=code, mod=0, unicode=letter)

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))

    def resize(self, width, height):
        self.app.window.size = width, height
        pygame.event.clear()
        self.send(pygame.WINDOWSIZECHANGED, x=width, y=height)

    def screenshot(self, path=None):
        self.app.draw()
        if self.app.dirty:
            self.app.draw()
        if path:
            pygame.image.save(self.app.surface, path)
        return self.app.surface

    def clipped(self):
        """The words that are cut short, squeezed, spilling out or lying over other words."""
        return [widget.caption for widget in illegible(self.widgets())]
