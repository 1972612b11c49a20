"""The commands under other systems' shells and streams."""

import errno
import sys

import pytest

from tests.support.records import SLIDE
from wylemuir_sim.cli.main import main
from wylemuir_sim.players.workers import Workers
from wylemuir_sim.ui.app import App


def test_a_pattern_that_the_shell_left_alone_names_its_files(tmp_path, capsys):
    for name in ("b.yaml", "a[1].yaml"):
        (tmp_path / name).write_text(SLIDE, encoding="utf-8")
    assert main(["run", "--json", str(tmp_path / "*.yaml"), str(tmp_path / "a[1].yaml")]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 3
    assert main(["run", str(tmp_path / "*.yml")]) == 2


@pytest.mark.parametrize(("text", "screen"), [(SLIDE, "PlayScreen"), ("pieces: [", "Menu")])
def test_a_file_dropped_on_the_program_opens_or_is_refused_in_the_window(
    text, screen, tmp_path, monkeypatch
):
    seen = []

    def one_frame(app):
        app.frame(0.01)
        seen.append(type(app.screen).__name__)
        app.quit()

    monkeypatch.setattr(App, "run", one_frame)
    monkeypatch.setattr(App, "warn", lambda app, words: seen.append("warned"))
    (tmp_path / "my game.yaml").write_text(text, encoding="utf-8")
    assert main([str(tmp_path / "my game.yaml")]) == 0
    assert seen == ["warned"] * (screen == "Menu") + [screen]


def test_a_command_is_not_mistaken_for_a_file_of_its_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("run", "slide"):
        (tmp_path / name).write_text(SLIDE, encoding="utf-8")
    monkeypatch.setattr(App, "run", App.quit)
    assert main(["run", "slide"]) == 0
    assert capsys.readouterr().out


def test_a_command_runs_with_no_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["run", "bank_shot"]), main(["run", "no_such_file"])) == (0, 2)


@pytest.mark.parametrize(
    ("code", "status"), [(errno.EINVAL, 141), (errno.ENOSPC, 2), (errno.EBADF, 2)]
)
def test_output_that_cannot_be_written_ends_the_command(code, status, tmp_path, monkeypatch):
    def refuse(text):
        raise OSError(code, "refused")

    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patch:
        out.write = refuse
        patch.setattr(sys, "stdout", out)
        assert main(["run", "bank_shot"]) == status


def test_there_are_never_more_workers_than_windows_allows():
    assert Workers(200).count == 61
