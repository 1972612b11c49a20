"""Sets up a game of any mode, and remembers the choices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.plans import OptionSpec, Plan
from wylemuir_sim.ui.art.mats import mat_preview
from wylemuir_sim.ui.screens.entries import fresh_seed, start
from wylemuir_sim.ui.screens.rules import open_rule
from wylemuir_sim.ui.screens.setup.intro import Intro
from wylemuir_sim.ui.screens.setup.lineup import lineup_page
from wylemuir_sim.ui.screens.setup.planner import Planner
from wylemuir_sim.ui.screens.setup.players import players_panel
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Button,
    Choice,
    Clickable,
    Column,
    Confirm,
    Divider,
    Dropdown,
    Field,
    Grid,
    Heading,
    Icon,
    Key,
    Note,
    Panel,
    Parchment,
    Picture,
    Row,
    Screen,
    Scroll,
    Spacer,
    Stepper,
    Tabs,
    Text,
    Toggle,
    Widget,
)

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App

_TITLES = {"match": "New match", "campaign": "Campaign", "variant": "Variants"}
_WIDEST_CHOICE = 31  # Letters that fit side by side.


class SetupScreen(Screen):
    def __init__(self, app: App, group: str = "match") -> None:
        super().__init__(app)
        self.title = _TITLES[group]
        self.modes = {name: mode for name, mode in modes().items() if mode.group == group}
        self.tab = "Line-up"
        self._intros: dict[str, Intro] = {}
        last = app.settings.last_mode
        self._load(last if last in self.modes else next(iter(self.modes)))

    def _load(self, name: str) -> None:
        self.planner = Planner(self.modes[name], self.app.library, self.app.settings.plan(name))
        if self.planner.mode.group == "variant":  # Few will know it.
            self.tab = "How it plays"

    def _remember(self) -> None:
        plan = self.planner.plan()
        self.app.change_settings(setups=self.app.settings.setups_with(plan), last_mode=plan.mode)

    def on_leave(self) -> None:
        self._remember()

    def _switch(self, name: str) -> None:
        self._remember()
        seated = self.planner.players
        self._load(name)
        if name not in self.app.settings.setups:  # The same people are still at the table.
            plan = Plan(name, players=tuple(player._replace(pieces=()) for player in seated))
            self.planner = Planner(self.modes[name], self.app.library, plan)

    def _start(self) -> None:
        self._remember()
        start(self.app, lambda: self.planner.setup(fresh_seed()))

    def _reset(self) -> None:
        def reset() -> None:
            mode, players = self.planner.mode, tuple(self.planner.players)
            self.planner = Planner(mode, self.app.library, Plan(mode.name, players=players))

        words = "The line-up, mat and options go back to the usual ones. The players stay."
        self.app.push(Confirm(self.app, "Reset this set-up?", words, "Reset", reset))

    def _show(self, tab: str) -> None:
        self.tab = tab

    def keys(self) -> Sequence[Key]:
        return [Key("ctrl+enter", "Start the game", self._start)]

    def build(self) -> Widget:
        planner, problem = self.planner, self.planner.problem()
        begin = Button(
            "Start", self._start, icon="play", look="primary", size=19, disabled=problem,
            width=150, key="start", autofocus=True,
        )  # fmt: skip
        titles = {name: mode.title for name, mode in self.modes.items()}
        choice = Choice(titles, planner.mode.name, self._switch) if len(titles) > 1 else None
        summary = Text(planner.mode.summary, 17, face=Face.ITALIC, grow=1)
        if problem:
            summary = Text(problem, 16, tone="danger", face=Face.BOLD, grow=1)
        return self.page(
            self.title,
            Row(
                players_panel(planner, self.app.settings.colour_blind),
                self._pages(),
                align="stretch",
                gap=14,
                grow=1,
            ),
            Row(Icon("warning", 22, "danger") if problem else None, summary, begin, gap=12),
            tools=[choice],
        )

    def _pages(self) -> Widget:
        planner = self.planner
        offered: dict[str, tuple[bool, Callable[[], Widget]]] = {
            "Line-up": (any(roster.most for roster in planner.rosters), self._line_up),
            "Mat": (len(planner.mats) > 1, self._mats),
            "Options": (True, self._options),
            "How it plays": (bool(planner.mode.intro), self._intro),
        }
        pages = {name: page for name, (wanted, page) in offered.items() if wanted}
        tab = self.tab if self.tab in pages else next(iter(pages))
        shuffle = Button(
            "Shuffle", lambda: planner.shuffle(Random()), icon="dice", look="quiet", size=14,
            tip="Draw the line-up at random",
        )  # fmt: skip
        reset = Button("Reset", self._reset, icon="retry", look="quiet", size=14)
        tabs = Tabs({name: name for name in pages}, tab, self._show, size=16)
        return Panel(
            Row(tabs, Spacer(), shuffle if tab == "Line-up" else None, reset, gap=2),
            Scroll(pages[tab](), grow=1, key=f"page {planner.mode.name} {tab}"),
            pad=(12, 8),
            grow=1,
        )

    def _line_up(self) -> Widget:
        leading = [self._option(spec) for spec in self.planner.mode.options if spec.leading]
        page = lineup_page(self.app, self.planner)
        return Column(*leading, Divider(), page, gap=4) if leading else page

    def _mats(self) -> Widget:
        def choose(name: str) -> None:
            self.planner.mat = name

        def tile(name: str) -> Widget:
            mat = self.app.library.mats[name]
            face = Picture(
                partial(mat_preview, mat.face, (mat.width, mat.height)),
                mat.width / mat.height,
                height=184,
            )
            facts = f"{mat.width:g} × {mat.height:g} mm" + ", walled" * mat.walls
            words = Row(Heading(mat.name, 18, tone="text", grow=1), Note(facts, 13))
            sheet = Parchment(face, words, pad=10, gap=4)
            return Clickable(sheet, partial(choose, name), selected=name == self.planner.mat)

        return Grid(*map(tile, self.planner.mats), columns=2, gap=14)

    def _options(self) -> Widget:
        listed = [spec for spec in self.planner.mode.options if spec.listed and not spec.leading]
        house = [self._option(spec) for spec in listed if spec.house]
        usual = [self._option(spec) for spec in listed if not spec.house]
        heading = Column(Divider(), Heading("House options", 19), gap=4) if house else None
        return Parchment(*usual, heading, *house, gap=12)

    def _option(self, spec: OptionSpec) -> Widget:
        value = self.planner.options.get(spec.id, spec.default)
        change = partial(self.planner.set_option, spec.id)
        line: Widget
        if isinstance(value, bool):
            line = Toggle(spec.label, value, change, spec.help, key=spec.id)
        elif isinstance(value, int):
            line = Field(spec.label, Stepper(value, change, *spec.limits, key=spec.id), spec.help)
        else:
            words = {each: each.replace("_", " ").capitalize() for each in spec.choices}
            words |= {team: name for team, name in self.planner.teams.items() if team in words}
            kind = Choice if len("   ".join(spec.choices)) <= _WIDEST_CHOICE else Dropdown
            line = Field(spec.label, kind(words, value, change, key=spec.id), spec.help)
        line.grow = 1
        rule = Button(
            "", partial(open_rule, self.app, spec.rule), icon="book", look="quiet", size=14,
            tip=f"Read rule {spec.rule}", width=32,
        )  # fmt: skip
        return Row(line, rule if spec.rule else Spacer(32))

    def _intro(self) -> Widget:
        mode = self.planner.mode
        if mode.name not in self._intros:
            self._intros[mode.name] = Intro(mode, self.app.library, self.app.settings.colour_blind)
        return self._intros[mode.name].page(self.app.units[0])
