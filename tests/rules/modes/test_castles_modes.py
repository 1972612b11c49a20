import pytest

from tests.support.tables import (
    card,
    castles,
    foe,
    hero,
    lay,
    monster,
    planned,
    refused,
    shipped,
    wyvern,
)
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.physics.table import Block, Cylinder
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.moves import Concede
from wylemuir_sim.rules.model.plans import Pick

CARDS = shipped_library().cards("castles", foreign=False)
CASTLE = "huntress", "watch_commander", "ranger", "mage_princess"
CATACOMB = "marauder", "vampire_princess", "queen_of_storms", "assassin"
ADA, BO = hero("ada", (240, 225), "ring > ring", "repeat"), hero("bo", (100, 225))
GRUB, NASH = foe("grub", (300, 225)), foe("nash", (600, 225))
IMP = card("imp", "warrior", "melee", count=4)


def picks(*cards):
    return tuple(map(Pick, cards))


def match(*discs, home="catacomb", **details):
    return castles(*discs, mode="team", mat=Mat(home=home), **details)


def boss(*discs, **details):
    lord = foe("lord", (300, 225), "summon imp", kind="lord", size="large")
    return castles(ADA, BO, lord, *discs, mode="boss", cards=[IMP], **details)


def imp(name, at):
    return shipped("imp", at, "catacomb", name)


def of_kind(table, kind):
    return [piece for piece in table.game.pieces.values() if piece.card.kind == kind]


def candidates(mode, **options):
    rosters = modes()[mode].rosters(shipped_library(), modes()[mode].full_options(options))
    return {roster.id: set(roster.candidates) for roster in rosters}


@pytest.mark.parametrize(("overseer", "rival"), [("catacomb", "heroic"), ("heroic", "catacomb")])
def test_k1_heroes_meet_heroes_or_either_factions_lord(overseer, rival):
    assert modes()["team"].players == (2, 8)
    assert {piece.team for piece in of_kind(planned("team"), "hero")} == {overseer, rival}
    table = planned("boss", options={"overseer": overseer})
    teams = [{p.team for p in of_kind(table, kind)} for kind in ("hero", "lord", "warrior")]
    assert teams == [{rival}, {overseer}, {overseer}]


def test_k2_k3_each_faction_has_its_heroes_and_each_hero_a_standard_sequence():
    offered = candidates("team")
    assert offered["heroic"] == {*CASTLE, "warrior_maiden", "blind_guardian"}
    assert offered["catacomb"] == {*CATACOMB, "harbinger", "goblin_captain"}
    for name in offered["heroic"] | offered["catacomb"]:
        assert castles(shipped(name, (300, 225)), NASH).act(name).shots


def test_k4_k5_every_hero_holds_a_different_ability_of_its_faction():
    table = planned("team", picks={"heroic": picks(*CASTLE[1:], "warrior_maiden")})
    for team in ("heroic", "catacomb"):
        held = [piece.cards for piece in of_kind(table, "hero") if piece.team == team]
        assert len(set(held)) == len(held)
        assert {CARDS[ability].faction for [ability] in held} == {team}


@pytest.mark.parametrize("second", ["sunburst", "hellfire"])
def test_k4_k5_a_shared_or_foreign_ability_is_refused(second):
    chosen = Pick("huntress", ability="sunburst"), Pick("ranger", ability=second)
    with pytest.raises(SetupError):
        planned("team", picks={"heroic": chosen})


def test_k6_two_to_four_heroes_share_twelve_health_or_what_is_agreed():
    for count in (2, 4):
        assert planned("team", picks={"heroic": picks(*CASTLE[:count])}).pools == (12, 12)
    assert planned("team", options={"health": 20}).pools == (20, 20)
    for team in (CASTLE[:1], (*CASTLE, "warrior_maiden")):
        with pytest.raises(SetupError):
            planned("team", picks={"heroic": picks(*team)})


@pytest.mark.parametrize(
    ("mat", "home", "visitors"),
    [("stone_hall", "heroic", "catacomb"), ("crypt", "catacomb", "heroic")],
)
def test_k7_k8_k11_k12_the_order_of_setting_up_follows_the_mats_face(mat, home, visitors):
    table, placers = planned("team", mat=mat, picks={"wild": ()}), []
    for index in range(6):
        placers.append(table.prompt.team)
        table.place(
            ["block", "cylinder"][index // 3], (250 + index // 3 * 200, 100 + index % 3 * 99)
        )
    for _ in range(2):
        placers.append(table.prompt.team)
        table.choose("arrange")
    assert placers == [home, visitors] * 4
    assert (table.prompt.team, table.game.scene.round) == (visitors, 1)


def test_k9_there_are_three_of_each_obstacle():
    table = planned("team", picks={"wild": ()})
    for y in (100, 200, 300):
        table.place("cylinder", (250, y))
    with refused("K9"):
        table.place("cylinder", (450, 100))
    shapes = [type(each) for each in table.choose("arrange_all").game.scene.obstacles]
    assert (shapes.count(Cylinder), shapes.count(Block)) == (3, 3)


@pytest.mark.parametrize(
    ("shape", "angle", "legal", "illegal"),
    [
        ("cylinder", 0, (136.7, 100), (136.6, 100)),  # The start zones end 116.67 mm in.
        ("cylinder", 0, (563.3, 100), (563.4, 100)),
        ("cylinder", 0, (200, 55), (200, 54.9)),
        ("cylinder", 0, (425, 225), (424.9, 225)),
        ("block", 0, (435, 225), (434.9, 225)),
        ("block", 90, (417.5, 225), (417.4, 225)),
        ("block", 90, (200, 385), (200, 385.1)),
    ],
)
def test_k9_an_obstacle_keeps_its_distance(shape, angle, legal, illegal):
    table = planned("team", picks={"wild": ()}).place("cylinder", (350, 225))
    with refused("K9"):
        table.place(shape, illegal, angle)
    assert table.place(shape, legal, angle).game.scene.obstacles[-1].at == legal


def test_k9_blocks_may_not_cross():
    with refused("K9"):
        planned("team", picks={"wild": ()}).place("block", (350, 225)).place(
            "block", (350, 225), 90
        )


def test_k10_k11_heroes_deploy_wholly_inside_a_sixth_of_the_mat():
    table = planned("team", mat="stone_hall", options={"place_obstacles": False})
    for piece, at in [("huntress", (104.3, 100)), ("huntress", (650, 100)), ("assassin", (650, 9))]:
        with refused("K11"):
            table.place(piece, at)
    table.place("huntress", (104.1, 100)).choose("arrange_all")
    for piece in of_kind(table, "hero"):
        depth = piece.at.x if piece.team == "heroic" else 700 - piece.at.x
        assert depth + table.radius(table.game.state.disc_of(piece)) <= 700 / 6 + 0.001


def test_k12_k13_teams_alternate_and_each_hero_acts_once_a_round():
    table = match(ADA, BO, GRUB, NASH)
    with refused("K12"):
        table.act("grub")
    assert table.act("bo", "pass").actors == {"grub", "nash"}
    assert table.act("nash").miss().actors == {"ada"}
    with refused("K13"):
        table.act("bo")
    table.act("ada", "pass").act("grub", "pass")
    assert (table.game.scene.round, table.actors) == (2, {"ada", "bo"})


def test_k13_a_larger_team_finishes_the_round_and_the_visitors_still_open_the_next():
    table = match(ADA, BO, hero("cy", (50, 50)), hero("di", (50, 400)), GRUB, NASH)
    for name in ("ada", "grub", "bo", "nash", "cy", "di"):
        table.act(name, "pass")
    assert (table.game.scene.round, table.prompt.team) == (2, "heroic")


def test_k14_a_turn_is_one_action_of_five_kinds():
    rich = hero("ada", (240, 225), charge=3, cards=("sunburst",))
    table = match(rich, BO, GRUB, NASH, wyvern("w", None), pools={"heroic": 10})
    assert table.uses("ada") == {1, "sunburst", "team_action", "egg", "pass"}
    with refused():
        table.act("ada").act("ada", "sunburst")
    assert table.miss().prompt.team == "catacomb"


def test_w21_dismounting_begins_that_riders_turn():
    table = match(
        wyvern("w", (240, 225)), hero("ada", "w"), BO, wyvern("v", (500, 99)), foe("x", "v")
    )
    with refused():
        table.dismount("x", (540, 99))
    assert table.dismount("ada", (280, 225)).actors == {"ada"}
    with refused():
        table.act("ada").dismount("x", (540, 99))


def test_k37_a_captive_loses_exactly_one_turn():
    table = match(hero("ada", (200, 225), "net"), GRUB).act("ada").hit("grub")
    assert (table.game.scene.round, table.actors, table["grub"].status) == (2, {"ada"}, ())
    assert 1 in table.act("ada", "pass").uses("grub")


def test_k39_a_repeat_does_not_use_the_teammates_turn():
    table = match(ADA, BO, GRUB, NASH).act("ada", 2).hit("bo").miss()
    assert table.act("grub", "pass").actors == {"bo"}


def test_k55_teammates_keep_their_turns_after_a_team_action():
    table = match(hero("ada", (240, 225), charge=3), BO, GRUB, NASH, pools={"heroic": 10})
    table.act("ada", "team_action")
    table.choose("bo").miss().miss()
    assert table.act("grub", "pass").actors == {"bo"}


def test_k66_k67_an_empty_pool_ends_the_game_in_mid_sequence():
    table = match(ADA, BO, GRUB, NASH, pools={"catacomb": 1}).act("ada").template("ring")
    assert (table.game.winner, table.prompt) == ("heroic", None)
    with refused():
        table.template("ring")


def test_k66_a_rider_who_wins_is_back_on_its_wyvern():
    table = match(wyvern("w", (200, 225)), hero("ada", "w"), GRUB, pools={"catacomb": 1})
    table.act("ada").hit("grub")
    assert (table.game.winner, table["ada"].status) == ("heroic", ())


def test_a_side_can_concede_out_of_turn():
    assert match(ADA, GRUB).play(Concede("catacomb")).game.winner == "heroic"


def test_team_mode_under_catacombs_rules_ends_with_a_sides_last_character():
    table = lay(ADA, monster("x", (300, 225), health=2), mode="team").act("ada").template("ring")
    assert table.game.winner is None
    assert table.template("ring").game.winner == "heroic"


def test_c18_a_match_in_which_nobody_can_act_goes_to_the_catacomb():
    stuck = hero("ada", (200, 225), status=("stunned",)), foe("x", (300, 225), status=("frozen",))
    assert lay(*stuck, mode="team").game.winner == "catacomb"
    assert lay(*stuck, BO, mode="team").game.winner is None


def test_a_misspelt_status_is_refused():
    with pytest.raises(SetupError, match="did you mean 'captured'"):
        castles(hero("ada", (100, 225), status=("captrued",)))


def test_k59_k63_the_overseer_acts_with_everything_and_then_the_heroes_do():
    table = boss(imp("one", (500, 100)), imp("two", (500, 350)))
    assert table.actors == {"lord", "one", "two"}
    assert table.act("two", "pass").act("lord", "pass").act("one").miss().actors == {"ada", "bo"}
    assert table.act("bo", "pass").actors == {"ada"}
    assert table.act("ada", "pass").actors == {"lord", "one", "two"}


@pytest.mark.parametrize("count", [2, 3, 4])
def test_k62_boss_mode_has_twelve_against_eight_and_a_warrior_for_each_hero(count):
    table = planned("boss", mat="crypt", picks={"heroic": picks(*CASTLE[:count])})
    assert (table.pools, len(of_kind(table, "warrior"))) == ((12, 8), count)
    assert table.prompt.team == "heroic"
    assert table.choose("arrange_all").prompt.team == "catacomb"


def test_k62_no_more_warriors_than_heroes_can_be_in_play():
    table = boss(imp("one", (500, 100)), imp("two", (500, 350)))
    assert table.uses("lord") == {"pass"}
    with refused():
        table.act("lord")


def test_k63_k64_a_dead_warrior_is_summoned_again_and_has_no_further_turn():
    table = boss(imp("one", (240, 280)), imp("two", (500, 350)))
    for name in ("lord", "one", "two", "bo"):
        table.act(name, "pass")
    table.act("ada").template("ring").skip()
    assert (table["one"].on_mat, table.pools, table["ada"].charge) == (False, (12, 7), 2)
    table.act("lord").miss().miss()
    assert len([piece for piece in of_kind(table, "warrior") if piece.on_mat]) == 2
    assert table.actors == {"two"}


def test_k67_warriors_do_not_outlast_their_lord():
    table = boss(imp("one", (500, 100)), pools={"catacomb": 1})
    table.act("lord", "pass").act("one", "pass").act("ada").template("ring")
    assert (table.game.winner, table["one"].on_mat) == ("heroic", True)


def test_w36_k61_the_succubus_and_goblin_fighter_mix_with_other_warriors():
    band = picks("succubus", "goblin_fighter", "bone_guard")
    table = planned("boss", picks={"heroic": picks(*CASTLE[:3]), "warriors": band})
    discs = {piece.card.id: piece.card for piece in of_kind(table, "warrior")}
    assert (discs["succubus"].size, discs["succubus"].count) == ("medium", 4)
    assert (discs["goblin_fighter"].size, discs["goblin_fighter"].count) == ("extra_small", 2)
    with pytest.raises(SetupError):
        planned("boss", picks={"warriors": picks(*["goblin_fighter"] * 3)})


def test_k61_only_two_bosses_ride():
    riders = {name for name, each in CARDS.items() if each.kind == "lord" and each.can_ride}
    assert riders == {"wylissa", "kraesus"}


def test_w10_the_expansions_heroes_and_lords_start_on_the_wyvern_that_their_card_names():
    chosen = {"heroic": picks("warrior_maiden", "blind_guardian"), "lord": picks("kraesus")}
    table = planned("boss", picks=chosen).choose("arrange_all")
    for name in ("warrior_maiden", "blind_guardian", "kraesus"):
        assert table[name].rides_loyal
        assert table[table[name].rides].card.id == CARDS[name].wyvern


@pytest.mark.parametrize("mode", ["team", "boss"])
def test_w37_k41_wild_wyverns_start_in_the_middle_or_hatch_but_never_both(mode):
    names = "sylvern", "monarch", "frostvern", "owlvern"

    def begun(where, count):
        chosen = {"wild": picks(*names[:count]), "heroic": picks(*CASTLE[:2])}
        table = planned(mode, options={"wild_wyverns": where}, picks=chosen).choose("arrange_all")
        while table.prompt.team != "heroic":
            table.act(min(table.actors), "pass")
        return table

    table = begun("middle", 3)
    assert [table[name].at.x for name in names[:3]] == [350] * 3
    assert "egg" not in table.uses("huntress")
    with pytest.raises(SetupError):
        begun("middle", 4)
    assert begun("aviary", 4).act("huntress", "egg").answers == set(names)


def test_w39_w33_in_wyvern_war_everyone_rides_a_loyal_wyvern_and_a_strike_on_one_is_wasted():
    chosen = Pick("huntress", "owlvern"), Pick("warrior_maiden", "monarch")
    table = planned("wyvern_war", picks={"heroic": chosen}).choose("arrange_all")
    assert all(piece.rides_loyal for piece in of_kind(table, "hero"))
    assert [table[table[pick.card].rides].card.id for pick in chosen] == ["owlvern", "monarch"]

    ours = wyvern("w", (100, 225)), hero("ada", "w", loyal=True)
    theirs = wyvern("v", (300, 225)), foe("grub", "v", loyal=True)
    table = castles(*ours, *theirs, mode="wyvern_war").act("ada").hit("v")
    assert (table.pools, table["ada"].claws) == ((12, 12), 0)
    table = castles(*ours, *theirs, mode="wyvern_war", options={"strike_hits_loyal_riders": True})
    assert (table.act("ada").hit("v").pools, table["ada"].claws) == ((12, 11), 1)
    with pytest.raises(SetupError):
        castles(*ours, GRUB, mode="wyvern_war")


def test_w37_no_egg_hatches_once_a_wild_wyvern_has_started_on_the_mat():
    pieces = ADA, GRUB, wyvern("w", (350, 100)), wyvern("spare", None)
    with refused("W37"):
        match(*pieces).act("ada", "egg")
    assert "egg" in match(*pieces, options={"wild_wyverns": "aviary"}).uses("ada")
    loyal = wyvern("v", (350, 100)), foe("nash", "v", loyal=True)
    assert "egg" in match(ADA, *loyal, wyvern("spare", None)).uses("ada")


@pytest.mark.parametrize(("ours", "allowed"), [(12, False), (8, False), (7, True)])
def test_k55_only_a_team_that_is_two_behind_leads_a_team_action_and_pays_two(ours, allowed):
    pieces = hero("ada", (240, 225), charge=2), BO, GRUB
    pools = {"heroic": ours, "catacomb": 9}
    assert ("team_action" in match(*pieces, pools=pools).uses("ada")) == allowed
    at_will = match(*pieces, pools=pools, options={"team_action_deficit": 0})
    assert "team_action" in at_will.uses("ada")


@pytest.mark.parametrize("rails", [False, True])
def test_rails_keep_a_disc_on_the_mat(rails):
    table = match(hero("ada", (100, 225)), GRUB, options={"rails": rails})
    table.act("ada").flick("melee", 180, 1500)
    assert bool(table.events("missed")) != rails
    assert (table["ada"].at.x > 50) == rails
