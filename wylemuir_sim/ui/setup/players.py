"""The set-up screen's list of who plays."""

from functools import partial

from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.setup.planner import Planner
from wylemuir_sim.ui.setup.seating import LEVELS, Seating
from wylemuir_sim.ui.widgets import (
    Badge,
    Button,
    Column,
    Dropdown,
    Heading,
    Panel,
    Row,
    Screen,
    Scroll,
    Spacer,
    TextField,
    Widget,
)

_LONGEST_NAME = 24
_TAKEBACKS = (0, 1, 2, 3, 5, 10, None)
_WHO: dict[str | None, str] = {None: "Person"} | {each: f"Computer, {each}" for each in LEVELS}


def players_panel(screen: Screen, planner: Planner, colour_blind: bool) -> Widget:
    teams = (_team(screen, planner, team, colour_blind) for team in planner.teams)
    return Panel(Scroll(Heading("Players"), *teams, gap=14, grow=1), pad=10, width=318)


def _team(screen: Screen, planner: Planner, team: str, colour_blind: bool) -> Widget:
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
    name = Badge(planner.teams[team], theme.team_colour(team, colour_blind), 15)
    seats = (_seat(planner.seating, seat) for seat in planner.seating.seats(team))
    return Column(Row(name, Spacer(), add), *seats, gap=10)


def _seat(seating: Seating, seat: int) -> Widget:
    player = seating.players[seat]
    name = TextField(
        player.name,
        lambda typed: seating.change(seat, name=typed),
        hint="Name",
        longest=_LONGEST_NAME,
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
        Row(name, remove if seating.can_remove(seat) else None, gap=4),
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
