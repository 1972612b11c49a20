"""Ambush: its set-up, its order of turns, and what each side may see."""

from dataclasses import replace
from random import Random

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.core.mode import Options
from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import HEROIC, Kind
from wylemuir_sim.rules.model.lineup import Picks, of_kind
from wylemuir_sim.rules.model.piles import with_deck
from wylemuir_sim.rules.model.plans import Pick, Roster
from wylemuir_sim.rules.model.scene import Board, BoardRow, Mark
from wylemuir_sim.rules.model.setup import Library, Setup
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.rules.modes.ambush import hands
from wylemuir_sim.rules.modes.ambush.guards import ActivateGuard, HeroTurn
from wylemuir_sim.rules.modes.ambush.hands import ambush_of, is_guard
from wylemuir_sim.rules.modes.ambush.intercepts import held_up
from wylemuir_sim.rules.modes.ambush.ruleset import AmbushRules
from wylemuir_sim.rules.modes.ambush.traits import HIDDEN, INTERCEPT, TRAITS, UNDER
from wylemuir_sim.rules.modes.castles.team_mode import TeamMode

_GUARDS = 3
_MARK_OFFSET, _MARK_RADIUS = 15.0, 6.0


class AmbushMode(TeamMode):
    name = "ambush"
    title = "Ambush"
    summary = "Team Mode with face-down guards, traps and bluffs."
    group = "variant"
    traits = TRAITS
    intro = (
        "Empty the other team's pool, as in Team Mode. Each side also has three face-down guards, "
        "and five secret cards. After your heroes, one guard a round may act.",
        "On your turn you may lay a hidden action under a face-down guard. It springs when that "
        "guard is turned up, if the guard is the right sort.",
        "Before you attack, announce your target: nobody else can be hurt. Until you shoot, the "
        "defender may speak up and play an intercept. Fail to damage an interceptor, and you pay "
        "dearly.",
    )

    def rosters(self, library: Library, options: Options) -> tuple[Roster, ...]:
        cards, rosters = library.cards(self.rules, foreign=False), []
        for team, name in self.teams(options).items():
            kinds = tuple(
                w for w in of_kind(cards, Kind.WARRIOR, team) if cards[w].size is Size.MEDIUM
            )
            default = tuple(map(Pick, kinds[:_GUARDS]))
            rosters.append(
                Roster(f"{team}_guards", f"{name} guards", team, kinds, _GUARDS, _GUARDS, default)
            )
        return *super().rosters(library, options), *rosters

    def line_up(self, setup: Setup, rosters: tuple[Roster, ...], picks: Picks) -> Setup:
        """Guards are numbered, so that neither id nor name says what they are."""
        setup = with_deck(super().line_up(setup, rosters, picks), (HIDDEN, INTERCEPT))
        pieces, count = [], 0
        for piece in setup.pieces:
            if setup.cards[piece.card].kind is Kind.WARRIOR:
                count += 1
                piece = piece._replace(id=f"guard_{count}", name=f"Guard {count}", face_down=True)
            pieces.append(piece)
        return replace(setup, pieces=tuple(pieces))

    def ruleset(self, rules: str) -> Ruleset:
        return AmbushRules()

    def start(self, draft: Draft) -> None:
        super().start(draft)
        rivals = self.rivals(draft)
        draft.opener = draft.opener or (HEROIC if HEROIC in rivals else rivals[0])
        hands.deal(draft, rivals)
        for team in rivals:
            if not hands.guards(draft, team):  # A scenario that places its guards also names them.
                hands.shuffle_guards(draft, team, draft.random())

    def proceed(self, draft: Draft) -> None:
        activated = ambush_of(draft).activated
        first = self.rival_of(draft, draft.turn) if draft.acted or activated else draft.opener
        for team in (str(first), self.rival_of(draft, first)) if draft.round else ():
            heroes = tuple(p for p in self.yet_to_act(draft, team) if not is_guard(draft.pieces[p]))
            if heroes:
                return draft.push(HeroTurn(team, heroes))
            if team not in activated:
                draft.amend(activated=(*activated, team))
                return draft.push(ActivateGuard(team))
        draft.amend(activated=())
        return self.begin_round(draft)

    def conceal(self, draft: Draft, team: str, random: Random) -> None:
        draft.setup = replace(draft.setup, pieces=())
        hands.conceal(draft, team, random)

    def acted(self, state: State) -> tuple[str, ...]:
        waiting = held_up(state)
        return tuple(piece for piece in state.acted if piece not in waiting)

    def marks(self, state: State) -> tuple[Mark, ...]:
        """V2: everyone can see that a card lies under a guard, and whose it is."""
        marks = []
        for laid in ambush_of(state).laid:
            guard = state.pieces[laid.guard]
            if not guard.on_mat:
                continue
            aside = _MARK_OFFSET if laid.team == guard.team else -_MARK_OFFSET
            at = guard.spot._replace(x=guard.spot.x + aside, y=guard.spot.y + _MARK_OFFSET)
            marks.append(Mark("token", at, (_MARK_RADIUS,) * 2, icon="card", team=laid.team))
        return *super().marks(state), *marks

    def boards(self, state: State) -> tuple[Board, ...]:
        ambush, cards = ambush_of(state), state.setup.cards
        open_rows = [
            BoardRow(f"{self.team_name(state, team)} holds", counted(len(hand), "card"), "card")
            for team, hand in ambush.hands.items()
        ]
        for guard in hands.guards(state):
            open_rows += [
                BoardRow(cards[c].name, f"on {guard.name}", "card", c) for c in guard.cards
            ]
        secrets = (
            Board(
                f"{self.team_name(state, team)}'s secrets", _secrets(state, team), team, None, team
            )
            for team in ambush.hands
        )
        return Board("Cards", tuple(open_rows)), *secrets, *super().boards(state)

    def standing(self, state: State, team: str) -> float:
        ambush, worth = ambush_of(state), 0.0
        for side, hand in ambush.hands.items():
            worth += (1 if side == team else -1) * 0.3 * len(hand)
        for laid in ambush.laid:
            fitting = hands.fits(state.setup.cards[laid.card], state.pieces[laid.guard])
            worth += (1 if laid.team == team else -1) * (0.9 if fitting else 0.5)
        for guard in hands.guards(state):
            for card in guard.cards:
                helps = UNDER.of(state.setup.cards[card]) == "own"
                worth += 0.9 if helps == (guard.team == team) else -0.9
        return worth


def _secrets(state: State, team: str) -> tuple[BoardRow, ...]:
    ambush, cards = ambush_of(state), state.setup.cards
    hidden = (p for p in state.pieces.values() if p.face_down and p.team == team)
    return (
        *(BoardRow(guard.name, guard.card.name, "eye", guard.card.id) for guard in hidden),
        *(
            BoardRow(cards[card].name, cards[card].role, "card", card)
            for card in ambush.hands[team]
        ),
        *(
            BoardRow(
                cards[laid.card].name, f"under {state.pieces[laid.guard].name}", "lock", laid.card
            )
            for laid in ambush.laid
            if laid.team == team
        ),
    )
