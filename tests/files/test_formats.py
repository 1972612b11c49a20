"""A file's `format` chooses its defaults, and the user's packs amend those of either."""

import pytest

import wylemuir_sim
from tests.support.records import SAMPLES, SLIDE
from wylemuir_sim.cli.main import main
from wylemuir_sim.files import format1
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.packs import add_pack, shipped_library
from wylemuir_sim.files.records import dump_record
from wylemuir_sim.files.scenarios import open_history, parse_scenario
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS, Library, Pack

TODAY = Pack(
    cards={"sylvern": Card("sylvern", Kind.WYVERN, gold=7), "imp": Card("imp", Kind.MONSTER)},
    physics={"restitution": 0.1},
    is_shipped=True,
)
LATER = Library((*shipped_library().packs, TODAY))
HIT = """
pieces:
- {id: ada, card: huntress, at: [100, 225]}
- {id: bo, card: marauder, at: [200, 225]}
cards: {huntress: {sequences: [rush]}}
moves: [{act: ada}, {flick: rush, angle: %d, speed: 900}]
"""


@pytest.mark.parametrize("mode", modes().values(), ids=modes())
def test_format_1_has_a_value_for_every_option(mode):
    assert format1.option_defaults(mode).keys() == mode.full_options({}).keys()


def test_format_1_has_a_value_for_every_measurement():
    [defaults] = format1.library_under(Library()).packs
    assert defaults.physics.keys() == Measurements.__dataclass_fields__.keys()


@pytest.mark.parametrize("rules", [CASTLES, CATACOMBS])
def test_whatever_an_old_pack_amends_is_still_shipped(rules):
    today, then = shipped_library(), format1.library_under(shipped_library())
    assert then.cards(rules).keys() <= today.cards(rules).keys()
    assert then.mats.keys() <= today.mats.keys()


@pytest.mark.parametrize("pack_format", [1, 2])
@pytest.mark.parametrize(("file_format", "gold", "has_imp"), [(1, 1, False), (2, 7, True)])
def test_a_pack_amends_whichever_cards_are_in_force(pack_format, file_format, gold, has_imp):
    pack = f"format: {pack_format}\ncards: {{sylvern: {{name: Mine}}, imp: {{health: 3}}}}"
    library = add_pack(LATER, Document.parse(pack))
    cards = parse_scenario(f"format: {file_format}", library).setup.cards
    assert (cards["sylvern"].name, cards["sylvern"].gold) == ("Mine", gold)
    assert ("imp" in cards) == has_imp


@pytest.mark.parametrize(
    ("text", "is_warned"),
    [
        (HIT % 0, True),
        (HIT % 180, False),  # Nothing is hit, so restitution plays no part.
        ("format: 1" + HIT % 0, False),
        ("format: 2" + HIT % 0, False),
        ("pieces: [{id: s, card: sylvern, at: [99, 99]}]", True),
    ],
)
def test_a_missing_format_is_warned_of_only_where_it_matters(text, is_warned):
    warnings = parse_scenario(text, LATER, "a.yaml").warnings
    assert ["write `format: 2`" in str(each) for each in warnings] == [True] * is_warned


def test_a_warning_goes_to_standard_error_and_leaves_the_status(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("wylemuir_sim.files.packs.shipped_library", lambda: LATER)
    (tmp_path / "a.yaml").write_text(HIT % 0)
    assert main(["run", str(tmp_path / "a.yaml")]) == 0
    assert "a.yaml, line 1: with no `format`" in capsys.readouterr().err


def test_the_game_writes_format_2():
    assert dump_record(parse_scenario(SLIDE, LATER).play()).startswith("format: 2\n")


def test_a_flick_is_played_as_it_came_out_and_keeps_its_aim(tmp_path):
    text = SLIDE.replace("speed: 600}", "speed: 600, aim: {angle: 90, speed: 1500}}")
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    match = wylemuir_sim.load(tmp_path / "a.yaml")
    assert match.pieces["ada"].at == pytest.approx((100 + 600**2 / 5886, 225))
    match.save(tmp_path / "b.yaml")
    saved = parse_scenario((tmp_path / "b.yaml").read_text(encoding="utf-8"), LATER).moves[-1]
    assert saved.as_aimed == wylemuir_sim.Flick("rush", 90, 1500)


def test_a_record_that_is_older_than_an_option_plays_without_it():
    """773a004 began this match, and it was finished before Team Actions needed a deficit."""
    history = open_history(SAMPLES / "format2" / "begun_in_format_1.yaml", LATER)
    assert first_difference(history) is None
    assert history.game.winner == "catacomb"
    assert history.main_line()[3].move.aim == (14.34, 1025)
