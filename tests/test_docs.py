"""The examples in the README and in the pages on files, commands and the API all run."""

import re
import shlex
from pathlib import Path

import pytest

from wylemuir_sim.cli.main import main
from wylemuir_sim.files.packs import load_library

ROOT = Path(__file__).parent.parent


def examples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.fixture(autouse=True)
def example_files(tmp_path, monkeypatch):
    """Each YAML example and bot is saved under the name in its first line."""
    monkeypatch.chdir(tmp_path)
    bots = [text for text in examples("docs/api.md", "python") if text.startswith("# ")]
    for text in examples("docs/files.md", "yaml") + bots:
        Path(text.splitlines()[0].removeprefix("# ")).write_text(text, encoding="utf-8")


def test_the_example_pack_loads():
    library, faults = load_library([Path("pack.yaml")])
    assert faults == ()
    assert "tin_knight" in library.cards("castles")


@pytest.mark.parametrize("page", ["docs/commands.md", "docs/api.md"])
def test_the_example_commands_succeed(page):
    lines = [line for text in examples(page, "sh") for line in text.splitlines()]
    assert {main(shlex.split(line)[1:]) for line in lines} == {0}


def test_the_python_examples_run():
    found = examples("README.md", "python") + examples("docs/api.md", "python")
    assert found
    for text in found:
        exec(text, {})
