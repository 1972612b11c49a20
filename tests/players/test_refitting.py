import math
import re
from dataclasses import replace

import pytest

from tests.support.drills import drill_with, shipped
from wylemuir_sim.files.drills import lessons, shipped_drills
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.players.refitting import refitted


@pytest.mark.parametrize("friction", [0.2, 0.45])
def test_a_drills_speed_is_the_one_that_slides_to_the_ring_on_the_owners_mat(friction):
    drill = refitted(shipped("on_a_coin"), Profile({"mat_friction": friction}))
    assert drill.solution[-1].speed == pytest.approx(math.sqrt(2 * friction * 9810 * 260), rel=2e-3)


def test_a_softer_bounce_asks_for_a_harder_flick():
    more = "moves: [{act: ada}, {flick: melee, angle: 0, speed: 1400}]\n"
    bob = "id: bob, card: knight, team: catacomb, at: [225, 225]"
    drill = drill_with("stop: {piece: bob, at: [400, 225], radius: 20}", bob, more=more)
    # The shooter slides 100 mm, and hands (1 + e) / 2 of its speed to a disc that slides 175.
    needed = math.sqrt(2 * 0.3 * 9810 * (100 + 175 / 0.7**2))
    flick = refitted(drill, Profile({"restitution": 0.4})).solution[-1]
    assert flick.speed == pytest.approx(needed, rel=0.01)


def test_a_bank_shot_finds_the_wall_of_a_wider_mat():
    drill = next(each for each in shipped_drills() if each.setup.mat.walls)
    wide = refitted(drill, Profile(mat=(800, 520)))
    assert (wide.setup.mat.width, wide.setup.mat.height) == (800, 520)
    assert wide.setup.pieces[0].at.y == drill.setup.pieces[0].at.y + 35
    assert wide.is_solved
    assert not replace(wide, solution=drill.solution).is_solved


def test_a_shorter_template_needs_a_longer_rush():
    drill = lessons()[5]
    short = refitted(drill, Profile(templates={"spread": (0, 45, 100)}))
    assert short.setup.templates["spread"].outer == 45
    assert short.is_solved
    assert short.solution[1].speed > drill.solution[1].speed


def test_there_is_no_solution_beyond_the_hardest_flick_or_on_a_mat_too_small():
    assert refitted(shipped("on_a_coin"), Profile({"max_speed": 1000})) is None
    assert refitted(shipped("on_a_coin"), Profile(mat=(280, 200))) is None


def test_a_gap_that_only_a_perfect_flick_passes_is_not_fair():
    gate = "obstacles: [{at: [300, 185], diameter: 40}, {at: [300, 265], diameter: 40}]\n"
    more = f"{gate}moves: [{{act: ada}}, {{flick: melee, angle: 0, speed: 1534}}]\n"
    drill = drill_with("stop: {at: [500, 225], radius: 30}", more=more)
    tight = Profile({"medium": 39.8, "large": 42, "obstacle_restitution": 1})
    assert drill.on_set(tight).is_solved
    assert refitted(drill, Profile({"medium": 27})) is not None
    assert refitted(drill, Profile({**tight.physics, "medium": 39.99, "rim_friction": 1})) is None


def test_no_shipped_words_quote_a_figure_that_another_set_would_change():
    for drill in (*lessons(), *shipped_drills()):
        words = " ".join((drill.description, drill.hint, drill.moral, *drill.tips.values()))
        assert not re.search(r"\d ?(mm|m/s|% power)", words), drill.id
