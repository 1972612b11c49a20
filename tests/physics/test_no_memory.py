"""A shot's result never depends on an earlier shot, from a process's very first."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from tests.support.physics import cube, disc, random_shot, stack, table_of
from wylemuir_sim.physics.engine import shot, simulate
from wylemuir_sim.physics.engine.solver import Solver
from wylemuir_sim.physics.table import Launch

ROOT = Path(__file__).parents[2]
SHOOTER = disc("shooter", 200, 225)
CROWD = disc("one", 360, 180), stack("two", 370, 260), cube("three", 420, 220, 10)
TARGETS = {
    "square": cube("first", 300, 225, 30),
    "rider": stack("first", 300, 225),
    "disc": disc("first", 300, 225),
}


def bits_of(target):
    table = table_of(SHOOTER, TARGETS[target], *CROWD, walls=True)
    outcome = simulate(table, Launch(SHOOTER, 4, 4000))
    assert outcome.contacts[0].second == "first"
    return repr(outcome)  # A float's repr gives back every bit.


def in_a_new_process(targets):
    script = f"from tests.physics.test_no_memory import *\nfor t in {targets}: print(bits_of(t))"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    return dict(zip(targets, printed.splitlines(), strict=True))


def test_new_processes_give_the_same_bits_in_either_order():
    forwards = in_a_new_process(["square", "disc", "rider"])
    backwards = in_a_new_process(["rider", "disc", "square"])
    assert [name for name in TARGETS if forwards[name] != backwards[name]] == []


def test_a_solver_that_was_never_used_gives_the_same_bits_as_a_used_one(monkeypatch):
    shots = [random_shot(Random(seed)) for seed in range(40)]
    used = [simulate(*each) for each in shots]
    monkeypatch.setattr(shot, "fresh_solver", Solver)
    for seed, (table, launch) in enumerate(shots):
        is_same = simulate(replace(table), launch) == used[seed]  # Pytest's diff would be slow.
        assert is_same, seed
