"""Where a ranged piece lies when its player has only aimed it."""

from wylemuir_sim.physics.geometry import polar
from wylemuir_sim.physics.table import Circle, Point
from wylemuir_sim.players.hand import rounded_point
from wylemuir_sim.rules.model.prompts import FlickOffer

_SHARE_OF_RING = 0.6


def in_front(offer: FlickOffer, angle: float) -> Point:
    """The spot from which an offer's disc starts towards `angle`: ahead of a shooter, if ranged."""
    area, lies = offer.area, offer.disc.spot
    ring = next((r for r in area.regions if isinstance(r, Circle)), None) if area else None
    if area is None or ring is None:
        return lies
    return rounded_point(area.nearest(polar(ring.at, angle, _SHARE_OF_RING * ring.radius)) or lies)
