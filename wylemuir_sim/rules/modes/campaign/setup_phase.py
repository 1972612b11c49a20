"""The Setup Phase of a battle (C11): the mat, the monsters, then the heroes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wylemuir_sim.physics.table import Point, Rect
from wylemuir_sim.rules.core.placing import beside, room_for
from wylemuir_sim.rules.core.ruleset import aviary
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step, match_answer
from wylemuir_sim.rules.games.catacombs.belongings import familiar_card
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Kind, Mat
from wylemuir_sim.rules.model.moves import Choose, Move
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.modes.campaign.garrison import garrison
from wylemuir_sim.rules.modes.campaign.gifts import KeptWater
from wylemuir_sim.rules.modes.campaign.journey import (
    FIGHTS,
    current_room,
    journey_of,
    living_heroes,
    room_type,
)
from wylemuir_sim.rules.modes.campaign.party import clear_table
from wylemuir_sim.rules.modes.campaign.traits import MAT, MATS, RoomType
from wylemuir_sim.rules.play.deployment import (
    ARRANGE,
    ARRANGE_ALL,
    Arrangement,
    Deploy,
    require_room,
)
from wylemuir_sim.rules.play.opening import new_piece

_HERO_ZONE, _MONSTER_ZONE = 100 / 700, 250 / 700  # C5, as shares of the mat's length.


def begin_battle(draft: Draft) -> None:
    room, lord = current_room(draft), journey_of(draft).lord
    is_lair = room_type(room) is RoomType.LAIR
    for piece in lord if is_lair else ():
        draft.put(piece)
    for card_id, count in garrison(journey_of(draft), room).items():
        card = draft.setup.cards[card_id]
        for _ in range(count if card.count is None else min(count, card.count)):  # C2
            draft.put(new_piece(draft, draft.unused_id(card_id), card, CATACOMB))
    for hero in living_heroes(draft):
        if pet := familiar_card(draft, hero):
            piece = new_piece(draft, draft.unused_id(pet.id), pet, HEROIC)
            draft.put(piece._replace(owner=hero.id))
    draft.amend(fighting=True)
    own = draft.setup.mats.get(MAT.of(lord[0].card)) if is_lair else None
    if own is None:
        draft.push(PickMat(CATACOMB), *_deployments())
    else:
        draft.push(*_deployments())
        _lay_out(draft, own)


def require_room_to_fight(draft: Draft) -> None:
    """Rehearse each battle to come, on the smallest mat that it may get. Raises SetupError."""
    journey, mats = journey_of(draft), marked_mats(dict(draft.setup.mats)) or [draft.setup.mat]
    ahead = range(journey.here + 1, len(journey.rooms))
    for index, way in ((place, way) for place in ahead for way in journey.ways(place)):
        trial = Draft(replace(draft.finished(), agenda=()), draft.simulate)
        trial.extra = journey.taking(index, way)._replace(here=index)
        if room_type(current_room(trial)) not in FIGHTS:
            continue
        clear_table(trial)
        begin_battle(trial)
        if isinstance(trial.agenda[0], PickMat):
            trial.agenda = trial.agenda[1:]
            _lay_out(trial, min(mats, key=lambda mat: mat.width * mat.height))
        require_room(trial)


def _deployments() -> tuple[Step, ...]:
    """Their zones are filled in when the mat is known."""
    nowhere = Rect(0, 0, 0, 0)
    monsters = DeployMonsters(CATACOMB, zone=nowhere, rule="C11")
    return monsters, KeptWater(), DeployHeroes(HEROIC, zone=nowhere, rule="C11")


def deploy_the_rest(draft: Draft) -> None:
    """For a battle that a scenario has laid out, all but some pieces."""
    draft.push(*(step for step in _deployments() if isinstance(step, Deploy)))
    _mark_zones(draft)


def _mark_zones(draft: Draft) -> None:
    width, height = draft.mat.width, draft.mat.height
    zones = {
        HEROIC: Rect(0, 0, width * _HERO_ZONE, height),
        CATACOMB: Rect(width * (1 - _MONSTER_ZONE), 0, width, height),
    }
    draft.agenda = tuple(
        replace(step, zone=zones[step.team]) if isinstance(step, Deploy) else step
        for step in draft.agenda
    )


def _lay_out(draft: Draft, mat: Mat) -> None:
    draft.lay_out(mat, mat.obstacles)
    draft.amend(last_mat=mat.id)
    draft.say("mat", "C11", "The battle is fought on this mat: {}", mat.name)
    _mark_zones(draft)
    if (shown := current_room(draft).wyvern) and (wild := aviary(draft)):
        wyvern = next((piece for piece in wild if piece.card.id == shown), wild[0])
        draft.move(wyvern.id, room_for(draft, wyvern, Point(mat.width / 2, mat.height / 2)))
        wording = "A wild wyvern waits in the middle: {}"
        draft.say("entered", "W43", wording, wyvern, card=wyvern.card.id)


def marked_mats(mats: dict[str, Mat]) -> list[Mat]:
    """C4: the faces that show where their obstacles go."""
    return [mats[name] for name in sorted(mats) if mats[name].obstacles]


def _allowed_mats(state: State) -> list[Mat]:
    marked = marked_mats(dict(state.setup.mats)) or [state.setup.mat]
    return [mat for mat in marked if mat.id != journey_of(state).last_mat] or marked


def suggested_mat(state: State) -> Mat | None:
    """The room's best mat among those that may be picked."""
    allowed = {mat.id: mat for mat in _allowed_mats(state)}
    return next(filter(None, map(allowed.get, MATS.of(current_room(state)))), None)


@dataclass(frozen=True)
class PickMat(Arrangement):
    def _options(self, state: State) -> Iterator[Option]:
        suggested = suggested_mat(state)
        for mat in sorted(_allowed_mats(state), key=lambda mat: mat != suggested):
            yield Option(Choose(mat.id), mat.name, f"{len(mat.obstacles)} obstacles.", icon="map")

    def is_open(self, state: State) -> bool:
        return not self.automatic and len(_allowed_mats(state)) > 1

    def run(self, draft: Draft) -> None:
        _lay_out(draft, suggested_mat(draft) or draft.random().choice(_allowed_mats(draft)))

    def prompt(self, state: State) -> Prompt:
        room, options = current_room(state), (*self._options(state), *self.shortcuts(state))
        text = "Overseer: pick a mat and then set the monsters down, or have it arranged."
        return Prompt(self.team, text, None, "C11", options, stage=room.emblem)

    def answer(self, draft: Draft, move: Move) -> None:
        if not isinstance(move, Choose):
            raise self.unexpected(draft)
        answer = match_answer(move, (*self._options(draft), ARRANGE, ARRANGE_ALL))
        if mat := next((mat for mat in _allowed_mats(draft) if mat.id == answer), None):
            return _lay_out(draft, mat)
        everyone = Choose(answer) != ARRANGE.move
        draft.agenda = tuple(
            replace(step, automatic=True)
            if isinstance(step, Arrangement) and (everyone or step.team == self.team)
            else step
            for step in (self, *draft.agenda)
        )
        return None


@dataclass(frozen=True, kw_only=True)
class DeployMonsters(Deploy):
    def _middle(self, share: float = 0.5) -> Point:
        """Staggered across the zone, so that one shot does not sweep them all."""
        left, top, right, bottom = self.zone
        depth = 0.2 + 0.65 * (share * share * 97.3 % 1)
        return Point(left + (right - left) * depth, top + (bottom - top) * share)


@dataclass(frozen=True, kw_only=True)
class DeployHeroes(Deploy):
    """C77: a familiar comes after its owner, and goes beside it."""

    def _owner(self, state: State, piece: Piece) -> Piece | None:
        return state.pieces.get(piece.owner or "") if piece.card.kind is Kind.FAMILIAR else None

    def _waiting(self, state: State) -> list[Piece]:
        waiting = ((piece, self._owner(state, piece)) for piece in super()._waiting(state))
        return [piece for piece, owner in waiting if not owner or owner.zone is not Zone.HAND]

    def _area(self, state: State, piece: Piece) -> Area:
        owner = self._owner(state, piece)
        if owner and owner.on_mat:
            return beside(state, state.disc_of(owner), piece)
        return super()._area(state, piece)

    def prompt(self, state: State) -> Prompt:
        prompt, first = super().prompt(state), self._waiting(state)[0]
        if owner := self._owner(state, first):
            return prompt._replace(text=f"Set the {first.name} down beside {owner.name}.")
        return prompt

    def run(self, draft: Draft) -> None:
        while self._waiting(draft):
            super().run(draft)
