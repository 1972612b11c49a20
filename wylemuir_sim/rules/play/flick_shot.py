"""The shots that are flicks: of the character's own disc, or of a piece set down beside it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.core.harm import Harm
from wylemuir_sim.rules.core.placing import Tidy, beside
from wylemuir_sim.rules.core.shot_type import ShotResult, ShotType
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, Step
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.attacks import Attack, Impact
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Flick, Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer, TemplateOffer
from wylemuir_sim.rules.play.flicking import flick
from wylemuir_sim.rules.play.riding import Mount, reached_a_wyvern


@dataclass(frozen=True)
class CharacterShot(ShotType):
    """Flicks the actor's own disc, or its wyvern's."""

    taken_by: ClassVar[type[Move]] = Flick

    def offers(self, state: State, attack: Attack) -> list[FlickOffer | TemplateOffer]:
        return [FlickOffer(self.name, attack.shot, state.pieces[attack.disc], None, attack.only)]

    def instruction(self, state: State, attack: Attack) -> str:
        disc = "the disc" if attack.disc == attack.actor else state.pieces[attack.disc].name
        return f"flick {disc} for {attack.shot.phrase}"

    def perform(self, draft: Draft, attack: Attack, move: Move) -> ShotResult:
        if not isinstance(move, Flick):
            raise IllegalMoveError(f"The {attack.shot.label} is a flick", self.rule)
        attack, disc = self.take_up(draft, attack, move)
        return self.resolve(draft, flick(draft, attack, disc, move.angle, move.speed))

    def take_up(self, draft: Draft, attack: Attack, move: Flick) -> tuple[Attack, Piece]:
        """The attack as it will be made, and the disc to flick, where it starts."""
        if move.origin is not None:
            reason = f"The {attack.shot.label} starts where the disc lies, so it takes no `from`"
            raise IllegalMoveError(reason, self.rule)
        return attack, draft.pieces[attack.disc]

    def resolve(self, draft: Draft, impact: Impact) -> ShotResult:
        """C24: damage and deaths, then mounting and tidying, victory, and what the shot adds."""
        steps = (
            *draft.ruleset.before_harm(draft, impact),
            *self.harm(draft, impact),
            *draft.ruleset.after_harm(draft, impact),
            *([Mount(impact)] if reached_a_wyvern(draft, impact) else ()),
            Tidy(impact.disturbed, impact.floored),
            CheckVictory(),
            *self.effects(draft, impact),
            *draft.ruleset.after_shot(draft, impact),
        )
        return ShotResult(steps, impact.struck)

    def harm(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return (Harm(impact, self.damage),) if impact.hits else ()

    def effects(self, draft: Draft, impact: Impact) -> tuple[Step, ...]:
        return ()


@dataclass(frozen=True)
class RangedShot(CharacterShot):
    """Flicks a piece from beside the actor (C10). Unless it joins the game, it then vanishes."""

    size: Size = Size.EXTRA_SMALL
    flat: bool = False

    @cached_property
    def card(self) -> Card:
        return Card(self.name, Kind.TOKEN, size=self.size, flat=self.flat)

    def disc(self, state: State, attack: Attack) -> Piece:
        """The piece to set down."""
        return Piece(state.unused_id(f"({self.name})"), self.card, self.card.name, attack.team)

    def area(self, state: State, attack: Attack, disc: Piece) -> Area:
        return beside(state, state.pieces[attack.disc], disc)

    def offers(self, state: State, attack: Attack) -> list[FlickOffer | TemplateOffer]:
        disc = self.disc(state, attack)
        area = self.area(state, attack, disc)
        start = state.pieces[attack.disc].spot
        foes = [p for p in state.characters() if state.ruleset.is_foe(attack.team, p)]
        aims = [p.spot for p in foes if p.id == attack.subject] or [p.spot for p in foes]
        aim = min(aims, key=lambda spot: math.dist(spot, start), default=start)
        suggested = area.nearest(polar(start, bearing(start, aim), 22 + area.body.radius))
        if suggested is None:
            return []
        return [FlickOffer(self.name, attack.shot, disc._replace(at=suggested), area, attack.only)]

    def instruction(self, state: State, attack: Attack) -> str:
        return f"set the {attack.shot.label} down inside the ring and flick it"

    def take_up(self, draft: Draft, attack: Attack, move: Flick) -> tuple[Attack, Piece]:
        if move.origin is None:
            reason = f"The {attack.shot.label} needs `from`: the spot where its piece is set down"
            raise IllegalMoveError(reason, "C10")
        disc = self.disc(draft, attack)
        self.area(draft, attack, disc).require(move.origin)
        return attack, disc.changed({"at": move.origin})
