"""The Puzzles page of the Practice screen: the rating, the day's puzzle, and My mistakes."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache, partial
from itertools import pairwise

import pygame

from wylemuir_sim.files.listing import ListedFile, read_entry
from wylemuir_sim.files.moments import moment_path
from wylemuir_sim.files.puzzles import shipped_puzzles
from wylemuir_sim.game.puzzles import Puzzle
from wylemuir_sim.players.puzzles.rating import SET_SIZE, puzzle_of
from wylemuir_sim.players.puzzles.repetition import DROPPED, Scheduled
from wylemuir_sim.players.puzzles.themes import THEMES
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.practice.cards import table_picture
from wylemuir_sim.ui.practice.puzzles.screen import open_series
from wylemuir_sim.ui.practice.puzzles.series import Daily, Mistakes, RatedSet, due_words
from wylemuir_sim.ui.practice.puzzles.supply import Supply
from wylemuir_sim.ui.widgets import (
    Button,
    Canvas,
    Clickable,
    Column,
    Drawing,
    Flow,
    Grid,
    Heading,
    Label,
    Note,
    Panel,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

_MOST_CARDS = 12
_CHARTED = 60
_LEAST_SPAN = 500
_NONE_YET = (
    "Finish a game, and your worst mistakes are brought here to be put right. In any replay or "
    "review, “Drill this shot” adds one of your choice."
)


def _draw_ratings(ratings: Sequence[float], canvas: Canvas, rect: pygame.Rect) -> None:
    if len(ratings) < 2:
        canvas.text(
            "Your first puzzles will set it.", rect.center, canvas.inks.muted, size=14, align=0.5
        )
        return
    plot, middle = rect.inflate(-canvas.px(10), -canvas.px(36)), (min(ratings) + max(ratings)) / 2
    across = plot.width / max(len(ratings) - 1, SET_SIZE)
    up = plot.height / max(max(ratings) - min(ratings), _LEAST_SPAN)
    points = [
        (plot.left + n * across, plot.centery - (r - middle) * up) for n, r in enumerate(ratings)
    ]
    canvas.surface.fill(canvas.inks.line, (plot.left, points[0][1], plot.width, canvas.px(1)))
    at = plot.right, points[0][1] - canvas.px(9)
    canvas.text(f"{ratings[0]:.0f}", at, canvas.inks.muted, size=12, align=1)
    for start, end in pairwise(points):
        pygame.draw.aaline(canvas.surface, canvas.inks.accent, start, end, canvas.px(2))
    pygame.draw.aacircle(canvas.surface, canvas.inks.accent, points[-1], canvas.px(4))


@cache
def _daily(day: date) -> tuple[Puzzle, Scene]:
    puzzle = puzzle_of(day, shipped_puzzles())
    return puzzle, puzzle.begin().scene


class PuzzlePage:
    def __init__(self, supply: Supply) -> None:
        self.supply, self.trainee, self.app = supply, supply.trainee, supply.trainee.app
        self._entries: dict[str, ListedFile] = {}

    def build(self) -> Widget:
        left = Column(self._rated(), self._of_the_day(), gap=10, width=380)
        return Row(left, self._mistakes(), align="stretch", gap=12, grow=1)

    def _rated(self) -> Widget:
        standing = self.trainee.progress.standing
        tries = standing.first_tries.values()
        tally = f"{sum(each.met for each in tries)} of {len(tries)} solved at the first attempt."
        return Parchment(
            Row(
                Heading("Your rating", 21, lines=1, grow=1),
                Label(str(standing.rating), 28, face=Face.BOLD, key="rating"),
            ),
            Drawing(partial(_draw_ratings, standing.ratings[-_CHARTED:]), grow=1),
            Note(
                tally if tries else "On each table, one shot stands out. Find it.",
                14,
            ),
            Button(
                "Solve ten puzzles",
                lambda: open_series(self.app, RatedSet(self.supply)),
                icon="play",
                look="primary",
                key="ten",
                autofocus=True,
            ),
            gap=6,
            grow=1,
        )

    def _of_the_day(self) -> Widget:
        puzzle, scene = _daily(date.today())
        first = self.trainee.progress.standing.first_tries.get(puzzle.id)
        words = Column(
            Heading("Puzzle of the day", 19, lines=2),
            Text(THEMES[puzzle.theme].title, 15, face=Face.BOLD),
            Note(f"Rated {puzzle.rating}", 13),
            Note("Not tried" if first is None else "Solved" if first.met else "Missed", 13),
            gap=2,
            grow=1,
        )
        sheet = Parchment(Row(table_picture(self.app, scene, grow=1), words, gap=12), pad=8)
        return Clickable(
            sheet, lambda: open_series(self.app, Daily(self.supply, puzzle)), key="daily"
        )

    def _practise(self, names: Sequence[str]) -> None:
        open_series(self.app, Mistakes(self.trainee, names))

    def _mistake(self, kept: Scheduled) -> Widget:
        if kept.id not in self._entries:
            self._entries[kept.id] = read_entry(moment_path(kept.id))
        entry = self._entries[kept.id]
        if entry.preview is None:
            remove = Button("Remove it", partial(self.trainee.note, kept.id, DROPPED), size=14)
            return Parchment(Text("This one cannot be read.", 14, tip=entry.error), remove, pad=8)
        sheet = Parchment(
            table_picture(self.app, entry.preview),
            Text(entry.title, 14, face=Face.BOLD, lines=3),
            Note(f"Due {due_words(kept.due)}", 13),
            pad=8,
            gap=2,
        )
        return Clickable(sheet, partial(self._practise, [kept.id]), key=kept.id)

    def _other_peoples(self) -> Iterator[Widget]:
        """Someone who has lately taken a name may still be practising as "Player"."""
        for name in self.trainee.choices:
            if kept := self.trainee.progress_of(name).mistakes:
                choose, words = partial(self.trainee.choose, name), f"{name} has {len(kept)}"
                yield Button(words, choose, icon="person", tip=f"Practise as {name}")

    def _mistakes(self) -> Widget:
        every = list(self.trainee.progress.mistakes.values())
        due = [each.id for each in every if each.due <= date.today()]
        told = f"{counted(len(every), 'shot')} kept, {len(due)} due. "
        told += "Each success puts one off for longer."
        if self.supply.is_searching:
            told = "Looking through your latest games…"
        words = Column(
            Heading("My mistakes", 21, lines=1),
            Note(told, 13.5) if every or self.supply.is_searching else None,
            gap=0,
            grow=1,
        )
        batch = due[:SET_SIZE]
        go = Button(f"Practise {len(batch)}", partial(self._practise, batch), icon="play",
                    look="primary", key="due")  # fmt: skip
        more = len(every) - _MOST_CARDS
        cards = Scroll(
            Grid(*map(self._mistake, every[:_MOST_CARDS]), columns=3, gap=10),
            None if every else Column(Text(_NONE_YET, 16), Flow(*self._other_peoples())),
            Note(f"And {more} more, which come later.") if more > 0 else None,
            grow=1,
            key="mistakes",
        )
        return Panel(Row(words, go if due else None), cards, pad=(12, 8), gap=8, grow=1)
