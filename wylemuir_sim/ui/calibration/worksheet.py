"""What the owner has typed, and the profile that follows from it."""

from collections.abc import Mapping, Sequence

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.profiles import Stored
from wylemuir_sim.physics.calibration import Calibration, GameSet, Profile, calibrated, width_of
from wylemuir_sim.physics.readings import SPANS, MeasurementError, tilt_for_friction
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.ui.calibration.findings import Facts
from wylemuir_sim.ui.calibration.steps import CHECK, STEPS, TRIES, InputBox, read_number


class Worksheet:
    def __init__(self) -> None:
        shipped = shipped_library()
        self.estimates = GameSet(shipped.physics, (Mat().width, Mat().height), shipped.templates)
        self.typed: dict[InputBox, str] = {}
        self.stored: Stored | None = None

    @property
    def is_unsaved(self) -> bool:
        """The check measures nothing, so it leaves nothing to save."""
        return any(typed for box, typed in self.typed.items() if box not in CHECK.boxes)

    def _tries(self, boxes: Sequence[InputBox]) -> list[dict[str, float]]:
        tries: list[dict[str, float]] = [{} for _ in range(TRIES)]
        for box in filter(self.typed.get, boxes):
            tries[box.number][box.reading] = read_number(box, self.typed[box])
        return tries

    def _calibration(self, boxes: Sequence[InputBox]) -> Calibration:
        before = self.stored.profile if self.stored else Profile()
        return calibrated(before, self._tries(boxes), self.estimates)

    def profile(self, steps: int = len(STEPS)) -> Profile:
        """From the first so many steps. Raises MeasurementError."""
        return self._calibration([box for step in STEPS[:steps] for box in step.boxes]).profile

    def fault(self, steps: int) -> InputBox | None:
        """The box that stops the first so many steps from giving a profile."""
        try:
            self.profile(steps)
        except MeasurementError as error:
            return InputBox(error.reading, error.number)
        return None

    def facts(self, page: int) -> Facts:
        """What is known by a step, leaving out any box or try that is wrong or half typed."""
        boxes = [box for step in STEPS[: page + 1] for box in step.boxes]
        while True:
            try:
                (profile, samples), tries = self._calibration(boxes), self._tries(boxes)
            except MeasurementError as error:
                wrong = InputBox(error.reading, error.number)
                together = next(run for step in STEPS for run in step.runs if wrong in run)
                left_out = [wrong] if wrong in boxes and self.typed.get(wrong) else together
                boxes = [box for box in boxes if box not in left_out]
            else:
                return Facts(self.estimates.under(profile), tries, samples)

    @property
    def standing(self) -> Mapping[str, float]:
        """What a blank box keeps."""
        physics, (width, height), templates = self.estimates.under(self.profile(0))
        values = {name: getattr(physics, name) for name in SPANS if hasattr(physics, name)}
        values |= {"width": width, "height": height}
        for name, size in templates.items():
            values |= {f"{name}_start": size[0], f"{name}_reach": size[1]}
            values[f"{name}_width"] = round(width_of(size))
        for name in ("mat", "stack"):
            tilt = tilt_for_friction(getattr(physics, f"{name}_friction"))
            values[f"{name}_tilt"] = round(tilt, 1)
        return values
