"""What was stored in format 1 gives for ever what 773a004 gave for it."""

import json
import shutil

import pytest

import wylemuir_sim
from tests.support.frozen import FORMAT_1, content_of, kept, plain, standing_of, tree_of
from wylemuir_sim import shipped
from wylemuir_sim.cli.main import main
from wylemuir_sim.files.designs import open_design
from wylemuir_sim.files.drills import own_drills
from wylemuir_sim.files.packs import load_library, shipped_library, shipped_packs
from wylemuir_sim.files.profiles import load_profile
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.files.scenarios import open_history, parse_scenario
from wylemuir_sim.files.settings import load_settings
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.rules.catalogue import modes

RECORDS = sorted((FORMAT_1 / "records").glob("*.yaml"))
UNFINISHED = [path for path in RECORDS if path.stem.endswith("_unfinished")]
TYPED = sorted((FORMAT_1 / "typed").glob("*.yaml"))
EXACT = 1e-9
NEAR = 0.002  # In millimetres: results are kept to three places, and systems round differently.


LATER_PACK = """
format: 2
physics: {mat_friction: 0.5, medium: 28, large: 38}
templates: {short: {outer: 30, opening: 10}}
mats: {highlands: {width: 900}}
cards:
  newcomer: {kind: monster, sequences: [melee]}
"""


@pytest.fixture(autouse=True, scope="module")
def _in_a_later_release(tmp_path_factory):
    """Every test here runs with each shipped card and option default changed, and more."""
    root = tmp_path_factory.mktemp("later")
    for folder in ("packs", "format1"):
        shutil.copytree(shipped.shipped_path("assets", folder), root / "assets" / folder)
    cards = shipped_library().cards("castles")
    changed = "".join(f"  {name}: {{sequences: [rush], gold: 9}}\n" for name in cards)
    (root / "assets" / "packs" / "99_later.yaml").write_text(LATER_PACK + changed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shipped, "_ROOT", root)
        for mode in modes().values():
            patch.setattr(mode, "options", tuple(map(with_another_default, mode.options)))
        shipped_packs.cache_clear()
        yield
    shipped_packs.cache_clear()


def with_another_default(option):
    if isinstance(option.default, bool):
        return option._replace(default=not option.default)
    others = option.choices or (option.limits if isinstance(option.default, int) else ())
    return option._replace(default=next((o for o in others if o != option.default), option.default))


def test_format_2_takes_the_later_releases_defaults():
    text = "format: 2\nmode: team\nrules: castles"
    setup = parse_scenario(text, shipped_library(), "a.yaml").setup
    assert (setup.physics.mat_friction, setup.cards["sylvern"].gold) == (0.5, 9)
    assert "newcomer" in setup.cards
    assert modes()["team"].full_options(setup.options)["health"] == 1


def stem(path):
    return path.stem


def assert_holds(actual, released, tolerance=NEAR, where=""):
    """All that the release gave is still there. A later release may add keys."""
    if isinstance(released, dict):
        assert released.keys() <= actual.keys(), where
        for key, value in released.items():
            assert_holds(actual[key], value, tolerance, f"{where}/{key}")
    elif isinstance(released, list):
        assert len(actual) == len(released), where
        for index, value in enumerate(released):
            assert_holds(actual[index], value, tolerance, f"{where}/{index}")
    elif isinstance(released, float):
        assert actual == pytest.approx(released, abs=tolerance), where
    else:
        assert actual == released, where


def assert_runs_as(path, released, capsys):
    """The log's wording is free to change; what happened, and by which rule, is not."""
    assert main(["run", "--json", str(path)]) == 0
    report = json.loads(capsys.readouterr().out)
    events = [{**event, "text": None} for event in released["events"]]
    report["events"] = [{**event, "text": None} for event in report["events"]]
    assert report["pieces"].keys() == released["pieces"].keys()
    assert_holds(report, {**released, "events": events})


def move_of(keys):
    [(kind, values)] = keys.items()
    return getattr(wylemuir_sim, kind)(**values)


def test_no_frozen_file_has_gone():
    results = {path.stem for path in (FORMAT_1 / "results").iterdir()}
    others = {"home", "options", "content_castles", "content_catacombs"}
    assert {path.stem for path in RECORDS + TYPED} == results - others
    assert (len(RECORDS), len(TYPED)) == (18, 20)


@pytest.mark.parametrize("path", RECORDS, ids=stem)
def test_a_record_opens_whole_and_verifies(path):
    history, released = open_history(path, shipped_library()), kept(path.stem)
    assert_holds(tree_of(history), released["tree"])
    assert_holds(standing_of(wylemuir_sim.Match(history)), released["standing"])
    assert first_difference(history) is None


@pytest.mark.parametrize("path", UNFINISHED, ids=stem)
def test_an_unfinished_record_plays_on_and_is_saved_again(path, tmp_path):
    match, released = wylemuir_sim.load(path), kept(path.stem)
    for keys in released["played_on"]:
        match.play(move_of(keys))
    assert_holds(standing_of(match), released["then"])

    match.save(tmp_path / "on.yaml")
    history = open_history(tmp_path / "on.yaml", shipped_library())
    again, tree, before = wylemuir_sim.Match(history), tree_of(history), released["tree"]
    assert_holds(standing_of(again), released["then"])
    assert tree["moves"] == tree["current"] == before["moves"] + len(released["played_on"])
    assert_holds(tree, {key: before[key] for key in ("title", "side_moves", "comments", "players")})
    assert all(secret in tree["secrets"] for secret in before["secrets"])
    assert bool(again.legal_moves()) == (again.winner is None)


@pytest.mark.parametrize("path", TYPED, ids=stem)
def test_a_scenario_with_no_format_plays_as_it_did(path, capsys):
    assert_runs_as(path, kept(path.stem), capsys)


@pytest.mark.parametrize("head", ["", "format: 1\n"])
@pytest.mark.parametrize("rules", ["castles", "catacombs"])
def test_format_1_has_the_cards_mats_and_measurements_that_it_had(rules, head):
    setup = parse_scenario(f"{head}rules: {rules}", shipped_library(), "a.yaml").setup
    content, released = content_of(setup), kept(f"content_{rules}")
    assert_holds(content, released, EXACT)
    assert content["cards"].keys() == released["cards"].keys()
    for name, card in released["cards"].items():
        assert content["cards"][name]["traits"] == card["traits"], name


@pytest.mark.parametrize("mode", kept("options"))
def test_format_1_has_the_default_options_that_it_had(mode):
    text = f"rules: {modes()[mode].rules}\nmode: {mode}"
    setup = parse_scenario(text, shipped_library(), "a.yaml").setup
    assert_holds(plain(modes()[mode].full_options(setup.options)), kept("options")[mode])


@pytest.fixture
def released(home):
    """Fills the user folder with what the release wrote there, and gives its results."""
    shutil.copytree(FORMAT_1 / "home", home)
    return kept("home")


def test_the_editors_drill_is_still_solved(released, home, capsys):
    [drill], errors = own_drills(load_library()[0])
    assert errors == []
    assert_holds({key: plain(getattr(drill, key)) for key in released["drill"]}, released["drill"])
    assert drill.is_solved
    assert_runs_as(home / "drills" / "off_you_get.yaml", released["drill_run"], capsys)


def test_the_editors_table_opens_to_be_edited(released, home, capsys):
    path = home / "scenarios" / "our_table.yaml"
    assert_runs_as(path, released["table_run"], capsys)
    design, its_home = open_design(path, shipped_library())
    assert its_home.path == path
    cards = kept("content_castles")["cards"]
    for piece in design.scene.pieces:
        assert_holds(plain(piece.card), cards[piece.card.id])


def test_the_settings_are_kept(released):
    del released["settings"]["format"]
    assert_holds(plain(load_settings().model_dump()), released["settings"], EXACT)


def test_progress_is_kept(released):
    ledger = Ledger()
    assert (ledger.errors, ledger.players) == ([], list(released["progress"]))
    results = {player: plain(ledger.results(player)) for player in ledger.players}
    assert_holds(results, released["progress"], EXACT)


def test_the_calibration_still_applies(released, capsys):
    assert_holds(plain(load_profile()), released["profile"], EXACT)
    setup = parse_scenario("rules: castles", load_library()[0], "a.yaml").setup
    assert_holds(content_of(setup), released["calibrated"], EXACT)
    strike = FORMAT_1 / "typed" / "wyvern_war_strike.yaml"
    assert_runs_as(strike, released["calibrated_run"], capsys)
