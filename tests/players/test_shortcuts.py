"""What the searches remember gives the same answers as working everything out afresh."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.drills import first_wish, shipped
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.players.coach.survey import CoachedShot
from wylemuir_sim.players.coach.trials import Trials
from wylemuir_sim.players.computer.sightlines import Aimer, Sightlines
from wylemuir_sim.players.hand import HANDS

DRILLS = ["on_a_coin", "thin_cut", "between_friends", "just_enough", "spread_wide"]


@pytest.mark.parametrize("name", DRILLS)
def test_trials_agree_with_playing_each_flick_through(name):
    drill, random = shipped(name), Random(1)
    wish, best = first_wish(drill, drill.solution[0]), drill.solution[1]
    shot, trials = CoachedShot(wish, wish.game.prompt.flicks[0]), Trials(wish)
    flicks = [
        shot.flick(random.gauss(best.angle, 40 * wild), best.speed * random.lognormvariate(0, wild))
        for wild in (0.002, 0.02, 0.1, 1) * 40
    ]
    granted = [wish.is_granted_by(flick) for flick in flicks]
    assert [trials.verdict(flick).is_granted for flick in flicks] == granted
    assert set(granted) == {True, False}


def test_a_move_without_its_log_gives_the_same_position():
    drill = shipped("just_enough")
    game, best = drill.begin().play(drill.solution[0]).game, drill.solution[1]
    for flick in (replace(best, angle=best.angle + aside) for aside in range(-6, 7)):
        quiet = game.play_with(flick, logs=False)
        assert (quiet.state, quiet.events) == (game.play(flick, paths=False).state, ())


def test_remembered_sight_lines_follow_the_discs_that_move():
    random, aimer = Random(1), Aimer(HANDS["casual"], Measurements())

    def disc():
        return random.uniform(0, 700), random.uniform(0, 450), random.choice([9.5, 12.5, 17.5])

    first = [disc() for _ in range(16)]
    sightlines = Sightlines(aimer, first)
    for _ in range(200):
        discs = [disc() if random.random() < 0.15 else each for each in first]
        ours, theirs = discs[:4], discs[4:8]
        afresh = [[aimer.chance_to_hit(one, other, discs) for other in theirs] for one in ours]
        assert sightlines.chances(ours, theirs, discs) == afresh
