"""A match that the next hit wins."""

from tests.support.tables import foe, hero, setup_of
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.rules.model.setup import CASTLES, Player

AT_THE_NEAR_FOE = Flick("melee", 90, 900)
AT_THE_FAR_FOE = Flick("melee", 0, 2000)


def last_token(hand, pools=None, shot="melee"):
    """Ada has a foe 60 mm away, and another at 400 mm. Cy can only move."""
    medium = {"size": "medium"}
    return History.start(
        setup_of(
            hero("ada", (100, 500), shot, "rush", **medium),
            hero("cy", (60, 660), "rush", **medium),
            foe("near", (100, 560), **medium),
            foe("far", (500, 500), **medium),
            rules=CASTLES,
            mode="team",
            mat=Mat(width=1400, height=1000),
            pools=pools or {"heroic": 1, "catacomb": 1},
            players=(Player("Ann", "heroic", hand=hand), Player("Bo", "catacomb", hand=hand)),
        )
    )


def played(history, *moves):
    for move in moves:
        history.play(move)
    return history
