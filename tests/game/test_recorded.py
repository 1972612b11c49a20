"""A record resumes from its stored outcomes, and verifies one move at a time."""

import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from tests.support.records import branched_history, scenario
from wylemuir_sim.cli.main import main
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import dump_record
from wylemuir_sim.game.differences import scene_difference
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History, RulesDisagreeError
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.modes.castles.ready_tables import practice_table


def played_with(change, moves, stored=lambda event: event):
    """A long game on a table with walls, with an engine that turns every launch by `change`."""

    def physics(table, launch, paths=True):
        return simulate(table, launch._replace(angle=launch.angle + change))

    setup = practice_table(shipped_library())
    setup = replace(setup, mat=setup.mat._replace(walls=True), options={"health": 99})
    setup = replace(setup, physics=Measurements())
    history, random = History.start(setup), Random(3)
    game, node = history.game, history.root
    for _ in range(moves):
        # Nothing is set down, so that no rounding of a neighbour can make a move illegal.
        tried = iter(partial(random_move, game, random), None)
        move = next(m for m in tried if not (hasattr(m, "at") or getattr(m, "origin", None)))
        game = game.play_with(move, physics)
        node = history.attach(node, move, tuple(map(stored, game.events)), game.scene)
    history.go_to(node)
    return dump_record(history), game


def drifts_apart(history):
    game = Game.start(history.setup)
    try:
        for node in history.main_line()[1:]:
            game = game.play(node.move, paths=False)
    except IllegalMoveError:
        return True
    return scene_difference(history.scene, game.scene) is not None


def test_a_long_game_from_another_system_verifies_runs_and_resumes(tmp_path):
    text, last = played_with(1e-7, 400)
    history = scenario(text).record
    assert drifts_apart(history)
    assert first_difference(history) is None
    assert history.game.state.pieces == last.state.pieces
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    assert main(["run", str(tmp_path / "a.yaml")]) == 0


def test_a_record_that_rounded_its_outcomes_still_verifies():
    """As format 1 did, but so coarsely that ordinary shots magnify it."""

    def rounded(event):
        if event.motion is None:
            return event
        outcome = event.motion.outcome
        rests = {
            name: rest._replace(at=Point(round(rest.at.x * 20) / 20, rest.at.y))
            for name, rest in outcome.rests.items()
        }
        return event._replace(motion=event.motion._replace(outcome=outcome._replace(rests=rests)))

    history = scenario(played_with(0, 120, rounded)[0]).record
    steps = [(history.game_at(node.parent), node) for node in history.main_line()[1:]]
    assert any(scene_difference(node.scene, game.play(node.move).scene) for game, node in steps)
    assert first_difference(history) is None


def test_a_game_from_quite_another_engine_resumes_with_no_simulation(monkeypatch):
    text, last = played_with(20, 60)
    assert "differs" in first_difference(scenario(text).record)
    monkeypatch.setattr("wylemuir_sim.game.recorded.simulate", None)
    assert scenario(text).record.game.state.pieces == last.state.pieces


def test_verify_catches_an_edit_too_small_to_move_a_disc():
    text = dump_record(branched_history()).replace("speed: 300,", "speed: 300.1,")
    difference = first_difference(scenario(text).record)
    assert difference == "move 3 differs: the flick's speed is 300.1, but the record has 300"


def test_an_outcome_that_names_a_stranger_is_simulated_afresh():
    played = branched_history()
    text, count = re.subn(r'(\[[\d.]+,"ada",)"grub"', r'\1"nobody"', dump_record(played))
    assert count
    history = scenario(text).record
    assert history.game_at(history.main_line()[2]).pieces["grub"].damage == 1


def test_an_outcome_that_contradicts_its_position_is_refused():
    text, count = re.subn(r'(\[[\d.]+,"ada",)"grub"', r"\1null", dump_record(branched_history()))
    assert count
    history = scenario(text).record
    assert "move 2 differs: its stored outcome" in first_difference(history)
    with pytest.raises(RulesDisagreeError, match="move 2"):
        history.game_at(history.main_line()[2])
