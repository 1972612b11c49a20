import pytest

from tests.support.drills import work_on_the_spot


@pytest.fixture(autouse=True)
def _no_processes(monkeypatch):
    work_on_the_spot(monkeypatch)
    monkeypatch.setattr("wylemuir_sim.ui.practice.drill_screen.fresh_seed", lambda: 1)
