"""Battlesites: its set-up, the order of a turn, and its end (V20, V21, V26)."""

from dataclasses import replace
from random import Random

from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Card
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import Picks
from wylemuir_sim.rules.model.options import TAKEBACKS
from wylemuir_sim.rules.model.piles import deck_of, with_deck
from wylemuir_sim.rules.model.plans import OptionSpec, Roster
from wylemuir_sim.rules.model.scene import Board, Mark, Side
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.rules.modes.battlesites import display, shards, traits, war
from wylemuir_sim.rules.modes.battlesites.duels import AttackStage
from wylemuir_sim.rules.modes.battlesites.playing import PlayStage
from wylemuir_sim.rules.modes.battlesites.ruleset import BattlesitesRules
from wylemuir_sim.rules.modes.battlesites.stages import AddSite, BeginTravel, EndTurn, ScoreSites
from wylemuir_sim.rules.modes.battlesites.standing import prospects
from wylemuir_sim.rules.modes.battlesites.war import amend_seat, seat_of, war_of

POINTS = OptionSpec(
    "points", "Points to win", "The first to reach them wins.", 15, (), (1, 99), "V26", house=True
)
SHARD_DUEL = OptionSpec(
    "shard_duel", "Shard duel", "Buy secret shards, and give them up to score.", False, rule="V27"
)
SHARD_POINTS = OptionSpec(
    "shard_points", "Points for a shard", "In a shard duel.", 2, (), (0, 9), "V28", house=True
)
_HAND_SIZE, _FIRST_COINS, _COINS = 8, 6, 2
_LAST_ROUND = 20  # Of a shard duel, whose decks never run out and so cannot end a stand-off.


class BattlesitesMode(Mode):
    name = "battlesites"
    title = "Battlesites"
    summary = "A card game for two: buy your forces, and duel for a row of sites."
    group = "variant"
    players = (2, 2)
    intro = (
        "Be first to the winning score. Each turn you gain coins, add one of your sites to the "
        "row, and score 1 for every site that only you occupy.",
        "Spend coins on characters and items. Techniques are free, and events can also be played "
        "when you are attacked.",
        "From round 2, one character at each site may attack. The higher might wins the site's "
        "points; each fighter adds 3 by hitting the other with a flick. One with an item also adds "
        "the battle number of its deck's top card.",
        "Then flick characters along the row, and draw a card. Speed is how many sites one may "
        "travel; go further and it is set back.",
    )
    traits = traits.TRAITS
    options = (POINTS, SHARD_DUEL, SHARD_POINTS, war.OWN_SITES, shards.CHOOSE_SHARD, TAKEBACKS)

    def line_up(self, setup: Setup, rosters: tuple[Roster, ...], picks: Picks) -> Setup:
        """Writes each card's numbers into its text, for the players to read."""
        setup = with_deck(setup, (*traits.DECK_ROLES, traits.SITE))
        own = _own_cards(setup)
        worded = {c.id: replace(c, text=war.full_text(c)) for c in own}
        return replace(setup, cards={**setup.cards, **worded})

    def ruleset(self, rules: str) -> Ruleset:
        return BattlesitesRules()

    def pooled_teams(self, state: State) -> tuple[str, ...]:
        return ()

    def start(self, draft: Draft) -> None:
        if draft.pieces:
            raise SetupError("Battlesites starts on an empty mat: cards bring the pieces", "pieces")
        for card in _own_cards(draft.setup):
            war.summary(card)  # It reads every number, so a bad one is refused now.
        random, seats = draft.random(), {}
        cards = [c for c in draft.setup.cards.values() if c.role in traits.DECK_ROLES]
        for team in (HEROIC, CATACOMB):
            deck = deck_of(card for card in cards if card.faction in (None, team))
            random.shuffle(deck)
            seats[team] = war.Holdings(tuple(deck[_HAND_SIZE:]), tuple(sorted(deck[:_HAND_SIZE])))
        draft.extra = war.War(seats, shards.VALUES if draft.is_on(SHARD_DUEL.id) else ())
        for team in seats:
            if not war.sites_left(draft, team):
                wanted = f"a card of the faction {team} with the trait `role: {traits.SITE}`"
                raise SetupError(f"Battlesites needs {wanted}", "cards")
        draft.opener = random.choice(list(seats))
        draft.say("toss", "V20", "{} wins the toss", self.team_name(draft, draft.opener))

    def proceed(self, draft: Draft) -> None:
        team = war.rival_of(draft, draft.turn) if draft.turn else str(draft.opener)
        if team == draft.opener:
            if draft.round == _LAST_ROUND and draft.is_on(SHARD_DUEL.id):
                leader = max(str(draft.turn), team, key=lambda side: seat_of(draft, side).points)
                self.declare_winner(draft, leader, "V28", f"round {_LAST_ROUND} was the last")
                return
            self.begin_round(draft)
        draft.turn, draft.turns = team, draft.turns + 1
        income = _FIRST_COINS if draft.round == 1 else _COINS
        amend_seat(draft, team, coins=seat_of(draft, team).coins + income)
        draft.say("turn", "V21", "{} gains {} coins", self.team_name(draft, team), income)
        begin = AddSite(team), ScoreSites(team), CheckVictory()
        # An attack in the first round would be the second player's alone, and often decisive.
        attack = (AttackStage(team),) if draft.round > 1 else ()
        draft.push(*begin, PlayStage(team), *attack, BeginTravel(team), EndTurn(team))

    def check_victory(self, draft: Draft) -> None:
        for team, seat in war_of(draft).seats.items():
            if draft.winner is None and seat.points >= draft.number(POINTS.id):
                self.declare_winner(draft, team, "V26", f"{seat.points} points")

    def sides(self, state: State) -> tuple[Side, ...]:
        goal, seats = state.number(POINTS.id), war_of(state).seats.items()
        return tuple(Side(t, self.team_name(state, t), s.points, goal, "points") for t, s in seats)

    def marks(self, state: State) -> tuple[Mark, ...]:
        return display.marks(state)

    def boards(self, state: State) -> tuple[Board, ...]:
        return display.boards(state)

    def conceal(self, draft: Draft, team: str, random: Random) -> None:
        """Each pile is sorted before it is shuffled, so that no trace of its order is left."""
        rival = war.rival_of(draft, team)
        own, theirs = seat_of(draft, team), seat_of(draft, rival)
        amend_seat(draft, team, deck=tuple(random.sample(sorted(own.deck), len(own.deck))))
        cards, values = (
            sorted(theirs.hand + theirs.deck),
            sorted(theirs.shards + war_of(draft).shards),
        )
        random.shuffle(cards)
        random.shuffle(values)
        in_hand, bought = len(theirs.hand), len(theirs.shards)
        hand, deck = tuple(sorted(cards[:in_hand])), tuple(cards[in_hand:])
        amend_seat(draft, rival, hand=hand, deck=deck, shards=tuple(values[:bought]))
        draft.amend(shards=tuple(sorted(values[bought:])))

    def standing(self, state: State, team: str) -> float:
        return prospects(state, team)


def _own_cards(setup: Setup) -> list[Card]:
    return [card for card in setup.cards.values() if card.role in (*traits.DECK_ROLES, traits.SITE)]
