"""Setting a team's pieces down in its start zone."""

from dataclasses import dataclass, replace

from wylemuir_sim.physics.geometry import TOLERANCE, is_clear_on_mat
from wylemuir_sim.physics.placement import SpotFinder
from wylemuir_sim.physics.shapes import Shape, shape_of
from wylemuir_sim.physics.table import Point, Rect
from wylemuir_sim.rules.core.placing import inside, room_for
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision, match_answer
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.errors import IllegalMoveError, SetupError
from wylemuir_sim.rules.model.moves import Choose, Move, Place
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.prompts import Option, PlaceOffer, Prompt
from wylemuir_sim.rules.model.scene import Mark

ARRANGE = Option(Choose("arrange"), "Arrange for me", "Set down the rest of mine.", icon="check")
ARRANGE_ALL = Option(
    Choose("arrange_all"), "Arrange everything", "Set up both sides, and begin.", icon="to_end"
)


@dataclass(frozen=True)
class Arrangement(Decision):
    """A part of setting up that the game can do by itself, as it does once `automatic`."""

    team: str
    automatic: bool = False

    def shortcuts(self, state: State) -> tuple[Option, ...]:
        later = (step for step in state.agenda if isinstance(step, Arrangement))
        return (ARRANGE, ARRANGE_ALL) if any(s.team != self.team for s in later) else (ARRANGE,)

    def take_shortcut(self, draft: Draft, move: Choose) -> None:
        everyone = match_answer(move, (ARRANGE, ARRANGE_ALL)) == "arrange_all"
        draft.agenda = tuple(
            replace(step, automatic=True)
            if isinstance(step, Arrangement)
            and (everyone or (type(step) is type(self) and step.team == self.team))
            else step
            for step in (self, *draft.agenda)
        )


@dataclass(frozen=True, kw_only=True)
class Deploy(Arrangement):
    """The team sets down each piece in its hand. A rider comes down on its wyvern."""

    zone: Rect
    rule: str

    def _waiting(self, state: State) -> list[Piece]:
        return [p for p in state.pieces.values() if p.zone is Zone.HAND and p.team == self.team]

    def _area(self, state: State, piece: Piece) -> Area:
        outside = "It must lie wholly inside its start zone"
        return inside(state, self.zone, state.disc_of(piece), outside, self.rule)

    def _middle(self, share: float = 0.5) -> Point:
        """A point this far along the zone's longer middle line."""
        left, top, right, bottom = self.zone
        if right - left > bottom - top:
            return Point(left + (right - left) * share, (top + bottom) / 2)
        return Point((left + right) / 2, top + (bottom - top) * share)

    def is_open(self, state: State) -> bool:
        waiting = self._waiting(state)
        areas = (self._area(state, piece) for piece in waiting)
        one_of_each_shape = {shape_of(area.body): area for area in areas}
        has_room = (area.nearest(self._middle()) for area in one_of_each_shape.values())
        return bool(waiting) and not self.automatic and all(has_room)

    def run(self, draft: Draft) -> None:
        waiting = self._waiting(draft)
        random = draft.random()
        random.shuffle(waiting)
        finders: dict[Shape, tuple[SpotFinder, SpotFinder]] = {}
        for index, piece in enumerate(waiting):
            middle = self._middle((index + 1) / (len(waiting) + 1))
            wanted = Point(*(round(value + random.uniform(-12, 12)) for value in middle))
            area = self._area(draft, piece)
            fresh = SpotFinder(*area.regions), SpotFinder()
            in_zone, anywhere = finders.setdefault(shape_of(area.body), fresh)
            at = in_zone.nearest(area.table, area.body._replace(at=wanted))
            at = at or room_for(draft, draft.disc_of(piece), wanted, finder=anywhere)
            self._set_down(draft, piece, at)

    def prompt(self, state: State) -> Prompt:
        places = tuple(
            PlaceOffer(piece.id, piece.name, state.disc_of(piece), self._area(state, piece))
            for piece in self._waiting(state)
        )
        text = "Set your pieces down in your start zone."
        return Prompt(self.team, text, None, self.rule, self.shortcuts(state), places=places)

    def answer(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Choose):
            return self.take_shortcut(draft, move)
        if not isinstance(move, Place):
            raise self.unexpected(draft)
        piece = next((p for p in self._waiting(draft) if move.piece in (p.id, p.rides)), None)
        if piece is None:
            raise IllegalMoveError(f"'{move.piece}' is not waiting to be deployed", self.rule)
        self._area(draft, piece).require(move.at, draft.disc_of(piece).angle)
        self._set_down(draft, piece, move.at)
        return draft.push(self)

    def _set_down(self, draft: Draft, piece: Piece, at: Point) -> None:
        draft.move(draft.disc_of(piece).id, at)
        draft.say("placed", self.rule, "{} takes up position", piece)


def require_room(draft: Draft) -> None:
    """Rehearse the arrangements on the agenda. Raises SetupError if a disc finds no free spot."""
    trial = Draft(draft, draft.simulate)
    while trial.agenda:
        step, trial.agenda = trial.agenda[0], trial.agenda[1:]
        if isinstance(step, Arrangement):
            step.run(trial)
    table = trial.table
    for body in table.bodies:
        snug = body._replace(radius=body.radius - TOLERANCE)
        if not is_clear_on_mat(table, snug):
            size = f"{table.width:g} by {table.height:g} mm"
            raise SetupError(f"a mat of {size} is too small: '{body.id}' has no room", "mat")


def zone_marks(state: State) -> tuple[Mark, ...]:
    """The start zones of the teams that have yet to deploy."""
    marks = []
    for step in state.agenda:
        if isinstance(step, Deploy):
            middle, size = step.zone.middle, step.zone.size
            label, lit = state.mode.team_name(state, step.team), step is state.agenda[0]
            marks.append(Mark("zone", middle, size, label=label, team=step.team, lit=lit))
    return tuple(marks)
