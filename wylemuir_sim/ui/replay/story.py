"""What may be told of a line of moves: its sentences, its highlights and its chapters."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from wylemuir_sim.game.history import Node
from wylemuir_sim.rules.model.events import Category, Event
from wylemuir_sim.rules.model.moves import Dismount
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.table import badges


class Feature(Enum):
    """What the timeline marks, from the most notable to the least."""

    VICTORY = "won", "trophy", theme.BRASS_LIGHT
    COMMENT = "", "comment", theme.FOCUS
    KILL = "defeated", "skull", theme.CREAM
    UNSEATING = "unseated", "unseat", (255, 170, 90)
    MOUNT = "mounted", "mount", theme.GOOD
    PURCHASE = "bought", "gold", badges.CLAW
    BRANCH = "", "branch", theme.FOCUS
    HIT = "damaged", "health", badges.HEALTH

    def __init__(self, event: str, icon: str, colour: Colour) -> None:
        self.event, self.icon, self.colour = event, icon, colour


_BY_EVENT = {feature.event: feature for feature in Feature if feature.event}
_RANK = {feature: rank for rank, feature in enumerate(Feature)}
_LONGEST_OUTCOME = 100  # Letters. Two results that take more are cut down to the better one.
_LONGEST_GIST = 70


class Moment(NamedTuple):
    move: int
    feature: Feature
    words: str

    @property
    def rank(self) -> int:
        return _RANK[self.feature]


class GameChapter(NamedTuple):
    move: int
    title: str


def is_shot(events: Iterable[Event]) -> bool:
    return any(event.is_shot for event in events)


def gist(comment: str) -> str:
    """A comment for a row of a list: whole, or else its start."""
    return comment if len(comment) <= _LONGEST_GIST else f"{comment[:_LONGEST_GIST].rstrip()}…"


def lone_team(setup: Setup, root: Node) -> str | None:
    """The one team that people play, if the computer plays all the others."""
    teams = {side.team for side in root.scene.sides} | {player.team for player in setup.players}
    computers = {player.team for player in setup.players if player.computer}
    persons = {player.team for player in setup.players if not player.computer}
    persons |= teams - computers
    return persons.pop() if len(persons) == 1 else None


class Story:
    """`line` runs from the root, so a move's number is its index.

    Until the line ends in a victory, only `confidant`'s secrets are told.
    """

    def __init__(self, line: Sequence[Node], confidant: str | None = None) -> None:
        self.line, self._confidant = line, confidant
        self.is_finished = line[-1].scene.winner is not None

    @property
    def last(self) -> int:
        return len(self.line) - 1

    def holds(self, node: Node) -> bool:
        return node.depth <= self.last and self.line[node.depth] is node

    def may_see(self, audience: str | None) -> bool:
        return self.is_finished or audience in (None, self._confidant)

    def hides_some_of(self, scene: Scene) -> bool:
        owners = [board.audience for board in scene.boards]
        owners += [piece.team for piece in scene.pieces if piece.face_down]
        return not all(map(self.may_see, owners))

    @cached_property
    def has_secrets(self) -> bool:
        """Whether anything along the line is still being hidden."""
        return not self.is_finished and any(self.hides_some_of(node.scene) for node in self.line)

    @cached_property
    def seen_teams(self) -> frozenset[str]:
        """Those whose face-down pieces show."""
        teams = {p.team for node in self.line for p in node.scene.pieces if p.face_down and p.team}
        return frozenset(filter(self.may_see, teams))

    def events(self, node: Node) -> list[Event]:
        return [event for event in node.events if self.may_see(event.audience)]

    def headline(self, node: Node) -> str:
        """What was done. It comes from the events alone, since the move may name a secret."""
        if node.parent is None:
            return "The table is set"
        events = self.events(node)
        if (placed := sum(event.kind == "placed" for event in events)) > 1 and not is_shot(events):
            return f"{placed} pieces take up position"
        shots = (event for event in events if event.is_shot)
        deeds = (event for event in events if not event.is_in(Category.BOOKKEEPING))
        first = next(shots, None) or next(deeds, None) or next(iter(events), None)
        return first.text if first else "A choice is made"

    def outcome(self, node: Node) -> str | None:
        """The most notable results of a shot, if it had any."""
        events = self.events(node)
        if not (node.parent and (is_shot(events) or node.scene.winner)):
            return None
        notable = [event for event in events if event.is_in(Category.HIGHLIGHT)]
        best = sorted(notable, key=lambda event: _RANK[_BY_EVENT[event.kind]])[:2]
        if sum(len(event.text) for event in best) > _LONGEST_OUTCOME:
            del best[1:]
        told = [event for event in notable if event in best]
        told = told or [event for event in events if event.is_in(Category.OUTCOME)][:1]
        return ". ".join(event.text.removesuffix(".") for event in told) or None

    def moments_of(self, node: Node) -> Iterator[Moment]:
        for event in self.events(node) if node.parent else ():
            if event.is_in(Category.HIGHLIGHT):
                yield Moment(node.depth, _BY_EVENT[event.kind], event.text)
        if node.comment:
            yield Moment(node.depth, Feature.COMMENT, gist(node.comment))
        if len(node.children) > 1:
            yield Moment(node.depth, Feature.BRANCH, "The game branches here")

    @cached_property
    def moments(self) -> list[Moment]:
        return [moment for node in self.line for moment in self.moments_of(node)]

    @cached_property
    def chapters(self) -> list[GameChapter]:
        """The mode's own, such as a campaign's rooms, or failing those the rounds."""
        named = self._stretches(node.scene.chapter for node in self.line)
        if len(named) > 1:
            return named
        rounds = (node.scene.round for node in self.line)
        return self._stretches(f"Round {number}" if number else "" for number in rounds)

    @staticmethod
    def _stretches(titles: Iterable[str]) -> list[GameChapter]:
        chapters: list[GameChapter] = []
        for move, title in enumerate(titles):
            if title and not (chapters and chapters[-1].title == title):
                chapters.append(GameChapter(move, title))
        return chapters

    @cached_property
    def turns(self) -> list[int]:
        """The moves after which a turn begins, and the two ends of the line."""
        stops = {0, self.last}
        for before, node in pairwise(self.line):
            if node.scene.turns != before.scene.turns:
                # The count rises with the action, but a dismount before it is part of the turn.
                stops.add(before.depth - isinstance(before.move, Dismount))
        return sorted(stops)

    def latest_shot(self, move: int) -> Node | None:
        """The flick or template of this move, or else the last one before it."""
        earlier = (self.line[index] for index in range(move, 0, -1))
        return next((node for node in earlier if is_shot(self.events(node))), None)
