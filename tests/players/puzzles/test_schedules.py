from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from wylemuir_sim.game.drill_results import DrillResult
from wylemuir_sim.game.puzzles import Puzzle
from wylemuir_sim.players.puzzles.rating import RATED, Standing, puzzle_of
from wylemuir_sim.players.puzzles.repetition import DROPPED, KEPT, TRIED, schedule
from wylemuir_sim.rules.model.setup import Setup

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
PUZZLES = [Puzzle(f"{n}-1", Setup(), theme="abc"[n % 3], rating=400 + 5 * n) for n in range(300)]


def tried(puzzle, met):
    return DrillResult("Ada", NOON, puzzle.id, RATED, met, rating=puzzle.rating)


def test_a_first_win_over_an_equal_earns_half_the_stake_and_a_second_attempt_nothing():
    equal = PUZZLES[100]
    assert Standing([tried(equal, True)]).rating == 900 + 160 / 2
    assert Standing([tried(equal, False), tried(equal, True)]).rating == 900 - 160 / 2


@pytest.mark.parametrize("strength", [650, 1400])
def test_the_rating_finds_a_players_strength_and_the_puzzles_follow_it(strength):
    random, results = Random(strength), []
    for count in range(80):
        puzzle = Standing(results).next_puzzle(PUZZLES, count % 10)
        odds = 1 / (1 + 10 ** ((puzzle.rating - strength) / 400))
        results.append(tried(puzzle, random.random() < odds))
    assert len({result.drill for result in results}) == 80
    assert Standing(results).rating == pytest.approx(strength, abs=120)
    assert sum(result.rating for result in results[-10:]) / 10 == pytest.approx(strength, abs=200)


def test_when_none_is_new_the_oldest_comes_again():
    results = [tried(PUZZLES[n], True) for n in (0, 1, 2, 0)]
    assert Standing(results).next_puzzle(PUZZLES[:3], 0) is PUZZLES[1]


def test_the_puzzle_of_the_day_does_not_repeat_for_months():
    days = (date(2027, 1, 1) + timedelta(n) for n in range(150))
    assert len({puzzle_of(day, PUZZLES).id for day in days}) == 150


@pytest.mark.parametrize(
    ("story", "due"),
    [("k0", 0), ("k0 -0", 1), ("k0 +0", 3), ("k0 +0 +3", 10), ("k0 +0 +3 +12", 28),
     ("k0 +0 +1", 3), ("k0 +0 +3 -10", 11), ("k0 +0 +3 -10 +11", 14), ("k0 +0 k1", 3),
     ("k0 d1", None), ("k0 +0 d1 k2", 2)],
)  # fmt: skip
def test_a_mistake_comes_back_at_growing_intervals(story, due):
    """Kept, dropped, solved or missed, each on a day."""
    skills = {"k": KEPT, "d": DROPPED, "+": TRIED, "-": TRIED}
    results = [
        DrillResult("Ada", NOON + timedelta(int(word[1:])), "m", skills[word[0]], word[0] == "+")
        for word in story.split()
    ]
    days = [(each.due - NOON.date()).days for each in schedule(results).values()]
    assert days == ([] if due is None else [due])
