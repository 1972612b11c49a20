from datetime import date

import pytest

from tests.ui.practice.pupil import Pupil
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.files.puzzles import cached_puzzles, shipped_puzzles
from wylemuir_sim.players.puzzles.answers import Problem
from wylemuir_sim.players.puzzles.rating import puzzle_of
from wylemuir_sim.ui.practice.puzzles import gathering, supply
from wylemuir_sim.ui.practice.screen import PracticeScreen


@pytest.fixture(autouse=True)
def _no_searches(monkeypatch):
    """The search takes a third of a second a puzzle, and test_puzzles in players proves it."""
    monkeypatch.setattr(Problem, "best", lambda problem: problem._position().score(problem.known))
    monkeypatch.setattr(supply, "more_puzzles", lambda seed: [])


def at_the_puzzles():
    pupil = Pupil(PracticeScreen, size=(1138, 640))
    pupil.app.change_settings(interface_scale=1.25)
    pupil.key("3")
    return pupil


def answer(pupil, moves):
    pupil.screen.session.play(moves)
    pupil.wait_for(lambda: pupil.screen.referee.judgement)
    assert not pupil.clipped()


def puzzle_at(pupil):
    return next(puzzle for puzzle in shipped_puzzles() if puzzle.id == pupil.screen.task.id)


def test_a_set_is_ten_new_puzzles_and_only_first_attempts_are_rated():
    with at_the_puzzles() as pupil:
        assert not pupil.clipped()
        pupil.key("enter")
        answer(pupil, puzzle_at(pupil).lure)
        assert pupil.shows("points short")
        pupil.click("Try again")
        answer(pupil, puzzle_at(pupil).solution)
        assert pupil.shows("That is it.")
        for place in range(2, 11):
            pupil.click("Next")
            assert pupil.shows(f"{place} of 10")
            answer(pupil, puzzle_at(pupil).solution)
            assert pupil.shows("Solved!")
        assert pupil.shows("9 of 10 solved. Your rating went from 900 to")
        pupil.click("Ten more")
        assert pupil.shows("1 of 10")
        pupil.click("leave")
        assert pupil.shows("9 of 10 solved at the first attempt.")
        pupil.screenshot()
    results = Ledger().results("Player")
    assert [result.met for result in results] == [False] + [True] * 9
    assert len({result.drill for result in results}) == 10
    assert results[-1].rating > results[1].rating


def test_to_be_shown_the_puzzle_of_the_day_is_to_miss_it():
    with at_the_puzzles() as pupil:
        pupil.click("daily")
        pupil.click("Show me")
        pupil.wait_for(lambda: pupil.shows("That is one way to do it."))
        assert tuple(pupil.moves) == puzzle_of(date.today(), shipped_puzzles()).solution
        pupil.click("Done")
        assert pupil.shows("Missed")


def test_leaving_while_the_shot_still_moves_does_not_save_the_rating():
    with at_the_puzzles() as pupil:
        pupil.click("ten")
        pupil.screen.session.play(puzzle_at(pupil).lure)
        pupil.key("backspace")
        assert pupil.shows("0 of 1 solved")


def test_more_are_mined_when_few_are_left_near_the_rating(monkeypatch):
    model = shipped_puzzles()[0]._replace(rating=900)
    monkeypatch.setattr(supply, "shipped_puzzles", tuple)
    monkeypatch.setattr(supply, "more_puzzles", gathering.more_puzzles)
    monkeypatch.setattr(
        gathering, "mined", lambda _, seed: [model._replace(id=f"{seed}-{n}") for n in range(10)]
    )
    with at_the_puzzles() as pupil:
        pupil.wait(1)
        pupil.click("ten")
        assert pupil.screen.task.id in {puzzle.id for puzzle in cached_puzzles()}
    assert len(cached_puzzles()) == 30
