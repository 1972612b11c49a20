from dataclasses import fields

import pytest

from tests.support.records import SAMPLES
from wylemuir_sim.files.content import CardKeys, PhysicsKeys, check_references
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.packs import load_library, shipped_library
from wylemuir_sim.files.scenario_keys import PieceKeys, PlayerKeys
from wylemuir_sim.physics.measurements import Measurements, Size
from wylemuir_sim.physics.table import Block, Cylinder
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.setup import Entrant, Player


def with_pack(home, text):
    write_atomically(home / "packs" / "mine.yaml", text)
    return load_library()


def test_files_can_spell_every_field():
    assert {"id", *CardKeys.model_fields} == {each.name for each in fields(Card)}
    assert set(PhysicsKeys.model_fields) == {each.name for each in fields(Measurements)}
    assert set(PieceKeys.model_fields) == set(Entrant._fields)
    assert set(PlayerKeys.model_fields) == set(Player._fields)


@pytest.mark.parametrize("rules", ["castles", "catacombs"])
def test_shipped_cards_name_only_cards_that_exist(rules):
    cards = shipped_library().cards(rules)
    assert "sylvern" in cards
    check_references(cards.values(), cards)


def test_the_frozen_pack_opens_whole():
    library, faults = load_library([SAMPLES / "pack.yaml"])
    assert faults == ()
    cards = library.cards("catacombs")
    knight = cards["tin_knight"]
    assert (knight.name, knight.size, knight.health) == ("Sir Zoë", Size.SMALL, 9)
    assert [str(sequence) for sequence in knight.sequences] == ["melee > rush", "critical missile"]
    assert knight.traits == {"rank": 2, "motto": "2", "sworn": True, "foes": ["orc", "ettin"]}
    assert str(cards["sylvern"].sequences[1]) == "rush > long"
    assert library.templates["short"] == (0, 120, 40)
    assert (library.physics.medium, library.physics.mat_friction) == (24.5, 0.35)
    mat = library.mats["kitchen_table"]
    assert (mat.name, mat.width, mat.height, mat.walls) == ("Kitchen Table", 800, 500, True)
    assert mat.obstacles == (Cylinder((400, 100), 40), Block((400, 400), (60, 25), 30))


def test_a_card_with_no_kind_amends_and_one_with_a_kind_replaces(home):
    text = "cards:\n  Sylvern: {name: Mine}\n  owlvern: {kind: token}"
    cards = with_pack(home, text)[0].cards("castles")
    assert cards["sylvern"].name == "Mine"
    assert cards["sylvern"].sequences == shipped_library().cards("castles")["sylvern"].sequences
    assert cards["owlvern"].sequences == ()


def test_a_named_pack_comes_after_the_user_folder(home, tmp_path):
    with_pack(home, "physics: {medium: 24, large: 36}")
    write_atomically(tmp_path / "later.yaml", "physics: {medium: 26}")
    physics = load_library([tmp_path / "later.yaml"])[0].physics
    assert (physics.medium, physics.large) == (26, 36)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cards:\n  a:\n    kind: hero\n    sequences: [melee > rsh]", "line 4: cards.a.sequences"),
        ("cards:\n  silvern: {name: A}", "line 2: cards.silvern: a new card needs a kind"),
        ("cards:\n  a: {kind: hero, wyvern: silvern}", "did you mean 'sylvern'?"),
        ("cards:\n  a: {kind: hero}\n  A: {kind: hero}", "line 3: cards.A: 'a' is given twice"),
        ("physics: {mat_friction: 0}", "physics.mat_friction: should be greater"),
        ("templates: {short: {inner: 9, outer: 5}}", "inner radius must be less"),
        ("mats: {a: {obstacles: [{at: [1, 1]}]}}", "either a diameter"),
    ],
)
def test_a_broken_pack_is_named_and_left_out(home, text, message):
    write_atomically(home / "packs" / "other.yaml", "physics: {medium: 24}")
    library, (fault,) = with_pack(home, text)
    assert "mine.yaml" in str(fault)
    assert message in str(fault)
    assert library.physics.medium == 24
    assert library.cards("castles") == shipped_library().cards("castles")


def test_a_missing_pack_is_reported(tmp_path):
    assert "no such file" in str(load_library([tmp_path / "gone.yaml"])[1][0])


def test_a_pack_that_an_editor_saved_as_text_is_reported(home):
    write_atomically(home / "packs" / "mine.yaml.txt", "physics: {medium: 30}")
    library, (fault,) = load_library()
    assert "take off the .txt" in str(fault)
    assert library.physics.medium == 25


def test_a_trait_can_be_switched_off_like_any_other_key(home):
    library, _ = with_pack(home, "cards: {orc: {traits: {shadow: Off, returns: on}}}")
    assert library.cards("catacombs")["orc"].traits == {"shadow": False, "returns": True}
