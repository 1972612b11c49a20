"""Hand-made scenes and shots, for testing what is drawn without going through the rules."""

from math import pi

from wylemuir_sim.physics.engine import simulate
from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Body, Launch, Point, Rider, Table
from wylemuir_sim.rules.model.cards import Card, Kind, Mat
from wylemuir_sim.rules.model.events import Event, Motion
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.scene import Scene

SET = Measurements()


def piece(name, x, y, team="heroic", card=None, **fields):
    return Piece(name, card or Card("hero", Kind.HERO), name, team, Point(x, y), **fields)


def wyvern(name, x, y):
    return piece(name, x, y, None, Card("sylvern", Kind.WYVERN))


def scene_of(*pieces, **fields):
    return Scene(fields.pop("mat", Mat()), SET, pieces=pieces, **fields)


def event(kind, piece=None, **fields):
    return Event(kind, None, kind, piece=piece, **fields)


def flick(scene, disc, angle, speed):
    """The event of a real shot, and the scene with every piece where the physics left it."""

    def sizes(one):
        return scene.radius(one), SET.mass(pi * scene.radius(one) ** 2)

    riders = {one.rides: Rider(one.id, *sizes(one)) for one in scene.pieces if one.rides}

    def body(one):
        return Body(one.id, one.at, *sizes(one), rider=riders.get(one.id))

    bodies = tuple(body(one) for one in scene.pieces if not one.rides)
    table = Table(
        scene.mat.width,
        scene.mat.height,
        scene.mat.walls,
        scene.measurements,
        scene.obstacles,
        bodies,
    )
    outcome = simulate(table, Launch(body(disc), angle, speed))
    pieces = tuple(
        one._replace(at=rest.at, angle=rest.angle) if (rest := outcome.rests.get(one.id)) else one
        for one in scene.pieces
    )
    flicked = event("flicked", disc.id, motion=Motion(disc, angle, speed, outcome))
    return flicked, scene._replace(pieces=pieces)


def changed(scene, name, **fields):
    pieces = (one._replace(**fields) if one.id == name else one for one in scene.pieces)
    return scene._replace(pieces=tuple(pieces))
