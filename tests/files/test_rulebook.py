import re

from tools import rules_doc
from wylemuir_sim.files.rulebook import load_rulebook
from wylemuir_sim.shipped import shipped_path

LAST = {"W": 47, "K": 74, "C": 107, "V": 28}
LEFT_OUT = {"C78", "C81", "C86"}


def test_every_rule_is_there_once():
    wanted = {f"{book}{number}" for book, last in LAST.items() for number in range(1, last + 1)}
    ids = [entry.rule.id for entry in load_rulebook().entries if entry.rule.id]
    assert wanted - LEFT_OUT <= set(ids)
    assert len(ids) == len(set(ids))


def test_every_rule_says_something_and_its_links_and_icon_exist():
    rulebook = load_rulebook()
    for _, _, rule in rulebook.entries:
        assert rule.text or rule.house, rule.title
        assert all(map(rulebook.find, rule.see)), rule.title
        assert not rule.icon or shipped_path("assets", "icons", f"{rule.icon}.svg").exists()


def test_every_rule_that_the_code_cites_can_be_looked_up():
    sources = shipped_path("wylemuir_sim").rglob("*.py")
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    cited = set(re.findall(r'"([WKCV]\d{1,3})"', code))
    assert cited
    assert {rule for rule in cited if not load_rulebook().find(rule)} == set()


def test_house_rulings_stand_apart():
    rules = [load_rulebook().find(rule_id).rule for rule_id in ("W17", "w18", " W20 ")]
    parts = [(bool(rule.text), bool(rule.house)) for rule in rules]
    assert parts == [(True, False), (True, True), (False, True)]


def test_search_takes_an_id_or_words_and_puts_titles_first():
    search = load_rulebook().search
    assert [entry.rule.id for entry in search("k27")] == ["K27"]
    assert [entry.rule.id for entry in search("GRAPPLE")][:2] == ["K33", "K34"]
    assert "W32" in [entry.rule.id for entry in search("claw strike")]
    assert search("battle number")[0].rule.id.startswith("V")
    assert search("claw xylophone") == ()


def test_the_manual_is_current():
    written = rules_doc.PAGE.read_text(encoding="utf-8")
    assert written == rules_doc.page_text(), "run python tools/rules_doc.py"
