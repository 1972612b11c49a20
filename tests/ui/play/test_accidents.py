import math

import pygame
import pytest

from tests.support.table import Seat
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.moves import Act, Flick
from wylemuir_sim.ui.play.computer_seat import ComputerSeat
from wylemuir_sim.ui.play.panels.tray import Chip
from wylemuir_sim.ui.table.distance_cue import DistanceCue
from wylemuir_sim.ui.table.overlays import Highlight

DUEL = """
mode: team
mat: {home: catacomb}
cards:
  knight: {kind: hero, sequences: [%s]}
  squire: {kind: hero, sequences: [melee, rush > melee, missile]}
pieces:
  - {id: ada, card: knight, name: Ada, team: heroic, at: [200, 225]}
  - {id: bo, card: squire, name: Bo, team: catacomb, at: [500, 225]}
players:
  - {name: Ann, team: heroic, hand: exact, %s}
  - {name: Bob, team: catacomb, hand: exact, %s}
"""


def duel(sequences="melee", ann="", bob="", **more):
    return Seat(DUEL % (sequences, ann, bob), **more)


def drawn(seat, kind):
    return [overlay for overlay in seat.table.aiming.overlays() if isinstance(overlay, kind)]


def test_a_double_click_on_pass_passes_one_turn():
    with duel() as seat:
        seat.double_click("Pass")
        assert seat.moves == [Act("ada", "pass")]
        seat.wait(0.6)
        seat.press(seat.spot("Pass"), hurried=True)
        seat.release(seat.spot("Pass"))
        assert seat.moves == [Act("ada", "pass"), Act("bo", "pass")]


def test_a_double_click_on_skip_or_undo_makes_one_move():
    with duel("melee > melee > melee") as seat:
        seat.flick("ada", 90, 300)
        seat.double_click("Skip the melee")
        assert len(seat.moves) == 3
        seat.double_click("undo")
        assert len(seat.moves) == 2


def test_a_double_click_that_opens_a_dialog_presses_nothing_in_it():
    with duel() as seat:
        seat.double_click("pause")
        assert seat.shows("Concede for Castle")


def test_pass_keeps_its_place_and_its_key_far_from_the_attacks():
    with duel() as seat:
        place = seat.find("Pass").rect
        seat.key("0")
        assert seat.moves == [Act("ada", "pass")]
        assert seat.find("Pass").rect == place
        attacks = [chip for chip in seat.widgets(Chip) if chip.caption != "Pass"]
        assert place.left - max(chip.rect.right for chip in attacks) > place.width


def test_a_longbows_second_flick_rings_the_dart_and_takes_hold_of_it():
    with duel("longbow") as seat:
        seat.flick("ada", 10, 1200)
        dart = seat.table.decision.offer.disc
        assert Highlight(dart.id, "selected", dart) in drawn(seat, Highlight)
        assert Highlight("ada", "selected") not in list(seat.table._overlays())
        seat.drag(seat.pixel(Point(dart.at.x + 5, dart.at.y)), seat.pixel((dart.at.x, 180)))
        assert seat.moves[-1].angle == pytest.approx(90, abs=0.1)


def test_each_person_has_a_number_of_takebacks_that_a_saved_game_remembers():
    with duel(ann="takebacks: 2", bob="takebacks: 0", saved=True) as seat:
        for speed, left in ((300, "1 takeback"), (310, "0 takebacks")):
            seat.flick("ada", 90, speed)
            seat.key("ctrl+z")
            assert seat.toasts()[-1] == f"Ann has {left} left."
        seat.flick("ada", 90, 320)
        path = seat.play.rescue()
    with Seat(open_history(path, shipped_library())) as seat:
        seat.key("ctrl+z")
        assert seat.toasts() == ["Ann has no takebacks left."]
        seat.flick("bo", 90, 300)
        seat.key("ctrl+z")
        assert seat.toasts()[-1] == "Bob has no takebacks."
        assert len(seat.moves) == 4


def test_a_held_key_takes_back_one_shot():
    with duel() as seat:
        seat.flick("ada", 90, 300)
        seat.flick("bo", 90, 300)
        for _ in range(3):
            seat.send(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL, unicode="")
        assert seat.moves[0] == Act("ada")
        assert len(seat.moves) == 2


def test_a_pass_is_taken_back_free_and_redo_gives_a_takeback_back():
    with duel(ann="takebacks: 1") as seat:
        seat.key("0", "ctrl+z")
        seat.flick("ada", 90, 300)
        seat.key("ctrl+z", "ctrl+y")
        assert "Ann has 1 takeback left." in seat.find("undo").tip
        seat.key("ctrl+z")
        assert seat.moves == []


def test_the_cue_shows_only_its_player_where_the_disc_would_stop():
    with duel(ann="cue: true") as seat:
        seat.key("left")
        [cue] = drawn(seat, DistanceCue)
        seat.key("space")
        seat.settle()
        assert isinstance(seat.moves[-1], Flick)
        assert math.dist(cue.at, seat.piece("ada").at) == pytest.approx(cue.slide, abs=0.5)
        seat.key("left")
        assert drawn(seat, DistanceCue) == []


@pytest.mark.parametrize("teams", [2, 7])
def test_a_big_roster_leaves_the_log_in_the_window(teams):
    pieces = (
        f"- {{id: p{n}, card: pikeman, team: t{n % teams}, "
        f"at: [{20 + n % 20 * 30}, {20 + n // 20 * 30}]}}"
        for n in range(160)
    )
    with Seat("pieces:\n" + "\n".join(pieces)) as seat:
        log = seat.find("log").rect
        assert seat.app.surface.get_rect().contains(log)
        assert log.height > 80


def test_the_computers_badge_does_not_say_your_turn(monkeypatch):
    monkeypatch.setattr(ComputerSeat, "advance", lambda *_: None)
    monkeypatch.setattr(ComputerSeat, "next_move", lambda *_: None)
    scenario = (DUEL % ("melee", "computer: easy", "")).replace("Ann", "Castle")
    with Seat(scenario, [ComputerSeat()]) as seat:
        assert seat.shows("Computer's turn")
        assert not seat.shows("Your turn")
