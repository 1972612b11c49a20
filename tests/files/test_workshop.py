"""What the workshop saves, and that it leaves hand-written packs alone."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wylemuir_sim
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import find_packs, shipped_library
from wylemuir_sim.files.switching import switch_pack
from wylemuir_sim.files.workshop import forget, save_card, save_fields, workshop_folder
from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.notation import parse_sequence

SAMPLE = Path(__file__).parents[1] / "samples" / "format2" / "workshop.pack"


def shipped(card, game="castles"):
    return shipped_library().cards(game)[card]


def in_force(card, game="castles"):
    shelf = find_packs()
    assert not shelf.refusals
    return shelf.library.cards(game)[card]


def by_hand(home, name, text):
    path = home / "packs" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_only_the_changes_are_written_and_a_person_can_read_them():
    sequences = tuple(map(parse_sequence, ("strike > melee +void", "rush ~ critical ring")))
    card = replace(shipped("sylvern"), sequences=sequences, source="", traits={})
    save_card(card, None, "castles")
    assert (workshop_folder() / "both.yaml").read_text().splitlines()[1:] == [
        "format: 2",
        "title: My wyverns and mats",
        "cards:",
        "  sylvern:",
        "    sequences:",
        "      - strike > melee +void",
        "      - rush ~ critical ring",
        "    traits: {starter: null}",
    ]
    assert in_force("sylvern") == card
    assert in_force("sylvern", "catacombs").sequences == sequences


def test_a_card_of_one_game_leaves_its_namesake_in_the_other():
    save_card(replace(shipped("harbinger"), size=Size.SMALL, source=""), "castles", "castles")
    assert in_force("harbinger").size is Size.SMALL
    assert in_force("harbinger", "catacombs") == shipped("harbinger", "catacombs")


@settings(max_examples=15)
@given(
    name=st.text("aÉ1'#:-[", min_size=1, max_size=6),
    text=st.sampled_from(["no", "12", "1.50", "null", "a: b # c"])
    | st.text(' \n"’a\\', max_size=6),
    health=st.integers(1, 99),
    blow=st.sampled_from([0, -3, 2.5]),
)
def test_any_card_comes_back_as_saved_and_its_file_stays_the_workshops(name, text, health, blow):
    card = Card("mine", Kind.MONSTER, name, text, health=health, traits={"blow": blow})
    save_card(card, "catacombs", "catacombs")
    assert in_force("mine", "catacombs") == card
    assert [path.name for path in workshop_folder().iterdir()] == ["catacombs.yaml"]


def test_the_workshop_wins_over_a_hand_written_pack_without_touching_it(home):
    text = "# Ours.\nformat: 2\ncards:\n  orc: {health: 4, text: Big.}  # Tough.\n"
    path = by_hand(home, "zzz.yaml", text)
    save_card(shipped("orc", "catacombs"), "catacombs", "catacombs")
    assert in_force("orc", "catacombs") == shipped("orc", "catacombs")
    assert path.read_text() == text


@pytest.mark.parametrize("addition", ["# Checked against the box.\n", "physics: [\n", "mats: 3\n"])
def test_a_workshop_file_that_was_edited_by_hand_is_never_written_again(addition):
    save_fields("cards", "sylvern", name="First")
    path = workshop_folder() / "both.yaml"
    edited = path.read_text() + addition
    path.write_text(edited)
    save_fields("cards", "sylvern", name="Second")
    assert path.read_text() == edited
    assert find_packs().library.cards("castles")["sylvern"].name == "Second"


def test_a_changed_card_outlives_the_pack_that_brought_it(home):
    friend = by_hand(home, "friend.yaml", "cards: {tin: {kind: monster, health: 2}}")
    save_card(replace(in_force("tin"), gold=5), "castles", "castles")
    switch_pack(friend, on=False)
    assert in_force("tin") == Card("tin", Kind.MONSTER, health=2, gold=5)


def test_a_card_that_would_break_the_pack_is_refused_and_the_rest_stays():
    save_fields("cards", "huntress", "castles", name="Diana")
    with pytest.raises(FileError, match="there is no wyvern 'nessie'"):
        save_card(Card("tin", Kind.HERO, wyvern="nessie"), "castles", "castles")
    assert in_force("huntress").name == "Diana"


def test_forgetting_the_last_change_leaves_a_pack_that_loads():
    save_fields("cards", "sylvern", name="Mine")
    forget("cards", "sylvern")
    assert in_force("sylvern") == shipped("sylvern")


def test_a_pack_that_is_off_is_not_written_and_not_played_with():
    def names():
        return {piece.name for piece in wylemuir_sim.new_match().pieces.values()}

    save_fields("cards", "huntress", "castles", name="Diana")
    assert "Diana" in names()
    switch_pack(workshop_folder() / "castles.yaml", on=False)
    assert "Diana" not in names()
    with pytest.raises(FileError, match="switched off"):
        save_fields("cards", "sylvern", name="Mine")


def test_switching_never_replaces_another_file(home):
    on, off = by_hand(home, "a.yaml", "title: New"), by_hand(home, "a.yaml.off", "title: Old")
    with pytest.raises(FileError, match="in the way"):
        switch_pack(on, on=False)
    assert (on.read_text(), off.read_text()) == ("title: New", "title: Old")


def test_a_stored_workshop_folder_opens_and_takes_more_changes():
    shutil.copytree(SAMPLE, workshop_folder())
    save_fields("cards", "tin_knight", "castles", text="Rusty.")
    assert str(in_force("sylvern").sequences[0]) == "strike > melee"
    assert (in_force("tin_knight").size, in_force("tin_knight").text) == (Size.SMALL, "Rusty.")
    assert len(list(workshop_folder().iterdir())) == 2
