"""Turns the cards that players picked into a set-up's pieces."""

from collections import Counter
from collections.abc import Mapping

from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.plans import Pick, Roster
from wylemuir_sim.rules.model.setup import Entrant
from wylemuir_sim.rules.model.traits import STARTER

Picks = Mapping[str, tuple[Pick, ...]]
WYVERN_DISCS = 8  # In the box.
MOST_IN_THE_MIDDLE = 3  # Wild wyverns.


def of_kind(cards: Mapping[str, Card], kind: Kind, faction: str | None = None) -> tuple[str, ...]:
    """The ids of one kind's cards; with a faction, only those that may serve it."""
    return tuple(
        card.id
        for card in cards.values()
        if card.kind is kind and (faction is None or card.faction in (None, faction))
    )


def preferred(cards: Mapping[str, Card], candidates: tuple[str, ...]) -> tuple[Pick, ...]:
    """The cards that their pack marks as `starter`, or failing that the first two."""
    starters = [card for card in candidates if STARTER.of(cards[card])]
    return tuple(Pick(card) for card in starters[:3] or candidates[:2])


def hero_abilities(cards: Mapping[str, Card], team: str | None) -> tuple[str, ...]:
    lords_own = {card.ability for card in cards.values() if card.kind is Kind.LORD}
    return tuple(card for card in of_kind(cards, Kind.ABILITY, team) if card not in lords_own)


def wild_wyverns(cards: Mapping[str, Card], most: int = MOST_IN_THE_MIDDLE) -> Roster:
    wyverns = of_kind(cards, Kind.WYVERN)
    return Roster("wild", "Wild wyverns", None, wyverns, 0, most, preferred(cards, wyverns))


def checked_picks(cards: Mapping[str, Card], rosters: tuple[Roster, ...], given: Picks) -> Picks:
    """Every roster's picks, with defaults for what was left out. Raises SetupError."""
    picks = {}
    for roster in rosters:
        chosen = given.get(roster.id, roster.default)
        _check(cards, roster, chosen)
        picks[roster.id] = _with_abilities(cards, roster, chosen)
    return picks


def require_wyvern_discs(cards: Mapping[str, Card], pieces: tuple[Entrant, ...]) -> None:
    """There are more wyvern cards than discs. Raises SetupError."""
    count = sum(cards[piece.card].kind is Kind.WYVERN for piece in pieces)
    if count > WYVERN_DISCS:
        reason = f"That takes {count} wyverns, and the box has {WYVERN_DISCS}: choose fewer"
        raise SetupError(reason, "picks")


def _check(cards: Mapping[str, Card], roster: Roster, chosen: tuple[Pick, ...]) -> None:
    def refuse(reason: str) -> SetupError:
        return SetupError(f"{roster.label}: {reason}", "picks", roster.id)

    if not roster.least <= len(chosen) <= roster.most:
        span = f"{roster.least} to {roster.most}" if roster.least < roster.most else roster.most
        raise refuse(f"choose {span}")
    for card_id, count in Counter(pick.card for pick in chosen).items():
        if card_id not in roster.candidates:
            raise refuse(f"'{card_id}' is not one of the choices")
        if count > (cards[card_id].count or count if roster.repeats else 1):
            raise refuse(f"there are not {count} of {cards[card_id].name}")
    for pick in chosen:
        if roster.wyverns and pick.wyvern not in (None, *roster.wyverns):
            raise refuse(f"'{pick.wyvern}' is not one of the wyverns")
        if roster.abilities and pick.ability not in (None, *roster.abilities):
            raise refuse(f"'{pick.ability}' is not one of the Abilities")
    named = Counter(pick.ability for pick in chosen if pick.ability and roster.abilities)
    for ability, count in named.items():
        if count > 1:
            raise refuse(f"only one hero of a team may hold {cards[ability].name} (K5)")


def _with_abilities(
    cards: Mapping[str, Card], roster: Roster, chosen: tuple[Pick, ...]
) -> tuple[Pick, ...]:
    """Gives each pick that names no Ability its card's own, or else one that is still free."""
    if not roster.abilities:
        return tuple(pick._replace(ability=None) for pick in chosen)
    free = [a for a in roster.abilities if a not in {pick.ability for pick in chosen}]
    completed = []
    for pick in chosen:
        if pick.ability is None and free:
            own = cards[pick.card].ability
            pick = pick._replace(ability=free.pop(free.index(own) if own in free else 0))
        completed.append(pick)
    return tuple(completed)


def entrants(
    cards: Mapping[str, Card], rosters: tuple[Roster, ...], picks: Picks
) -> tuple[Entrant, ...]:
    """The picked pieces, none of them placed yet, with riders on their loyal wyverns (W10)."""
    seen: Counter[str] = Counter()

    def next_id(card_id: str) -> str:
        seen[card_id] += 1
        return card_id if seen[card_id] == 1 else f"{card_id}_{seen[card_id]}"

    pieces = []
    for roster in rosters:
        for pick in picks[roster.id]:
            held = (pick.ability,) if pick.ability else None
            piece = Entrant(next_id(pick.card), pick.card, roster.team, cards=held)
            wyvern = (pick.wyvern if roster.wyverns else None) or cards[pick.card].wyvern
            if wyvern is not None:
                pieces.append(Entrant(next_id(wyvern), wyvern))
                piece = piece._replace(rides=pieces[-1].id, loyal=True)
            pieces.append(piece)
    return tuple(pieces)
