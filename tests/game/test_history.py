import pytest

from tests.support.records import new_history, rush
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Act, Flick


def ada_x(history):
    return history.scene.piece("ada").at.x


def test_undo_and_redo_reach_both_ends_and_stop_there():
    history = new_history()
    rush(history)
    rush(history)
    for _ in range(9):
        history.undo()
    assert (history.node, history.can_undo, ada_x(history)) == (history.root, False, 100)
    for _ in range(9):
        history.redo()
    assert not history.can_redo
    assert ada_x(history) == pytest.approx(100 + 2 * 61.162, abs=0.01)
    assert history.game.pieces["ada"].at.x == ada_x(history)


def test_an_illegal_move_changes_nothing():
    history = new_history()
    history.listeners.append(lambda: pytest.fail("nothing changed"))
    with pytest.raises(IllegalMoveError):
        history.play(Flick("rush", 0, 600))
    assert history.nodes == [history.root]


def test_repeating_a_move_makes_no_branch():
    history = new_history()
    first = rush(history)
    history.go_to(history.root)
    assert rush(history) is first
    assert history.branches() == []


def test_a_takeback_becomes_the_main_line_and_keeps_the_old_move():
    history = new_history()
    old = rush(history)
    history.undo()
    new = history.play(Flick("rush", 0, 300))
    assert history.main_line()[-1] is new
    assert history.branches() == [old]


def test_a_takeback_over_a_repeated_move_still_becomes_the_main_line():
    history = new_history()
    old = rush(history)
    history.undo()
    history.undo()
    new = rush(history, 300)
    assert history.main_line()[-1] is new
    assert history.branches() == [old]


def test_playing_from_a_visited_move_keeps_the_main_line():
    history = new_history()
    old = rush(history)
    history.go_to(old.parent)
    new = history.play(Flick("rush", 0, 300))
    assert history.main_line()[-1] is old
    assert history.branches() == [new]
    history.undo()
    assert history.line()[-1] is new
    assert history.redo() is new
    history.promote(new)
    assert history.branches() == [old]


def test_listeners_hear_of_changes_but_not_of_looking():
    history, heard = new_history(), []
    history.listeners.append(lambda: heard.append(history.node.depth))
    node = history.play(Act("ada"))
    history.undo()
    history.redo()
    history.go_to(history.root)
    history.comment(node, "Good")
    assert heard == [1, 0, 1, 0]


def test_a_node_of_another_game_is_refused():
    with pytest.raises(ValueError, match="another game"):
        new_history().go_to(new_history().root)


def test_a_long_game_can_be_played_on_from_any_move():
    history = new_history()
    for turn in range(60):
        rush(history, 100 + turn, angle=180 * turn)
    for node in history.main_line()[::-7]:
        history.go_to(node)
        assert history.game.scene == node.scene
