import multiprocessing
import time

import pytest

from tests.support.table import Seat, history_of
from tests.support.window import Window
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.records import save_record
from wylemuir_sim.players.workers import Workers
from wylemuir_sim.rules.model.moves import Act, Flick
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.play.computer_seat import ComputerSeat

DUEL = """
rules: castles
mode: team
players:
  - {name: Robot, team: heroic, computer: normal}
  - {name: Pat, team: catacomb}
cards:
  pawn: {kind: hero, sequences: [melee]}
pieces:
  - {id: ada, card: pawn, team: heroic, at: [100, 225]}
  - {id: grub, card: pawn, team: catacomb, at: [180, 225]}
"""


def wait_for(seat, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        seat.app.advance(0.05)
        time.sleep(0.002)


def test_it_shows_its_aim_shoots_hands_over_and_leaves_no_worker():
    others = set(multiprocessing.active_children())
    with Seat(DUEL, [ComputerSeat()]) as seat:
        wait_for(seat, lambda: seat.table.aiming is not None)
        assert seat.moves == [Act("ada")]
        assert set(multiprocessing.active_children()) - others
        wait_for(seat, lambda: seat.table.decision and seat.shows("Pat"))
        assert isinstance(seat.moves[-1], Flick)
        assert seat.piece("grub").damage == 1
    assert set(multiprocessing.active_children()) <= others


def test_it_plays_on_where_no_process_can_start(monkeypatch):
    def refuse(*_):
        raise OSError("no more processes")

    monkeypatch.setattr(Workers, "submit", refuse)
    with Seat(DUEL, [ComputerSeat()]) as seat:
        wait_for(seat, lambda: len(seat.moves) == 2)
        assert any("no process" in toast for toast in seat.toasts())


@pytest.mark.parametrize(("moves", "level"), [("[]", "easy"), ("[{concede: heroic}]", "normal")])
def test_one_click_starts_a_match_that_the_person_begins_and_the_first_is_easy(moves, level):
    save_record(history_of(f"{DUEL}moves: {moves}"), records_folder() / "earlier.yaml")
    with Window(Menu) as window:
        window.click("Play the computer")
        history = window.screen.history
        seats = {player.team: player.computer for player in history.setup.players}
        assert seats.pop(history.game.prompt.team) is None
        assert list(seats.values()) == [level]


@pytest.mark.parametrize(
    ("loser", "verdict", "button", "level"),
    [
        ("heroic", "Victory for Pat!", "Harder rematch", "hard"),
        ("catacomb", "You lose", "Easier rematch", "easy"),
    ],
)
def test_the_result_offers_a_fairer_rematch(loser, verdict, button, level):
    with Seat(f"{DUEL}moves: [{{concede: {loser}}}]", size=(1024, 640)) as seat:
        seat.app.change_settings(interface_scale=1.25)
        seat.settle()
        assert seat.shows(verdict)
        assert seat.clipped() == []
        seat.click(button)
        assert [player.computer for player in seat.screen.history.setup.players] == [level, None]


def test_there_is_no_harder_rematch_after_the_hardest_level():
    with Seat(DUEL.replace("normal", "hard") + "moves: [{concede: heroic}]") as seat:
        seat.settle()
        assert seat.shows("Victory for Pat!")
        assert not seat.shows("Harder")


MIXED_PARTY = """
mode: campaign
options: {route: "sewers, lair"}
players:
  - {name: Pat, team: heroic, pieces: [xoric]}
  - {name: Robot, team: heroic, computer: easy, pieces: [elani]}
pieces:
  - {id: xoric, card: xoric, at: [340, 100]}
  - {id: elani, card: elani, at: [60, 400]}
  - {id: orc, card: orc, at: [400, 100]}
  - {id: troll, card: troll, at: [650, 60]}
"""


def test_a_person_can_let_a_computer_teammate_go_first():
    """The person's hero has by far the better shot, and the computer must not take it."""
    with Seat(MIXED_PARTY, [ComputerSeat()]) as seat:
        seat.settle()
        seat.click("Computer first")
        wait_for(seat, lambda: seat.table.decision)
        assert {move.piece for move in seat.moves if isinstance(move, Act)} == {"elani"}
        assert seat.table.decision.actors == ["xoric"]
        assert not seat.shows("Computer first")
        seat.key("ctrl+z")
        assert seat.moves == []
        assert seat.shows("Computer first")
