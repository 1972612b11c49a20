import math
from random import Random
from statistics import NormalDist

import pytest

from tests.support.drills import drill_with, first_wish, foe, shipped, speed_for
from wylemuir_sim.players.coach.chart import best_template, chart
from wylemuir_sim.players.coach.odds import odds_of
from wylemuir_sim.players.coach.shot_goals import usual_wishes, wish_of
from wylemuir_sim.players.coach.survey import CoachedShot, Survey
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.rules.model.moves import Act, Flick, UseTemplate

CASUAL = HANDS["casual"]


def surveyed(drill, act):
    wish = first_wish(drill, act)
    shot = CoachedShot(wish, wish.game.prompt.flicks[0])
    return shot, Survey.begin().finished(shot)


@pytest.fixture(scope="module")
def cut():
    return surveyed(shipped("thin_cut"), Act("knight"))


@pytest.mark.parametrize("aside", [0, 2, 4])
def test_the_odds_of_a_plain_hit_follow_the_normal_curve(aside):
    wish = first_wish(
        drill_with("hit: grub", foe("grub", 500), more="mat: {edge: walls, width: 3000}\n"),
        Act("ada"),
    )
    error = NormalDist(aside, CASUAL.spreads(2200)[0])
    graze = math.degrees(math.asin(25 / 400))
    expected = error.cdf(graze) - error.cdf(-graze)
    assert odds_of(wish, Flick("melee", aside, 2200), CASUAL) == pytest.approx(expected, abs=0.01)


def test_stated_odds_agree_with_2000_sampled_flicks(cut):
    shot, survey = cut
    hand, random = HANDS["steady"], Random(7)
    found = chart(shot, survey, hand, 0)
    attempt = shot.wish.attempts[0]
    flicks = (hand.release(found.best, random, 4000) for _ in range(2000))
    sampled = sum(attempt.play(flick).is_met for flick in flicks) / 2000
    assert 0.2 < sampled < 0.8
    assert odds_of(shot.wish, found.best, hand) == pytest.approx(sampled, abs=0.05)
    assert found.odds_at(found.best) == pytest.approx(sampled, abs=0.05)


def test_a_survey_is_fine_only_where_it_must_be(cut):
    assert cut[1].tried.mean() < 0.04


def test_an_exact_hand_is_sure_or_hopeless(cut):
    shot, survey = cut
    best = chart(shot, survey, HANDS["exact"], 0).best
    assert odds_of(shot.wish, best, HANDS["exact"]) == 1
    assert odds_of(shot.wish, Flick("melee", 180, 900), HANDS["exact"]) == 0


def test_the_suggestion_for_a_small_ring_is_its_middle():
    drill = drill_with("stop: {at: [340, 297], radius: 8}")
    best = chart(*surveyed(drill, Act("ada")), HANDS["steady"], 0).best
    assert best.angle == pytest.approx(math.degrees(math.atan2(72, 240)), abs=0.3)
    assert best.speed == pytest.approx(speed_for(math.hypot(72, 240)), rel=0.01)


def test_nothing_is_suggested_when_nothing_works():
    drill = drill_with("damage: 2", foe("grub", 300))
    wish = first_wish(drill, Act("ada"))
    shot = CoachedShot(wish, wish.game.prompt.flicks[0])
    found = chart(shot, Survey.begin(), CASUAL, 200)
    assert found.best is None
    assert not found.odds.any()


def test_a_rush_counts_if_the_template_after_it_can_finish():
    drill = shipped("spread_wide")
    wish = first_wish(drill, Act("knight"))
    for slide in (60, 150, 210, 240, 270):
        rush = Flick("rush", 0, speed_for(slide))
        after = wish.attempts[0].play(rush)
        can = any(after.play(UseTemplate("spread", angle)).is_met for angle in range(-30, 31, 2))
        assert wish.is_granted_by(rush) == can
    assert wish.is_granted_by(Flick("rush", 0, speed_for(240)))


def test_the_suggested_template_points_at_the_middle():
    after = shipped("spread_wide").begin().play(Act("knight"), Flick("rush", 0, speed_for(230)))
    assert best_template(wish_of(after), "spread").angle == 0


def test_a_flick_with_more_to_come_is_for_what_the_solution_achieves():
    assert first_wish(shipped("the_hijack"), Act("knight")).words == "Unseat Bandit and mount Drake"


def test_a_free_table_offers_each_gain():
    game = shipped("hit_and_ride").begin().game.play(Act("knight"))
    wishes = usual_wishes(game)
    assert {"Mount Drake", "Hit Bandit", "Deal 1 damage"} <= {wish.words for wish in wishes}
    assert wishes[0].is_granted_by(Flick("melee", 14, 1400))
    assert not wishes[0].is_granted_by(Flick("melee", 180, 300))
