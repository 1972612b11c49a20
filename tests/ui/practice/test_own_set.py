import math
from concurrent.futures import Future
from dataclasses import replace

import pytest

from tests.support.drills import shipped
from tests.ui.practice.pupil import Pupil, at_drill
from wylemuir_sim.cli.window import open_practice
from wylemuir_sim.files.profiles import save_profile
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.game.editing.design import NO_GOAL
from wylemuir_sim.game.editing.sources import design_of_table
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.players.workers import Workers
from wylemuir_sim.ui.app.opening import open_file
from wylemuir_sim.ui.editor.trial import trial
from wylemuir_sim.ui.menu.screen import Menu

NEEDED = math.sqrt(2 * 0.45 * 9810 * 260)


def test_feedback_and_progress_go_by_the_owners_friction():
    save_profile(Profile({"mat_friction": 0.45}))
    with at_drill("on_a_coin") as pupil:
        assert pupil.shows("measurements of your set")
        pupil.flick(pupil.table.aiming.centre, 0, 1237)
        pupil.wait_for(lambda: pupil.shows("Too soft"))
        (result,) = Ledger().results("Player")
        assert result.speed == pytest.approx(NEEDED, rel=2e-3)
        assert result.speed_error == pytest.approx(1237 / NEEDED - 1, abs=0.02)


def test_the_table_waits_for_the_worker(monkeypatch):
    save_profile(Profile({"mat_friction": 0.45}))
    waiting = []

    def submit(_, job):
        waiting.append((Future(), job))
        return waiting[-1][0]

    monkeypatch.setattr(Workers, "submit", submit)
    with at_drill("on_a_coin") as pupil:
        pupil.app.advance(0.2)
        assert pupil.shows("Working this out for your set")
        assert pupil.table.decision is None
        future, job = waiting[0]
        future.set_result(job())
        pupil.wait_for(lambda: pupil.shows("measurements of your set"))
        pupil.flick(pupil.table.aiming.centre, 0, NEEDED)
        assert pupil.screen.referee.verdict.met


def test_a_drill_with_no_fair_solution_says_so_and_keeps_its_own():
    save_profile(Profile({"mat_friction": 0.45, "max_speed": 1000}))
    with at_drill("on_a_coin") as pupil:
        assert pupil.shows("keeps its own measurements")
        assert pupil.history.setup.physics.mat_friction == 0.3
        pupil.solve()
        assert pupil.screen.referee.verdict.met


@pytest.mark.parametrize(
    ("players", "hand"), [("", "shaky"), ("players: [{name: Al, team: heroic}]", "steady")]
)
def test_a_saved_table_is_played_with_the_practice_hand_unless_it_seats_players(
    tmp_path, players, hand
):
    path = tmp_path / "table.yaml"
    cards = "cards: {knight: {kind: hero, sequences: [melee]}}"
    pieces = "pieces: [{id: ada, card: knight, team: heroic, at: [100, 225]}]"
    path.write_text(f"format: 2\n{cards}\n{pieces}\n{players}\n", encoding="utf-8")
    with Pupil(Menu) as pupil:
        pupil.app.change_settings(practice_hand="shaky")
        open_file(pupil.app, path)
        assert pupil.screen.session.players[0].hand == hand


def test_the_editors_trial_has_the_practice_hand_and_the_tables_own_measurements():
    save_profile(Profile({"mat_friction": 0.45}))
    with Pupil(Menu) as pupil:
        pupil.app.change_settings(practice_hand="shaky")
        drill = design_of_table(shipped("on_a_coin"), pupil.app.library)
        for design in (drill, replace(drill, goal=NO_GOAL)):
            screen = trial(pupil.app, design, print)
            assert screen.session.players[0].hand == "shaky"
            assert screen.history.setup.physics.mat_friction == 0.3


def test_a_table_opened_by_command_has_the_practice_hand(monkeypatch):
    with Pupil(Menu) as pupil:
        pupil.app.change_settings(practice_hand="shaky")
        monkeypatch.setattr(
            "wylemuir_sim.ui.launch.launch", lambda first, _: pupil.app.push(first(pupil.app))
        )
        open_practice(None, ())
        assert pupil.screen.session.players[0].hand == "shaky"
