"""What a position is worth to a player, in points, for the computer."""

import math

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.modes.battlesites import traits, war
from wylemuir_sim.rules.modes.battlesites.duels import HIT_BONUS
from wylemuir_sim.rules.modes.battlesites.war import war_of

_ITEM_DRAW = 2.0  # About the mean battle number.
_HIT_CHANCE = 0.8


def prospects(state: State, team: str) -> float:
    return _assets(state, team) - _assets(state, war.rival_of(state, team)) + _duel(state, team)


def _strength(state: State, piece: Piece) -> float:
    return war.might(state, piece) + _ITEM_DRAW * bool(piece.cards)


def _edge(lead: float) -> float:
    """From -1 to 1: how much likelier a fighter with this lead is to win than to lose."""
    return math.tanh(lead / 1.5)


def _assets(state: State, team: str) -> float:
    now, seat = war_of(state), war.seat_of(state, team)
    worth = seat.points + 0.2 * seat.coins + 0.15 * len(seat.hand) + 1.2 * len(seat.shards)
    worth += 0.01 * sum(seat.shards)  # A higher shard removes more kinds of card.
    for piece in state.characters(team):
        worth += 0.35 * sum(
            state.setup.cards[card].cost or 0 for card in (piece.card.id, *piece.cards)
        )
    for site, card in enumerate(now.sites):
        own = war.garrison(state, site, team)
        foes = war.garrison(state, site, war.rival_of(state, team))
        if own and not foes:
            worth += 1.0
        fit = [piece for piece in own if piece.id not in now.resting]
        if fit and foes:
            lead = max(_strength(state, p) for p in fit) - min(_strength(state, p) for p in foes)
            prize = war.stat(state.setup.cards[card], traits.POINTS) + 1
            is_over = team == state.turn and site in now.contested
            worth += (0.2 if is_over else 0.4) * prize * max(0, _edge(lead))
    return worth


def _duel(state: State, team: str) -> float:
    now = war_of(state)
    if now.duel is None:
        return 0.0
    lead = 0.0
    for piece in (state.pieces[now.duel.attacker], state.pieces[now.duel.defender]):
        landed = piece.id in now.duel.hits if piece.id in now.duel.flicked else _HIT_CHANCE
        lead += (1 if piece.team == team else -1) * (_strength(state, piece) + HIT_BONUS * landed)
    site = state.setup.cards[now.sites[now.posts[now.duel.attacker]]]
    return (war.stat(site, traits.POINTS) + 1) * _edge(lead)
