"""No words are cut where there is least room: 1024 by 576 units, in as few pixels as can be."""

import pytest

from tests.ui.practice.pupil import Pupil
from wylemuir_sim.files.drills import lessons, shipped_drills
from wylemuir_sim.game.drills import SKILLS
from wylemuir_sim.players.feedback import Feedback
from wylemuir_sim.ui.practice.adviser import Adviser
from wylemuir_sim.ui.practice.drill_screen import DrillScreen
from wylemuir_sim.ui.practice.screen import PracticeScreen

# Measuring each shot would take seconds, so all get words as long as any.
LONGEST = Feedback(
    True,
    "Fireball: Hit Bandit at 1.26 m/s, then Squire and left the rider leaning. Knight stopped "
    "185 mm short of the ring. The disc left the mat, which makes the shot a miss.",
    "Too far right: turn 12.5°, to the middle of a window 14.4° wide. "
    "Too soft: flick at 1.48 m/s, not 1.12; 1.41 to 1.55 works.",
)


@pytest.fixture
def pupil():
    with Pupil(PracticeScreen, size=(1138, 640)) as window:
        window.app.change_settings(interface_scale=1.25)
        yield window


def test_every_lesson_and_drill_is_legible_at_each_move_and_at_its_verdict(pupil, monkeypatch):
    monkeypatch.setattr(
        "wylemuir_sim.ui.practice.drill_referee.attempt_feedback", lambda *_: LONGEST
    )
    for drill in (*lessons(), *shipped_drills()):
        pupil.app.push(DrillScreen(pupil.app, drill))
        for move in drill.solution[:1] if drill.goal.win else drill.solution:
            assert pupil.clipped() == [], drill.id
            pupil.screen.session.play((move,), exactly=True)
            pupil.settle()
        if drill.goal.win:  # The computer would not answer as the solution does.
            pupil.key("h")
            pupil.wait_for(lambda: pupil.screen.referee.verdict)
        assert pupil.screen.referee.verdict.met, drill.id
        assert pupil.clipped() == [], drill.id
        pupil.screen.close()


def test_every_page_of_practice_is_legible(pupil):
    assert pupil.shows(lessons()[-1].title)
    assert pupil.clipped() == []
    for tab in "24":
        pupil.key(tab, "home")
        for skill in dict.fromkeys(drill.skill for drill in shipped_drills()):
            assert pupil.screen.skill == skill
            assert pupil.clipped() == [], SKILLS[skill]
            pupil.key("down")


def test_the_coach_is_legible_for_every_piece_of_the_free_table(pupil, monkeypatch):
    monkeypatch.setattr(Adviser, "_chart_on", lambda *_: None)  # The map has no words.
    pupil.key("f", "c")
    coached = 0
    for _ in pupil.table.decision.actors:
        pupil.key("n")
        pupil.screen.advance(0)
        if pupil.shows("name the foe"):  # There is no flick to coach yet.
            assert pupil.clipped() == []
            continue
        coached += 1
        pupil.click("wish")
        assert pupil.clipped() == []
        pupil.key("end", "enter")
        assert pupil.clipped() == []
    assert coached >= 3
