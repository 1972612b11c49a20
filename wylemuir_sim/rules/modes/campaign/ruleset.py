"""What a campaign adds to the Catacombs rules: eggs, kept kills, suppression, vulnerabilities."""

from dataclasses import replace

from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.core.harm import Blow
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.core.uses import Use
from wylemuir_sim.rules.games.catacombs.belongings import held, take_away
from wylemuir_sim.rules.games.catacombs.ruleset import CatacombsRules
from wylemuir_sim.rules.games.catacombs.traits import FAMILY, Family
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.sequences import Sequence, Shot
from wylemuir_sim.rules.modes.campaign import traits
from wylemuir_sim.rules.modes.campaign.journey import current_room, room_type
from wylemuir_sim.rules.modes.campaign.traits import RoomType
from wylemuir_sim.rules.modes.campaign.vulnerabilities import VULNERABILITIES, exploiting
from wylemuir_sim.rules.play.flick_shot import CharacterShot, RangedShot


def _egg(state: State, piece: Piece) -> Card | None:
    return next((card for card in held(state, piece) if traits.EGG.of(card)), None)


def _what_is_left(state: State, shot: Shot, banned: tuple[str, ...]) -> Shot | None:
    shot = shot._replace(modifiers=tuple(m for m in shot.modifiers if m not in banned))
    if shot.name not in banned:
        return shot
    kind = state.shots[shot.name]
    moves_the_actor = isinstance(kind, CharacterShot) and not isinstance(kind, RangedShot)
    return shot._replace(name="rush") if moves_the_actor else None


def _suppressed(state: State, piece: Piece, sequence: Sequence) -> Sequence:
    """C83. No room has any hold on a Lord (C89) or an Antient (C79)."""
    banned = traits.SUPPRESSES.of(current_room(state))
    if not banned or piece.card.kind in (Kind.LORD, Kind.ANTIENT):
        return sequence
    groups = ([_what_is_left(state, shot, banned) for shot in group] for group in sequence.groups)
    return Sequence(tuple(tuple(filter(None, group)) for group in groups if any(group)))


class CampaignRules(CatacombsRules):
    def has_egg(self, state: State, piece: Piece) -> bool:
        """W42."""
        return _egg(state, piece) is not None

    def spend_egg(self, draft: Draft, piece: Piece) -> None:
        if egg := _egg(draft, piece):
            take_away(draft, piece.id, egg.id)

    def uses(self, state: State, piece: Piece, team: str | None) -> list[Use]:
        return [self._as_it_works_here(state, piece, u) for u in super().uses(state, piece, team)]

    def _as_it_works_here(self, state: State, piece: Piece, use: Use) -> Use:
        if (
            use.sequence is None
            or (left := _suppressed(state, piece, use.sequence)) == use.sequence
        ):
            return use
        is_spell = use.card in piece.cards and state.setup.cards[use.card].kind is Kind.SPELL
        if len(left.shots) <= is_spell:  # A Spell begins with its caster's free rush.
            refusal = f"{current_room(state).name} suppresses it"
            return use._replace(refusal=use.refusal or refusal, rule="C83")
        label = left.label if use.label == use.sequence.label else use.label
        return use._replace(sequence=left, label=label)

    def adjust(self, state: State, action: Action) -> Action:
        actor = state.pieces[action.actor]
        return replace(action, sequence=_suppressed(state, actor, action.sequence))

    def defences(self, draft: Draft, blow: Blow) -> tuple[Step, ...]:
        defended = super().defences
        blows = exploiting(draft, blow) if draft.is_on(VULNERABILITIES.id) else [blow]
        return tuple(step for each in blows for step in defended(draft, each))

    def is_burnt_by(self, state: State, victim: Piece, wall: Piece) -> bool:
        is_dry = state.is_on(VULNERABILITIES.id) and FAMILY.of(victim.card) == Family.UNDEAD
        return is_dry or super().is_burnt_by(state, victim, wall)

    def defeat(self, draft: Draft, victim: Piece, attacker: str | None) -> None:
        """C69: a kill stays with its killer, except in the Lair."""
        super().defeat(draft, victim, attacker)
        if (
            victim.card.kind is not Kind.HERO
            and room_type(current_room(draft)) is not RoomType.LAIR
        ):
            draft.update(victim.id, holder=attacker)
