"""Practice from the menu with no mouse."""

from tests.ui.practice.pupil import Pupil, marks
from wylemuir_sim.files.drills import lessons
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.practice.screen import PracticeScreen


def press(pupil, words):
    """Tabs to a control, and presses it."""
    for _ in pupil.widgets():
        if (focused := pupil.focused()) and any(each.caption == words for each in focused.walk()):
            return pupil.key("enter")
        pupil.key("tab")
    raise AssertionError(f"Tab does not reach {words!r}")


def flick(pupil, *keys):
    pupil.key(*keys, "space")
    pupil.settle()


def test_a_lesson_a_drill_and_the_progress_page():
    with Pupil(Menu) as pupil:
        press(pupil, "Practice")
        pupil.key("1", "right", "enter")
        assert pupil.shows(lessons()[1].title)
        flick(pupil, *["up"] * 6)
        assert pupil.focused().caption == "Next lesson"
        pupil.key("backspace", "2", "end", "up", "up", "up", "enter", "enter")
        assert pupil.shows("Saddle up")
        flick(pupil, *["down"] * 10)
        assert pupil.focused().caption == "Try again"
        pupil.key("enter")
        flick(pupil, *["up"] * 15)
        assert pupil.shows("A new star!")
        pupil.key("backspace", "4")
        assert pupil.shows("50% lately")
    assert marks() == [(True, True), (False, False), (True, False)]


def test_the_keys_that_f1_lists_open_the_free_table_the_editor_and_calibration():
    with Pupil(PracticeScreen) as pupil:
        for key, listed, seen in (
            ("e", "Editor", "Try it"),
            ("c", "Calibration", "Measure the mat"),
            ("f", "Free table", "Coach"),
        ):
            pupil.key("f1")
            assert {key.upper(), listed} <= set(pupil.texts())
            pupil.key("esc", key)
            assert pupil.shows(seen)
            pupil.screen.close()


def test_no_key_of_a_lesson_has_two_uses_and_none_brings_a_coach():
    with Pupil(PracticeScreen) as pupil:
        pupil.key("1", "down", "right", "right", "right", "enter", "c")
        keys = pupil.screen.keys()
        chords = [chord for key in keys for chord in key.chords.split()]
        assert pupil.shows(lessons()[-1].tips["start"])
        assert len(chords) == len(set(chords))
        assert not pupil.screen.coach.wants.is_on
