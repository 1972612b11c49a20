"""Runs one scenario and reports on it, for people or as JSON."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wylemuir_sim.cli.content import read_and_warn
from wylemuir_sim.cli.reporting import Status, complain, say
from wylemuir_sim.files.disk import stamp_of
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.expectations import piece_report, unmet
from wylemuir_sim.files.records import save_record
from wylemuir_sim.game.history import History
from wylemuir_sim.game.verify import first_difference
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.setup import Library


@dataclass
class Report:
    """After an illegal move, `history` holds the moves before it."""

    file: str
    history: History | None = None
    error: str | None = None
    failed: list[str] = field(default_factory=list)

    @property
    def status(self) -> Status:
        return Status.BAD_INPUT if self.error else Status.FAILED if self.failed else Status.FINE

    def _events(self) -> list[tuple[int, Event]]:
        nodes = self.history.node.path() if self.history else []
        return [(node.depth, event) for node in nodes for event in node.events]

    def as_json(self) -> dict[str, Any]:
        game = self.history.game if self.history else None
        return {
            "file": self.file,
            "ok": self.status is Status.FINE,
            "error": self.error,
            "failed": self.failed,
            "winner": game.winner if game else None,
            "pools": dict(game.pools) if game and game.pools is not None else None,
            "pieces": {key: piece_report(p) for key, p in game.pieces.items()} if game else {},
            "events": [
                {"move": move, "kind": event.kind, "rule": event.rule, "text": event.text}
                for move, event in self._events()
            ],
        }

    def tell(self) -> None:
        if self.history is not None:
            say(f"{self.history.title} ({self.file})" if self.history.title else self.file)
        for move, event in self._events():
            say(f"{move:4}  {event.text}" + (f" ({event.rule})" if event.rule else ""))
        for failure in self.failed:
            say(f"FAILED {self.file}: {failure}")
        if self.error:
            complain(self.error)
        elif not self.failed:
            say(f"ok {self.file}")


def run_file(file: str, library: Library, record: Path | None = None) -> Report:
    report = Report(file)
    try:
        scenario = read_and_warn(file, library)
        if scenario.record and first_difference(scenario.record) is None:
            # Played in one run from the start, another system's last digits would add up.
            report.history = history = scenario.record
            history.go_to(history.main_line()[-1])
        else:
            report.history = history = scenario.start()
            scenario.play(history)
        report.failed = unmet(scenario.expect, history.game)
        if record is not None:
            _refuse_to_replace(scenario.document.file, record)
            save_record(history, record)
    except FileError as error:
        report.error = str(error)
    return report


def _refuse_to_replace(source: str, record: Path) -> None:
    """The record would lack the source's `expect` and its remarks."""
    if stamp_of(record) == stamp_of(Path(source)):
        raise FileError(record, "this is the file being run; give the record another name")
