"""A design with what is selected in it, and every step that led to it."""

from typing import NamedTuple

from wylemuir_sim.game.editing.changes import without_idle_pools
from wylemuir_sim.game.editing.design import Design, Thing
from wylemuir_sim.game.editing.faults import Fault, faults_of


class _Step(NamedTuple):
    design: Design
    selected: Thing | None


class Editor:
    def __init__(self, design: Design) -> None:
        """Raises SetupError if the design cannot even be drawn."""
        self.design = self.saved = design
        self.selected: Thing | None = None
        self.faults: list[Fault] = faults_of(design)
        self._past: list[_Step] = []
        self._future: list[_Step] = []
        self._gesture: object = None

    @property
    def is_unsaved(self) -> bool:
        return self.design != self.saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def select(self, thing: Thing | None) -> None:
        self.selected, self._gesture = thing, None

    def change(self, design: Design, gesture: object = None) -> None:
        """Changes that follow one another with the same `gesture` are undone together.

        Raises SetupError, and changes nothing, if the design cannot be drawn.
        """
        design = without_idle_pools(design)
        if design == self.design:
            return
        before = _Step(self.design, self.selected)
        self._show(_Step(design, self.selected))
        if gesture is None or gesture != self._gesture:
            self._past.append(before)
        self._future, self._gesture = [], gesture

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[_Step], target: list[_Step]) -> None:
        if source:
            target.append(_Step(self.design, self.selected))
            self._show(source.pop())
            self._gesture = None

    def _show(self, step: _Step) -> None:
        self.faults = faults_of(step.design)
        self.design = step.design
        self.selected = step.selected if step.selected in set(step.design.things()) else None
