"""The set-up screen's list of who plays."""

from functools import partial

from wylemuir_sim.files.people import LONGEST_NAME, People
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.setup.planner import Planner
from wylemuir_sim.ui.setup.seating import LEVELS, Seating, idle_players
from wylemuir_sim.ui.widgets import (
    Badge,
    Button,
    Column,
    Dropdown,
    Heading,
    Icon,
    Panel,
    Row,
    Screen,
    Scroll,
    Spacer,
    Text,
    TextField,
    Widget,
)

_TAKEBACKS = (0, 1, 2, 3, 5, 10, None)
_WHO: dict[str | None, str] = {None: "Person"} | {each: f"Computer, {each}" for each in LEVELS}


class _WhoSits(Dropdown[str]):
    """Only an arrow, since the name is in the field beside it."""

    def __init__(self, seating: Seating, seat: int, people: People) -> None:
        super().__init__(
            {name: name for name in people.names},
            people.name_now(seating.players[seat].name),
            lambda name: seating.sit(seat, name, people),
            tip="Choose from the list of people",
            width=32,
            key=f"person {seat}",
        )
        self.caption = self._shown = ""

    def arrange(self) -> None:
        """There are no words to fit, and no room even for an ellipsis."""


def welcome(planner: Planner, people: People) -> None:
    """Seats those who are here. Where an option sets the number of teams, each gets their own."""
    mode = planner.mode
    count = min(len(people.here), mode.players[1])
    if count > 1 and not planner.seating.named:
        for spec in (spec for spec in mode.options if not spec.refusal(count)):
            if len(mode.teams(planner.options | {spec.id: count})) == count != len(planner.teams):
                planner.set_option(spec.id, count)
    planner.seating.welcome(people, planner.teams)


def players_panel(screen: Screen, app: App, planner: Planner) -> Widget:
    idle = [] if planner.problem() else [each.name for each in idle_players(planner.setup(0))]
    teams = (_team(screen, app, planner, team, idle) for team in planner.teams)
    return Panel(Scroll(Heading("Players"), *teams, gap=14, grow=1), pad=10, width=318)


def _team(screen: Screen, app: App, planner: Planner, team: str, idle: list[str]) -> Widget:
    def join() -> None:
        planner.seating.add(team)
        screen.focus(f"name {planner.seating.seats(team)[-1]}")

    add = Button(
        "Add player",
        join,
        icon="plus",
        look="quiet",
        size=13,
        disabled=f"{planner.mode.title} seats {planner.mode.players[1]}."
        if planner.seating.is_full
        else None,
        key=f"join {team}",
    )
    name = Badge(planner.teams[team], theme.team_colour(team, app.settings.colour_blind), 15)
    seats: list[Widget] = []
    for seat in planner.seating.seats(team):
        seats.append(_seat(planner.seating, seat, app.company.people))
        if (sitter := planner.seating.players[seat].name.strip()) in idle:
            can_share = any(each.shared_out and each.team == team for each in planner.rosters)
            cure = "Give them a piece in the line-up." if can_share else "This side is for one."
            words = Text(f"{sitter} has nothing to do. {cure}", 14, tone="danger", grow=1)
            seats.append(Row(Icon("warning", 18, "danger"), words))
    return Column(Row(name, Spacer(), add), *seats, gap=10)


def _seat(seating: Seating, seat: int, people: People) -> Widget:
    player = seating.players[seat]
    name = TextField(
        player.name,
        lambda typed: seating.name(seat, typed, people),
        hint="Name",
        longest=LONGEST_NAME,
        icon="computer" if player.computer else "person",
        grow=1,
        key=f"name {seat}",
    )
    remove = Button(
        "", partial(seating.remove, seat), icon="close", look="quiet", size=14,
        tip="Remove this player", key=f"leave {seat}",
    )  # fmt: skip
    who = Dropdown(
        _WHO, player.computer, partial(seating.set_computer, seat), grow=1, key=f"who {seat}"
    )
    spread = HANDS[player.hand].angle_spread
    hand = Dropdown(
        {each: f"{each.title()} hand" for each in HANDS},
        player.hand,
        lambda chosen: seating.change(seat, hand=chosen),
        tip=f"A handicap. With this hand a usual flick strays by about {spread:g}°.",
        key=f"hand {seat}",
    )
    return Column(
        Row(
            name,
            _WhoSits(seating, seat, people) if people.people else None,
            remove if seating.can_remove(seat) else None,
            gap=4,
        ),
        Row(who, None if player.computer else hand, gap=5),
        None if player.computer else _allowances(seating, seat),
        gap=5,
    )


def _allowances(seating: Seating, seat: int) -> Widget:
    player = seating.players[seat]
    counts = dict.fromkeys((*_TAKEBACKS, player.takebacks))
    takebacks = Dropdown(
        {n: "Free takebacks" if n is None else counted(n, "takeback") for n in counts},
        player.takebacks,
        lambda chosen: seating.change(seat, takebacks=chosen),
        tip="How often this player may take back a shot. Give a beginner more.",
        grow=1,
        key=f"takebacks {seat}",
    )
    cue = Dropdown(
        {False: "No cue", True: "Distance cue"},
        player.cue,
        lambda chosen: seating.change(seat, cue=chosen),
        tip="For a beginner: a ring shows where the disc would stop if it met nothing.",
        key=f"cue {seat}",
    )
    return Row(takebacks, cue, gap=5)
