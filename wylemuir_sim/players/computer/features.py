"""What the judge sees in a race between two pools, as the numbers that a fit weighs."""

from dataclasses import dataclass
from math import log, sqrt

from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.players.computer.judge import Judge
from wylemuir_sim.players.computer.sightlines import Aimer, discs_on, obstacle_discs
from wylemuir_sim.players.hand import HANDS, Hand
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step, settle
from wylemuir_sim.rules.play.turn import Turn

FEATURES = (
    "health",
    "log_health",
    "material",
    "lasting_material",
    "owed",
    "finishing",
    "threats",
    "moves_next",
    "next_threat",
    "next_finishing",
    "next_mount",
    "yet_to_act",
    "opens_rounds",
)
_USUAL_HAND = HANDS["casual"]
_LONG_GAME = 8


@dataclass(slots=True)
class _Side:
    health: float
    material: float = 0.0
    owed: float = 0.0  # The damage to expect from what is left of this turn.
    threats: float = 0.0
    next_threat: float = 0.0
    next_mount: float = 0.0
    yet_to_act: int = 0


class Features(Judge):
    """`hand` takes the shots left in this turn. After that the sides are evenly matched."""

    def __init__(self, root: State, team: str, hand: Hand) -> None:
        # Lines of sight are drawn from the same side for both, so that their chances make 100.
        super().__init__(root, min(root.pools), Aimer(_USUAL_HAND, root.setup.physics))
        self._teams = team, next(other for other in root.pools if other != team)
        self._thrift = 1.0  # The fit says for itself when savings lose their point.
        self._figures = {piece.id: self._figure(root, piece) for piece in root.pieces.values()}
        aimer = Aimer(hand, root.setup.physics)
        self._shooters = {side: Judge(root, side, aimer) for side in root.pools}
        for shooter in self._shooters.values():
            shooter._thrift = 1.0
        self._next_turns: dict[object, Turn | None] = {}

    def of(self, state: State) -> list[float]:
        """In the order of `FEATURES`. The rival's are the same with their signs changed."""
        sides = {team: _Side(tokens) for team, tokens in state.pools.items()}
        turn = self._next_turn(state)
        ready = turn.actors if turn else ()
        material = {figure.piece.id: figure.material or 0.0 for figure in self._figures_of(state)}
        for piece, threat in self.threats(state):
            if (side := sides.get(piece.team or "")) is None:
                continue
            side.material += material[piece.id]
            side.threats += threat
            side.yet_to_act += piece.id not in state.acted
            if piece.id in ready:
                side.next_threat = max(side.next_threat, threat)
        if turn and turn.team in sides:
            sides[turn.team].next_mount = self._chance_to_mount(state, turn)
        for debt in (debt for step in state.agenda for debt in step.owed(state)):
            actor, shooter = state.pieces.get(debt.actor), self._shooters.get(debt.team or "")
            if actor and actor.on_mat and shooter:
                outlook = shooter.outlook(state, actor).only(debt.only)
                sides[shooter.team].owed += debt.share * shooter.due(state, actor, debt, outlook)

        def terms(team: str, other: str) -> tuple[float, ...]:
            own, foe = sides[team], sides[other]
            left, foe_left = max(0.0, own.health - foe.owed), max(0.0, foe.health - own.owed)
            # A lead counts for more as the end comes nearer.
            weight = 1 / sqrt(left + foe_left + 2)
            return (
                left * weight,
                log(left + 0.5),
                own.material * weight,
                own.material * weight * min(1.0, min(left, foe_left) / _LONG_GAME),
                own.owed * weight,
                min(1.0, own.owed / max(1, foe.health)) ** 2,
                own.threats * weight,
                (turn is not None and turn.team == team) * weight,
                own.next_threat * weight,
                min(1.0, own.next_threat / max(1.0, foe_left)) ** 2 * min(1.0, left),
                own.next_mount * weight * min(1.0, left / _LONG_GAME),
                own.yet_to_act * weight,
                (state.opener == team) * weight,
            )

        both = zip(terms(*self._teams), terms(*self._teams[::-1]), strict=True)
        return [own - foe for own, foe in both]

    def _chance_to_mount(self, state: State, turn: Turn) -> float:
        """The best line that one who may act has to a wild wyvern, free or under a foe."""
        walkers = [p for p in turn.ready(state) if p.on_mat and not p.rides and p.card.can_ride]
        if not walkers:
            return 0.0
        taken = {piece.rides for piece in state.characters(turn.team)}
        wild = [p.id for p in state.on_mat() if p.is_wyvern and not p.bond and p.id not in taken]
        discs = discs_on(state)
        others = (*discs.values(), *obstacle_discs(state.obstacles))
        rows = self._sightlines.chances(
            [discs[p.id] for p in walkers], [discs[w] for w in wild], others
        )
        return max((chance for row in rows for chance in row), default=0.0)

    def _next_turn(self, state: State) -> Turn | None:
        """The turn that is about to begin, or that follows the one under way."""
        if isinstance(head := state.agenda[0], Turn) and head.counted:
            return head
        key = state.round, state.turn, state.acted
        if key not in self._next_turns:
            draft = Draft(state, simulate)
            draft.agenda = tuple[Step, ...]()
            settle(draft)
            self._next_turns[key] = next((s for s in draft.agenda if isinstance(s, Turn)), None)
        return self._next_turns[key]
