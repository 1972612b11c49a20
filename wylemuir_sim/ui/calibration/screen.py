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
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.physics.readings import SPANS, MeasurementError
from wylemuir_sim.rules.modes.castles.ready_tables import practice_table
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import start
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.calibration.findings import findings
from wylemuir_sim.ui.calibration.pictures import illustrate, race
from wylemuir_sim.ui.calibration.steps import CHECK, STEPS, CalibrationStep, InputBox, unit_beside
from wylemuir_sim.ui.calibration.summary import comparison, unplayable
from wylemuir_sim.ui.calibration.worksheet import Worksheet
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
_SHEET_WIDTH = 470
_BOX_WIDTH = 92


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

    def _type(self, box: InputBox, typed: str) -> None:
        self.sheet.typed[box], self.problem = typed if typed.strip() else "", None

    @property
    def _at_fault(self) -> InputBox | None:
        return InputBox(self.problem.reading, self.problem.number) if self.problem else None

    def go_to(self, number: int) -> None:
        """Going on stops at the first impossible measurement."""
        number, self.problem = min(max(number, 0), _RESULT), None
        try:
            self.sheet.profile(number)
        except MeasurementError as error:
            self.problem = error
            number = next(n for n, step in enumerate(STEPS) if self._at_fault in step.boxes)
        self.page_number = number
        first = "finish" if number == _RESULT else STEPS[number].boxes[0].key
        self.focus(self._at_fault.key if self._at_fault else first)

    def _after(self, box: InputBox) -> None:
        """A try that is left blank ends the step, and one that is impossible is refused at once."""
        step = STEPS[self.page_number]
        run = next(run for run in step.runs if box in run)
        is_blank = step.has_tries and box == run[-1] and not any(map(self.sheet.typed.get, run))
        is_refused = box == run[-1] and self.sheet.fault(self.page_number + 1) in run
        if is_blank or is_refused or box == step.boxes[-1]:
            self.go_to(self.page_number + 1)
        else:
            self.focus(step.boxes[step.boxes.index(box) + 1].key)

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

    def _field(self, step: CalibrationStep, box: InputBox | None, hint: float | None) -> Widget:
        if box is None:
            return Label("", width=_BOX_WIDTH)
        return TextField(
            self.sheet.typed.get(box, ""),
            partial(self._type, box),
            hint="" if hint is None or box.number else f"now {hint:g}",
            on_enter=partial(self._after, box),
            longest=12,
            icon="warning" if box == self._at_fault else None,
            width=_BOX_WIDTH if step.columns else 130,
            key=box.key,
            autofocus=box == step.boxes[0],
        )

    def _boxes(self, step: CalibrationStep) -> Iterator[Widget]:
        standing, name = self.sheet.standing, step.boxes[0].reading
        if step.columns:
            unit = Label(f"In {unit_beside(name, '')}", 14, tone="muted", grow=1)
            titles = (Label(each, 14, tone="muted", width=_BOX_WIDTH) for each in step.columns)
            yield Row(unit, *titles, gap=6)
        for label, boxes in step.rows.items():
            cells = [self._field(step, box, box and standing.get(box.reading)) for box in boxes]
            if not step.columns and (box := boxes[0]):
                cells += [Label(unit_beside(name, self.sheet.typed.get(box, "")), width=58)]
            yield Row(Label(label, face=Face.BOLD, grow=1), *cells, gap=6)

    def _step_page(self, step: CalibrationStep) -> tuple[Widget, Widget]:
        number, facts = self.page_number, self.sheet.facts(self.page_number)
        is_list = len(step.instructions) > 1
        instructions = (
            Row(Badge(str(n), size=14) if is_list else None, Text(words, 16, grow=1), align="start")
            for n, words in enumerate(step.instructions, 1)
        )
        found = [
            Text(words, tone="good" if is_good else "danger", face=Face.BOLD)
            for words, is_good in findings(step, facts)
        ]
        note = "One try will do; more show the spread." if step.has_tries else ""
        if step is not CHECK:
            note += " Leave a box blank to keep what it has now."
        if SPANS[step.boxes[0].reading].unit != "°" and not step.has_tries:
            note += " Type “cm” or “in” after a length that is not in mm."
        has_answered = any(map(self.sheet.typed.get, step.boxes))
        onward = partial(self.go_to, number + 1)
        form = Parchment(
            Heading(step.title, 24),
            Scroll(
                *instructions,
                *self._boxes(step),
                *(() if self.problem else found or [Note(note.strip())]),
                gap=7,
                key=step.name,
            ),
            problem_line(str(self.problem)) if self.problem else None,
            Spacer(),
            Row(
                Button("Previous", partial(self.go_to, number - 1)) if number else None,
                Spacer(),
                Button("Next" if has_answered else "Skip", onward, look="primary", key="next"),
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
        yield Note("Lessons and drills use it too. Saved games and scenarios keep their own.")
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
            partial(race, estimates.physics, profile.over(estimates.physics)),
            height=app.units[1] / 5.4,
        )
        table = comparison(profile, estimates)
        return Panel(table, slides, grow=1, pad=(24, 14)), form

    def build(self) -> Widget:
        names = [*(step.name for step in STEPS), "Result"]
        pages = dict(enumerate(names))
        is_result = self.page_number == _RESULT
        halves = self._result_page() if is_result else self._step_page(STEPS[self.page_number])
        body = Row(*halves, align="stretch", gap=16, grow=1)
        return self.page("Calibration", body, tools=[Tabs(pages, self.page_number, self.go_to)])
