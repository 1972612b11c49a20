from tests.support.records import SAMPLES, branched_history
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.shelf import read_entry


def test_an_entry_says_whether_the_game_was_left_on_a_branch(tmp_path):
    history, path = branched_history(), tmp_path / "game.yaml"
    save_record(history, path)
    assert read_entry(path).on_a_branch
    history.go_to(history.main_line()[-1])
    save_record(history, path)
    assert not read_entry(path).on_a_branch


def test_a_scenarios_entry_has_its_description():
    assert read_entry(SAMPLES / "scenario.yaml").description == "A bank shot is not needed."
