"""How a verdict looks. Its sign tells it apart without colour."""

from typing import NamedTuple

from wylemuir_sim.players.review.results import Verdict
from wylemuir_sim.ui.art import theme


class VerdictMark(NamedTuple):
    sign: str
    colour: theme.Colour


MARKS = {
    Verdict.GOOD: VerdictMark("", theme.GOOD),
    Verdict.INACCURACY: VerdictMark("?!", (244, 216, 104)),
    Verdict.MISTAKE: VerdictMark("?", (246, 160, 72)),
    Verdict.BLUNDER: VerdictMark("??", theme.DANGER),
}
