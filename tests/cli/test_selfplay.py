import json

import pytest

from wylemuir_sim.cli.main import main
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.rules.model.moves import Act, Flick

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
    arguments = *SHORT, "--games", "2"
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
        ("--hand stedy", "'steady'"),
        ("--quick --mode boss", "--quick plays Team Mode"),
        ("--players nobody.py,easy --jobs 1", "nobody.py: there is no such file"),
        ("--option health", "NAME=VALUE"),
        ("--option helth=3", "'health'"),
        ("--option health=0", "from 1 to 99"),
        ("--option armour=perhaps", "true or false"),
    ],
)
def test_a_mistake_is_named(capsys, arguments, words):
    assert main(["selfplay", *arguments.split()]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(("hand", "strays"), [("exact", False), ("steady", True)])
def test_a_quick_game_with_one_hand_for_all(capsys, tmp_path, hand, strays):
    more = "--quick", "--hand", hand, "--games", "1", "--out", str(tmp_path / "games")
    [game] = selfplay(capsys, *SHORT, *more)
    [path] = (tmp_path / "games").iterdir()
    history = open_history(path, shipped_library())
    moves = [node.move for node in history.main_line()]
    assert {move.aim is not None for move in moves if isinstance(move, Flick)} == {strays}
    assert {player.computer_hand for player in history.setup.players} == {hand}
    assert isinstance(moves[1], Act), "the pieces are already deployed"
    assert game["first"] == history.root.scene.piece(moves[1].piece).team
    assert game["turns"] == history.scene.turns


def bot_file(tmp_path, body):
    path = tmp_path / "my bot.py"
    path.write_text(f"from wylemuir_sim import *\ndef choose(match):\n    {body}\n")
    return "--quick", "--games", "2", "--option", "health=2", "--players", f"{path},easy"


def test_a_bot_plays_in_workers_with_a_steady_hand_and_may_print(capfd, tmp_path):
    bot = bot_file(tmp_path, "print('hello'); return match.computer_move('easy')")
    games = selfplay(capfd, *bot, "--out", str(tmp_path / "games"), jobs=2)
    assert [game["players"]["heroic"].endswith("bot.py") for game in games] == [True, False]
    history = open_history(min((tmp_path / "games").iterdir()), shipped_library())
    player = history.setup.player_of("heroic")
    assert (player.name, player.hand, player.computer) == ("my bot.py", "steady", None)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", ", line 3: ZeroDivisionError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("return 'melee'", "expected a move"),
        ("return Flick('melee', 'north', 1)", "'north'"),
        ("return Act('nobody')", "illegal move, Act(piece='nobody', use=1): There is no piece"),
        ("return Concede('catacomb')", "not its own team"),
        ("return (", "SyntaxError"),
    ],
)
def test_a_bot_that_fails_stops_the_run_with_its_name_and_the_cause(capsys, tmp_path, body, words):
    assert main(["selfplay", "--jobs", "1", *bot_file(tmp_path, body)]) == 2
    message = capsys.readouterr().err
    assert "my bot.py" in message
    assert words in message
