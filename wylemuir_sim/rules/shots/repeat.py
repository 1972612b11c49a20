"""The repeat shot (K39, C45, W22)."""

from dataclasses import dataclass

from wylemuir_sim.rules.core.state import Draft
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.attacks import Impact
from wylemuir_sim.rules.play.flick_shot import CharacterShot


@dataclass(frozen=True)
class Spur(Step):
    impact: Impact

    def run(self, draft: Draft) -> None:
        attack, teammates = self.impact.attack, []
        for piece in (draft.pieces[piece_id] for piece_id in self.impact.struck):
            if draft.ruleset.is_foe(attack.team, piece) or not piece.on_mat:
                continue
            if piece.id in self.impact.floored:
                draft.say("blocked", "W22", "{} was knocked off, so it does not act again", piece)
            else:
                teammates.append(piece.id)
        if teammates:
            draft.ruleset.repeat(draft, attack, tuple(teammates))


@dataclass(frozen=True)
class Repeat(CharacterShot):
    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (Spur(impact),)


SHOTS = (Repeat("repeat", "K39", "Flick your disc into a teammate, who then acts at once."),)
