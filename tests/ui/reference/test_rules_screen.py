import pytest

from tests.support.window import Window
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.rulebook import HOUSE_LABEL, load_rulebook
from wylemuir_sim.rules.model.scene import Underway
from wylemuir_sim.ui.reference.cards import CardView, ShotChip
from wylemuir_sim.ui.reference.rules import RulesScreen, open_rule
from wylemuir_sim.ui.widgets import Anchor, Grid, Screen, Scroll


def showing(make):
    return Window(type("Shown", (Screen,), {"build": lambda self: make()}))


def test_a_rule_opens_with_its_house_ruling_apart_and_links_lead_back():
    book = load_rulebook()
    with Window(RulesScreen) as window:
        open_rule(window.app, "w18")
        rule = book.find("W18").rule
        assert {rule.text, rule.house, HOUSE_LABEL} <= set(window.texts())
        other = book.find(rule.see[0]).rule
        window.click(f"{other.id}  {other.title}")
        assert other.text in window.texts()
        window.key("esc")
        assert rule.text in window.texts()


def test_searching_by_keyboard():
    with Window(RulesScreen) as window:
        window.key("ctrl+f")
        window.type("w30")
        assert load_rulebook().find("W30").rule.text in window.texts()
        window.type(" zzz")
        assert window.shows("No rule has those words.")


@pytest.mark.parametrize("typed", ["/poison", "poison"])
@pytest.mark.parametrize("books_on", [0, 1])
def test_typing_anywhere_searches_and_a_link_leads_back_to_the_search(typed, books_on):
    with Window(RulesScreen) as window:
        window.key(*["ctrl+tab"] * books_on)
        window.type(typed)
        assert window.screen.query == "poison"
        found = load_rulebook().search("poison")
        place = next(n for n, entry in enumerate(found) if n and entry.rule.see)
        window.key("down", *["down"] * place)
        assert window.screen.entry == found[place]
        window.key("tab", "enter")
        assert window.screen.query == ""
        window.key("esc")
        assert window.screen.query == "poison"


def test_the_longest_titles_and_every_card_show_whole():
    by_length = sorted(load_rulebook().entries, key=lambda entry: len(entry.rule.title))
    with Window(RulesScreen, size=(1024, 640)) as window:
        for entry in by_length[-10:]:
            window.screen.show(entry)
            window.screen.refresh()
            assert window.clipped() == [], entry.rule.id
    library = shipped_library()
    cards = [card for pack in library.packs for card in pack.cards.values()]
    with showing(lambda: Scroll(Grid(*map(CardView, cards), cell_width=270))) as window:
        assert window.clipped() == []


def test_a_card_lights_the_shot_to_take_and_opens_its_rule():
    card = shipped_library().cards("castles")["sylvern"]
    current = Underway("ada", "sylvern", card.sequences[0], done=(0,), available=(1,))
    with showing(lambda: Anchor(CardView(card, current=current, width=300))) as window:
        progress = [chip.progress for chip in window.widgets(ShotChip)]
        assert progress[:2] == ["done", "lit"]
        assert set(progress[2:]) == {"waiting"}
        assert "Free" in window.texts()
        window.click("Read the rule")
        assert window.screen.entry.rule.id == "W30"
