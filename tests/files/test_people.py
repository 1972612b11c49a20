import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.records import SAMPLES
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.people import (
    EMBLEMS,
    People,
    is_seat_name,
    load_people,
    save_people,
    taken_over,
)
from wylemuir_sim.files.settings import load_settings
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.shipped import shipped_path

TRIO = People().with_names(["Ann", "Bo", "Zoë"])


def test_the_frozen_sample_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "format2" / "people.yaml", home)
    zoe, no = load_people().people
    assert dict(zoe) == {
        "name": "Zoë", "former": ("Zoe", "You", "Player"), "emblem": "owlvern", "hand": "shaky",
        "flick_style": "swipe", "takebacks": "free", "cue": True, "here": True,
    }  # fmt: skip
    assert (no.name, no.hand, no.takebacks, no.here) == ("no", "steady", 3, False)


def test_the_names_of_a_format_1_folder_are_taken_over(home):
    shutil.copytree(SAMPLES / "format1" / "home", home)
    people = taken_over(load_settings())
    assert [(each.name, each.hand) for each in people.here] == [("Zoë", "shaky")]
    assert people.names == ["no", "Zoë"]  # The first is in a progress file.


def test_no_name_that_the_game_gives_becomes_a_person():
    given_names = [name for m in modes().values() for name in m.teams({}).values()]
    given_names += [*modes()["raid"].teams({"rivals": 4}).values(), "You", "player 12", "Computer"]
    assert all(map(is_seat_name, given_names))
    assert People().with_names([*given_names, "Player One", "a\x1b[2Jb"]).names == ["Player One"]


def test_case_spacing_and_the_encoding_of_accents_make_no_new_person():
    assert TRIO.with_names([" ann", "ZOE\u0308", "Zoe"]).names == ["Ann", "Bo", "Zoe", "Zoë"]


def test_a_former_name_stays_with_its_owner_until_it_is_parted():
    people = TRIO.renamed("Ann", "Anna").merged("Anna", "Bo")
    assert [people.name_now(name) for name in ("ann", "Bo", "Zoë")] == ["Anna", "Anna", "Zoë"]
    assert people.refusal("Bo") == "Anna has played as Bo, and keeps those games."
    assert people.renamed("Zoë", "Ann") == people
    assert people.renamed("Anna", "Ann").find("Ann").former == ("Anna", "Bo")
    assert people.parted("Bo").find("Bo") is None


def test_one_person_may_claim_what_was_played_alone():
    people = TRIO.merged("Bo", "You")
    assert (people.name_now("You"), people.name_now("Player")) == ("Bo", "Bo")
    assert people.parted("You").people == TRIO.people


def test_a_handicap_goes_from_one_table_to_the_next():
    table = Player("Ann", "heroic", hand="shaky", takebacks=5, cue=True), Player("Cy", "catacomb")
    people = TRIO.learnt_from(table)
    ann, cy = people.seated([Player("ann", "blue"), Player("Cy", "red", takebacks=1)])
    assert (ann, cy.takebacks) == (table[0]._replace(team="blue"), None)
    alone, _ = people.seated([Player("Ann", "blue"), Player("Cy", "red", computer="easy")])
    assert alone.takebacks is None


@given(st.lists(st.text(max_size=24), max_size=4))
def test_any_names_come_back_as_they_were_stored(names):
    stored, _ = save_people(lambda _: People().with_names(names), People())
    assert load_people().people == stored.people


def test_two_windows_keep_each_others_people():
    save_people(lambda people: people.with_names(["Cy"]), TRIO)
    people, _ = save_people(lambda people: people.with_names(["Di"]), TRIO)
    assert people.names == ["Ann", "Bo", "Cy", "Di", "Zoë"]


def test_a_name_given_twice_is_refused_and_the_file_is_kept(home):
    home.mkdir()
    text = "people:\n- {name: Ann}\n- {name: Bo, former: ann}\n"
    (home / "people.yaml").write_text(text)
    with pytest.raises(FileError, match=r"line 3.*two people have the name 'ann'"):
        load_people()
    _, aside = save_people(lambda people: people, TRIO)
    assert aside.read_text() == text


def test_every_emblem_is_drawn():
    assert all(shipped_path("assets", "emblems", f"{name}.svg").exists() for name in EMBLEMS)
