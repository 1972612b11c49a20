"""The editor as the window uses it: what is in hand, the ruler, and the edits that keys make."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wylemuir_sim.game.editing import changes
from wylemuir_sim.game.editing.design import Design, Thing
from wylemuir_sim.game.editing.editor import Editor
from wylemuir_sim.game.editing.faults import as_sentence
from wylemuir_sim.physics.table import Obstacle, Point
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.editor.underlay import Underlay

TURN_STEP = 15
SIZE_STEP = 5.0


@dataclass
class Tape:
    start: Point
    end: Point


class EditorState(Editor):
    def __init__(self, app: App, design: Design) -> None:
        super().__init__(design)
        self.app = app
        self.in_hand: Card | Obstacle | None = None
        self.tape: Tape | None = None
        self.underlay = Underlay(app)
        self.last_pick: str | None = None  # The key of its place in the box of pieces.

    def apply(self, design: Design, gesture: object = None) -> None:
        """Makes a change, or says why not."""
        try:
            self.change(design, gesture)
        except SetupError as error:
            self.app.warn(as_sentence(error))

    def put_down(self) -> bool:
        """Lets go of whatever is in hand. Answers whether there was anything."""
        held = self.in_hand or self.tape
        self.in_hand = self.tape = None
        return held is not None

    def take(self, what: Card | Obstacle) -> None:
        self.in_hand, self.tape = what, None

    def toggle_ruler(self) -> None:
        was_out, mat = self.tape is not None, self.design.setup.mat
        self.put_down()
        if not was_out:
            start = self.selected and self.design.spot(self.selected)
            start = start or Point(mat.width / 2, mat.height / 2)
            self.tape = Tape(start, start)

    def _bring(self, make: Callable[[], tuple[Design, Thing]]) -> None:
        try:
            design, thing = make()
            self.change(design)
        except SetupError as error:
            self.app.warn(as_sentence(error))
        else:
            self.select(thing)

    def add(self, what: Card | Obstacle, at: Point | None = None) -> None:
        self._bring(partial(changes.added, self.design, what, at))

    def copy(self) -> None:
        if self.selected:
            self._bring(partial(changes.copied, self.design, self.selected))

    def delete(self) -> None:
        if self.selected:
            self.apply(changes.removed(self.design, self.selected))
            self.select(None)

    def tidy(self) -> None:
        self.apply(changes.tidied(self.design))

    def select_next(self, step: int) -> None:
        """With the ruler out, its end goes there."""
        things = list(self.design.things())
        if things:
            now = things.index(self.selected) if self.selected else -1 if step > 0 else 0
            self.select(things[(now + step) % len(things)])
        if self.tape and self.selected:
            self.tape.end = self.design.spot(self.selected) or self.tape.end

    def nudge(self, across: float, down: float) -> None:
        thing = self.selected
        if self.tape:
            (x, y), mat = self.tape.end, self.design.setup.mat
            x, y = min(max(x + across, 0), mat.width), min(max(y + down, 0), mat.height)
            self.tape.end = Point(x, y)
        elif thing is None:
            self.select_next(1)
        elif at := self.design.spot(thing):
            piece = self.design.piece(thing)
            stack = self.design.thing_of(piece.rides) if piece and piece.rides else thing
            to = Point(at.x + across, at.y + down)
            self.apply(changes.moved(self.design, stack, to), ("nudge", thing))

    def toggle_seat(self) -> None:
        """Seats the selected piece on the wyvern under it, or takes a rider off."""
        thing, piece = self.selected, self.design.piece(self.selected)
        if thing is None or piece is None:
            return
        if piece.rides:
            self.apply(changes.seated(self.design, thing, None))
        elif wyvern := changes.wyvern_under(self.design, thing):
            if reason := changes.why_not_ride(self.design, piece, wyvern):
                self.app.toast(reason)
            else:
                self.apply(changes.seated(self.design, thing, wyvern.id))
        elif piece.card.can_ride:
            self.app.toast(f"Move {piece.name} over a wyvern first.")

    def turn(self, degrees: float) -> None:
        thing = self.selected
        if thing and (angle := changes.angle_of(self.design, thing)) is not None:
            self.apply(changes.turned(self.design, thing, angle + degrees), ("turn", thing))

    def grow(self, longer: float, broader: float = 0) -> None:
        thing = self.selected
        if thing and thing.kind != "piece":
            length, breadth = changes.size_of(self.design, thing)
            grown = changes.resized(self.design, thing, length + longer, breadth + broader)
            self.apply(grown, ("grow", thing))
