"""Ratings that cope with teams: openskill's Plackett-Luce model."""

from collections.abc import Hashable, Sequence
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

NEWCOMER = 1000
_POINTS = 25  # To a unit of the model's skill.
_MODEL = PlackettLuce()
_UNKNOWN = _MODEL.mu, _MODEL.sigma

Team = Sequence[Hashable | None]
"""None is a guest, who is taken to be average and is not remembered."""


class Ratings:
    def __init__(self) -> None:
        self._skills: dict[Hashable, tuple[float, float]] = {}

    def of(self, who: Hashable) -> int:
        """The skill, less its uncertainty, so that one lucky game does not top the table."""
        mu, sigma = self._skills.get(who, _UNKNOWN)
        return round(NEWCOMER + _POINTS * (mu - sigma - (_MODEL.mu - _MODEL.sigma)))

    def of_team(self, team: Team) -> float:
        return fmean(map(self.of, team))

    def chance(self, team: Team, rivals: Team) -> float:
        return float(_MODEL.predict_win([self._shares(team), self._shares(rivals)])[0])

    def learn(self, winners: Team, losers: Sequence[Team]) -> None:
        teams = [winners, *losers]
        ranks = [0.0, *(1.0 for _ in losers)]
        rated = _MODEL.rate([self._shares(team) for team in teams], ranks=ranks)
        for team, shares in zip(teams, rated, strict=True):
            for who, share in zip(team, shares, strict=True):
                if who is not None:
                    self._skills[who] = share.mu * len(team), share.sigma * len(team)

    def _shares(self, team: Team) -> list[PlackettLuceRating]:
        """The model adds teammates up, but here they divide one side's pieces: take their mean."""
        skills = (self._skills.get(who, _UNKNOWN) for who in team)
        return [_MODEL.rating(mu / len(team), sigma / len(team)) for mu, sigma in skills]
