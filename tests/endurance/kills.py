"""Kills the real game in mid-play, and looks in the record for every move that it had shown.

Run as a module, this is the victim: `wylemuir play FILE`, with someone playing as fast as the
screen asks. After each frame that is drawn, it prints the moves that show as finished.
"""

import os
import subprocess
import sys
import time
import zlib
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.endurance.games import mode_for, play_on, random_history
from tests.endurance.sitter import take_turn
from wylemuir_sim.cli.main import main
from wylemuir_sim.files.listing import read_entry
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.rules.model.setup import Library

ROOT = Path(__file__).resolve().parent.parent.parent
_WON = "won"


class Killed(NamedTuple):
    """Moves that showed as finished in this run, and those of them that the record lacks."""

    finished: int
    lost: int


def kill_once(seed, home, most_moves=12):
    """Even seeds kill the moment a move shows as finished; odd ones, a random while later."""
    random, path = Random(seed), home / "records" / "game.yaml"
    history = random_history(mode_for(seed), random, levels=(None, None, "random", "easy"))
    start = play_on(history, random, random.choice((0, 0, 30, 200))).node.depth
    save_record(history, path)
    command = [sys.executable, "-m", __name__, str(path), str(seed)]
    environment = {**os.environ, "WYLEMUIR_HOME": str(home)}
    environment["PYTHONWARNINGS"] = "ignore:resource_tracker"  # It tidies up after a kill, aloud.
    goal = start + random.randint(1, most_moves)
    with subprocess.Popen(
        command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
    ) as game:
        try:
            lines = _read_until(game, goal)
            time.sleep(random.uniform(0, 0.3) * (seed % 2))
            assert game.poll() is None, "the game ended by itself"
        finally:
            game.kill()
        # Its workers share the pipe, so this returns only if none of them outlives it.
        lines += game.communicate(timeout=60)[0].splitlines()
    depth, digest, *_ = max((line.split() for line in lines), key=lambda words: int(words[0]))
    return Killed(int(depth) - start, _lost(path, int(depth), digest))


def _read_until(game, goal):
    lines = []
    # Unbuffered, since `communicate` would not see what was left in a buffer.
    with open(game.stdout.fileno(), "rb", buffering=0, closefd=False) as pipe:
        for line in pipe:
            lines.append(line.decode())
            if int(line.split()[0]) >= goal or _WON in lines[-1]:
                return lines
    raise AssertionError("the game ended by itself")


def _lost(path, depth, digest):
    assert list(path.parent.glob("*.yaml")) == [path]
    assert read_entry(path).error is None
    history = open_history(path, Library())
    assert first_difference(history) is None
    line = history.node.path()
    if depth < len(line):
        assert _digest(line[depth]) == digest, "the record holds other moves than were shown"
    return max(0, depth - history.node.depth)


def _digest(node):
    told = [event.text for step in node.path() for event in step.events]
    return str(zlib.crc32(ascii(told).encode()))


def _be_the_victim(path, seed):
    from wylemuir_sim.ui.app import App

    frame, draw, random = App.frame, App.draw, Random(seed)

    def play_and_frame(app, seconds):
        if app.screen is app.screens[1]:
            take_turn(app.screen, random)
        frame(app, seconds * random.choice((1, 4, 60)))  # The last is as good as skipping.

    def draw_and_tell(app):
        draw(app)
        screen = app.screens[1]
        shown = screen.session.shown
        if shown is screen.history.node:
            print(shown.depth, _digest(shown), _WON if shown.scene.winner else "", flush=True)

    App.frame, App.draw = play_and_frame, draw_and_tell
    return main(["play", path])


if __name__ == "__main__":
    sys.exit(_be_the_victim(*sys.argv[1:]))
