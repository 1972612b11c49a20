"""The short stages of a turn: adding a site, scoring, setting out and drawing (V21, V25)."""

from dataclasses import dataclass

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.modes.battlesites import war
from wylemuir_sim.rules.modes.battlesites.travel import TravelStage
from wylemuir_sim.rules.modes.battlesites.war import war_of


@dataclass(frozen=True)
class AddSite(Question):
    team: str

    def options(self, state: State) -> list[Option]:
        unused = war.sites_left(state, self.team)
        return [Option(Choose(c.id), c.name, war.summary(c), card=c.id) for c in unused]

    def heading(self, state: State) -> Prompt:
        return Prompt(self.team, "Choose one of your sites to add to the row.", None, "V21")

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.amend(sites=(*war_of(draft).sites, answer))
        side = draft.mode.team_name(draft, self.team)
        draft.say("site", "V21", "{} adds {} to the row", side, draft.setup.cards[answer])


@dataclass(frozen=True)
class ScoreSites(Step):
    team: str

    def run(self, draft: Draft) -> None:
        for site, card in enumerate(war_of(draft).sites):
            if war.holder(draft, site) == self.team:
                war.score(draft, self.team, 1, "V21", "holding {}", draft.setup.cards[card])


@dataclass(frozen=True)
class BeginTravel(Step):
    team: str

    def run(self, draft: Draft) -> None:
        own = tuple(piece.id for piece in draft.characters(self.team))
        draft.push(TravelStage(self.team, own, counted=False, optional=True))


@dataclass(frozen=True)
class EndTurn(Step):
    team: str

    def run(self, draft: Draft) -> None:
        draft.amend(boosts=(), resting=(), contested=())
        if not war.draw(draft, self.team):
            why = f"{draft.mode.team_name(draft, self.team)} cannot draw"
            draft.mode.declare_winner(draft, war.rival_of(draft, self.team), "V26", why)
