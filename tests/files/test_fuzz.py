"""Whatever is done to a file, it is read or it is refused: nothing else may be raised."""

import json
import re
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tests.support.records import SAMPLES
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.expectations import unmet
from wylemuir_sim.files.packs import add_pack, shipped_library
from wylemuir_sim.files.records import dump_record
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.files.yaml_writing import dump_line
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.rules.model.errors import SequenceError
from wylemuir_sim.rules.model.setup import Library
from wylemuir_sim.rules.notation import parse_sequence

_TOKEN = re.compile(r"[\w.]+|\s+|.")
_ODD = [
    *("", " ", "\n", "null", "~", "0", "-1", "1e9", "1e-300", "1e999", ".nan", "9" * 5000, "true"),
    *("[]", "{}", "[[1]]", "{a: b}", "''", '"\\ud800"', '"\\0"', "&a", "*a", "<<", "!x", "? "),
    *("{0}", "%s", "²", "٣", "../a", "ß", "[", "}", ",", ":", "-", "#", "'", "|", ">"),
]
_ODD_JSON = [None, True, 0, -1, 1e300, 10**30, "", "{0}", "\ud800", [], {}, [[]], {"9": {}}, [1, 2]]


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@st.composite
def mangled(draw, text):
    """The text with a few tokens swapped for odd ones, or for others of its own."""
    tokens = _TOKEN.findall(text)
    words = [index for index, token in enumerate(tokens) if token[0].isalnum()]
    random = draw(st.randoms(use_true_random=True))
    for _ in range(random.choice([1, 1, 2, 4])):
        index = random.choice(words) if random.random() < 0.8 else random.randrange(len(tokens))
        tokens[index] = (
            random.choice(_ODD) if random.random() < 0.6 else tokens[random.choice(words)]
        )
    return "".join(tokens)


@st.composite
def with_a_mangled_result(draw, text):
    random = draw(st.randoms(use_true_random=True))
    found = random.choice(list(re.finditer(r"(?:result|start): '(.*)'", text)))
    result = holder = json.loads(found[1].replace("''", "'"))
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.85):
            break
        holder = holder[key]
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice(_ODD_JSON)
    return text[: found.start(1) - 1] + dump_line(json.dumps(result)) + text[found.end() :]


def open_and_save(text, library):
    try:
        scenario = parse_scenario(text, library)
        history = scenario.history()
    except FileError as error:
        assert error.cause
        return
    if scenario.record:
        first_difference(history)
    else:
        unmet(scenario.expect, history.game)
    assert len(parse_scenario(dump_record(history), library).record.nodes) == len(history.nodes)


def small_library():
    return add_pack(Library(), Document.parse("templates: {short: {outer: 9}, ring: {outer: 9}}"))


@given(mangled(sample("scenario.yaml")))
def test_scenarios(text):
    open_and_save(text, small_library())


@given(st.deferred(lambda: mangled(sample("record.yaml"))))
def test_records(text):
    open_and_save(text, Library())


@given(st.deferred(lambda: with_a_mangled_result(sample("record.yaml"))))
def test_recorded_results(text):
    open_and_save(text, Library())


@given(mangled(sample("pack.yaml")))
def test_packs(text):
    with suppress(FileError):
        library = add_pack(shipped_library(), Document.parse(text))
        assert library.blank_setup("castles").physics.mat_friction > 0


@given(mangled("critical spread +void > rush ~ poison ring > summon orc") | st.text())
def test_sequences(text):
    with suppress(SequenceError):
        sequence = parse_sequence(text)
        assert parse_sequence(str(sequence)) == sequence


@given(st.text(alphabet="ab:-[]{},&*!|>'\"%@`#?< \t\n\r\\"))
def test_yaml(text):
    open_and_save(text, Library())
