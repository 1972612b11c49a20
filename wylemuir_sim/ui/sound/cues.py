"""Which sounds there are, and when one is due."""

from enum import StrEnum
from typing import NamedTuple


class Sound(StrEnum):
    CLICK = "click"
    FLICK = "flick"
    CLACK = "clack"  # Piece on piece.
    KNOCK = "knock"  # A piece on an obstacle, a wall or the mat.
    FALL = "fall"
    MOUNT = "mount"
    BURST = "burst"
    CLAW = "claw"
    DAMAGE = "damage"
    DEFEAT = "defeat"
    VICTORY = "victory"


class Cue(NamedTuple):
    time: float
    sound: Sound
    strength: float = 1.0
