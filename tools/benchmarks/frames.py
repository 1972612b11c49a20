"""Frames: painting the table

CPU time for `paint` and the animation behind it, on a software surface. One row draws the whole
play screen. None includes handing the finished frame to the display.
"""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import pi
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from tools.benchmarks import Row
from wylemuir_sim.game.history import History
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Block, Body, Cylinder, Launch, Point, Rect, Rider, Table
from wylemuir_sim.rules.model.cards import Card, Kind, Mat, Template
from wylemuir_sim.rules.model.events import Burst, Event, Motion
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.drafts import Drafts
from wylemuir_sim.ui.art.wood import tabletop
from wylemuir_sim.ui.assembly import ROUTES
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.frame import Frame, Overlay
from wylemuir_sim.ui.table.overlays import AimGuide, Highlight, Regions, TemplateArea
from wylemuir_sim.ui.table.painter import paint
from wylemuir_sim.ui.table.playback import Playback

_WINDOW = (1920, 1080)
_TARGET_MS = 8.0
_RATE = 60
_SPREAD = Template(0, 90, 100)
_EMBLEMS = ("huntress", "orc", "ranger", "succubus", "elani", "zombie", "pikeman", "centaur")
_SHOOTER = "piece4"
Move = tuple[Scene, list[Event], Scene]
View = tuple[Camera, Scene | Frame, Sequence[Overlay]]


def _crowd() -> Scene:
    """Thirty pieces close together: four wyverns, their riders, and 22 on foot."""
    random, pieces = Random(1), []
    for n in range(26):
        at = Point(230 + n % 6 * 46 + random.uniform(-4, 4), 130 + n // 6 * 46)
        card, mount = Card(_EMBLEMS[n % len(_EMBLEMS)], Kind.HERO), None
        if n % 6 == 1 and n < 24:
            mount = f"wyvern{n}"
            pieces.append(Piece(mount, Card("sylvern", Kind.WYVERN), mount, at=at))
        at = Point(120, 215) if f"piece{n}" == _SHOOTER else at
        team = ("heroic", "catacomb")[n % 2]
        fighter = Piece(f"piece{n}", card, card.name, team, at, health=8, rides=mount)
        pieces.append(fighter._replace(claws=2 if mount else 0))
    obstacles = (Cylinder(Point(560, 120), 40), Block(Point(570, 330), (60, 25), 30))
    return Scene(Mat(face="highlands", walls=True), Measurements(), obstacles, tuple(pieces))


def _shot(scene: Scene, angle: float) -> Move:
    """A flick at full power into the crowd, which hurts every piece that it moves."""
    bodies = {}
    for piece in scene.pieces:
        radius = scene.radius(piece)
        mass = scene.measurements.mass(pi * radius**2)
        if piece.rides is None:
            bodies[piece.id] = Body(piece.id, piece.spot, radius, mass)
        else:
            bodies[piece.rides] = bodies[piece.rides]._replace(rider=Rider(piece.id, radius, mass))
    table = Table(700, 450, True, scene.measurements, scene.obstacles, tuple(bodies.values()))
    outcome = simulate(table, Launch(bodies[_SHOOTER], angle, 4000))
    disc = next(piece for piece in scene.pieces if piece.id == _SHOOTER)
    events = [Event("flicked", None, "", motion=Motion(disc, angle, 4000, outcome))]
    events += [Event("damaged", None, "", piece=name, amount=1) for name in outcome.rests]
    pieces = tuple(
        piece._replace(at=rest.at, angle=rest.angle)
        if (rest := outcome.rests.get(piece.rides or piece.id))
        else piece
        for piece in scene.pieces
    )
    return scene, events, scene._replace(pieces=pieces)


def _played(camera: Camera, playbacks: Iterable[Playback]) -> Iterator[View]:
    for playback in playbacks:
        for step in range(round(playback.duration * _RATE)):
            yield camera, playback.frame(step / _RATE), []


def _aimed(camera: Camera, scene: Scene, count: int) -> Iterator[View]:
    at = Point(120, 215)
    for step in range(count):
        angle, power = step * 0.7, step % 50 / 50
        aids = [AimGuide(at, 12.5, angle, power, Point(60, 200)), TemplateArea(at, angle, _SPREAD)]
        yield camera, scene, [Highlight(_SHOOTER, "selected"), *aids]


def _milliseconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return (time.process_time() - start) * 1000


def _timed(surface: pygame.Surface, measure: str, views: Iterator[View]) -> Row:
    times, start = [], time.process_time()
    for view in views:
        paint(surface, *view)
        now = time.process_time()
        times.append((now - start) * 1000)
        start = now
    return _row(measure, times)


def _whole_screen(shots: Iterable[Move]) -> list[float]:
    """The same shots on the table of a quick match, with its panels round it."""
    times = []
    with TemporaryDirectory() as home:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "WYLEMUIR_HOME": home}
        with patch.dict(os.environ, quiet):
            app = App(ROUTES, _WINDOW)
            screen = PlayScreen(app, History.start(quick_match(app.library, 0)), saved=False)
            app.push(screen)

            def step() -> None:
                app.advance(1 / _RATE)
                app.draw()

            for before, events, after in shots:
                screen.table.show(before)
                app.draw()
                screen.table.animate(before, events, after)
                while screen.table.reel:
                    times.append(_milliseconds(step))
            app.quit()
            pygame.quit()
    return times


def _row(measure: str, times: list[float]) -> Row:
    slow = quantiles(times, n=20)[-1]
    result = f"median {median(times):.1f} ms, 95th percentile {slow:.1f} ms"
    return Row(measure, result, f"95th under {_TARGET_MS:.0f} ms", slow < _TARGET_MS)


def _stall_row(measure: str, surface: pygame.Surface, scene: Scene) -> Row:
    """The window's own share of painting a face, and the wait until the other thread has it."""
    drafts, camera = Drafts(), Camera.fit(scene.mat, surface.get_rect())
    began, start = time.perf_counter(), time.thread_time()
    with drafts.allowed_on(surface):
        paint(surface, camera, scene)
    first = time.thread_time() - start
    while drafts.waiting:
        time.sleep(1 / _RATE)
        start = time.thread_time()
        drafts.collect()
    paint(surface, camera, scene)
    second, wait = time.thread_time() - start, time.perf_counter() - began
    drafts.close()
    return Row(
        measure, f"{first * 1000:.0f} ms, then {second * 1000:.0f} ms; sharp in {wait:.2f} s"
    )


def run(quick: bool) -> Iterable[Row]:
    surface, scene = pygame.Surface(_WINDOW, depth=32), _crowd()
    camera, rounds = Camera.fit(scene.mat, surface.get_rect()), 1 if quick else 10
    tabletop(_WINDOW)  # The menu has painted it by then.
    yield _stall_row("First frame on a mat", surface, scene)
    other = scene._replace(mat=Mat(face="crypt"))
    yield _stall_row("On another mat, with the same pieces", surface, other)
    yield _stall_row("After a resize to 1280×720", pygame.Surface((1280, 720), depth=32), other)
    shots = [_shot(scene, 3 * n - 12) for n in range(rounds)]
    bursts = (Burst("spread", Point(120, 215), 20 * n, _SPREAD) for n in range(rounds))
    blasts = [Playback(scene, [Event("template", None, "", burst=one)], scene) for one in bursts]
    near, anywhere = camera.zoomed(2), Regions([Rect(20, 20, 680, 430)])
    for measure, views in (
        ("at rest", ((camera, scene, []) for _ in range(20 * rounds))),
        ("aiming", _aimed(camera, scene, 20 * rounds)),
        ("placing", ((camera, scene, [anywhere]) for _ in range(20 * rounds))),
        ("hard shots into the crowd", _played(camera, (Playback(*shot) for shot in shots))),
        ("template bursts", _played(camera, blasts)),
        ("panning at 2×", ((near.panned(n * 5, n), scene, []) for n in range(12 * rounds))),
    ):
        yield _timed(surface, f"30 pieces at 1920×1080, {measure}", views)
    steps = [camera.zoomed(1.25**n) for n in range(1, 7)]
    notches = [_milliseconds(partial(paint, surface, step, scene)) for step in steps]
    yield Row("A step of zoom, which repaints the pieces", f"median {median(notches):.0f} ms")
    yield _row("The whole play screen during those hard shots", _whole_screen(shots))
