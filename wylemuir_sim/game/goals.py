"""What a drill asks for, and how far an attempt has got with it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.model.events import Motion
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.play.turn import Turn

if TYPE_CHECKING:
    from wylemuir_sim.game.game import Game


class Ring(NamedTuple):
    """A circle in which the centre of a piece must stop."""

    piece: str
    at: Point
    radius: float


class Goal(NamedTuple):
    """Every condition must hold at once, within `turns` turns of the pieces in `by`."""

    by: tuple[str, ...]
    hit: tuple[str, ...] = ()  # Hurt; or touched by the flicked disc, where nothing could hurt.
    avoid: tuple[str, ...] = ()  # Touched by nothing, and not hurt.
    stop: tuple[Ring, ...] = ()
    mount: str | None = None
    unseat: tuple[str, ...] = ()
    damage: int = 0
    claws: int = 0
    bank: bool = False  # A touch counts only after a rebound from an obstacle or a wall.
    win: bool = False
    turns: int = 1


class Check(NamedTuple):
    """A condition in words. `kind` is the name of the goal's field."""

    kind: str
    words: str
    holds: bool


class Attempt(NamedTuple):
    """A goal, and all that has counted towards it up to `game`. Begin with the first two."""

    goal: Goal
    game: Game
    hit: frozenset[str] = frozenset()
    disturbed: frozenset[str] = frozenset()
    unseated: frozenset[str] = frozenset()
    damage: int = 0
    claws: int = 0
    banked: bool = False
    turns: int = 0

    @property
    def team(self) -> str | None:
        return self.game.state.pieces[self.goal.by[0]].team

    def play(self, *moves: Move, paths: bool = False) -> Attempt:
        """Raises IllegalMoveError."""
        attempt = self
        for move in moves:
            attempt = attempt.after(attempt.game.play(move, paths))
        return attempt

    def after(self, game: Game) -> Attempt:
        """The attempt once the move that led to `game` has been played."""
        goal, before, hit, disturbed, unseated, damage, claws, banked, turns = self
        team, pieces = self.team, game.state.pieces
        turns += game.state.turns > before.state.turns and game.state.turn == team
        touched: frozenset[str] | None = None
        for event in game.events:
            piece = pieces.get(event.piece or "")
            if event.motion:
                touched = _touched(event.motion, after_a_rebound=goal.bank)
                banked |= _rebounds_first(event.motion)
                pairs = ((c.first, c.second or c.first) for c in event.motion.outcome.contacts)
                disturbed = disturbed.union(*pairs)
            elif event.kind == "missed" and event.rule == "K23":
                touched = frozenset()
            elif piece is None:
                continue
            elif event.kind == "damaged":
                disturbed |= {piece.id}
                if piece.team != team and not (goal.bank and touched is not None):
                    hit |= {piece.id}
                damage += event.amount * (piece.team != team)
            elif event.kind == "unseated":
                unseated |= {piece.id}
            elif event.kind == "claws" and piece.team == team:
                claws += max(0, event.amount)
        if touched:
            reached = touched.union(p.id for p in pieces.values() if p.rides in touched)
            hit |= reached - _only_nudged(before, game, reached, team)
            banked |= goal.bank
        return Attempt(goal, game, hit, disturbed, unseated, damage, claws, banked, turns)

    def _conditions(self) -> Iterator[tuple[str, str, bool]]:
        """Each one's kind, the piece that it is about, and whether it holds."""
        goal, state = self.goal, self.game.state
        if goal.bank:
            yield "bank", "", self.banked
        yield from (("unseat", rider, rider in self.unseated) for rider in goal.unseat)
        if goal.mount:
            riders = (state.pieces.get(piece) for piece in goal.by)
            yield "mount", goal.mount, any(rider and rider.rides == goal.mount for rider in riders)
        yield from (("hit", piece, piece in self.hit) for piece in goal.hit)
        if goal.claws:
            yield "claws", "", self.claws >= goal.claws
        if goal.damage:
            yield "damage", "", self.damage >= goal.damage
        for ring in goal.stop:
            yield "stop", ring.piece, self.distance_to(ring) <= ring.radius
        if goal.win:
            yield "win", "", state.winner is not None and state.winner == self.team
        yield from (("avoid", piece, piece not in self.disturbed) for piece in goal.avoid)

    def distance_to(self, ring: Ring) -> float:
        piece = self.game.state.pieces.get(ring.piece)
        return math.dist(piece.at, ring.at) if piece and piece.at else math.inf

    @property
    def checks(self) -> list[Check]:
        return [Check(kind, self._words(kind, of), ok) for kind, of, ok in self._conditions()]

    def _words(self, kind: str, piece_id: str) -> str:
        piece, goal = self.game.state.pieces.get(piece_id), self.goal
        claws = "a claw" if goal.claws == 1 else f"{goal.claws} claws"
        name = piece.name if piece else piece_id
        return _WORDS[kind].format(name=name, damage=goal.damage, claws=claws)

    @property
    def is_met(self) -> bool:
        return self.turns <= self.goal.turns and all(holds for *_, holds in self._conditions())

    @property
    def is_lost(self) -> bool:
        """Whether the goal is not met, and no further move of this attempt can meet it."""
        state, turns = self.game.state, self.goal.turns
        if self.is_met:
            return False
        if state.winner or self.turns > turns or self.disturbed.intersection(self.goal.avoid):
            return True
        waiting = state.agenda[0]
        return self.turns == turns and isinstance(waiting, Turn) and waiting.counted

    @property
    def is_over(self) -> bool:
        return self.is_met or self.is_lost


_WORDS = {
    "bank": "Rebound first",
    "unseat": "Unseat {name}",
    "mount": "Mount {name}",
    "hit": "Hit {name}",
    "claws": "Earn {claws}",
    "damage": "Deal {damage} damage",
    "stop": "Stop {name} in the ring",
    "win": "Win the match",
    "avoid": "Leave {name} alone",
}


def _only_nudged(before: Game, after: Game, reached: frozenset[str], team: str | None) -> set[str]:
    """The foes that came to no harm, where the sequence has a shot that does some."""
    action, kinds, state = current_action(before.state), before.state.shots, before.state
    if action is None or not any(kinds[shot.name].damage for shot in action.sequence.shots):
        return set()
    harmed = {event.piece for event in after.events if event.kind in ("damaged", "blocked")}
    foes = (p.id for p in state.characters() if p.team != team and not p.rides_wild)
    return set(reached.intersection(foes) - harmed)


def _rebounds_first(motion: Motion) -> bool:
    contacts = motion.outcome.contacts
    return bool(contacts) and contacts[0].second is None


def _touched(motion: Motion, after_a_rebound: bool) -> frozenset[str]:
    touched, counts = set(), not after_a_rebound
    for other, _ in motion.outcome.met_by(motion.disc.id):
        if other is None:
            counts = True
        elif counts:
            touched.add(other)
    return frozenset(touched)


def sentence(checks: Iterable[Check]) -> str:
    """Conditions as one phrase: "Unseat Bandit and mount Drake"."""
    first, *rest = [check.words for check in checks] or [""]
    *most, last = first, *(words[0].lower() + words[1:] for words in rest)
    return f"{', '.join(most)} and {last}" if most else last
