import pytest

from tests.support.drills import work_on_the_spot
from tests.ui.practice.pupil import Pupil
from wylemuir_sim.files.listing import record_paths
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import open_history, parse_scenario
from wylemuir_sim.game.editing.design import Design
from wylemuir_sim.ui.editor.screen import EditorScreen

TABLE = """
format: 2
rules: {rules}
cards:
  knight: {{kind: hero, health: 4, sequences: [melee]}}
pieces:
  - {{id: ada, card: knight, team: heroic, at: [200, 225]}}
  - {{id: grub, card: knight, team: {rival}, at: [300, 225]}}
"""


def editing(rules="castles", rival="catacomb"):
    setup = parse_scenario(TABLE.format(rules=rules, rival=rival), shipped_library()).setup
    return Pupil(lambda app: EditorScreen(app, Design(setup)))


@pytest.mark.parametrize("rules", ["castles", "catacombs"])
def test_a_table_is_played_out_with_turns_against_the_computer(monkeypatch, rules):
    work_on_the_spot(monkeypatch)
    with editing(rules) as pupil:
        pupil.click("Match")
        assert not pupil.clipped()
        pupil.click("Play")
        pupil.flick_at("ada", "grub")
        pupil.wait_for(lambda: pupil.table.decision)
        assert [move.piece for move in pupil.moves if hasattr(move, "use")] == ["ada", "grub"]
    [record] = record_paths()
    assert open_history(record, shipped_library()).game.state.round == 2


def test_the_second_team_may_begin_and_be_a_person():
    with editing() as pupil:
        pupil.key("shift+t")
        pupil.click("catacomb")
        pupil.key("home", "enter")
        pupil.click("first")
        pupil.key("down", "enter")
        pupil.click("Play")
        assert pupil.table.decision.actors == ["grub"]


def test_one_team_is_told_why_there_is_no_match():
    with editing(rival="heroic") as pupil:
        pupil.key("shift+t")
        assert pupil.toasts() == ["A match needs two teams, and this has 1 team."]
