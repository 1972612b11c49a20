from random import Random

import pytest

from tests.support.drills import work_on_the_spot
from tests.support.records import TABLE
from tests.support.table import Seat
from tests.support.tables import foe, hero, setup_of, wyvern
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.history import History
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.ui.practice.coaching import Coaching


def test_the_tables_keys_do_no_harm_in_a_game_that_opens_without_the_table():
    with Seat(
        History.start(modes()["campaign"].setup(shipped_library(), Plan("campaign")))
    ) as seat:
        seat.key("+", "-", "i", "n", "shift+n", "r", "ctrl+z", "ctrl+y")
        seat.screenshot()
        assert seat.screen is seat.play
        assert seat.moves == []


def test_the_coach_does_not_judge_a_flick_by_its_wish_for_another_shot(monkeypatch):
    work_on_the_spot(monkeypatch)
    coach = Coaching()
    with Seat(TABLE, [coach]) as seat:
        seat.key("c")
        seat.click(seat.pixel("grub"))
        seat.wait(0.1)
        # With no frame between the press and the release, as after a stall.
        start = seat.pixel("ada")
        seat.press(start)
        seat.release((start[0] - 60, start[1]))
        seat.wait(2)
        assert seat.moves[-1].shot == "rush"
        assert coach.feedback is None


def test_no_other_piece_is_offered_while_a_new_rider_must_choose_its_sequence():
    pieces = hero("ada", (100, 225), claws=2), wyvern("drake", (200, 225)), foe("bo", (400, 100))
    history = History.start(setup_of(*pieces, options={"mount_always_acts": True}))
    with Seat(history) as seat:
        seat.flick_at("ada", "drake")
        assert "acts at once" in history.game.prompt.text
        seat.click(seat.pixel("bo"))
        assert seat.table.decision.piece == "ada"


@pytest.mark.parametrize("ends_the_game", [True, False])
def test_asking_for_secrets_during_a_move_shows_none_once_the_turn_has_passed(ends_the_game):
    history = History.start(modes()["battlesites"].setup(shipped_library(), Plan("battlesites")))
    random = Random(0)
    while True:
        team, node = history.game.prompt.team, history.play(random_move(history.game, random))
        after = history.game.prompt
        if any(event.motion for event in node.events) and (
            after is None if ends_the_game else after and after.team != team
        ):
            break
        if after is None:
            history.go_to(history.root)
    history.undo()
    with Seat(history) as seat:
        seat.play.session.uncover(None)
        seat.play.session.play((node.move,), exactly=True)
        seat.key("v")
        seat.settle()
        seat.screenshot()
        assert seat.play.session.covered_for != team
