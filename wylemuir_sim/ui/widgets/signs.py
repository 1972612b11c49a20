"""Good and bad news with a shape of its own, so that colour is never the only sign."""

from wylemuir_sim.ui.widgets import Icon, Row, Text, Widget


def tick_or_cross(is_good: bool) -> Widget:
    return Icon("check", 16, "good") if is_good else Icon("close", 16, "danger")


def problem_line(words: str) -> Widget:
    return Row(Icon("warning", 20, "danger"), Text(words, 15, tone="danger", grow=1))
