"""The review's panel: how each player did, and the verdict on the move on view."""

from collections.abc import Iterator
from functools import partial

from wylemuir_sim.players.review.results import UNFITTED, MoveReview, Review
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.replay.lines import lines_of
from wylemuir_sim.ui.replay.review.marks import MARKS
from wylemuir_sim.ui.replay.review.reviewing import Reviewing
from wylemuir_sim.ui.widgets import (
    Action,
    Badge,
    Button,
    Column,
    Fitted,
    Icon,
    Label,
    Note,
    Panel,
    Parchment,
    ProgressBar,
    Row,
    Scroll,
    Text,
    Widget,
)

_COLUMNS = {
    "Accuracy": "How near the choices came to the best ones, from 0 to 100.",
    "Luck": "The points that the hand's slips gave or took, in all.",
}
_CELL = 62


def _signed(points: float) -> str:
    return f"{round(points):+}".replace("-", "−") if round(points) else "0"


def _players(review: Review, title: str, colour_blind: bool) -> Iterator[Widget]:
    heads = (Note(name, 12, align="end", width=_CELL, tip=tip) for name, tip in _COLUMNS.items())
    yield Row(Fitted(title, (15, 12), Face.BOLD, lines=1, grow=1), *heads, gap=0)
    teams = {move.player: move.team for move in review.moves}
    for name, (accuracy, luck) in review.players.items():
        yield Row(
            Icon("person", 15, theme.team_colour(teams[name], colour_blind)),
            Widget(width=5),
            Label(name, 14, grow=1),
            Label(f"{accuracy:.0f}", 15, face=Face.BOLD, align="end", width=_CELL),
            Label(_signed(luck), 15, face=Face.BOLD, align="end", width=_CELL),
            gap=0,
        )


def _verdict(reviewing: Reviewing, move: MoveReview, try_it: Action) -> Widget:
    what, unit = ("Chance of winning", "%") if reviewing.review.fitted else ("Standing", "")
    chances = f"{what}: {move.chance_before:.0f}{unit} to {move.chance_after:.0f}{unit}"
    parts = (
        f"Lost by the choice: {int(move.loss)}." + f" Luck: {_signed(move.luck)}." * move.is_flick
    )
    sign, colour = MARKS[move.verdict]
    ways = None
    if reviewing.better:
        ways = Row(
            Text("Better:", 13, face=Face.BOLD),
            Button("Watch it", reviewing.watch, icon="play", size=13, grow=1, tip="W"),
            Button("Try it", try_it, icon="retry", size=13, grow=1, tip="Y. It starts a branch."),
            gap=4,
        )
    return Parchment(
        Row(
            Badge(f"{move.verdict.title()} {sign}".strip(), colour, 13),
            Label(move.player, 14, face=Face.BOLD, grow=1),
            gap=6,
        ),
        Text(move.reason, 15),
        Column(Note(f"{chances}.", 13), Note(parts, 13), gap=0),
        ways,
        gap=4,
        pad=(10, 8),
        key="verdict",
    )


def _no_verdict(reviewing: Reviewing) -> str:
    review, move = reviewing.review, reviewing.playhead.move
    if reviewing.progress is not None:
        return "The review is filling in. You can look round meanwhile."
    if not review.moves:
        return "There is no decision to review."
    if not move:
        return "Go to the next mistake, or click anywhere on the graph."
    return "This move is not judged: it was forced, or part of setting up."


def review_page(reviewing: Reviewing, try_it: Action, colour_blind: bool) -> Widget:
    head, review, progress = reviewing.playhead, reviewing.summed_up, reviewing.progress
    here, turning_point = reviewing.here, review.turning_point
    not_yet = "None has been found yet." if progress is not None else None
    steps = Row(
        Button(
            "Turning point",
            partial(reviewing.go_to, turning_point),
            size=13,
            grow=1,
            tip="The move that changed the chances most (U)",
            disabled=None if turning_point else not_yet or "No move changed the chances much.",
        ),
        Button(
            "Next mistake",
            reviewing.go_to_mistake,
            look="primary",
            size=13,
            grow=1,
            tip="X, or Shift+X for the one before",
            disabled=None if reviewing.mistakes else not_yet or "There is none to show.",
        ),
        gap=4,
    )
    to_main = partial(head.take, lines_of(head.history)[0]) if head.line.number else None
    notes = review.error, None if review.fitted else UNFITTED
    sheet = Scroll(
        Column(*_players(review, reviewing.chapter or "Review", colour_blind), gap=1, pad=(4, 0)),
        _verdict(reviewing, here, try_it)
        if here
        else Column(Note(_no_verdict(reviewing), 13), pad=4),
        *(Column(Note(note, 12), pad=(4, 0)) for note in notes if note),
        gap=6,
        grow=1,
        key="Review page",
    )
    return Panel(
        sheet,
        None if progress is None else ProgressBar(progress),
        Button("Back to the main line", to_main, icon="flag", size=13) if to_main else None,
        steps,
        pad=6,
        gap=4,
        grow=1,
    )
