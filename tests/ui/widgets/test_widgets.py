import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.window import Window
from wylemuir_sim.ui.art import text
from wylemuir_sim.ui.widgets import (
    AskText,
    Button,
    Column,
    Confirm,
    Dropdown,
    Key,
    Label,
    ListBox,
    RadioButtons,
    Row,
    Screen,
    Scroll,
    Slider,
    Stack,
    Stepper,
    Text,
    TextField,
    Toggle,
)


class Form(Screen):
    """Shows `widgets(form)`, where `form.set(name)` stores what a widget reports."""

    def __init__(self, app, widgets, **values):
        super().__init__(app)
        self.make, self.values, self.calls = widgets, values, []

    def set(self, name):
        return lambda value: self.values.update({name: value})

    def call(self, name):
        return lambda: self.calls.append(name)

    def keys(self):
        return [Key("u", "Undo", self.call("undo"))]

    def build(self):
        return Column(*self.make(self), pad=20, align="start")


def form(widgets, **values):
    return Window(lambda app: Form(app, widgets, **values))


def test_a_button_acts_only_when_let_go_over_it():
    with form(lambda f: [Button("Go", f.call("go"))]) as window:
        window.drag("Go", (900, 600))
        window.drag((900, 600), "Go")
        window.click("Go", button=3)
        assert window.screen.calls == []
        window.click("Go")
        assert window.screen.calls == ["go"]


def test_a_disabled_button_gives_its_reason():
    with form(lambda f: [Button("Go", f.call("go"), disabled="No claws.")]) as window:
        window.move("Go")
        window.wait(0.6)
        assert window.notices() == ["No claws."]
        window.click("Go")
        assert window.screen.calls == []
        assert window.toasts() == ["No claws."]


def controls(f):
    return [
        Toggle("Armour", f.values["on"], f.set("on")),
        RadioButtons({1: "One", 2: "Two"}, f.values["choice"], f.set("choice")),
        Stepper(f.values["count"], f.set("count"), 0, 4),
        Slider(f.values["share"], f.set("share"), step=0.25, key="slider"),
        Dropdown({None: "Nobody", "a": "Ada"}, f.values["who"], f.set("who")),
    ]


BEFORE = {"on": False, "choice": 1, "count": 3, "share": 0.5, "who": None}
AFTER = {"on": True, "choice": 2, "count": 4, "share": 1.0, "who": "a"}


def test_every_control_works_with_the_mouse():
    with form(controls, **BEFORE) as window:
        for name in ("Armour", "Two", "More", "More", "Nobody", "Ada"):
            window.click(name)
        window.drag("slider", (5000, -50))
        assert window.screen.values == AFTER


def test_every_control_works_with_the_keyboard():
    with form(controls, **BEFORE) as window:
        window.key("tab", "space", "tab", "right", "enter", "tab", "tab", "enter", "enter")
        window.key("down", "right", "right", "right", "tab", "enter", "down", "enter")
        assert window.screen.values == AFTER


def test_the_focus_shows_once_the_keyboard_is_used():
    with form(lambda f: [Button("Go", f.call("go"), autofocus=True)]) as window:
        before = pygame.image.tobytes(window.screenshot(), "RGB")
        window.key("tab")
        assert pygame.image.tobytes(window.screenshot(), "RGB") != before


def name_field(f):
    return [TextField(f.values["name"], f.set("name"), longest=12, autofocus=True)]


@pytest.mark.parametrize(
    ("keys", "typed", "result"),
    [
        ((), "Ζωή Жанна é", "Ζωή Жанна é"),
        (("end", "backspace"), "u", "Ada Kinu"),
        (("home", "delete"), "I", "Ida King"),
        (("end", "ctrl+backspace"), "", "Ada "),
        (("home", "ctrl+shift+right"), "Bo", "Bo King"),
        (("end",), "0123456789", "Ada King0123"),
        (("ctrl+a",), "a\0b\tc", "ab c"),
    ],
)
def test_editing_text(keys, typed, result):
    with form(name_field, name="Ada King") as window:
        window.key(*keys)
        window.type(typed)
        window.screenshot()
        assert window.screen.values["name"] == result
        assert window.screen.calls == []


def test_words_that_do_not_fit_are_whole_in_a_tooltip():
    words = "The Queen of Storms rides again"
    with form(lambda f: [Label(words, width=90), Text(words + "!", width=90)]) as window:
        assert window.clipped() == [words]
        window.move(words)
        window.wait(0.6)
        assert window.notices() == [words]


def test_words_pushed_out_of_the_window_count_as_clipped():
    with form(lambda f: [Label("First", height=800), Label("Second")]) as window:
        assert window.clipped() == ["First", "Second"]


@given(st.text(max_size=60), st.integers(120, 400))
def test_wrapping_loses_nothing_and_fits(words, room):
    lines = text.wrap(words, text.Face.BODY, 16, room)
    assert all(text.width(line, text.Face.BODY, 16) <= room or len(line) == 1 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.printable(words).split())


def test_a_long_list_builds_only_what_is_in_view():
    def widgets(f):
        rows = range(100_000)
        return [ListBox(rows, f.values["row"], f.set("row"), on_open=f.set("open"), key="list")]

    with form(widgets, row=0) as window:
        window.key("tab", "end", "up", "enter")
        assert window.screen.values == {"row": 99_998, "open": 99_998}
        assert "99999" in window.texts()
        assert len(window.texts()) < 25
        window.click("99990")
        window.click("99990")
        assert window.screen.values["open"] == 99_990


def test_scrolling_follows_the_focus_and_survives_a_rebuild():
    def widgets(f):
        return [Scroll(*(Button(f"Row {n}", f.call(n)) for n in range(50)), key="scroll")]

    with form(widgets) as window:
        window.key("tab", *["down"] * 30, "enter")
        assert window.screen.calls == [30]
        assert window.find("scroll").rect.contains(window.find("Row 30").rect)
        window.wheel("scroll", 100)
        assert window.find("scroll").rect.contains(window.find("Row 0").rect)


def test_a_log_follows_its_end_unless_scrolled_back():
    def widgets(f):
        lines = (Label(f"Line {n}") for n in range(f.values["lines"]))
        more = Button("More", lambda: f.set("lines")(f.values["lines"] + 20))
        return [Row(Scroll(*lines, follow=True, height=200, key="log"), more)]

    with form(widgets, lines=20) as window:
        window.click("More")
        assert window.find("log").rect.contains(window.find("Line 39").rect)
        window.wheel("log", 100)
        window.click("More")
        assert window.find("log").rect.contains(window.find("Line 0").rect)


def test_a_dialog_keeps_input_from_the_screen_below_and_enter_is_safe():
    with form(lambda f: [Button("Go", f.call("go"))]) as window:
        app, below, spot = window.app, window.screen, window.spot("Go")
        for answer, calls in (("enter", []), ("esc", []), ("right enter", ["delete"])):
            app.push(Confirm(app, "Sure?", "", "Delete", below.call("delete"), danger=True))
            window.click(spot)
            window.key("u", *answer.split())
            assert (window.screen, below.calls) == (below, calls)


def test_asking_for_text_refuses_a_blank():
    with form(lambda f: []) as window:
        window.app.push(AskText(window.app, "Name", "Old", window.screen.set("name")))
        window.key("backspace", "enter")
        assert window.shows("Type something.")
        window.type(" Łucja ")
        window.key("enter")
        assert window.screen.values == {"name": "Łucja"}


def _tipped(form):
    far = [Label(f"Line {n}") for n in range(40)]
    return [
        Label("Claws", tip="Spent on breath"),
        Button("Go", form.call("go"), tip="Tab reaches this one"),
        Scroll(*far, Label("Charge", tip="Filled by hits"), height=200, width=300),
    ]


def _tips_after(window, *chords):
    window.key(*chords)
    window.wait(0.01, 0.01)
    return window.notices()


def test_f3_shows_each_tip_that_the_focus_cannot_reach():
    with form(_tipped) as window:
        assert _tips_after(window, "f3") == ["Spent on breath"]
        assert _tips_after(window, "f3") == ["Filled by hits"]
        assert window.widgets(Scroll)[0].rect.contains(window.find("Charge").rect)
        assert _tips_after(window, "shift+f3") == ["Spent on breath"]
        assert _tips_after(window, "f3", "f3") == []


def test_esc_ends_the_tour_of_tips_without_leaving_the_screen():
    with form(_tipped) as window:
        _tips_after(window, "f3")
        assert _tips_after(window, "esc") == []
        assert window.app.running


def test_another_key_ends_the_tour_of_tips_and_does_its_own_work():
    with form(_tipped) as window:
        _tips_after(window, "f3")
        assert _tips_after(window, "u") == []
        assert window.screen.calls == ["undo"]


@pytest.mark.parametrize("letter", "гθ")
def test_a_letter_key_works_under_a_layout_with_no_latin_letters(letter):
    with form(lambda f: []) as window:
        place = pygame.KSCAN_U
        window.send(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=0, unicode=letter)
        assert window.screen.calls == ["undo"]


@pytest.mark.parametrize(
    "faulty",
    [
        lambda: Label("Too many words", width=30),
        lambda: Label("Too many words", height=6),
        lambda: Stack(Label("Too many words"), Label("Others"), height=40),
        lambda: Scroll(Row(*[Label("Too many words", width=150) for _ in "ab"]), width=200),
    ],
    ids=["cut", "squeezed", "overlapped", "spilt"],
)
def test_illegible_words_are_noticed(faulty):
    with form(lambda f: [Label("Fine"), faulty()]) as window:
        assert "Too many words" in window.clipped()
        assert "Fine" not in window.clipped()


def test_a_narrow_dropdown_takes_smaller_type_before_it_cuts_its_words():
    words = "Poisonwood Golem 2 (off the mat)"
    short_of_room = text.width(words, text.Face.BODY, 16) + 10
    with form(lambda f: [Dropdown({1: words}, 1, print, width=short_of_room)]) as window:
        assert window.clipped() == []
