"""Every kind of question that a mode asks can be answered with the keys alone."""

from itertools import product
from random import Random

import pytest

from tests.endurance.games import random_history
from tests.support.table import Seat
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.ui.play.panels.choices import PickButton
from wylemuir_sim.ui.table.overlays import Ghost

GAMES, MOVES = 3, 150


def questions():
    """A game standing at each kind of question in turn, by the step of the rules that asks it."""
    seen = set()
    for seed, mode in product(range(GAMES), sorted(modes())):
        random = Random(seed)
        history = random_history(mode, random)
        while history.game.prompt and history.node.depth < MOVES:
            node, kind = history.node, type(history.game.state.agenda[0])
            if kind not in seen:
                seen.add(kind)
                yield kind, history
                history.go_to(node)
            history.play(random_move(history.game, random))


def tab_to(seat, widget):
    for _ in seat.widgets():
        if seat.focused() and seat.focused().identity == widget.identity:
            return
        seat.key("tab")
    pytest.fail(f"Tab never reaches {widget.caption or widget.identity}")


def press_on(seat, random):
    """Does what the screen invites: looks, aims and lets go, or takes one of the choices."""
    if seat.play.session.covered_for:
        seat.key("enter")
    elif aiming := seat.table.aiming:
        tab_to(seat, seat.table)
        if getattr(aiming, "refusal", None):
            seat.key(random.choice(("left", "right", "up", "down")))
        seat.key("space")
    else:
        buttons = seat.widgets(PickButton) or [w for w in seat.widgets() if w.autofocus]
        tab_to(seat, random.choice([each for each in buttons if not each.disabled]))
        seat.key("enter")


def test_every_kind_of_question_can_be_answered_by_keys():
    random, answered = Random(0), {}
    for kind, history in questions():
        asked = history.node
        with Seat(history, size=(1024, 640)) as seat:
            seat.key("tab")
            for _ in range(12):
                if history.node is asked:
                    press_on(seat, random)
        answered[kind] = history.node is not asked
    assert len(answered) > 2 * len(modes())
    assert [kind for kind, moved in answered.items() if not moved] == []


def test_a_piece_to_be_set_down_shows_before_any_arrow_is_pressed():
    with Seat("mode: team\npieces: [{id: a, card: huntress}, {id: b, card: marauder}]") as seat:
        seat.key("space", "space")
        seat.settle()
        assert len(seat.moves) == 1
        assert any(isinstance(each, Ghost) for each in seat.table.aiming.overlays())
