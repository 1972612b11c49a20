"""The shots that only move and hurt."""

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.play.flick_shot import CharacterShot, RangedShot

SHOTS = (
    CharacterShot("rush", "K24", "Flick your disc to move it. It does no damage."),
    CharacterShot("melee", "K25", "Flick your disc: 1 damage to each foe that it touches.", 1),
    CharacterShot("bite", "C27", "Flick your disc: 2 damage to each foe that it touches.", 2),
    RangedShot("missile", "C29", "Flick a tiny disc from beside you for 1 damage.", 1),
    RangedShot("fireball", "C30", "Flick a fireball from beside you for 1 damage.", 1, Size.MEDIUM),
    RangedShot("giant_fireball", "C31", "Flick a large fireball for 2 damage.", 2, Size.LARGE),
)
