import pytest

from wylemuir_sim.files.expectations import unmet
from wylemuir_sim.files.finding import shipped_scenarios
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import read_scenario

EXAMPLES = sorted(name for name in shipped_scenarios() if name.startswith("rules/"))


def test_the_examples_are_shipped():
    assert len(EXAMPLES) >= 12


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_ends_as_it_says(name):
    scenario = read_scenario(name, shipped_library())
    history = scenario.play()
    assert unmet(scenario.expect, history.game) == []
    assert unmet(scenario.expect, history.game_at(history.root)), "it would pass with no moves"
