"""The manual's examples run, its links lead somewhere, and each of its pictures is used."""

import re
import shlex
from pathlib import Path

import pytest

from wylemuir_sim.cli.main import main
from wylemuir_sim.files.packs import load_library

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    text = page.read_text(encoding="utf-8")
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    slugs = {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
    return slugs | set(re.findall(r'<a id="(.*?)"', text))


def test_every_link_leads_somewhere():
    known = {page: anchors(page) for page in PAGES}
    broken = [
        (page.name, file.name, anchor)
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in known[file])
    ]
    assert broken == []


def test_every_page_and_picture_is_linked():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert {*PAGES[1:], *(ROOT / "docs" / "images").iterdir()} - linked == set()
