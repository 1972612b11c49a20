"""The set-up screen's page of options."""

from functools import partial

from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.reference.rules import open_rule
from wylemuir_sim.ui.setup.planner import Planner
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Divider,
    Dropdown,
    Field,
    Heading,
    Parchment,
    RadioButtons,
    Row,
    Spacer,
    Stepper,
    Toggle,
    Widget,
)

_WIDEST_CHOICE = 31  # Letters that fit side by side.


def options_page(app: App, planner: Planner) -> Widget:
    listed = [spec for spec in planner.mode.options if spec.listed and not spec.leading]
    house = [option_line(app, planner, spec) for spec in listed if spec.house]
    usual = [option_line(app, planner, spec) for spec in listed if not spec.house]
    heading = Column(Divider(), Heading("House options", 19), gap=4) if house else None
    return Parchment(*usual, heading, *house, gap=12)


def option_line(app: App, planner: Planner, spec: OptionSpec) -> Widget:
    value = planner.options.get(spec.id, spec.default)
    change = partial(planner.set_option, spec.id)
    line: Widget
    if isinstance(value, bool):
        line = Toggle(spec.label, value, change, spec.help, key=spec.id)
    elif isinstance(value, int):
        line = Field(spec.label, Stepper(value, change, *spec.limits, key=spec.id), spec.help)
    else:
        words = {each: each.replace("_", " ").capitalize() for each in spec.choices}
        words |= {team: name for team, name in planner.teams.items() if team in words}
        kind = RadioButtons if len("   ".join(spec.choices)) <= _WIDEST_CHOICE else Dropdown
        line = Field(spec.label, kind(words, value, change, key=spec.id), spec.help)
    line.grow = 1
    rule = Button(
        "", partial(open_rule, app, spec.rule), icon="book", look="quiet", size=14,
        tip=f"Read rule {spec.rule}", width=32,
    )  # fmt: skip
    return Row(line, rule if spec.rule else Spacer(32))
