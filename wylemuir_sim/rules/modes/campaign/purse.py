"""Gold: earning it from the Treasury (C2, C16), and pooling it to pay (C84)."""

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.rules.model.prompts import Option

TREASURY = OptionSpec(
    "treasury",
    "Treasury",
    "All the gold that there is, the heroes' own included.",
    150,
    limits=(0, 999),
    rule="C2",
    house=True,
    listed=False,
)


def party_gold(state: State) -> int:
    return sum(hero.gold for hero in state.party())


def earn(draft: Draft, hero_id: str, amount: int) -> int:
    """Returns what the Treasury could pay."""
    paid = max(0, min(amount, draft.number(TREASURY.id) - party_gold(draft)))
    if paid:
        hero = draft.update(hero_id, gold=draft.pieces[hero_id].gold + paid)
        draft.say("gold", "C16", "{} collects {} gold", hero, paid, amount=paid)
    return paid


def pay(draft: Draft, price: int, rule: str, first: str | None = None) -> None:
    """Whoever benefits pays what it can, and the richest of the others make up the rest."""
    for hero in sorted(draft.party(), key=lambda hero: (hero.id != first, -hero.gold)):
        if share := min(price, hero.gold):
            draft.update(hero.id, gold=hero.gold - share)
            draft.say("gold", rule, "{} pays {} gold", hero, share, amount=-share)
            price -= share


def priced(state: State, option: Option, price: int) -> Option:
    """The option with its price, and barred if the whole party cannot pay that."""
    gold = party_gold(state)
    refusal = f"It costs {price} gold, and the party has {gold}" if gold < price else None
    return option._replace(price=f"{price} gold" if price else "free", refusal=refusal)
