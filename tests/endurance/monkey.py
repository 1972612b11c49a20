"""Lets a seeded monkey loose in the window, for one visit with a user folder of its own."""

import errno
import pickle
import pkgutil
import secrets
import sys
import threading
import time
import traceback
import warnings
from collections import Counter, deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from random import Random

import pygame
import pytest

import wylemuir_sim.ui
from tests.endurance.gestures import LONG_TEXTS, SIZES, Gestures
from tests.endurance.starts import starts
from tests.support.window import Window
from wylemuir_sim.files.listing import record_paths
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.players.workers import Workers
from wylemuir_sim.ui.app import file_chooser
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.widgets import Dialog, Screen

# Nothing is wrong with the monkey's disk, so these words can only hide an error.
_SWALLOWED = ("not being saved", "not saved", "no process to think", "cannot be written")
_OWN_DOING = "the workshop's pack is switched off"
_PAUSES = (0, 1 / 60, 1 / 60, 0.1, 0.4, 1.5, 5)
_DRAWN_SHARE = 0.4
_EVENTS_A_START = 250


@dataclass
class Visit:
    """`screens` counts the events that each one got.

    `clipped` holds (screen, words), but for words that the monkey itself made too long.
    """

    seed: int
    start: str
    events: int = 0
    gestures: int = 0
    screens: Counter = field(default_factory=Counter)
    clipped: set = field(default_factory=set)
    error: str | None = None


def all_screens():
    for module in pkgutil.walk_packages(wylemuir_sim.ui.__path__, "wylemuir_sim.ui."):
        import_module(module.name)
    kinds = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    ours = (kind for kind in kinds if kind.__module__.startswith("wylemuir_sim"))
    return {kind.__name__ for kind in ours if kind not in (Screen, Dialog)}


class _Awaited(Future):
    """Whoever waits for it has the jobs done at once."""

    def __init__(self, jobs):
        super().__init__()
        self.jobs = jobs

    def result(self, timeout=None):
        while self.jobs.waiting and not self.done():
            self.jobs.do_one()
        return super().result(0)


class _Jobs:
    """Does workers' jobs here, a little later, so that a seed repeats and no error goes unread."""

    def __init__(self):
        self.waiting = deque()

    def submit(self, job, *arguments, **keywords):
        self.waiting.append((_Awaited(self), pickle.dumps(partial(job, *arguments, **keywords))))
        return self.waiting[-1][0]

    def do_one(self):
        while self.waiting:
            future, job = self.waiting.popleft()
            if future.set_running_or_notify_cancel():
                future.set_result(pickle.loads(pickle.dumps(pickle.loads(job)())))
                return


class _CountingWindow(Window):
    def __init__(self, visit, **window):
        self.visit = visit
        super().__init__(Menu, **window)

    def send(self, kind, **fields):
        if self.app.running:
            self.visit.events += 1
            self.visit.screens[_name_of(self.screen)] += 1
        super().send(kind, **fields)


def _name_of(screen):
    name = type(screen).__name__
    if name != "PlayScreen":
        series, tab = getattr(screen, "series", None), getattr(screen, "tab", None)
        review = getattr(screen, "is_reviewing", False) and "review"
        return " ".join(filter(None, (name, series and series.title, tab, review)))
    decision = screen.table.decision
    stage = decision and decision.prompt.stage
    return " ".join(filter(None, (name, screen.history.setup.mode, stage)))


def visit(seed, events, home, start=None, live=False, most_moves=400):
    """With `live`, real workers think and saving races with play, so a seed may not repeat."""
    random, ways = Random(seed), starts()
    result = Visit(seed, start or list(ways)[seed % len(ways)])
    jobs, unseen, trail = _Jobs(), [], deque(maxlen=8)
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)
        _confine(patch, home)
        patch.setattr(secrets, "randbelow", Random(seed).randrange)
        patch.setattr(threading, "excepthook", lambda hook: unseen.append(hook.exc_value))
        patch.setattr(sys, "unraisablehook", lambda hook: unseen.append(hook.exc_value))
        if not live:
            patch.setattr(Workers, "submit", jobs.submit)
        window = _CountingWindow(result, size=random.choice(SIZES[:3]))
        try:
            _vary_settings(window.app, random)
            gestures = Gestures(window, random, home)
            begin = partial(ways[result.start], window, random, most_moves)
            begun = -_EVENTS_A_START
            while result.events < events:
                is_home = len(window.app.screens) < 2 and random.random() < 0.3
                if is_home or result.events - begun >= _EVENTS_A_START:
                    begun = result.events
                    window.app.home()
                    begin()
                result.gestures += 1
                trail.append(f"{_name_of(window.screen)}: ...")
                trail[-1] = trail[-1].removesuffix("...") + gestures.any()
                _let_time_pass(window, random, jobs, live)
                _inspect(window, result, unseen)
            window.app.quit()
            _check_records(window.app)
        except Exception:
            result.error = "\n".join((*trail, traceback.format_exc()))
        finally:
            _close(window)
    return result


def _confine(patch, home):
    """The monkey sees only its own folder, and starts no program of the desktop's."""

    def contents(path, endings, listed=file_chooser._contents):
        if not path.is_relative_to(home):
            raise PermissionError(errno.EACCES, "Permission denied")
        return listed(path, endings)

    patch.setenv("WYLEMUIR_HOME", str(home))
    patch.setattr(file_chooser, "_places", lambda: {"Home": home})
    patch.setattr(file_chooser, "_contents", contents)
    patch.setattr("platformdirs.user_pictures_path", lambda: home)
    patch.setattr("wylemuir_sim.ui.photos.choosing._PhotoChooser.last_folder", None)
    patch.setattr("click.launch", lambda path: 0)


def _vary_settings(app, random):
    app.change_settings(
        interface_scale=random.choice((1, 1, 1.25)),
        flick_style=random.choice(("pull", "pull", "swipe")),
        colour_blind=random.random() < 0.2,
        reduced_motion=random.random() < 0.2,
    )


def _let_time_pass(window, random, jobs, live):
    app = window.app
    if not app.running:
        app.push(Menu(app))
    if random.random() < 0.3:
        jobs.do_one()
    app.advance(random.choice(_PAUSES))
    if not live:
        for thread in threading.enumerate():
            if thread.name == "autosave":
                thread.join()
        while getattr(window.screen, "is_busy", False):  # A photo is being read or cut.
            time.sleep(0.005)
            app.advance(0)
    if random.random() < _DRAWN_SHARE and app.dirty:
        app.draw()
    pygame.event.clear()


def _inspect(window, result, unseen):
    if unseen:
        raise unseen[0]
    savers = (getattr(screen, "autosave", None) for screen in window.app.screens)
    for words in (*window.toasts(), *(saver.warning or "" for saver in savers if saver)):
        assert _OWN_DOING in words or not any(sign in words for sign in _SWALLOWED), words
    for words in window.clipped():
        if not any(long[:6] in words for long in LONG_TEXTS):
            result.clipped.add((_name_of(window.screen), words))


def _check_records(app):
    for path in record_paths():
        difference = first_difference(open_history(path, app.library))
        assert difference is None, f"{path.name}: {difference}"


def _close(window):
    """Closes every screen, even after an error has left some unable to."""
    while window.app.running:
        try:
            window.app.quit()
        except Exception:
            window.app.screens[-1:] = []
    window.app.window.destroy()
