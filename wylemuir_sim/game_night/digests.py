"""What standings and reels need of a record's review. A kept digest may be thrown away."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wylemuir_sim.files.disk import Stamp, read_text, stamp_of, write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.game.history import History
from wylemuir_sim.game_night.highlights import Award, Highlight, awards, best_shots
from wylemuir_sim.game_night.results import BAD_CACHE, cache_path
from wylemuir_sim.game_night.tally import tallies
from wylemuir_sim.players.review.results import Review
from wylemuir_sim.players.review.reviewer import Reviewer
from wylemuir_sim.reviews import keep_review, kept_review


class Digest(NamedTuple):
    """Its names are those in the record."""

    accuracy: dict[str, float]
    shots: list[Highlight]
    awards: list[Award]

    @classmethod
    def of(cls, history: History, review: Review) -> "Digest":
        counts = tallies(history, history.main_line())
        known = {n: s.accuracy for n, s in review.players.items() if s.accuracy is not None}
        return cls(known, best_shots(counts, review), awards(counts, review))


def kept_digest(record: Path) -> Digest | None:
    with suppress(*BAD_CACHE):
        stamp, (accuracy, shots, earned) = json.loads(read_text(cache_path("digests", record)))
        if tuple(stamp) == stamp_of(record):
            return Digest(
                dict(accuracy), [*map(Highlight._make, shots)], [*map(Award._make, earned)]
            )
    return None


def keep_digest(record: Path, stamp: Stamp, digest: Digest) -> None:
    with suppress(FileError):  # It costs only the time to work it out again.
        write_atomically(cache_path("digests", record), json.dumps([stamp, digest]))


def read_game(record: Path) -> History:
    """Raises FileError."""
    return read_scenario(record, shipped_library()).history()


def digest_record(record: Path) -> Digest | None:
    """Takes seconds, so it is a job for a worker. None if the record cannot be read."""
    stamp = stamp_of(record)
    try:
        history = read_game(record)
    except FileError:
        return None
    review = kept_review(history)
    if review is None:
        review = Reviewer(history).finish()
        keep_review(history, review)
    digest = Digest.of(history, review)
    keep_digest(record, stamp, digest)
    return digest
