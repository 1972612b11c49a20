"""Random games of any mode, each of which is then saved, read back and verified."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from tests.support.random_play import check_answers, check_counters, check_position, random_setup
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.setup import Library

_EVERY_ANSWER_SHARE = 0.01
_TAKEBACK_SHARE = 0.01


class Played(NamedTuple):
    mode: str
    options: dict
    moves: int
    is_won: bool


def mode_for(seed):
    """The modes take turns."""
    names = sorted(modes())
    return names[seed % len(names)]


def random_history(mode, random, levels=(None,)):
    """Each seat gets one of the computer's `levels`, where None stands for a person."""
    setup = random_setup(modes()[mode], shipped_library(), random)
    seats = tuple(player._replace(computer=random.choice(levels)) for player in setup.players)
    return History.start(replace(setup, players=seats))


def play_on(history, random, moves):
    """Random moves with no checks, stopping short of a win."""
    for _ in range(moves):
        if history.play(random_move(history.game, random)).scene.winner:
            history.undo()
            break
    return history


def play_and_verify(seed, folder, most_moves):
    random = Random(seed)
    history = random_history(mode_for(seed), random)
    if history.game.state.mode.free_for_all:
        most_moves //= 5  # Practice has no end to reach.
    try:
        check_position(history.game)
        while history.game.prompt and len(history.nodes) <= most_moves:
            _checked_move(history, random)
        _check_record(history, folder / f"{seed}.yaml")
    except Exception as error:
        error.add_note(f"{history.setup.mode}, move {history.node.depth}: {history.node.move}")
        raise
    game = history.game
    return Played(
        game.setup.mode, dict(game.state.options), len(history.nodes) - 1, not game.prompt
    )


def _checked_move(history, random):
    if random.random() < _TAKEBACK_SHARE:
        history.undo()
    before = history.game
    if random.random() < _EVERY_ANSWER_SHARE:
        check_answers(before, random)
    history.play(random_move(before, random))
    check_position(history.game)
    check_counters(before, history.game)


def _check_record(history, path):
    save_record(history, path)
    loaded = open_history(path, Library())  # With no packs, since a record stands alone.
    assert loaded.setup == replace(history.setup, options=history.game.state.options)
    assert len(loaded.nodes) == len(history.nodes)
    assert [node.move for node in loaded.node.path()] == [n.move for n in history.node.path()]
    assert (difference := first_difference(loaded)) is None, difference
    path.unlink()
