"""Team Mode (K6 to K14) and Wyvern War (W39)."""

from itertools import cycle

from wylemuir_sim.rules.core.mode import Options
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import Picks, of_kind
from wylemuir_sim.rules.model.plans import Roster
from wylemuir_sim.rules.model.setup import Library, Setup
from wylemuir_sim.rules.model.traits import STARTER
from wylemuir_sim.rules.modes.castles.two_teams import WILD_WYVERNS, TwoTeamMode, needs_deploying
from wylemuir_sim.rules.play.turn import Turn


class TeamMode(TwoTeamMode):
    name = "team"
    title = "Team Mode"
    summary = "Heroes against heroes, with wild wyverns to fight over."
    intro: tuple[str, ...] = (
        "Each team shares one pool of health. Empty the other team's pool to win.",
        "The teams take turns, one hero at a time. Damage earns charge, which pays for an "
        "Ability or, once you are 2 behind, a Team Action.",
        "Hit a wild wyvern to ride it. Its rider cannot be hurt, but a hard hit knocks it off.",
    )

    def rosters(self, library: Library, options: Options) -> tuple[Roster, ...]:
        cards = library.cards(self.rules, foreign=False)
        sides = self.teams(options).items()
        heroes = (self.hero_roster(cards, team, f"{name} heroes") for team, name in sides)
        return (*heroes, self.wild_roster(cards, options))

    def visitors(self, state: State) -> str | None:
        rivals = self.rivals(state)
        if state.mat.home in rivals:
            return self.rival_of(state, state.mat.home)
        if needs_deploying(state) or state.setup.players:
            return HEROIC if HEROIC in rivals else self.rival_of(state, CATACOMB)
        return None

    def proceed(self, draft: Draft) -> None:
        if not draft.round or not self.yet_to_act(draft, None):
            self.check_victory(draft)
            if draft.winner is None:
                self.begin_round(draft)
            return
        team = self.rival_of(draft, draft.turn) if draft.acted else draft.opener
        if not self.yet_to_act(draft, team):
            team = self.rival_of(draft, team)
        draft.push(Turn(team, self.yet_to_act(draft, team)))


class WyvernWar(TeamMode):
    name = "wyvern_war"
    title = "Wyvern War"
    summary = "Every hero rides a loyal wyvern of its choice."
    intro = (
        "Each team shares one pool of health. Empty the other team's pool to win.",
        "A hit on a wyvern hurts its rider, and a loyal rider is never unseated.",
        "A Strike is wasted on a wyvern, so claws are scarce. An option lets it count.",
    )
    options = tuple(spec for spec in TeamMode.options if spec is not WILD_WYVERNS)

    def rosters(self, library: Library, options: Options) -> tuple[Roster, ...]:
        cards = library.cards(self.rules, foreign=False)
        wyverns = of_kind(cards, Kind.WYVERN)
        taken = {card.wyvern for card in cards.values() if STARTER.of(card)}
        spare = cycle([wyvern for wyvern in wyverns if wyvern not in taken] or wyverns)
        rosters = []
        for team, name in self.teams(options).items():
            roster = self.hero_roster(cards, team, f"{name} heroes")
            riders = tuple(hero for hero in roster.candidates if cards[hero].can_ride)
            default = tuple(
                pick._replace(wyvern=cards[pick.card].wyvern or next(spare))
                for pick in roster.default
                if pick.card in riders
            )
            rosters.append(roster._replace(candidates=riders, default=default, wyverns=wyverns))
        return tuple(rosters)

    def line_up(self, setup: Setup, rosters: tuple[Roster, ...], picks: Picks) -> Setup:
        chosen = {pick.wyvern for group in picks.values() for pick in group}
        wyverns = rosters[0].wyverns
        spare = cycle([wyvern for wyvern in wyverns if wyvern not in chosen] or wyverns)
        mounted = {
            roster: tuple(
                pick._replace(wyvern=pick.wyvern or setup.cards[pick.card].wyvern or next(spare))
                for pick in group
            )
            for roster, group in picks.items()
        }
        return super().line_up(setup, rosters, mounted)

    def start(self, draft: Draft) -> None:
        for index, entrant in enumerate(draft.setup.pieces):
            piece = draft.pieces[entrant.id]
            if piece.card.kind is Kind.HERO and piece.bond is None:
                reason = f"in Wyvern War {piece.name} needs a loyal wyvern (W39)"
                raise SetupError(reason, "pieces", index)
        super().start(draft)
