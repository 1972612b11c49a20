"""Saves the best shots of an evening, from all its games, as one GIF."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.game.history import Node
from wylemuir_sim.game_night.digests import read_game
from wylemuir_sim.game_night.highlights import Highlight
from wylemuir_sim.game_night.schedule import Schedule
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.export.encoding import GifMaker
from wylemuir_sim.ui.export.film import Exposure, Film, fitted_size
from wylemuir_sim.ui.export.folder import save_export
from wylemuir_sim.ui.export.saved_dialog import Saved
from wylemuir_sim.ui.game_night.reviews import Reviews
from wylemuir_sim.ui.replay.clip import Clip
from wylemuir_sim.ui.replay.story import Story
from wylemuir_sim.ui.widgets import Dialog, Note, ProgressBar, Widget

MOST_SHOTS = 8
WIDTH = 800
_BAR_STEP = 0.02
_WORK_PER_FRAME = 0.015  # Seconds.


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


class ReelExport(Dialog):
    app: App

    def __init__(self, app: App, schedule: Schedule, reviews: Reviews) -> None:
        super().__init__(app)
        self.schedule, self.reviews = schedule, reviews
        self._bar, self._doing = ProgressBar(0, height=16, key="progress"), "Reviewing the games…"
        self._work = self._export()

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

    def _export(self) -> Iterator[float]:
        """Yields the share that is done of the present stage. Raises FileError."""
        app, chosen, clips = self.app, self._chosen(), []
        if not chosen:
            self.close()
            app.toast("No shot in these games stood out.")
            return
        self._doing = f"Drawing {counted(len(chosen), 'shot')}…"
        self.refresh()
        for game, fixture in enumerate(self.schedule.fixtures):
            if fixture.result and (own := [shot for each, shot in chosen if each == game]):
                yield 0
                story = Story(read_game(fixture.result.path).main_line())
                for shot in own:
                    who = app.company.people.name_now(shot.player)
                    words = f"{fixture.label}, {who}. {shot.words}."
                    clips.append(_Shot(story.line[shot.move], story, words))
        size = fitted_size(clips[0].node.scene.mat, WIDTH)
        film = _Montage(story, size, colour_blind=app.settings.colour_blind, shots=clips)
        maker = GifMaker(film, 0, len(clips) - 1)
        for done, _ in enumerate(maker, 1):
            yield done / len(maker)
        path = save_export(
            "best shots", f"-{self.schedule.evening.started:%Y-%m-%d}.gif", maker.data
        )
        facts = f"{counted(len(clips), 'shot')}, {math.ceil(len(maker.data) / 1000):,} kB"
        app.replace(Saved(app, path, facts, film.still(clips[0], clips[0].settled)))

    def _show(self, share: float) -> None:
        """In steps, since drawing the window costs more than a frame of the GIF."""
        if abs(share - self._bar.share) >= _BAR_STEP:
            self._bar.share = share
            self.app.redraw()

    def advance(self, seconds: float) -> None:
        self.reviews.advance()
        if self.reviews.waiting:
            self._show(1 - self.reviews.waiting / len(self.schedule.finished))
            return
        deadline = time.perf_counter() + _WORK_PER_FRAME
        try:
            for share in self._work:
                self._show(share)
                if time.perf_counter() > deadline:
                    return
        except FileError as error:
            self.close()
            self.app.warn(str(error))

    def build(self) -> Widget:
        cancel = self.answer("Cancel", default=True)
        return self.frame("The best shots", Note(self._doing, 15), self._bar, buttons=[cancel])
