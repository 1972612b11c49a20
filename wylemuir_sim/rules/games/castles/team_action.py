"""The Team Action (K54, K55, W38)."""

from dataclasses import dataclass, replace

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Owed, Question, match_answer, piece_option
from wylemuir_sim.rules.core.uses import GrantSequence
from wylemuir_sim.rules.model.moves import Act, Choose, Move, Skip
from wylemuir_sim.rules.model.prompts import Option, Prompt

_MOST_TEAMMATES = 2


@dataclass(frozen=True)
class TeamAction(Question):
    """The leader and up to two teammates each perform a sequence, in any order."""

    leader: str
    team: str | None
    performed: tuple[str, ...] = ()

    def options(self, state: State) -> list[Option]:
        room = len(set(self.performed) - {self.leader}) < _MOST_TEAMMATES
        options = [
            piece_option(piece)
            for piece in state.characters(self.team)
            if piece.id not in self.performed
            and (room or piece.id == self.leader)
            and state.ruleset.why_idle(state, piece) is None
        ]
        if options and self.leader in self.performed:
            options.append(Option(Skip("action"), "End the Team Action", icon="to_end"))
        return options

    def owed(self, state: State) -> tuple[Owed, ...]:
        waiting = [option.piece for option in self.options(state) if option.piece]
        return tuple(
            Owed(piece, self.team) for piece in waiting[: 1 + _MOST_TEAMMATES - len(self.performed)]
        )

    def heading(self, state: State) -> Prompt:
        return Prompt(self.team, "Team Action: choose who performs a sequence next.", None, "K55")

    def answer(self, draft: Draft, move: Move) -> None:
        if not isinstance(move, Act):
            return super().answer(draft, move)
        performer = match_answer(Choose(move.piece), self.options(draft))
        draft.push(replace(self, performed=(*self.performed, performer)))
        return GrantSequence(performer, self.team, "K55").answer(draft, move)

    def chosen(self, draft: Draft, answer: str) -> None:
        rest = replace(self, performed=(*self.performed, answer))
        draft.push(GrantSequence(answer, self.team, "K55"), rest)
