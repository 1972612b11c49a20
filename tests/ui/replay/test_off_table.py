"""Moves that are made off the table."""

from random import Random

import pytest

from tests.support.frozen import FORMAT_1
from tests.support.replays import watching
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.events import EVENT_KINDS, Category
from wylemuir_sim.rules.model.moves import Choose, Concede
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.replay.off_table import card_named, off_table_sentences
from wylemuir_sim.ui.replay.story import Feature


def started(mode, **options):
    return History.start(modes()[mode].setup(shipped_library(), Plan(mode, options=options)))


def on_the_slip(window):
    slips = [widget for widget in window.widgets() if widget.key == "aside"]
    return [widget for slip in slips for widget in slip.walk()]


def cards(window):
    return [widget.card.name for widget in on_the_slip(window) if isinstance(widget, CardView)]


@pytest.fixture
def purchase():
    history = started("campaign", route="merchant, lair")
    history.play(Choose("arrange"))
    history.play(next(option.move for option in history.game.prompt.options if option.card))
    return history


def test_a_purchase_lies_on_the_table_with_its_card_for_long_enough_to_read(purchase):
    bought, *paid = purchase.node.events
    with watching(purchase) as window:
        window.key("end", "left")
        assert bought.text not in [widget.caption for widget in on_the_slip(window)]
        window.key("right")
        window.wait(1.5)
        assert window.screen.playhead.direction
        assert {e.text for e in (bought, *paid)} <= {w.caption for w in on_the_slip(window)}
        assert cards(window) == [bought.text.partition(" buys ")[2]]
        assert window.screen.playhead.story.moments[-1].words == bought.text


def test_a_secret_card_is_shown_only_once_the_game_is_over():
    history, random = started("ambush"), Random(1)
    while not any(event.audience for event in history.node.events):
        history.play(random_move(history.game, random))
    laying = history.node
    (secret,) = (event for event in laying.events if event.audience)

    def shown():
        with watching(history) as window:
            window.screen.playhead.follow(laying)
            window.wait(0.1)
            assert on_the_slip(window)
            return cards(window)

    assert shown() == []
    history.play(Concede(secret.audience))
    assert shown() == [secret.text.removeprefix("The card is ")]


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_the_slip_covers_none_of_the_merchants_wares(purchase, size):
    with watching(purchase, size) as window:
        window.key("end")
        window.screenshot()
        wares = [window.screen.table.camera.to_pixels(mark.at) for mark in purchase.scene.marks]
        assert len(wares) == 6
        assert not any(map(window.find("aside").rect.collidepoint, wares))


def test_a_record_of_format_1_shows_the_card_that_was_played():
    history = open_history(FORMAT_1 / "records" / "battlesites_finished.yaml", shipped_library())
    node = next(node for node in history.nodes if node.events and node.events[0].kind == "played")
    card = card_named(off_table_sentences(node, node.events), node, history.setup.cards)
    assert card.name == node.events[0].text.partition(" plays ")[2]


def test_every_highlight_has_a_look_on_the_timeline():
    kinds = {name for name, kind in EVENT_KINDS.items() if Category.HIGHLIGHT in kind.category}
    assert {feature.event for feature in Feature if feature.event} == kinds
