"""Walks an owner through measuring a real set, and switches the result on and off."""

from collections.abc import Iterator, Mapping
from functools import partial

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.profiles import (
    Stored,
    forget_profile,
    load_profile,
    save_profile,
    switch_profile,
)
from wylemuir_sim.physics.calibration import (
    SPANS,
    MeasurementError,
    Profile,
    calibrated,
    tilt_for_friction,
)
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.rules.cards import Mat
from wylemuir_sim.rules.castles.quick import practice_table
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.calibration.pictures import Facts, illustrate, race
from wylemuir_sim.ui.calibration.steps import STEPS, Step, read_number
from wylemuir_sim.ui.calibration.summary import comparison, unplayable
from wylemuir_sim.ui.screens.entries import start
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Action,
    Badge,
    Button,
    Confirm,
    Drawing,
    Heading,
    Icon,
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

_USUAL_MAT = Mat().width, Mat().height
_RESULT = len(STEPS)
_SHEET_WIDTH = 440


class _Leaving(Confirm):
    def __init__(self, app: App, action: Action) -> None:
        words = "The measurements that you typed have not been saved."
        super().__init__(app, "Discard them?", words, "Discard", action, danger=True)


class CalibrationScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.estimates: Measurements = shipped_library().physics
        self.typed: dict[str, str] = {}
        self.problem: MeasurementError | None = None
        self.stored: Stored | None = None
        self._load()
        self.page_number = _RESULT if self.stored else 0

    def _load(self) -> None:
        try:
            self.stored = load_profile()
        except FileError as error:
            self.stored = None
            self.app.warn(f"Your earlier measurements cannot be read. {error}")

    # From typed words to a profile

    def _readings(self, steps: tuple[Step, ...]) -> dict[str, float]:
        names = (name for step in steps for name in step.readings if self.typed.get(name))
        return {name: read_number(name, self.typed[name]) for name in names}

    def _profile(self, steps: tuple[Step, ...] = STEPS) -> Profile:
        """Raises MeasurementError."""
        before = self.stored.profile if self.stored else Profile()
        return calibrated(before, self._readings(steps), self.estimates, _USUAL_MAT)

    def _facts(self, steps: tuple[Step, ...]) -> Facts:
        """What these steps measure, or what stood before if that cannot be told."""
        try:
            profile, readings = self._profile(steps), self._readings(steps)
        except MeasurementError:
            profile, readings = self._profile(()), {}
        has_slides = "target_slide" in readings
        slides = (readings["shooter_slide"], readings["target_slide"]) if has_slides else None
        return Facts(profile.over(self.estimates), profile.mat or _USUAL_MAT, slides)

    @property
    def is_unsaved(self) -> bool:
        return any(self.typed.values())

    # What the owner does

    def _type(self, name: str, typed: str) -> None:
        self.typed[name], self.problem = typed if typed.strip() else "", None

    def go_to(self, number: int) -> None:
        """Going on stops at the first impossible measurement."""
        number, self.problem = min(max(number, 0), _RESULT), None
        try:
            self._profile(STEPS[:number])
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
        if self._store(partial(save_profile, self._profile())):
            self.typed = {}
            self.app.toast("Saved. New games now use your measurements.")

    def _switch(self, on: bool) -> None:
        self._store(partial(switch_profile, on=on))

    def _ask_to_forget(self) -> None:
        words, forget = "Its measurements will be gone.", partial(self._store, forget_profile)
        self.app.push(Confirm(self.app, "Forget your set?", words, "Forget", forget, danger=True))

    def back(self) -> None:
        if self.is_unsaved:
            self.app.push(_Leaving(self.app, self.close))
        else:
            self.close()

    def holds_quit(self) -> bool:
        if self.is_unsaved and not isinstance(self.app.screen, _Leaving):
            self.app.push(_Leaving(self.app, self.app.quit))
        return self.is_unsaved

    def keys(self) -> list[Key]:
        return [
            Key("enter", "The next box, and then the next step"),
            Key("pagedown", "The next step", partial(self.go_to, self.page_number + 1)),
            Key("pageup", "The step before", partial(self.go_to, self.page_number - 1)),
        ]

    # Layout

    def _hints(self) -> Mapping[str, str]:
        """What a blank box keeps."""
        physics, (width, height), _ = self._facts(())
        values = {name: getattr(physics, name) for name in SPANS if hasattr(physics, name)}
        values |= {"width": width, "height": height}
        for name in ("mat", "stack"):
            tilt = tilt_for_friction(getattr(physics, f"{name}_friction"))
            values[f"{name}_tilt"] = round(tilt, 1)
        return {name: f"now {value:g}" for name, value in values.items()}

    def _boxes(self, step: Step) -> Iterator[Widget]:
        hints = self._hints()
        for count, (name, label) in enumerate(step.readings.items()):
            is_wrong = self.problem is not None and self.problem.reading == name
            box = TextField(
                self.typed.get(name, ""),
                partial(self._type, name),
                hint=hints.get(name, ""),
                on_enter=partial(self._after, name),
                longest=12,
                icon="warning" if is_wrong else None,
                width=130,
                key=name,
                autofocus=count == 0,
            )
            unit = Label(SPANS[name].unit.strip(), width=30)
            yield Row(Label(label, face=Face.BOLD, grow=1), box, unit)

    def _step_page(self, step: Step) -> tuple[Widget, Widget]:
        number, facts, is_list = self.page_number, self._facts((step,)), len(step.instructions) > 1
        instructions = (
            Row(Badge(str(n), size=14) if is_list else None, Text(words, 17, grow=1), align="start")
            for n, words in enumerate(step.instructions, 1)
        )
        bounce = f"That is a restitution of {facts.physics.restitution:.2f}."
        sheet = Parchment(
            Heading(step.title, 24),
            Scroll(
                *instructions,
                *self._boxes(step),
                Text(bounce, tone="good", face=Face.BOLD) if facts.slides else None,
                Note("Leave a box blank to keep what it has now."),
                gap=10,
                grow=1,
                key=step.name,
            ),
            _warning(str(self.problem)) if self.problem else None,
            Row(
                Button("Previous", partial(self.go_to, number - 1)) if number else None,
                Spacer(),
                Button("Next", partial(self.go_to, number + 1), look="primary", key="next"),
            ),
            width=_SHEET_WIDTH,
        )
        return Panel(Drawing(partial(illustrate, step.name, facts), grow=1), grow=1), sheet

    def _standing(self, profile: Profile) -> Iterator[Widget]:
        stored = self.stored
        if self.is_unsaved:
            yield Text("Save these measurements, and every new game will play like your set.")
        elif stored is None:
            yield Text("Nothing is measured yet. Go back and fill in whatever you can.")
        if stored:
            note = "Switched off, your measurements are kept but new games use our estimates."
            yield Toggle("Use my set", stored.is_on, self._switch, note, key="switch")
            yield Row(Button("Forget my set", self._ask_to_forget, icon="trash", size=14))
        yield Note("Saved games, drills and tables from the editor keep their own measurements.")
        if modes := unplayable(profile):
            yield _warning(f"With these sizes there is no room to set up {', '.join(modes)}.")
        in_force = self.app.library.physics
        if stored and stored.is_on and stored.profile.over(in_force) != in_force:
            yield _warning("Another of your packs overrides some of these measurements.")

    def _result_page(self) -> tuple[Widget, Widget]:
        profile, app = self._profile(), self.app
        if self.is_unsaved or self.stored is None:
            nothing = None if self.is_unsaved else "Nothing is measured yet."
            finish = partial(Button, "Save and use", self._save, icon="save", disabled=nothing)
        else:
            play = partial(start, app, lambda: practice_table(app.library))
            finish = partial(Button, "Try a few shots", play, icon="play")
        sheet = Parchment(
            Heading("Your set", 24),
            Scroll(*self._standing(profile), gap=12, grow=1),
            Row(
                Button("Previous", partial(self.go_to, _RESULT - 1)),
                Spacer(),
                finish(look="primary", key="finish", autofocus=True),
            ),
            width=_SHEET_WIDTH,
        )
        slides = Drawing(partial(race, self.estimates, profile.over(self.estimates)), height=150)
        table = comparison(profile, self.estimates, _USUAL_MAT)
        return Panel(table, slides, grow=1, pad=(24, 14)), sheet

    def build(self) -> Widget:
        names = [*(step.name for step in STEPS), "Result"]
        pages = {number: f"{number + 1}. {name}" for number, name in enumerate(names)}
        is_result = self.page_number == _RESULT
        halves = self._result_page() if is_result else self._step_page(STEPS[self.page_number])
        body = Row(*halves, align="stretch", gap=16, grow=1)
        return self.page("Calibration", body, tools=[Tabs(pages, self.page_number, self.go_to)])


def _warning(words: str) -> Widget:
    return Row(Icon("warning", 20, "danger"), Text(words, 15, tone="danger", grow=1))
