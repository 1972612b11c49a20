"""The shots that use the mat's four runes (C48, C49). They work on wyverns too (W9)."""

from dataclasses import dataclass
from typing import ClassVar

from wylemuir_sim.physics.geometry import is_clear_on_mat
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.harm import Effect
from wylemuir_sim.rules.core.shot_type import ShotResult, ShotType
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step
from wylemuir_sim.rules.model.attacks import Attack, Impact
from wylemuir_sim.rules.model.cards import Kind, Mat
from wylemuir_sim.rules.model.moves import Choose, Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.play.flick_shot import CharacterShot


def runes(mat: Mat) -> dict[str, Point]:
    return {
        f"{row}_{column}": Point(mat.width * across, mat.height * down)
        for row, down in (("top", 0.25), ("bottom", 0.75))
        for column, across in (("left", 0.25), ("right", 0.75))
    }


def _free_runes(state: State, disc: Piece) -> list[Option]:
    options = []
    for name, at in runes(state.mat).items():
        body = state.body(disc, at)
        if at != disc.at and is_clear_on_mat(state.table, body):
            label = f"{name.replace('_', ' ').capitalize()} rune"
            options.append(Option(Choose(name), label, icon="move_to_rune", at=at))
    return options


def _send(draft: Draft, piece: Piece, rune: str, rule: str) -> None:
    draft.move(draft.disc_of(piece).id, runes(draft.mat)[rune])
    draft.say("moved", rule, "{} appears on the {} rune", piece, rune.replace("_", " "))


@dataclass(frozen=True)
class MoveToRune(ShotType):
    question: ClassVar[str] = "choose the rune to move to"

    def subjects(self, state: State, attack: Attack) -> list[Option]:
        return _free_runes(state, state.pieces[attack.disc])

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        _send(draft, draft.pieces[attack.actor], str(attack.subject), self.rule)
        return ShotResult()


@dataclass(frozen=True)
class PickRune(Question):
    attack: Attack
    piece: str

    def options(self, state: State) -> list[Option]:
        return _free_runes(state, state.disc_of(state.pieces[self.piece]))

    def heading(self, state: State) -> Prompt:
        text = f"Choose the rune that {state.pieces[self.piece].name} is sent to."
        return Prompt(self.attack.team, text, self.attack.actor, "C49")

    def chosen(self, draft: Draft, answer: str) -> None:
        _send(draft, draft.pieces[self.piece], answer, "C49")


@dataclass(frozen=True)
class PickShifted(Effect):
    def heading(self, state: State) -> Prompt:
        return Prompt(self.attack.team, "Choose whom to send to a rune.", self.attack.actor, "C49")

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.push(PickRune(self.attack, answer))


@dataclass(frozen=True)
class Displace(Step):
    impact: Impact

    def run(self, draft: Draft) -> None:
        attack = self.impact.attack
        touched = (draft.pieces[name] for name in self.impact.touched if name in draft.pieces)
        struck = (draft.rider_of(disc.id) or disc for disc in touched)
        movable = (
            piece.id
            for piece in struck
            if piece.on_mat and piece.id != attack.actor and not piece.card.fixed
            if piece.card.kind not in (Kind.TOKEN, Kind.ANTIENT)
        )
        effect = PickShifted(attack, tuple(dict.fromkeys(movable)))
        draft.push(*draft.ruleset.defences(draft, effect))


@dataclass(frozen=True)
class RunicShift(CharacterShot):
    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (Displace(impact),)


SHOTS = (
    MoveToRune("move_to_rune", "C48", "No flick: jump to a free rune, one of four on the mat."),
    RunicShift("runic_shift", "C49", "A rush that sends one piece that it hits to a free rune."),
)
