"""Setting a campaign up, its route, and the rooms with no fight."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.support.tables import Play, planned, refused
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.moves import Choose, Place
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.shipped import shipped_path

PARTY = ("xoric", "oleira", "elani", "marorg")
CARDS = shipped_library().cards("catacombs", foreign=False)


def campaign(route, party=PARTY, lord="vasesak", seed=0, options=None, **changes):
    """`changes` are, for a hero, fields of its Entrant."""
    picks = {"heroes": tuple(map(Pick, party)), "lord": (Pick(lord),)}
    plan = Plan("campaign", seed, options={"route": route, **(options or {})}, picks=picks)
    setup = modes()["campaign"].setup(shipped_library(), plan)
    pieces = tuple(piece._replace(**changes.get(piece.id, {})) for piece in setup.pieces)
    return Play(Game.start(replace(setup, pieces=pieces)))


def gold(table):
    return sum(piece.gold for piece in table.game.pieces.values())


def on_mat(table, team):
    return [piece for piece in table.game.pieces.values() if piece.on_mat and piece.team == team]


def rooms(table):
    return [CARDS[room] for room in table.game.state.extra.rooms]


def face_up(table):
    return [row.card for row in table.game.scene.boards[0].rows]


def test_c1_c3_four_heroes_set_out_with_five_gold_and_their_own_cards():
    table = campaign("healer")
    assert [table[name].gold for name in PARTY] == [5] * 4
    assert table["oleira"].cards == ("elven_arrow", "spirit_familiar")
    bare = campaign("healer", options={"starting_items": False})
    assert (bare["oleira"].cards, bare["elani"].cards) == ((), ("smoke_step",))
    with pytest.raises(SetupError, match="choose 4"):
        campaign("healer", PARTY[:3])


def test_c82_c83_the_classic_route_is_seven_rooms_and_the_lair():
    drawn = rooms(planned("campaign", options={"length": "classic"}))
    listed = [room.traits.get("type", room.level) for room in drawn]
    assert listed == [0, 0, 1, "merchant", 1, "healer", 2, "lair"]
    assert len({room.id for room in drawn}) == 8


def test_the_short_campaign_has_three_rooms_and_seeds_differ():
    runs = [rooms(planned("campaign", seed=s, options={"length": "short"})) for s in range(4)]
    assert {(len(run), run[-1].id) for run in runs} == {(3, "lair")}
    assert len({tuple(room.id for room in run) for run in runs}) > 1


@pytest.mark.parametrize("room", [card.id for card in CARDS.values() if card.kind is Kind.ROOM])
def test_any_room_can_be_played_alone(room):
    table = planned("campaign", options={"length": "single"}, picks={"room": (Pick(room),)})
    assert table.choose("arrange").game.scene.chapter == f"Room 1: {CARDS[room].name}"
    assert face_up(table) == [room]


@pytest.mark.parametrize(
    ("route", "cause"),
    [("0, helaer", "did you mean 'healer'"), ("7", "no room fits"), ("lair, 0", "last room")],
)
def test_a_bad_route_is_refused_with_its_cause(route, cause):
    with pytest.raises(SetupError, match=cause):
        campaign(route)


def test_c82_a_view_knows_nothing_of_the_face_down_rooms():
    tables = [campaign("healer, 0, 1, 2", seed=seed) for seed in range(4)]
    assert len({table.game.state.extra.rooms for table in tables}) > 1
    assert len({table.game.view("heroic").state.extra.rooms for table in tables}) == 1
    assert face_up(tables[0]) == ["healer", None, None, None]


def test_c4_c5_c11_the_overseer_picks_a_mat_and_deploys_before_the_heroes():
    table = campaign("guard_post")
    assert table.prompt.team == "catacomb"
    assert table.choose("crypt").game.scene.obstacles == shipped_library().mats["crypt"].obstacles
    with refused("C11"):
        table.place("orc", (455, 40))
    table.place("orc", (462.5, 40)).choose("arrange")
    assert table.prompt.team == "heroic"
    with refused("C11"):
        table.place("xoric", (90, 40))
    table.place("xoric", (87.5, 40)).choose("arrange")
    assert all(piece.at.x >= 462.5 - 1e-3 for piece in on_mat(table, "catacomb"))
    assert table.actors == {*PARTY, "spirit_familiar"}


def test_c11_one_click_picks_the_mat_and_deploys_the_monsters():
    table = campaign("guard_post").choose("arrange")
    assert (table.prompt.team, len(on_mat(table, "heroic"))) == ("heroic", 0)
    assert len(on_mat(table, "catacomb")) == sum(CARDS["guard_post"].traits["monsters"].values())


def test_c11_the_last_mat_is_not_offered_again_but_the_lair_has_the_lords_own():
    def after_an_empty_room(following):
        table = campaign(f"sewers, {following}")
        empty = replace(CARDS["sewers"], traits={})
        setup = replace(table.game.setup, cards={**CARDS, "sewers": empty})
        return Play(Game.start(setup)).choose("stone_hall").choose("arrange").choose("leave")

    assert {"crypt", "stone_hall"} & after_an_empty_room("forge").answers == {"crypt"}
    assert after_an_empty_room("lair").game.scene.mat.id == "stone_hall"


def test_c82_a_mercenary_is_the_lords_monster():
    table = campaign("velvet_parlour", lord="phoshar").choose("arrange")
    mercenaries = CARDS["velvet_parlour"].traits["monsters"]["mercenary"]
    assert Counter(p.card.id for p in on_mat(table, "catacomb"))["fire_spirit"] == mercenaries


@pytest.mark.parametrize("lord", [card for card in CARDS.values() if card.kind is Kind.LORD])
def test_c88_c107_w10_the_lords_card_sets_its_lair(lord):
    table = campaign("lair", lord=lord.id).choose("arrange_all")
    guards = Counter(piece.card.id for piece in on_mat(table, "catacomb"))
    assert (guards[lord.id], guards.total()) == (1, 1 + 8)
    assert (table.game.scene.mat.id, table[lord.id].rides) == (lord.traits["mat"], lord.wyvern)
    assert table[lord.id].at.x > 450


def test_c107_a_long_route_brings_the_lords_reinforcements_and_a_short_one_its_rearguard():
    def guards(rooms_before):
        table = campaign("healer, " * rooms_before + "lair")
        for _ in range(rooms_before):
            table.choose("leave")
        return Counter(piece.card.id for piece in on_mat(table.choose("arrange"), "catacomb"))

    assert guards(8) - guards(7) == CARDS["vasesak"].traits["reinforcements"]
    assert guards(1) == guards(3)
    assert guards(3) - guards(4) == CARDS["vasesak"].traits["rearguard"]
    assert guards(0) == guards(4) == guards(7)


@pytest.mark.parametrize(
    ("traits", "cause"),
    [
        ({"monsters": {"orx": 2}}, "did you mean 'orc'"),
        ({"monsters": {"healer": 2}}, "no monster"),
        ({"monsters": {"orc": 500}}, "over 40"),
        ({"type": "merchent"}, "did you mean 'merchant'"),
    ],
)
def test_an_owners_faulty_room_is_refused_before_the_game_begins(traits, cause):
    setup = campaign("healer").game.setup
    with pytest.raises(SetupError, match=cause):
        Game.start(replace(setup, cards={**CARDS, "forge": replace(CARDS["forge"], traits=traits)}))


def test_w43_a_rooms_wild_wyvern_is_at_the_exact_centre():
    for mat in campaign("wyvern_roost").answers - {"arrange", "arrange_all"}:
        wyvern = campaign("wyvern_roost").choose(mat)["sylvern"]
        assert (wyvern.at, wyvern.bond) == ((350, 225), None)


def test_w10_a_loyal_wyvern_is_not_in_the_aviary():
    party = ("warrior_maiden", "harbinger", "xoric", "elani")
    table = campaign("sewers", party, "kraesus", xoric={"cards": ("wyvern_egg",)})
    table.choose("arrange").choose("arrange_all").act("xoric", "egg")
    assert table.answers == {"sylvern", "wylamander", "faevern", "monarch", "owlvern"}


def test_c73_the_wizard_picks_ten_spells():
    table = campaign("healer", ("varesh", *PARTY[1:]))
    assert "stone_gaze" not in table.choose("stone_gaze").choose("teleport").answers
    spells = table.choose("arrange")["varesh"].cards
    assert (len(spells), spells[:2]) == (10, ("stone_gaze", "teleport"))


def stock(table):
    return {option.card for option in (*table.prompt.options, *table.prompt.barred)} - {None}


def test_c84_six_items_are_on_sale_and_gold_shows_another_or_every_room():
    table = campaign("merchant, 0, 1")
    assert len(stock(table)) == 6
    assert not stock(table) & {card for name in PARTY for card in table[name].cards}
    assert (len(stock(table.choose("another"))), gold(table)) == (7, 19)
    assert (None in face_up(table.choose("rooms")), gold(table)) == (False, 17)


def whole_shop(**changes):
    table = campaign("merchant", **{"elani": {"gold": 50}, **changes})
    while "another" in table.answers:
        table.choose("another")
    return table


def test_c84_c87_c95_heroes_pool_gold_and_the_explorer_pays_one_less():
    table = whole_shop()
    before = gold(table)
    table.choose("rallying_horn for xoric")
    assert (table["xoric"].gold, gold(table)) == (0, before - 6)
    assert gold(table.choose("shadow_cloak for marorg")) == before - 6 - 5
    assert table["marorg"].cards[-1] == "shadow_cloak"
    assert not {"rallying_horn", "shadow_cloak"} & stock(table)


def test_c84_nothing_is_sold_on_credit():
    table = campaign("merchant", **{name: {"gold": 1} for name in PARTY})
    with refused("C84"):
        table.choose(f"{min(stock(table))} for xoric")


def test_c77_a_hero_owns_one_familiar_at_most():
    table = whole_shop(oleira={"cards": ("wyvern_familiar",)})
    assert "spirit_familiar for xoric" in table.answers
    assert "spirit_familiar for oleira" not in table.answers


def test_c85_the_first_cure_is_free_the_next_costs_twenty_and_health_three():
    table = campaign("healer", xoric={"health": 10, "poison": (1, 3, 2), "gold": 11})
    assert (table.choose("cure xoric")["xoric"].poison, gold(table)) == ((1, 2), 26)
    assert (table.choose("cure xoric 1")["xoric"].poison, gold(table)) == ((2,), 6)
    assert (table.choose("heal xoric")["xoric"].health, gold(table)) == (11, 3)
    assert table.choose("heal xoric").answers == {"leave"}


def tokens(table):
    return {n: CARDS[c].traits["spring"] for n in PARTY for c in table[n].cards if "spring" in c}


def test_w40_each_hero_draws_a_token_that_heals_in_full_now_or_half_later():
    table = campaign(
        "spring, sewers", xoric={"health": 1}, elani={"health": 1}, oleira={"health": 7}
    )
    drawn = tokens(table)
    assert sorted(drawn.values()) == [2, 3, 4, 5]
    assert table.answers == {"drink xoric", "drink elani", "drink oleira", "leave"}
    assert table.choose("drink xoric")["xoric"].health == 1 + drawn["xoric"]
    assert table.choose("drink oleira")["oleira"].health == 8
    assert table.choose("leave").choose("arrange").answers == {"drink elani", "leave"}
    assert table.choose("drink elani")["elani"].health == 1 + drawn["elani"] // 2
    assert tokens(table).keys() == {"marorg"}


def test_w41_one_hero_takes_the_familiar_and_the_others_an_egg_each():
    table = campaign("nest, sewers")
    assert table.answers == {"xoric", "elani", "marorg"}  # Oleira has a familiar already.
    table.choose("elani")
    prizes = [table[name].cards[-1] for name in PARTY]
    assert prizes == ["wyvern_egg", "wyvern_egg", "wyvern_familiar", "wyvern_egg"]
    table.choose("leave").choose("arrange_all").act("wyvern_familiar")
    assert str(table.game.scene.action.sequence) == "rush > short"


def test_w41_the_familiars_owner_gets_no_egg():
    table = campaign("nest", xoric={"cards": ("wyvern_familiar",)})
    assert [table[name].cards.count("wyvern_egg") for name in PARTY] == [0, 1, 1, 1]


def test_w46_the_content_is_all_there_and_each_card_has_an_emblem_of_its_own():
    own = [c for pack in shipped_library().packs if pack.rules == "catacombs" for c in pack.cards]
    counts = Counter(CARDS[card].kind for card in own)
    assert (counts[Kind.HERO], counts[Kind.LORD]) == (6 + 4, 4 + 2)
    assert (counts[Kind.SPELL], counts[Kind.ABILITY]) == (10 + 12, 1 + 5)
    emblems = [CARDS[card].emblem for card in own]
    assert len(set(emblems)) == len(emblems)
    assert [e for e in emblems if not shipped_path("assets", "emblems", f"{e}.svg").exists()] == []


def test_c2_no_room_shows_more_monsters_than_the_box_holds():
    for room in CARDS.values():
        for name, count in room.traits.get("monsters", {}).items():
            assert count <= (4 if name == "mercenary" else CARDS[name].count), room.id


def test_c84_the_wares_lie_on_the_mat_for_a_replay_to_show():
    table = campaign("merchant", xoric={"gold": 50})
    sale = next(option for option in table.game.prompt.options if option.piece == "xoric")
    card = CARDS[sale.card]
    before = [mark.label for mark in table.game.scene.marks]
    after = [mark.label for mark in table.game.play(sale.move).scene.marks]
    assert (len(before), before[0]) == (6, f"{card.name}, {card.cost} gold")
    assert after == ["Sold to Xoric", *before[1:]]


def test_c77_the_prompt_names_a_familiar_that_is_to_go_beside_its_owner():
    game = campaign("sewers").game.play(Choose("arrange"))
    for row, hero in enumerate(PARTY, 1):
        game = game.play(Place(hero, Point(50, 90 * row)))
    assert game.prompt.text == "Set the Spirit Familiar down beside Oleira."
