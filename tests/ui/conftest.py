import pytest

from tests.support.replays import short_game
from wylemuir_sim.files import listing
from wylemuir_sim.files.records import save_record
from wylemuir_sim.players.workers import Workers


@pytest.fixture
def saved():
    path = listing.records_folder() / "game.yaml"
    save_record(short_game(), path)
    return path


@pytest.fixture
def no_workers(monkeypatch):
    """No process can start, so a job is done on the spot."""

    def refuse(*_):
        raise OSError("no more processes")

    monkeypatch.setattr(Workers, "submit", refuse)
