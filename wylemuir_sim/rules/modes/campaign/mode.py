"""The campaign: a row of rooms, and the Battle Phase in each (C11 to C18)."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.mode import Mode, Options
from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.lineup import Picks
from wylemuir_sim.rules.model.options import MOUNT_ALWAYS_ACTS, STRIKE_HITS_LOYAL_RIDERS, TAKEBACKS
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.plans import Plan, Roster
from wylemuir_sim.rules.model.scene import Board, Mark, Side
from wylemuir_sim.rules.model.setup import CATACOMBS, Entrant, Library, Setup
from wylemuir_sim.rules.modes.campaign import planning
from wylemuir_sim.rules.modes.campaign.display import boards
from wylemuir_sim.rules.modes.campaign.drawing import WYVERN_ROUTES, draw_rooms
from wylemuir_sim.rules.modes.campaign.fork import Fork
from wylemuir_sim.rules.modes.campaign.gifts import draw_spring_tokens, enter_nest
from wylemuir_sim.rules.modes.campaign.healer import Healer
from wylemuir_sim.rules.modes.campaign.journey import (
    FIGHTS,
    current_room,
    journey_of,
    room_type,
)
from wylemuir_sim.rules.modes.campaign.merchant import Merchant, open_shop
from wylemuir_sim.rules.modes.campaign.party import LASTING_DEATH, clear_table, gather
from wylemuir_sim.rules.modes.campaign.purse import TREASURY
from wylemuir_sim.rules.modes.campaign.resolution import Resolve, monsters_left
from wylemuir_sim.rules.modes.campaign.ruleset import CampaignRules
from wylemuir_sim.rules.modes.campaign.setup_phase import (
    begin_battle,
    deploy_the_rest,
    marked_mats,
    require_room_to_fight,
)
from wylemuir_sim.rules.modes.campaign.spellbook import Spellbook
from wylemuir_sim.rules.modes.campaign.standing import party_standing
from wylemuir_sim.rules.modes.campaign.traits import TRAITS, RoomType
from wylemuir_sim.rules.modes.campaign.vulnerabilities import VULNERABILITIES
from wylemuir_sim.rules.play.deployment import zone_marks
from wylemuir_sim.rules.play.turn import Turn

_HAVENS: dict[RoomType, Callable[[Draft], None]] = {
    RoomType.MERCHANT: open_shop,
    RoomType.HEALER: lambda draft: draft.push(Healer()),
    RoomType.SPRING: draw_spring_tokens,
    RoomType.NEST: enter_nest,
}


class Campaign(Mode):
    name = "campaign"
    title = "Campaign"
    summary = "Four heroes fight from room to room, to reach the Catacomb Lord."
    group = "campaign"
    rules = CATACOMBS
    round_rule = "C12"
    players = (1, 5)
    computer_teams = (CATACOMB,)
    intro = (
        "In each round all four heroes act, then all the Overseer's monsters. Kill every monster "
        "to clear a room, and kill the Lord in the last one to win.",
        "Wounds last from room to room. Kills earn gold, to spend if the route has a Merchant or "
        "a Healer. All but the short and single ones have both.",
        "The Overseer wins as soon as no hero is able to act.",
    )
    traits = TRAITS
    options = (
        planning.LENGTH,
        LASTING_DEATH,
        planning.STARTING_ITEMS,
        VULNERABILITIES,
        TAKEBACKS,
        MOUNT_ALWAYS_ACTS,
        STRIKE_HITS_LOYAL_RIDERS,
        planning.ROUTE,
        WYVERN_ROUTES,
        TREASURY,
    )

    # Setting up

    def teams(self, options: Options) -> Mapping[str, str]:
        return {HEROIC: "Heroes", CATACOMB: "Overseer"}

    def mats(self, library: Library) -> tuple[str, ...]:
        """None to choose now: the Overseer picks one for each room."""
        return ()

    def rosters(self, library: Library, options: Options) -> tuple[Roster, ...]:
        return planning.rosters(library.cards(self.rules, foreign=False), options)

    def setup(self, library: Library, plan: Plan) -> Setup:
        first = next((mat.id for mat in marked_mats(library.mats)), None)
        setup = super().setup(library, plan._replace(mat=first or next(iter(library.mats))))
        cards = library.cards(self.rules, foreign=False)
        taken = [e.card for e in setup.pieces if setup.cards[e.card].kind is Kind.WYVERN]
        wild = (Entrant(c.id, c.id) for c in planning.wild_wyverns(cards, taken, plan.seed))
        return replace(setup, cards=cards, pieces=(*setup.pieces, *wild))

    def line_up(self, setup: Setup, rosters: tuple[Roster, ...], picks: Picks) -> Setup:
        if planning.ROOM in picks:
            room = setup.cards[picks[planning.ROOM][0].card]
            options = {**setup.options, planning.ROUTE.id: room.id}
            setup = replace(setup, title=f"One room: {room.name}", options=options)
        elif not setup.options[planning.ROUTE.id]:
            length = str(setup.options[planning.LENGTH.id])
            setup = replace(setup, title=f"{length.capitalize()} campaign")
        return super().line_up(setup, tuple(r for r in rosters if r.id != planning.ROOM), picks)

    def ruleset(self, rules: str) -> Ruleset:
        if rules != CATACOMBS:
            raise SetupError(f"a campaign is played by the rules of {CATACOMBS}", "rules")
        return CampaignRules()

    def start(self, draft: Draft) -> None:
        """A set-up with characters on the mat is the first room's battle, as it stands."""
        draft.extra = planning.plan_journey(draft)
        if not draft.characters():
            draft.push(*(Spellbook(hero.id) for hero in draft.party()))
        elif room_type(current_room(draft)) in FIGHTS:
            draft.extra = journey_of(draft).taking(0, journey_of(draft).ways(0)[0])
            draft.amend(here=0, seen=1, fighting=True, last_mat=draft.mat.id)
            deploy_the_rest(draft)
            if room_type(current_room(draft)) is RoomType.LAIR:
                for piece in journey_of(draft).lord:
                    draft.put(piece)
        require_room_to_fight(draft)

    # Playing

    def proceed(self, draft: Draft) -> None:
        journey = journey_of(draft)
        if not journey.fighting:
            return self._next_room(draft)
        self.check_victory(draft)
        if draft.winner or draft.agenda:
            return None
        if draft.round and (waiting := self._next_to_act(draft)):
            draft.push(Turn(journey.half, waiting))
        elif draft.round and journey.half == HEROIC:
            self._begin_half(draft, CATACOMB)
        else:
            self.begin_round(draft)
        return None

    def _next_room(self, draft: Draft) -> None:
        journey = journey_of(draft)
        index = journey.here + 1
        if index == len(journey.rooms):
            return self.declare_winner(draft, HEROIC, "C17", "the party has come through")
        if len(journey.ways(index)) > 1:
            return draft.push(Fork(index))
        draft.amend(here=index, seen=max(journey.seen, index + 1), spoils=())
        room = current_room(draft)
        number = index + 1
        draft.say("room", "C11", "The party enters room {}: {}", number, room, amount=number)
        clear_table(draft)
        draft.lay_out(draft.mat, ())
        if room_type(room) in FIGHTS:
            return begin_battle(draft)
        gather(draft)
        return _HAVENS[room_type(room)](draft)

    def begin_round(self, draft: Draft) -> None:
        super().begin_round(draft)
        self._begin_half(draft, HEROIC)

    def _begin_half(self, draft: Draft, team: str) -> None:
        draft.amend(half=team, last_actor=None)
        for piece in draft.characters():
            if piece.card.kind is Kind.ANTIENT:  # C80: it acts in each half, for that side.
                draft.update(piece.id, team=team)
                draft.acted = tuple(actor for actor in draft.acted if actor != piece.id)

    def _next_to_act(self, state: State) -> tuple[str, ...]:
        """C77: a familiar and its owner act one straight after the other."""
        journey = journey_of(state)
        waiting = [piece for piece in state.actors(journey.half) if piece.id not in state.acted]
        last = state.pieces.get(journey.last_actor or "")
        partners = [
            piece
            for piece in waiting
            if last and (piece.owner == last.id or last.owner == piece.id)
            if state.ruleset.why_idle(state, piece) is None
        ]
        return tuple(piece.id for piece in partners or waiting)

    def begin_turn(self, draft: Draft, team: str | None, piece: Piece) -> None:
        super().begin_turn(draft, team, piece)
        draft.amend(last_actor=piece.id)

    def check_victory(self, draft: Draft) -> None:
        """C17 and C18: defeat comes first."""
        able = (hero for hero in draft.party() if hero.takes_turns)
        if all(draft.ruleset.why_idle(draft, hero) for hero in able):
            self.declare_winner(draft, CATACOMB, "C17", "no hero is able to act")
        elif room_type(current_room(draft)) is RoomType.LAIR:
            lord = draft.pieces[journey_of(draft).lord[0].id]
            if lord.zone is Zone.OUT or not lord.is_character:
                self.declare_winner(draft, HEROIC, "C17", f"{lord.name} is destroyed")
        elif not monsters_left(draft):
            draft.agenda = (Resolve(),)

    # Seeing and judging

    def sides(self, state: State) -> tuple[Side, ...]:
        """The heroes' health, against the Lord's or else the number of monsters left."""
        party, names = state.party(), self.teams(state.options)
        health, most = sum(h.health or 0 for h in party), sum(h.card.health or 1 for h in party)
        overseer = Side(CATACOMB, names[CATACOMB])
        lord = state.pieces.get(journey_of(state).lord[0].id)
        if lord is not None:
            overseer = overseer._replace(count=lord.health, most=lord.card.health)
        elif journey_of(state).fighting:
            waiting = (p for p in state.pieces.values() if p.zone is Zone.HAND)
            count = len(monsters_left(state)) + sum(p.team == CATACOMB for p in waiting)
            overseer = overseer._replace(count=count, unit="monsters")
        return Side(HEROIC, names[HEROIC], health, max(health, most)), overseer

    def marks(self, state: State) -> tuple[Mark, ...]:
        room = current_room(state)
        if journey_of(state).here < 0 or room_type(room) in FIGHTS:
            return tuple(mark for mark in zone_marks(state) if min(mark.size) > 0)
        if state.agenda and isinstance(shop := state.agenda[0], Merchant):
            return tuple(shop.marks(state))
        middle = Point(state.mat.width * 0.6, state.mat.height / 2)
        return (
            Mark("token", middle, (state.mat.height / 5, 0), label=room.name, icon=room.emblem),
        )

    def boards(self, state: State) -> tuple[Board, ...]:
        return boards(state)

    def chapter(self, state: State) -> str:
        index = journey_of(state).here
        return f"Room {index + 1}: {current_room(state).name}" if index >= 0 else "At the gate"

    def conceal(self, draft: Draft, team: str, random: Random) -> None:
        """The face-down rooms. The decks have no order to hide: each draw is made at random."""
        journey = journey_of(draft)
        if journey.seen < len(journey.rooms):
            draft.extra = draw_rooms(draft, journey, random)

    def standing(self, state: State, team: str) -> float:
        return party_standing(state) if team == HEROIC else -party_standing(state)
