"""Saves the best shots of an evening, from all its games, as one GIF."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.game.history import Node
from wylemuir_sim.game_night.digests import read_game
from wylemuir_sim.game_night.highlights import Highlight
from wylemuir_sim.game_night.schedule import Schedule
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.photos import surface_of
from wylemuir_sim.ui.export.exporter import Export, Exporter, make_gif
from wylemuir_sim.ui.export.film import Exposure, Film, fitted_size
from wylemuir_sim.ui.export.folder import save_export
from wylemuir_sim.ui.export.saved_dialog import Saved
from wylemuir_sim.ui.game_night.reviews import Reviews
from wylemuir_sim.ui.replay.clip import Clip
from wylemuir_sim.ui.replay.story import Story
from wylemuir_sim.ui.widgets import Dialog, Note, Widget

MOST_SHOTS = 8
WIDTH = 800


class _Shot(Clip):
    def __init__(self, node: Node, story: Story, words: str) -> None:
        super().__init__(node, story)
        self._words = words

    def caption(self, time: float) -> str:
        return self._words


@dataclass(frozen=True)
class _Montage(Film):
    """Its moves are places among `shots`, each held before and after like a film of its own."""

    shots: Sequence[Clip] = ()

    def clip(self, move: int) -> Clip:
        return self.shots[move]

    def exposures(self, first: int, last: int) -> Iterator[Exposure]:
        for place in range(first, last + 1):
            yield from super().exposures(place, place)


def _make_reel(shots: Sequence[tuple[Path, int, str]], width: int, colour_blind: bool) -> Export:
    """Each shot is a record, a move of it and a caption. Raises FileError."""
    stories = {path: Story(read_game(path).main_line()) for path in {shot[0] for shot in shots}}
    clips = [_Shot(stories[path].line[move], stories[path], words) for path, move, words in shots]
    size = fitted_size(clips[0].node.scene.mat, width)
    film = _Montage(stories[shots[-1][0]], size, colour_blind=colour_blind, shots=clips)
    return make_gif(film, 0, len(clips) - 1)


class ReelExport(Dialog):
    app: App

    def __init__(self, app: App, schedule: Schedule, reviews: Reviews) -> None:
        super().__init__(app)
        self.schedule, self.reviews = schedule, reviews
        self._exporter, self._shots = Exporter(app), ""

    def _chosen(self) -> list[tuple[int, Highlight]]:
        """Each game's best, and then the best of the rest, in the order of play."""
        shots = [
            (place > 0, -shot.merit, game, shot)
            for game, fixture in enumerate(self.schedule.fixtures)
            if fixture.result and (digest := self.reviews.of(fixture.result.path))
            for place, shot in enumerate(digest.shots)
        ]
        best = [(game, shot) for *_, game, shot in sorted(shots)[:MOST_SHOTS]]
        return sorted(best, key=lambda each: (each[0], each[1].move))

    def _start(self) -> None:
        app, fixtures = self.app, self.schedule.fixtures
        name = app.company.people.name_now
        shots = [
            (result.path, shot.move, f"{fixtures[game].label}, {name(shot.player)}. {shot.words}.")
            for game, shot in self._chosen()
            if (result := fixtures[game].result)
        ]
        if not shots:
            self.close()
            app.toast("No shot in these games stood out.")
            return
        self._shots = counted(len(shots), "shot")
        self._exporter.start(_make_reel, shots, WIDTH, app.settings.colour_blind)
        self.refresh()

    def _save(self, export: Export) -> None:
        ending = f"-{self.schedule.evening.started:%Y-%m-%d}.gif"
        path = save_export("best shots", ending, export.data)
        facts = f"{self._shots}, {math.ceil(len(export.data) / 1000):,} kB"
        self.app.replace(Saved(self.app, path, facts, surface_of(export.preview)))

    def advance(self, seconds: float) -> None:
        self.reviews.advance()
        if self._exporter.is_working:
            try:
                if export := self._exporter.advance():
                    self._save(export)
            except FileError as error:
                self.close()
                self.app.warn(str(error))
        elif self.reviews.waiting:
            self._exporter.show(1 - self.reviews.waiting / len(self.schedule.finished))
        else:
            self._start()

    def on_leave(self) -> None:
        self._exporter.close()

    def build(self) -> Widget:
        doing = Note(f"Drawing {self._shots}…" if self._shots else "Reviewing the games…", 15)
        cancel = self.answer("Cancel", default=True)
        return self.frame("The best shots", doing, self._exporter.bar, buttons=[cancel])
