import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.ui.practice.pupil import Pupil
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.moments import moment_path
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.ui.practice.puzzles import supply
from wylemuir_sim.ui.practice.screen import PracticeScreen
from wylemuir_sim.ui.practice.trainee import Trainee
from wylemuir_sim.ui.replay.screen import Viewer

SAMPLES = Path(__file__).parents[2] / "samples" / "format2"
# Each side has one health left. Ann's second shot goes the wrong way, and she loses.
THROWN_AWAY = """
format: 2
title: Last gasp
mode: team
players: [{name: Ann, team: heroic}, {name: Computer, team: catacomb, computer: easy}]
pools: {heroic: 1, catacomb: 1}
cards:
  knight: {kind: hero, sequences: [rush > melee]}
  brute: {kind: hero, sequences: [melee]}
pieces:
  - {id: ada, card: knight, team: heroic, at: [200, 225]}
  - {id: grub, card: brute, team: catacomb, at: [350, 225]}
moves:
  - {act: ada}
  - {flick: rush, angle: 0, speed: 600}
  - {flick: melee, angle: 90, speed: 100}
  - {act: grub}
  - {flick: melee, angle: 179, speed: 1100}
"""


@pytest.fixture(autouse=True)
def _no_mining(monkeypatch):
    monkeypatch.setattr(supply, "more_puzzles", lambda seed: [])


@pytest.fixture
def game():
    return parse_scenario(THROWN_AWAY, shipped_library()).play()


def kept_for(pupil, name):
    return list(Trainee(pupil.app).progress_of(name).mistakes.values())


def open_my_mistakes(pupil, name):
    pupil.app.push(PracticeScreen(pupil.app))
    pupil.screen.trainee.choose(name)
    pupil.key("3")
    pupil.wait(0.5)


def test_a_shot_in_mid_sequence_is_kept_exactly_and_any_good_answer_counts(game):
    with Pupil(lambda app: Viewer(app, game), size=(1024, 640)) as pupil:
        pupil.screen.playhead.seek(3)
        assert not pupil.clipped()
        pupil.click("Drill this shot")
        assert pupil.history.scene == game.main_line()[2].scene
        assert pupil.table.decision.offer.name == "melee"
        pupil.flick("ada", 180, 1500)
        pupil.wait_for(lambda: pupil.shows("points short"))
        assert pupil.shows("It comes back tomorrow")
        assert not pupil.clipped()
        for angle, speed in ((3, 1100), (-4, 1500)):
            pupil.key("r")
            pupil.flick("ada", angle, speed)
            pupil.wait_for(lambda: pupil.shows("That is it."))
        pupil.click("Done")
        assert isinstance(pupil.screen, Viewer)
    assert len(game.nodes) == 6


def test_mistakes_are_gathered_for_their_person_and_outlive_the_record_and_a_rename(game):
    save_record(game, record := records_folder() / "game.yaml")
    with Pupil(size=(1024, 640)) as pupil:
        open_my_mistakes(pupil, "Ben")
        assert not pupil.shows("Last gasp")
        assert kept_for(pupil, "Computer") == kept_for(pupil, "Player") == []
        record.unlink()
        pupil.app.company.change(lambda people: people.with_names(["Ann"]).renamed("Ann", "Anna"))
        open_my_mistakes(pupil, "Anna")
        assert pupil.shows("Last gasp, move 3")
        assert not pupil.clipped()
        pupil.click("Practise 1")
        pupil.flick_at("ada", "grub")
        pupil.wait_for(lambda: pupil.shows("It comes back in 3 days"))
        pupil.click("Done")
        assert pupil.shows("1 shot kept, 0 due")
        assert [each.due for each in kept_for(pupil, "Anna")] == [date.today() + timedelta(3)]


def test_an_empty_list_leads_to_the_person_who_has_mistakes(game):
    save_record(game, records_folder() / "game.yaml")
    with Pupil() as pupil:
        open_my_mistakes(pupil, "Player")
        pupil.click("Ann has 1")
        assert pupil.shows("Last gasp, move 3")


def test_a_removed_mistake_is_not_gathered_again(game):
    save_record(game, records_folder() / "game.yaml")
    with Pupil() as pupil:
        open_my_mistakes(pupil, "Ann")
        pupil.click("Practise 1")
        pupil.key("delete")
        open_my_mistakes(pupil, "Ann")
        assert kept_for(pupil, "Ann") == []


def test_a_kept_shot_that_is_damaged_is_named_and_can_be_removed(game):
    with Pupil(lambda app: Viewer(app, game)) as pupil:
        pupil.key("d", "backspace")
        [kept] = kept_for(pupil, "Player")
        moment_path(kept.id).write_text("[")
        open_my_mistakes(pupil, "Player")
        pupil.click("Practise 1")
        assert f"{kept.id}.yaml" in pupil.toasts()[-1]
        pupil.click("Remove it")
        assert kept_for(pupil, "Player") == []


def test_the_frozen_samples_open_whole(home):
    for folder in ("progress", "mistakes"):
        shutil.copytree(SAMPLES / folder, home / folder)
    with Pupil() as pupil:
        open_my_mistakes(pupil, "Ann")
        assert pupil.shows("980")  # Half of the first stake, for a win over an equal.
        [kept] = kept_for(pupil, "Ann")
        assert (kept.due, kept.streak) == (date(2026, 3, 4), 1)
        assert {result.hand for result in pupil.screen.trainee.progress.results} == {None, "steady"}
        pupil.click(kept.id)
        assert pupil.piece("ada").card.id == "knight"
        assert pupil.table.decision.offer.name == "melee"
