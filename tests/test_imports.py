"""No module comes to import itself at run time, whether at its top, in a function or by name."""

import re
from graphlib import TopologicalSorter
from pathlib import Path
from pkgutil import resolve_name

import grimp
import pytest

import wylemuir_sim
from wylemuir_sim.ui import assembly

ASSEMBLED = [
    f"wylemuir_sim.ui.{name}"
    for name in re.findall(r'"([\w.]+:\w+)"', Path(assembly.__file__).read_text("utf-8"))
    if name != "module:name"
]


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph(
        "wylemuir_sim",
        include_external_packages=True,
        exclude_type_checking_imports=True,
        cache_dir=None,
    )


def imported_by_name(graph):
    return {
        "wylemuir_sim": {getattr(wylemuir_sim, name).__module__ for name in wylemuir_sim.__all__},
        "wylemuir_sim.cli.main": graph.find_children("wylemuir_sim.cli.commands"),
        "wylemuir_sim.ui.art.mats": graph.find_children("wylemuir_sim.ui.art.faces"),
        assembly.__name__: {name.partition(":")[0] for name in ASSEMBLED},
    }


def with_packages(module):
    parts = module.split(".")
    return {".".join(parts[:length]) for length in range(1, len(parts) + 1)}


def test_only_the_known_modules_import_by_name(graph):
    loaders = {"importlib", "pkgutil"} & graph.modules
    users = set().union(*map(graph.find_modules_that_directly_import, loaders))
    assert users == set(imported_by_name(graph))


def test_no_imports_run_in_a_circle(graph):
    by_name, order = imported_by_name(graph), TopologicalSorter()
    for module in graph.modules:
        named = graph.find_modules_directly_imported_by(module) | by_name.get(module, set())
        # Importing a module also runs the packages that hold it, unless they are our own.
        packages = set().union(*map(with_packages, named)) - with_packages(module)
        order.add(module, *named, *packages)
    assert set(order.static_order()) == graph.modules  # A CycleError names the circle.


@pytest.mark.parametrize("name", ASSEMBLED)
def test_all_that_the_window_assembles_exists(name):
    assert callable(resolve_name(name))
