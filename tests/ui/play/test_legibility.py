"""No shipped card, sequence or shot is clipped in any panel of the play screen."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.reviews import AT_THE_NEAR_FOE, last_token
from tests.support.table import Seat
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.history import History
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import CHARACTERS, Kind
from wylemuir_sim.rules.model.moves import Act, Choose, Concede, Skip
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.rules.notation import parse_sequence
from wylemuir_sim.ui.play.panels.choices import describe
from wylemuir_sim.ui.play.panels.piece_card import piece_card
from wylemuir_sim.ui.play.panels.tray import Chip
from wylemuir_sim.ui.play.picks import pick_for
from wylemuir_sim.ui.widgets import Screen, Scroll

SMALLEST, TIGHTEST = ((1024, 640), 1), ((1138, 640), 1.25)
NAMES = ("Δημήτρης", "Светлана", "Christopher", "Zoë")
CARDS = [card for pack in shipped_library().packs for card in pack.cards.values()]
SEQUENCES = list(dict.fromkeys(sequence for card in CARDS for sequence in card.sequences))
SHOTS = list(dict.fromkeys(shot for sequence in SEQUENCES for shot in sequence.shots))

both_windows = pytest.mark.parametrize("window", [SMALLEST, TIGHTEST], ids=["smallest", "tightest"])


def fitted(seat, window):
    seat.resize(*window[0])
    seat.app.change_settings(interface_scale=window[1])
    return seat


def batches(items, size):
    return [items[first : first + size] for first in range(0, len(items), size)]


def gallery(seat, widgets):
    """Shows tooltips or cards, all at once."""
    screen = type("Gallery", (Screen,), {"build": lambda _: Scroll(*widgets)})
    seat.app.push(screen(seat.app))


def card_option(card):
    return Option(Choose(card.id), card.name, card=card.id, price="12 coins")


@both_windows
def test_every_card_in_a_full_hand_and_in_the_list_of_choices(asking, window):
    options = tuple({card.id: card_option(card) for card in CARDS}.values())
    hands = [Prompt("heroic", "Play.", options=hand) for hand in batches(options, 8)]
    with fitted(asking(*hands, Prompt("heroic", "Any.", options=options)), window) as seat:
        for hand in hands:
            assert seat.find("hand")
            assert seat.clipped() == []
            seat.key("1")
            assert seat.moves[-1] == hand.options[0].move
        seat.key("m")
        assert {option.label for option in options} <= set(seat.texts())
        assert seat.clipped() == []


@both_windows
def test_every_sequence_in_the_tray(asking, window):
    options = (Option(Choose(str(each)), each.label, sequence=each) for each in SEQUENCES)
    with fitted(asking(Prompt("heroic", "Which?", options=tuple(options))), window) as seat:
        picks = [pick_for(seat.play.session, o) for o in seat.history.game.prompt.options]
        chips = [Chip(pick, 1, None) for pick in picks]
        gallery(seat, [Scroll(*chips), *(describe(seat.play.session, pick) for pick in picks)])
        seat.widgets()
        for chip in chips:  # The tray gives each the width that it asks for.
            chip.place(chip.rect.move_to(width=chip.size(chip.rect.width)[0]))
        assert seat.clipped() == []
        assert [chip.caption for chip in chips] == [each.label for each in SEQUENCES]


@both_windows
@pytest.mark.parametrize("count", [8, 20])
def test_a_sequence_too_long_for_the_tray_is_summed_up(asking, window, count):
    sequence = parse_sequence(" > ".join(["critical fireball", *["missile"] * (count - 1)]))
    option = Option(Choose("long"), sequence.label, sequence=sequence)
    with fitted(asking(Prompt("heroic", "Which?", options=(option,))), window) as seat:
        assert seat.shows(f"Critical fireball and {count - 1} more")
        assert seat.clipped() == []


@both_windows
def test_every_card_as_a_tooltip_and_as_a_piece_in_the_side_panel(asking, window):
    with fitted(
        asking(Prompt("heroic", "Go on?", options=(Option(Skip(), "Yes"),))), window
    ) as seat:
        session, ada = seat.play.session, seat.piece("ada")
        discs = (card for card in CARDS if card.kind in (*CHARACTERS, Kind.WYVERN))
        pieces = (ada._replace(card=card, name=card.name) for card in discs)
        abilities = tuple(card.id for card in CARDS if card.sequences and card.cost)
        gallery(
            seat,
            [
                *(describe(session, pick_for(session, card_option(card))) for card in CARDS),
                *(piece_card(session, piece, 270) for piece in pieces),
                piece_card(session, ada._replace(cards=abilities), 270),
            ],
        )
        assert seat.clipped() == []


@pytest.mark.parametrize("shots", batches(SHOTS, 20))
def test_every_shot_in_the_top_bar_and_on_the_card_while_it_is_aimed(shots):
    name = max((card.name for card in CARDS if card.kind in CHARACTERS), key=len)
    sequences = ", ".join(f'"{shot}"' for shot in shots)
    table = f"""
    cards:
      all: {{name: "{name}", kind: hero, sequences: [{sequences}]}}
    pieces:
      - {{id: ada, card: all, team: heroic, at: [300, 225]}}
      - {{id: bo, card: succubus, team: catacomb, at: [390, 225]}}
    """
    with fitted(Seat(table), TIGHTEST) as seat:
        seat.key("n")
        decision = seat.table.decision
        aimed = [
            o for o in decision.actions if o.sequence and not o.refusal and decision.try_draft(o)
        ]
        assert aimed
        for option in aimed:
            seat.play.session.take(option)
            seat.play.refresh()
            assert seat.clipped() == []


@pytest.mark.parametrize(
    "name", [name for name, mode in modes().items() if mode.can_concede or name == "siege"]
)
def test_the_panels_of_a_game_between_teams_with_long_names(name):
    setup, random = modes()[name].setup(shipped_library(), Plan(name, seed=3)), Random(3)
    players = tuple(Player(NAMES[n % 4], player.team) for n, player in enumerate(setup.players))
    history = History.start(replace(setup, players=players))
    with fitted(Seat(history), TIGHTEST) as seat:
        session = seat.play.session
        for _ in range(4):
            for _ in range(14):
                if history.game.prompt:
                    history.play(random_move(history.game, random))
            session.jump()
            if session.covered_for:
                assert seat.clipped() == []
                seat.key("enter")
            seat.key("n")
            assert seat.clipped() == []
        seat.key("l")
        assert seat.clipped() == []
        seat.key("esc")
        if history.game.prompt and history.game.state.mode.can_concede:
            session.play((Concede(players[0].team),))
            seat.wait(3, 1)
            assert seat.shows("Victory for")
            assert seat.clipped() == []


@pytest.mark.parametrize("size", [(2560, 640), (1024, 1400)])
def test_the_result_and_its_best_shot_in_a_very_wide_or_tall_window(size):
    with fitted(Seat(last_token("exact")), (size, 1.25)) as seat:
        seat.play.session.play((Act("ada"), AT_THE_NEAR_FOE))
        seat.wait(6, 1)
        assert seat.shows("Best shots")
        assert seat.clipped() == []
