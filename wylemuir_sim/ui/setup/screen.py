"""Sets up a game of any mode, and remembers the choices."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import continue_entry, fresh_seed, start
from wylemuir_sim.ui.app.routes import MenuEntry
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.setup.draft import CardDraft, can_draft
from wylemuir_sim.ui.setup.draft_screen import DraftScreen
from wylemuir_sim.ui.setup.intro import Intro
from wylemuir_sim.ui.setup.lineup import lineup_page
from wylemuir_sim.ui.setup.mats import mats_page
from wylemuir_sim.ui.setup.options import option_line, options_page
from wylemuir_sim.ui.setup.planner import Planner
from wylemuir_sim.ui.setup.players import players_panel, welcome
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Confirm,
    Divider,
    Icon,
    Key,
    Panel,
    RadioButtons,
    Row,
    Screen,
    Scroll,
    Spacer,
    Tabs,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.tab_keys import tab_keys

_TITLES = {"match": "New match", "campaign": "Campaign", "variant": "Variants"}


class SetupScreen(Screen):
    app: App

    def __init__(self, app: App, group: str = "match") -> None:
        super().__init__(app)
        self.title = _TITLES[group]
        self.modes = {name: mode for name, mode in modes().items() if mode.group == group}
        self.tab = "Line-up"
        self._intros: dict[str, Intro] = {}
        last = app.settings.last_mode
        self._load(last if last in self.modes else next(iter(self.modes)))
        # A campaign takes several sittings, and the menu's Continue knows only the latest game.
        self.unfinished = continue_entry(self.planner.mode.name) if group == "campaign" else None

    def _load(self, name: str) -> None:
        self.planner = Planner(self.modes[name], self.app.library, self.app.settings.plan(name))
        welcome(self.planner, self.app.company.people)
        if self.planner.mode.group == "variant":  # Few will know it.
            self.tab = "How it plays"

    def _remember(self) -> None:
        self.app.company.change(self.planner.seating.taught_to)
        plan = self.planner.plan()
        self.app.change_settings(setups=self.app.settings.setups_with(plan), last_mode=plan.mode)

    def on_show(self) -> None:
        if self.planner.library is not self.app.library:
            self.planner.use(self.app.library)

    def on_leave(self) -> None:
        self._remember()

    def _switch(self, name: str) -> None:
        self._remember()
        seated = self.planner.seating.players
        self._load(name)
        if name not in self.app.settings.setups and not self.app.company.people.here[1:]:
            # The same guests and computers are still at the table.
            plan = Plan(name, players=tuple(player._replace(pieces=()) for player in seated))
            self.planner = Planner(self.modes[name], self.app.library, plan)

    def _start(self) -> None:
        seating = self.planner.seating
        seating.players = list(seating.taught_to(self.app.company.people).seated(seating.players))
        start(self.app, lambda: self.planner.setup(fresh_seed()), instead=True)

    def _resume(self, unfinished: MenuEntry) -> None:
        self.close()
        unfinished.open(self.app)

    def _reset(self) -> None:
        def reset() -> None:
            mode, players = self.planner.mode, tuple(self.planner.seating.players)
            self.planner = Planner(mode, self.app.library, Plan(mode.name, players=players))

        words = "The line-up, mat and options go back to the usual ones. The players stay."
        self.app.push(Confirm(self.app, "Reset this set-up?", words, "Reset", reset))

    def _draft(self) -> None:
        draft = CardDraft(self.planner, Random())
        if draft.turn:
            self.app.push(DraftScreen(self.app, draft))

    def _show(self, tab: str) -> None:
        self.tab = tab

    def keys(self) -> Sequence[Key]:
        turning = tab_keys("page", list(self._pages()), self._open_tab, self._show)
        return [Key("ctrl+enter", "Start the game", self._start), *turning]

    def build(self) -> Widget:
        planner, problem = self.planner, self.planner.problem()
        begin = Button(
            "Start", self._start, icon="play", look="primary", size=19, disabled=problem,
            width=150, key="start", autofocus=True,
        )  # fmt: skip
        titles = {name: mode.title for name, mode in self.modes.items()}
        choice = RadioButtons(titles, planner.mode.name, self._switch) if len(titles) > 1 else None
        summary = Text(planner.mode.summary, 17, face=Face.ITALIC, grow=1)
        warning = Icon("warning", 22, "danger") if problem else None
        if problem:
            summary = Text(problem, 16, tone="danger", face=Face.BOLD, grow=1)
        return self.page(
            self.title,
            Row(
                players_panel(self, self.app, planner),
                self._book(),
                align="stretch",
                gap=14,
                grow=1,
            ),
            Row(warning, summary, self._resume_button(), begin, gap=12),
            tools=[choice],
        )

    def _resume_button(self) -> Widget | None:
        if self.unfinished is None:
            return None
        resume = partial(self._resume, self.unfinished)
        return Button("Continue the last one", resume, icon="retry", tip=self.unfinished.note)

    def _pages(self) -> dict[str, Callable[[], Widget]]:
        """What builds each page that this mode has."""
        planner = self.planner
        offered: dict[str, tuple[bool, Callable[[], Widget]]] = {
            "Line-up": (any(roster.most for roster in planner.rosters), self._line_up),
            "Mat": (len(planner.mats) > 1, partial(mats_page, planner)),
            "Options": (True, partial(options_page, self.app, planner)),
            "How it plays": (bool(planner.mode.intro), self._intro),
        }
        return {name: page for name, (wanted, page) in offered.items() if wanted}

    @property
    def _open_tab(self) -> str:
        return self.tab if self.tab in self._pages() else next(iter(self._pages()))

    def _book(self) -> Widget:
        planner, pages, tab = self.planner, self._pages(), self._open_tab
        shuffle = Button(
            "Shuffle", lambda: planner.shuffle(Random()), icon="dice", look="quiet", size=14,
            tip="Draw the line-up at random",
        )  # fmt: skip
        draft = Button(
            "Draft", self._draft, icon="card", look="quiet", size=14,
            tip="Each side bars one of the other's heroes, and then you pick in turns",
        )  # fmt: skip
        dealing = [draft if can_draft(planner) else None, shuffle] if tab == "Line-up" else []
        reset = Button("Reset", self._reset, icon="retry", look="quiet", size=14)
        tabs = Tabs({name: name for name in pages}, tab, self._show, size=16)
        return Panel(
            Row(tabs, Spacer(), *dealing, reset, gap=2),
            Scroll(pages[tab](), grow=1, key=f"page {planner.mode.name} {tab}"),
            pad=(12, 8),
            grow=1,
        )

    def _line_up(self) -> Widget:
        specs = (spec for spec in self.planner.mode.options if spec.leading)
        leading = [option_line(self.app, self.planner, spec) for spec in specs]
        page = lineup_page(self.app, self.planner)
        return Column(*leading, Divider(), page, gap=4) if leading else page

    def _intro(self) -> Widget:
        mode = self.planner.mode
        if mode.name not in self._intros:
            self._intros[mode.name] = Intro(mode, self.app.library, self.app.settings.colour_blind)
        return self._intros[mode.name].page(self.app.units[0])
