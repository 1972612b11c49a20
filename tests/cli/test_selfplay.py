import json

import pytest

from wylemuir_sim.cli.main import main

SHORT = "--option", "Health=3", "--players", "easy, Random"


def selfplay(capsys, *arguments, jobs=1):
    assert main(["selfplay", "--json", "--jobs", str(jobs), *arguments]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_seeds_count_up_and_levels_swap_sides(capsys):
    first, second = selfplay(capsys, *SHORT, "--games", "2", "--seed", "7")
    assert (first["seed"], first["players"]) == (7, {"heroic": "easy", "catacomb": "random"})
    assert (second["seed"], second["players"]) == (8, {"heroic": "random", "catacomb": "easy"})
    assert {first["winner"], second["winner"]} <= {"heroic", "catacomb"}
    assert min(first["rounds"], first["moves"]) > 0


def test_the_games_are_the_same_in_any_number_of_processes(capsys):
    arguments = *SHORT, "--games", "3"
    assert selfplay(capsys, *arguments, jobs=2) == selfplay(capsys, *arguments)


def test_a_game_stopped_at_the_limit_has_no_winner(capsys):
    arguments = "--players", "random", "--games", "1", "--rounds", "2", "--option", "health=99"
    [game] = selfplay(capsys, *arguments)
    assert (game["winner"], game["stalemate"], game["rounds"]) == (None, True, 2)
    main(["selfplay", *arguments])
    assert "Stalemates: 1" in capsys.readouterr().out


def test_records_verify_and_never_overwrite(capsys, tmp_path):
    for _ in range(2):
        selfplay(capsys, *SHORT, "--games", "1", "--out", str(tmp_path / "games"))
    records = [str(path) for path in (tmp_path / "games").iterdir()]
    assert len(records) == 2
    assert main(["verify", *records]) == 0


def test_a_folder_that_cannot_be_written_is_reported(capsys, tmp_path):
    (tmp_path / "taken").write_text("mine")
    assert main(["selfplay", *SHORT, "--games", "1", "--out", str(tmp_path / "taken")]) == 2
    assert "taken" in capsys.readouterr().err
    assert (tmp_path / "taken").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--mode taem", "'team'"),
        ("--mode practice", "Nobody wins"),
        ("--players hrad,easy", "'hard'"),
        ("--option health", "NAME=VALUE"),
        ("--option helth=3", "'health'"),
        ("--option health=0", "from 1 to 99"),
        ("--option armour=perhaps", "true or false"),
    ],
)
def test_a_mistake_is_named(capsys, arguments, words):
    assert main(["selfplay", *arguments.split()]) == 2
    assert words in capsys.readouterr().err
