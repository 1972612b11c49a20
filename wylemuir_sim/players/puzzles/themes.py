"""What kind of shot a puzzle's solution is."""

from collections.abc import Mapping
from math import dist
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.feedback import motion_of
from wylemuir_sim.players.review.gains import Gain

_FAR = 250.0  # Millimetres.


class Theme(NamedTuple):
    title: str
    clue: str


THEMES: Mapping[str, Theme] = {
    "win": Theme("Finish it", "One shot can win the game."),
    "bank": Theme("Off the wood", "The best shot rebounds from an obstacle."),
    "double": Theme("Two at once", "One shot can strike more than one foe."),
    "hijack": Theme("Hijack", "A foe's wyvern can be yours."),
    "carom": Theme("By way of another", "The best shot touches another disc on its way."),
    "unseat": Theme("Out of the saddle", "A rider can be knocked off."),
    "mount": Theme("Saddle up", "A wyvern is there for the taking."),
    "long": Theme("From afar", "The foe to hit is a long way off."),
    "heavy": Theme("A heavy blow", "One shot can deal more than one damage."),
    "blow": Theme("The telling blow", "Find the hit that leaves you best placed."),
}


def theme_of(before: Game, after: Game, gain: Gain) -> str:
    """For the shot between two games."""
    motion = motion_of(after.events)
    met = [other for other, _ in motion.outcome.met_by(motion.disc.id)] if motion else []
    pieces = [before.pieces[name] for name in gain.pieces if name in before.pieces]
    foes = [piece for piece in pieces if not piece.is_wyvern]
    mounts = len(foes) < len(pieces)
    unseats = any(foe.rides and not after.pieces[foe.id].rides for foe in foes)
    suits = {
        "win": after.winner is not None,
        "bank": met[:1] == [None],
        "double": len(foes) > 1,
        "hijack": mounts and unseats,
        "carom": bool(met) and met[0] not in {piece.rides or piece.id for piece in pieces},
        "unseat": unseats,
        "mount": mounts,
        "heavy": gain.size > 1,
        "long": bool(motion and foes and dist(motion.disc.spot, foes[0].spot) > _FAR),
    }
    return next((theme for theme, holds in suits.items() if holds), "blow")
