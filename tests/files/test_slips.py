import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wylemuir_sim.cli.main import main
from wylemuir_sim.files.content_slips import Content, content_slips
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.finding import shipped_scenarios, yaml_files
from wylemuir_sim.files.packs import PackKeys, add_pack, find_packs, shipped_library
from wylemuir_sim.files.scenario_keys import ScenarioKeys
from wylemuir_sim.files.scenario_writing import head_keys, table_keys
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.files.yaml_writing import dump_yaml
from wylemuir_sim.rules.catalogue import modes, traits
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.traits import Counts
from wylemuir_sim.shipped import shipped_path

TWO = """pieces:
  - {id: a, card: huntress, team: %s, at: [100, 225]}
  - {id: b, card: marauder, team: %s, at: [500, 225]}
"""


def read(text):
    return parse_scenario("format: 2\n" + text, shipped_library(), "a.yaml")


def card(keys, kind="monster"):
    return f"cards:\n  x: {{kind: {kind}, {keys}}}"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (TWO % ("heroic", "heroc"), 4, "'heroc' makes a new team; did you mean 'heroic'?"),
        (TWO % ("heroic", "\u201ccatacomb\u201d"), 4, "curly quotes"),
        (TWO % ("heroic", "cata\u200bcomb"), 4, "U+200B"),
        (TWO % ("red", "red") + "players: [{name: A, team: rde}]", 5, "'rde' has no pieces"),
        (TWO % ("red", "blue") + "players: [{name: A, team: red, pieces: aa}]", 5, "mean 'a'?"),
        (TWO % ("red", "blue") + "players: [{name: A, team: red, pieces: b}]", 5, "other team"),
        ("pieces: [{id: a\u200b, card: orc, at: [99, 99]}]", 2, "not called 'a' (it has an"),
        ("mat: {id: highland, edge: walls}", 2, "did you mean 'highlands'?"),
        ("mats:\n  cript: {width: 800}", 3, "did you mean 'crypt'?"),
        ("mat: {face: lakebed}", 2, "did you mean 'lake_bed'?"),
        ("mat: {home: castle}", 2, "did you mean 'heroic'?"),
        ("templates: {shrot: {outer: 90}}", 2, "did you mean 'short'?"),
        ("templates: {long: {outer: 90}}", 2, "`inner` is taken as 0"),
        ("title: Drill #3 for Sam", 2, "'#3 for Sam' is left out"),
        ("title: #1 drill", 2, "'#1 drill' is left out"),
        ("mat: {width: 70\u2070}", 2, "is read as 700"),
        ("moves: [{flick: melee, angle: 0, speed: 1.500}]", 2, "'1.500' is read as 1.5"),
        ("drill: {tips: {mele: Go}}", 2, "did you mean 'melee'?"),
        (card("emblem: gohul"), 3, "did you mean 'ghoul'?"),
        (card("faction: catacombs"), 3, "did you mean 'catacomb'?"),
        (card("wyvern: silvern"), 3, "did you mean 'sylvern'?"),
        (card("sequences: summon gohul"), 3, "did you mean 'ghoul'?"),
        (card("traits: {shaddow: true}"), 3, "did you mean 'shadow'?"),
        (card("traits: {shadow: maybe}"), 3, "expected true or false, not 'maybe'"),
        (card("traits: {poison: lots}"), 3, "expected a whole number from 0, not 'lots'"),
        (card("traits: {shadow: 'no'}"), 3, "take off its quotes"),
        (card("traits: {monsters: {orc:2}}", "room"), 3, "space after the colon"),
        (card("traits: {stock: 2}"), 3, "is for a card with the kind room"),
        (card("traits: {role: battle iten, might: 1}", "special"), 3, "mean 'battle item'?"),
        (card("traits: {monsters: [orc, orc, troll]}", "room"), 3, "{orc: 2, troll: 1}"),
        (card("traits: {monsters: {trol: 1}}", "room"), 3, "did you mean 'troll'?"),
        (card("traits: {type: healr}", "room"), 3, "did you mean 'healer'?"),
        (card("traits: {mat: cript}", "lord"), 3, "did you mean 'crypt'?"),
    ],
)
def test_a_slip_opens_with_one_warning(text, line, words):
    (warning,) = read(text).warnings
    assert (warning.file, warning.line) == ("a.yaml", line)
    assert words in warning.cause


@pytest.mark.parametrize(
    "text",
    [
        TWO % ("red", "blue") + "players: [{name: A, team: red, pieces: a}]",
        TWO % ("team_a", "team_b") + "  - {id: c, card: orc, team: team_a, at: [300, 99]}",
        "title: Drill  # The third.",
        'title: "Drill #3"',
        "title: \u201cGo\u201d, she said",
        "mat: {id: kitchen_table, width: 800}",
        "mats: {small_highlands: {face: highlands, width: 500}}",
        card("faction: goblins, traits: {shadow: yes}"),
    ],
)
def test_a_correct_file_is_not_nagged(text):
    assert read(text).warnings == ()


def test_what_is_shipped_gives_no_warning():
    for path in shipped_scenarios().values():
        assert parse_scenario(path.read_text("utf-8"), shipped_library()).warnings == (), path


@pytest.mark.parametrize("path", yaml_files(shipped_path("assets", "packs")), ids=lambda p: p.stem)
def test_a_shipped_pack_gives_no_warning(path):
    document = Document.read(path)
    keys = document.validate(PackKeys)
    setup = shipped_library().blank_setup(keys.rules or "catacombs")
    # Cards that are the same as those under them would not be checked.
    under = replace(setup, cards={k: replace(v, name="Old") for k, v in setup.cards.items()})
    assert document.warnings(content_slips(keys, Content(under, setup))) == ()


@pytest.mark.parametrize("mode", modes())
def test_a_set_up_that_the_game_writes_gives_no_warning(mode):
    library = shipped_library()
    setup = modes()[mode].setup(library, Plan(mode, 1))
    keys = head_keys(setup) | table_keys(setup, library.blank_setup(setup.rules))
    assert read(dump_yaml(keys)).warnings == ()


def test_the_windows_name_for_a_team_is_that_team():
    seats = "players: [{name: A, team: Castle}]\npools: {castle: 3}\n"
    scenario = read(seats + TWO % ("heroic", "castle"))
    assert {each.team for each in (*scenario.setup.pieces, *scenario.setup.players)} == {"heroic"}
    assert scenario.start().game.state.pools["heroic"] == 3
    assert scenario.warnings == ()


def test_a_match_of_castle_against_heroic_still_opens():
    scenario = read("mode: team\n" + TWO % ("heroic", "castle"))
    assert [piece.team for piece in scenario.start().setup.pieces] == ["heroic", "castle"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title: \u201cCatacombs: Wyverns\u201d", 1, "curly quotes"),
        ("rules: \u2018castles\u2019", 1, "curly quotes"),
        ("pieces:\n  \u2013 {id: a, card: orc}\n  \u2013 {id: b, card: orc}", 2, "plain hyphen"),
        ("pieces:\n  \u2022 id: a\n    card: orc", 2, "plain hyphen"),
        ("pieces:\n  -{id: a, card: orc}", 2, "space after the hyphen"),
        ("pieces: [{id: a, card: orc, at: [300,5, 225]}]", 1, "not a comma"),
        ("pieces: [{id: a, card: orc, angle: \u201330}]", 1, "is a dash"),
        ("pieces: [{id: a, card: orc, name: Ug, the bold}]", 1, "text with a comma"),
        ("pieces:\n  - {id: a, name: Orc #2, card: orc}\nseed: 1", 2, "'#' began a comment"),
        ("{\\rtf1\\ansi\n\\f0 title: A}", 1, "rich text"),
        ("<!DOCTYPE html>\n<p>title: A", 1, "web page"),
        ("mat:\n  width: 700\n  height:450", 3, "space after the colon"),
        ("mat:\nwidth: 700", 2, "No line is indented"),
        ("format: 2 title: A rules: castles", 1, "joined the lines"),
        ("> title: A\n> seed: 1", 1, "delete the '>'"),
        ("[code]\ntitle: A\n[/code]", 1, "delete the '[code]'"),
        ("title: A\n\u200bseed: 1", 2, "U+200B"),
        ("mat:\n\u2003width: 700", 2, "em space"),
        ("title: A\nseed\uff1a1", 2, "wide character"),
        ("cards: {a: {kind: hero, sequences: rush &gt; melee}}", 1, "web page's code"),
        ("cards: {a: {kind: hero, sequences: rush \u2192 melee}}", 1, "not the arrow"),
        ("cards: {a: {kind: hero, size: extra\\_small}}", 1, "backslashes"),
        ("title: \u201cA\u201d\nrules: castels", 2, "did you mean 'castles'?"),  # Not the quotes.
    ],
)
def test_a_refusal_names_the_real_cause(text, line, words):
    with pytest.raises(FileError) as refusal:
        Document.parse(text).validate(ScenarioKeys)
    assert words in refusal.value.cause
    assert refusal.value.line == line


def test_a_name_that_only_looks_right_is_explained():
    with pytest.raises(FileError, match="invisible character, U\\+00AD"):
        read("pieces: [{id: a, card: or\xadc}]").start()


def test_a_move_that_names_a_piece_in_curly_quotes_is_explained():
    with pytest.raises(FileError, match="curly quotes"):
        read(TWO % ("red", "blue") + "moves: [{act: \u201ca\u201d}]").play()


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.sampled_from(["orc", "2", "", 1.5]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("orc"), inner),
    max_leaves=3,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data(), VALUES)
def test_any_value_of_any_trait_opens_and_is_judged_on_its_line(data, value):
    trait = data.draw(st.sampled_from(traits()))
    typed = json.dumps({"role": next(iter(trait.roles), None), trait.id: value})
    warnings = read(card(f"traits: {typed}", min(trait.kinds))).warnings
    assert {each.line for each in warnings} <= {3}
    assert warnings or not isinstance(value, dict) or isinstance(trait, Counts)


def test_a_template_keeps_what_an_amendment_leaves_out():
    library = add_pack(shipped_library(), Document.parse("templates: {long: {opening: 20}}"))
    setup = parse_scenario("format: 2\ntemplates: {long: {outer: 300}}", library).setup
    assert setup.templates["long"] == (shipped_library().templates["long"].inner, 300, 20)


@pytest.mark.parametrize(
    ("head", "traits", "warned"),
    [
        ("format: 2", {"shadow": True, "poison": 2}, False),
        ("format: 1", {"poison": 2}, False),
        ("", {"poison": 2}, True),
    ],
)
def test_format_2_amends_traits_one_by_one(home, head, traits, warned):
    write_atomically(home / "packs" / "a.yaml", card("traits: {shadow: true, returns: true}"))
    removal = ", returns: null" if head == "format: 2" else ""
    amendment = f"{head}\ncards: {{x: {{traits: {{poison: 2{removal}}}}}}}"
    write_atomically(home / "packs" / "b.yaml", amendment)
    shelf = find_packs()
    assert shelf.library.cards("catacombs")["x"].traits == traits
    assert ["drops the traits returns, shadow" in w.cause for w in shelf.warnings] == [
        True
    ] * warned


def test_a_pack_may_name_a_card_of_a_later_one(home):
    write_atomically(home / "packs" / "a.yaml", card("traits: {monsters: {imp: 2}}", "room"))
    write_atomically(home / "packs" / "b.yaml", "cards: {imp: {kind: monster}}")
    assert find_packs().warnings == ()


def test_the_last_pack_that_is_on_wins_field_by_field(home):
    texts = {"a.yaml": "gold: 2, level: 2", "b.yaml": "gold: 3", "c.yaml.off": "level: 3"}
    for name, keys in texts.items():
        write_atomically(home / "packs" / name, f"cards: {{orc: {{{keys}}}}}")
    shelf = find_packs()
    first = shelf.packs[0]
    winners = {change.field: shelf.winner(first, change).path.name for change in first.changes}
    assert winners == {"gold": "b.yaml", "level": "a.yaml"}
    assert shelf.library.cards("catacombs")["orc"].level == 2


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("mine/a.yaml", "subfolders"),
        ("a.txt", "must end in .yaml"),
        ("a", "must end in .yaml"),
        ("a.yaml.rtf", "plain text"),
        ("a.yaml.bak", None),
        ("README.md", None),
    ],
)
def test_a_pack_that_is_not_read_is_reported(home, name, words):
    write_atomically(home / "packs" / name, "physics:\n  medium: 30")
    shelf = find_packs()
    assert [words in refusal.cause for refusal in shelf.refusals] == [True] * bool(words)
    assert shelf.library.physics == shipped_library().physics


def test_a_packs_warning_goes_to_standard_error_and_leaves_the_status(home, tmp_path, capsys):
    write_atomically(home / "packs" / "mine.yaml", card("traits: {shaddow: true}"))
    write_atomically(tmp_path / "a.yaml", "format: 2")
    assert main(["run", str(tmp_path / "a.yaml")]) == 0
    assert "mine.yaml, line 2: cards.x.traits.shaddow" in capsys.readouterr().err
