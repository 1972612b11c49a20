"""Drills and wishes for tests, and a worker pool that works on the spot."""

import math
from concurrent.futures import Future

from wylemuir_sim.files.drills import drill_of, read_drill
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.players.coach.shot_goals import drill_wish
from wylemuir_sim.players.workers import Workers

SLOWING = 0.3 * 9810

_CARDS = """
rules: castles
cards:
  knight: {kind: hero, sequences: [melee]}
  drake: {kind: wyvern, sequences: [rush > short, ring, long]}
"""


def speed_for(distance):
    return math.sqrt(2 * SLOWING * distance)


def shipped(name):
    return read_drill(name, shipped_library())


def drill_text(goal, *pieces, more=""):
    """Ada, a knight, stands at (100, 225) beside the given pieces."""
    ada = "id: ada, card: knight, team: heroic, at: [100, 225]"
    listed = ", ".join(f"{{{piece}}}" for piece in (ada, *pieces))
    return f"goal: {{by: ada, {goal}}}\npieces: [{listed}]\n{more}{_CARDS}"


def drill_with(goal, *pieces, more=""):
    return drill_of(parse_scenario(drill_text(goal, *pieces, more=more), shipped_library()))


def foe(piece_id, x, y=225):
    return f"id: {piece_id}, card: knight, team: catacomb, at: [{x}, {y}]"


def first_wish(drill, act):
    return drill_wish(drill, drill.begin().play(act), [act])


def work_on_the_spot(monkeypatch):
    def submit(_, job, *arguments):
        future = Future()
        future.set_result(job(*arguments))
        return future

    monkeypatch.setattr(Workers, "submit", submit)
