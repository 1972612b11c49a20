"""Keys, the wheel and text input, as other systems and devices send them."""

import pygame
import pytest

from tests.support.replays import short_game, watching
from tests.support.window import Window
from wylemuir_sim.ui.library.screen import LibraryScreen
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.widgets import Key, KeyPress, keys


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(keys, "_is_a_mac", lambda: True)


def pressed(key, mod=0, unicode=""):
    pygame.display.init()
    event = pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode)
    return KeyPress.from_event(event, set())


def test_a_mac_is_told_of_its_own_keys(mac):
    with Window(Menu) as window:
        window.key("f1")
        assert window.shows("Cmd+Q")
        assert window.shows("Cmd+Shift+F")
        assert not window.shows("Ctrl")
        assert not window.shows("F11")


def test_on_a_mac_option_makes_a_step_coarse(mac):
    assert pressed(pygame.K_w, pygame.KMOD_LALT).chord == "ctrl+w"
    assert pressed(pygame.K_z, pygame.KMOD_LALT).chord == "z"


def test_a_mac_keeps_ctrl_for_stepping_through_tabs(mac):
    assert Key("ctrl+tab ctrl+shift+tab ctrl+t backspace", "").caps == [
        *("Ctrl+Tab", "Ctrl+Shift+Tab", "Cmd+T", "Delete")
    ]


def test_keys_with_alt_are_left_to_the_desktop_but_for_fullscreen():
    with Window(Menu) as window:
        for key in (pygame.K_F4, pygame.K_TAB, pygame.K_SPACE, pygame.K_RETURN):
            window.send(pygame.KEYDOWN, key=key, mod=pygame.KMOD_LALT, unicode="")
        assert isinstance(window.app.screen, Menu)
        assert window.app.settings.fullscreen


@pytest.mark.parametrize("altgr", [pygame.KMOD_RALT, pygame.KMOD_LCTRL | pygame.KMOD_LALT])
def test_a_symbol_typed_with_altgr_is_still_that_symbol(altgr):
    press = pressed(pygame.K_8, altgr, "[")
    assert not press.alt
    assert Key("[", "Slower").matches(press)


def test_backspace_deletes_as_delete_does():
    assert Key("delete", "Delete it").matches(pressed(pygame.K_BACKSPACE))


def test_without_num_lock_the_keypad_has_arrows():
    two = Key("2", "The second choice")
    assert pressed(pygame.K_KP2, 0, "2").name == "down"
    assert not two.matches(pressed(pygame.K_KP2, 0, "2"))
    assert two.matches(pressed(pygame.K_KP2, pygame.KMOD_NUM, "2"))


def test_an_input_method_is_off_until_there_is_text_to_type(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    with Window(Menu) as window:
        assert pygame.display.get_allow_screensaver()
        window.send(pygame.TEXTEDITING, text="に", start=0, length=1)
        window.app.frame(0.01)
        assert calls == ["off"]
        window.app.push(LibraryScreen(window.app))
        window.key("ctrl+f")
        window.app.frame(0.01)
        assert calls == ["off", "on"]


def test_a_trackpad_moves_the_timeline_one_move_for_a_whole_notch():
    with watching(short_game()) as window:
        window.move("timeline")
        for part in (0, 1 / 30, 0) * 30:
            window.send(pygame.MOUSEWHEEL, x=1, y=0, precise_y=part)
        assert window.screen.playhead.move == 1
