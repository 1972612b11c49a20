"""Lets a seeded monkey loose in the window, for one visit with a user folder of its own."""

import errno
import pickle
import pkgutil
import secrets
import sys
import threading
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
from tests.endurance.games import play_on, random_history
from tests.endurance.gestures import LONG_TEXTS, SIZES, Gestures
from tests.support.window import Window
from wylemuir_sim.files.drills import read_drill
from wylemuir_sim.files.finding import shipped_scenarios
from wylemuir_sim.files.listing import record_paths, records_folder
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.players.workers import Workers
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.ui.app import file_chooser, opening
from wylemuir_sim.ui.assembly import ROUTES
from wylemuir_sim.ui.editor.entry import edit_file, edit_position
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.practice.drill_screen import DrillScreen
from wylemuir_sim.ui.practice.welcome import Welcome
from wylemuir_sim.ui.widgets import Dialog, Screen

# Nothing is wrong with the monkey's disk, so these words can only hide an error.
_SWALLOWED = ("not being saved", "not saved", "no process to think", "cannot be written")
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


def _game(mode, random, most_moves):
    history = random_history(mode, random, levels=(None, None, None, None, "random", "easy"))
    return play_on(history, random, round(most_moves * random.random() ** 2))


def _play(mode, app, random, most_moves):
    app.push(PlayScreen(app, _game(mode, random, most_moves)))


def _stage(app, random, most_moves):
    """A campaign at one of the screens between its battles, which chance seldom gets to."""
    plan = Plan("campaign", random.getrandbits(32), options={"route": "0, merchant, healer, lair"})
    history = History.start(modes()["campaign"].setup(app.library, plan))
    stages = {history.game.prompt.stage: history.node}
    for _ in range(most_moves):
        stages.setdefault(play_on(history, random, 1).game.prompt.stage, history.node)
    history.go_to(random.choice([node for stage, node in stages.items() if stage]))
    app.push(PlayScreen(app, history))


def _watch(app, random, most_moves):
    path = records_folder() / "watched.yaml"
    save_record(_game(random.choice(sorted(modes())), random, most_moves), path)
    opening.watch_file(app, path)


def _edit(app, random, most_moves):
    history = _game(random.choice(sorted(modes())), random, most_moves)
    edit_position(app, history.setup, history.scene)


def _drill_screen(app, path):
    app.push(DrillScreen(app, read_drill(path, app.library)))


def _drill(show, app, random, _):
    paths = sorted(shipped_scenarios().values())
    show(app, random.choice([path for path in paths if {"drills", "lessons"} & set(path.parts)]))


def starts():
    """Ways to begin: a first launch, each entry of the menu, and some way into each mode."""
    return {
        "first launch": lambda app, *_: app.push(Welcome(app)),
        **{
            entry.label: lambda app, *_, entry=entry: entry.open(app)
            for entry in (*ROUTES.menu, *ROUTES.practice_tools)
            if entry.label != "Quit"
        },
        **{mode: partial(_play, mode) for mode in sorted(modes())},
        "between battles": _stage,
        "a record": _watch,
        "a drill": partial(_drill, _drill_screen),
        "a drill in the editor": partial(_drill, edit_file),
        "a position in the editor": _edit,
    }


class _Jobs:
    """Does workers' jobs here, a little later, so that a seed repeats and no error goes unread."""

    def __init__(self):
        self.waiting = deque()

    def submit(self, job, *arguments, **keywords):
        self.waiting.append((Future(), pickle.dumps(partial(job, *arguments, **keywords))))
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
        return name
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
            begin = partial(ways[result.start], window.app, random, most_moves)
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
    if random.random() < _DRAWN_SHARE and app.dirty:
        app.draw()
    pygame.event.clear()


def _inspect(window, result, unseen):
    if unseen:
        raise unseen[0]
    savers = (getattr(screen, "autosave", None) for screen in window.app.screens)
    for words in (*window.toasts(), *(saver.warning or "" for saver in savers if saver)):
        assert not any(sign in words for sign in _SWALLOWED), words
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
