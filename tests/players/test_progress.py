from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from tests.support.drills import shipped
from wylemuir_sim.files.drills import shipped_drills
from wylemuir_sim.game.drill_results import DrillResult
from wylemuir_sim.players.hand import Hand
from wylemuir_sim.players.progress import Progress, result_of
from wylemuir_sim.rules.model.moves import Flick

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def results(marks, drill="drills/short_slide", skill="distance", start=0):
    """A plus is a success, a minus a failure, and a c a coached success."""
    return [
        DrillResult(
            "Ada", NOON + timedelta(minutes=start + n), drill, skill, mark != "-", mark == "c"
        )
        for n, mark in enumerate(marks)
    ]


@pytest.mark.parametrize(
    ("marks", "stars", "streak"),
    [("", 0, 0), ("--", 0, 0), ("+-+", 1, 1), ("++-", 2, 0), ("-++++", 3, 4), ("ccc", 1, 0),
     ("+c+", 1, 1)],
)  # fmt: skip
def test_stars_are_for_successes_in_a_row(marks, stars, streak):
    progress = Progress(results(marks))
    assert progress.stars("drills/short_slide") == stars
    assert progress.streak("drills/short_slide") == streak


def test_the_trend_is_the_last_ten_unhelped_attempts():
    trend = Progress(reversed(results("-" * 10 + "ccc" + "+" * 7))).trend("distance")
    assert [share for _, share in trend] == pytest.approx([0] * 10 + [n / 10 for n in range(1, 8)])


def test_the_measured_spread_is_that_of_the_hand_that_flicked():
    hand, random, drill = Hand(2.0, 0.05), Random(1), shipped("short_slide")
    flicks = [hand.release(drill.solution[-1], random, 4000) for _ in range(49)]
    slip = Flick("rush", 15, 3000)
    measured = [result_of(drill, [f], "Ada", NOON, met=True, helped=False) for f in (*flicks, slip)]
    assert Progress(measured[:9]).hand is None
    assert Progress(measured).hand == pytest.approx(hand, rel=0.25)


@pytest.mark.parametrize(("name", "helped"), [("short_slide", True), ("step_and_shoot", False)])
def test_a_coached_flick_or_a_free_choice_of_aim_measures_nothing(name, helped):
    drill = shipped(name)
    assert result_of(drill, drill.solution, "Ada", NOON, met=True, helped=helped).speed is None


def test_advice_goes_from_easy_drills_to_the_weakest_skill():
    drills = shipped_drills()

    def advised(listed):
        return Progress(listed).advice(drills).drill

    assert advised([]).id == "drills/short_slide"
    assert advised(results("+")).id == "drills/square_hit"
    assert advised(results("-" * 8)).id == "drills/square_hit"
    passed = [
        r for d in drills for r in results("-+" if d.skill == "banks" else "+", d.id, d.skill)
    ]
    assert advised(passed).id == "drills/off_the_cushion"
