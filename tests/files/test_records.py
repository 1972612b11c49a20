from dataclasses import replace
from random import Random

import pytest
import yaml

from tests.support.records import SAMPLES, branched_history, scenario, shape
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.move_results import dump_result, load_result
from wylemuir_sim.files.packs import load_library, shipped_library
from wylemuir_sim.files.records import dump_record
from wylemuir_sim.files.scenarios import open_history, parse_scenario
from wylemuir_sim.game.differences import scene_difference
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History, RulesDisagreeError
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.physics.paths import pose_at
from wylemuir_sim.physics.table import Block, Cylinder, Point
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.scene import Board, BoardRow, Mark
from wylemuir_sim.rules.model.setup import Library
from wylemuir_sim.shipped import shipped_path

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@pytest.fixture(scope="module")
def played():
    return branched_history()


@pytest.fixture(scope="module")
def text(played):
    return dump_record(played)


def test_a_record_keeps_moves_branches_comments_and_the_place(played, text):
    loaded = scenario(text).record
    assert shape(loaded.root) == shape(played.root)
    assert [node.move for node in loaded.node.path()] == [node.move for node in played.node.path()]
    assert loaded.setup == replace(played.setup, options=played.game.state.options)
    assert first_difference(loaded) is None


def test_a_record_opens_with_no_rules_no_physics_and_no_packs(played, text, monkeypatch):
    monkeypatch.setattr(Game, "start", None)
    monkeypatch.setattr(Game, "play", None)
    loaded = parse_scenario(text, Library()).record
    for then, now in zip(played.main_line(), loaded.main_line(), strict=True):
        assert scene_difference(then.scene, now.scene) is None
        assert [piece.card for piece in now.scene.pieces] == [p.card for p in then.scene.pieces]
        assert now.scene.action == then.scene.action


def test_recorded_paths_follow_the_closed_form(text):
    flick = scenario(text).record.main_line()[2]
    (motion,) = [event.motion for event in flick.events if event.motion]
    at, _ = pose_at(motion.outcome.paths["ada"], 0.05)
    assert at == pytest.approx((100, 225 + 700 * 0.05 - 2943 * 0.05**2 / 2), abs=1e-3)
    assert motion.outcome.contacts[0].at == pytest.approx((100, 287.5), abs=1e-3)


def test_a_reloaded_game_plays_on_to_the_same_bits(played, text):
    move = Flick("melee", 181.5, 1900)
    assert scenario(text).record.game.play(move).scene == played.game.play(move).scene


def test_saving_a_loaded_record_changes_only_its_date(text):
    first, again = (yaml.load(each, _LOADER) for each in (text, dump_record(scenario(text).record)))
    again["record"]["saved"] = first["record"]["saved"]
    assert again == first


@pytest.mark.parametrize("mode", modes())
def test_a_game_of_every_mode_can_be_saved_and_resumed(mode):
    history = History.start(modes()[mode].setup(shipped_library(), Plan(mode, 1)))
    random = Random(1)
    while history.node.depth < 30 and not history.game.winner:
        history.play(random_move(history.game, random))
    loaded = parse_scenario(dump_record(history), Library()).record
    assert loaded.setup == replace(history.setup, options=history.game.state.options)
    assert loaded.scene.boards == history.scene.boards
    assert first_difference(loaded) is None
    assert loaded.game.scene == history.game.scene


def test_any_yaml_reader_can_read_a_record(text):
    record = yaml.load(text, _LOADER)
    assert record["moves"][1]["comment"] == "no"
    assert [(b["id"], b["parent"]) for b in record["branches"]] == [(6, 1), (7, 6), (8, 6)]


def test_every_part_of_a_scene_is_stored_as_a_change(played):
    before = played.root.scene
    rows = (BoardRow("Gold", "3"), BoardRow("Egg", card="egg", lit=True))
    first = before._replace(
        obstacles=(Cylinder(Point(1, 2), 3), Block(Point(4, 5), (6, 7))),
        marks=(Mark("zone", Point(1, 1), (2, 2)),),
        boards=(Board("Zoë", rows, audience="heroic"),),
        pieces=(before.pieces[2], before.pieces[0]._replace(status=("stunned",))),
    )
    second = first._replace(
        boards=(Board("Zoë", rows[::-1]), Board("Ann", ())),
        pieces=(
            *first.pieces,
            before.pieces[1]._replace(card=replace(before.pieces[1].card, cost=1)),
        ),
        marks=(),
        winner="heroic",
    )
    cards = played.setup.cards
    for old, new in ((None, first), (before, first), (first, second), (second, before)):
        assert load_result(dump_result((), new, old, cards), old, cards) == ((), new)
    assert dump_result((), first, first, cards) == '{"events":[],"scene":{}}'


def test_a_record_that_the_rules_disagree_with_still_shows_every_move(played, text):
    loaded = scenario(text.replace("speed: 300", "speed: 400")).record
    line = loaded.main_line()
    assert scene_difference(line[-1].scene, played.main_line()[-1].scene) is None
    assert first_difference(loaded).startswith("move 3 differs: ada's position is")
    assert loaded.game_at(line[2]).pieces["grub"].damage == 1
    with pytest.raises(RulesDisagreeError, match="move 3"):
        loaded.game_at(line[4])


def test_verify_reaches_side_branches(text):
    loaded = scenario(text.replace("flick: strike, angle: 170", "flick: rush, angle: 170")).record
    assert first_difference(loaded).startswith("move 3 of a side branch (id 7) is refused")


def test_a_record_cut_short_at_any_line_is_refused(text):
    lines = text.splitlines(keepends=True)
    for kept in (*range(3, 14), *range(len(lines) - 22, len(lines))):
        with pytest.raises(FileError, match="cut short"):
            scenario("".join(lines[:kept]))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 2", "format: 3", "newer"),
        ("id: 7, parent: 6", "id: 7, parent: 7", "no earlier move has the id 7"),
        ("id: 7,", "id: 2,", "already taken"),
        ("current: 8", "current: 80", "no move has the id 80"),
        ('"card":"knight"', '"card":"nobody"', "start: this recorded result is damaged"),
        ('"width":700', '"width":0', "width is out of range"),
        ('"speed":700', '"speed":NaN', "moves[2].result"),
        ('"wording":', '"values":[1],"wording":', "damaged"),
        pytest.param('"scene":', '"scene":' + "[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_an_edited_record_is_refused(text, old, new, message):
    assert old in text
    with pytest.raises(FileError) as caught:
        scenario(text.replace(old, new))
    assert message in str(caught.value)


def test_the_frozen_record_is_untouched_by_new_defaults_and_cards(tmp_path):
    pack = "physics: {mat_friction: 0.9, medium: 40}\ncards: {knight: {kind: token}}"
    (tmp_path / "pack.yaml").write_text(pack)
    history = open_history(SAMPLES / "record.yaml", load_library([tmp_path / "pack.yaml"])[0])
    assert (history.title, len(history.nodes), history.node.comment) == (
        "Zoë's table",
        9,
        "Too timid",
    )
    assert history.scene.piece("ada").rides == "sylvie"
    assert history.main_line()[2].scene.piece("grub").health == 2
    assert history.game.pieces["ada"].card.health == 8
    assert history.game.setup.physics.mat_friction == 0.3


def test_the_frozen_match_opens_whole():
    history = open_history(SAMPLES / "record_match.yaml", shipped_library())
    kinds = {event.kind for node in history.nodes for event in node.events}
    assert {"flicked", "damaged", "mounted", "template", "won"} <= kinds
    assert history.scene.winner is not None


@pytest.mark.parametrize(
    "path",
    [
        *sorted(SAMPLES.glob("record*.yaml")),
        *sorted(shipped_path("scenarios").glob("*/*_self_play.yaml")),
    ],
    ids=lambda path: path.stem,
)
def test_a_frozen_or_shipped_record_plays_as_recorded(path):
    """After a change of rules, `tools/record_games.py` records the shipped games afresh."""
    history = open_history(path, Library())
    assert first_difference(history) is None
    assert history.game.winner == history.scene.winner
