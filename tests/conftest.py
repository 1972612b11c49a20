"""Keeps every test away from the real screen, speakers and user folder."""

import gc
import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile(
    "quick",
    max_examples=20,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
# For a long search: HYPOTHESIS_PROFILE=thorough pytest tests/files
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_collection():
    gc.disable()


def pytest_runtest_logfinish():
    """Looking once, at the test's own objects alone, is much the cheapest way to free them."""
    gc.collect(0)


@pytest.fixture(autouse=True, scope="session")
def _home_of_wider_fixtures(tmp_path_factory):
    os.environ["WYLEMUIR_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """This test's own user folder, which does not exist yet."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WYLEMUIR_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _the_same_deals(monkeypatch):
    """Games that the window begins differ from one another, but not from run to run."""
    random = Random(0)
    monkeypatch.setattr("secrets.randbelow", random.randrange)
    monkeypatch.setattr("secrets.randbits", random.getrandbits)


def pytest_collection_finish():
    gc.freeze()  # Closing a screen collects garbage, which need not look through every test.
