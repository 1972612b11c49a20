from dataclasses import replace

import pytest

from tests.support.tables import Play, near, planned, refused, speed_for
from wylemuir_sim.game.game import Game

ME, YOU = "heroic", "catacomb"
FILLER = "battle_kraesus"  # Costs all six coins, and has the battle number 0.


def war(table):
    return table.game.state.extra


def seat(table, team=ME):
    return war(table).seats[team]


def stacked(table, team, **changes):
    state = table.game.state
    seats = {**state.extra.seats, team: seat(table, team)._replace(**changes)}
    table.game = Game(replace(state, extra=state.extra._replace(seats=seats)))
    return table


def opening(mine, theirs=("battle_bone_guard",), **options):
    """The heroic player's first play stage, at a site worth 3."""
    tables = (planned("battlesites", seed=seed, options=options) for seed in range(20))
    table = next(table for table in tables if table.prompt.team == ME)
    stacked(table, ME, hand=(*mine, FILLER), deck=(FILLER,) * 10)
    stacked(table, YOU, hand=(*theirs, FILLER), deck=(FILLER,) * 10)
    return table.choose("site_citadel")


def end_turn(table):
    turns = table.game.scene.turns
    while table.game.scene.turns == turns and not table.game.winner:
        table.skip("action")
    return table


def front(mine="battle_ranger", *more, theirs=(), **options):
    """My second play stage, with my character and a Bone Guard (might 2) at the first site."""
    table = opening((mine, *more), ("battle_bone_guard", *theirs), **options)
    end_turn(table.choose(mine).place(mine, (70, 380))).choose("site_spring")
    table.choose("battle_bone_guard").place("battle_bone_guard", (70, 70))
    return end_turn(table).choose("site_market")


def duel(table, mine="battle_ranger"):
    return table.skip("action").choose(mine)


def test_v20_each_draws_eight_of_thirty_shuffled_cards_and_a_coin_picks_who_starts():
    tables = [planned("battlesites", seed=seed) for seed in range(8)]
    assert {table.prompt.team for table in tables} == {ME, YOU}
    assert len({seat(table).deck for table in tables}) == 8
    assert [(len(s.hand), len(s.deck)) for s in war(tables[0]).seats.values()] == [(8, 22)] * 2


def test_v20_the_stages_come_in_order():
    table = front()
    rules = [table.prompt.rule, *(table.skip("action").prompt.rule for _ in range(3))]
    assert rules == ["V22", "V23", "V25", "V21"]


def test_v21_coins_are_6_and_then_2_and_the_row_stops_at_five_sites():
    table = opening(())
    assert seat(table).coins == 6
    for _ in range(4):
        end_turn(table).choose(min(table.answers))
    assert (seat(table).coins, len(war(table).sites)) == (10, 5)
    assert end_turn(table).prompt.rule == "V22"


def test_v21_each_player_adds_sites_from_a_deck_of_its_own():
    table = end_turn(opening(()))
    assert table.answers == {"site_spring", "site_nest", "site_ossuary", "site_lair"}
    end_turn(table.choose("site_lair"))
    assert table.answers == {"site_hospice", "site_market", "site_barracks"}
    left = [row.value for b in table.game.scene.boards for row in b.rows if row.icon == "flag"]
    assert left == ["1, 2, 2", "1, 2, 2"]


def test_v21_a_site_scores_1_only_for_its_sole_occupier():
    table = opening(("battle_ranger",)).choose("battle_ranger").place("battle_ranger", (70, 380))
    end_turn(end_turn(table).choose("site_spring")).choose("site_market")
    assert (seat(table).points, seat(front()).points) == (1, 0)


def test_v22_characters_cost_coins_and_enter_at_their_owners_edge_of_a_site():
    table = opening(("battle_ranger", "battle_blade_dance")).choose("battle_ranger")
    for spot in ((70, 70), (210, 380)):
        with refused("V22"):
            table.place("battle_ranger", spot)
    table.place("battle_ranger", (70, 380)).choose("battle_blade_dance")
    assert seat(table).coins == 3
    with refused():
        table.choose(FILLER)


def test_v22_an_event_may_be_played_on_the_other_players_turn_and_a_technique_may_not():
    table = duel(front(theirs=("battle_dark_pact", "battle_bloodrush")))
    assert (table.prompt.team, table.answers) == (YOU, {"battle_dark_pact"})
    table.choose("battle_dark_pact").skip().skip().skip()
    assert len(table.events("tied")) == 1


def test_v22_a_wyvern_is_an_item_to_ride():
    table = front("battle_pikeman", "battle_rockvern").choose("battle_rockvern")
    assert table["battle_pikeman"].rides == "rockvern"


def test_v23_a_direct_hit_adds_3_and_the_discs_go_back():
    table = duel(front()).skip().miss().hit("battle_ranger")
    assert table.events("duel_won")[0].text == "Bone Guard beats Ranger, 5 to 4"
    assert (table["battle_ranger"].at, table["battle_bone_guard"].at) == ((70, 380), (70, 70))
    assert table.prompt.rule == "V25"


def test_v23_nobody_attacks_in_the_first_round():
    table = opening(("battle_ranger",)).choose("battle_ranger").place("battle_ranger", (70, 380))
    end_turn(table).choose("site_spring").choose("battle_bone_guard")
    assert table.place("battle_bone_guard", (70, 70)).skip("action").prompt.rule == "V25"


def test_v23_an_item_adds_the_battle_number_of_a_card_that_then_goes_underneath():
    table = front("battle_pikeman", "battle_boots").choose("battle_boots")
    duel(stacked(table, ME, deck=("battle_crossbowman", FILLER)), "battle_pikeman")
    assert table.skip().skip().skip().events("duel_won")[0].text.endswith("5 to 2")
    assert seat(table).deck == (FILLER, "battle_crossbowman")


def test_v24_the_winner_scores_the_site_and_1_for_a_kill_and_the_loser_loses_a_card():
    table = duel(front()).skip().skip().skip()
    assert (seat(table).points, table["battle_bone_guard"].on_mat) == (3 + 1, False)
    assert seat(table, YOU).discard == (FILLER, "battle_bone_guard")
    table = duel(front()).skip().miss().hit("battle_ranger")
    assert (seat(table, YOU).points, table["battle_ranger"].health) == (3, 1)


@pytest.mark.parametrize(("card", "x"), [("battle_ranger", 280 - 12.5), ("battle_huntress", 370)])
def test_v25_a_traveller_that_overshoots_its_speed_is_set_back(card, x):
    table = front(card).skip("action").skip("action")
    before = len(seat(table).hand)
    table.act(card).flick("rush", 0, speed_for(300))
    assert table[card].at == near(x, 380)
    assert len(seat(table).hand) == before + 1


def test_v26_the_first_to_15_wins_and_a_player_who_cannot_draw_loses():
    assert duel(stacked(front(), ME, points=11)).skip().skip().skip().game.winner == ME
    assert duel(stacked(front(), ME, points=10)).skip().skip().skip().game.winner is None
    assert end_turn(stacked(front(), ME, deck=(), discard=(FILLER,))).game.winner == YOU


def test_v27_coins_and_might_totalling_10_buy_a_secret_shard():
    assert "buy_shard" not in stacked(front(shard_duel=True), ME, coins=5).answers
    assert "buy_shard" not in stacked(front(), ME, coins=10).answers
    table = stacked(front(shard_duel=True), ME, coins=7).choose("buy_shard")
    assert (seat(table).coins, len(seat(table).shards)) == (1, 1)
    assert sorted(seat(table).shards + war(table).shards) == [3, 4, 5, 6, 7]
    assert [event.audience for event in table.log if "worth" in event.text] == [ME]
    assert table.skip("action").prompt.rule == "V25"


def test_v28_a_shard_removes_a_discarded_card_if_they_total_8_and_scores_2():
    table = stacked(front(shard_duel=True), YOU, discard=("battle_marauder", "battle_assassin"))
    assert "spend_shard" not in stacked(table, ME, shards=(4,)).answers
    stacked(table, ME, shards=(5,)).choose("spend_shard")
    assert (seat(table, YOU).discard, seat(table).points) == (("battle_assassin",), 2)


@pytest.mark.parametrize(("spent", "kept"), [("5", (4, 7)), ("7", (4, 5))])
def test_v28_the_player_chooses_among_the_shards_that_are_enough(spent, kept):
    table = stacked(front(shard_duel=True), YOU, discard=("battle_marauder",))
    stacked(table, ME, shards=(4, 5, 7)).choose("spend_shard")
    assert (table.answers, table.prompt.secret) == ({"5", "7"}, True)
    assert (seat(table.choose(spent)).shards, seat(table, YOU).discard) == (kept, ())


def test_v28_without_the_choice_the_lowest_shard_that_is_enough_goes():
    table = stacked(front(shard_duel=True, choose_shard=False), YOU, discard=("battle_marauder",))
    assert seat(stacked(table, ME, shards=(7, 4, 5)).choose("spend_shard")).shards == (7, 4)


def test_v28_an_empty_deck_is_refilled_in_a_shard_duel():
    table = end_turn(stacked(front(shard_duel=True), ME, deck=(), discard=(FILLER, FILLER)))
    assert (table.game.winner, seat(table).deck) == (None, (FILLER,))


@pytest.mark.parametrize(("points", "winner"), [(1, ME), (0, YOU)])
def test_v28_a_stand_off_ends_after_round_20_and_a_tie_goes_to_the_second_player(points, winner):
    table = stacked(opening((), shard_duel=True), ME, points=points, deck=(FILLER,) * 22)
    stacked(table, YOU, deck=(FILLER,) * 22)
    while not end_turn(table).game.winner:
        if table.prompt.rule == "V21":
            table.choose(min(table.answers))
    assert (table.game.winner, table.game.scene.round) == (winner, 20)


def test_a_view_is_the_same_whatever_the_other_hand_and_the_decks_order():
    def view(held, top):
        table = stacked(opening(()), YOU, hand=(held,), deck=(top, FILLER))
        return Play(stacked(table, ME, deck=(held, top)).game.view(ME))

    assert war(view("battle_cloak", "battle_dagger")) == war(view("battle_dagger", "battle_cloak"))
