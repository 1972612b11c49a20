"""The shipped cards, layouts and Quick match's deal."""

from dataclasses import replace

import pytest

from tests.support.tables import Play, castles, foe, hero, planned, refused, shipped, wyvern
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.table import Block
from wylemuir_sim.rules.catalogue import modes, shot_types
from wylemuir_sim.rules.model.errors import SequenceError
from wylemuir_sim.rules.model.sequences import Transfer
from wylemuir_sim.rules.model.setup import Pack
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.rules.notation import parse_sequence

LIBRARY = shipped_library()
CARDS = LIBRARY.cards("castles", foreign=False)
MATS = modes()["team"].mats(LIBRARY)
GRUB = foe("grub", (300, 225))


def of_kind(*kinds):
    return [card for card in CARDS.values() if card.kind in kinds]


def test_k68_no_two_of_the_twelve_heroes_have_the_same_first_sequence():
    assert len({card.sequences[0] for card in of_kind("hero")}) == len(of_kind("hero")) == 12


@pytest.mark.parametrize("kind", ["ability", "wyvern", "lord"])
def test_k72_k73_w47_no_two_cards_of_a_kind_play_alike(kind):
    assert len({card.sequences for card in of_kind(kind)}) == len(of_kind(kind))


def test_k45_w8_every_transfer_and_each_printed_example_is_on_some_card():
    cards = of_kind("hero", "ability", "wyvern")
    shots = {s._replace(alternative=False) for c in cards for q in c.sequences for s in q.shots}
    assert {shot.transfer or Transfer.POWER for shot in shots} == set(Transfer)
    printed = "short +health", "critical short +void", "critical spread +void", "long +health"
    assert set(map(str, shots)) >= set(printed)


@pytest.mark.parametrize("card", of_kind("wyvern"), ids=lambda card: card.id)
def test_w47_a_free_sequence_is_a_strike_or_one_shot_that_can_hurt_a_loyal_rider(card):
    harmful = [s for s in card.sequences[0].shots if shot_types()[s.name].damage]
    strike, *others = (shot.name for shot in harmful)
    assert strike == "strike" and others and "strike" not in others
    pieces = shipped(card.id, (200, 225), name="w"), hero("ada", "w"), GRUB
    table = castles(*pieces).act("ada")
    while "strike" not in table.shots:
        table.skip()
    assert table.shots == {shot.name for shot in harmful}
    table.hit("grub", shot="strike")
    assert not table.shots & set(others)


@pytest.mark.parametrize("taken", ["melee", "missile", None])
def test_k15_of_shots_joined_by_or_only_one_is_taken(taken):
    table = castles(hero("ada", (200, 225), "melee / missile > rush"), GRUB).act("ada")
    assert table.shots == {"melee", "missile"}
    table = table.hit("grub", shot=taken) if taken else table.skip()
    assert (table.shots, table.pools) == ({"rush"}, (12, 12 - bool(taken)))
    with refused("K15"):
        table.flick("melee", 0, 100)


def test_w15_an_alternative_that_was_not_taken_is_no_shot_to_trade_for_a_wyverns():
    table = castles(hero("ada", (200, 225), "melee / missile"), wyvern("w", (300, 225)))
    assert table.act("ada").hit("w", shot="melee")["ada"].rides == "w"
    assert table.game.scene.action is None


def test_a_choice_of_shots_reads_back_as_it_was_written():
    sequence = parse_sequence("rush>strike/critical ring +void")
    assert str(sequence) == "rush > strike / critical ring +void"
    assert sequence.label == "Rush, then strike or critical ring"
    with pytest.raises(SequenceError, match="need a `>` between them"):
        parse_sequence("rush ~ strike / ring")


def test_k9_each_mat_is_arranged_in_a_layout_of_its_own_that_favours_neither_end():
    layouts = [planned("team", mat=mat).choose("arrange_all").game.scene.obstacles for mat in MATS]
    assert len(set(layouts)) == len(MATS) == 4
    for mat, layout in zip(MATS, layouts, strict=True):
        assert sum(isinstance(each, Block) for each in layout) == 3
        assert {(700 - x, y) for x, y in (each.at for each in layout)} == {e.at for e in layout}
        assert planned("team", mat=mat, seed=9).choose("arrange_all").game.scene.obstacles == layout


def test_k9_the_game_arranges_the_rest_round_an_obstacle_that_a_player_placed():
    table = planned("team", mat="stone_hall").place("cylinder", (260, 225)).choose("arrange_all")
    assert len(table.game.scene.obstacles) == 6


def test_quick_match_deals_every_hero_wyvern_and_layout_and_the_same_for_one_seed():
    setups = [quick_match(LIBRARY, seed) for seed in range(60)]
    dealt = {piece.card for setup in setups for piece in setup.pieces}
    assert dealt == {card.id for card in of_kind("hero", "wyvern")}
    assert len({setup.obstacles for setup in setups}) == 8
    assert quick_match(LIBRARY, 7) == setups[7]
    for setup in setups:
        cards = [piece.card for piece in setup.pieces]
        assert len(set(cards)) == len(cards) == 10
        assert sorted(piece.team for piece in setup.pieces if piece.loyal) == ["catacomb", "heroic"]
        assert len(Play(Game.start(setup)).actors) == 3


def test_quick_match_lays_out_an_owners_mat_too():
    mat = LIBRARY.mats["crypt"]._replace(face="felt", width=900, height=600)
    library = replace(LIBRARY, packs=(*LIBRARY.packs, Pack(mats={"felt": mat})))
    setup = quick_match(library, 4)
    assert (setup.mat.width, len(Game.start(setup).scene.obstacles)) == (900, 6)
