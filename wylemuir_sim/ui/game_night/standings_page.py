"""The table of people, with one person's head-to-head and accuracy beside it."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial

import pygame

from wylemuir_sim.game_night.standings import RECENT, Outing, Standing, Standings
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.game_night.parts import figures, named, titles
from wylemuir_sim.ui.widgets import (
    Canvas,
    Drawing,
    Heading,
    Label,
    ListBox,
    Note,
    Panel,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

_COLUMN = 64
_HOW = (
    "Everyone starts at 1000, and gains more for beating stronger sides. Unfinished games, "
    "practice and side branches do not count."
)


def _draw_accuracy(
    games: Sequence[tuple[Outing, float]], canvas: Canvas, rect: pygame.Rect
) -> None:
    px, inks = canvas.px, canvas.inks
    plot = pygame.Rect(
        rect.left + px(34), rect.top + px(10), rect.width - px(44), rect.height - px(32)
    )
    low = min(50, int(min(accuracy for _, accuracy in games)) // 50 * 50)
    for mark in (low, (low + 100) // 2, 100):
        y = plot.bottom - plot.height * (mark - low) // (100 - low)
        canvas.surface.fill(inks.line, (plot.left, y, plot.width, px(1)))
        canvas.text(str(mark), (plot.left - px(6), y), inks.muted, size=12, align=1)
    points = [
        (
            plot.left + plot.width * (place + 0.5) / len(games),
            plot.bottom - plot.height * (accuracy - low) / (100 - low),
        )
        for place, (_, accuracy) in enumerate(games)
    ]
    if points[1:]:
        pygame.draw.aalines(canvas.surface, inks.accent, False, points)
    for point, (game, _) in zip(points, games, strict=True):
        pygame.draw.aacircle(canvas.surface, inks.accent, point, px(5))
        if not game.won:
            pygame.draw.aacircle(canvas.surface, inks.well, point, px(3))
    for (game, _), x, align in ((games[0], plot.left, 0), (games[-1], plot.right, 1)):
        day = f"{datetime.fromtimestamp(game.result.played):%d %b %Y}"
        canvas.text(day, (x, plot.bottom + px(14)), inks.muted, size=12, align=align)


def _details(row: Standing, standings: Standings, waiting: int) -> Iterator[Widget]:
    yield Row(named(row.name, standings.people, 22))
    games = row.accuracies()
    yield Heading(f"Accuracy {row.accuracy():.0f}" if games else "Accuracy", 17)
    if games:
        yield Drawing(partial(_draw_accuracy, games), height=124)
    about = (
        f"How near their choices came to the best, in up to {RECENT} games. A full dot is a win."
    )
    yield Note(f"Reviewing {counted(waiting, 'game')}…" if waiting else about, 13)
    if row.met:
        yield Row(Heading("Against", 17, grow=1), *titles(("Won", "Lost"), 48))
    for rival, times in row.met.most_common():
        score = row.beat[rival], times - row.beat[rival]
        yield Row(named(rival, standings.people, 15), *figures(score, 48))


def standings_page(
    standings: Standings, chosen: Standing | None, choose: Callable[[str], object], waiting: int
) -> Widget:
    if chosen is None:
        words = "Nobody has finished a game under their own name yet. Say who is here, and play."
        return Parchment(Text(words, 18), Note(_HOW), pad=22)
    rows = {row.name: (place, row) for place, row in enumerate(standings.rows, 1)}

    def line(name: str) -> Widget:
        place, row = rows[name]
        cells = figures((row.played, row.won, row.rating), _COLUMN)
        return Row(Label(str(place), 15, width=28), named(name, standings.people), *cells)

    table = Panel(
        Row(Note("", grow=1), *titles(("Played", "Won", "Rating"), _COLUMN), pad=(12, 0)),
        ListBox(list(rows), chosen.name, choose, row=line, row_height=40, grow=1, key="standings",
                autofocus=True),
        Note(_HOW, 13),
        pad=12,
        grow=1,
    )  # fmt: skip
    details = Scroll(*_details(chosen, standings, waiting), gap=6, grow=1, key="details")
    return Row(table, Parchment(details, pad=16, width=420), align="stretch", gap=14, grow=1)
