import json
import os
import subprocess
import sys

import pytest

from tests.support.records import SAMPLES, SLIDE
from wylemuir_sim import __version__
from wylemuir_sim.cli.main import main


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {
        "good": SLIDE,
        "failing": SLIDE.replace("damage: 0", "damage: 2"),
        "illegal": SLIDE.replace("flick: rush", "flick: melee"),
        "broken": "title: [",
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")


def run_json(capsys, *arguments):
    status = main(["run", "--json", *arguments])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_json_has_the_published_shape(capsys):
    status, (report,) = run_json(capsys, "good.yaml")
    pieces, events = report.pop("pieces"), report.pop("events")
    assert status == 0
    assert report == {
        "file": "good.yaml",
        "ok": True,
        "error": None,
        "failed": [],
        "winner": None,
        "pools": None,
    }
    assert pieces["ada"] == {
        "at": [161.162, 225.0],
        "in_play": True,
        "damage": 0,
        "health": 8,
        "rides": None,
        "claws": 0,
        "charge": 0,
        "status": [],
    }
    assert {tuple(event) for event in events} == {("move", "kind", "rule", "text")}
    assert [event["move"] for event in events if event["kind"] == "flicked"] == [2]


@pytest.mark.parametrize(
    ("names", "worst"),
    [("failing good", 1), ("broken failing good", 2), ("good illegal", 2), ("missing good", 2)],
)
def test_every_file_is_tried_and_the_highest_status_wins(capsys, names, worst):
    status, reports = run_json(capsys, *(f"{name}.yaml" for name in names.split()))
    assert status == worst
    assert [report["ok"] for report in reports] == [name == "good" for name in names.split()]


def test_the_log_and_the_failures_are_printed(capsys):
    assert main(["run", "failing.yaml", "illegal.yaml"]) == 2
    out, err = capsys.readouterr()
    assert "   2  Ada" in out
    assert "FAILED failing.yaml: ada.damage: expected 2, got 0" in out
    assert "illegal.yaml, line 15: moves[2]: move 2 is illegal" in err


def test_a_title_cannot_steer_the_terminal(tmp_path, capsys):
    (tmp_path / "a.yaml").write_text('title: "\\e[2J"')
    assert main(["run", "a.yaml"]) == 0
    assert "\x1b" not in capsys.readouterr().out


def test_a_record_verifies_until_a_move_is_changed(tmp_path, capsys):
    record = tmp_path / "out" / "record.yaml"
    assert main(["run", "good.yaml", "--record", str(record)]) == 0
    assert main(["verify", str(record)]) == 0
    assert main(["run", str(record)]) == 0
    record.write_bytes(record.read_bytes().replace(b"speed: 600", b"speed: 601"))
    assert main(["verify", str(record)]) == 1
    assert "move 2 differs: ada's position" in capsys.readouterr().out
    assert main(["verify", "good.yaml", str(record)]) == 2


@pytest.mark.parametrize("target", ["broken.yaml", "good.yaml"])
def test_a_record_replaces_neither_its_source_nor_an_unreadable_file(tmp_path, target):
    before = (tmp_path / target).read_bytes()
    assert main(["run", "good.yaml", "--record", target]) == 2
    assert (tmp_path / target).read_bytes() == before


def test_a_pack_counts_before_or_after_the_command(tmp_path, capsys):
    (tmp_path / "a.yaml").write_text("pieces: [{id: a, card: tin_knight, at: [50, 50]}]")
    pack = str(SAMPLES / "pack.yaml")
    assert main(["run", "a.yaml"]) == 2
    assert main(["--pack", pack, "run", "a.yaml"]) == 0
    assert main(["run", "a.yaml", "--pack", "broken.yaml", "--pack", pack]) == 0
    assert "A pack was left out: broken.yaml, line " in capsys.readouterr().err


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"wylemuir {__version__}\n"


@pytest.mark.parametrize("command", ["play", "practice", "replay"])
def test_a_bad_file_is_refused_before_any_window_opens(command, capsys, monkeypatch):
    monkeypatch.setattr("wylemuir_sim.ui.launch.launch", None)
    assert main([command, "broken.yaml"]) == 2
    assert "broken.yaml, line " in capsys.readouterr().err


def test_fresh_processes_agree_whatever_their_hash_seed_and_never_import_pygame():
    script = (
        "import sys; from wylemuir_sim.cli.main import main;"
        "main(sys.argv[1:]); sys.exit('pygame' in sys.modules)"
    )
    files = [str(SAMPLES / "scenario.yaml"), str(SAMPLES / "record.yaml")]
    outputs = [
        subprocess.run(
            [sys.executable, "-c", script, "run", "--json", *files],
            env={**os.environ, "PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    ]
    assert outputs[0] == outputs[1]
    assert [json.loads(line)["ok"] for line in outputs[0].splitlines()] == [True, True]


@pytest.fixture
def opened(monkeypatch):
    """The screen that is on top when the window's loop would begin."""
    screens = []

    def draw_once(app):
        app.draw()
        screens.append(app.screen)
        return 0

    monkeypatch.setattr("wylemuir_sim.ui.launch.run_guarded", draw_once)
    return screens


@pytest.mark.parametrize(
    ("command", "screen"),
    [
        ("", "Welcome"),
        ("play", "SetupScreen"),
        ("practice", "PlayScreen"),
        ("practice long_slide", "DrillScreen"),
    ],
)
def test_a_command_opens_its_screen(opened, command, screen):
    assert main(command.split()) == 0
    assert type(opened[0]).__name__ == screen


def test_play_resumes_a_file_and_practice_lifts_its_turn_order(opened, tmp_path):
    pieces = (
        "[{id: a, card: warrior_maiden, at: [50, 50]}, {id: b, card: harbinger, at: [650, 50]}]"
    )
    (tmp_path / "a.yaml").write_text(f"mode: team\npieces: {pieces}\noptions: {{health: 5}}")
    assert main(["play", "good.yaml"]) == main(["practice", "a.yaml"]) == 0
    played, practised = (screen.history for screen in opened)
    assert played.node.depth == 2
    assert practised.setup.mode == "practice"
    assert practised.scene.piece("b").at == (650, 50)


def test_a_title_with_joiners_is_printed_as_typed(capsys, tmp_path):
    title = "\u0645\u06cc\u200c\u0631\u0648\u0645 \U0001f469\u200d\U0001f3a8"
    (tmp_path / "joined.yaml").write_text(f"title: {title}", encoding="utf-8")
    assert main(["run", "joined.yaml"]) == 0
    assert title in capsys.readouterr().out
