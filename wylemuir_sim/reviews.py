"""Finished reviews as JSON, and kept on the disk. Any kept review may be thrown away."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from wylemuir_sim import __version__
from wylemuir_sim.files.codec import codec_for
from wylemuir_sim.files.disk import read_text, user_path, write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.moves import MoveKeys, move_keys
from wylemuir_sim.game.history import History, Node
from wylemuir_sim.players.computer.chances import fitted_weights
from wylemuir_sim.players.review.results import Review
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.options import COMMON_OPTIONS
from wylemuir_sim.rules.model.scene import Scene

_MOST_KEPT = 500


def review_keys(review: Review) -> dict[str, Any]:
    """What `wylemuir review --json` prints."""
    turning_point = review.turning_point
    moves = [
        move._asdict()
        | {"verdict": move.verdict, "best": move_keys(move.best)}
        | {"better": [move_keys(step) for step in move.better]}
        for move in review.moves
    ]
    return {
        "error": review.error,
        "fitted": review.fitted,
        "teams": {team: summary._asdict() for team, summary in review.teams.items()},
        "players": {name: summary._asdict() for name, summary in review.players.items()},
        "turning_point": turning_point and turning_point.move,
        "moves": moves,
    }


def kept_review(history: History, line: Sequence[Node] = ()) -> Review | None:
    """The finished review of a line, by default the main one, if it is still on the disk."""
    line = line or history.main_line()
    ids = {piece.id for node in line for piece in node.scene.pieces}
    try:
        text = read_text(_file(history, line))
        review: Review = codec_for(Review).load(json.loads(text)["review"], None, {})
        as_typed = json.loads(text, parse_int=str, parse_float=str)["better"]
        plays = [tuple(MoveKeys(**keys).build(ids) for keys in play) for play in as_typed]
        moves = (move._replace(better=play) for move, play in zip(review.moves, plays, strict=True))
        return review._replace(moves=tuple(moves))
    except (FileError, ValueError, LookupError, TypeError):
        return None


def keep_review(history: History, review: Review, line: Sequence[Node] = ()) -> None:
    """A failure to write costs only the time to review it again, so it passes in silence."""
    bare = review._replace(moves=tuple(move._replace(better=()) for move in review.moves))
    better = [[move_keys(step) for step in move.better] for move in review.moves]
    kept = {"review": codec_for(Review).dump(bare, None, {}), "better": better}
    file = _file(history, line or history.main_line())
    with suppress(FileError, OSError):
        write_atomically(file, json.dumps(kept))
        by_age = sorted(file.parent.glob("*.json"), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-_MOST_KEPT]:
            old.unlink()


def _file(history: History, line: Sequence[Node]) -> Path:
    """Named after all that a review depends on, so that a stale one is never found."""
    setup = history.setup
    scenes = [codec_for(Scene).dump(node.scene, None, {}) for node in (line[0], line[-1])]
    moves = [move_keys(node.move) for node in line if node.move]
    specs = modes()[setup.mode].options if setup.mode in modes() else ()
    defaults = {spec.id: spec.default for spec in (*COMMON_OPTIONS, *specs)}
    options = {**defaults, **setup.options}
    fit = __version__, fitted_weights().get(setup.mode)
    facts = json.dumps([fit, setup.mode, setup.players, options, scenes, moves], sort_keys=True)
    # A file may spell a whole number without its point.
    plain = json.dumps(json.loads(facts, parse_int=float))
    return user_path("cache", "reviews", f"{hashlib.sha256(plain.encode()).hexdigest()[:32]}.json")
