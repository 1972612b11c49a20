"""A position's worth from 0 to 100: the chance of winning, or else the judge's points."""

import json
from collections.abc import Mapping
from functools import cache
from math import tanh

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer.features import FEATURES, Features
from wylemuir_sim.players.computer.judge import Judge
from wylemuir_sim.players.computer.lookahead import Foresight
from wylemuir_sim.players.computer.sightlines import Aimer
from wylemuir_sim.players.hand import Hand
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.shipped import shipped_path

FITTED_FILE = shipped_path("assets", "chances.json")
_CHANCE_A_POINT = 8.0  # About what one damage does to the chance in an even match.
POINTS_A_DAMAGE = 4.0
"""Where nothing is fitted, what one of the judge's points is worth near the middle of the scale."""


@cache
def fitted_weights() -> Mapping[str, tuple[float, ...]]:
    """For each mode that `tools/fit_chances.py` has fitted, a weight for each of `FEATURES`."""
    modes = json.loads(FITTED_FILE.read_text("utf-8"))
    return {mode: tuple(fit["weights"][name] for name in FEATURES) for mode, fit in modes.items()}


def is_fitted(state: State) -> bool:
    return state.setup.mode in fitted_weights() and len(state.pools) == 2


class Chances(Foresight):
    """Looks ahead for one team. Where nothing is fitted, `root` is what counts as 50."""

    def __init__(self, root: Game, team: str, hand: Hand) -> None:
        state = root.state
        super().__init__(Judge(state, team, Aimer(hand, state.setup.physics)))
        self._features = Features(state, team, hand) if is_fitted(state) else None
        self._weights = fitted_weights().get(state.setup.mode, ())
        self._level = 0.0 if self._features else super().worth(root)

    def worth(self, game: Game) -> float:
        if game.winner is not None:
            return 100.0 * (game.winner == self.judge.team)
        if self._features is None:
            return 50 + 50 * tanh((super().worth(game) - self._level) * POINTS_A_DAMAGE / 50)
        terms = zip(self._weights, self._features.of(game.state), strict=True)
        return 50 + 50 * tanh(sum(weight * value for weight, value in terms) / 2)


class ChancesInPoints(Chances):
    """On the judge's scale, which the computer's search expects."""

    def worth(self, game: Game) -> float:
        return super().worth(game) / _CHANCE_A_POINT
