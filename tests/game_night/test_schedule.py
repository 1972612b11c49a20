import shutil
from collections import Counter
from datetime import UTC, datetime
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.evening import duel_of
from tests.support.records import SAMPLES
from wylemuir_sim.files.evenings import Evening, load_evenings
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.people import People
from wylemuir_sim.game.game import Game
from wylemuir_sim.game_night.evenings import table_for
from wylemuir_sim.game_night.results import Result
from wylemuir_sim.game_night.schedule import Schedule
from wylemuir_sim.game_night.tables import TEAMS, rematch
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match


def played(kind, count, winners, **more):
    """The schedule after as many games as there are winners, which are sides."""
    people = tuple("ABCDEFGH"[:count])
    evening = Evening(kind=kind, started=datetime.now(UTC), seed=1, people=people, **more)
    results = []
    for winner in winners:
        if fixture := Schedule(evening, results).next:
            results.append(Result(None, 0, fixture.seed, 1, TEAMS[winner], ()))
    return Schedule(evening, results)


@pytest.mark.parametrize("count", range(3, 9))
def test_in_a_rotation_all_play_as_often_with_new_partners_and_short_waits(count):
    games = [each.sides for each in played("rotation", count, []).fixtures]
    seated = [{*first, *second} for first, second in games]
    assert len(set(Counter(name for game in seated for name in game).values())) == 1
    assert len({frozenset(side) for game in games for side in game}) == 2 * len(games)
    span = 3 if count == 8 else 2  # Else eight would be two fours that never meet.
    assert all(len(set().union(*seated[n : n + span])) == count for n in range(len(games) - 2))


@given(st.integers(3, 8), st.booleans(), st.randoms())
def test_a_knock_out_leaves_one_unbeaten(count, fill, random):
    schedule = played("knock_out", count, [random.randrange(2) for _ in range(7)], fill=fill)
    beaten = [each.sides[1 - each.winner][0] for each in schedule.fixtures]
    assert sorted(filter(None, [*beaten, *schedule.champions])) == list(schedule.evening.people)
    assert fill or None not in beaten


def test_the_first_in_the_draw_get_the_byes():
    sides = [each.sides for each in played("knock_out", 5, [0]).fixtures]
    assert sides == [(("D",), ("E",)), (("A",), ("D",)), (("B",), ("C",)), ((), ())]


@pytest.mark.parametrize(
    ("best_of", "winners", "champions"),
    [(3, [0, 0], "AB"), (3, [0, 1], ""), (3, [0, 1, 1], "C"), (5, [1, 1], ""), (5, [1] * 3, "C")],
)
def test_a_series_ends_with_a_majority(best_of, winners, champions):
    assert played("series", 3, winners, best_of=best_of).champions == tuple(champions)


@pytest.mark.parametrize("game", ["quick", "team", "wyvern_war"])
def test_the_loser_begins_on_another_mat_and_everyone_has_a_hero(game):
    winners = [0, 0, 1, 1, 0]
    schedule = played("series", 6, winners, best_of=5, game=game, health=4)
    stale = Plan(game, picks={"heroic": (Pick("gone"),)})
    tables = [table_for(schedule, f, shipped_library(), People(), stale) for f in schedule.fixtures]
    states = [Game.start(table).state for table in tables]
    assert [state.opener for state in states[1:]] == [TEAMS[1 - side] for side in winners[:-1]]
    assert all(one.mat.id != other.mat.id for one, other in pairwise(tables))
    assert all(player.pieces for table in tables for player in table.players)
    assert dict(states[0].pools) == {"heroic": 4, "catacomb": 4}


@pytest.mark.parametrize("winner", TEAMS)
def test_in_a_rematch_the_loser_begins_and_only_a_table_made_by_hand_stays(winner):
    library, by_hand = shipped_library(), duel_of(["Ann"], ["Bo"]).setup
    for setup in (by_hand, *(quick_match(library, s) for s in Random(1).sample(range(999), 4))):
        again = rematch(setup, winner, library, 5)
        assert Game.start(again).prompt.team != winner
        assert (again.obstacles == setup.obstacles) == (setup is by_hand)
        assert (again.mat.id == setup.mat.id) == (setup is by_hand)


def test_the_frozen_sample_opens_whole_and_knows_its_games(home):
    (home / "evenings").mkdir(parents=True)
    shutil.copy(SAMPLES / "format2" / "evening.yaml", home / "evenings")
    (home / "evenings" / "bad.yaml").write_text("kind: rotation\npeople: [Ann]")
    evenings, errors = load_evenings()
    (evening,) = evenings.values()
    assert (len(errors), evening.away, evening.level, evening.health) == (1, ("no",), "hard", 6)
    first = Schedule(evening, ()).next
    assert (first.sides, first.seed) == (
        (("Zoë",), (None,)),
        172049609566997,
    )  # As its record would have.
