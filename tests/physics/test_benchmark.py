"""The benchmark's comparison has to be a fair one."""

import pytest
from pytest import approx

from tests.support.physics import SLOWING, disc, table_of
from tools import benchmark
from tools.benchmarks._physics_baseline import simulate_fixed_step
from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.table import Launch


def test_stock_pymunk_closes_in_on_the_engine_as_its_step_shrinks():
    shooter = disc("shooter", 100, 225)
    table, launch = table_of(shooter, disc("target", 200, 240)), Launch(shooter, 0, 1200)
    stock = simulate_fixed_step(table, launch, 50_000)
    for name, rest in simulate(table, launch).rests.items():
        assert stock[name] == approx(rest.at, abs=0.5)


def test_the_baseline_slides_as_far_as_friction_says():
    shooter = disc("shooter", 100, 225)
    stock = simulate_fixed_step(table_of(shooter), Launch(shooter, 0, 1000), 1000)
    assert stock["shooter"].x == approx(100 + 1000**2 / (2 * SLOWING), abs=1)


def test_an_unknown_benchmark_is_refused_with_the_choices(capsys):
    with pytest.raises(SystemExit):
        benchmark.main(["fysics"])
    assert "physics" in capsys.readouterr().err
