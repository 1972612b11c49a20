import pytest

from tests.support.replays import short_game
from wylemuir_sim.files import listing
from wylemuir_sim.files.records import save_record


@pytest.fixture
def saved():
    path = listing.records_folder() / "game.yaml"
    save_record(short_game(), path)
    return path
