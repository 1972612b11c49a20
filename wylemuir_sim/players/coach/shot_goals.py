"""What a player hopes for from the next shot."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wylemuir_sim.game.drills import Drill
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.goals import Attempt, Goal, Ring, sentence
from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Act, Choose, Flick, Move, UseTemplate
from wylemuir_sim.rules.model.prompts import TemplateOffer
from wylemuir_sim.rules.play.turn import Turn

SET_UP_RADIUS = 22.0
"""How near to the solution's spot a flick that only moves must stop, in millimetres."""

_LOOK_AHEAD = 3
_JUST_INSIDE = 0.05  # Degrees.


class Wish(NamedTuple):
    """It is granted when any one of `attempts` is met. They all stand at the same game."""

    words: str
    attempts: tuple[Attempt, ...]

    @property
    def game(self) -> Game:
        return self.attempts[0].game

    def after(self, move: Move) -> Wish:
        """Raises IllegalMoveError."""
        return self.at(self.game.play(move, paths=False))

    def at(self, game: Game) -> Wish:
        """The wish once the move that led to `game` has been played."""
        return Wish(self.words, tuple([attempt.after(game) for attempt in self.attempts]))

    def is_within_reach(self, depth: int = _LOOK_AHEAD) -> bool:
        """Whether it is granted, or will be by templates and choices, which take no skill."""
        if self.is_met:
            return True
        if not depth or self.is_settled or all(attempt.is_lost for attempt in self.attempts):
            return False
        moves = sure_moves(self.game, self.attempts[0].team)
        return any(self.after(move).is_within_reach(depth - 1) for move in moves)

    @property
    def is_met(self) -> bool:
        return any(attempt.is_met for attempt in self.attempts)

    @property
    def is_settled(self) -> bool:
        """Whether it is plain that no template or choice is to come."""
        state = self.game.state
        if state.winner or isinstance(head := state.agenda[0], Turn):
            return True
        return isinstance(head, Action) and head.asks_only_for_flicks(state)

    def is_granted_by(self, move: Move) -> bool:
        try:
            return self.after(move).is_within_reach()
        except IllegalMoveError:
            return False


def sure_moves(game: Game, team: str | None) -> Iterator[Move]:
    prompt = game.prompt
    if prompt is None or prompt.team not in (None, team):
        return
    for offer in prompt.templates:
        yield from (UseTemplate(offer.name, angle) for angle in _telling_angles(game, offer, team))
    yield from (option.move for option in prompt.options if isinstance(option.move, Choose))


def _telling_angles(game: Game, offer: TemplateOffer, team: str | None) -> list[float]:
    """Each angle at which a template only just keeps a foe. One of them covers the most."""
    state, (inner, outer, opening), angles = game.state, offer.template, []
    for foe in state.characters():
        if state.ruleset.is_foe(team, foe):
            radius = state.body(state.disc_of(foe)).radius
            away = math.dist(foe.spot, offer.centre)
            if away > radius and inner - radius < away < outer + radius:
                # The widest part of the disc that lies between the template's two radii.
                reach = min(max(math.sqrt(away**2 - radius**2), inner), outer)
                cosine = min(1.0, (away**2 + reach**2 - radius**2) / (2 * away * reach))
                aside = opening / 2 + math.degrees(math.acos(cosine)) - _JUST_INSIDE
                angles.append(bearing(offer.centre, foe.spot) + aside)
    return angles[:1] if opening >= 360 else angles


def wish_of(attempt: Attempt) -> Wish:
    """To meet what is left of an attempt's goal."""
    checks = attempt.checks
    left = [check for check in checks if not check.holds or check.kind in ("avoid", "stop")]
    return Wish(sentence(left or checks), (attempt,))


def usual_wishes(game: Game) -> list[Wish]:
    """What the piece whose action is under way could hope for. The first is any gain at all."""
    action, state = game.scene.action, game.state
    if action is None:
        return []
    actor = state.pieces[action.piece]
    blank = Goal((actor.id,), turns=0)
    foes = [p for p in state.characters() if state.ruleset.is_foe(actor.team, p)]
    wyverns = [p for p in state.on_mat() if p.is_wyvern and not actor.rides]
    free = [w for w in wyverns if state.ruleset.why_not_mount(state, actor, w) is None]
    gains = [
        blank._replace(damage=1),
        *(blank._replace(mount=wyvern.id) for wyvern in free),
        *(blank._replace(unseat=(foe.id,)) for foe in foes if foe.rides_wild),
    ]
    others = [blank._replace(damage=2), *(blank._replace(hit=(foe.id,)) for foe in foes)]
    any_gain = Wish("Hurt, mount or unseat", tuple(Attempt(goal, game) for goal in gains))
    return [any_gain, *(wish_of(Attempt(goal, game)) for goal in (*gains, *others))]


def drill_wish(drill: Drill, attempt: Attempt, played: Sequence[Move]) -> Wish:
    """What the next shot of a drill is for. `played` led to `attempt`.

    That is the goal, unless the solution has more flicks or turns to come: then it is whatever the
    solution's own flick achieves at this point.
    """
    if drill.goal.win:
        return next(iter(usual_wishes(attempt.game)), wish_of(attempt))
    index = sum(isinstance(move, Flick) for move in played)
    places = [place for place, move in enumerate(drill.solution) if isinstance(move, Flick)]
    later = drill.solution[places[index] + 1 :] if index < len(places) else ()
    if not (any(isinstance(move, Act | Flick) for move in later) and drill.is_solved):
        return wish_of(attempt)
    before = drill.begin().play(*drill.solution[: places[index]])
    actions = before.game.scene.action, attempt.game.scene.action
    if len({action and (action.piece, action.sequence, action.done) for action in actions}) > 1:
        return wish_of(attempt)
    step = _achieved(before, before.play(drill.solution[places[index]]))
    return wish_of(Attempt(step, attempt.game))


def _achieved(before: Attempt, after: Attempt) -> Goal:
    goal, pieces = before.goal, after.game.pieces
    mounted = (event.other for event in after.game.events if event.kind == "mounted")
    step = Goal(
        goal.by,
        hit=tuple(piece for piece in goal.hit if piece in after.hit - before.hit),
        mount=next(mounted, None),
        unseat=tuple(sorted(after.unseated - before.unseated)),
        claws=after.claws - before.claws,
        turns=0,
    )
    if not (step.hit or step.claws):
        step = step._replace(damage=after.damage - before.damage)
    if step == Goal(goal.by, turns=0):
        discs = [event.motion.disc.id for event in after.game.events if event.motion]
        moved = next((pieces[disc] for disc in discs if disc in pieces), pieces[goal.by[0]])
        step = step._replace(stop=(Ring(moved.id, moved.spot, SET_UP_RADIUS),))
    return step._replace(avoid=goal.avoid)
