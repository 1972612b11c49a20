"""The Practice screen: lessons, drills, puzzles, progress and the free table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from wylemuir_sim.files.drills import (
    OWN,
    drills_folder,
    lessons,
    own_drills,
    own_id,
    shipped_drills,
)
from wylemuir_sim.files.finding import yaml_files
from wylemuir_sim.files.people import LONGEST_NAME
from wylemuir_sim.game.drills import SKILLS, Drill
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.progress import MOST_STARS
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.rules.modes.castles.ready_tables import practice_table
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import start, with_practice_hand
from wylemuir_sim.ui.app.slips import warn_of_file
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.practice.cards import Cards
from wylemuir_sim.ui.practice.coach_panel import hand_label
from wylemuir_sim.ui.practice.drill_panels import STAR_RULE
from wylemuir_sim.ui.practice.drill_screen import DrillScreen, Sitting
from wylemuir_sim.ui.practice.progress_page import progress_page
from wylemuir_sim.ui.practice.puzzles.page import PuzzlePage
from wylemuir_sim.ui.practice.puzzles.supply import Supply
from wylemuir_sim.ui.practice.trainee import Trainee
from wylemuir_sim.ui.widgets import (
    AskText,
    Button,
    Column,
    Dropdown,
    Grid,
    Icon,
    Key,
    Label,
    ListBox,
    Note,
    Panel,
    Row,
    Screen,
    Scroll,
    Tabs,
    Text,
    Widget,
)

_TABS = {"lessons": "Lessons", "drills": "Drills", "puzzles": "Puzzles", "progress": "Progress"}
_NEW_PLAYER = ""


def _own_file(drill: Drill) -> Path | None:
    return next((path for path in yaml_files(drills_folder()) if own_id(path) == drill.id), None)


class PracticeScreen(Screen):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.trainee = Trainee(app)
        self.drills: list[Drill] = list(shipped_drills())
        self.tab = "lessons" if self._next_lesson else "drills"
        advice = self.trainee.progress.advice(self.drills)
        self.skill = advice.drill.skill if advice else self.drills[0].skill
        self._own: set[str] | None = None  # The player's drills, when this was last on view.
        self._reported: set[Path | str] = set()
        self._cards = Cards(self.trainee, self.open)
        self._supply = Supply(self.trainee)
        self._puzzles = PuzzlePage(self._supply)

    def advance(self, seconds: float) -> None:
        if self.tab == "puzzles" and self._supply.advance():
            self.refresh()

    def on_leave(self) -> None:
        self._supply.close()

    def on_show(self) -> None:
        self.trainee.reload()
        self._supply.take_stock()
        own, errors = own_drills(self.app.library)
        self.drills = sorted((*shipped_drills(), *own), key=lambda d: list(SKILLS).index(d.skill))
        if self._own is not None and (new := [each for each in own if each.id not in self._own]):
            self.tab, self.skill = "drills", new[0].skill
        self._own = {drill.id for drill in own}
        self._cards.forget_own()
        for error in errors:
            if error.file not in self._reported:
                self._reported.add(error.file)
                self.app.warn(f"A drill was left out. {error}")

    @property
    def _next_lesson(self) -> Drill | None:
        return next((each for each in lessons() if not self.trainee.progress.stars(each.id)), None)

    # What the player asks for

    def open(self, drill: Drill) -> None:
        course = lessons() if drill.is_lesson else self.drills
        self.app.push(DrillScreen(self.app, drill, sitting=Sitting(self.app, course, self.trainee)))
        if path := _own_file(drill):
            warn_of_file(self.app, path)

    def _edit(self, drill: Drill) -> None:
        if path := _own_file(drill):
            self.app.routes.edit_file(self.app, path)

    def _free_table(self) -> Setup:
        return with_practice_hand(self.app, practice_table(self.app.library))

    def _choose_player(self, name: str) -> None:
        if name == _NEW_PLAYER:
            words = "Each player has stars and progress of their own."
            self.app.push(
                AskText(self.app, "New player", "", self._choose_player, words=words,
                        check=self._name_refusal, longest=LONGEST_NAME)
            )  # fmt: skip
        else:
            self.trainee.choose(name)

    def _name_refusal(self, name: str) -> str | None:
        people = self.app.company.people
        return None if people.find(name) else people.refusal(name)

    def _play_freely(self) -> None:
        start(self.app, self._free_table)

    def _enter_skill(self, skill: str) -> None:
        if self.tab == "drills":
            self.focus(self._of_skill(skill)[0].id)

    def _enter_tab(self, tab: str) -> None:
        self.tab = tab
        first = {"lessons": (self._next_lesson or lessons()[0]).id, "puzzles": "ten"}
        self.focus(first.get(tab, "skills"))

    def keys(self) -> Sequence[Key]:
        tabs = enumerate(_TABS.items(), 1)
        return [
            *(Key(str(n), words, partial(self._enter_tab, tab)) for n, (tab, words) in tabs),
            Key("f", "Free table", self._play_freely),
            *(
                Key(tool.label[0].lower(), tool.label, partial(tool.open, self.app))
                for tool in self.app.routes.practice_tools
            ),
        ]

    # Layout

    def build(self) -> Widget:
        app, name = self.app, self.trainee.name
        players = {each: each for each in self.trainee.choices}
        hands = {each: hand_label(each) for each in HANDS}
        tools = [
            Icon("person", 22, "accent"),
            Dropdown({**players, _NEW_PLAYER: "New player…"}, name, self._choose_player,
                     width=200, key="player", tip="Whose progress is kept"),
            Dropdown(hands, app.settings.practice_hand,
                     lambda hand: app.change_settings(practice_hand=hand), key="hand",
                     tip="The error that is added to your flicks, as in a match"),
        ]  # fmt: skip
        doors = (
            Button(tool.label, partial(tool.open, app), icon=tool.icon, tip=tool.note, size=15)
            for tool in app.routes.practice_tools
        )
        free = Button("Free table", self._play_freely, icon="practice", size=15,
                      tip="Try any shot, with nothing at stake and a coach at hand.")  # fmt: skip
        tabs = Tabs(_TABS, self.tab, partial(setattr, self, "tab"), grow=1)
        pages = {
            "lessons": self._lessons,
            "drills": self._drills,
            "puzzles": self._puzzles.build,
            "progress": self._progress,
        }
        return self.page("Practice", Row(tabs, free, *doors), pages[self.tab](), tools=tools)

    def _banner(self, words: str, note: str, button: str, drill: Drill) -> Widget:
        go = Button(button, partial(self.open, drill), icon="play", look="primary", autofocus=True)
        said = Column(
            Text(words, 17, face=Face.BOLD, lines=2), Note(note, 13.5, lines=1), gap=0, grow=1
        )
        return Panel(Row(Icon("lightbulb", 26, "accent"), said, go, gap=12), pad=(14, 6))

    def _lessons(self) -> Widget:
        progress, every, coming = self.trainee.progress, lessons(), self._next_lesson
        done = [lesson for lesson in every if progress.stars(lesson.id)]
        words = f"Next lesson: {coming.title}" if coming else "You have finished the lessons."
        note = f"{len(done)} of {len(every)} done. Together they take about five minutes."
        button = "Start again" if not coming else "Continue" if done else "Start"
        return Column(
            self._banner(words, note, button, coming or every[0]),
            Scroll(Grid(*map(self._cards.lesson, every), columns=4, gap=10), grow=1, key="lessons"),
            gap=10,
            grow=1,
        )

    def _advice(self) -> Widget | None:
        if advice := self.trainee.progress.advice(self.drills):
            words = f"Try next: {advice.drill.title} ({SKILLS[advice.drill.skill]})"
            return self._banner(words, advice.reason, "Start", advice.drill)
        return None

    def _of_skill(self, skill: str) -> Sequence[Drill]:
        return [drill for drill in self.drills if drill.skill == skill]

    def _skill_row(self, skill: str) -> Widget:
        drills = self._of_skill(skill)
        won = sum(self.trainee.progress.stars(drill.id) for drill in drills)
        count = Label(f"{won}/{MOST_STARS * len(drills)}", 14)
        return Row(Label(SKILLS[skill], grow=1), Icon("star", 14, "accent"), count, gap=4)

    def _skills(self) -> Widget:
        skills = [skill for skill in SKILLS if self._of_skill(skill)]
        self.skill = self.skill if self.skill in skills else skills[0]
        choose = partial(setattr, self, "skill")
        rows = ListBox(skills, self.skill, choose, row=self._skill_row,
                       on_open=self._enter_skill, grow=1, key="skills")  # fmt: skip
        return Panel(rows, pad=6, width=236)

    def _drill_card(self, drill: Drill) -> Widget:
        card = self._cards.drill(drill)
        if not drill.id.startswith(OWN):
            return card
        edit = partial(self._edit, drill)
        return Column(
            card, Button("Edit", edit, icon="edit", size=13, key=f"edit {drill.id}"), gap=4
        )

    def _drills(self) -> Widget:
        skills = self._skills()
        cards = Grid(*map(self._drill_card, self._of_skill(self.skill)), columns=2, gap=10)
        right = Scroll(cards, Note(STAR_RULE), grow=1, key=f"drills {self.skill}")
        body = Row(skills, right, align="stretch", gap=12, grow=1)
        return Column(self._advice(), body, gap=10, grow=1)

    def _progress(self) -> Widget:
        skills = self._skills()
        page = progress_page(self.trainee.progress, self.skill)
        body = Row(skills, *page, align="stretch", gap=12, grow=1)
        return Column(self._advice(), body, gap=10, grow=1)
