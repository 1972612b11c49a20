"""Plays the table being edited as a match. It is recorded like any other game."""

from dataclasses import replace
from functools import partial

from wylemuir_sim.game.editing.design import Design
from wylemuir_sim.game.positions import match_setup
from wylemuir_sim.rules.model.setup import Player, Setup, with_usual_takebacks
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import fresh_seed, start
from wylemuir_sim.ui.widgets import Dialog, Dropdown, Field, Note, Widget

_PERSON = "person"
_SITTERS = {_PERSON: "A person", **{n: f"Computer, {n}" for n in ("easy", "normal", "hard")}}
_CONTROL_WIDTH = 200


def teams_on(design: Design) -> list[str]:
    return list(dict.fromkeys(p.team for p in design.scene.pieces if p.is_character and p.team))


def match_refusal(design: Design) -> str | None:
    count = len(teams_on(design))
    return (
        None if count == 2 else f"A match needs two teams, and this has {counted(count, 'team')}."
    )


class MatchDialog(Dialog):
    """For a legal design of two teams."""

    app: App

    def __init__(self, app: App, design: Design) -> None:
        super().__init__(app)
        self.design, state = design, design.state
        self.names = {team: state.mode.team_name(state, team) for team in teams_on(design)}
        self.sitters = dict(zip(self.names, (_PERSON, "normal"), strict=True))
        self.first = next(iter(self.names))

    def _player(self, team: str) -> Player:
        if (level := self.sitters[team]) != _PERSON:
            name = "Computer" if _PERSON in self.sitters.values() else self.names[team]
            return Player(name, team, computer=level)
        is_alone = list(self.sitters.values()).count(_PERSON) == 1
        name = self.app.company.trainee if is_alone else self.names[team]
        return Player(name, team, hand=self.app.settings.practice_hand)

    def _setup(self) -> Setup:
        teams = sorted(self.names, key=lambda team: team != self.first)
        players = with_usual_takebacks([self._player(team) for team in teams])
        return replace(match_setup(self.design.setup, players), seed=fresh_seed())

    def build(self) -> Widget:
        pick = partial(Dropdown, width=_CONTROL_WIDTH)
        seats = (
            Field(
                name, pick(_SITTERS, self.sitters[t], partial(self.sitters.__setitem__, t), key=t)
            )
            for t, name in self.names.items()
        )
        first = pick(self.names, self.first, partial(setattr, self, "first"), key="first")
        play = self.answer("Play", partial(start, self.app, self._setup), "primary", default=True)
        return self.frame(
            "Play it as a match",
            *seats,
            Field("First turn", first),
            Note("The teams take turns as in Team Mode. The table in the editor stays as it is."),
            buttons=[self.answer("Cancel"), play],
        )
