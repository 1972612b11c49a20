import pygame
import pytest

from tests.support.window import Window
from wylemuir_sim.files.settings import load_settings
from wylemuir_sim.ui.settings import SettingsScreen
from wylemuir_sim.ui.widgets import Anchor, Key, Screen, Widget

RED = (255, 0, 0)


class Pad(Widget):
    solid = True

    def __init__(self):
        super().__init__(width=20, height=20, key="pad")
        self.seen = []

    def draw(self, canvas):
        canvas.surface.fill(RED, self.rect)

    def on_press(self, pointer):
        self.seen.append("press")
        return True

    def on_release(self, pointer):
        self.seen.append("release")

    def on_cancel(self):
        self.seen.append("cancel")


class Table(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.pad, self.left = Pad(), 0

    def build(self):
        return Anchor(self.pad, 0.9, 0.8)

    def draw_backdrop(self, canvas):
        canvas.surface.fill((0, 0, 0))

    def keys(self):
        return [Key("ctrl+z", "Take it back")]

    def on_leave(self):
        self.left += 1


@pytest.fixture
def window():
    with Window(Table) as window:
        yield window


def drawn_spot(window):
    return pygame.mask.from_threshold(window.screenshot(), RED, (1, 1, 1)).centroid()


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_a_click_lands_on_what_is_drawn_at_any_density(density):
    with Window(Table, density=density) as window:
        x, y = drawn_spot(window)
        window.send(pygame.MOUSEBUTTONDOWN, pos=(x / density, y / density), button=1)
        assert window.screen.pad.seen == ["press"]
        assert window.screen.pad.rect.width == 20 * density


def test_a_click_lands_on_what_is_drawn_after_a_resize(window):
    window.screenshot()
    window.resize(1920, 1200)
    window.click(drawn_spot(window))
    assert window.screen.pad.seen == ["press", "release"]
    assert window.screen.pad.rect.width == 30


def test_a_release_outside_the_window_counts_once(window):
    window.release("pad")
    window.press("pad")
    window.send(pygame.WINDOWLEAVE)
    window.release((-300, 9000))
    window.release((-300, 9000))
    assert window.screen.pad.seen == ["press", "release"]


def test_a_release_that_never_arrived_does_not_stick(window):
    window.press("pad")
    window.send(pygame.MOUSEMOTION, pos=(5, 5), rel=(0, 0), buttons=(0, 0, 0))
    assert window.screen.pad.seen == ["press", "release"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda window: window.send(pygame.WINDOWFOCUSLOST),
        lambda window: window.key("esc"),
        lambda window: window.key("f1", "esc"),
        lambda window: window.click("pad", button=3),
        lambda window: window.resize(1400, 800),
    ],
    ids=["focus lost", "esc", "dialog", "right click", "resize"],
)
def test_an_interrupted_drag_is_cancelled(window, interrupt):
    window.press("pad")
    interrupt(window)
    window.release("pad")
    assert window.screen.pad.seen == ["press", "cancel"]


def test_an_idle_window_draws_nothing(window):
    window.app.toast("Hello")
    window.screenshot()
    window.wait(1)
    assert not window.app.dirty
    window.wait(3)
    assert window.app.dirty
    assert window.toasts() == []


def test_a_redraw_of_one_rectangle_leaves_the_rest_unless_more_changed(window):
    app, pad = window.app, window.screen.pad
    window.screenshot().fill("white")
    app.redraw(pad.rect)
    assert window.screenshot().get_at(pad.rect.center) == RED
    assert app.surface.get_at((0, 0)) == (255, 255, 255)
    app.redraw()
    app.redraw(pad.rect)
    assert window.screenshot().get_at((0, 0)) == (0, 0, 0)


def test_f1_lists_the_screens_keys(window):
    window.key("f1")
    assert {"Ctrl+Z", "Take it back", "Fullscreen"} <= set(window.texts())
    window.key("f1")
    assert isinstance(window.screen, Table)


def test_closing_the_window_tells_every_screen_once(window):
    table = window.screen
    window.key("f1")
    window.send(pygame.WINDOWCLOSE)
    window.send(pygame.QUIT)
    assert (table.left, window.app.running) == (1, False)


def test_settings_made_on_their_screen_are_there_next_time():
    with Window(SettingsScreen) as window:
        for name in ("Swipe", "Reduced motion", "Colour-blind palette", "scale", "105%"):
            window.click(name)
        window.drag("volume", (0, 0))
        window.drag("speed", (5000, 0))
    with Window(SettingsScreen) as window:
        settings = window.app.settings
        assert (settings.flick_style, settings.volume, settings.playback_speed) == ("swipe", 0, 2)
        assert (settings.reduced_motion, settings.colour_blind) == (True, True)
        assert window.app.scale == 1.05


def test_settings_are_saved_without_waiting_for_the_window_to_close(window):
    window.key("f11")
    window.wait(1)
    assert load_settings().fullscreen


def test_broken_settings_give_a_warning_and_are_left_alone(home):
    home.mkdir()
    (home / "settings.yaml").write_text("volume: loud\n")
    with Window(Table) as window:
        assert "line 1" in window.toasts()[0]
    assert (home / "settings.yaml").read_text() == "volume: loud\n"


def test_settings_that_cannot_be_saved_still_apply(home):
    home.write_text("A file where the folder should be")
    with Window(SettingsScreen) as window:
        window.click("Swipe")
        window.wait(1)
        assert window.app.settings.flick_style == "swipe"
        assert "not saved" in window.toasts()[0]
