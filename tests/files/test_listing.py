from tests.support.records import SAMPLES, branched_history
from wylemuir_sim.files.listing import copy_record, read_entry, records_folder, rename_record
from wylemuir_sim.files.records import save_record


def test_renaming_and_copying_keep_the_time_at_which_a_game_was_played():
    path = records_folder() / "game.yaml"
    save_record(branched_history(), path)
    played = read_entry(path).saved
    rename_record(path, "Another title")
    assert read_entry(path).played == read_entry(copy_record(path)).played == played


def test_a_scenarios_entry_has_its_description():
    assert read_entry(SAMPLES / "scenario.yaml").description == "A bank shot is not needed."
