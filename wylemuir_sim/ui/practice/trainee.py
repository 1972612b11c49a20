"""The person who is practising, and their results."""

from datetime import datetime
from functools import cached_property

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.people import Person
from wylemuir_sim.files.progress import Ledger
from wylemuir_sim.game.drill_results import DrillResult
from wylemuir_sim.players.progress import Progress
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.practice.coached_aims import CoachedAims


class Trainee:
    """Whoever the Practice screen names, unless a `person` is given."""

    def __init__(self, app: App, person: Person | None = None) -> None:
        self.app, self._person = app, person
        self.coached = CoachedAims()
        self._progress: tuple[str, Progress] | None = None

    @cached_property
    def ledger(self) -> Ledger:
        ledger = Ledger()
        if errors := ledger.errors:
            more = f" So were {len(errors) - 1} more." if errors[1:] else ""
            self.app.warn(f"A progress file was skipped and left as it is. {errors[0]}{more}")
        return ledger

    @property
    def name(self) -> str:
        return self._person.name if self._person else self.app.company.trainee

    @property
    def choices(self) -> list[str]:
        """Everyone who could practise."""
        people = self.app.company.people
        names = (*people.names, *self.ledger.players, self.name)
        return list(dict.fromkeys(map(people.name_now, names)))

    def choose(self, name: str) -> None:
        """Someone new joins the list of people. They practise with their own hand."""
        self.app.company.change(lambda people: people.with_names([name]))
        person = self.app.company.people.find(name)
        hand = person.hand if person else self.app.settings.practice_hand
        self.app.change_settings(practice_player=name, practice_hand=hand)

    def seat(self, team: str) -> Player:
        return Player(self.name, team, hand=self.app.settings.practice_hand)

    @property
    def progress(self) -> Progress:
        if self._progress is None or self._progress[0] != self.name:
            self._progress = self.name, self.progress_of(self.name)
        return self._progress[1]

    def progress_of(self, player: str) -> Progress:
        """Under every name that they have had."""
        now = self.app.company.people.name_now
        own = (name for name in self.ledger.players if now(name) == now(player))
        return Progress(result for name in own for result in self.ledger.results(name))

    def reload(self) -> None:
        self.ledger.reload()
        self._progress = None

    def note(
        self, puzzle: str, skill: str, met: bool = False, hand: str | None = None,
        rating: int | None = None, name: str = "",
    ) -> None:  # fmt: skip
        """Records what has become of a puzzle or a mistake. Local time tells the day."""
        now = datetime.now().astimezone()
        self.record(
            DrillResult(name or self.name, now, puzzle, skill, met, hand=hand, rating=rating)
        )

    def record(self, result: DrillResult) -> None:
        self._progress = None
        try:
            self.ledger.add(result)
        except FileError as error:
            self.app.warn(f"Your progress could not be saved. {error}")
