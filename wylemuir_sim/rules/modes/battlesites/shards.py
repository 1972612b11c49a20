"""The shard duel: buying shards and giving them up (V27, V28)."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step, piece_option
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.piles import less_one
from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.words import either
from wylemuir_sim.rules.modes.battlesites import war
from wylemuir_sim.rules.modes.battlesites.war import amend_seat, seat_of, war_of

CHOOSE_SHARD = OptionSpec(
    "choose_shard",
    "Choose the shard",
    "If not, the lowest one that is enough is given up.",
    True,
    rule="V28",
    listed=False,
)
VALUES = (3, 4, 5, 6, 7)
PRICE = 10
_LEAST_TOTAL = 8
_BUY, _SPEND, _COINS = "buy_shard", "spend_shard", "coins"


def _able(state: State, team: str) -> list[Piece]:
    return [piece for piece in state.characters(team) if piece.id not in war_of(state).resting]


def offers(state: State, team: str) -> list[Option]:
    """What the play stage offers beside the cards."""
    options = []
    might = sum(war.might(state, piece) for piece in _able(state, team))
    if war_of(state).shards and seat_of(state, team).coins + might >= PRICE:
        detail = f"Pay {PRICE} in coins and the might of characters who will not attack."
        options.append(Option(Choose(_BUY), "Buy a shard", detail, icon="shard"))
    if SpendShard(team).options(state):
        detail = "Remove a card in your opponent's discard pile from the game, and score."
        options.append(Option(Choose(_SPEND), "Give up a shard", detail, icon="shard"))
    return options


@dataclass(frozen=True)
class BuyShard(Question):
    team: str
    due: int = PRICE

    def options(self, state: State) -> list[Option]:
        options = [
            piece_option(piece, f"Gives up attacking, and pays {war.might(state, piece)}.")
            for piece in _able(state, self.team)
        ]
        if seat_of(state, self.team).coins >= self.due:
            options.append(Option(Choose(_COINS), f"Pay {self.due} in coins", icon="gold"))
        return options

    def heading(self, state: State) -> Prompt:
        text = f"The shard still costs {self.due}. Pay with a character's might, or in coins."
        return Prompt(self.team, text, None, "V27", secret=True)

    def chosen(self, draft: Draft, answer: str) -> None:
        if answer not in draft.pieces:
            amend_seat(draft, self.team, coins=seat_of(draft, self.team).coins - self.due)
            return self._hand_over(draft)
        piece = draft.pieces[answer]
        draft.amend(resting=(*war_of(draft).resting, piece.id))
        draft.say("resting", "V27", "{} gives up attacking this turn", piece)
        due = self.due - war.might(draft, piece)
        return draft.push(replace(self, due=due)) if due > 0 else self._hand_over(draft)

    def _hand_over(self, draft: Draft) -> None:
        shard = draft.random().choice(war_of(draft).shards)
        draft.amend(shards=less_one(war_of(draft).shards, shard))
        amend_seat(draft, self.team, shards=(*seat_of(draft, self.team).shards, shard))
        draft.say("shard", "V27", "{} buys a shard", draft.mode.team_name(draft, self.team))
        draft.say("secret", "V27", "The shard is worth {}", shard, audience=self.team)


def _enough_for(state: State, team: str, card: str) -> list[int]:
    """The shards that a player could give up to remove a card, lowest first."""
    needed = _LEAST_TOTAL - (state.setup.cards[card].cost or 0)
    return sorted(shard for shard in seat_of(state, team).shards if shard >= needed)


@dataclass(frozen=True)
class SpendShard(Question):
    team: str

    def options(self, state: State) -> list[Option]:
        pile = dict.fromkeys(seat_of(state, war.rival_of(state, self.team)).discard)
        return [
            Option(
                Choose(card),
                state.setup.cards[card].name,
                f"Takes your shard of {either(map(str, shards))}.",
                card=card,
            )
            for card in pile
            if (shards := _enough_for(state, self.team, card))
        ]

    def heading(self, state: State) -> Prompt:
        return Prompt(self.team, "Choose the card to remove for good.", None, "V28", secret=True)

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.push(PickShard(self.team, answer))


@dataclass(frozen=True)
class PickShard(Question):
    team: str
    card: str

    def options(self, state: State) -> list[Option]:
        detail = "Your opponent will see its value."
        options = [
            Option(Choose(str(shard)), f"Shard of {shard}", detail, icon="shard")
            for shard in _enough_for(state, self.team, self.card)
        ]
        return options if state.is_on(CHOOSE_SHARD.id) else options[:1]

    def heading(self, state: State) -> Prompt:
        text = f"Choose the shard to give up for {state.setup.cards[self.card].name}."
        return Prompt(self.team, text, None, "V28", secret=True)

    def chosen(self, draft: Draft, answer: str) -> None:
        shard, rival = int(answer), war.rival_of(draft, self.team)
        amend_seat(draft, self.team, shards=less_one(seat_of(draft, self.team).shards, shard))
        amend_seat(draft, rival, discard=less_one(seat_of(draft, rival).discard, self.card))
        why = "removing {} with a shard of {}", draft.setup.cards[self.card], shard
        war.score(draft, self.team, draft.number("shard_points"), "V28", *why)
        draft.mode.check_victory(draft)


STEPS: dict[str, Callable[[str], Step]] = {_BUY: BuyShard, _SPEND: SpendShard}
