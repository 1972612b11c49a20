"""Agrees a series or an evening among those who are here."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from random import Random
from typing import Any

from wylemuir_sim.files.evenings import SIZES, Evening, Kind
from wylemuir_sim.game_night.evenings import side_words
from wylemuir_sim.game_night.schedule import TITLES, Fixture, Schedule
from wylemuir_sim.game_night.standings import Standings
from wylemuir_sim.rules.model.options import HEALTH
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import fresh_seed
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.game_night.evening_page import handicap_button
from wylemuir_sim.ui.widgets import (
    Button,
    Column,
    Divider,
    Dropdown,
    Field,
    Flow,
    Note,
    Parchment,
    RadioButtons,
    Row,
    Scroll,
    Spacer,
    Stepper,
    Text,
    Widget,
)

_ABOUT = {
    "series": "Two sides play until one has won the most. The loser begins, on another mat.",
    "rotation": "Two against two, with another partner each time. The most wins take the evening.",
    "knock_out": "One against one, and the winner goes on. Higher ratings get any byes.",
}
_GAMES = {"quick": "Quick match", "team": "Team Mode", "wyvern_war": "Wyvern War"}
_SEATS = {"": "Stays empty"} | {level: f"Computer, {level}" for level in ("easy", "normal", "hard")}


class EveningForm:
    def __init__(self, app: App, begin: Callable[[Evening], object]) -> None:
        self.app, self._begin = app, begin
        self.chosen: Kind | None = None
        self.best_of, self.game, self.health = 3, "quick", int(HEALTH.default)
        self.spare_seat, self.split = "", 0
        self._seed = fresh_seed()

    @property
    def _here(self) -> list[str]:
        return [person.name for person in self.app.company.people.here]

    @property
    def _kind(self) -> Kind:
        return self.chosen or ("rotation" if len(self._here) > 2 else "series")

    def _drawn(self, standings: Standings) -> list[str]:
        """In a series of equal sides, the weaker comes first, and so begins."""
        names = Random(self._seed).sample(self._here, len(self._here))
        if self._kind == "knock_out":
            return sorted(names, key=standings.ratings.of, reverse=True)
        if self._kind == "rotation" or len(names) == 1:
            return names
        splits = standings.even_teams(self._here)
        sides = splits[self.split % len(splits)]
        first, second = sorted(sides, key=lambda s: (-len(s), standings.ratings.of_team(s)))
        return [*first, *second]

    def _evening(self, standings: Standings) -> Evening:
        return Evening.model_validate({
            "kind": self._kind, "started": datetime.now().astimezone(), "seed": self._seed,
            "people": self._drawn(standings), "best_of": self.best_of, "game": self.game,
            "health": self.health, "fill": bool(self.spare_seat),
            "level": self.spare_seat or "normal",
        })  # fmt: skip

    def _setter(self, name: str) -> Callable[[Any], None]:
        return partial(setattr, self, name)

    def _teams(self, schedule: Schedule, standings: Standings) -> Widget:
        people, (first, second) = self.app.company.people, schedule.fixtures[0].sides
        words = f"{side_words(first, people)} against {side_words(second, people)}"
        team, rivals = ([name for name in side if name] for side in (first, second))
        if not rivals:
            return Text(words, 18, face=Face.BOLD)
        chance = standings.ratings.chance(team, rivals)
        has_choice = len(self._here) > 2
        is_best = has_choice and self.split % len(standings.even_teams(self._here)) == 0
        odds = f"By their ratings, {chance:.0%} to {1 - chance:.0%}."
        other = partial(setattr, self, "split", self.split + 1)
        return Column(
            Text(words, 18, face=Face.BOLD),
            Note(odds + " No teams are more even." * is_best),
            Flow(
                Button("Other teams", other, icon="retry", size=14) if has_choice else None,
                handicap_button(self.app, standings, team, rivals),
            ),
            gap=4,
        )

    def _fields(self, schedule: Schedule, standings: Standings) -> Iterator[Widget]:
        kind, count = self._kind, len(self._here)
        if kind == "series":
            yield self._teams(schedule, standings)
            lengths = {3: "Best of 3", 5: "Best of 5"}
            yield Field("Length", RadioButtons(lengths, self.best_of, self._setter("best_of")))
        dealt = "New heroes each game, ready to flick."
        about = dealt if self.game == "quick" else "The line-up and options last set in New match."
        yield Field("Game", Dropdown(_GAMES, self.game, self._setter("game"), key="game"), about)
        health = Stepper(self.health, self._setter("health"), 1, 30)
        yield Field("Health", health, "Of each side. Less makes shorter games.")
        gaps = {"series": count % 2, "rotation": count == 3, "knock_out": count not in (4, 8)}
        if gaps[kind]:
            seats = {k: v for k, v in _SEATS.items() if k or count > 1}
            chosen = self.spare_seat or ("" if count > 1 else "normal")
            seat = Dropdown(seats, chosen, self._setter("spare_seat"), key="spare seat")
            without = "a bye" if kind == "knock_out" else "one person with a whole side"
            yield Field("Spare seat", seat, f"An empty one means {without}." * (count > 1))
        if kind != "series":
            yield Column(Divider(), *map(self._drawn_game, schedule.fixtures), gap=4, pad=(4, 0))

    def _drawn_game(self, fixture: Fixture) -> Widget:
        words = " against ".join(side_words(s, self.app.company.people) for s in fixture.sides)
        return Row(Note(fixture.label, 14, width=90), Text(words, 16, grow=1))

    def build(self, standings: Standings, cancel: Widget | None) -> Widget:
        kind, sizes = self._kind, SIZES[self._kind]
        kinds = RadioButtons(dict(TITLES), kind, self._setter("chosen"))
        fields: list[Widget] = []
        if len(self._here) in sizes:
            schedule, refusal = Schedule(self._evening(standings), ()), None
            fields += self._fields(schedule, standings)
            most = self.best_of if kind == "series" else len(schedule.fixtures)
            note: Widget = Note("At most " * (kind == "series") + f"{counted(most, 'game')}.", 15)
        else:
            refusal = f"This is for {sizes[0]} to {sizes[-1]} people. Say who is here, at the left."
            fields, note = [Text(refusal, 17, face=Face.BOLD)], Spacer(0)
        begin = Button(
            "Begin", lambda: self._begin(self._evening(standings)), icon="play", look="primary",
            size=18, disabled=refusal, key="begin", autofocus=not refusal,
        )  # fmt: skip
        return Parchment(
            kinds,
            Scroll(Text(_ABOUT[kind], 16, face=Face.ITALIC), *fields, gap=12, grow=1, key="form"),
            Row(note, Spacer(), cancel, begin),
            pad=(20, 16),
            gap=12,
            grow=1,
        )
