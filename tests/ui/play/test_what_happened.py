import math
from dataclasses import replace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.table import Seat, history_of
from wylemuir_sim.ui.table import badges
from wylemuir_sim.ui.table.announcements import Herald, Remark
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import MatCanvas, Style
from wylemuir_sim.ui.table.effects import Floater
from wylemuir_sim.ui.table.frame import Frame
from wylemuir_sim.ui.table.marks import draw_label_clear
from wylemuir_sim.ui.table.trails import Trail

MATCH = """
mode: team
mat: {home: catacomb}
options: {health: %d}
cards:
  knight: {kind: hero, sequences: [melee]}
players:
  - {name: Ann, team: heroic, hand: exact}
  - {name: Bob, team: catacomb, hand: exact}
pieces:
  - {id: ada, card: knight, name: Ada, team: heroic, at: [200, 225]}
"""
BO = "  - {id: bo, card: knight, name: Bo, team: catacomb, at: [%d, %d]}\n"
CY = "  - {id: cy, card: knight, name: Cy, team: catacomb, at: [%d, %d]}\n"
RIDING = """\
  - {id: w, card: sylvern, at: [300, 225]}
  - {id: bo, card: knight, name: Bo, team: catacomb, rides: w}
"""
DUEL = MATCH % 12 + BO % (400, 225)
SCRUM = MATCH % 12 + BO % (250, 225) + CY % (220, 270)


def effects(seat, kind):
    return [effect for effect in seat.table.frame.effects if isinstance(effect, kind)]


def log(seat):
    return [w.caption for w in seat.find("log").walk() if len(w.caption) > 4]


def calm(seat):
    seat.app.settings = seat.app.settings.model_copy(update={"reduced_motion": True})


def seconds_to_rest(seat, speed):
    seat.flick("ada", 0, speed, settle=False)
    planned, seconds = seat.table.reel.playback.settled, 0
    while seat.table.is_moving:
        seat.app.advance(0.02)
        seconds += 0.02
    return seconds - planned


def test_a_miss_leaves_a_trail_that_fades_and_says_how_near_it_came():
    with Seat(DUEL) as seat:
        seat.flick("ada", 10, 1300)
        [trail] = effects(seat, Trail)
        assert (trail.spots[0][1], trail.spots[-1][1]) == ((200, 225), seat.piece("ada").at)
        assert [remark.call.brief for remark in effects(seat, Remark)] == ["Missed by 10 mm"]
        assert log(seat)[-1] == "It misses Bo by 10 mm"
        seat.wait(3, 1)
        assert seat.table.frame.effects == ()


def test_the_log_leads_with_damage_and_keeps_the_bookkeeping_for_the_whole_log():
    with Seat(DUEL) as seat:
        seat.flick_at("ada", "bo")
        told = {event.kind: event.text for event in seat.history.node.events}
        assert log(seat) == ["Round 1", told["damaged"]]
        seat.key("l")
        assert all(map(seat.shows, told.values()))


def test_a_new_round_and_match_point_are_announced():
    with Seat(MATCH % 3 + BO % (400, 225)) as seat:
        seat.flick_at("ada", "bo")
        assert [herald.title for herald in effects(seat, Herald)] == ["Match point"]
        assert "Match point: Catacomb is down to 2 health" in log(seat)
        seat.key("0")
        assert [herald.title for herald in effects(seat, Herald)] == ["Round 2"]
        assert "Match point" in seat.texts()


@pytest.mark.parametrize(
    "scenario",
    [
        MATCH % 12 + RIDING,
        MATCH % 12 + BO % (400, 211) + CY % (400, 239),
        MATCH % 1 + BO % (400, 225),
    ],
    ids=["unseating", "double hit", "winning shot"],
)
def test_a_great_shot_is_slowed_unless_motion_is_reduced(scenario):
    with Seat(scenario) as seat:
        assert seconds_to_rest(seat, 1900) > 0.4
    with Seat(scenario) as seat:
        calm(seat)
        assert seconds_to_rest(seat, 1900) < 0.03


def test_a_plain_hit_is_not_slowed_and_a_click_skips_what_is():
    with Seat(DUEL) as seat:
        assert seconds_to_rest(seat, 1500) < 0.03
    with Seat(MATCH % 12 + RIDING) as seat:
        seat.flick("ada", 0, 1900, settle=False)
        seat.app.advance(0.1)
        assert seat.table.reel.is_slowed
        seat.click(seat.pixel((600, 400)))
        assert not seat.table.is_moving


def test_the_view_closes_in_on_a_scrum_and_opens_for_a_shot_that_leaves_it():
    with Seat(SCRUM) as seat:
        where = seat.pixel("ada")
        seat.wait(0.1)
        seat.screenshot()
        assert seat.table.camera.zoom > 1.5
        assert math.dist(seat.pixel("ada"), where) < 1
        seat.flick("ada", 335, 1700, settle=False)
        assert seat.moves[-1].angle == pytest.approx(335, abs=0.1)
        assert seat.table.camera.zoom == 1


def test_the_view_stays_whole_in_the_open_or_if_the_player_wants_it_so():
    with Seat(DUEL) as seat:
        seat.wait()
        assert seat.table.camera.zoom == 1
    with Seat(SCRUM) as seat:
        seat.wait()
        seat.key("-", "n")
        seat.wait()
        assert seat.table.camera.zoom == 1
    with Seat(SCRUM) as seat:
        calm(seat)
        seat.wait()
        assert seat.table.camera.zoom == 1


class Noting(MatCanvas):
    """Keeps where each picture was put."""

    def centre(self, picture, pixel, opacity=1.0):
        self.placed.append((picture, picture.get_rect(center=pixel)))


def badges_of(scene, style=Style()):  # noqa: B008
    surface = pygame.Surface((960, 600))
    canvas = Noting(surface, Camera.fit(scene.mat, surface.get_rect()), scene, style)
    canvas.placed = []
    badges.draw_badges(canvas, Frame.of(scene))
    return canvas


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sets(st.tuples(st.integers(0, 3), st.integers(0, 2)), min_size=2, max_size=7))
def test_badges_cover_neither_a_disc_nor_each_other(cells):
    scene = history_of(DUEL).scene
    ada = scene.piece("ada")._replace(claws=2, charge=3)
    pieces = (
        ada._replace(id=f"{x} {y}", at=type(ada.at)(13 + 26 * x, 100 + 26 * y)) for x, y in cells
    )
    canvas = badges_of(scene._replace(pieces=tuple(pieces)))
    rects = [rect.inflate(-2, -2) for _, rect in canvas.placed]
    assert len(rects) > len(cells)
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    for piece in canvas.scene.pieces:
        x, y = canvas.camera.to_pixels(piece.at)
        for rect in rects:
            nearest = min(max(x, rect.left), rect.right), min(max(y, rect.top), rect.bottom)
            assert math.dist(nearest, (x, y)) >= 12.5 * canvas.scale


def test_no_badge_is_left_off_in_a_crush_in_a_corner():
    scene = history_of(DUEL).scene
    ada = scene.piece("ada")._replace(claws=2, charge=3)
    spots = (type(ada.at)(13 + 26 * x, 13 + 26 * y) for x in range(4) for y in range(3))
    pieces = tuple(ada._replace(id=str(at), at=at) for at in spots)
    assert len(badges_of(scene._replace(pieces=pieces)).placed) == 2 * 12


def test_ridden_wyverns_are_told_apart_by_their_portraits():
    scene = history_of(MATCH % 12 + RIDING).scene
    card = replace(scene.piece("w").card, emblem="huntress")
    other = tuple(p._replace(card=card) if p.id == "w" else p for p in scene.pieces)
    [(first, _)], [(second, _)] = (
        badges_of(each).placed for each in (scene, scene._replace(pieces=other))
    )
    assert first.get_buffer().raw != second.get_buffer().raw


def test_a_label_steps_aside_from_a_badge():
    canvas = badges_of(history_of(MATCH % 12 + RIDING).scene)
    [(_, portrait)], before = canvas.placed, canvas.surface.copy()
    at, frame = canvas.scene.piece("w").at, Frame.of(canvas.scene)
    over_it = (canvas.camera.to_pixels(at)[1] - portrait.centery + 5) / canvas.point
    draw_label_clear(canvas, frame, "Bo", at, (255, 255, 255), "", (over_it, -80))
    mask = pygame.mask.from_threshold(canvas.surface, 0, (1, 1, 1), before)
    mask.invert()
    changed = mask.get_bounding_rects()
    assert changed
    assert portrait.collidelist(changed) == -1


def test_teammates_heroes_carry_their_players_names():
    mates = "{name: Bob Lee, team: catacomb, pieces: [bo]}\n  - {name: Kim, team: catacomb}"
    with Seat(SCRUM.replace("{name: Bob, team: catacomb, hand: exact}", mates)) as seat:
        assert seat.table.owners == (("bo", "Bob"), ("cy", "Kim"))
        assert len(badges_of(seat.table.scene, Style(owners=seat.table.owners)).placed) == 2


def test_an_unseating_is_not_also_called_blocked():
    with Seat(MATCH % 12 + RIDING) as seat:
        seat.flick("ada", 0, 3000, settle=False)
        said = set()
        while seat.table.reel:
            said |= {floater.words for floater in effects(seat, Floater)}
            seat.app.advance(0.2)
        assert said & {"Unseated!", "Blocked"} == {"Unseated!"}
