import json
import shutil

import pytest

from tests.support.evening import duel_of, store, store_win
from tests.support.records import SAMPLES
from wylemuir_sim.cli.main import main
from wylemuir_sim.files.listing import copy_record, records_folder
from wylemuir_sim.files.people import People
from wylemuir_sim.game_night import results
from wylemuir_sim.game_night.ratings import Ratings
from wylemuir_sim.game_night.results import Result, Sitter, read_results
from wylemuir_sim.game_night.standings import Standings
from wylemuir_sim.rules.model.moves import Concede


def printed(capsys, *arguments):
    assert main(["standings", *map(str, arguments), "--json"]) == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    return [(row["name"], row["played"], row["won"]) for row in rows]


def won(*teams):
    """The first team wins."""
    seats = tuple(Sitter(name, str(n), None) for n, team in enumerate(teams) for name in team)
    return Result(None, 0, 0, 1, "0", seats)


def test_only_the_main_line_of_a_finished_game_counts_and_only_once(capsys):
    copy_record(store_win(["Ann", "Cy"], ["Bo"]))
    branched = duel_of(["Bo"], [" ann"])
    branched.play(Concede("heroic"))
    branched.step_aside()
    branched.go_to(branched.root)
    branched.play(Concede("catacomb"))
    store(branched)
    store(duel_of(["Bo"], ["Ann"]))
    store(duel_of(["Bo"], ["Di"], mode="practice", options={}))
    assert printed(capsys) == [("Ann", 2, 2), ("Cy", 1, 1), ("Bo", 2, 0)]


def test_old_records_have_winners_but_their_seats_are_nobody(capsys):
    folder = SAMPLES / "format1" / "records"
    games, errors = read_results(folder)
    assert errors == []
    for game in games:
        assert (game.winner is None) == game.path.stem.endswith("unfinished")
        assert game.winner in (None, "heroic", "catacomb", "blue", "red", "besiegers")
    assert printed(capsys, folder) == []


def test_a_damaged_record_is_named_and_left_out(capsys):
    whole = store_win(["Ann"], ["Bo"])
    whole.with_stem("cut").write_bytes(whole.read_bytes()[:-200])
    whole.with_stem("noise").write_bytes(bytes(range(256)))
    assert main(["standings"]) == 0
    out, err = capsys.readouterr()
    assert [line.split()[-1] for line in out.splitlines()] == ["Name", "Ann", "Bo"]
    assert ("cut.yaml" in err, "noise.yaml" in err) == (True, True)
    assert main(["standings", "nowhere"]) == 2


def test_a_name_cannot_steer_the_terminal(capsys):
    store_win(["a\x1b[2Jb\nc"], ["Bo"])
    main(["standings"])
    assert r"a\x1b[2Jb\nc" in capsys.readouterr().out


@pytest.mark.parametrize("damage", [None, "", "[1]", '{"000.yaml": [[], [1]]}'])
def test_the_cache_spares_the_reading_and_may_be_thrown_away(damage, home, monkeypatch):
    path = store_win(["Ann"], ["Bo"])
    cold = read_results(records_folder())
    with monkeypatch.context() as patch:
        patch.delattr(results, "read_entry")
        assert read_results(records_folder()) == cold
    (cache,) = home.glob("cache/results/*")
    shutil.rmtree(home / "cache") if damage is None else cache.write_text(damage)
    assert read_results(records_folder()) == cold
    store_win(["Cy"], ["Bo"]).replace(path)
    assert [game.seats[0].name for game in read_results(records_folder())[0]] == ["Cy"]


def test_head_to_head_counts_only_games_that_one_of_the_two_won():
    games = won(["Ann"], ["Bo"], ["Cy"]), won(["Bo", "Cy"], ["Ann"]), won(["Ann"], ["Bo"])
    bo = next(row for row in Standings(games, People()).rows if row.name == "Bo")
    assert (bo.met, bo.beat["Ann"]) == ({"Ann": 3}, 1)


def test_a_game_against_oneself_is_practice():
    people = People().with_names(["Ann", "Bo"]).merged("Ann", "Bo")
    assert Standings([won(["Ann"], ["Bo"])], people).rows == []


def test_a_side_is_no_stronger_for_having_more_people():
    assert Ratings().chance(["Ann", "Bo", "Cy"], ["Di"]) == pytest.approx(0.5)


def test_even_teams_pair_the_best_with_the_worst_and_a_lopsided_game_gets_a_handicap():
    names = ["Ann", "Bo", "Cy", "Di"]
    games = [won([a], [b]) for _ in range(4) for a in names for b in names if a < b]
    people = People().with_names(names)
    standings = Standings(games, people)
    assert [row.name for row in standings.rows] == names
    assert standings.even_teams(names)[0] == (("Ann", "Di"), ("Bo", "Cy"))
    assert standings.handicap(["Ann", "Di"], ["Bo", "Cy"]) is None
    assert standings.handicap(["Di"], ["Ann"])[:2] == ("Di", {"cue": True})
    helped = Standings(games, people.changed("Di", cue=True))
    assert helped.handicap(["Di"], ["Ann"])[:2] == ("Ann", {"hand": "casual"})
