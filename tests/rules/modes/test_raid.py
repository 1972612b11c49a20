import math
from dataclasses import replace

import pytest

from tests.support.tables import Play, castles, hero, planned, refused, speed_for, wyvern
from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.moves import Concede

MIDDLE, DRAGON = 280, "raid_dragon"


def island(number, aside=0):
    angle = math.radians(72 * number)
    return MIDDLE + 145.6 * math.cos(angle), MIDDLE + 145.6 * math.sin(angle) + aside


def chief(team, where, *sequences):
    return hero(team, where, *sequences, team=team)


def warrior(name, team, where):
    return hero(name, where, kind="warrior", team=team, health=1)


def raid(*discs, seed=0):
    """The first island lies due right of the middle."""
    mat, options = Mat(width=560, height=560), {"head_start": 0}
    state = castles(*discs, mode="raid", mat=mat, seed=seed, options=options).game.state
    return Play(Game(replace(state, extra=state.extra._replace(turned=0))))


def status(table):
    return table.game.state.extra


def idle_until(table, reached):
    while not reached():
        table.act(min(table.actors), "pass") if table.actors else table.choose("arrange")
    return table


def idle_to_round(table, number):
    return idle_until(table, lambda: table.game.scene.round == number)


def idle_to_turn(table, name):
    return idle_until(table, lambda: name in table.actors)


def at_the_battle(*discs, seed=0):
    """Three warriors crowd the first island, so that the dragon will attack the third."""
    crowd = [warrior(f"w{aside}", "blue", island(0, aside)) for aside in (-30, 0, 30)]
    table = raid(*crowd, *discs, seed=seed)
    return idle_until(table, lambda: table.events("battle"))


def test_v15_islands_pay_2_each_era_to_whoever_has_most_there_and_most_glory_wins():
    tied = warrior("b", "blue", island(2, -20)), warrior("r", "red", island(2, 20))
    table = raid(chief("blue", island(0)), chief("red", (20, 20)), *tied)
    assert status(idle_to_round(table, 3)).glory == {"blue": 0, "red": 0}
    assert status(idle_to_round(table, 4)).glory == {"blue": 2, "red": 0}
    idle_until(table, lambda: table.game.winner or table.prompt.flicks)
    while not table.game.winner:
        idle_until(table.skip("action"), lambda: table.game.winner or table.prompt.flicks)
    assert (table.game.winner, table.game.scene.round) == ("blue", 9)


def test_v15_a_hero_has_3_health_and_returns_at_its_own_edge_next_round():
    table = raid(chief("blue", (100, 20), "critical bite"), chief("red", (150, 20)))
    assert (table["red"].health, table.game.pools) == (3, {})
    assert not idle_to_turn(table, "blue").act("blue").hit("red")["red"].on_mat
    assert table.game.scene.round == 2
    with refused("V15"):
        table.place("red", (30, 280))
    assert table.place("red", (530, 280))["red"].health == 3


def test_v15_the_first_turn_passes_on_each_round_among_four_rivals():
    table = planned("raid", options={"rivals": 4}).choose("arrange_all")
    assert len({idle_to_round(table, number).prompt.team for number in (1, 2, 3, 4)}) == 4


def test_v15_the_second_of_two_rivals_starts_with_2_glory():
    table = planned("raid").choose("arrange_all")
    first = table.prompt.team
    assert status(table).glory == {first: 0, "red" if first == "blue" else "blue": 2}
    assert set(status(planned("raid", options={"rivals": 3})).glory.values()) == {0}


def test_v16_the_dragon_lands_facing_the_crowd_and_turns_clockwise_each_round():
    table = raid(chief("blue", island(3)), chief("red", (MIDDLE + 5, MIDDLE)))
    assert not idle_to_round(table, 3)[DRAGON].on_mat
    assert (idle_to_round(table, 4)[DRAGON].at, status(table).facing) == ((MIDDLE, MIDDLE), 3)
    assert table.gap("red", DRAGON) == pytest.approx(0, abs=0.01)
    assert status(idle_to_round(table, 5)).facing == 4


@pytest.mark.parametrize(("number", "rides"), [(3, "w"), (4, None)])
def test_v16_nobody_mounts_while_the_dragon_is_in_the_middle(number, rides):
    table = raid(chief("blue", (100, 30)), chief("red", (20, 500)), wyvern("w", (160, 30)))
    idle_to_turn(idle_to_round(table, number), "blue").act("blue").hit("w")
    assert table["blue"].rides == rides


def test_v17_the_dragon_cannot_be_hurt_outside_its_attack():
    table = idle_to_round(raid(chief("blue", island(0)), chief("red", (20, 20))), 4)
    assert idle_to_turn(table, "blue").act("blue").hit(DRAGON)[DRAGON].damage == 0


def test_v17_those_on_the_island_and_its_neighbours_each_get_a_sequence():
    others = warrior("beside", "red", island(3)), warrior("far", "red", island(4))
    table = at_the_battle(chief("blue", island(1)), chief("red", island(2)), *others)
    fighters = set()
    while not table.events("battle_lost"):
        fighters.add(table.prompt.piece)
        table.skip("action")
    assert fighters == {"blue", "red", "beside"}


@pytest.mark.parametrize(("blow", "won"), [("melee", False), ("bite", True)])
def test_v17_two_players_need_2_damage_to_reach_a_strength_of_30(blow, won):
    table = at_the_battle(chief("red", island(2), blow)).hit(DRAGON)
    assert table[DRAGON].on_mat is not won


def test_v18_the_strongest_keeps_the_best_of_three_shards_times_5_and_the_second_one_times_3():
    for seed in range(12):
        table = at_the_battle(chief("red", island(2), "bite"), chief("blue", island(3)), seed=seed)
        table.hit(DRAGON).hit(DRAGON)
        won = {event.text.split()[0]: event.amount for event in table.events("glory")[-2:]}
        assert won["Red"] in (10, 15)
        assert won["Blue"] in (3, 6, 9)
    assert not idle_to_round(table, 8)[DRAGON].on_mat


def lost_battle():
    table = at_the_battle(chief("red", island(2, 40)), warrior("lost", "red", island(2, -40)))
    return table.skip("action").skip("action")


def test_v19_a_lost_battle_removes_warriors_and_wounds_heroes():
    table = lost_battle()
    assert [event.piece for event in table.events("defeated")] == ["lost"]
    assert table[DRAGON].at == pytest.approx(island(2), abs=0.01)
    idle_to_turn(table, "red")
    assert table.uses("red") == {"pass"}
    assert table.act("red", "pass")["red"].status == ()


def test_v19_the_dragons_island_pays_nothing_and_only_heroes_may_stay():
    table = idle_to_turn(lost_battle(), "w30")
    before = status(table).glory["red"]
    (x, y), (goal_x, goal_y) = table["w30"].at, island(2, 0)
    way = math.degrees(math.atan2(goal_y - y, goal_x - x))
    table.act("w30").flick("melee", way, speed_for(math.dist((x, y), (goal_x, goal_y)) - 50))
    assert table.events("driven_off")[0].piece == "w30"
    assert status(idle_to_round(table, 7)).glory["red"] == before


def test_a_rival_who_concedes_leaves_the_others_to_play_on():
    table = planned("raid", options={"rivals": 3}).play(Concede("red")).choose("arrange_all")
    assert {piece.team for piece in table.game.state.characters()} == {"blue", "green"}
    assert table.play(Concede("blue")).game.winner == "green"
