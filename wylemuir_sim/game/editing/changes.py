"""Adding, moving and removing things. Each function answers a new design."""

from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from wylemuir_sim.game.editing.design import Design, Thing
from wylemuir_sim.game.editing.goal_setting import without_piece
from wylemuir_sim.physics.geometry import gap, half_span
from wylemuir_sim.physics.placement import nearest_free_spot
from wylemuir_sim.physics.shapes import shape_of
from wylemuir_sim.physics.table import Block, Body, Cylinder, Obstacle, Point
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.setup import Entrant, Library

MOST_THINGS = 200
SIZES = (5.0, 400.0)
"""The least and the most that an obstacle or a ring measures across."""

_Item = TypeVar("_Item")


def _put(items: tuple[_Item, ...], number: int, *new: _Item) -> tuple[_Item, ...]:
    return *items[:number], *new, *items[number + 1 :]


def amended(design: Design, thing: Thing, **changes: Any) -> Design:
    """With other values in the fields of a piece, an obstacle or a ring."""
    number, setup, rings = thing.number, design.setup, design.goal.stop
    if thing.kind == "piece":
        piece = setup.pieces[number]._replace(**changes)
        return design.with_setup(pieces=_put(setup.pieces, number, piece))
    if thing.kind == "ring":
        return design.with_goal(stop=_put(rings, number, rings[number]._replace(**changes)))
    obstacle = setup.obstacles[number]._replace(**changes)
    return design.with_setup(obstacles=_put(setup.obstacles, number, obstacle))


def added(design: Design, what: Card | Obstacle, at: Point | None = None) -> tuple[Design, Thing]:
    """With no place given, it goes where there is room near the middle. Raises SetupError."""
    setup = design.setup
    if len(setup.pieces) + len(setup.obstacles) >= MOST_THINGS:
        raise SetupError(f"a table holds up to {MOST_THINGS} pieces and obstacles")
    if isinstance(what, Card):
        taken = {piece.id for piece in setup.pieces}
        names = (what.id if number == 1 else f"{what.id}_{number}" for number in count(1))
        entrant = Entrant(next(name for name in names if name not in taken), what.id)
        design = design.with_setup(pieces=(*setup.pieces, entrant))
        thing = Thing("piece", len(setup.pieces))
    else:
        design = design.with_setup(obstacles=(*setup.obstacles, what))
        thing = Thing("obstacle", len(setup.obstacles))
    return (dropped(design, thing, at) if at else set_down(design, thing)), thing


def copied(design: Design, thing: Thing) -> tuple[Design, Thing]:
    """Another like it, on foot, beside it. Raises SetupError."""
    if thing.kind == "ring":
        raise SetupError("a piece has only one ring to stop in")
    piece, near = design.piece(thing), design.spot(thing)
    design, copy = added(design, piece.card if piece else design.setup.obstacles[thing.number])
    if piece:
        values = design.setup.pieces[thing.number]._asdict()
        own = ("id", "name", "at", "rides", "bond")
        design = amended(design, copy, **{k: v for k, v in values.items() if k not in own})
    return set_down(design, copy, near), copy


def removed(design: Design, thing: Thing) -> Design:
    """A wyvern's rider is left standing in its place."""
    setup, gone = design.setup, design.piece(thing)
    if thing.kind == "ring":
        return design.with_goal(stop=_put(design.goal.stop, thing.number))
    if gone is None:
        return design.with_setup(obstacles=_put(setup.obstacles, thing.number))

    def forgetting(piece: Entrant) -> Entrant:
        ties = [name for name in ("rides", "bond", "owner") if getattr(piece, name) == gone.id]
        changes: dict[str, Any] = dict.fromkeys(ties)
        return piece._replace(**changes, at=gone.at if "rides" in ties else piece.at)

    pieces = tuple(map(forgetting, _put(setup.pieces, thing.number)))
    return without_piece(design.with_setup(pieces=pieces), gone.id)


def moved(design: Design, thing: Thing, to: Point) -> Design:
    """As near as the mat's edges allow. A rider leaves its wyvern; a wyvern takes its rider."""
    piece, mat = design.piece(thing), design.setup.mat
    margin = half_span(design.body(piece, to)) if piece else 0
    x = min(max(round(to.x, 3), margin), mat.width - margin)
    y = min(max(round(to.y, 3), margin), mat.height - margin)
    return amended(design, thing, at=Point(x, y), **({"rides": None} if piece else {}))


def wyvern_under(design: Design, thing: Thing) -> Piece | None:
    """The wyvern over which the centre of a character on foot lies."""
    piece = design.piece(thing)
    if piece is None or piece.at is None or piece.rides or not piece.is_character:
        return None
    centre = Body("", piece.at, 0, 0)
    wyverns = (each for each in design.scene.pieces if each.is_wyvern and each.at)
    return next((w for w in wyverns if gap(centre, design.body(w, w.spot)) < 0), None)


def why_not_ride(design: Design, rider: Piece, wyvern: Piece) -> str | None:
    if not rider.card.can_ride:
        return f"{rider.name} may not ride a wyvern (W12, W13)."
    other = design.rider_of(wyvern.id)
    return f"{wyvern.name} already has a rider." if other and other.id != rider.id else None


def dropped(design: Design, thing: Thing, at: Point) -> Design:
    """Moved, and stacked on the wyvern that is there if it may ride it."""
    design = moved(design, thing, at)
    rider, wyvern = design.piece(thing), wyvern_under(design, thing)
    if rider and wyvern and not why_not_ride(design, rider, wyvern):
        return seated(design, thing, wyvern.id)
    return design


def seated(design: Design, thing: Thing, wyvern_id: str | None) -> Design:
    """On a wyvern, or with None on foot beside it. Any loyalty that forbids this is ended (W23)."""
    if wyvern_id is None:
        return set_down(design, thing, design.spot(thing))
    is_loyal = design.setup.pieces[thing.number].bond == wyvern_id
    design = bonded(design, thing, wyvern_id)
    return amended(design, thing, at=None, rides=wyvern_id, bond=wyvern_id if is_loyal else None)


def bonded(design: Design, thing: Thing, wyvern_id: str | None) -> Design:
    """A wyvern is loyal to one character at most."""
    pieces = tuple(p._replace(bond=None) if p.bond == wyvern_id else p for p in design.setup.pieces)
    return amended(design.with_setup(pieces=pieces), thing, bond=wyvern_id)


def set_down(design: Design, thing: Thing, near: Point | None = None) -> Design:
    """On the free spot nearest to `near`, or else to the middle of the mat."""
    table, piece = design.table, design.piece(thing)
    near = near or Point(table.width / 2, table.height / 2)
    if piece:
        body = design.body(piece, near)
    else:
        shape = shape_of(table.obstacles[thing.number])
        reach = shape.radius + abs(complex(shape.half_width, shape.half_height))
        body = Body("", near, reach, 0)
        table = replace(table, obstacles=_put(table.obstacles, thing.number))
    return moved(design, thing, nearest_free_spot(table, body) or near)


def tidied(design: Design) -> Design:
    """With everything on the mat, and each piece clear of the obstacles and of earlier pieces."""
    for thing in design.things():
        if thing.kind != "piece" and (at := design.spot(thing)):
            design = moved(design, thing, at)
    table = replace(design.table, bodies=())
    for body in design.table.bodies:
        at = nearest_free_spot(table, body) or body.at
        at = at if at == body.at else Point(round(at.x, 3), round(at.y, 3))
        table = replace(table, bodies=(*table.bodies, body._replace(at=at)))
        design = amended(design, design.thing_of(body.id), at=at)
    return design


def _within_sizes(length: float) -> float:
    return float(min(max(round(length), SIZES[0]), SIZES[1]))


def size_of(design: Design, thing: Thing) -> tuple[float, float]:
    """The length and breadth of an obstacle or a ring."""
    if thing.kind == "ring":
        diameter = 2 * design.goal.stop[thing.number].radius
        return diameter, diameter
    obstacle = design.setup.obstacles[thing.number]
    return obstacle.size if isinstance(obstacle, Block) else (obstacle.diameter, obstacle.diameter)


def resized(design: Design, thing: Thing, length: float, breadth: float) -> Design:
    """Something round takes `length` as its diameter."""
    length, breadth = _within_sizes(length), _within_sizes(breadth)
    if thing.kind == "ring":
        return amended(design, thing, radius=length / 2)
    if isinstance(design.setup.obstacles[thing.number], Cylinder):
        return amended(design, thing, diameter=length)
    return amended(design, thing, size=(length, breadth))


def angle_of(design: Design, thing: Thing) -> float | None:
    """None for whatever is the same from every side."""
    if piece := design.piece(thing):
        return piece.angle if piece.card.square else None
    obstacle = design.setup.obstacles[thing.number] if thing.kind == "obstacle" else None
    return obstacle.angle if isinstance(obstacle, Block) else None


def turned(design: Design, thing: Thing, angle: float) -> Design:
    return amended(design, thing, angle=float(round(angle) % 360))


def under_rules(design: Design, rules: str, library: Library) -> Design:
    """Each piece takes the other game's card, and what that card starts with."""
    setup = design.setup
    if rules == setup.rules:
        return design
    fresh = (
        piece._replace(health=None, cards=None, used=(), gold=None, armour=None, charge=0)
        for piece in setup.pieces
    )
    cards = {**setup.cards, **library.cards(rules)}
    return design.with_setup(rules=rules, cards=cards, pieces=tuple(fresh), pools={})


def pool_of(design: Design, team: str) -> int:
    return design.setup.pools.get(team, design.state.pools[team])


def with_pool(design: Design, team: str, tokens: int) -> Design:
    """A full pool grows to hold them if it must, and the other teams keep what they have."""
    pools = {each: pool_of(design, each) for each in design.state.pools} | {team: tokens}
    full = max(design.state.number("health"), tokens)
    options = {**design.setup.options, "health": full}
    return design.with_setup(options=options, pools={t: n for t, n in pools.items() if n < full})


def without_idle_pools(design: Design) -> Design:
    """Without the pool of a team whose last hero has gone. Raises SetupError."""
    pools = {team: n for team, n in design.setup.pools.items() if team in design.state.pools}
    return design if pools == design.setup.pools else design.with_setup(pools=pools)
