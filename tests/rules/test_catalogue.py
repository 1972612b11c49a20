"""Whatever is declared is listed, and whatever is used is declared."""

import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import wylemuir_sim.rules
from tests.support.frozen import FORMAT_1
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.rules.catalogue import modes, shot_types, traits
from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.model.events import EVENT_KINDS, Category, Event
from wylemuir_sim.rules.model.sequences import Modifier
from wylemuir_sim.rules.model.traits import ROLE, Counts, Trait, Word, Words
from wylemuir_sim.rules.model.words import keyword

SOURCES = {p: p.read_text("utf-8") for p in Path(wylemuir_sim.__file__).parent.rglob("*.py")}


def found(pattern):
    return {word for text in SOURCES.values() for word in re.findall(pattern, text)}


@pytest.fixture(scope="module")
def modules():
    walk = pkgutil.walk_packages(wylemuir_sim.rules.__path__, "wylemuir_sim.rules.")
    return [import_module(module.name) for module in walk]


def test_every_shot_type_is_listed(modules):
    written = [shot.name for module in modules for shot in getattr(module, "SHOTS", ())]
    assert sorted(written) == sorted(shot_types())


def test_every_mode_is_listed(modules):
    classes = (v for module in modules for v in vars(module).values() if isinstance(v, type))
    assert {c.name for c in classes if issubclass(c, Mode) and hasattr(c, "name")} == set(modes())


def test_every_trait_is_listed(modules):
    written = [v for module in modules for v in vars(module).values() if isinstance(v, Trait)]
    assert [trait.id for trait in written if trait not in (ROLE, *traits())] == []


def test_traits_are_read_only_through_their_declarations():
    reading = re.compile(r"\.traits(\[|\.get\()| in [\w.]*card\.traits")
    # `files` and the workshop's forms check and write whatever was typed, declared or not.
    playing = {p: text for p, text in SOURCES.items() if p.parent.name not in ("files", "workshop")}
    assert {p.name for p, text in playing.items() if reading.search(text)} == {
        "cards.py",
        "traits.py",
    }


@pytest.mark.parametrize("rules", ["castles", "catacombs"])
def test_every_shipped_trait_suits_its_card_and_has_valid_words(rules):
    library = shipped_library()
    cards = library.cards(rules)
    known = {"card": cards, "mat": library.mats, "shot": shot_types(), None: ()}
    known["shot or modifier"] = [*shot_types(), *Modifier]
    for card in cards.values():
        for name in card.traits:
            suited = [trait for trait in traits() if trait.id == name and trait.suits(card)]
            assert suited, (card.id, name)
            valid = {keyword(w) for each in suited for w in (*each.choices, *known[each.refers_to])}
            value = suited[0].of(card)
            if isinstance(suited[0], Word):
                assert value in valid, (card.id, name)
            elif isinstance(suited[0], Words | Counts):
                words = dict(value) if isinstance(suited[0], Counts) else value
                assert set(words) <= valid, (card.id, name)


def test_the_kinds_of_event_that_are_said_are_those_declared():
    assert found(r'\.say\(\s*"(\w+)"') == set(EVENT_KINDS)


def test_every_kind_of_event_that_is_looked_for_is_declared():
    wanted = found(r'\b(?:event|e)\.kind [=!]= "(\w+)"') | found(r'"(\w+)": _Notice\(')
    assert {"damaged", "won"} <= wanted <= set(EVENT_KINDS)


def test_news_has_an_icon():
    news = [kind for kind in EVENT_KINDS.values() if Category.NEWS in kind.category]
    assert {bool(kind.icon) for kind in news} == {True}


def test_a_kind_from_another_release_is_in_no_category():
    event = Event("somersault", None, "Ada somersaults")
    assert not event.is_in(~Category(0))
    assert event.icon == ""


def test_opening_a_record_leaves_the_engine_unimported():
    code = (
        "import sys, wylemuir_sim.rules.catalogue\n"
        "assert 'wylemuir_sim.rules.modes' not in sys.modules\n"
        "from pathlib import Path\n"
        "from wylemuir_sim.files.scenarios import Library, open_history\n"
        "open_history(Path(sys.argv[1]), Library())\n"
        "assert 'pymunk' not in sys.modules"
    )
    record = FORMAT_1 / "records" / "team_finished.yaml"
    subprocess.run([sys.executable, "-c", code, record], check=True)
