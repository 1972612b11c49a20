"""Moments of games that are kept for practice. Each is a record of its own, cut off at its shot.

So it holds its cards and every outcome on the way, and needs neither the game's record nor a pack.
"""

import hashlib
import json
from datetime import UTC, datetime
from pathlib import Path

from wylemuir_sim.files.codec import codec_for
from wylemuir_sim.files.disk import user_path, write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.listing import read_entry
from wylemuir_sim.files.records import RecordWriter, Snapshot
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.game.history import History, Node
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Library

_MOST_MOVES_TO_A_SHOT = 5


def moment_path(name: str) -> Path:
    return user_path("mistakes", f"{name}.yaml")


def keep_moment(history: History, played: Node) -> str:
    """Keeps the position before a move, once. Answers with its name. Raises FileError."""
    before, line = played.parent or played, played.path()
    scene = codec_for(Scene).dump(before.scene, None, history.setup.cards)
    facts = json.dumps([history.setup.seed, before.depth, scene], sort_keys=True)
    name = hashlib.sha256(facts.encode()).hexdigest()[:16]
    if read_entry(moment_path(name)).error:
        for _ in range(_MOST_MOVES_TO_A_SHOT):
            if not any(event.is_shot for event in line[-1].events):
                line += line[-1].children[:1]
        title = f"{history.title or modes()[history.setup.mode].title}, move {played.depth}"
        snapshot = Snapshot(title, line, [], before, datetime.now(UTC), played="never")
        write_atomically(moment_path(name), RecordWriter(history.setup, line).parts(snapshot))
    return name


def read_moment(name: str) -> History:
    """It stands at the moment, and the moves that were played then follow. Raises FileError."""
    record = read_scenario(moment_path(name), Library()).record
    if record is None:
        raise FileError(moment_path(name), "this is not a record")
    return record
