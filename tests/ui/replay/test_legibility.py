"""None of the viewer's words is cut short, in any mode, where the room is tightest."""

from functools import cache
from random import Random

import pytest

from tests.support.replays import opened, watching
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.history import History
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.moves import Concede
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.ui.replay.off_table import off_table_sentences

WINDOWS = [((1024, 640), 1), ((1280, 720), 1.25)]
SPECIAL_ROOMS = "nest, healer, merchant, spring, forge, lair"
SHIPPED = {"team", "boss", "raid"}


@cache
def record_of(mode):
    """A game with a branch. It is finished, if the mode has an end."""
    random = Random(1)
    if mode in SHIPPED:
        history = opened(f"{mode}_self_play")
    else:
        plan = Plan(mode, options={"route": SPECIAL_ROOMS} if mode == "campaign" else {})
        history = History.start(modes()[mode].setup(shipped_library(), plan))
        while history.game.prompt and history.node.depth < 70:
            history.play(random_move(history.game, random))
        if history.game.prompt and mode != "practice":
            history.play(Concede(history.game.prompt.team))
    history.go_to(history.main_line()[9])
    for _ in range(3):
        history.play(random_move(history.game, random))
    return history


def wordiest(story):
    """The two ends, and the moves that have the most to say in each place."""
    measures = (
        lambda node: len(story.headline(node)),
        lambda node: len(story.outcome(node) or ""),
        lambda node: len("".join(e.text for e in off_table_sentences(node, node.events)[:5])),
        lambda node: len(node.scene.pieces),
    )
    return {0, story.last, *(max(story.line, key=by).depth for by in measures)}


@pytest.mark.parametrize(("size", "scale"), WINDOWS)
@pytest.mark.parametrize("mode", modes())
def test_no_words_are_cut_short(mode, size, scale, no_workers):
    with watching(record_of(mode), size) as window:
        window.app.change_settings(interface_scale=scale)
        viewer, cut = window.screen, set()
        head = viewer.playhead
        for move in wordiest(head.story):
            for share in (0, 1):
                head.seek(move, share)
                viewer.refresh()
                cut.update(window.clipped())
        window.key("2", "3", "end")
        for _ in range(3):
            window.key("t")
            cut.update(window.clipped())
        window.click("Highlights")
        rows = window.find("Highlights list")
        for offset in range(0, rows.content_height, rows.rect.height):
            rows.scroll_to(offset)
            cut.update(window.clipped())
        for key in "le":
            window.key(key)
            cut.update(window.clipped())
            window.key("esc")
        assert cut == set()
