import json
from dataclasses import replace

import jsonschema
import pytest
import yaml

from tests.support.records import SAMPLES, SLIDE, TABLE, scenario
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.expectations import unmet
from wylemuir_sim.files.finding import find_scenario, shipped_scenarios, yaml_files
from wylemuir_sim.files.moves import move_keys
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenario_writing import head_keys, table_keys
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.files.schema import schema_texts
from wylemuir_sim.files.yaml_writing import dump_yaml
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model import moves
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.shipped import shipped_path

EVERY_KIND_OF_MOVE = (
    moves.Act("no", 2),
    moves.Act("ada", "team_action"),
    moves.Dismount("ada", Point(1 / 3, 1e-7)),
    moves.Flick("melee", -0.1 - 0.2, 1800.0),
    moves.Flick("missile", 0.0, 0.0, Point(5, 6)),
    moves.UseTemplate("ring"),
    moves.Choose(2),
    moves.Choose("2"),
    moves.Choose("null"),
    moves.Skip("action"),
    moves.Place("block", Point(7, 8), 45.0),
    moves.Concede("heroic"),
)


def test_the_frozen_scenario_opens_whole_and_holds():
    frozen = read_scenario(SAMPLES / "scenario.yaml", shipped_library())
    assert (frozen.setup.seed, len(frozen.setup.obstacles), len(frozen.expect)) == (7, 2, 3)
    assert frozen.setup.options["mount_always_acts"] is False
    assert frozen.extras.description == "A bank shot is not needed."
    assert unmet(frozen.expect, frozen.play().game) == []


def test_keywords_in_any_case_play_the_same():
    shouted = SLIDE
    for word in ("catacombs", "hero,", "medium", "flick: rush", "card: knight", "heroic", "expect"):
        shouted = shouted.replace(word, word.upper())
    loud = scenario(shouted.replace("rim_friction", "Rim Friction"))
    assert loud.setup == scenario(SLIDE).setup
    assert unmet(loud.expect, loud.play().game) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("at: [100, 300]", "at: [110, 225]", "line 11: pieces[2].at: "),
        ("at: [100, 300]", "at: [100, 900]", "line 11: pieces[2].at: "),
        ("card: brute", "card: brut", "did you mean 'brute'?"),
        ("id: grub", "id: ada", "line 11: pieces[2].id: "),
        ("rules: catacombs", "rules: catacomb", "did you mean 'catacombs'?"),
        ("rules: catacombs", "mode: practise", "did you mean 'practice'?"),
        ("rules: catacombs", "mat: bear", "line 3: mat: there is no mat 'bear'"),
        ("rules: catacombs", "options: {mount_always_act: true}", "'mount_always_acts'?"),
        ("rules: catacombs", "options: {mount_always_acts: 7}", "expected true or false"),
        ("{act: ada}", "{act: ada, speed: 3}", "moves[1].speed: 'speed' does not go with 'act'"),
        ("{act: ada}", "{act: ada, skip: shot}", "must be separate moves"),
        ("{act: ada}", "{use: 1}", "a move needs one of"),
        ("{act: ada}", "{template: short}", "the key 'angle' is missing"),
        ("{act: ada}", "{act: adda}", "line 14: moves[1]: move 1 is illegal: "),
        (", speed: 600", "", "line 15: moves[2]: the key 'speed' is missing"),
        ("speed: 600", "speed: 60000", "line 15: moves[2]: move 2 is illegal: "),
        ("damage: 0", "damge: 0", "did you mean 'damage'?"),
    ],
)
def test_a_refusal_names_the_line_and_the_field(old, new, message):
    with pytest.raises(FileError) as caught:
        scenario(SLIDE.replace(old, new)).play()
    assert message in str(caught.value)


def test_too_many_pieces_are_refused():
    with pytest.raises(FileError, match="limit of 500"):
        scenario(TABLE + "- {id: a, card: brute}\n" * 500)


@pytest.mark.parametrize(
    ("old", "new", "failures"),
    [
        ("161.162", "161.2", []),
        ("161.162", "161.22", ["ada.at: expected [161.22, 225], got [161.162, 225]"]),
        ("[161.162, 225]", "null", ["ada.at: expected null, got [161.162, 225]"]),
        ("rides: null", "rides: sylvie", ["ada.rides: expected sylvie, got null"]),
        ("rides: null", "health: null", ["ada.health: expected null, got 8"]),
        ("rides: null", "status: stunned", ["ada.status: expected [stunned], got []"]),
        ("  ada: {at", "  adda: {at", ["adda: there is no such piece; did you mean 'ada'?"]),
    ],
)
def test_expectations(old, new, failures):
    changed = scenario(SLIDE.replace(old, new))
    assert unmet(changed.expect, changed.play().game) == failures


def test_what_is_written_reads_back_exactly():
    library = shipped_library()
    sample = read_scenario(SAMPLES / "scenario.yaml", library).setup
    for setup in (sample, quick_match(library, 3)):
        keys = {
            "format": 2,
            "title": setup.title,
            "description": "a: b",
            **head_keys(setup),
            **table_keys(setup, library.blank_setup(setup.rules)),
            "moves": [move_keys(move) for move in EVERY_KIND_OF_MOVE],
        }
        text = dump_yaml(keys)
        again = scenario(text)
        # The format 1 sample also gains the cards that only format 2 has.
        assert again.setup == replace(setup, cards=library.cards(setup.rules) | setup.cards)
        assert again.moves == EVERY_KIND_OF_MOVE
        assert again.extras.description == "a: b"
    assert "cards" not in yaml.safe_load(text)  # Quick match's are today's own.


def test_a_file_that_cannot_be_read_is_never_overwritten(tmp_path):
    (tmp_path / "a.yaml").write_text("format: 3")
    with pytest.raises(FileError, match="left as it is"):
        save_record(scenario(TABLE).history(), tmp_path / "a.yaml")
    assert (tmp_path / "a.yaml").read_text() == "format: 3"


def test_a_shipped_name_serves_as_a_file():
    name, path = next(iter(shipped_scenarios().items()))
    assert find_scenario(name) == path
    assert find_scenario(name.upper() + ".yaml") == path
    with pytest.raises(FileError, match=f"did you mean '{path.stem}'"):
        find_scenario(path.stem + "x")


def test_the_shipped_schemas_are_current():
    for name, text in schema_texts().items():
        shipped = shipped_path("assets", "schemas", name).read_text(encoding="utf-8")
        assert _keys(json.loads(shipped)) == _keys(json.loads(text)), "run tools/schema.py"


def _keys(schema):
    """What our models decide. The rest varies with pydantic's version."""
    models = {"": schema, **schema["$defs"]}
    return {name: sorted(m.get("properties", m.get("enum", ()))) for name, m in models.items()}


def test_the_schemas_accept_good_files_and_refuse_bad_ones():
    def validator(name):
        text = shipped_path("assets", "schemas", f"{name}.schema.json").read_text(encoding="utf-8")
        return jsonschema.Draft202012Validator(json.loads(text))

    packs = validator("pack")
    for path in (SAMPLES / "pack.yaml", yaml_files(shipped_path("assets", "packs"))[0]):
        packs.validate(yaml.safe_load(path.read_bytes()))
    assert not packs.is_valid({"cards": {"a": {"kind": "heroo"}}})
    assert not packs.is_valid({"physics": {"restitution": 2}})
    validator("scenario").validate(yaml.safe_load(SLIDE + "mat: bare"))
    assert not validator("scenario").is_valid({"moves": [{"flik": "rush"}]})
