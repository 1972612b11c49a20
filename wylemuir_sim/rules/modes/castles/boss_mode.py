"""Boss Mode (K59 to K65)."""

from itertools import cycle, islice

from wylemuir_sim.rules.core.mode import Options
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import Picks, of_kind, preferred
from wylemuir_sim.rules.model.plans import OptionSpec, Pick, Roster
from wylemuir_sim.rules.model.setup import Library, Setup
from wylemuir_sim.rules.modes.castles.two_teams import TwoTeamMode, is_lord
from wylemuir_sim.rules.play.turn import Turn

OVERSEER = OptionSpec(
    "overseer",
    "The Lord's side",
    "The faction that fields a Lord and warriors. The other fields heroes.",
    CATACOMB,
    choices=(CATACOMB, HEROIC),
    rule="K1",
)
LORD_HEALTH = OptionSpec(
    "lord_health",
    "Lord's health",
    "The tokens in the Lord's pool.",
    8,
    limits=(1, 99),
    rule="K62",
    house=True,
)
_LORD, _WARRIORS = "lord", "warriors"


class BossMode(TwoTeamMode):
    name = "boss"
    title = "Boss Mode"
    summary = "A band of heroes against a Lord and its warriors."
    players = (2, 5)
    intro = (
        "The heroes share one pool of health, and the Lord has a smaller one. Empty theirs to win.",
        "Each round the Lord and all its warriors act, and then all the heroes.",
        "Warriors fall easily, but the Lord can summon them again.",
    )
    options = (OVERSEER, LORD_HEALTH, *TwoTeamMode.options)

    def rosters(self, library: Library, options: Options) -> tuple[Roster, ...]:
        cards = library.cards(self.rules, foreign=False)
        overseer = str(self.full_options(options)[OVERSEER.id])
        lords, warriors = (of_kind(cards, kind, overseer) for kind in (Kind.LORD, Kind.WARRIOR))
        band = tuple(islice(cycle(preferred(cards, warriors)), 3))
        return (
            self.hero_roster(cards, HEROIC if overseer == CATACOMB else CATACOMB, "Heroes"),
            Roster(
                _LORD, "Lord", overseer, lords, 1, 1, preferred(cards, lords)[:1], shared_out=True
            ),
            Roster(
                _WARRIORS,
                "Warriors, one per hero",
                overseer,
                warriors,
                1,
                4,
                band,
                repeats=True,
                shared_out=True,
            ),
            self.wild_roster(cards, options),
        )

    def line_up(self, setup: Setup, rosters: tuple[Roster, ...], picks: Picks) -> Setup:
        """K62: the warriors are cut down or made up to one for each hero."""
        heroes = len(picks[rosters[0].id])
        band = list(picks[_WARRIORS][:heroes])
        for card in [pick.card for pick in band] + list(rosters[2].candidates):
            in_box = setup.cards[card].count or heroes
            spare = in_box - sum(pick.card == card for pick in band)
            band += [Pick(card)] * min(spare, heroes - len(band))
        return super().line_up(setup, rosters, {**picks, _WARRIORS: tuple(band)})

    def _lords_teams(self, state: State) -> list[str | None]:
        return [piece.team for piece in state.pieces.values() if is_lord(piece)]

    def visitors(self, state: State) -> str | None:
        if len(self._lords_teams(state)) != 1:
            raise SetupError("Boss Mode needs exactly one Lord (K59)", "pieces")
        return self._lords_teams(state)[0]

    def pool_size(self, state: State, team: str) -> int:
        return state.number(LORD_HEALTH.id if team in self._lords_teams(state) else "health")

    def may_summon(self, state: State, team: str | None) -> bool:
        heroes = sum(piece.card.kind is Kind.HERO for piece in state.pieces.values())
        return sum(piece.card.kind is Kind.WARRIOR for piece in state.characters(team)) < heroes

    def proceed(self, draft: Draft) -> None:
        for team in (draft.opener, self.rival_of(draft, draft.opener)):
            if draft.round and (waiting := self.yet_to_act(draft, team)):
                draft.push(Turn(team, waiting))
                return
        self.check_victory(draft)
        if draft.winner is None:
            self.begin_round(draft)

    def check_victory(self, draft: Draft) -> None:
        """Under Catacombs rules the Lord has health of its own, and its fall ends the game."""
        super().check_victory(draft)
        lord = next(piece for piece in draft.pieces.values() if is_lord(piece))
        if draft.winner is None and lord.health == 0:
            self.declare_winner(
                draft, self.rival_of(draft, lord.team), "K67", "the Lord has fallen"
            )
