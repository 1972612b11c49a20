"""Verdicts on tables whose right answers follow from geometry and the hand's spreads."""

import json
import math
from dataclasses import replace
from statistics import NormalDist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.records import SAMPLES
from tests.support.replays import opened
from tests.support.reviews import AT_THE_FAR_FOE, AT_THE_NEAR_FOE, last_token, played
from tests.support.tables import foe, hero, setup_of, speed_for
from wylemuir_sim.cli.main import main
from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History
from wylemuir_sim.players.computer.chances import Chances, fitted_weights
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.review.decisions import is_decision, mover, review_move
from wylemuir_sim.players.review.position import Position
from wylemuir_sim.players.review.results import Cause, Verdict, verdict_on
from wylemuir_sim.players.review.reviewer import Reviewer
from wylemuir_sim.reviews import keep_review, kept_review
from wylemuir_sim.rules.model.moves import Act, Flick, Intent, Skip
from wylemuir_sim.rules.model.setup import CASTLES


def verdict_after(*moves, hand="casual", **table):
    *lead, last = moves
    return review_move(played(last_token(hand, **table), *lead).game, last)


@pytest.mark.parametrize(
    ("loss", "verdict"),
    [(4.9, "good"), (5, "inaccuracy"), (9.9, "inaccuracy"), (10, "mistake"), (15, "blunder")],
)
def test_five_ten_and_fifteen_points_part_the_verdicts(loss, verdict):
    assert verdict_on(loss) == verdict


def test_a_long_shot_chosen_over_a_sure_one_is_a_blunder_of_target():
    said = verdict_after(Act("ada"), AT_THE_FAR_FOE, hand="shaky")
    assert (said.verdict, said.cause) == (Verdict.BLUNDER, Cause.TARGET)
    assert said.chance_before > 97
    assert abs(said.best.angle - 90) < 15
    # Two 25 mm discs touch within 25 mm of the line, at 400 mm.
    spread = HANDS["shaky"].spreads(AT_THE_FAR_FOE.speed)[0]
    odds = 2 * NormalDist(0, spread).cdf(math.degrees(math.asin(25 / 400))) - 1
    assert said.odds == pytest.approx(odds, abs=0.06)
    assert said.made
    assert said.luck > 15


def test_a_good_aim_that_the_hand_spoiled_is_luck_and_no_loss():
    slipped = replace(AT_THE_NEAR_FOE, angle=140, aim=Intent(90, AT_THE_NEAR_FOE.speed))
    said = verdict_after(Act("ada"), slipped)
    assert (said.verdict, said.cause, said.made) == (Verdict.GOOD, Cause.HAND, False)
    assert said.luck < -30
    assert said.chance_after == pytest.approx(said.chance_before - said.loss + said.luck)


def test_the_same_miss_when_meant_is_a_bad_aim():
    said = verdict_after(Act("ada"), replace(AT_THE_NEAR_FOE, angle=140))
    assert (said.verdict, said.cause) == (Verdict.BLUNDER, Cause.AIM)


@pytest.mark.parametrize(
    ("act", "cause"), [(Act("cy"), Cause.PIECE), (Act("ada", 2), Cause.SEQUENCE)]
)
def test_an_action_that_can_only_move_is_blamed_for_missing_the_win(act, cause):
    said = verdict_after(act)
    assert (said.verdict, said.cause, said.best) == (Verdict.BLUNDER, cause, Act("ada"))
    assert isinstance(said.better[-1], Flick)


def test_skipping_a_winning_shot_is_a_blunder():
    assert verdict_after(Act("ada"), Skip()).verdict is Verdict.BLUNDER


@settings(max_examples=3, deadline=None, derandomize=True)
@given(st.floats(0, 359), st.floats(100, 3000))
def test_the_exact_hand_has_no_luck_and_the_best_move_loses_nothing(angle, speed):
    game = played(last_token("exact"), Act("ada")).game
    said = review_move(game, Flick("melee", angle, speed))
    assert said.luck == 0
    assert review_move(game, said.best).loss == 0


def test_any_answer_is_valued_by_its_aim_and_an_illegal_one_is_not():
    position = Position(last_token("shaky").game, "heroic", "shaky")
    assert position.loss(Act("ada"), AT_THE_NEAR_FOE) < 1
    assert position.loss(Act("ada")) == 0
    assert position.loss(Act("ada"), AT_THE_FAR_FOE) > 15
    assert position.loss(Act("near")) is None


def test_the_two_chances_make_a_hundred_and_rise_with_health():
    def chance(team, tokens):
        game = last_token("casual", pools={"heroic": tokens, "catacomb": 6}).game
        return Chances(game, team, HANDS["casual"]).worth(game)

    assert chance("heroic", 4) + chance("catacomb", 4) == pytest.approx(100)
    assert chance("heroic", 2) < chance("heroic", 6) < chance("heroic", 10)


@pytest.mark.parametrize("mode", fitted_weights())
@pytest.mark.parametrize("tokens", [2, 6, 12])
def test_a_shot_in_hand_is_worth_more_than_skipping_it_by_every_fit(mode, tokens, monkeypatch):
    fit = {"team": fitted_weights()[mode]}
    monkeypatch.setattr("wylemuir_sim.players.computer.chances.fitted_weights", lambda: fit)
    table = last_token("casual", pools={"heroic": tokens, "catacomb": tokens})
    aiming = table.game.play(Act("ada"))
    chances = Chances(aiming, "heroic", HANDS["casual"])
    assert chances.worth(aiming) > chances.worth(aiming.play(Skip())) + 2


def test_a_seat_with_no_named_hand_is_steady():
    game = Game.start(setup_of(hero("ada", (99, 99)), foe("bo", (200, 99)), rules=CASTLES))
    assert mover(game.play(Act("ada"))).hand == "steady"


def test_a_verdict_does_not_depend_on_what_its_player_could_not_know():
    history = opened(SAMPLES / "format1/records/ambush_finished.yaml")
    node = next(node for node in history.main_line() if isinstance(node.move, Flick))
    game = history.game_at(node.parent)
    other = game.view(game.prompt.team, deal=9)
    assert other.state.extra != game.state.extra
    assert review_move(other, node.move) == review_move(game, node.move)


@pytest.mark.parametrize(
    "mode", ["team", "boss", "wyvern_war", "battlesites", "campaign", "raid", "siege"]
)
def test_a_format_1_record_of_each_mode_gets_a_verdict_with_a_legal_best_move(mode):
    history = opened(SAMPLES / f"format1/records/{mode}_unfinished.yaml")
    steps = ((history.game_at(n.parent), n.move) for n in history.main_line()[:0:-1])
    game, move = next(step for step in steps if is_decision(*step))
    said = review_move(game, move)
    assert 0 <= said.loss <= said.chance_before <= 100
    assert game.play(said.best).state != game.state


def test_where_nothing_is_fitted_it_says_so_and_counts_damage():
    table = setup_of(hero("ada", (100, 100)), foe("near", (100, 160)))
    history = played(History.start(table), Act("ada"), AT_THE_NEAR_FOE)
    review = Reviewer(history).finish()
    assert not review.fitted
    assert review.graph["heroic"][0] == 50 < review.graph["heroic"][-1]
    assert [move.move for move in review.moves] == [2]


def test_the_command_prints_a_line_a_file_and_goes_on_after_a_bad_one(tmp_path, capsys):
    file = tmp_path / "a.yaml"
    save_record(played(last_token("shaky"), Act("ada"), AT_THE_FAR_FOE), file)
    assert main(["review", "nowhere.yaml", str(file), "--json"]) == 2
    missing, found = map(json.loads, capsys.readouterr().out.splitlines())
    assert "nowhere.yaml" in missing["error"]
    assert (found["file"], found["error"], found["turning_point"]) == (str(file), None, None)
    assert set(found["teams"]["heroic"]) == {"accuracy", "luck"}
    last = found["moves"][-1]
    assert (last["move"], last["team"], last["verdict"]) == (2, "heroic", "blunder")
    assert (last["chance_after"], set(last["best"])) == (100, {"flick", "angle", "speed"})


def test_a_kept_review_serves_only_its_own_game_and_may_be_damaged(tmp_path):
    history = played(last_token("shaky"), Act("ada"), AT_THE_FAR_FOE)
    review = Reviewer(history).finish()
    keep_review(history, review)
    save_record(history, tmp_path / "a.yaml")
    assert kept_review(opened(tmp_path / "a.yaml")) == review
    assert kept_review(played(last_token("shaky"), Act("ada"), AT_THE_NEAR_FOE)) is None
    assert kept_review(played(last_token("steady"), Act("ada"), AT_THE_FAR_FOE)) is None
    for file in user_path("cache", "reviews").iterdir():
        file.write_text('{"review": [', "utf-8")
    assert kept_review(history) is None


def test_a_record_that_the_rules_disagree_with_is_reviewed_as_far_as_it_goes():
    history = played(last_token("casual"), Act("ada"), Skip())
    last = history.node
    history.attach(last, Act("ada"), (), last.scene)
    review = Reviewer(history).finish()
    assert [move.move for move in review.moves] == [1, 2]
    assert "move 3" in review.error


def test_a_rush_is_credited_with_the_template_that_it_sets_up():
    ring = shipped_library().templates["ring"].outer
    table = setup_of(hero("ada", (100, 200), "rush > ring"), foe("bo", (250 + ring, 200)))
    position = Position(Game.start(table).play(Act("ada")), "heroic", "exact")
    assert position.answer(Flick("rush", 0, speed_for(160))).gain.words == "hurt Bo"
    assert position.answer(Flick("rush", 0, speed_for(100))).odds is None
