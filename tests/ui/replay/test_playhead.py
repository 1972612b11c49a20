import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.records import branched_history
from tests.support.replays import opened, short_game
from wylemuir_sim.ui.replay.clip import Aids
from wylemuir_sim.ui.replay.playhead import SPEEDS, Playhead
from wylemuir_sim.ui.replay.story import Feature, Story
from wylemuir_sim.ui.table.overlays import Contacts, Paths, TemplateArea

SLOWING = 0.3 * 9810


@pytest.fixture(scope="module")
def game():
    return short_game()


def ada_x(head):
    return head.clip.frame(head.time).figure("ada").at.x


def slid(seconds):
    return 100 + 600 * seconds - SLOWING * seconds**2 / 2


def at_release(game):
    head = Playhead(game)
    head.seek(2, 0)
    head.nudge(head.clip.release)
    return head


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_disc_is_where_the_closed_form_puts_it_at_any_speed_and_both_ways(game, speed):
    head = at_release(game)
    head.speed = speed
    head.play()
    head.advance(0.02)
    head.advance(0.02)
    assert ada_x(head) == pytest.approx(slid(0.04 * speed))
    head.play(-1)
    head.advance(0.03)
    assert ada_x(head) == pytest.approx(slid(0.01 * speed))


def test_a_path_is_drawn_only_as_far_as_the_disc_has_come(game):
    head = at_release(game)
    head.nudge(0.1)
    (paths,) = head.clip.overlays(head.time, Aids.PATHS)
    assert sum(segment.duration for segment in paths.outcome.paths["ada"]) == pytest.approx(0.1)


def test_each_overlay_can_be_had_alone():
    head = Playhead(opened("unseating"))
    drawn = {}
    for aid in (Aids.NONE, Aids.PATHS, Aids.CONTACTS, Aids.TEMPLATES):
        for move in (2, 4):
            head.seek(move)
            drawn.setdefault(aid, []).extend(map(type, head.clip.overlays(head.time, aid)))
    assert list(drawn.values()) == [[], [Paths], [Contacts], [TemplateArea]]


@pytest.mark.parametrize("step", [1 / 30, 1 / 144, 5])
def test_playing_through_hears_every_sound_once_at_any_frame_rate(game, step):
    head, heard = Playhead(game), []
    head.play()
    while head.direction:
        heard += [cue.sound.name for cue in head.advance(step)]
    assert head.is_at_end
    assert [heard.count(name) for name in ("FLICK", "DAMAGE", "MOUNT")] == [3, 1, 1]
    head.play(-1)
    while head.direction:
        assert head.advance(step) == []
    assert head.shown is game.root


def test_the_highlights_are_the_games_hits_and_mounts(game):
    moments = Story(game.main_line()).moments
    assert [moment[:2] for moment in moments] == [(4, Feature.HIT), (6, Feature.MOUNT)]


def test_chapters_are_the_modes_own_or_else_its_rounds():
    line = short_game().main_line()
    for node in line:
        node.scene = node.scene._replace(round=1 + node.depth // 3)
    assert Story(line).chapters == [(0, "Round 1"), (3, "Round 2"), (6, "Round 3")]
    for node in line:
        node.scene = node.scene._replace(chapter="Forge" if node.depth < 4 else "Lair")
    assert Story(line).chapters == [(0, "Forge"), (4, "Lair")]


BRANCHED = branched_history()
NODES = st.sampled_from(BRANCHED.nodes)
WAYS = st.sampled_from([-1, 1])
CALLS = st.one_of(
    st.tuples(st.just("seek"), st.integers(-2, 9), st.floats(-1, 2)),
    st.tuples(st.just("follow"), NODES),
    st.tuples(st.just("nudge"), st.floats(-3, 3)),
    st.tuples(st.just("advance"), st.floats(0, 1)),
    st.tuples(st.just("play"), WAYS),
    st.tuples(st.just("skip"), st.just([0, 2]), WAYS),
    st.tuples(st.sampled_from(["step_back", "step_forward", "reread"])),
)


@given(st.lists(CALLS, max_size=25))
def test_no_order_of_controls_leaves_the_line_or_moves_the_history(calls):
    head, current = Playhead(BRANCHED), BRANCHED.node
    for name, *arguments in calls:
        getattr(head, name)(*arguments)
        assert head.story.holds(head.node)
        assert 0 <= head.time <= head.clip.length
    assert BRANCHED.node is current
