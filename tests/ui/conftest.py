import pytest

from tests.support.replays import short_game
from wylemuir_sim.files import shelf
from wylemuir_sim.files.records import save_record


@pytest.fixture
def saved():
    path = shelf.records_folder() / "game.yaml"
    save_record(short_game(), path)
    return path
