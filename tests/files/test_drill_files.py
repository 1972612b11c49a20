from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from tests.support.drills import drill_text, drill_with, foe, shipped
from wylemuir_sim.files.drills import drill_keys, drill_of, drills_folder, own_drills, read_drill
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.goals import GoalKeys, Skill
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenario_keys import ScenarioKeys
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.files.yaml_writing import write_yaml
from wylemuir_sim.game.drills import SKILLS, Vary
from wylemuir_sim.game.goals import Goal, Ring
from wylemuir_sim.rules.model.setup import Library, Pack

SLIPPERY = Library((*shipped_library().packs, Pack(physics={"mat_friction": 0.1})))


def test_the_frozen_sample_opens_whole():
    drill = read_drill(Path(__file__).parents[1] / "samples" / "drill.yaml", shipped_library())
    ring = Ring("ada", (200, 225), 30)
    assert drill.goal == Goal(("ada",), ("grub",), ("pal",), (ring,), damage=1, turns=2)
    assert (drill.skill, drill.level, drill.vary) == ("cuts", 3, Vary(10, 0.1, mirror=True))
    assert (drill.hint, drill.tips, drill.moral) == ("Gently.", {"melee": "Hit him."}, "Good.")
    assert drill.is_solved


def test_the_manuals_example_is_solved():
    page = (Path(__file__).parents[2] / "docs" / "practice.md").read_text(encoding="utf-8")
    example = page.split("```yaml")[1].split("```")[0]
    assert drill_of(parse_scenario(example, shipped_library())).is_solved


def test_files_know_every_field_and_skill():
    assert tuple(GoalKeys.model_fields) == Goal._fields
    assert get_args(Skill) == tuple(SKILLS)


@pytest.mark.parametrize("name", ["on_a_coin", "the_hijack", "7_claws"])
def test_a_saved_drill_outlasts_a_change_of_measurements(name):
    drill = shipped(name)
    write_yaml(drills_folder() / "mine.yaml", drill_keys(drill), ScenarioKeys)
    (again,), errors = own_drills(SLIPPERY)
    assert not errors
    assert replace(again, setup=drill.setup) == replace(drill, id="own/mine")
    assert again.is_solved


def test_a_shipped_drill_ignores_the_owners_measurements():
    assert read_drill("on_a_coin", SLIPPERY).is_solved


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("hit: grob", "no piece called 'grob'"),
        ("hits: grub", "did you mean 'hit'"),
        ("mount: grub", "not a wyvern"),
        ("unseat: grub", "rides no wild wyvern"),
        ("hit: grub, avoid: grub", "both hit and left alone"),
        ("avoid: grub", "met before anything is played"),
        ("win: true", "nobody wins"),
    ],
)
def test_a_senseless_goal_is_refused_at_its_line(goal, cause):
    with pytest.raises(FileError, match=cause) as refusal:
        drill_with(goal, foe("grub", 200))
    assert refusal.value.line == 1


def test_one_bad_file_does_not_hide_the_other_drills():
    drills_folder().mkdir(parents=True)
    (drills_folder() / "bad.yaml").write_text("title: No goal")
    (drills_folder() / "good.yaml").write_text(drill_text("hit: grub", foe("grub", 200)))
    drills, errors = own_drills(shipped_library())
    assert [drill.id for drill in drills] == ["own/good"]
    assert ["no `goal`" in str(error) for error in errors] == [True]


def test_a_saved_drill_keeps_the_cards_that_its_cards_name(tmp_path):
    text = drill_text("hit: grub", "id: grub, card: witch, at: [200, 225]") + (
        "  witch: {kind: monster, sequences: [summon imp], traits: {cards: [charm]}}\n"
        "  imp: {kind: monster, sequences: [summon mote]}\n"
        "  mote: {kind: monster}\n"
        "  charm: {kind: item}\n"
    )
    library, path = shipped_library(), tmp_path / "drill.yaml"
    write_yaml(path, drill_keys(drill_of(parse_scenario(text, library))), ScenarioKeys)
    assert {"imp", "mote", "charm"} <= read_drill(path, library).setup.cards.keys()
