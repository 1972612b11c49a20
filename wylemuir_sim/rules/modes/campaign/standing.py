"""What the party has beyond its health, in points of damage, for the computer to weigh."""

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.games.catacombs.belongings import frequency, is_item
from wylemuir_sim.rules.games.catacombs.traits import SHADOW, Frequency
from wylemuir_sim.rules.model.cards import HEROIC, Kind
from wylemuir_sim.rules.model.pieces import FROZEN, Piece, Zone
from wylemuir_sim.rules.modes.campaign.journey import journey_of
from wylemuir_sim.rules.modes.campaign.merchant import list_price
from wylemuir_sim.rules.modes.campaign.traits import SPRING

_ROOM = 7.0  # More than all that loses its point as the end comes nearer.
_GOLD = 0.1
_ITEM = 0.2  # For each gold of its price, so that buying beats hoarding.
_SPELL, _SPELLS_PER_FIGHT = 0.6, 2
_POISON = 0.7
_ALIVE = 2.0
_LORD_HEALTH = 0.7  # On top of its worth as health: only the Lord's death ends the game.
_SHADOW_DEPTH = 0.006  # For each mm between a shadow and the edge.


def party_standing(state: State) -> float:
    later = journey_of(state).fights_left - 1
    total = -_ROOM * later
    for piece in state.pieces.values():
        kind = piece.card.kind
        if kind is Kind.HERO and piece.team == HEROIC:
            total += _hero(state, piece, later)
        elif kind is Kind.LORD:
            total -= _LORD_HEALTH * (piece.health or 0)
        elif piece.at and SHADOW.of(piece.card) and FROZEN not in piece.status:
            x, y = piece.at
            total -= _SHADOW_DEPTH * min(x, y, state.mat.width - x, state.mat.height - y)
    return total


def _hero(state: State, hero: Piece, later: int) -> float:
    """`later` is how many fights follow the present or next one."""
    worth = _GOLD * hero.gold + _ALIVE * (hero.zone is not Zone.OUT)
    if hero.poison:
        worth -= _POISON * sum(hero.poison) ** 1.5 / 2
    spells = 0
    for card_id in hero.cards:
        card = state.setup.cards[card_id]
        if card.kind is Kind.SPELL:
            spells += 1
        elif is_item(card):
            if later > 0 or frequency(card) is not Frequency.GAME:
                # A rider must dismount to use most Items.
                worth += _ITEM * list_price(card) * (0.6 if hero.bond else 1.0)
        elif later > 0:
            worth += 0.6 * (SPRING.of(card) // 2)
    return worth + _SPELL * min(spells, _SPELLS_PER_FIGHT * max(0, later))
