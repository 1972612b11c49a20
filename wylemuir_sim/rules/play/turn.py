"""Picking who acts, and how."""

from dataclasses import dataclass, replace

from wylemuir_sim.rules.core.placing import around
from wylemuir_sim.rules.core.reentry import wyverns_due
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision, Owed, Step
from wylemuir_sim.rules.core.uses import Use
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Act, Dismount, Move, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, PlaceOffer, Prompt
from wylemuir_sim.rules.model.words import did_you_mean, keyword


@dataclass(frozen=True)
class Pass(Step):
    actor: str

    def run(self, draft: Draft) -> None:
        draft.ruleset.pass_turn(draft, draft.pieces[self.actor])


@dataclass(frozen=True)
class Turn(Decision):
    """One of `actors` takes an action for `team`, or for its own team if that is None."""

    team: str | None
    actors: tuple[str, ...]
    counted: bool = True  # False for an extra action, which uses up nobody's turn.
    optional: bool = False

    def ready(self, state: State) -> list[Piece]:
        pieces = (state.pieces.get(actor) for actor in self.actors)
        return [piece for piece in pieces if piece and piece.takes_turns and piece.is_character]

    def uses(self, state: State, piece: Piece) -> list[Use]:
        passing = Use(
            "pass", "Pass", (Pass(piece.id),), icon="skip", detail="Do nothing this turn."
        )
        uses = state.ruleset.uses(state, piece, self.team or piece.team)
        if idle := state.ruleset.why_idle(state, piece):
            refusal = idle[1].format(piece.name)
            uses = [use._replace(refusal=refusal, rule=idle[0]) for use in uses]
        # One who was teleported must come back (C41), unless it cannot act.
        return [*uses, passing] if piece.on_mat or idle else uses

    def owed(self, state: State) -> tuple[Owed, ...]:
        extra = [] if self.counted else self.ready(state)[:1]
        return tuple(Owed(piece.id, self.team or piece.team) for piece in extra)

    def is_open(self, state: State) -> bool:
        ready = self.ready(state)
        if state.mode.free_for_all and self.counted:
            return True
        return any(state.ruleset.why_idle(state, piece) is None for piece in ready)

    def run(self, draft: Draft) -> None:
        """Nobody is able to act, so the first of them forfeits its turn."""
        if self.counted and (ready := self.ready(draft)):
            self.answer(draft, Act(ready[0].id, "pass"))

    def team_asked(self, state: State) -> str | None:
        return self.team

    def prompt(self, state: State) -> Prompt:
        ready = self.ready(state)
        listed = [u.option(Act(p.id, u.key), p.id) for p in ready for u in self.uses(state, p)]
        options = [option for option in listed if option.refusal is None]
        if self.optional:
            options.append(Option(Skip("action"), "End the turn", icon="skip"))
        riders = [p for p in ready if p.rides and p.on_mat and not state.ruleset.why_idle(state, p)]
        only = ready[0] if len(ready) == 1 else None
        return Prompt(
            self.team,
            f"Choose an action for {only.name}." if only else "Pick a piece to act.",
            only.id if only else None,
            "K14",
            tuple(options),
            places=tuple(offer for rider in riders for offer in _dismount_offers(state, rider)),
            barred=tuple(option for option in listed if option.refusal),
        )

    def answer(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Act):
            self._act(draft, self._actor(draft, move.piece), move.use)
        elif isinstance(move, Dismount):
            self._dismount(draft, self._actor(draft, move.piece), move)
        elif not (isinstance(move, Skip) and self.optional):
            reason = "No action is under way, so someone must `act` first"
            raise IllegalMoveError(reason, "K14")

    def _actor(self, state: State, piece_id: str) -> Piece:
        piece = state.pieces.get(piece_id)
        if piece is None:
            hint = did_you_mean(piece_id, state.pieces)
            raise IllegalMoveError(f"There is no piece called '{piece_id}'{hint}")
        name = piece.name
        if piece in self.ready(state):
            return piece
        if piece.is_wyvern:
            raise IllegalMoveError(f"{name} is a wyvern, and acts only through a rider", "W11")
        if not piece.on_mat:
            raise IllegalMoveError(f"{name} is not in play")
        if self.team is not None and piece.team != self.team:
            side = state.mode.team_name(state, self.team)
            raise IllegalMoveError(f"It is the turn of {side}, not of {name}'s team", "K12")
        if piece.id in state.acted:
            raise IllegalMoveError(f"{name} has already acted this round", "K13")
        raise IllegalMoveError(f"{name} cannot act now")

    def _act(self, draft: Draft, piece: Piece, key: int | str) -> None:
        uses = self.uses(draft, piece)
        wanted = keyword(key)
        called = [use for use in uses if wanted in map(keyword, (use.key, *use.aliases))]
        if not called:
            known = ", ".join(str(use.key) for use in uses)
            raise IllegalMoveError(f"{piece.name} has no action '{key}'; it has {known}")
        use = next((use for use in called if use.refusal is None), called[0])
        if use.refusal:
            raise IllegalMoveError(use.refusal, use.rule)
        team = self.team or piece.team
        if self.counted:
            draft.mode.begin_turn(draft, team, piece)
        draft.push(*(wyverns_due(draft, team) if self.counted else ()), *use.steps)

    def _dismount(self, draft: Draft, piece: Piece, move: Dismount) -> None:
        if piece.rides is None or not piece.on_mat:
            raise IllegalMoveError(f"{piece.name} is not riding", "W21")
        if idle := draft.ruleset.why_idle(draft, piece):
            raise IllegalMoveError(idle[1].format(piece.name), idle[0])
        wyvern = draft.disc_of(piece)
        around(draft, wyvern, piece).require(move.at)
        draft.update(piece.id, rides=None, at=move.at)
        draft.say("dismounted", "W21", "{} dismounts from {}", piece, wyvern)
        # Dismounting is the start of that character's turn.
        free = draft.mode.free_for_all
        draft.push(self if free else replace(self, actors=(piece.id,), optional=False))


def _dismount_offers(state: State, rider: Piece) -> list[PlaceOffer]:
    area = around(state, state.disc_of(rider), rider)
    if area.nearest(rider.spot) is None:
        return []
    return [PlaceOffer(rider.id, "Dismount", rider, area, dismount=True)]
