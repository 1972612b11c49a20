"""Says what the readings of a step come to: their spread, and how the final check went."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from wylemuir_sim.physics.calibration import GameSet, Readings
from wylemuir_sim.physics.outcome import Posture
from wylemuir_sim.physics.readings import EXPERIMENTS
from wylemuir_sim.physics.trial_shots import Forecast, forecast
from wylemuir_sim.ui.calibration.steps import CHECK, CalibrationStep

QUANTITIES = {
    "mat_friction": "Friction on the mat",
    "stack_friction": "Friction under a rider",
    "restitution": "Bounce off a disc",
    "rim_friction": "Friction between rims",
    "obstacle_restitution": "Bounce off an obstacle",
}
POSTURES = {Posture.SEATED: "seated", Posture.LEANING: "leaning", Posture.FLAT: "flat"}

_WIDE = 0.1  # Tries that differ by more than this hold a slip.
_CLOSE = 0.1  # A share of the slide, which is about what an ordinary flick repeats to.


class Facts(NamedTuple):
    """The set as it stands, the readings that hold so far, and what each try gave."""

    game_set: GameSet
    tries: Sequence[Readings]
    samples: Mapping[str, Sequence[float]]

    def values(self, reading: str) -> list[float]:
        return [readings[reading] for readings in self.tries if reading in readings]

    def last(self, *names: str) -> tuple[float, ...] | None:
        """The readings of the last try that has them all."""
        whole = [readings for readings in self.tries if readings.keys() >= set(names)]
        return tuple(whole[-1][name] for name in names) if whole else None

    @property
    def forecast(self) -> Forecast | None:
        slides = self.values("check_slide")
        return forecast(self.game_set.physics, fmean(slides)) if slides else None


class Finding(NamedTuple):
    words: str
    is_good: bool = True


def findings(step: CalibrationStep, facts: Facts) -> Iterator[Finding]:
    if step is CHECK:
        yield from _check(facts)
    for quantity, values in facts.samples.items():
        if EXPERIMENTS[quantity].readings[0] in (box.reading for box in step.boxes):
            yield _spread(QUANTITIES[quantity], values)


def _spread(title: str, values: Sequence[float]) -> Finding:
    words = f"{title}: {fmean(values):.2f}"
    if len(values) == 1:
        return Finding(f"{words}, from one try.")
    words += f" ({len(values)} tries, {min(values):.2f} to {max(values):.2f})."
    if max(values) - min(values) > _WIDE:
        return Finding(f"{words} They disagree: repeat the odd one.", is_good=False)
    return Finding(words)


def _check(facts: Facts) -> Iterator[Finding]:
    expected, slides = facts.forecast, facts.values("wyvern_slide")
    if expected is None:
        if slides:
            yield Finding("The game needs the free slide, to know your flick.", is_good=False)
        return
    if not slides:
        rider = f"its rider ends {POSTURES[expected.posture]}"
        yield Finding(f"Predicted: the wyvern slides {expected.slide:.0f} mm, and {rider}.")
        return
    slid = fmean(slides)
    off = round(expected.slide) - round(slid)
    words = f"Predicted {expected.slide:.0f} mm, and yours slid {slid:.0f}"
    if len(slides) > 1:
        words += f" ({min(slides):g} to {max(slides):g})"
    way = "long" if off > 0 else "short"
    words += f": the game was {abs(off)} mm ({abs(off) / slid:.0%}) {way}." if off else ": spot on."
    if abs(off) <= _CLOSE * slid or min(slides) <= expected.slide <= max(slides):
        yield Finding(f"{words} That is a good match.")
    else:
        yield Finding(f"{words} Look again at Discs, Tilt and Hit.", is_good=False)
