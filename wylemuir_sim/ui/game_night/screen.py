"""The one way in for people, evenings and standings."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.evenings import Evening, fresh_path, load_evenings, save_evening
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.people import People, Person
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.game_night.evenings import schedules, table_for
from wylemuir_sim.game_night.results import read_results
from wylemuir_sim.game_night.schedule import Fixture, Schedule
from wylemuir_sim.game_night.standings import Standing, Standings
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import open_file, start
from wylemuir_sim.ui.game_night.evening_page import EveningPage
from wylemuir_sim.ui.game_night.form import EveningForm
from wylemuir_sim.ui.game_night.people_panel import PeoplePanel
from wylemuir_sim.ui.game_night.reviews import Reviews
from wylemuir_sim.ui.game_night.standings_page import standings_page
from wylemuir_sim.ui.widgets import Button, Dropdown, Key, Row, Screen, Tabs, Widget
from wylemuir_sim.ui.widgets.tab_keys import tab_keys

_TABS = ("Tonight", "Standings")


class GameNightScreen(Screen):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab, self.chosen = _TABS[0], ""
        self.reviews = Reviews()
        self._standings: Standings | None = None
        self._practised = Ledger().players
        self._people = PeoplePanel(app, self._has_played)
        self._schedules = schedules()
        self.path = next(iter(self._schedules), None)
        self.form = None if self.path else EveningForm(app, self._begin)
        self._results, errors = read_results(records_folder())
        errors += map(str, load_evenings()[1])
        if errors:
            more = f" So were {len(errors) - 1} more." if errors[1:] else ""
            app.warn(f"A damaged file was left out. {errors[0]}{more}")

    def on_show(self) -> None:
        """Whoever has a game or progress is on the list."""
        seats = (seat for result in self._results for seat in result.seats)
        names = [*(seat.name for seat in seats if not seat.computer), *self._practised]
        self.app.company.change(partial(People.with_names, names=names))

    def on_leave(self) -> None:
        self.reviews.close()

    def advance(self, seconds: float) -> None:
        if self.reviews.advance():
            self.refresh()

    @property
    def standings(self) -> Standings:
        people = self.app.company.people
        if self._standings is None or self._standings.people is not people:
            self._standings = Standings(self._results, people)
        return self._standings

    @property
    def schedule(self) -> Schedule | None:
        return self._schedules[self.path] if self.path else None

    def _has_played(self, person: Person) -> bool:
        names = {seat.name for each in self._results for seat in each.seats if not seat.computer}
        return any(self.app.company.people.find(n) is person for n in (*names, *self._practised))

    # What the players ask for

    def plan_afresh(self) -> None:
        self.form = EveningForm(self.app, self._begin)
        self.focus("begin")

    def _begin(self, evening: Evening) -> None:
        self._store(fresh_path(evening), evening)
        self.focus("play")

    def _store(self, path: Path, evening: Evening) -> None:
        try:
            save_evening(path, evening)
        except FileError as error:
            self.app.warn(f"The evening could not be saved. {error}")
        else:
            self._schedules[path] = Schedule(evening, self._results)
            self.path, self.form = path, None

    def switch_away(self, name: str) -> None:
        if name and self.path and self.schedule:
            evening = self.schedule.evening
            self._store(self.path, evening.changed(away=sorted({*evening.away} ^ {name})))

    def play(self, fixture: Fixture) -> None:
        app, schedule = self.app, self.schedule
        if fixture.result:
            self.close()
            open_file(app, fixture.result.path)
        elif schedule:
            plan, people = app.settings.plan(schedule.evening.game), app.company.people
            start(
                app, lambda: table_for(schedule, fixture, app.library, people, plan), instead=True
            )

    def keys(self) -> Sequence[Key]:
        return tab_keys("page", _TABS, self.tab, partial(setattr, self, "tab"))

    # Layout

    def evening_chooser(self) -> Widget | None:
        names = {
            path: f"{each.evening.started:%d %b %H:%M}, {each.title.lower()}"
            for path, each in self._schedules.items()
        }
        if len(names) < 2 or self.path is None:
            return None
        choose = partial(setattr, self, "path")
        return Dropdown(names, self.path, choose, tip="Earlier evenings", key="evenings")

    @property
    def _row(self) -> Standing | None:
        rows = self.standings.rows
        return next((row for row in rows if row.name == self.chosen), rows[0] if rows else None)

    def _standings_page(self) -> Widget:
        self.reviews.want(self._row.unreviewed() if self._row else ())
        choose = partial(setattr, self, "chosen")
        return standings_page(self.standings, self._row, choose, self.reviews.waiting)

    def _tonight(self) -> Widget:
        schedule = None if self.form else self.schedule
        self.reviews.want([result.path for result in schedule.finished] if schedule else ())
        page = EveningPage(self, schedule).build() if schedule else None
        if self.form:
            cancel = Button("Cancel", partial(setattr, self, "form", None)) if self.path else None
            page = self.form.build(self.standings, cancel)
        return Row(self._people.build(), page, align="stretch", gap=14, grow=1)

    def build(self) -> Widget:
        tabs = Tabs({tab: tab for tab in _TABS}, self.tab, partial(setattr, self, "tab"))
        page = self._tonight() if self.tab == _TABS[0] else self._standings_page()
        return self.page("Game night", page, tools=[tabs])
