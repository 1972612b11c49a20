"""Pieces as physics sees them."""

import math

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.physics.table import Body, Point
from wylemuir_sim.rules.pieces import Piece


def body_of(piece: Piece, at: Point, measurements: Measurements) -> Body:
    card = piece.card
    radius = measurements.radius(card.size)
    area = (4 if card.square else math.pi) * radius**2
    mass = measurements.mass(area, flat=card.flat)
    return Body(piece.id, at, radius, mass, piece.angle, None, card.square, card.fixed)
