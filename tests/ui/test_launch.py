import pygame

from wylemuir_sim.ui.launch import launch
from wylemuir_sim.ui.widgets import Label, Message, Screen


def test_the_original_pygame_is_refused_with_the_remedy(monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    assert launch() == 2
    assert "uninstall pygame pygame-ce" in capsys.readouterr().err


def test_no_display_names_the_commands_that_need_none(monkeypatch, capsys):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "nonexistent")
    assert launch() == 2
    assert "wylemuir run, verify, render and selfplay" in capsys.readouterr().err


def test_falling_back_on_an_unseen_display_counts_as_none(monkeypatch, capsys):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    assert launch() == 2
    assert "no display" in capsys.readouterr().err


def test_an_unexpected_error_saves_the_game_and_a_report(home, tmp_path, monkeypatch, capsys):
    saved, told = tmp_path / "game.yaml", []

    class Faulty(Screen):
        def build(self):
            return Label("Fine so far")

        def advance(self, seconds):
            raise ZeroDivisionError("a fault")

        def rescue(self):
            return saved

        def on_leave(self):
            raise OSError("another fault")

    def read_and_quit(message, seconds):
        told.append(message.words)
        message.app.quit()

    monkeypatch.setattr(Message, "advance", read_and_quit)
    pygame.display.init()
    pygame.event.clear()
    assert launch(Faulty) == 1
    (report,) = (home / "reports").iterdir()
    assert "ZeroDivisionError: a fault" in report.read_text()
    for words in (told[0], capsys.readouterr().err):
        assert str(saved) in words
        assert str(report) in words
