"""No line-up takes more than the box's eight wyvern discs."""

import pytest

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.plans import Pick, Plan


@pytest.mark.parametrize("name", ["team", "boss", "ambush"])
def test_an_aviary_holds_only_the_discs_that_loyal_riders_leave(name):
    mode, library, options = modes()[name], shipped_library(), {"wild_wyverns": "aviary"}
    [wild] = (r for r in mode.rosters(library, mode.full_options(options)) if r.id == "wild")

    def wyverns(count):
        picks = {"wild": tuple(map(Pick, wild.candidates[:count]))}
        setup = mode.setup(library, Plan(name, options=options, picks=picks))
        return sum(setup.cards[piece.card].kind == "wyvern" for piece in setup.pieces)

    spare = 8 - wyverns(0)
    assert wyverns(spare) == 8
    with pytest.raises(SetupError, match="9 wyverns, and the box has 8"):
        wyverns(spare + 1)


@pytest.mark.parametrize(
    "others",
    [
        "",
        "- {id: a, card: sylvern}\n- {id: b, card: sylvern}\n"
        "- {id: e, card: elani, rides: a, loyal: true}\n"
        "- {id: o, card: oleira, rides: b, loyal: true}\n",
    ],
)
def test_a_hand_written_campaign_fills_its_aviary_up_to_the_eight_discs(others):
    text = f"rules: catacombs\nmode: campaign\npieces:\n- {{id: x, card: xoric}}\n{others}"
    game = Game.start(parse_scenario(f"format: 2\n{text}", shipped_library()).setup)
    wyverns = [piece.card.id for piece in game.pieces.values() if piece.is_wyvern]
    assert len(wyverns) == 8
    assert "royal_frostvern" not in wyverns
