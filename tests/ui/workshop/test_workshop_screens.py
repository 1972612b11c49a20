"""The workshop, by real clicks and keys."""

from dataclasses import replace

import pytest

from tests.support.window import Window
from wylemuir_sim.files.packs import find_packs, shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.rules import catalogue
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.setup import SetupScreen
from wylemuir_sim.ui.widgets import ListBox
from wylemuir_sim.ui.workshop.draft import CardDraft
from wylemuir_sim.ui.workshop.editor import CardEditor
from wylemuir_sim.ui.workshop.screen import Workshop
from wylemuir_sim.ui.workshop.trial import UNTRIABLE, CardTrial, trial_setup

PRINTED = ["strike / melee +assist", "rush ~ long", "rush ~ rush > critical ring"]


def stored(card, game="castles"):
    shelf = find_packs()
    assert not shelf.refusals
    assert not shelf.warnings
    return shelf.library.cards(game).get(card)


def clicks(window, *names):
    for name in names:
        window.click(name)


def choose(window, dropdown, words):
    window.click(dropdown)
    options = window.screen.owner.options
    rows = window.widgets(ListBox)[0]
    rows.scroll_to(list(options.values()).index(words) * rows.px(rows.row_height))
    window.click(words)


def tab_to(window, name):
    for _ in range(120):
        if window.focused() and name in (window.focused().key, window.focused().caption):
            return
        window.key("tab")
    pytest.fail(f"the keyboard does not reach {name!r}")


def editing(card, game="castles", **window):
    return Window(Menu, lambda app: CardEditor(app, app.library.cards(game)[card], game), **window)


def pack(home, name, text):
    (home / "packs").mkdir(parents=True, exist_ok=True)
    (home / "packs" / name).write_text(text)


def test_a_wyverns_sequences_are_clicked_in_from_the_menu():
    with Window(Menu) as window:
        clicks(window, "Workshop", "card faevern", "Clear all", "Strike", "Melee", "Assist")
        clicks(window, "join 0 1", "join 0 1", "1 claw", "Rush", "Long", "join 1 1")
        clicks(window, "2 claws", "Rush", "Rush", "join 2 1", "Ring", "Critical", "Save")
        assert window.shows("Changed")
    for game in ("castles", "catacombs"):
        assert list(map(str, stored("faevern", game).sequences)) == PRINTED


def test_they_are_typed_in_by_the_keyboard_alone():
    with Window(Menu) as window:
        tab_to(window, "Workshop")
        window.key("enter")
        tab_to(window, "card faevern")
        window.key("enter")
        for sequence in PRINTED:
            window.type(sequence)
            window.key("enter")
        window.key("ctrl+s")
        assert window.focused().key == "card faevern"
    assert list(map(str, stored("faevern").sequences)) == PRINTED


def test_a_slip_in_a_typed_sequence_or_a_gap_stops_the_save(home):
    with editing("sylvern") as window:
        window.type("rush > mellee")
        window.key("ctrl+s")
        assert window.shows("did you mean 'melee'?")
        clicks(window, "Clear all", "Net", "Net", "Net", "join 0 1", "join 0 2", "join 0 2", "Save")
        assert window.shows("need a “then” between them")
        clicks(window, "1 claw", "Rush", "Clear this sequence", "Save")
        assert window.shows("leave no gap")
    assert not (home / "packs").exists()


def test_shots_are_moved_removed_given_an_amount_and_undone():
    with editing("mage_princess") as window:
        draft = window.screen.draft
        clicks(window, "Clear all", "Rush", "Heal", "more Amount", "more Amount", "Earlier")
        assert str(draft.card.sequences[0]) == "heal 2 > rush"
        clicks(window, "shot 0 1", "Remove")
        assert str(draft.card.sequences[0]) == "heal 2"
        window.key(*["ctrl+z"] * 7)
        assert draft.card == draft.shipped


def test_a_hero_made_with_the_mouse_alone_is_picked_and_played():
    with Window(Menu, Workshop) as window:
        clicks(window, "Heroes", "New hero", "spell Name", "key t", "key i", "key n", "OK", "Small")
        choose(window, "pick faction", "Castle")
        clicks(window, "Shots", "Melee", "Rush", "Save", "Back", "New match")
        clicks(window, "heroic card 0", "card tin", "Start")
        tin = window.screen.history.setup.cards["tin"]
        assert "tin" in [piece.card for piece in window.screen.history.setup.pieces]
    assert (tin.name, tin.size, tin.faction) == ("Tin", "small", "heroic")
    assert list(map(str, tin.sequences)) == ["melee > rush"]


def test_a_new_wyvern_is_on_offer_and_is_deleted_only_once_nobody_rides_it():
    with Window(Menu, Workshop) as window:
        window.key("ctrl+n")
        window.type("Sylvern")
        clicks(window, "Shots", "Strike", "Save", "Heroes", "card huntress", "Details")
        assert stored("sylvern") == shipped_library().cards("castles")["sylvern"]
        wild = catalogue.modes()["team"].rosters(window.app.library, {})[-1]
        assert "sylvern_2" in wild.candidates
        window.screen.draft.set("wyvern", "sylvern_2")
        clicks(window, "Save", "Wyverns", "card sylvern_2", "Delete this card")
        assert "Huntress names Sylvern" in window.toasts()[-1]
        clicks(window, "Back", "Heroes", "card huntress", "Back to the shipped values", "Save")
        clicks(window, "Wyverns", "card sylvern_2", "Delete this card", "Delete")
    assert stored("sylvern_2") is None
    assert stored("huntress") == shipped_library().cards("castles")["huntress"]


def test_health_and_every_shape_of_trait_are_set_through_their_forms():
    with Window(Menu, Workshop) as window:
        clicks(window, "Catacombs", "Lords", "New lord", "type Health", "key 1", "key 2", "OK")
        clicks(window, "Traits", "Starter", "more Poison")
        choose(window, "add monsters", "Orc (monster)")
        choose(window, "pick Mercenary", "Zombie (monster)")
        choose(window, "add Cards", "Rune Staff (ability)")
        clicks(window, "more Orc (monster) among its monsters", "Save")
        clicks(window, "Castles", "Antients", "New antient", "Traits")
        choose(window, "pick Role", "Raid dragon")
        assert window.shows("needs a value for strength")
        clicks(window, "more Strength", "more Blow", "add Shards", "more Shards 1", "Save")
    lord = stored("new_lord", "catacombs")
    assert lord.health == 12
    assert lord.traits == {
        "starter": True, "poison": 2, "monsters": {"orc": 2}, "mercenary": "zombie",
        "cards": ["rune_staff"],
    }  # fmt: skip
    dragon = {"role": "raid dragon", "strength": 0, "blow": 0, "shards": [2]}
    assert stored("new_antient").traits == dragon


@pytest.mark.parametrize("kind", Kind)
def test_a_new_card_of_any_kind_is_legible_in_the_smallest_window_and_saves(kind):
    with Window(Menu, Workshop, size=(1024, 640)) as window:
        window.app.change_settings(interface_scale=1.25)
        window.screen.gallery.kind = kind
        window.key("ctrl+n")
        for _ in range(3):
            assert window.clipped() == []
            window.key("ctrl+tab")
        window.key("ctrl+s")
    assert stored(f"new_{kind}").kind is kind


def test_every_declared_trait_has_a_form():
    with Window(Menu) as window:
        for trait in catalogue.traits():
            role = {"role": trait.roles[0]} if trait.roles else {}
            card = Card("x", min(trait.kinds), traits=role)
            window.app.push(CardEditor(window.app, card, "castles", is_new=True))
            window.screen.tab = "Traits"
            assert window.shows(title_of(trait.id))
            window.screen.close()


@pytest.mark.parametrize("game", ["castles", "catacombs"])
def test_every_shipped_card_opens_unchanged_and_has_a_table_to_try_it_on(game):
    for card in shipped_library().cards(game, foreign=False).values():
        draft = CardDraft(card, card)
        assert (draft.card, draft.problem()) == (card, None)
        if card.kind not in UNTRIABLE:
            assert Game.start(trial_setup(card, shipped_library(), game)).prompt


def test_an_unsaved_card_is_tried_on_the_table_and_leaving_asks_first(home):
    with editing("sylvern") as window:
        clicks(window, "Clear all", "Fireball", "Try it on the table")
        assert isinstance(window.screen, CardTrial)
        wyvern = window.screen.history.scene.piece("wyvern")
        assert list(map(str, wyvern.card.sequences)) == ["fireball"]
        window.click("Back to the card")
        window.key("esc")
        window.click("Discard")
        assert isinstance(window.screen, Menu)
    assert not list(home.rglob("*.yaml"))


def test_a_card_in_the_set_up_leads_to_the_workshop_and_comes_back_changed():
    with Window(Menu, SetupScreen) as window:
        window.click("heroic card 0")
        ranger = next(view for view in window.widgets(CardView) if view.card.id == "ranger")
        window.click(next(each for each in ranger.walk() if "workshop" in str(each.tip)))
        clicks(window, "Details", "type Name")
        window.type("Robin")
        window.click("Save")
        assert window.shows("Robin")
        window.click("card ranger")
        tab_to(window, "heroic card 0")
        window.key("f4")
        assert window.screen.draft.card.name == "Robin"


def test_a_card_that_both_games_have_opens_as_the_one_that_was_shown():
    hurt = replace(shipped_library().cards("catacombs")["harbinger"], name="Bob")
    with Window(Menu) as window:
        window.app.routes.edit_card(window.app, hurt)
        assert window.screen.game == "catacombs"


def test_the_list_says_who_wins_and_switches_and_reloads(home):
    pack(home, "a.yaml", "format: 2\ntitle: Club\ncards: {orc: {health: 3, gold: 2}}")
    with Window(Menu, Workshop) as window:
        window.click("Packs")
        pack(home, "b.yaml", "format: 2\ntitle: Mine\ncards: {orc: {health: 5, emblem: orcc}}")
        window.click("Reload")
        assert window.shows("Wins over Club")
        assert window.shows("did you mean 'orc'?")
        window.click("Club")
        texts = window.texts()
        assert texts[texts.index("Mine wins") - 1] == "health"
        assert window.clipped() == []
        clicks(window, "Mine", "Use this pack")
        assert window.app.library.cards("catacombs")["orc"].health == 3
    assert stored("orc", "catacombs").health == 3


def test_the_workshops_cards_are_shared_and_added_in_another_user_folder(home, monkeypatch):
    with Window(Menu, Workshop) as window:
        clicks(window, "card sylvern", "Clear all", "Net", "Save", "Packs", "Share")
        shared = window.screen.path
    monkeypatch.setenv("WYLEMUIR_HOME", str(home.parent / "friend"))
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: shared.parent)
    shared.with_name("cut.zip").write_bytes(shared.read_bytes()[:40])
    with Window(Menu, Workshop) as window:
        clicks(window, "Packs", "Add a pack", "cut.zip", "Open")
        assert window.shows("damaged")
        clicks(window, "my-cards.zip", "Open")
        assert window.shows("Sylvern (card)")
    assert list(map(str, stored("sylvern").sequences)) == ["net"]
