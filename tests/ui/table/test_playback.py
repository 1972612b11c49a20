from dataclasses import replace
from itertools import pairwise

import pytest

from tests.support.scenes import changed, event, flick, piece, scene_of, wyvern
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.events import Burst
from wylemuir_sim.rules.model.pieces import LIFTED, Zone
from wylemuir_sim.ui.sound.cues import Sound
from wylemuir_sim.ui.table.effects import Celebration, Floater
from wylemuir_sim.ui.table.frame import Frame
from wylemuir_sim.ui.table.playback import Playback

SLOWING = 0.3 * 9810
ADA = piece("ada", 100, 225)
DUEL = scene_of(ADA, piece("grub", 200, 225, "catacomb"))
# Ada is a hair from the wyvern, so she hits it at very nearly the speed of the flick.
JOUST = scene_of(ADA, wyvern("drake", 130.1, 225), piece("grub", 130.1, 225, rides="drake"))


def frames(playback, step=0.01):
    return [playback.frame(n * step) for n in range(int(playback.duration / step) + 2)]


def heard(playback):
    return [cue.sound for cue in playback.sounds(0, playback.duration)]


def floaters(frame):
    return [effect for effect in frame.effects if isinstance(effect, Floater)]


def test_a_slide_takes_real_time_and_follows_the_closed_form():
    scene = scene_of(ADA)
    flicked, after = flick(scene, ADA, 0, 1000)
    playback = Playback(scene, [flicked], after)
    assert playback.duration == pytest.approx(1000 / SLOWING)
    assert playback.frame(0.1).figure("ada").at == pytest.approx((200 - SLOWING / 200, 225))


def test_scrubbing_backwards_shows_the_same_frames_and_ends_on_the_new_scene():
    flicked, after = flick(DUEL, ADA, 5, 1500)
    playback = Playback(DUEL, [flicked, event("damaged", "grub", amount=1)], after)
    times = [n / 50 for n in range(-2, 80)]
    forwards = [playback.frame(time) for time in times]
    assert [playback.frame(time) for time in reversed(times)] == forwards[::-1]
    assert forwards[0].figures == Frame.of(DUEL).figures
    assert forwards[-1] == Frame.of(after)


def test_a_move_that_changes_nothing_on_the_table_takes_no_time():
    assert Playback(DUEL, [event("turn"), event("a_new_kind", "ada")], DUEL).duration == 0


def test_damage_shows_at_the_impact():
    flicked, after = flick(DUEL, ADA, 0, 1000)
    playback = Playback(DUEL, [flicked, event("damaged", "grub", amount=2)], after)
    impact = (1000 - (1000**2 - 2 * SLOWING * 75) ** 0.5) / SLOWING
    early, late = playback.frame(impact - 0.01), playback.frame(impact + 0.01)
    assert (floaters(early), early.figure("grub").flash) == ([], 0)
    assert [floater.words for floater in floaters(late)] == ["−2"]
    assert late.figure("grub").flash > 0.9


def test_a_leaning_rider_tilts_and_then_hops_back_on():
    flicked, rested = flick(JOUST, ADA, 0, 1150)
    after = changed(rested, "grub", at=rested.piece("drake").at)
    playback = Playback(JOUST, [flicked], after)
    leaning = playback.frame(0.7).figure("grub")
    assert leaning.tilt > 20
    assert leaning.towards == pytest.approx(180)
    assert max(frame.figure("grub").height for frame in frames(playback)) > 2
    assert heard(playback) == [Sound.FLICK, Sound.CLACK, Sound.MOUNT]


def tilts(speed, reduced_motion=False):
    scene = JOUST._replace(measurements=replace(JOUST.measurements, tipping=True))
    flicked, rested = flick(scene, ADA, 0, speed)
    playback = Playback(scene, [flicked], rested, reduced_motion)
    return [frame.figure("grub").tilt for frame in frames(playback) if frame.scene is scene]


def swings(values):
    changes = [after > before for before, after in pairwise(values) if abs(after - before) > 0.01]
    return sum(first != second for first, second in pairwise(changes))


def test_a_rider_teeters_before_it_leans_unless_motion_is_reduced():
    rocking, calm = tilts(1000), tilts(1000, reduced_motion=True)
    assert (swings(rocking), swings(calm)) == (6, 0)
    assert min(rocking[-1], calm[-1]) > 20


def test_a_rider_that_only_just_falls_tips_first():
    shown = tilts(1120)
    assert max(shown) > 20
    assert shown[-1] < 10


def test_an_unseated_rider_drops_flat_with_a_sound():
    flicked, rested = flick(JOUST, ADA, 0, 1600)
    playback = Playback(JOUST, [flicked], changed(rested, "grub", rides=None))
    heights = [frame.figure("grub").height for frame in frames(playback)]
    assert (heights[0], heights[-1]) == (1, 0)
    assert heights == sorted(heights, reverse=True)
    assert Sound.FALL in heard(playback)


def test_a_lifted_rider_floats_along_above_its_wyvern():
    alone = scene_of(wyvern("drake", 100, 100))
    flicked, _ = flick(alone, alone.pieces[0], 0, 1000)
    scene = scene_of(*alone.pieces, piece("ada", 100, 100, rides="drake", status=(LIFTED,)))
    frame = Playback(scene, [flicked], scene).frame(0.2)
    assert frame.figure("ada").at == frame.figure("drake").at != (100, 100)
    assert frame.figure("ada").height > 1


def test_a_missile_that_is_in_neither_scene_flies_and_then_fades():
    flicked, after = flick(DUEL, piece("dart", 100, 100), 0, 800)
    shown = [frame.figure("dart") for frame in frames(Playback(DUEL, [flicked], after))]
    assert shown[0].at == (100, 100)
    assert any(figure and 0 < figure.opacity < 0.5 for figure in shown)
    assert shown[-1] is None


def test_a_tidied_piece_glides_without_a_jump():
    playback = Playback(DUEL, [], changed(DUEL, "ada", at=Point(100, 300)))
    places = [frame.figure("ada").at.y for frame in frames(playback)]
    assert (places[0], places[-1]) == (225, 300)
    assert max(later - earlier for earlier, later in pairwise(places)) < 5


def test_a_piece_that_enters_fades_in():
    before = changed(DUEL, "ada", zone=Zone.HAND, at=None)
    assert 0 < Playback(before, [], DUEL).frame(0.05).figure("ada").opacity < 1


@pytest.mark.parametrize("step", [1 / 144, 1 / 30, 5])
def test_every_sound_is_heard_once_at_any_frame_rate(step):
    flicked, after = flick(DUEL, ADA, 0, 1000)
    events = [flicked, event("claws", "ada", amount=1)]
    playback = Playback(DUEL, events, after._replace(winner="heroic"))
    cues = [cue for n in range(int(6 / step)) for cue in playback.sounds(n * step, (n + 1) * step)]
    assert sorted(cue.sound for cue in cues) == ["clack", "claw", "flick", "victory"]
    assert playback.sounds(playback.duration, 0) == []


def test_a_harder_hit_clacks_louder():
    def clack(speed):
        flicked, after = flick(DUEL, ADA, 0, speed)
        cues = Playback(DUEL, [flicked], after).sounds(0, 9)
        return next(cue.strength for cue in cues if cue.sound is Sound.CLACK)

    assert clack(700) < clack(1200) < clack(2500)


def test_a_secret_event_shows_nothing():
    assert Playback(DUEL, [event("claws", "ada", amount=1, audience="heroic")], DUEL).duration == 0


def test_notices_over_one_piece_take_separate_rows():
    events = [event("damaged", "ada", amount=1), event("claws", "ada", amount=-1)]
    shown = floaters(Playback(DUEL, events, DUEL).frame(0.1))
    assert [(floater.words, floater.row) for floater in shown] == [("−1", 0), ("−1", 1)]


def test_reduced_motion_keeps_the_news_and_drops_hops_flashes_and_sparks():
    flicked, rested = flick(JOUST, ADA, 0, 1150)
    after = changed(rested, "grub", at=rested.piece("drake").at)._replace(winner="heroic")
    events = [flicked, event("damaged", "grub", amount=1)]
    shown = frames(Playback(JOUST, events, after, reduced_motion=True))
    assert {type(effect) for frame in shown for effect in frame.effects} == {Floater, Celebration}
    assert max(frame.figure("grub").height for frame in shown) == 1
    assert max(frame.figure("grub").flash for frame in shown) == 0


def test_a_template_bursts_before_its_damage():
    burst = Burst("short", ADA.at, 0, Template(0, 110, 36))
    events = [event("template", "ada", burst=burst), event("damaged", "grub", amount=1)]
    assert heard(Playback(DUEL, events, DUEL)) == [Sound.BURST, Sound.DAMAGE]
