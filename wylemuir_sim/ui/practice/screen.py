"""The Practice screen: lessons, drills, progress and the free table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import pygame

from wylemuir_sim.files.drills import (
    OWN,
    drills_folder,
    lessons,
    own_drills,
    own_id,
    shipped_drills,
)
from wylemuir_sim.files.fields import read_name
from wylemuir_sim.files.finding import yaml_files
from wylemuir_sim.game.drills import SKILLS, Drill
from wylemuir_sim.game.goals import Goal, sentence
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.progress import MOST_STARS
from wylemuir_sim.rules.castles.quick import practice_table
from wylemuir_sim.rules.scene import Scene
from wylemuir_sim.rules.setup import Setup
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.practice.coach_panel import hand_label
from wylemuir_sim.ui.practice.drill import DrillScreen, Sitting
from wylemuir_sim.ui.practice.drill_panels import STAR_RULE, stars
from wylemuir_sim.ui.practice.overlays import Target
from wylemuir_sim.ui.practice.progress_page import progress_page
from wylemuir_sim.ui.practice.tools import TOOLS
from wylemuir_sim.ui.practice.trainee import Trainee
from wylemuir_sim.ui.screens.entries import start
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style, around
from wylemuir_sim.ui.table.painter import paint
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    AskText,
    Button,
    Clickable,
    Column,
    Dropdown,
    Grid,
    Heading,
    Icon,
    Label,
    ListBox,
    Note,
    Panel,
    Parchment,
    Picture,
    Row,
    Screen,
    Scroll,
    Tabs,
    Text,
    Widget,
)

_TABS = {"lessons": "Lessons", "drills": "Drills", "progress": "Progress"}
_LONGEST_NAME = 24
_THUMBNAIL_SHAPE = 1.5
_THUMBNAIL_MARGIN = 72  # Millimetres.
_NEW_PLAYER = ""


@lru_cache(maxsize=24)
def _thumbnail(
    scene: Scene, goal: Goal, colour_blind: bool, size: tuple[int, int]
) -> pygame.Surface:
    """The part of the table that matters."""
    rings = [Target(ring.at, ring.radius) for ring in goal.stop]
    spots = [each.at for each in (*scene.pieces, *scene.obstacles, *rings) if each.at]
    left, top, right, bottom = around(spots, _THUMBNAIL_MARGIN)
    surface = pygame.Surface(size, depth=32)
    camera = Camera.fit(scene.mat, surface.get_rect())
    camera = camera.zoomed(min(size[0] / (right - left), size[1] / (bottom - top)) / camera.scale)
    x, y = camera.to_pixels(((left + right) / 2, (top + bottom) / 2))
    camera = camera.panned(size[0] / 2 - x, size[1] / 2 - y)
    paint(surface, camera, scene, rings, Style(colour_blind, badges=False))
    return surface


def _name_refusal(name: str) -> str | None:
    try:
        read_name(name)
    except ValueError:
        return "Type a name."
    return None


class PracticeScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.trainee = Trainee(app)
        self.drills: list[Drill] = list(shipped_drills())
        self.tab = "lessons" if self._next_lesson else "drills"
        advice = self.trainee.progress.advice(self.drills)
        self.skill = advice.drill.skill if advice else self.drills[0].skill
        self._own: set[str] | None = None  # The player's drills, when this was last on view.
        self._reported: set[Path | str] = set()
        self._tables: dict[str, tuple[Scene, str]] = {}

    def on_show(self) -> None:
        self.trainee.reload()
        own, errors = own_drills(self.app.library)
        self.drills = sorted((*shipped_drills(), *own), key=lambda d: list(SKILLS).index(d.skill))
        if self._own is not None and (new := [each for each in own if each.id not in self._own]):
            self.tab, self.skill = "drills", new[0].skill
        self._own = {drill.id for drill in own}
        self._tables = {
            name: kept for name, kept in self._tables.items() if not name.startswith(OWN)
        }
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

    def _edit(self, drill: Drill) -> None:
        from wylemuir_sim.ui.editor.entry import edit_file

        saved = (path for path in yaml_files(drills_folder()) if own_id(path) == drill.id)
        if path := next(saved, None):
            edit_file(self.app, path)

    def _free_table(self) -> Setup:
        setup = practice_table(self.app.library)
        teams = dict.fromkeys(piece.team for piece in setup.pieces if piece.team)
        return replace(setup, players=tuple(map(self.trainee.seat, teams)))

    def _choose_player(self, name: str) -> None:
        if name == _NEW_PLAYER:
            words = "Each player has stars and progress of their own."
            self.app.push(
                AskText(self.app, "New player", "", self._choose_player, words=words,
                        check=_name_refusal, longest=_LONGEST_NAME)
            )  # fmt: skip
            return
        known = {each.casefold(): each for each in self.trainee.ledger.players}
        name = read_name(name)
        self.app.change_settings(practice_player=known.get(name.casefold(), name))

    # Layout

    def build(self) -> Widget:
        app, name = self.app, self.trainee.name
        players = {each: each for each in (*self.trainee.ledger.players, name)}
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
            for tool in TOOLS
        )
        free = Button("Free table", partial(start, app, self._free_table), icon="practice", size=15,
                      tip="Try any shot, with nothing at stake and a coach at hand.")  # fmt: skip
        tabs = Tabs(_TABS, self.tab, partial(setattr, self, "tab"), grow=1)
        pages = {"lessons": self._lessons, "drills": self._drills, "progress": self._progress}
        return self.page("Practice", Row(tabs, free, *doors), pages[self.tab](), tools=tools)

    def _table_of(self, drill: Drill) -> tuple[Scene, str]:
        """Its scene, and its goal in words."""
        if drill.id not in self._tables:
            attempt = drill.begin()
            self._tables[drill.id] = attempt.game.scene, sentence(attempt.checks)
        return self._tables[drill.id]

    def _picture(self, drill: Drill, grow: float = 0) -> Widget:
        scene = self._table_of(drill)[0]
        make = partial(_thumbnail, scene, drill.goal, self.app.settings.colour_blind)
        return Picture(make, _THUMBNAIL_SHAPE, grow=grow)

    def _card(self, drill: Drill, *content: Widget) -> Widget:
        sheet, goal = Parchment(*content, pad=8, gap=3), self._table_of(drill)[1]
        return Clickable(sheet, partial(self.open, drill), key=drill.id, tip=f"{goal}.")

    def _lesson_card(self, lesson: Drill, is_done: bool) -> Widget:
        title = Label(f"{lesson.level}. {lesson.title}", 16, face=Face.BOLD, grow=1)
        heading = Row(title, Icon("check", 18, "good") if is_done else None)
        return self._card(lesson, self._picture(lesson), heading)

    def _banner(self, words: str, note: str, button: str, drill: Drill) -> Widget:
        go = Button(button, partial(self.open, drill), icon="play", look="primary", autofocus=True)
        said = Column(Label(words, 17, face=Face.BOLD), Note(note, 13.5, lines=1), gap=0, grow=1)
        return Panel(Row(Icon("lightbulb", 26, "accent"), said, go, gap=12), pad=(14, 6))

    def _lessons(self) -> Widget:
        progress, every, coming = self.trainee.progress, lessons(), self._next_lesson
        done = [lesson for lesson in every if progress.stars(lesson.id)]
        cards = (self._lesson_card(each, each in done) for each in every)
        words = f"Next lesson: {coming.title}" if coming else "You have finished the lessons."
        note = f"{len(done)} of {len(every)} done. Together they take about five minutes."
        button = "Start again" if not coming else "Continue" if done else "Start"
        return Column(
            self._banner(words, note, button, coming or every[0]),
            Scroll(Grid(*cards, columns=4, gap=10), grow=1, key="lessons"),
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
        rows = ListBox(skills, self.skill, choose, row=self._skill_row, grow=1, key="skills")
        return Panel(rows, pad=6, width=236)

    def _drill_card(self, drill: Drill) -> Widget:
        attempts = self.trainee.progress.attempts(drill.id)
        tally = f"{sum(each.met for each in attempts)} of {len(attempts)} made"
        facts = Note(f"Level {drill.level} · {tally if attempts else 'not tried'}", 13, lines=1)
        about = Text(drill.description or f"{self._table_of(drill)[1]}.", 14, lines=4)
        won = stars(self.trainee.progress.stars(drill.id), 20)
        words = Column(Heading(drill.title, 19, lines=2), won, facts, about, gap=2, grow=1)
        card = self._card(drill, Row(self._picture(drill, grow=1.1), words, gap=12))
        if not drill.id.startswith(OWN):
            return card
        edit = Button(
            "Edit", partial(self._edit, drill), icon="edit", size=13, key=f"edit {drill.id}"
        )
        return Column(card, edit, gap=4)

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
