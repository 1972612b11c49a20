import json
import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from PIL import Image

from tests.support.evening import FIVE, Guests, duel_of, store, store_win
from tests.support.table import Seat
from wylemuir_sim.files.listing import record_paths
from wylemuir_sim.files.people import People, load_people, save_people
from wylemuir_sim.files.settings import save_settings
from wylemuir_sim.game_night.digests import kept_digest, read_game
from wylemuir_sim.game_night.evenings import schedules
from wylemuir_sim.rules.model.moves import Act, Concede, Flick
from wylemuir_sim.ui.game_night import reel_export
from wylemuir_sim.ui.game_night.screen import GameNightScreen


@pytest.fixture(autouse=True)
def _no_welcome(no_workers):
    save_settings({"tutorial_offered": True})


def gather(*names):
    save_people(lambda people: people.with_names(names).with_here(names), People())


def wait_out(window, kind):
    for _ in range(500):
        if isinstance(window.screen, kind):
            window.wait(0.1)


def concede(guests, team):
    guests.play.session.play([Concede(team)])
    wait_out(guests, type(guests.play))


def test_an_evening_for_five_is_killed_half_way_and_played_to_its_end():
    script = "from tests.support.evening import first_half; first_half()"
    root = Path(__file__).parents[3]
    killed = subprocess.run(
        [sys.executable, "-c", script], cwd=root, capture_output=True, timeout=120
    )
    assert killed.returncode == 9, killed.stderr.decode()
    winners = json.loads(killed.stdout)
    with Guests() as guests:
        guests.click("Continue")
        assert (guests.history.title, len(guests.moves)) == ("Rotating partners: game 3", 1)
        winners.append(guests.play_out())
        assert guests.shows(f"Victory for {winners[-1][0]} and {winners[-1][1]}!")
        guests.click("Main menu")
        guests.click("Continue")
        for onward in ("Next game", "Final score"):
            guests.click("Play")
            winners.append(guests.play_out())
            guests.click(onward)
        wins = Counter(name for pair in winners for name in pair)
        assert guests.screen.schedule.next is None
        assert set(guests.screen.schedule.champions) == {
            name for name in FIVE if wins[name] == max(wins.values())
        }
        assert guests.clipped() == []
        rows = guests.screen.standings.rows
        assert {r.name: (r.won, r.played) for r in rows} == {n: (wins[n], 4) for n in FIVE}
    games = [read_game(path).setup for path in record_paths()]
    pairs = [frozenset(p.name for p in g.players[n : n + 2]) for g in games for n in (0, 2)]
    assert Counter(pairs) == Counter(map(frozenset, combinations(FIVE, 2)))
    assert all(one.mat.id != other.mat.id for one, other in pairwise(games))


def test_in_a_series_the_loser_begins_and_the_computer_stands_in():
    gather("Ann", "Bo")
    with Guests() as guests:
        for click in ("Game night", "Begin", "Play"):
            guests.click(click)
        first, second = (each.name for each in guests.history.setup.players)
        concede(guests, "catacomb")
        assert guests.shows(f"Best of 3: 1–0 to {first}.")
        for click in ("Next game", "away", f"Computer for {first}", "Play"):
            guests.click(click)
        assert guests.find("whose turn").caption == second
        assert [p.computer for p in guests.history.setup.players] == ["normal", None]
        concede(guests, "catacomb")
        guests.click("Final score")
        assert guests.shows(f"{first} wins the series!")


def test_a_series_against_the_computer_keeps_its_score_too():
    gather("Ann")
    with Guests() as guests:
        for click in ("Game night", "Begin", "Play"):
            guests.click(click)
        concede(guests, "heroic")
        guests.click("Next game")
        words = [each.caption for each in guests.find("score").walk() if each.caption]
        assert words[3:] == ["Computer", "1", "1", "Ann", "0", "1"]


def test_the_best_shots_of_all_games_make_one_gif(home, monkeypatch):
    monkeypatch.setattr(reel_export, "WIDTH", 160)
    gather("../Ann", "Bo")
    with Guests() as guests:
        guests.click("Game night")
        guests.click("Begin")
        for _ in range(2):
            (schedule,) = schedules().values()
            history = duel_of(*schedule.next.sides, seed=schedule.next.seed)
            history.play(Act("ada"))
            history.play(Flick("melee", 0, 900))
            store(history)
        guests.app.replace(GameNightScreen(guests.app))
        guests.click("Save the best shots")
        wait_out(guests, reel_export.ReelExport)
        assert guests.shows("2 shots")
        guests.click("Done")
        guests.click("Standings")
        assert guests.shows("Accuracy 100")  # A shot that wins cannot be bettered.
        guests.screenshot()
    (path,) = (home / "exports").iterdir()
    with Image.open(path) as gif:
        assert gif.format == "GIF"
        assert gif.n_frames > 20


def test_the_result_plays_a_reel_that_can_be_skipped_and_keeps_its_review():
    with Seat(duel_of(["Ann"], ["Bo"]), saved=True) as seat:
        seat.flick_at("ada", "bo")
        wait_out(seat, type(seat.play))
        assert seat.shows("Ann. Ada's melee: 1 damage, for the win.")
        seat.wait(1.2)
        frame = seat.screenshot().copy()
        seat.wait(0.1)
        assert seat.screenshot().get_buffer().raw != frame.get_buffer().raw
        seat.click("Skip")
        seat.wait(1)
        assert not seat.screen.reel.is_playing
        assert not seat.shows("Reviewing")
        assert list(kept_digest(seat.play.autosave.path).accuracy) == ["Ann"]


def test_a_rename_and_a_merge_keep_the_games_and_rewrite_no_record():
    stored = {p: p.read_bytes() for p in (store_win(["Ann"], ["Bo"]), store_win(["Annie"], ["Bo"]))}
    with Guests() as guests:
        for click in ("Game night", "edit Ann", "Remove"):
            guests.click(click)
        assert "They have games" in guests.toasts()[0]
        for click in ("merge", "Annie", "Merge", "Rename"):
            guests.click(click)
        guests.type("Anna")
        guests.key("enter")
        guests.click("Done")
        assert [(r.name, r.won) for r in guests.screen.standings.rows] == [("Anna", 2), ("Bo", 0)]
        for click in ("edit Anna", "Annie", "Done"):
            guests.click(click)
    assert load_people().names == ["Anna", "Annie", "Bo"]
    assert stored == {path: path.read_bytes() for path in record_paths()}


def test_each_person_flicks_in_their_own_style():
    save_people(lambda p: p.with_names(["Bo"]).changed("Bo", flick_style="swipe"), People())
    with Seat(duel_of(["Ann"], ["Bo"])) as seat:
        seat.flick("ada", 90, 300)
        assert len(seat.moves) == 2
        seat.flick("bo", 90, 300)  # A pull, which is no swipe.
        assert not any(isinstance(move, Flick) and move.angle < 180 for move in seat.moves[2:])


def test_every_page_fits_the_smallest_window_with_long_names_and_a_damaged_record():
    names = [f"{letter}olfeschlegelsteinhausen" for letter in "ABCDEFGH"]
    gather(*names)
    store_win(names[:2], [*names[2:4], "a\0\x1b[2J"]).with_stem("bad").write_text("[")
    save_settings({"interface_scale": 1.25})
    with Guests(size=(1138, 640)) as guests:
        guests.click("Game night")
        assert "bad.yaml" in guests.toasts()[0]
        guests.app.toasts.shown.clear()
        steps = "Knock-out", f"edit {names[0]}", "Done", "Standings", "Tonight", "Rotating partners"
        for click in (*steps, "Begin"):
            guests.click(click)
            guests.screenshot()
            assert guests.clipped() == [], click
        guests.click("Play")
        concede(guests, "heroic")
        assert guests.shows("Up next")
        assert guests.clipped() == []
