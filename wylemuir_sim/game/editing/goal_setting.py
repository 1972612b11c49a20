"""Setting a goal: the part that each piece plays in it."""

from dataclasses import replace
from typing import Any, Literal

from wylemuir_sim.game.editing.design import NO_GOAL, Design
from wylemuir_sim.game.goals import Ring
from wylemuir_sim.physics.geometry import bearing, polar
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.pieces import Piece

Role = Literal["by", "hit", "avoid", "unseat", "mount", "stop"]
ROLES: tuple[Role, ...] = ("by", "hit", "avoid", "unseat", "mount", "stop")
_RING_RADIUS = 40.0
_RING_AHEAD = 120.0
_EXCLUDES: dict[Role, tuple[Role, ...]] = {
    "by": ("hit", "avoid", "unseat"),
    "hit": ("by", "avoid"),
    "avoid": ("by", "hit", "unseat", "mount", "stop"),
    "unseat": ("by", "avoid"),
    "mount": ("avoid",),
    "stop": ("avoid",),
}


def has_role(design: Design, piece_id: str, role: Role) -> bool:
    if role == "stop":
        return any(ring.piece == piece_id for ring in design.goal.stop)
    return (
        design.goal.mount == piece_id if role == "mount" else piece_id in getattr(design.goal, role)
    )


def roles_for(design: Design, piece: Piece) -> list[Role]:
    """Those that make sense for a piece, and any that it has."""
    fits = {"by": piece.is_character, "unseat": piece.rides_wild, "mount": piece.is_wyvern}
    return [role for role in ROLES if fits.get(role, True) or has_role(design, piece.id, role)]


def with_role(design: Design, piece_id: str, role: Role) -> Design:
    """The piece gives up the roles that would contradict this one."""
    for other in (role, *_EXCLUDES[role]):
        design = without_role(design, piece_id, other)
    if role == "mount":
        design = design.with_goal(mount=piece_id)
    elif role == "stop":
        middle = Point(design.setup.mat.width / 2, design.setup.mat.height / 2)
        start = design.spot(design.thing_of(piece_id)) or middle
        x, y = polar(start, bearing(start, middle), _RING_AHEAD)
        ring = Ring(piece_id, Point(round(x), round(y)), _RING_RADIUS)
        design = design.with_goal(stop=(*design.goal.stop, ring))
    else:
        design = design.with_goal(**{role: (*getattr(design.goal, role), piece_id)})
    return _with_actor(design)


def without_role(design: Design, piece_id: str, role: Role) -> Design:
    goal = design.goal
    if role == "mount":
        return design.with_goal(mount=None if goal.mount == piece_id else goal.mount)
    if role == "stop":
        return design.with_goal(stop=tuple(ring for ring in goal.stop if ring.piece != piece_id))
    return design.with_goal(**{role: tuple(n for n in getattr(goal, role) if n != piece_id)})


def without_piece(design: Design, piece_id: str) -> Design:
    for role in ROLES:
        design = without_role(design, piece_id, role)
    return design


def with_terms(design: Design, **terms: Any) -> Design:
    """With another `damage`, `claws`, `bank` or `turns`."""
    return _with_actor(design.with_goal(**terms))


def without_goal(design: Design) -> Design:
    return replace(design, goal=NO_GOAL, solution=())


def _with_actor(design: Design) -> Design:
    """Until someone is named to act, it is the first hero, or else any free character."""
    goal = design.goal
    if goal.by or not design.has_goal:
        return design
    taken = {*goal.hit, *goal.avoid, *goal.unseat}
    free = [p for p in design.scene.pieces if p.is_character and p.at and p.id not in taken]
    free.sort(key=lambda piece: piece.card.kind is not Kind.HERO)
    return design.with_goal(by=tuple(piece.id for piece in free[:1]))
