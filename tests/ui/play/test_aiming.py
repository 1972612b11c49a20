import math

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.table import Seat
from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.moves import Act, Dismount, Flick, Skip, UseTemplate
from wylemuir_sim.ui.play.aiming.gestures import power_of, speed_of
from wylemuir_sim.ui.table import overlays

TABLE = """
rules: catacombs
cards:
  knight: {kind: hero, health: 8, sequences: [melee > rush, missile, rush > short, missile ~ rush]}
  brute: {kind: monster, health: 3, sequences: [melee]}
  imp: {kind: monster, size: extra_small, sequences: [melee]}
  drake: {kind: wyvern, sequences: [strike, long, ring]}
pieces:
  - {id: ada, card: knight, team: heroic, at: [300, 225]}
  - {id: grub, card: brute, team: catacomb, at: [390, 225]}
  - {id: imp, card: imp, team: catacomb, at: [15, 400]}
  - {id: sylvie, card: drake, at: [550, 100]}
  - {id: bo, card: knight, team: heroic, rides: sylvie, claws: 1}
"""
ADA = Point(300, 225)


@pytest.fixture
def seat():
    with Seat(TABLE) as seat:
        yield seat


def drawn(seat, kind):
    return [overlay for overlay in seat.table.aiming.overlays() if isinstance(overlay, kind)]


@given(st.floats(0, 1))
def test_the_power_curve_can_be_read_back(power):
    assert power_of(speed_of(power, 4000), 4000) == pytest.approx(power, abs=1e-9)


def test_half_the_pull_is_kept_for_the_softest_third_of_speeds():
    assert speed_of(0.5, 4000) < 4000 / 3
    assert speed_of(1, 4000) == 4000


@pytest.mark.parametrize(
    ("size", "density"), [((1024, 640), 1), ((1920, 1080), 1), ((1024, 640), 1.5), ((1024, 640), 2)]
)
def test_one_pull_begins_the_action_and_flicks_alike_in_any_window(size, density):
    with Seat(TABLE, size=size, density=density) as seat:
        seat.flick("ada", 90, 600)
        assert seat.moves == [Act("ada", 1), Flick("melee", 90, 600)]
        assert seat.piece("ada").at.y == pytest.approx(225 + 600**2 / (2 * 0.3 * 9810), abs=0.01)


@pytest.mark.parametrize("height", [720, 1440])
def test_a_pull_of_one_share_of_the_window_has_one_power(height):
    with Seat(TABLE, size=(height * 16 // 9, height)) as seat:
        seat.wheel(seat.pixel("ada"), 2)
        x, y = seat.pixel("ada")
        seat.drag(
            (x, y), (x - 105 * height / 720, y)
        )  # The slack of 10, and half of the other 190.
        assert seat.moves[-1] == Flick("melee", 0, speed_of(0.5, 4000))


def test_a_click_finds_its_disc_after_resizing_and_zooming(seat):
    seat.resize(1500, 700)
    seat.wheel(seat.pixel("ada"), 3)
    assert seat.table.camera.zoom > 1.5
    seat.flick("ada", 270, 500)
    assert seat.moves[-1] == Flick("melee", 270, 500)


def test_an_extra_small_disc_is_picked_from_beside_it(seat):
    seat.click(seat.pixel(Point(15 + 13, 400)))
    assert seat.table.decision.piece == "imp"


def test_picking_pieces_and_sequences_commits_nothing(seat):
    seat.click(seat.pixel("ada"))
    seat.click("Missile")
    seat.click(seat.pixel("bo"))
    seat.click("Long blast")
    seat.click(seat.pixel(Point(100, 100)), button=3)
    assert seat.moves == []
    assert seat.piece("bo").claws == 1
    assert seat.table.decision.piece is None


def test_a_twitch_on_the_rim_or_a_stray_release_does_nothing(seat):
    x, y = seat.pixel(Point(550 + 16, 100))
    seat.drag((x, y), (x + 3, y))
    seat.release((x + 200, y))
    assert seat.moves == []


def test_releasing_outside_the_window_shoots_once(seat):
    seat.drag(seat.pixel("imp"), (-400, seat.pixel("imp")[1]))
    seat.release((-400, 0))
    assert seat.moves == [Act("imp", 1), Flick("melee", 0, 4000)]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda seat: seat.key("esc"),
        lambda seat: seat.click((500, 300), button=3),
        lambda seat: seat.send(pygame.WINDOWFOCUSLOST),
        lambda seat: seat.move(seat.pixel("ada")),
    ],
)
def test_a_pull_can_be_given_up(seat, interrupt):
    seat.press(seat.pixel("ada"))
    seat.move(seat.pixel(Point(200, 225)))
    interrupt(seat)
    seat.release(seat.app.mouse)
    assert seat.moves == []
    assert seat.screen is seat.play


def test_at_the_screens_edge_the_power_stays_until_the_wheel_adds_to_it(seat):
    edge = 0, seat.pixel("imp")[1]
    seat.press(seat.pixel("imp"))
    seat.move(edge)
    aimed = seat.table.aiming.move
    seat.wait(4)
    assert seat.table.aiming.move == aimed
    assert aimed.speed < 1000
    seat.wheel(edge, 20)
    seat.release(edge)
    assert seat.moves[-1] == Flick("melee", 0, 4000)


def test_a_picked_disc_can_be_pulled_from_open_mat_but_not_from_another_piece():
    with Seat(TABLE.replace("rules: catacombs", "mode: team").replace("monster", "hero")) as seat:
        seat.flick("ada", 90, 300)
        seat.flick("grub", 90, 300)
        assert len(seat.moves) == 2
        assert "Ada is still acting" in seat.toasts()[0]
        seat.flick(Point(100, 100), 45, 400)
        assert seat.moves[-1].shot == "rush"


def test_in_practice_another_piece_may_cut_a_sequence_short(seat):
    seat.flick("ada", 90, 300)
    seat.click(seat.pixel("grub"))
    assert "Skip the rush" not in seat.chips()
    seat.click(seat.pixel("ada"))
    assert "Skip the rush" in seat.chips()
    seat.flick("grub", 90, 300)
    assert seat.moves[2:] == [Act("grub", 1), Flick("melee", 90, 300)]


def test_shift_slows_the_aim_to_a_fifth(seat):
    seat.press(seat.pixel("ada"))
    seat.move(seat.pixel(Point(200, 225)))
    seat.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT, unicode="")
    seat.release(seat.pixel(Point(200, 175)))
    assert seat.moves[-1].angle == pytest.approx(math.degrees(math.atan2(10, 100)), abs=0.01)


def test_a_swipe_goes_its_own_way_at_a_speed_that_follows_the_stroke(seat):
    seat.app.change_settings(flick_style="swipe")
    for seconds in (0.8, 0.2):
        seat.drag(seat.pixel("ada"), seat.pixel(Point(300, 325)), steps=12, seconds=seconds)
        seat.key("ctrl+z")
    slow, quick = (node.move for node in seat.history.root.children[0].children[::-1])
    assert slow.angle == quick.angle == 90
    assert quick.speed == pytest.approx(4 * slow.speed, rel=0.05)


def swipe(seat, *legs, fps=60):
    """Each leg is where it ends, in full pulls to the right of Ada, and its seconds."""
    seat.app.change_settings(flick_style="swipe")
    (x, y), here = seat.pixel("ada"), 0
    seat.press((x, y))
    for end, seconds in legs:
        frames = round(seconds * fps)
        for frame in range(1, frames + 1):
            seat.move((x + 200 * (here + (end - here) * frame / frames), y))
            seat.app.advance(1 / fps)
        here = end
    seat.release((x + 200 * here, y))
    return seat.moves[-1]


# 14 full pulls a second give the fastest flick, 4000 mm/s.
@pytest.mark.parametrize(
    "legs",
    [
        [(0.7, 0.5)],
        [(0.7, 0.5), (0.7, 2)],
        [(-1, 0.1), (-0.7, 0.5), (0.7, 1)],
        [(1, 0.1), (0, 0.1), (0, 0.2), (0.7, 0.5)],
    ],
    ids=["plain", "held before letting go", "after a quick backswing", "after a false start"],
)
@pytest.mark.parametrize("fps", [30, 144])
def test_a_swipe_takes_its_speed_from_the_last_stroke_forwards(seat, legs, fps):
    flick = swipe(seat, *legs, fps=fps)
    assert flick.angle == 0
    assert flick.speed == pytest.approx(400, rel=0.02)


def test_the_meter_marks_the_previous_flick(seat):
    seat.flick("ada", 90, 800)
    assert speed_of(seat.table.aiming.manner.previous, 4000) == pytest.approx(800)


def test_a_missile_is_set_down_where_the_pull_begins(seat):
    seat.click(seat.pixel("ada"))
    seat.click("Missile")
    seat.flick(Point(330, 225), 0, 900)
    assert seat.moves == [Act("ada", 2), Flick("missile", 0, 900, Point(330, 225))]
    assert seat.piece("grub").health == 2


def test_pulling_on_the_shooter_puts_the_missile_in_front_of_it(seat):
    seat.click(seat.pixel("ada"))
    seat.click("Missile")
    seat.flick("ada", 90, 500)
    origin = seat.moves[-1].origin
    assert origin.x == pytest.approx(300, abs=0.01)
    assert 225 + 12.5 < origin.y < 225 + 12.5 + 25


def test_shots_in_any_order_can_be_swapped(seat):
    seat.click(seat.pixel("ada"))
    seat.click("Missile and rush")
    seat.click("Rush")
    seat.flick("ada", 90, 500)
    assert seat.moves == [Act("ada", 4), Flick("rush", 90, 500)]


def test_a_template_shows_its_reach_then_follows_the_pointer_and_lights_its_victims(seat):
    seat.click(seat.pixel("ada"))
    seat.click("Rush, then short blast")
    (reach,) = drawn(seat, overlays.TemplateArea)
    assert (reach.reach, reach.template.outer) == (True, 110)
    seat.click("Skip the rush")
    seat.move(seat.pixel(Point(300, 400)))
    assert drawn(seat, overlays.Highlight) == []
    seat.move(seat.pixel(Point(500, 225)))
    assert drawn(seat, overlays.Highlight) == [overlays.Highlight("grub", "target")]
    seat.click(seat.pixel(Point(500, 225)))
    assert seat.moves == [Act("ada", 3), Skip("shot"), UseTemplate("short", 0)]
    assert seat.piece("grub").health == 2


def test_an_illegal_spot_is_red_and_says_why(seat):
    seat.click(seat.pixel("bo"))
    seat.click("Dismount")
    seat.click(seat.pixel(Point(550, 300)))
    assert not drawn(seat, overlays.Ghost)[0].legal
    assert "25 mm" in drawn(seat, overlays.MatLabel)[0].words
    assert seat.moves == []
    seat.click(seat.pixel(Point(550, 140)))
    assert seat.moves == [Dismount("bo", Point(550, 140))]


def test_a_barred_sequence_gives_its_reason(seat):
    seat.click(seat.pixel("bo"))
    seat.click("Ring")
    assert "2 claws" in seat.toasts()[0]
    assert seat.table.decision.draft == Act("bo", 1)


def test_a_ranged_shot_by_keyboard_alone(seat):
    seat.key("right", "2", "s", "t")
    seat.key("right", "shift+left", "up")
    aimed = seat.table.aiming.move
    seat.key("space")
    assert seat.moves == [Act("ada", 2), aimed]
    assert aimed.origin.y > 225
    assert aimed.speed == pytest.approx(speed_of(0.52, 4000), abs=0.1)


def test_t_aims_a_missile_at_a_foe_too_close_to_leave_it_room_and_then_moves_on():
    with Seat(TABLE.replace("[390, 225]", "[326, 225]")) as seat:
        seat.click(seat.pixel("ada"))
        seat.key("2", "left", "t")
        flick = seat.table.aiming.move
        assert flick.origin.y != 225
        assert polar(flick.origin, flick.angle, math.dist(flick.origin, (326, 225))) == (
            pytest.approx((326, 225), abs=0.01)
        )
        seat.key("t")
        assert seat.table.aiming.move.angle == pytest.approx(bearing(ADA, (15, 400)), abs=0.01)


def test_space_shows_the_aim_before_it_flicks(seat):
    seat.key("n", "space")
    assert seat.moves == []
    seat.key("space")
    assert seat.moves[-1].angle == 0  # At the nearest rival.
