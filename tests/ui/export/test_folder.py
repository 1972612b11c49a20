import os
import sys

import pytest

from tests.support.replays import short_game, watching

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no opener")


@pytest.fixture
def window(tmp_path, monkeypatch, no_workers):
    """Just after an export, on a computer with no programs."""
    monkeypatch.setenv("PATH", str(tmp_path))
    with watching(short_game()) as window:
        window.key("e")
        window.click("This instant (PNG)")
        window.key("enter")
        window.wait(1)
        yield window


@pytest.mark.parametrize(
    ("button", "name"), [("Open it", "zoë-s-table-move-0.png"), ("Open the folder", "")]
)
def test_the_desktop_is_asked_to_open_an_export(window, tmp_path, home, button, name):
    told = tmp_path / "told"
    os.mkfifo(told)
    for opener in (tmp_path / "open", tmp_path / "xdg-open"):
        opener.write_text(f'#!/bin/sh\nprintf %s "$1" > "{told}"\n')
        opener.chmod(0o700)
    window.click(button)
    assert window.toasts() == [f"Opening {home / 'exports' / name}"]
    assert told.read_text("utf-8") == str(home / "exports" / name)


def test_with_no_program_to_open_it_the_path_is_told(window, home):
    window.click("Open the folder")
    assert window.toasts() == [f"This computer has no program to open {home / 'exports'}"]
