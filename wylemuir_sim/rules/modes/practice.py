"""Practice: anyone may act at any time, and nobody wins."""

from dataclasses import replace

from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.core.ruleset import Ruleset
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.games.rulesets import printed_rules
from wylemuir_sim.rules.model.options import MOST_CHARGE
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.scene import Mark
from wylemuir_sim.rules.model.setup import Library, Setup
from wylemuir_sim.rules.modes.castles.ready_tables import practice_table
from wylemuir_sim.rules.modes.castles.start import deployments
from wylemuir_sim.rules.play.deployment import zone_marks
from wylemuir_sim.rules.play.turn import Turn


class Practice(Mode):
    name = "practice"
    title = "Practice"
    summary = "Anyone may act at any time, and nobody wins."
    group = "practice"
    players = (1, 8)
    can_concede = False
    free_for_all = True

    def setup(self, library: Library, plan: Plan) -> Setup:
        """There are no cards to pick, so it is the usual table on the plan's mat."""
        table = practice_table(library)
        chosen = super().setup(library, plan._replace(options={**table.options, **plan.options}))
        if (chosen.mat.width, chosen.mat.height) == (table.mat.width, table.mat.height):
            table = replace(table, mat=chosen.mat)
        most = int(chosen.options[MOST_CHARGE.id])
        pieces = tuple(piece._replace(charge=min(piece.charge, most)) for piece in table.pieces)
        return replace(table, seed=plan.seed, options=chosen.options, pieces=pieces)

    def ruleset(self, rules: str) -> Ruleset:
        return printed_rules(rules)

    def start(self, draft: Draft) -> None:
        waiting = (piece.team for piece in draft.pieces.values() if piece.zone is Zone.HAND)
        draft.push(*deployments(draft, [team for team in dict.fromkeys(waiting) if team]))

    def proceed(self, draft: Draft) -> None:
        draft.push(Turn(None, tuple(piece.id for piece in draft.actors())))

    def begin_turn(self, draft: Draft, team: str | None, piece: Piece) -> None:
        super().begin_turn(draft, team, piece)
        draft.acted = draft.repeated = ()

    def check_victory(self, draft: Draft) -> None:
        """Nobody wins."""

    def marks(self, state: State) -> tuple[Mark, ...]:
        return zone_marks(state)
