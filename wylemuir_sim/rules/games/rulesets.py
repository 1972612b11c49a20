"""The rules of either game, for the modes that do not bend them."""

from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.games.castles.ruleset import CastlesRules
from wylemuir_sim.rules.games.catacombs.ruleset import CatacombsRules
from wylemuir_sim.rules.model.setup import CASTLES


def printed_rules(game: str) -> Ruleset:
    return CastlesRules() if game == CASTLES else CatacombsRules()
