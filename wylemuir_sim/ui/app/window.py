"""The window and its stack of screens. Events, time and drawing are three separate calls."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.settings import Settings, load_settings, save_settings
from wylemuir_sim.rules.model.setup import Library
from wylemuir_sim.ui.app.allocator import collect_seldom, return_holes, return_large_blocks
from wylemuir_sim.ui.app.company import Company
from wylemuir_sim.ui.app.input import Input
from wylemuir_sim.ui.app.key_overlay import KeyOverlay
from wylemuir_sim.ui.app.routes import Routes
from wylemuir_sim.ui.app.slips import report_warnings
from wylemuir_sim.ui.app.toasts import Toasts
from wylemuir_sim.ui.app.tooltips import Tooltips
from wylemuir_sim.ui.art import photos, pictures, theme
from wylemuir_sim.ui.art.cache import begin_frame
from wylemuir_sim.ui.art.drafts import Drafts
from wylemuir_sim.ui.sound.speaker import Speaker
from wylemuir_sim.ui.widgets import Canvas, Key, Screen
from wylemuir_sim.ui.widgets.keys import fullscreen_keys

if TYPE_CHECKING:
    from wylemuir_sim.files.packs import Shelf

TITLE = "Wylemuir Sim"
SMALLEST = (1024, 640)
DESIGN_SIZE = (1280, 720)
_FRAMES_PER_SECOND = 60
_SAVE_DELAY = 0.5  # So that dragging a slider writes the settings once.


def _opening_size() -> tuple[int, int]:
    across, down = pygame.display.get_desktop_sizes()[0]
    width = max(SMALLEST[0], round(min(across * 0.84, down * 0.84 * 16 / 9)))
    return width, max(SMALLEST[1], width * 9 // 16)


class App:
    def __init__(
        self, routes: Routes, size: tuple[int, int] | None = None, packs: Sequence[Path] = ()
    ) -> None:
        self.routes, self.packs = routes, packs
        return_large_blocks()
        collect_seldom()
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # X takes our pixels as they are. Passing them through OpenGL can cost 100 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.window = pygame.Window(
            TITLE, size or _opening_size(), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST
        self.window.set_icon(pictures.program_icon(64))
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(350, 35)
        self.screens: list[Screen] = []
        self.time = 0.0
        self.dirty = True
        self._only: pygame.Rect | None = None
        self._drawn_size = (0, 0)
        self.drafts = Drafts()
        self.input = Input(self)
        self.company = Company(self)
        self.toasts, self.tips = Toasts(self), Tooltips(self)
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._unsaved: dict[str, Any] = {}
        self._told: set[str] = set()
        self._save_at = 0.0
        self._fullscreen = False
        try:
            self.settings = load_settings()
        except FileError as error:
            self.settings = Settings()
            self.warn(f"Using the default settings. {error}")
        self._follow_fullscreen()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def scale(self) -> float:
        """Real pixels to a unit of layout."""
        width, height = self.surface.size
        return min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]) * self.settings.interface_scale

    @property
    def units(self) -> tuple[float, float]:
        """The window's size in units of layout: never less than 1024 by 576."""
        return self.surface.width / self.scale, self.surface.height / self.scale

    def to_surface(self, at: tuple[float, float]) -> tuple[float, float]:
        """A mouse position in real pixels, of which a HiDPI window has more than points."""
        (width, height), (across, down) = self.surface.size, self.window.size
        return at[0] * width / across, at[1] * height / down

    @property
    def mouse(self) -> tuple[float, float] | None:
        return self.input.mouse

    @property
    def using_keyboard(self) -> bool:
        return self.input.using_keyboard

    @property
    def running(self) -> bool:
        return bool(self.screens)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @cached_property
    def speaker(self) -> Speaker:
        return Speaker(self.settings.volume)

    @cached_property
    def shelf(self) -> "Shelf":
        """Every pack. A broken one is left out, and each fault is told once."""
        from wylemuir_sim.files.packs import find_packs

        shelf, told = find_packs(self.packs), self._told
        self._told = {str(fault) for fault in (*shelf.warnings, *shelf.refusals)}
        report_warnings(self, [each for each in shelf.warnings if str(each) not in told])
        for error in (each for each in shelf.refusals if str(each) not in told):
            self.warn(f"A card pack was left out. {error}")
        return shelf

    @property
    def library(self) -> Library:
        """The shipped cards and the owner's."""
        return self.shelf.library

    def reload_library(self) -> None:
        """Has the packs read again, after one of them has changed."""
        vars(self).pop("shelf", None)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screen.tree.cancel()
        self.screens.append(screen)
        self._show_top()

    def replace(self, screen: Screen) -> None:
        """Puts a screen in the place of the one on top."""
        self._leave(self.screen)
        self.push(screen)

    def remove(self, screen: Screen) -> None:
        """Closes a screen and all that lie over it."""
        if screen in self.screens:
            for closing in reversed(self.screens[self.screens.index(screen) :]):
                self._leave(closing)
            if not screen.floats:
                return_holes()
            if self.screens:
                self._show_top()

    def home(self) -> None:
        """Goes back to the first screen, which is the menu."""
        if len(self.screens) > 1:
            self.remove(self.screens[1])

    def ask_to_quit(self) -> None:
        """Quits, unless a screen has a question to ask first."""
        if not any(screen.holds_quit() for screen in self.screens[::-1]):
            self.quit()

    def quit(self) -> None:
        while self.screens:
            self._leave(self.screen)
        self._save_settings()

    def _leave(self, screen: Screen) -> None:
        screen.tree.cancel()
        self.screens.remove(screen)
        screen.on_leave()

    def _show_top(self) -> None:
        self.toasts.tree.changed()
        self.tips.end_tour()
        self.tips.hide()
        self.screen.refresh()
        self.screen.on_show()

    def redraw(self, opaque: pygame.Rect | None = None) -> None:
        """Asks for a frame. A widget that paints every pixel of a rectangle can name just that."""
        self._only = opaque if not self.dirty or opaque == self._only else None
        self.dirty = True

    def toast(self, words: str) -> None:
        self.toasts.add(words, warning=False)

    def warn(self, words: str) -> None:
        self.toasts.add(words, warning=True)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings.changed(changes)
        self._unsaved |= changes
        self._save_at = self.time + _SAVE_DELAY
        if "volume" in changes:
            self.speaker.volume = self.settings.volume
        self._follow_fullscreen()
        for screen in self.screens:
            screen.refresh()

    def _save_settings(self) -> None:
        changes, self._unsaved = self._unsaved, {}
        try:
            if changes and (aside := save_settings(changes)):
                self.warn(f"The settings that could not be read are kept as {aside}")
        except FileError as error:
            self.warn(f"The settings were not saved. {error}")

    def _follow_fullscreen(self) -> None:
        if self._fullscreen != self.settings.fullscreen:
            self._fullscreen = self.settings.fullscreen
            try:
                if self._fullscreen:
                    self.window.set_fullscreen(desktop=True)
                else:
                    self.window.set_windowed()
            except pygame.error as error:
                self.warn(f"This display cannot switch to or from fullscreen: {error}")

    def common_keys(self) -> list[Key]:
        """The keys that work on every screen."""
        fullscreen = not self.settings.fullscreen
        return [
            Key("esc", "Back, or cancel", self.screen.back),
            Key("f1", "Show the keys", lambda: self.push(KeyOverlay(self))),
            Key("f3 shift+f3", "Read the tooltips, one by one"),
            Key("f4", "Change a card in the workshop", lambda: self.routes.edit_card(self, None)),
            Key(
                fullscreen_keys(), "Fullscreen", lambda: self.change_settings(fullscreen=fullscreen)
            ),
            Key("ctrl+q", "Quit", self.ask_to_quit),
        ]

    def handle(self, event: pygame.Event) -> None:
        if not self.running:
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.ask_to_quit()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.screen.tree.cancel()
            self.tips.hide()
            self.redraw()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED):
            self.redraw()
        elif event.type == pygame.DROPFILE:
            path = Path(event.file)
            if not any(screen.on_drop(path) for screen in self.screens[::-1]):
                self.warn(f"{path.name} cannot be opened here.")
        else:
            self.input.handle(event)

    def advance(self, seconds: float) -> None:
        self.time += seconds
        if self.running:
            self.screen.tree.update()
            self.screen.advance(seconds)
        if self.running:
            self.toasts.advance(seconds)
            self.tips.advance(seconds)
        if self._unsaved and self.time >= self._save_at:
            self._save_settings()

    def draw(self) -> None:
        canvas = Canvas(self.surface, self.scale)
        solid = [index for index, screen in enumerate(self.screens) if not screen.floats]
        shown = self.screens[max(solid, default=0) :]
        for screen in shown:
            screen.tree.update()
        only = self._only if canvas.surface.size == self._drawn_size else None
        self.dirty, self._only, self._drawn_size = False, None, canvas.surface.size
        with canvas.clipped_to(only or canvas.surface.get_rect()):
            if not only:
                begin_frame(canvas.surface)
                shown[0].draw_backdrop(canvas)
            self._draw_screens(canvas, shown)

    def _draw_screens(self, canvas: Canvas, shown: list[Screen]) -> None:
        for screen in shown:
            if screen.floats:
                dim = theme.mix(theme.WHITE, theme.BLACK, screen.shade)
                canvas.surface.fill(dim, special_flags=pygame.BLEND_RGB_MULT)
            screen.tree.draw(canvas)
        self.toasts.tree.draw(canvas)
        self.tips.draw(canvas)

    def _follow_cursor(self) -> None:
        widget = self.screen.tree.held or self.screen.tree.hovered
        cursor = widget.cursor if widget else pygame.SYSTEM_CURSOR_ARROW
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):  # Not every display has the system's cursors.
                pygame.mouse.set_cursor(cursor)

    def frame(self, seconds: float) -> None:
        """One turn of the main loop. It draws only if something changed."""
        for event in pygame.event.get():
            self.handle(event)
        self.advance(seconds)
        self.input.follow_focus()
        if self.drafts.collect():
            self.redraw()
        for words in photos.untold_faults():
            self.warn(words)
        if self.running and self.dirty:
            with self.drafts.allowed_on(self.surface):
                self.draw()
            self.window.flip()
            self._follow_cursor()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            self.frame(clock.tick(_FRAMES_PER_SECOND) / 1000)
        self._save_settings()
        self.drafts.close()
