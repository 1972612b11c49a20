from dataclasses import replace

import pytest

from tests.support.drills import drill_with, foe
from wylemuir_sim.files.drills import lessons, shipped_drills
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.drills import LAYOUTS, SKILLS
from wylemuir_sim.rules.model.moves import Act, Flick, Skip, UseTemplate

EVERY = pytest.mark.parametrize("drill", [*lessons(), *shipped_drills()], ids=lambda d: d.id)


def layouts(drill):
    return [drill.layout(seed) for seed in range(LAYOUTS if drill.varies else 1)]


@EVERY
def test_the_solution_meets_the_goal_in_every_layout(drill):
    laid_out = layouts(drill)
    assert all(each.begin().play(*each.solution).is_met for each in laid_out)
    # A layout that failed would have fallen back on the table as written.
    assert not any(each is drill for each in laid_out[1:])


def passing(prompt):
    moves = [option.move for option in prompt.options]
    return next(m for m in moves if isinstance(m, Skip) or getattr(m, "use", None) == "pass")


def standing_still(prompt):
    for offer in prompt.flicks:
        return Flick(offer.name, 0, 0, offer.disc.at if offer.area else None)
    return UseTemplate(prompt.templates[0].name) if prompt.templates else prompt.options[0].move


@EVERY
@pytest.mark.parametrize("idly", [passing, standing_still])
def test_doing_nothing_fails(drill, idly):
    attempt = drill.begin()
    while not attempt.is_over:
        move = idly(attempt.game.prompt)
        if isinstance(move, Act) and attempt.game.prompt.team is None:
            move = replace(move, piece=drill.goal.by[0])
        attempt = attempt.play(move)
    assert attempt.is_lost


@EVERY
def test_no_shipped_card_is_used(drill):
    shipped = shipped_library().cards(drill.setup.rules)
    assert all(drill.setup.cards[p.card] != shipped.get(p.card) for p in drill.setup.pieces)


def test_every_skill_has_graded_drills():
    assert len(lessons()) == 8
    assert len(shipped_drills()) >= 30
    for skill in SKILLS.keys() - {"other"}:
        levels = [drill.level for drill in shipped_drills() if drill.skill == skill]
        assert levels[:4] == [1, 2, 3, 4]


def test_each_template_has_a_drill():
    drills = (drill for drill in shipped_drills() if drill.skill == "templates")
    assert {drill.solution[-1].shot for drill in drills} == {"short", "spread", "long", "ring"}


def test_a_layout_that_spoils_the_solution_is_not_used():
    more = (
        "drill: {vary: {turn: 180}}\nmoves: [{act: ada}, {flick: melee, angle: 0, speed: 1900}]\n"
    )
    drill = drill_with("hit: grub", foe("grub", 660), more=more)  # Turned, Grub leaves the mat.
    assert all(each.is_solved for each in layouts(drill))
    assert any(each is drill for each in layouts(drill)[1:])
