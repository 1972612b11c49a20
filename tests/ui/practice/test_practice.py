import math
from dataclasses import replace

import pytest

from tests.support.drills import shipped
from tests.support.window import Window
from tests.ui.practice.pupil import Pupil, at_drill, marks
from wylemuir_sim.files.drills import lessons
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.files.settings import load_settings
from wylemuir_sim.game.history import History
from wylemuir_sim.players.hand import Hand
from wylemuir_sim.players.workers import Job, Workers
from wylemuir_sim.rules.model.moves import Intent
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.practice.guide import Mime
from wylemuir_sim.ui.practice.odds_map import OddsMap
from wylemuir_sim.ui.practice.screen import PracticeScreen
from wylemuir_sim.ui.practice.welcome import Welcome
from wylemuir_sim.ui.table.overlays import AimGuide, MatLabel, Paths


def test_a_newcomer_goes_from_the_offer_through_every_lesson_to_a_match():
    with Pupil(Menu, Welcome, size=(1024, 640)) as pupil:
        pupil.click("Start the lessons")
        assert pupil.overlays(Mime)
        for lesson in lessons()[:-1]:
            assert pupil.shows(lesson.title)
            assert any(map(pupil.shows, lesson.tips.values()))
            pupil.solve()
            assert pupil.shows(lesson.moral)
            assert not pupil.clipped()
            pupil.click("Next lesson")
        for hero in ("knight", "archer") * 3:
            pupil.wait_for(lambda: pupil.table.decision or pupil.screen.referee.verdict)
            if not pupil.screen.referee.verdict:
                start = pupil.piece(hero).at
                foe = min("bandit", "rogue", key=lambda f: math.dist(pupil.piece(f).at, start))
                pupil.flick_at(hero, foe)
        pupil.click("Play the computer")
        assert [p.computer for p in pupil.history.setup.players if p.computer] == ["easy"]
    assert load_settings().tutorial_offered
    assert marks() == [(True, True)] * 8


def test_the_offer_is_made_once():
    with Pupil(Menu, Welcome) as pupil:
        pupil.click("Not now")
    assert load_settings().tutorial_offered


def test_a_miss_is_explained_and_one_key_retries_with_its_ghost():
    with at_drill("saddle_up") as pupil:
        for _ in range(4):
            pupil.flick("scout", -12, 1400)
            assert pupil.shows("Too far left")
            pupil.key("r")
        assert pupil.piece("scout").at == (240, 225)
        assert [path.ghost for path in pupil.overlays(Paths)] == [True] * 3
        assert pupil.shows(shipped("saddle_up").hint)
    assert marks() == [(False, False)] * 4


def test_three_in_a_row_on_three_layouts_win_three_stars():
    with at_drill("saddle_up") as pupil:
        starts = set()
        for stars in (1, 2, 3):
            starts.add(pupil.piece("scout").at)
            pupil.solve()
            assert pupil.shows("A new star!")
            assert pupil.screen.sitting.trainee.progress.stars("drills/saddle_up") == stars
            pupil.click("Again")
        assert len(starts) == 3


@pytest.mark.parametrize("name", ["the_hijack", "8_first_turn"])
def test_show_me_meets_the_goal_and_earns_nothing(name):
    with at_drill(name) as pupil:
        pupil.click("Show me")
        pupil.wait_for(lambda: pupil.shows("That is one way to do it."))
        assert pupil.moves == list(shipped(name).solution)
        pupil.click("Try it")
        assert pupil.table.decision
    assert marks() == []


def test_only_the_drills_own_piece_acts():
    with at_drill("square_hit") as pupil:
        pupil.flick("bandit", 0, 900)
        assert pupil.moves == []


def test_a_retry_in_mid_sequence_counts_as_a_failure():
    with at_drill("step_and_shoot") as pupil:
        pupil.key("r")
        pupil.flick("archer", 180, 400)
        pupil.key("r", "ctrl+y")
        assert pupil.moves == []
    assert marks() == [(False, False)]


def test_the_keyboard_alone_plays_a_suggested_shot_for_one_star():
    with at_drill("glance_off", size=(1024, 640)) as pupil:
        pupil.key("c", "g")
        pupil.wait_for(lambda: pupil.shows("odds 100%"))
        assert pupil.overlays(OddsMap)
        assert pupil.overlays(Paths)
        pupil.screenshot()
        assert not pupil.clipped()
        pupil.key("space")
        pupil.settle()
        assert pupil.shows("Coached: one star at most")
        pupil.key("enter")
        assert pupil.moves == []
    assert marks() == [(True, True)]


def test_the_coach_on_a_free_table_previews_a_riders_fate():
    history = History.start(shipped("knock_him_off").setup)
    with Pupil(lambda app: PlayScreen(app, history, saved=False)) as pupil:
        pupil.press(pupil.pixel("knight"))
        pupil.move(pupil.pixel(pupil.pulled_to(pupil.piece("knight").at, 0, 1260)))
        pupil.wait(0.2)
        assert not pupil.overlays(MatLabel)
        pupil.key("esc")
        pupil.click("coach")
        pupil.press(pupil.pixel("knight"))
        pupil.move(pupil.pixel(end := pupil.pulled_to(pupil.piece("knight").at, 0, 1260)))
        pupil.wait(0.4)
        assert {label.words for label in pupil.overlays(MatLabel)} == {"Left leaning", "Odds: 0%"}
        pupil.release(pupil.pixel(end))
        pupil.wait(0.1)
        pupil.settle()
        assert pupil.shows("left the rider leaning")


def test_the_guide_is_slim_only_while_it_lies_over_the_odds_map():
    history = History.start(shipped("knock_him_off").setup)
    with Pupil(lambda app: PlayScreen(app, history, saved=False)) as pupil:

        def is_slim():
            pupil.wait(0.2)
            [guide] = (each for each in pupil.table.aiming.overlays() if isinstance(each, AimGuide))
            return guide.slim

        pupil.key("n", "up")
        assert not is_slim()
        pupil.key("c")
        pupil.wait_for(lambda: pupil.overlays(OddsMap))
        assert is_slim()
        pupil.screenshot()
        pupil.key("c")
        assert not is_slim()


def test_a_match_has_no_coach():
    history = History.start(lessons()[-1].setup)
    with Pupil(lambda app: PlayScreen(app, history, saved=False)) as pupil:
        assert not pupil.shows("Coach")


def test_the_practice_screen_keeps_each_players_progress():
    with Pupil(Menu, size=(1024, 640)) as pupil:
        pupil.click("Practice")
        pupil.click("Drills")
        pupil.click("drills/short_slide")
        pupil.solve()
        pupil.click("leave")
        assert pupil.shows("1 of 1 made")
        assert pupil.shows("Try next: Square hit")
        pupil.click("Progress")
        assert pupil.shows("100% lately")
        pupil.screenshot()
        assert not pupil.clipped()
        pupil.click("player")
        pupil.key("down", "enter")
        pupil.type("Zoë")
        pupil.key("enter")
        assert pupil.shows("0 attempts")
        pupil.click("Free table")
        assert {player.name for player in pupil.history.setup.players} == {"Zoë"}


def test_unreadable_progress_and_drills_are_reported(home):
    for folder in ("progress", "drills"):
        (home / folder).mkdir(parents=True)
        (home / folder / "bad.yaml").write_text("[")
    with Pupil(PracticeScreen) as pupil:
        assert ["bad.yaml" in toast for toast in pupil.toasts()] == [True, True]


def test_work_is_done_on_the_spot_when_no_process_can_start(monkeypatch):
    def refuse(*_):
        raise OSError("no more processes")

    monkeypatch.setattr(Workers, "submit", refuse)
    job = Job(Workers(1), math.sqrt, 9)
    assert job.is_done
    assert job.result() == 3


def test_a_drill_just_made_is_on_view_and_its_edit_button_reopens_it():
    with Window(PracticeScreen) as window:
        window.click("Editor")
        window.key("a", "down", "enter", "ctrl+left", "ctrl+left", "a", "right", "enter")
        window.key("3")
        window.click("Hit it")
        window.key("ctrl+s")
        window.type("Mine")
        window.key("enter")
        window.click("Back")
        assert isinstance(window.screen, PracticeScreen)
        assert window.shows("Mine")
        window.click("Edit")
        assert window.shows("Mine")
        assert window.shows("Try it")


def test_after_a_miss_one_pull_on_the_mat_is_the_next_attempt():
    with at_drill("saddle_up") as pupil:
        start = pupil.piece("scout").at
        pupil.flick(start, 90, 500)
        pupil.flick(start, 0, 1400)
        assert pupil.shows("A new star!")
        pupil.click(pupil.pixel(start))
        assert pupil.shows("A new star!")
    assert marks() == [(False, False), (True, False)]


@pytest.mark.parametrize(
    ("aim", "came_out", "words", "counts"),
    [(0, 330, "Your aim was good", True), (-12, 330, "Too far left", False),
     (-12, 0, "Your aim would have missed", False)],
)  # fmt: skip
def test_a_star_goes_by_the_aim_and_not_by_the_hand(monkeypatch, aim, came_out, words, counts):
    hands_turn_to(monkeypatch, came_out)
    with at_drill("saddle_up") as pupil:
        pupil.flick("scout", aim, 1400)
        pupil.wait_for(lambda: pupil.shows(words))
        assert pupil.shows("A new star!") == counts
    assert marks() == [(counts, False)]
    assert Ledger().results("Player")[0].hand == "exact"


def hands_turn_to(monkeypatch, angle):
    def release(_, flick, *__):
        return replace(flick, angle=angle, aim=Intent(flick.angle, flick.speed))

    monkeypatch.setattr(Hand, "release", release)


def test_a_first_flick_that_the_hand_spoils_neither_counts_nor_breaks_a_streak(monkeypatch):
    rush = shipped("step_and_shoot").solution[1]
    hands_turn_to(monkeypatch, rush.angle + 180)
    with at_drill("step_and_shoot") as pupil:
        pupil.flick("archer", rush.angle, rush.speed)
        assert len(pupil.moves) == 2
        pupil.key("r")
    assert marks() == []


def test_a_suggested_aim_is_still_helped_after_a_retry_with_the_coach_off():
    with at_drill("square_hit") as pupil:
        pupil.key("c", "g")
        pupil.wait_for(lambda: pupil.shows("Play it"))
        suggested = pupil.screen.coach.adviser.suggestion
        pupil.key("c", "r")
        pupil.flick(pupil.table.aiming.centre, suggested.angle, suggested.speed)
        pupil.key("r")
        pupil.solve()  # The next layout, which the coach has not seen.
    assert marks() == [(True, True), (True, False)]


def test_a_drill_of_two_turns_says_which_it_is():
    with at_drill("7_claws") as pupil:
        assert pupil.shows("Turn 1 of 2")
        pupil.flick_at("knight", "bandit")
        assert pupil.shows("Turn 2 of 2")


def test_a_suggested_template_is_played_by_its_button():
    with at_drill("spread_wide") as pupil:
        *approach, _ = pupil.screen.referee.drill.solution
        pupil.screen.session.play(approach, exactly=True)
        pupil.settle()
        pupil.click("coach")
        pupil.click("Suggest")
        pupil.wait_for(lambda: pupil.shows("Play it"))
        pupil.click("Play it")
        pupil.settle()
    assert marks() == [(True, True)]
