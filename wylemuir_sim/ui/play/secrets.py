"""Keeps hidden cards and face-down pieces hidden at a screen that several people share."""

from collections.abc import Iterable

from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.prompts import Prompt
from wylemuir_sim.rules.model.scene import Scene


def _hidden_things(scene: Scene) -> tuple[object, ...]:
    boards = [board for board in scene.boards if board.audience]
    return boards, [piece.id for piece in scene.pieces if piece.face_down]


def _is_placing(prompt: Prompt) -> bool:
    return any(not offer.dismount for offer in prompt.places)


def touches_secrets(before: Scene, events: Iterable[Event], after: Scene) -> bool:
    """Whether a move drew, showed or hid anything, so that it cannot be tried and taken back."""
    told_to_some = any(event.audience for event in events)
    return told_to_some or _hidden_things(before) != _hidden_things(after)


class Onlookers:
    """Whose secrets may be on the screen. `teams` are those that have a person at it."""

    def __init__(self, teams: Iterable[str]) -> None:
        self.teams = frozenset(teams)
        self._alone: str | None = None  # The team that has the screen to itself for now.

    @property
    def viewer(self) -> str | None:
        return next(iter(self.teams)) if len(self.teams) == 1 else self._alone

    def may_see(self, audience: str | None) -> bool:
        return audience in (None, self.viewer)

    def must_cover(self, prompt: Prompt | None) -> bool:
        if prompt is None or not prompt.secret:
            return False
        return prompt.team in self.teams and not self.may_see(prompt.team)

    def hand_to(self, team: str | None) -> None:
        """The others look away; with None they may look again."""
        self._alone = team

    def follow(self, prompt: Prompt | None) -> None:
        """Everyone looks again, unless the same team goes on in secret or sets a piece down."""
        goes_on = prompt and prompt.team == self._alone and (prompt.secret or _is_placing(prompt))
        if not goes_on:
            self._alone = None
