"""The variants at the table."""

from dataclasses import replace

import pytest

from tests.support.records import scenario
from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.moves import Act, Choose, Skip
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.rules.modes.siege.land import Purse
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.panels.choices import PickCard
from wylemuir_sim.ui.play.panels.tray import Chip
from wylemuir_sim.ui.setup import SetupScreen

VARIANTS = ("ambush", "battlesites", "raid", "siege")
AMBUSH = """
mode: ambush
cards:
  dancer: {kind: hero, sequences: [ring]}
pieces:
  - {id: ada, card: dancer, team: heroic, at: [300, 225]}
  - {id: bo, card: dancer, team: catacomb, at: [340, 225]}
  - {id: cy, card: dancer, team: catacomb, at: [260, 225]}
"""


def begun(mode):
    return History.start(modes()[mode].setup(shipped_library(), Plan(mode, seed=3)))


class Eager(Extension):
    """Plays a computer's seat by taking the first option."""

    def plays_for(self, player):
        return player.computer is not None

    def next_move(self, game, player):
        return game.prompt.options[0].move


def against_eager(history, team):
    players = tuple(
        player._replace(computer="easy" if player.team == team else None)
        for player in history.setup.players
    )
    return Seat(History.start(replace(history.setup, players=players)), [Eager()])


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_is_introduced_before_it_starts_and_from_the_pause_menu(name):
    mode = modes()[name]
    with Window(lambda app: SetupScreen(app, "variant"), size=(1024, 640)) as window:
        window.click(mode.title)
        assert all(map(window.shows, mode.intro))
        assert window.clipped() == []
        window.click("Start")
        window.key("p")
        window.click(f"About {mode.title}")
        assert all(map(window.shows, mode.intro))


@pytest.mark.parametrize("size", [(1024, 640), (1138, 640), (1920, 1080)])
def test_all_that_a_full_party_carries_in_a_siege_is_seen_without_scrolling(size, monkeypatch):
    party = tuple(map(Pick, ("huntress", "mage_princess", "warrior_maiden", "assassin")))
    siege, library = modes()["siege"], shipped_library()
    [roster, *_] = siege.rosters(library, siege.full_options({}))
    history = History.start(siege.setup(library, Plan("siege", 3, picks={roster.id: party})))
    state = history.game.state
    purses = dict.fromkeys(state.extra.purses, Purse(3, (1, 2, 3, 4, 12), (2,)))
    rich = siege.boards(replace(state, extra=state.extra._replace(purses=purses)))
    monkeypatch.setattr(type(siege), "boards", lambda *_: rich)
    with Seat(History.start(history.setup), size=size) as seat:
        seat.app.change_settings(interface_scale=1.25)
        assert seat.find("boards").overflow == 0
        assert seat.texts().count("12") == len(party)
        assert seat.clipped() == []


def test_keys_tell_how_a_game_plays_and_show_and_hide_secrets():
    with Seat(begun("battlesites")) as seat:
        seat.key("h")
        assert all(map(seat.shows, modes()["battlesites"].intro))
        seat.key("esc", "v")
        assert seat.shows("Pass the keyboard")
        seat.key("enter")
        assert seat.shows("'s hand")
        seat.key("v")
        assert not seat.shows("'s hand")


def test_the_rest_of_a_hand_waits_in_view_while_a_disc_is_set_down():
    with Seat(begun("battlesites")) as seat:
        seat.key("1", "enter")
        seat.widgets()
        mat = seat.table.rect
        seat.key("1")
        cards = seat.widgets(PickCard)
        assert cards
        assert all(card.disabled for card in cards)
        assert seat.table.rect == mat


def test_a_hand_of_cards_leaves_the_whole_mat_in_view():
    history = begun("battlesites")
    with Seat(history, size=(1024, 640)) as seat:
        seat.key("1")
        assert "Done playing" not in seat.texts()  # A slip on the cover must not cost the stage.
        seat.click("Show me")
        cards = seat.widgets(PickCard)
        prompt = history.game.prompt
        assert len(cards) == sum(bool(o.card) for o in (*prompt.options, *prompt.barred))
        assert not any(card.rect.colliderect(seat.table.rect) for card in cards)
        assert seat.clipped() == []


@pytest.mark.parametrize("first", [("1",), ("right", "enter"), ("enter", "enter")])
def test_a_card_is_played_and_its_disc_set_down_with_the_keyboard_alone(first):
    with Seat(begun("battlesites")) as seat:
        seat.key(*first, "enter")  # A site, and then the cover.
        seat.key(*first, "space", "space")
        assert [piece.on_mat for piece in seat.history.scene.pieces] == [True]


def test_what_the_computer_plays_is_told_over_the_table_for_a_while():
    history = begun("battlesites")
    with against_eager(history, history.scene.turn) as seat:
        seat.app.advance(0)
        seat.play.session.extensions.clear()
        seat.app.advance(0)
        assert any("to the row" in each.caption for each in seat.find("news").walk())
        seat.wait(10)
        assert "news" not in [widget.key for widget in seat.widgets()]


@pytest.mark.parametrize(("y", "moves"), [(13, True), (225, False)])
def test_the_meter_moves_off_a_disc_at_the_edge(y, moves):
    with Seat(f"pieces: [{{id: ada, card: huntress, team: heroic, at: [350, {y}]}}]") as seat:
        ada = seat.pixel("ada")
        place = seat.table.clearest((440, 26), seat.table.rect)
        assert not place.collidepoint(ada)
        assert (place.midtop != seat.table.rect.midtop) == moves


def test_a_crowded_tray_keeps_the_ways_to_arrange_in_one_click():
    with Seat(begun("raid"), size=(1024, 640)) as seat:
        seat.app.change_settings(interface_scale=1.25)
        assert "More" in seat.chips()
        assert {"Arrange for me", "Arrange everything"} <= set(seat.chips())


def test_a_crowded_tray_keeps_the_answer_that_is_not_on_the_mat():
    with Seat(begun("ambush"), size=(1024, 640)) as seat:
        seat.click("Arrange everything")
        seat.settle()
        seat.key("n")
        assert {"No target", "More"} <= set(seat.chips())


def test_targets_are_marked_as_such_and_follow_the_actions():
    with Seat(AMBUSH.replace("[ring]", "[ring, melee, rush]")) as seat:
        seat.click(seat.pixel("ada"))
        chips = [(chip.pick.label, chip.pick.note) for chip in seat.widgets(Chip)]
        assert chips[:4] == [("Ring", ""), ("Melee", ""), ("Rush", ""), ("Bo", "Target")]
        assert (chips[4], chips[-1]) == (("Cy", "Target"), ("Pass", ""))
        seat.key("m")
        labels = [card.pick.label for card in seat.widgets(PickCard)]
        assert labels == ["Ring", "Melee", "Rush", "No target", "Bo", "Cy"]
        assert seat.shows("Pass")
        assert seat.shows("Targets")


def test_teammates_are_all_named_and_each_piece_says_whose_it_is():
    names = ("Zoë", "Ωμέγα", "Жанна")
    setup = quick_match(shipped_library(), 1)
    heroes = [piece.id for piece in setup.pieces if piece.team == "catacomb"]
    seats = [
        Player(name, "catacomb", pieces=(hero,)) for name, hero in zip(names, heroes, strict=True)
    ]
    setup = replace(setup, players=(*seats, Player("Bo", "heroic")))
    with Seat(History.start(setup), size=(1024, 640)) as seat:
        assert seat.find("whose turn").caption == "Zoë, Ωμέγα or Жанна"
        assert [chip.pick.note for chip in seat.widgets(Chip)] == list(names)
        assert seat.clipped() == []


def attacking_a_hand_of(card):
    history = scenario(AMBUSH).history()
    state = history.game.state
    hands = {"heroic": (), "catacomb": (card,)}
    return Seat(History.at(Game(replace(state, extra=state.extra._replace(hands=hands)))))


@pytest.mark.parametrize("card", ["brace", "turncoat"])
def test_an_attacker_shoots_with_no_handover_whatever_the_defender_holds(card):
    with attacking_a_hand_of(card) as seat:
        seat.click(seat.pixel("ada"))
        seat.click(seat.pixel("cy"))
        assert not seat.shows("Pass the mouse")
        assert "Catacomb: play a card" in seat.chips()
        seat.key("space")
        seat.settle()
        assert seat.history.scene.piece("cy").damage == 1
        assert "Catacomb: play a card" not in seat.chips()


def test_a_defender_who_speaks_up_intercepts_in_secret_and_leaves_no_branch():
    with attacking_a_hand_of("brace") as seat:
        seat.click(seat.pixel("ada"))
        seat.click(seat.pixel("cy"))
        seat.key("1")
        assert seat.shows("Pass the keyboard")
        assert not seat.shows("Brace")
        seat.key("enter", "1")
        assert seat.moves == [Act("ada", 1), Choose("cy"), Choose("brace")]
        assert seat.history.branches() == []


def test_a_defender_who_speaks_up_may_still_let_it_come():
    with attacking_a_hand_of("brace") as seat:
        seat.click(seat.pixel("ada"))
        seat.click(seat.pixel("cy"))
        seat.click("Catacomb: play a card")
        seat.click("Let it come")
        assert seat.moves == [Act("ada", 1), Choose("cy"), Skip()]
        assert seat.table.aiming.victims == ["cy"]


def test_a_target_takes_one_click_and_a_template_lights_it_alone():
    with Seat(AMBUSH) as seat:
        seat.click(seat.pixel("ada"))
        seat.click(seat.pixel("cy"))
        assert seat.moves == [Act("ada", 1), Choose("cy"), Skip()]
        assert seat.table.aiming.victims == ["cy"]
