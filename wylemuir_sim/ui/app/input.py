"""Turns the window's events into presses, drags and keys for the screen on top."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

import pygame

from wylemuir_sim.ui.widgets import KeyPress, Pointer, Screen, TextField
from wylemuir_sim.ui.widgets.keys import CTRL

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_UNITS = 6
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_MODIFIERS = ("shift", "ctrl", "alt", "meta")


class _Click(NamedTuple):
    time: float
    at: tuple[float, float]
    screen: Screen
    moment: object


class Input:
    def __init__(self, app: App) -> None:
        self.app = app
        self.mouse: tuple[float, float] | None = None
        self.using_keyboard = False
        self.shift = self.ctrl = False
        self.keys_down: set[str] = set()
        self._opened_screen = False  # The text of a key that did so is not typed into it.
        self._last_click: _Click | None = None
        self._is_composing_off = False

    def follow_focus(self) -> None:
        """A text field needs the input method again."""
        is_wanted = self.app.running and isinstance(self.app.screen.tree.focused, TextField)
        if self._is_composing_off and is_wanted:
            self._is_composing_off = False
            pygame.key.start_text_input()

    def handle(self, event: pygame.Event) -> None:
        tree = self.app.screen.tree
        tree.update()
        if event.type == pygame.MOUSEMOTION:
            self._move(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            self._press(event)
        elif event.type == pygame.MOUSEBUTTONUP:
            tree.release(self._pointer(event, event.button))
        elif event.type == pygame.MOUSEWHEEL and self.mouse:
            self.app.tips.hide()
            notches = getattr(event, "precise_y", event.y)
            pointer = Pointer(self.mouse, 0, self.shift, self.ctrl)
            if not (tree.held and tree.held.on_wheel(pointer, notches)):
                tree.wheel(pointer, notches)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            screen = self.app.screen
            self._key(event)
            self._opened_screen = self.app.running and self.app.screen is not screen
        elif event.type == pygame.TEXTINPUT and isinstance(tree.focused, TextField):
            if not self._opened_screen:
                tree.focused.on_text(event.text)
            tree.changed()
        elif event.type == pygame.TEXTEDITING and not isinstance(tree.focused, TextField):
            # An input method is swallowing our letter keys. Without one, text input stays on,
            # since only that tells which symbol a key has in this layout.
            if event.text:
                self._is_composing_off = True
                pygame.key.stop_text_input()
        elif event.type == pygame.WINDOWLEAVE and not tree.held:
            self.mouse = None
            tree.move(None)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.keys_down.clear()
            self.shift = self.ctrl = False
            tree.cancel()

    def _pointer(self, event: pygame.Event, button: int = 0, double: bool = False) -> Pointer:
        self.mouse = self.app.to_surface(event.pos)
        return Pointer(self.mouse, button, self.shift, self.ctrl, double)

    def _set_keyboard(self, using: bool) -> None:
        if using != self.using_keyboard:
            self.using_keyboard = using
            self.app.tips.end_tour()
            self.app.redraw()

    def _move(self, event: pygame.Event) -> None:
        tree = self.app.screen.tree
        self._set_keyboard(False)
        if tree.held_button and not event.buttons[tree.held_button - 1]:
            # The button came up where the window could not see it.
            tree.release(self._pointer(event, tree.held_button))
        else:
            tree.move(self._pointer(event))

    def _press(self, event: pygame.Event) -> None:
        app, screen = self.app, self.app.screen
        click = _Click(app.time, app.to_surface(event.pos), screen, screen.moment)
        first = self._last_click if event.button == pygame.BUTTON_LEFT else None
        double = first is not None and self._follows(first, click)
        if first and double and (first.screen, first.moment) != (screen, click.moment):
            return  # The first click was answered, and this one must not answer what came next.
        self._last_click = None if double or event.button != pygame.BUTTON_LEFT else click
        self._set_keyboard(False)
        app.tips.hide()
        if not screen.tree.press(self._pointer(event, event.button, double)):
            screen.on_click_outside()

    def _follows(self, first: _Click, second: _Click) -> bool:
        is_near = math.dist(first.at, second.at) < _DOUBLE_CLICK_UNITS * self.app.scale
        return is_near and second.time - first.time < _DOUBLE_CLICK_SECONDS

    def _key(self, event: pygame.Event) -> None:
        press = KeyPress.from_event(event, self.keys_down)
        self.shift, self.ctrl = press.shift, bool(event.mod & CTRL)
        if event.type == pygame.KEYUP:
            self.keys_down.discard(press.name)
            return
        self.keys_down.add(press.name)
        if press.name.endswith(_MODIFIERS):
            return
        self._set_keyboard(True)
        if press.alt:  # Alt+F4, Alt+Tab and Alt+Space are meant for the desktop.
            self._try_common_keys(press)
        elif press.name == "f3":
            self.app.tips.tour(-1 if press.shift else 1)
        elif not (self.app.tips.end_tour() and press.name == "esc"):
            self._pass_on(press)

    def _pass_on(self, press: KeyPress) -> None:
        screen = self.app.screen
        if screen.tree.key(press) or screen.on_key(press):
            screen.refresh()
        elif not self._try_common_keys(press):
            screen.tree.navigate(press)

    def _try_common_keys(self, press: KeyPress) -> bool:
        screen = self.app.screen
        key = next((key for key in self.app.common_keys() if key.matches(press)), None)
        if key and key.action and not press.repeat:
            key.action()
            screen.refresh()
        return key is not None
