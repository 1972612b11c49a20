from dataclasses import replace

import pytest

from tests.support.records import SAMPLES
from wylemuir_sim.files.designs import delete_table, open_design, own_tables, save_design
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.drills import own_drills
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.listing import scenarios_folder
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.profiles import library_with
from wylemuir_sim.game.editing import changes, goal_setting
from wylemuir_sim.game.editing.faults import faults_of
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.physics.table import Point

LIBRARY = shipped_library()
TABLE = "pieces: [{id: a, card: ranger, at: [100, 100]}, {id: b, card: ranger, at: [%d, 100]}]\n"


@pytest.fixture(scope="module")
def drill():
    return open_design(SAMPLES / "edited_drill.yaml", LIBRARY)[0]


def test_the_frozen_drill_opens_with_its_solution(drill):
    assert (drill.title, drill.goal.unseat) == ("élan: 1", ("marauder",))
    assert drill.has_solution


@pytest.mark.parametrize("has_goal", [True, False])
def test_a_saved_table_comes_back_the_same_under_another_profile(drill, has_goal):
    design = changes.with_pool(
        drill if has_goal else goal_setting.without_goal(drill), "heroic", 20
    )
    design = replace(design, description="# no: 'x'")
    home = save_design(design, LIBRARY)
    other = library_with(Profile({"medium": 30, "mat_friction": 0.5}, (500, 320)))
    again, its_home = open_design(home.path, other)
    assert its_home == home
    assert again.scene == design.scene
    assert again.setup.pools == {"catacomb": 12}
    assert replace(again, setup=design.setup) == design


def test_an_illegal_table_is_not_written(drill):
    design = changes.moved(drill, drill.thing_of("harbinger"), Point(170, 224))
    with pytest.raises(FileError, match="Harbinger overlaps Warrior Maiden"):
        save_design(design, LIBRARY)
    assert own_tables() == []


def test_a_solution_that_no_longer_works_is_left_out(drill):
    save_design(changes.moved(drill, drill.thing_of("wylamander"), Point(411, 50)), LIBRARY)
    (saved,), errors = own_drills(LIBRARY)
    assert (saved.solution, errors) == ((), [])


def test_only_its_own_unchanged_file_is_saved_over(drill):
    home = save_design(drill, LIBRARY)
    assert save_design(drill, LIBRARY).path != home.path
    newer = save_design(drill, LIBRARY, home)
    assert newer.path == home.path
    assert (
        save_design(goal_setting.without_goal(drill), LIBRARY, newer).path.parent
        == scenarios_folder()
    )
    home.path.write_text("title: Changed elsewhere")
    assert save_design(drill, LIBRARY, newer).path != home.path
    assert home.path.read_text() == "title: Changed elsewhere"


@pytest.mark.parametrize("title", ["../../up", "CON", "Δράκος", "x" * 300])
def test_any_title_is_kept_and_stays_in_the_folder(drill, title):
    home = save_design(goal_setting.without_goal(drill).with_setup(title=title), LIBRARY)
    assert own_tables() == [home.path]
    assert home.path.stem != "con"
    assert open_design(home.path, LIBRARY)[0].title == title


@pytest.mark.parametrize("more", ["moves: [{act: a}]", "expect: {a: {damage: 0}}", "comment: Hm"])
def test_a_file_that_holds_more_than_a_table_is_opened_as_a_copy(more):
    write_atomically(scenarios_folder() / "a.yaml", TABLE % 300 + more)
    assert open_design(scenarios_folder() / "a.yaml", LIBRARY)[1] is None


def test_a_scenario_with_overlapping_pieces_opens_to_be_mended():
    write_atomically(scenarios_folder() / "a.yaml", TABLE % 110)
    design, _ = open_design(scenarios_folder() / "a.yaml", LIBRARY)
    assert [fault.words for fault in faults_of(design)] == ["B overlaps A."]


def test_a_scenario_with_an_unknown_card_is_refused_with_its_line():
    write_atomically(scenarios_folder() / "a.yaml", "\npieces: [{id: a, card: rangr}]")
    with pytest.raises(FileError, match="did you mean 'ranger'") as refusal:
        open_design(scenarios_folder() / "a.yaml", LIBRARY)
    assert refusal.value.line == 2


def test_only_own_tables_are_deleted(tmp_path):
    (tmp_path / "other.yaml").touch()
    with pytest.raises(FileError, match="your own"):
        delete_table(tmp_path / "other.yaml")
    assert (tmp_path / "other.yaml").exists()
