"""An evening under way: who is up next, the games so far, the score and the awards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wylemuir_sim.game_night.evenings import side_words, up_next
from wylemuir_sim.game_night.highlights import best_of_each
from wylemuir_sim.game_night.schedule import Fixture, Schedule
from wylemuir_sim.game_night.standings import Standings
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import watch_file
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.game_night.parts import figures, named, titles
from wylemuir_sim.ui.game_night.reel_export import ReelExport
from wylemuir_sim.ui.play.honours import award_line, emblem_of
from wylemuir_sim.ui.widgets import (
    Button,
    Clickable,
    Column,
    Dropdown,
    Fitted,
    Flow,
    Heading,
    Icon,
    Note,
    Panel,
    Parchment,
    Row,
    Scroll,
    Spacer,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.labels import Tone

if TYPE_CHECKING:
    from wylemuir_sim.ui.game_night.screen import GameNightScreen


def handicap_button(
    app: App, standings: Standings, team: Sequence[str], rivals: Sequence[str]
) -> Widget | None:
    advice = standings.handicap(team, rivals)
    if advice is None:
        return None
    give = partial(app.company.change, lambda all_: all_.changed(advice.name, **advice.changes))
    tip = "The ratings say that this game is lopsided. The pencil by a name undoes it."
    return Button(advice.words, give, icon="lightbulb", size=14, tip=tip, key="handicap")


class EveningPage:
    def __init__(self, screen: GameNightScreen, schedule: Schedule) -> None:
        self.screen, self.app, self.schedule = screen, screen.app, schedule
        self.people = screen.app.company.people

    def _stand_in(self, fixture: Fixture) -> Widget:
        away, now = self.schedule.evening.away, self.people.name_now
        options = {"": "Someone missing?"} | {
            name: f"{now(name)} is back" if name in away else f"Computer for {now(name)}"
            for side in fixture.sides
            for name in side
            if name
        }
        tip = "The computer can take a seat until its owner is back."
        return Dropdown(
            options, "", self.screen.switch_away, tip=tip, width=190, height=32, key="away"
        )

    def _up_next(self, fixture: Fixture) -> Widget:
        schedule, people, away = self.schedule, self.people, self.schedule.evening.away
        present = [[people.name_now(n) for n in s if n and n not in away] for s in fixture.sides]
        absent = tuple(name for side in fixture.sides for name in side if name in away)
        opener = side_words(fixture.sides[fixture.opener], people)
        notes = f"First flick: {opener}."
        notes += f" The computer stands in for {side_words(absent, people)}." if absent else ""
        is_fresh = fixture.result is None
        notes = f"{counted(fixture.result.moves, 'move')} so far." if fixture.result else notes
        play = Button(
            "Play" if is_fresh else "Continue", partial(self.screen.play, fixture), icon="play",
            look="primary", size=18, key="play", autofocus=True,
        )  # fmt: skip
        can_advise = is_fresh and all(present)
        advice = handicap_button(self.app, self.screen.standings, *present) if can_advise else None
        words = Column(
            Note(f"Up next: {fixture.label.lower()}", 14),
            Fitted(up_next(schedule, people), (26, 22, 18, 15), Face.BOLD, lines=2),
            Note(notes, 15),
            gap=0,
            grow=1,
        )
        return Parchment(
            Row(words, play, gap=12),
            Flow(self._stand_in(fixture), advice) if is_fresh else None,
            pad=(18, 12),
        )

    def _crowned(self) -> Widget:
        emblems = (emblem_of(name, self.people, 48) for name in self.schedule.champions[:5])
        words = f"{up_next(self.schedule, self.people)}!"
        heading = Fitted(words, (28, 24, 19, 15), Face.BOLD, lines=2, grow=1)
        return Parchment(
            Row(Icon("trophy", 44, theme.BRASS_DARK), *emblems, heading),
            pad=(18, 14),
            edge=theme.BRASS,
        )

    def _game(self, fixture: Fixture) -> Widget:
        first, second = (side_words(side, self.people) for side in fixture.sides)
        label = Note(fixture.label, 13, width=82)
        if fixture.winner is None or fixture.result is None:
            tone: Tone = "accent" if fixture is self.schedule.next else "muted"
            return Row(label, Text(f"{first} against {second}", 15, tone=tone, grow=1), pad=(4, 3))
        winner, loser = (second, first) if fixture.winner else (first, second)
        winner = "The computer" if fixture.sides[fixture.winner] == (None,) else winner
        words = f"{winner} beat {loser}"
        line = Row(label, Text(words, 15, grow=1), Icon("rewind", 14, "muted"), pad=(4, 3))
        watch = partial(watch_file, self.app, fixture.result.path)
        return Clickable(line, watch, tip="Watch this game", key=f"watch {fixture.seed}")

    def _score(self) -> Iterator[Widget]:
        schedule = self.schedule
        yield Row(Heading("Score", 18, grow=1), *titles(("Won", "Played"), 44), gap=2)
        names: list[str | None] = [*schedule.evening.people]
        if any((None,) in fixture.sides for fixture in schedule.fixtures):
            names.append(None)
        scores = {name: schedule.score(name) for name in names}
        for name in sorted(scores, key=lambda n: (n not in schedule.champions, -scores[n][0])):
            yield Row(named(name, self.people, 15), *figures(scores[name], 44), gap=2)

    def _awards(self) -> Iterator[Widget]:
        reviews = self.screen.reviews
        digests = filter(None, (reviews.of(result.path) for result in self.schedule.finished))
        if earned := best_of_each(award for digest in digests for award in digest.awards):
            yield Heading("Awards", 18)
            yield from (award_line(award, self.people) for award in earned)
        if reviews.waiting:
            yield Note(f"Reviewing {counted(reviews.waiting, 'game')} for the awards…")

    def build(self) -> Widget:
        schedule, screen = self.schedule, self.screen
        games = Scroll(
            Heading(schedule.title, 18), *map(self._game, schedule.fixtures), Spacer(2),
            *self._awards(), gap=3, grow=1, key="games",
        )  # fmt: skip
        export = partial(ReelExport, self.app, schedule, screen.reviews)
        reel = Button(
            "Save the best shots", lambda: self.app.push(export()),
            icon="export", look="plain" if schedule.next else "primary", size=15,
            disabled=None if schedule.finished else "No game is finished yet.",
            tip="As one GIF", autofocus=schedule.next is None,
        )  # fmt: skip
        fresh = Button("New evening", screen.plan_afresh, icon="plus", size=15)
        return Column(
            self._up_next(schedule.next) if schedule.next else self._crowned(),
            Row(
                Panel(games, pad=12, grow=1),
                Panel(Scroll(*self._score(), gap=4, grow=1, key="score"), pad=12, width=264),
                align="stretch",
                gap=10,
                grow=1,
            ),
            Row(screen.evening_chooser(), Spacer(), fresh, reel),
            gap=10,
            grow=1,
        )
