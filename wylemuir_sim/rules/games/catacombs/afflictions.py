"""The four modifiers that only Catacombs has (W7): petrify, stun, poison and corrosion."""

from collections import Counter

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.catacombs.belongings import is_item, take_away
from wylemuir_sim.rules.games.catacombs.traits import POISON
from wylemuir_sim.rules.model.attacks import Attack, Wound
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.pieces import STUNNED, Piece, Zone
from wylemuir_sim.rules.model.piles import less_one
from wylemuir_sim.rules.model.sequences import Modifier

POISON_CARDS = (1, 2, 3) * 5
CORRODED_GOLD = 3


def afflict(draft: Draft, attack: Attack, wound: Wound) -> None:
    for modifier in wound.modifiers:
        victim, attacker = draft.pieces[wound.victim], draft.pieces[attack.actor]
        if not victim.on_mat:
            return
        if modifier is Modifier.PETRIFY:
            draft.say("petrified", "C56", "{} is turned to stone by {}", victim, attacker)
            draft.ruleset.defeat(draft, victim, attacker.id)
        elif modifier is Modifier.STUN:
            draft.mark(victim.id, STUNNED)
            draft.say("stunned", "C58", "{} is stunned by {}", victim, attacker)
        elif modifier is Modifier.POISON and wound.damage:
            _poison(draft, victim, attacker, POISON.of(draft.pieces[attack.disc].card))
        elif modifier is Modifier.CORROSION:
            _corrode(draft, victim)


def poison_deck(state: State) -> list[int]:
    """The cards that nobody holds. They have no order: each draw is made at random."""
    drawn = Counter(card for piece in state.pieces.values() for card in piece.poison)
    return sorted((Counter(POISON_CARDS) - drawn).elements())


def _poison(draft: Draft, victim: Piece, attacker: Piece, cards: int) -> None:
    for _ in range(cards):
        if deck := poison_deck(draft):
            value = draft.random().choice(deck)
            victim = draft.update(victim.id, poison=(*victim.poison, value))
            wording = "{} draws a Poison card of {}, which makes {}"
            total = sum(victim.poison)
            draft.say("poisoned", "C57", wording, victim, value, total, other=attacker.id)
            if total < (victim.card.health or 1):
                continue
        why = "{} succumbs to the poison" if deck else "{} finds no Poison card left to draw"
        draft.say("poisoned", "C57", why, victim, other=attacker.id)
        draft.ruleset.defeat(draft, victim, attacker.id)
        return


def _corrode(draft: Draft, victim: Piece) -> None:
    items = [card for card in victim.cards if is_item(draft.setup.cards[card])]
    if not items:
        lost = min(victim.gold, CORRODED_GOLD)
        draft.update(victim.id, gold=victim.gold - lost)
        draft.say("gold", "C54", "Corrosion costs {} {} gold", victim, lost, amount=-lost)
        return
    item = draft.setup.cards[draft.random().choice(items)]
    take_away(draft, victim.id, item.id)
    draft.say("corroded", "C54", "{} loses {} to corrosion", victim, item)
    if item.kind is Kind.FAMILIAR:
        dismiss_familiar(draft, victim.id)


def dismiss_familiar(draft: Draft, owner: str) -> None:
    for piece in list(draft.pieces.values()):
        if piece.owner == owner and piece.card.kind is Kind.FAMILIAR and piece.zone is not Zone.OUT:
            draft.ruleset.remove(draft, piece)
            draft.say("left", "C70", "{} leaves the mat", piece)


def cure_answers(piece: Piece) -> dict[str, int]:
    """What to answer for each of its Poison cards: its id for the worst, or with the value."""
    values = sorted(set(piece.poison), reverse=True)
    return {f"{piece.id} {value}" if n else piece.id: value for n, value in enumerate(values)}


def cure(draft: Draft, piece: Piece, value: int, rule: str) -> None:
    draft.update(piece.id, poison=less_one(piece.poison, value))
    draft.say("cured", rule, "{} is cured of a Poison card of {}", piece, value)
