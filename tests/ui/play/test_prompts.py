"""Prompts that only the campaign and the variants ask, put to a bare table."""

import pytest

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.moves import Choose, Skip
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.scene import Board, BoardRow
from wylemuir_sim.ui.play.secrets import Onlookers
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import Emblem

YES, NO = Option(Choose("yes"), "Spring the trap"), Option(Choose("no"), "Wait")


def test_a_secret_prompt_waits_behind_a_cover_and_cannot_be_undone_into_view(asking):
    secret = Prompt("catacomb", "Spring the trap?", options=(YES, NO), secret=True)
    with asking(secret) as seat:
        assert seat.shows("Pass the mouse to Catacomb")
        assert not seat.shows("trap")
        seat.key("1")
        assert seat.moves == []
        seat.click("Show me")
        seat.click("Spring the trap")
        assert seat.moves == [Choose("yes")]
        assert not seat.shows("Chose")
        seat.key("l")
        assert not seat.shows("Chose")
        seat.key("esc", "ctrl+z")
        assert seat.moves == [Choose("yes")]
        assert "hidden" in seat.toasts()[0]


def test_a_secret_prompt_can_be_declined_from_its_cover(asking):
    options = YES, Option(Skip(), "Let it pass")
    with asking(Prompt("catacomb", "Intercept?", options=options, secret=True)) as seat:
        seat.click("Let it pass")
        assert seat.moves == [Skip()]
        assert seat.table.decision.actors


@pytest.mark.parametrize(("card", "moves"), [(None, [Skip()]), ("brace", [])])
def test_a_lone_player_is_asked_to_react_only_with_a_card_to_play(asking, card, moves):
    options = YES._replace(card=card), Option(Skip(), "Let it pass")
    react = Prompt("catacomb", "Intercept?", "bo", options=options, secret=True)
    with asking(react) as seat:
        session = seat.play.session
        session.onlookers = Onlookers({"catacomb"})
        session.jump()
        assert seat.moves == moves


def test_a_hand_shows_only_while_its_team_has_the_screen(asking):
    hands = (
        Board("Hand", (BoardRow("Pit"),), audience="catacomb"),
        Board("Hand", (BoardRow("Snare"),), audience="heroic"),
    )
    with asking(Prompt("catacomb", "Go on?", options=(YES, NO)), boards=hands) as seat:
        assert not seat.shows("Pit")
        seat.click("Show Catacomb's secrets")
        seat.click("Show me")
        assert seat.shows("Pit")
        assert not seat.shows("Snare")
        assert seat.table.sees == {"catacomb"}
        seat.click("Wait")
        assert not seat.shows("Pit")
        assert seat.table.sees == set()


def test_hovering_shows_a_card_unless_it_lies_face_down(asking):
    with asking(Prompt("heroic", "Go on?", options=(YES, NO))) as seat:
        seat.move(seat.pixel("ada"))
        assert [view.card.id for view in seat.widgets(CardView)] == ["huntress"]
        seat.move(seat.pixel("bo"))
        assert seat.shows("Only its owner")
        assert not seat.shows("Succubus")
        seat.move("member bo")
        seat.wait(1)
        assert any("Face-down" in words for words in seat.notices())
        assert "Succubus" not in seat.notices()


def test_pieces_and_spots_answer_a_click(asking):
    options = (
        Option(Choose("bo"), "That one", piece="bo"),
        Option(Choose("rune"), "The rune", at=Point(100, 100)),
    )
    with asking(*[Prompt("heroic", "Which?", options=options)] * 2) as seat:
        seat.click(seat.pixel("ada"))
        seat.click(seat.pixel("bo"))
        seat.click(seat.pixel(Point(105, 95)))
        assert seat.moves == [Choose("bo"), Choose("rune")]


def test_dozens_of_options_fit_and_the_last_can_be_taken(asking):
    options = tuple(Option(Choose(n), f"Option number {n}") for n in range(60))
    with asking(Prompt("heroic", "Which?", options=options), size=(1024, 640)) as seat:
        assert seat.clipped() == []
        seat.click("More")
        seat.click("Option number 59")
        assert seat.moves == [Choose(59)]


def test_a_number_takes_a_choice_from_the_whole_list_unless_it_is_barred(asking):
    barred = Option(Choose("flee"), "Flee", refusal="There is no way out")
    with asking(Prompt("heroic", "Which?", options=(YES, NO), barred=(barred,))) as seat:
        seat.key("m", "3")
        assert seat.toasts() == [barred.refusal]
        seat.key("2")
        assert seat.moves == [NO.move]


def test_a_stray_digit_buys_nothing_in_a_shop(asking):
    with asking(Prompt("heroic", "Buy?", options=(YES, NO), stage="merchant")) as seat:
        seat.key("1", "f1")
        assert seat.moves == []
        assert seat.shows("Undo")
        assert not seat.shows("Zoom")


@pytest.mark.parametrize("stage", ["", "merchant"])
def test_options_with_cards_are_cards_and_barred_ones_say_why(asking, stage):
    wares = Option(Choose("a"), "Buy", card="twin_arrows", price="200 gold"), NO
    dear = Option(Choose("b"), "Buy", card="sunburst", refusal="You need 900 gold")
    with asking(Prompt("heroic", "Buy?", options=wares, barred=(dear,), stage=stage)) as seat:
        assert [emblem.name for emblem in seat.widgets(Emblem)][-2:] == ["twin_arrows", "sunburst"]
        assert (seat.table in seat.widgets()) == (not stage)
        seat.click("Sunburst")
        seat.wait(1)
        assert any("You need 900 gold" in words for words in (*seat.texts(), *seat.notices()))
        seat.click("Twin Arrows")
        assert seat.moves == [Choose("a")]
