"""A sequence that offers one shot or another."""

import pytest

from tests.support.table import Seat
from tests.support.tables import foe, hero, setup_of, wyvern
from wylemuir_sim.game.history import History
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.play.panels.tray import Chip

PLAYERS = Player("Ada", "heroic"), Player("Grub", "catacomb")
RIDER = wyvern("w", (200, 225), "strike / missile"), hero("ada", "w", loyal=True)
ON_FOOT = (foe("grub", (400, 225)),)
RIDING = wyvern("v", (400, 225)), foe("grub", "v", loyal=True)


@pytest.mark.parametrize(("foes", "ready"), [(ON_FOOT, "strike"), (RIDING, "missile")])
def test_the_strike_is_in_hand_unless_it_could_hurt_nobody(foes, ready):
    history = History.start(setup_of(*RIDER, *foes, rules="castles", mode="team", players=PLAYERS))
    with Seat(history) as seat:
        assert seat.table.decision.offer.name == ready
        assert "Take it instead" in [chip.pick.note for chip in seat.widgets(Chip)]
