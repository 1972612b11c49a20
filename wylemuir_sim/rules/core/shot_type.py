"""What every kind of shot can do. Each module of `rules.shots` lists its kinds in `SHOTS`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.moves import Choose, Move
from wylemuir_sim.rules.model.prompts import FlickOffer, Option, TemplateOffer


class ShotResult(NamedTuple):
    """What is left to resolve of a shot, and whom it struck (for chain, C61)."""

    steps: tuple[Step, ...] = ()
    struck: tuple[str, ...] = ()


@dataclass(frozen=True)
class ShotType(ABC):
    name: str
    rule: str
    summary: str
    damage: int = 0

    # The move that takes it. With `Choose`, naming the subject is the whole shot.
    taken_by: ClassVar[type[Move]] = Choose
    takes_argument: ClassVar[bool] = False
    aliases: ClassVar[tuple[str, ...]] = ()
    question: ClassVar[str] = "choose whom to use it on"

    def summary_under(self, options: Mapping[str, object]) -> str:
        """What it does in a match with these options."""
        return self.summary

    def argument_refusal(self, argument: str) -> str | None:
        """What is wrong with the words that follow its name, if it takes any."""
        return None

    def subjects(self, state: State, attack: Attack) -> list[Option] | None:
        """What may be named first: None if nothing need be, empty if the shot is impossible."""
        return None

    def worth_offering(self, state: State, subjects: list[Option]) -> list[Option]:
        """The subjects that the prompt lists. The others gain nothing, but stay legal."""
        return subjects

    def offers(self, state: State, attack: Attack) -> list[FlickOffer | TemplateOffer]:
        return []

    def instruction(self, state: State, attack: Attack) -> str:
        """What the player should do, to follow the actor's name."""
        return self.question

    @abstractmethod
    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        """Take the shot, or raise IllegalMoveError."""

    def closing_steps(self, attack: Attack) -> tuple[Step, ...]:
        """What follows the whole sequence in which this shot was taken."""
        return ()
