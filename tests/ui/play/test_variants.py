"""The variants at the table."""

from dataclasses import replace

import pytest

from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.moves import Act, Choose, Skip
from wylemuir_sim.rules.plans import Plan
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.screens.setup import SetupScreen
from wylemuir_sim.ui.widgets import Clickable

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


def test_a_hand_of_cards_leaves_the_whole_mat_in_view():
    history = begun("battlesites")
    with Seat(history, size=(1024, 640)) as seat:
        seat.click("Nest")
        assert "Done playing" not in seat.texts()  # A slip on the cover must not cost the stage.
        seat.click("Show me")
        cards = [card for card in seat.widgets(Clickable) if card.focusable]
        prompt = history.game.prompt
        assert len(cards) == sum(bool(o.card) for o in (*prompt.options, *prompt.barred))
        assert not any(card.rect.colliderect(seat.table.rect) for card in cards)
        assert seat.clipped() == []


def test_what_the_computer_plays_is_told_over_the_table_for_a_while():
    history = begun("battlesites")
    with against_eager(history, history.scene.turn) as seat:
        seat.app.advance(0)
        seat.play.session.extensions.clear()
        seat.app.advance(0)
        assert any("to the row" in each.caption for each in seat.find("news").walk())
        seat.wait(10)
        assert "news" not in [widget.key for widget in seat.widgets()]


def test_a_template_lights_only_the_announced_target():
    with Seat(AMBUSH) as seat:
        seat.play.session.play((Act("ada", 1), Choose("cy"), Skip()))
        assert seat.table.aiming.victims == ["cy"]
