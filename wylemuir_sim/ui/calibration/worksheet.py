"""What the owner has typed, and the profile that follows from it."""

from collections.abc import Mapping

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.profiles import Stored
from wylemuir_sim.physics.calibration import (
    SPANS,
    MeasurementError,
    Profile,
    calibrated,
    tilt_for_friction,
)
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.ui.calibration.pictures import Facts
from wylemuir_sim.ui.calibration.steps import STEPS, CalibrationStep, read_number

USUAL_MAT = Mat().width, Mat().height


class Worksheet:
    def __init__(self) -> None:
        self.estimates = shipped_library().physics
        self.typed: dict[str, str] = {}
        self.stored: Stored | None = None

    @property
    def is_unsaved(self) -> bool:
        return any(self.typed.values())

    def _readings(self, steps: tuple[CalibrationStep, ...]) -> dict[str, float]:
        names = (name for step in steps for name in step.readings if self.typed.get(name))
        return {name: read_number(name, self.typed[name]) for name in names}

    def profile(self, steps: tuple[CalibrationStep, ...] = STEPS) -> Profile:
        """Raises MeasurementError."""
        before = self.stored.profile if self.stored else Profile()
        return calibrated(before, self._readings(steps), self.estimates, USUAL_MAT)

    def facts(self, steps: tuple[CalibrationStep, ...]) -> Facts:
        """What these steps measure, or what stood before if that cannot be told."""
        try:
            profile, readings = self.profile(steps), self._readings(steps)
        except MeasurementError:
            profile, readings = self.profile(()), {}
        has_slides = "target_slide" in readings
        slides = (readings["shooter_slide"], readings["target_slide"]) if has_slides else None
        return Facts(profile.over(self.estimates), profile.mat or USUAL_MAT, slides)

    @property
    def standing(self) -> Mapping[str, float]:
        """What a blank box keeps."""
        physics, (width, height), _ = self.facts(())
        values = {name: getattr(physics, name) for name in SPANS if hasattr(physics, name)}
        values |= {"width": width, "height": height}
        for name in ("mat", "stack"):
            tilt = tilt_for_friction(getattr(physics, f"{name}_friction"))
            values[f"{name}_tilt"] = round(tilt, 1)
        return values
