"""Walks an owner through measuring a real set, and switches the result on and off."""

from collections.abc import Iterator
from functools import partial

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.profiles import (
    forget_profile,
    load_profile,
    save_profile,
    switch_profile,
)
from wylemuir_sim.physics.calibration import MeasurementError, Profile
from wylemuir_sim.rules.modes.castles.ready_tables import practice_table
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import start
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.calibration.pictures import illustrate, race
from wylemuir_sim.ui.calibration.steps import STEPS, CalibrationStep, unit_beside
from wylemuir_sim.ui.calibration.summary import comparison, unplayable
from wylemuir_sim.ui.calibration.worksheet import USUAL_MAT, Worksheet
from wylemuir_sim.ui.widgets import (
    Action,
    Badge,
    Button,
    Confirm,
    Drawing,
    Heading,
    Key,
    Label,
    Note,
    Panel,
    Parchment,
    Row,
    Screen,
    Scroll,
    Spacer,
    Tabs,
    Text,
    TextField,
    Toggle,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import problem_line

_RESULT = len(STEPS)
_SHEET_WIDTH = 440


class _Leaving(Confirm):
    def __init__(self, app: App, action: Action) -> None:
        words = "The measurements that you typed have not been saved."
        super().__init__(app, "Discard them?", words, "Discard", action, danger=True)


class CalibrationScreen(Screen):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.sheet = Worksheet()
        self.problem: MeasurementError | None = None
        self._load()
        self.page_number = _RESULT if self.sheet.stored else 0

    def _load(self) -> None:
        try:
            self.sheet.stored = load_profile()
        except FileError as error:
            self.sheet.stored = None
            self.app.warn(f"Your earlier measurements cannot be read. {error}")

    # What the owner does

    def _type(self, name: str, typed: str) -> None:
        self.sheet.typed[name], self.problem = typed if typed.strip() else "", None

    def go_to(self, number: int) -> None:
        """Going on stops at the first impossible measurement."""
        number, self.problem = min(max(number, 0), _RESULT), None
        try:
            self.sheet.profile(STEPS[:number])
        except MeasurementError as error:
            self.problem = error
            number = next(n for n, step in enumerate(STEPS) if error.reading in step.readings)
        self.page_number = number
        first = "finish" if number == _RESULT else next(iter(STEPS[number].readings))
        self.focus(self.problem.reading if self.problem else first)

    def _after(self, name: str) -> None:
        names = list(STEPS[self.page_number].readings)
        if name == names[-1]:
            self.go_to(self.page_number + 1)
        else:
            self.focus(names[names.index(name) + 1])

    def _store(self, write: Action) -> bool:
        try:
            aside = write()
        except FileError as error:
            self.app.warn(str(error))
            return False
        if aside:
            self.app.warn(f"The file that could not be read is kept as {aside}")
        self.app.reload_library()
        self._load()
        return True

    def _save(self) -> None:
        if self._store(partial(save_profile, self.sheet.profile())):
            self.sheet.typed = {}
            self.app.toast("Saved. New games now use your measurements.")

    def _switch(self, on: bool) -> None:
        self._store(partial(switch_profile, on=on))

    def _ask_to_forget(self) -> None:
        words, forget = "Its measurements will be gone.", partial(self._store, forget_profile)
        self.app.push(Confirm(self.app, "Forget your set?", words, "Forget", forget, danger=True))

    def back(self) -> None:
        if self.sheet.is_unsaved:
            self.app.push(_Leaving(self.app, self.close))
        else:
            self.close()

    def holds_quit(self) -> bool:
        if self.sheet.is_unsaved and not isinstance(self.app.screen, _Leaving):
            self.app.push(_Leaving(self.app, self.app.quit))
        return self.sheet.is_unsaved

    def keys(self) -> list[Key]:
        return [
            Key("enter", "The next box, and then the next step"),
            Key("pagedown", "The next step", partial(self.go_to, self.page_number + 1)),
            Key("pageup", "The step before", partial(self.go_to, self.page_number - 1)),
        ]

    # Layout

    def _boxes(self, step: CalibrationStep) -> Iterator[Widget]:
        standing = self.sheet.standing
        for count, (name, label) in enumerate(step.readings.items()):
            is_wrong = self.problem is not None and self.problem.reading == name
            typed = self.sheet.typed.get(name, "")
            box = TextField(
                typed,
                partial(self._type, name),
                hint=f"now {standing[name]:g}" if name in standing else "",
                on_enter=partial(self._after, name),
                longest=12,
                icon="warning" if is_wrong else None,
                width=130,
                key=name,
                autofocus=count == 0,
            )
            unit = Label(unit_beside(name, typed), width=58)
            yield Row(Label(label, face=Face.BOLD, grow=1), box, unit)

    def _step_page(self, step: CalibrationStep) -> tuple[Widget, Widget]:
        number, facts = self.page_number, self.sheet.facts((step,))
        is_list = len(step.instructions) > 1
        instructions = (
            Row(Badge(str(n), size=14) if is_list else None, Text(words, 17, grow=1), align="start")
            for n, words in enumerate(step.instructions, 1)
        )
        bounce = f"That is a bounce of {facts.physics.restitution:.2f}, where 1 is perfect."
        units = (
            "" if step.name == "Tilt" else " Type “cm” or “in” after a length that is not in mm."
        )
        form = Parchment(
            Heading(step.title, 24),
            Scroll(
                *instructions,
                *self._boxes(step),
                Text(bounce, tone="good", face=Face.BOLD) if facts.slides else None,
                None
                if self.problem
                else Note(f"Leave a box blank to keep what it has now.{units}"),
                gap=7,
                key=step.name,
            ),
            problem_line(str(self.problem)) if self.problem else None,
            Spacer(),
            Row(
                Button("Previous", partial(self.go_to, number - 1)) if number else None,
                Spacer(),
                Button("Next", partial(self.go_to, number + 1), look="primary", key="next"),
            ),
            width=_SHEET_WIDTH,
        )
        return Panel(Drawing(partial(illustrate, step.name, facts), grow=1), grow=1), form

    def _standing(self, profile: Profile) -> Iterator[Widget]:
        stored = self.sheet.stored
        if self.sheet.is_unsaved:
            yield Text("Save these measurements, and every new game will play like your set.")
        elif stored is None:
            yield Text("Nothing is measured yet. Go back and fill in whatever you can.")
        if stored:
            note = "If you switch it off, new games use our estimates, and your set is kept."
            yield Toggle("Use my set", stored.is_on, self._switch, note, key="switch")
            yield Row(Button("Forget my set", self._ask_to_forget, icon="trash", size=14))
        yield Note("Saved games, drills and tables from the editor keep their own measurements.")
        if modes := unplayable(profile):
            yield problem_line(f"With these sizes there is no room to set up {', '.join(modes)}.")
        in_force = self.app.library.physics
        if stored and stored.is_on and stored.profile.over(in_force) != in_force:
            yield problem_line("Another of your packs overrides some of these measurements.")

    def _result_page(self) -> tuple[Widget, Widget]:
        profile, app = self.sheet.profile(), self.app
        if self.sheet.is_unsaved or self.sheet.stored is None:
            nothing = None if self.sheet.is_unsaved else "Nothing is measured yet."
            finish = partial(Button, "Save and use", self._save, icon="save", disabled=nothing)
        else:
            play = partial(start, app, lambda: practice_table(app.library))
            finish = partial(Button, "Try a few shots", play, icon="play")
        form = Parchment(
            Heading("Your set", 24),
            Scroll(*self._standing(profile), gap=12, grow=1),
            Row(
                Button("Previous", partial(self.go_to, _RESULT - 1)),
                Spacer(),
                finish(look="primary", key="finish", autofocus=True),
            ),
            width=_SHEET_WIDTH,
        )
        estimates = self.sheet.estimates
        slides = Drawing(
            partial(race, estimates, profile.over(estimates)), height=app.units[1] / 5.4
        )
        table = comparison(profile, estimates, USUAL_MAT)
        return Panel(table, slides, grow=1, pad=(24, 14)), form

    def build(self) -> Widget:
        names = [*(step.name for step in STEPS), "Result"]
        pages = {number: f"{number + 1}. {name}" for number, name in enumerate(names)}
        is_result = self.page_number == _RESULT
        halves = self._result_page() if is_result else self._step_page(STEPS[self.page_number])
        body = Row(*halves, align="stretch", gap=16, grow=1)
        return self.page("Calibration", body, tools=[Tabs(pages, self.page_number, self.go_to)])
