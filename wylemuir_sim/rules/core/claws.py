"""Claws, which come from a supply and go back to it (W34)."""

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.words import counted

MOST_CLAWS = 5
CLAW_SUPPLY = 41


def claws_in_supply(state: State) -> int:
    return CLAW_SUPPLY - sum(piece.claws for piece in state.pieces.values())


def change_claws(draft: Draft, piece: Piece, amount: int, rule: str) -> None:
    if amount:
        draft.update(piece.id, claws=draft.pieces[piece.id].claws + amount)
        wording = "{} earns {}" if amount > 0 else "{} gives up {}"
        draft.say("claws", rule, wording, piece, counted(abs(amount), "claw"), amount=amount)


def earn_claw(draft: Draft, piece: Piece) -> None:
    if piece.claws >= MOST_CLAWS:
        draft.say("blocked", "W34", "{} can hold no more claws", piece)
    elif claws_in_supply(draft) <= 0:
        draft.say("blocked", "W34", "The supply has no claw left for {}", piece)
    else:
        change_claws(draft, piece, 1, "W32")
