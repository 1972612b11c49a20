"""What is shown round a shot must not mislead, contradict itself or hide anything."""

import pygame
import pytest

from tests.support.table import Seat
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.ui.play import meter
from wylemuir_sim.ui.play.close_up import FoesBeyond
from wylemuir_sim.ui.play.panels.tray import Chip
from wylemuir_sim.ui.reference.cards import ShotChip
from wylemuir_sim.ui.table.canvas import MatCanvas, Style
from wylemuir_sim.ui.table.overlays import Ghost, MatLabel

DUEL = """
mode: team
mat: {home: catacomb}
cards:
  knight: {kind: hero, sequences: [%s]}
  squire: {kind: hero, sequences: [melee]}
pieces:
  - {id: ada, card: knight, name: Ada, team: heroic, at: [300, 225]}
  - {id: bo, card: squire, name: Bo, team: catacomb, at: [500, 225]}
players:
  - {name: Ann, team: heroic, hand: exact}
  - {name: Bob, team: catacomb, hand: exact}
"""


def complaints(seat):
    return [each for each in seat.table.aiming.overlays() if isinstance(each, MatLabel)]


def test_no_spot_is_refused_until_the_player_points_at_it():
    with Seat(DUEL % "shield") as seat:
        seat.flick("ada", 90, 900)
        assert seat.shows("Take the nearest spot")
        assert not complaints(seat)
        seat.move(seat.pixel(Point(100, 100)))
        assert complaints(seat)


def test_the_two_ways_to_flick_a_shield_are_told_apart_and_a_press_on_it_takes_it():
    with Seat(DUEL % "shield > shield") as seat:
        seat.flick("ada", 90, 700)
        notes = [chip.pick.note for chip in seat.widgets(Chip) if chip.caption == "Shield"]
        assert notes == ["From the ring", "From where it lies"]
        assert seat.shows("Ada: flick the shield from the ring, or from where it lies.")
        [ghost] = (each for each in seat.table.aiming.overlays() if isinstance(each, Ghost))
        assert ghost.opacity < 0.5
        seat.flick("ada_shield", 0, 500)
        first, second = (move for move in seat.moves if isinstance(move, Flick))
        assert first.origin and second.origin is None


def test_the_log_gets_the_room_that_the_card_leaves():
    with Seat(DUEL % "melee") as seat:
        details, log = seat.find("details"), seat.find("log")
        assert details.rect.height == details.content_height
        assert details.rect.bottom < log.rect.top
        assert log.rect.bottom <= 720


def test_a_skipped_shot_is_left_to_the_whole_log():
    with Seat(DUEL % "melee > rush") as seat:
        seat.flick("ada", 90, 300)
        seat.click("Skip the rush")
        seat.wait(2)
        assert not seat.shows("Ada skips the rush")
        seat.key("l")
        assert seat.shows("Ada skips the rush")


def test_only_the_shot_that_was_taken_is_lit_while_it_plays():
    with Seat(DUEL % "melee / rush") as seat:
        seat.flick("ada", 90, 900, settle=False)
        lit = [chip.shot.name for chip in seat.widgets(ShotChip) if chip.progress == "lit"]
        assert lit == ["melee"]


def test_a_number_pressed_too_early_skips_to_the_choices_and_takes_none():
    with Seat(DUEL % "melee > rush") as seat:
        seat.flick("ada", 90, 900, settle=False)
        made = seat.moves
        seat.key("1")
        seat.app.advance(0)
        assert seat.chips() == ["Skip the rush"]
        assert seat.moves == made


def test_the_count_of_a_templates_victims_hides_no_disc():
    with Seat((DUEL % "spread").replace("[500, 225]", "[300, 184]")) as seat:
        seat.move(seat.pixel(Point(300, 400)))
        [label] = complaints(seat)
        assert label.words == "Hits nobody"
        face = pygame.Rect(0, 0, 16, 16).move_to(center=seat.pixel("bo"))
        seat.screenshot()
        with_label = pygame.image.tobytes(seat.app.surface.subsurface(face), "RGB")
        seat.table.aiming = None
        seat.app.redraw()
        seat.screenshot()
        assert pygame.image.tobytes(seat.app.surface.subsurface(face), "RGB") == with_label


def test_a_longbow_starts_out_aimed_at_the_foe_that_was_named():
    far = "  - {id: cy, card: squire, name: Cy, team: catacomb, at: [60, 225]}\nplayers:"
    with Seat((DUEL % "longbow").replace("players:", far)) as seat:
        seat.click(seat.pixel("cy"))
        seat.key("space", "space")
        assert seat.moves[-1].angle == 180


@pytest.mark.parametrize("taken", ["Melee", "Rush"])
def test_of_two_alternatives_only_the_one_taken_is_ticked(taken):
    with Seat(DUEL % "melee / rush > missile") as seat:
        seat.click(taken)
        seat.flick("ada", 90, 300)
        ticked = [chip.shot.name for chip in seat.widgets(ShotChip) if chip.progress == "done"]
        assert ticked == [taken.lower()]


def test_a_close_view_stays_while_a_reward_is_chosen():
    near = "[340, 225]}\n  - {id: cy, card: squire, name: Cy, team: heroic, at: [300, 280]}"
    with Seat((DUEL % "melee +assist > rush").replace("[500, 225]}", near)) as seat:
        seat.click(seat.pixel("ada"))
        seat.wait()
        seat.flick("ada", 0, 450)
        seat.wait()
        assert seat.shows("Gain 1 charge")
        assert seat.table.camera.zoom > 1.5


@pytest.mark.parametrize(
    ("sequence", "told"),
    [
        ("melee / net", "Ada: take the melee, or pick the net below instead."),
        ("melee ~ rush", "Ada: take the melee first, or pick the rush below."),
    ],
)
def test_the_top_bar_names_the_other_shot(sequence, told):
    with Seat(DUEL % sequence) as seat:
        assert seat.shows(told)


def meter_place(seat):
    return seat.table.clearest([seat.table.px(side) for side in meter.SIZE], seat.table.rect)


def test_the_meter_keeps_off_a_wyvern_at_the_edge():
    wyvern = "  - {id: w, card: sylvern, at: [350, 19]}\nplayers:"
    with Seat((DUEL % "melee").replace("players:", wyvern)) as seat:
        side = 35 * seat.table.camera.scale
        disc = pygame.Rect(0, 0, side, side).move_to(center=seat.pixel("w"))
        assert not meter_place(seat).colliderect(disc)


def test_the_meter_keeps_off_the_portrait_of_a_foe_beyond_a_close_view(monkeypatch):
    crowd = """[340, 420]}
  - {id: cy, card: squire, team: heroic, at: [260, 420]}
  - {id: di, card: squire, team: catacomb, at: [310, 15]}"""
    table = (DUEL % "melee").replace("[300, 225]", "[300, 420]").replace("[500, 225]}", crowd)
    with Seat(table) as seat:
        seat.click(seat.pixel("ada"))
        seat.wait()
        tips = []
        canvas = MatCanvas(seat.app.surface, seat.table.camera, seat.table.scene, Style())
        monkeypatch.setattr(pygame.draw, "polygon", lambda _, ink, points: tips.append(points[0]))
        FoesBeyond(seat.piece("ada").at, "heroic").draw(canvas, seat.table.frame)
        [(_, top)] = tips
        assert top >= meter_place(seat).bottom
