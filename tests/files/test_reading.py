"""Typed YAML is read as its author meant it, or refused with the place and the cause."""

import tracemalloc
from typing import Annotated

import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

from wylemuir_sim.files import limits
from wylemuir_sim.files.document import Document, read_model
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import FileModel, Flag, Keyword, Name, Number, Text, Whole
from wylemuir_sim.files.yaml_writing import dump_line, dump_yaml
from wylemuir_sim.physics.measurements import Size


class Disc(FileModel):
    id: Name
    size: Keyword[Size] = Size.MEDIUM
    at: tuple[Number, Number] = (0, 0)


class Sheet(FileModel):
    format: Whole = 1
    title: Text = ""
    top_speed: Number = 0
    count: Annotated[Whole, Field(ge=0)] = 0
    loyal: Flag = False
    discs: tuple[Disc, ...] = ()


def read(text):
    return Document.parse(text, "a.yaml").validate(Sheet)


def refusal(text):
    with pytest.raises(FileError) as caught:
        read(text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("written", "meant"),
    [("045", 45), ("1e3", 1000), ("1e-3", 0.001), ("-.5", -0.5), ("+2.", 2), ("\u22123", -3)],
)
def test_numbers_are_decimal(written, meant):
    assert read(f"top_speed: {written}").top_speed == meant


@pytest.mark.parametrize("name", ["no", "on", "1:30", "045", "1e3", "2024-01-02", "Zoë", "="])
def test_a_name_stays_as_typed(name):
    assert read(f"discs:\n- id: {name}").discs[0].id == name


def test_keywords_take_any_case_and_spacing():
    sheet = read("Top Speed: 3\nLOYAL: Yes\ndiscs: [{ID: Ada, size: Extra  Small}]")
    assert sheet == Sheet(top_speed=3, loyal=True, discs=(Disc(id="Ada", size="extra_small"),))


def test_a_blank_key_takes_its_default():
    assert read("discs:\ntitle:\n") == Sheet()


def test_anchors_and_merges_work():
    sheet = read("discs:\n- &a {id: a, size: large}\n- {<<: *a, id: b}")
    assert sheet.discs[1] == Disc(id="b", size="large")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_common_encoding_and_line_end(tmp_path, encoding, line_end):
    path = tmp_path / "a.yaml"
    path.write_bytes(f"title: Zoë’s{line_end}count: 2{line_end}".encode(encoding))
    assert read_model(path, Sheet) == Sheet(title="Zoë’s", count=2)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("padding", [0, 100_000])
def test_a_late_accent_before_the_end_mark_of_dos(tmp_path, encoding, padding):
    path = tmp_path / "a.yaml"
    path.write_bytes(("# a\n" * padding + "title: Zoë\n\x1a").encode(encoding))
    assert read_model(path, Sheet).title == "Zoë"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("count: 1\ntitel: x", "line 2: titel: unknown key 'titel'; did you mean 'title'?"),
        ("discs:\n- id: a\n  size: larg", "line 3: discs[1].size: 'larg' is not known here; did"),
        ("count: 1\ncount: 2", "line 2: the key 'count' is already given on line 1"),
        ("count: 1\nCount: 2", "line 2: Count: the key 'count' is given twice"),
        ("top_speed: .nan", "top_speed: expected a number, not '.nan'"),
        ("top_speed: NaN", "top_speed: expected a number, not 'NaN'"),
        ("top_speed: 1e999", "top_speed: expected a number up to"),
        ("top_speed: 1:30", "expected a number, not '1:30'"),
        ("top_speed: 1,5", "with no comma"),
        ("count: 1.5", "expected a whole number"),
        ("count: -1", "count: should be greater than or equal to 0"),
        ("loyal: perhaps", "expected true or false"),
        ("discs:\n- size: large", "line 2: discs[1]: the key 'id' is missing"),
        ("discs: [{id: a, at: [1]}]", "discs[1].at: an item is missing"),
        ("discs: [{id:a}]", "put a space after the colon"),
        ("novelty: 1\nformat: 3", "line 2: format: format 3 is newer"),
        ("discs:\n\t- id: a", "indent with spaces"),
        ("```yaml\ntitle: a\n```", "delete the ``` lines"),
        ("title: a: b", "put quotes round"),
        ("discs: [{id: a", "cut short"),
        ("title: !!python/object:os.system x", "is not supported"),
        ("title: a\n---\ntitle: b", "line 3: a second YAML document"),
        ("title: a\ncount: \x00", "line 2: the control character"),
        ("discs: &a [*a]", "no finished anchor"),
        ("# nothing", "the file is empty"),
        ("- a", "expected keys and values, not a list"),
        pytest.param("discs: " + "[" * 100_000, "nest", id="deep"),
        pytest.param("discs: " + "[" * 40 + "]" * 40, "limit of 32 levels", id="nested"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(text, message):
    assert message in refusal(text)


def test_aliases_cannot_multiply_without_end():
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert "aliases expand" in refusal("\n".join(["k0: &k0 x", *levels]))


def test_aliases_cannot_nest_without_end():
    levels = [f"k{n}: &k{n} [*k{n - 1}]" for n in range(1, 50)]
    assert "nested deeper" in refusal("\n".join(["k0: &k0 x", *levels]))


def test_an_oversized_file_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1 << 20)
    (tmp_path / "a.yaml").write_text("#" * ((1 << 20) + 1))
    with pytest.raises(FileError, match="limit of 1 MB"):
        Document.read(tmp_path / "a.yaml")


def test_a_small_file_is_read_without_asking_for_room_for_the_largest(tmp_path):
    (tmp_path / "a.yaml").write_text("title: small")
    tracemalloc.start()
    Document.read(tmp_path / "a.yaml")
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most < limits.FILE_BYTES / 10


@given(st.text() | st.sampled_from(["null", "~", "no", "a\xa0b", "a\x85b", " a ", "\ufeffa"]))
def test_any_text_comes_back_unchanged(title):
    assert read(dump_yaml({"title": title})).title == title
    assert read(dump_line({"title": title})).title == title
    assert "\n" not in dump_line({"title": title})


def test_numpy_numbers_and_enums_are_written_plainly():
    text = dump_yaml({"at": (np.float64(0.1), np.int64(2)), "size": Size.LARGE})
    assert yaml.safe_load(text) == {"at": [0.1, 2], "size": "large"}
