import re

import pygame
import pytest

from tests.support.window import Window
from wylemuir_sim.files.profiles import load_profile
from wylemuir_sim.physics.readings import MeasurementError
from wylemuir_sim.ui.calibration.screen import CalibrationScreen
from wylemuir_sim.ui.calibration.steps import InputBox, read_number
from wylemuir_sim.ui.widgets import Scroll


@pytest.fixture
def window():
    with Window(CalibrationScreen, size=(1138, 640)) as opened:
        yield opened


def fill(window, *typed):
    for words in typed:
        window.type(words)
        window.key("enter")


@pytest.mark.parametrize(
    ("typed", "length"),
    [
        (" 25 ", 25),
        ("24,5", 24.5),
        ("2.5 CM", 25),
        ('1"', 25.4),
        ("1,200", 1200),
        ("1,200 m", 1200),
    ],
)
def test_lengths_are_read_as_people_type_them(typed, length):
    assert read_number(InputBox("width"), typed) == length


@pytest.mark.parametrize("typed", ["abc", "nan", "1e3", "17 mm", "1.2.3", "."])
def test_what_is_no_angle_is_refused(typed):
    with pytest.raises(MeasurementError, match="Type a number"):
        read_number(InputBox("mat_tilt"), typed)


def test_a_set_is_measured_used_at_once_and_switched_off(window):
    window.app.change_settings(interface_scale=1.25)
    assert window.app.library.physics.mat_friction == 0.3
    for typed in (
        ("76 cm", "480"),
        ("", "", "26", "", "", ""),
        ("100", "100", "", "", "", "", "", "65"),
        ("45", "", "", ""),
        ("40", "360", "", ""),
        ("", "", ""),
        ("550", "100", "", ""),
        ("", ""),
    ):
        window.screenshot()
        assert window.clipped() == []
        assert not any(page.overflow for page in window.widgets(Scroll))  # It would take Page Down.
        fill(window, *typed)
    window.key("enter")
    assert window.focused().caption == "Try a few shots"
    window.key("enter")
    setup = window.screen.history.setup
    assert (setup.physics.medium, setup.physics.mat_friction) == (26, 1)
    assert (setup.physics.restitution, setup.mat.width, setup.mat.height) == (0.5, 760, 480)
    assert setup.physics.obstacle_restitution == 0.5
    assert (setup.templates["short"], setup.templates["ring"]) == ((0, 100, 60), (0, 65, 360))
    window.screen.close()
    window.click("Use my set")
    assert window.app.library.physics.mat_friction == 0.3
    window.click("Use my set")
    assert window.app.library.physics.mat_friction == 1
    window.click("Forget my set")
    window.click("Forget")
    assert window.app.library.physics.mat_friction == 0.3
    assert load_profile() is None


def test_an_impossible_measurement_stops_the_way_to_the_result(window):
    window.click("Hit")
    fill(window, "300", "20 cm")
    window.click("Result")
    assert window.shows("Are they swapped?")
    assert window.focused().key == "shooter_slide"
    assert load_profile() is None


def test_typed_measurements_are_not_lost_without_a_question(window):
    window.type("760")
    for leave in (lambda: window.key("esc"), lambda: window.send(pygame.QUIT)):
        leave()
        window.click("Cancel")
        assert window.shows("760")


def test_a_typed_unit_takes_the_place_of_the_boxs_own(window):
    assert window.texts().count("mm") == 2
    window.type("76 cm")
    assert window.texts().count("mm") == 1


def test_every_step_can_be_skipped(window):
    for _ in range(8):
        window.click("Skip")
    assert window.shows("Nothing is measured yet")


def test_the_spread_of_the_tries_is_shown_and_outlasts_a_half_typed_one(window):
    window.click("Obstacle")
    fill(window, "550", "100", "250", "49", "4")
    assert window.shows("0.60 (2 tries, 0.50 to 0.70). They disagree")
    window.click("Next")
    assert window.focused().key == "free_slide 3"


def test_the_check_predicts_first_and_then_says_how_far_off_it_was(window):
    window.click("Check")
    fill(window, "400")
    said = next(words for words in window.texts() if words.startswith("Predicted: the wyvern"))
    fill(window, str(2 * int(re.search(r"\d+", said)[0])))
    assert window.shows("(50%) short. Look again")
    assert not window.screen.sheet.is_unsaved


def test_an_impossible_try_is_refused_before_the_next_is_typed(window):
    window.click("Cut")
    fill(window, "100", "300", "390")
    assert window.shows("even slippery rims")
    assert window.focused().key == "cut_apart"
