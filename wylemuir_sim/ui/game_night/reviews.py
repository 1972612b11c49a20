"""Has records reviewed in the background, one to a worker, while a page waits for them."""

from collections.abc import Sequence
from pathlib import Path

from wylemuir_sim.game_night.digests import Digest, digest_record, kept_digest
from wylemuir_sim.players.review.reviewer import review_workers
from wylemuir_sim.players.workers import Job


class Reviews:
    def __init__(self) -> None:
        self._workers = review_workers()
        self._jobs: dict[Path, Job[Digest | None]] = {}
        self._done: dict[Path, Digest | None] = {}
        self._wanted: list[Path] = []

    def want(self, records: Sequence[Path]) -> None:
        for record in records:
            if record not in self._done and (digest := kept_digest(record)):
                self._done[record] = digest
        self._wanted = [record for record in records if record not in self._done]

    @property
    def waiting(self) -> int:
        return len(self._wanted)

    def of(self, record: Path) -> Digest | None:
        return self._done.get(record)

    def advance(self) -> bool:
        """Says whether another review is done."""
        over = [record for record, job in self._jobs.items() if job.is_done]
        for record in over:
            self._done[record] = self._jobs.pop(record).result()
        self._wanted = [record for record in self._wanted if record not in over]
        coming = next((record for record in self._wanted if record not in self._jobs), None)
        if coming and len(self._jobs) < self._workers.count:
            self._jobs[coming] = Job(self._workers, digest_record, coming)
        return bool(over)

    def close(self) -> None:
        self._workers.close()
