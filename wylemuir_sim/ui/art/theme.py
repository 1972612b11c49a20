"""The colours of a board game on a dark wooden table: parchment cards and brass fittings."""

import zlib
from dataclasses import dataclass

Colour = tuple[int, int, int]
SeeThrough = tuple[int, int, int, int]

WOOD_DARK: Colour = (22, 14, 10)
LEATHER: Colour = (38, 27, 22)
LEATHER_LIGHT: Colour = (70, 50, 37)
PARCHMENT: Colour = (240, 227, 196)
PARCHMENT_DARK: Colour = (219, 199, 158)
BRASS: Colour = (205, 163, 84)
BRASS_LIGHT: Colour = (246, 214, 138)
BRASS_DARK: Colour = (122, 90, 44)
INK: Colour = (48, 32, 20)
CREAM: Colour = (245, 234, 210)
MUTED: Colour = (182, 164, 136)
GOOD: Colour = (128, 196, 110)
DANGER: Colour = (238, 106, 88)
FOCUS: Colour = (132, 214, 255)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


@dataclass(frozen=True)
class Inks:
    """The colours that read well on one kind of background."""

    text: Colour
    muted: Colour
    accent: Colour
    good: Colour
    danger: Colour
    line: Colour
    well: Colour  # The sunken face of a text field or a track.
    focus: Colour


ON_DARK = Inks(CREAM, MUTED, BRASS_LIGHT, GOOD, DANGER, (96, 72, 44), WOOD_DARK, FOCUS)
ON_PARCHMENT = Inks(
    text=INK,
    muted=(106, 84, 58),
    accent=(128, 52, 24),
    good=(40, 102, 48),
    danger=(168, 36, 28),
    line=(190, 164, 116),
    well=(252, 246, 229),
    focus=(16, 100, 190),
)

# Four seats, then spares for teams with other names. The second set is Okabe and Ito's.
_TEAMS: tuple[Colour, ...] = (
    (66, 134, 222), (208, 62, 54), (78, 166, 88), (232, 184, 56),
    (156, 98, 200), (52, 178, 178), (228, 122, 44), (222, 112, 166),
)  # fmt: skip
_TEAMS_COLOUR_BLIND: tuple[Colour, ...] = (
    (0, 114, 178), (230, 159, 0), (0, 158, 115), (240, 228, 66),
    (204, 121, 167), (213, 94, 0), (86, 180, 233), (225, 225, 225),
)  # fmt: skip
_SEATS = {"heroic": 0, "catacomb": 1, "blue": 0, "red": 1, "green": 2, "gold": 3, "besiegers": 1}
_SEAT_COUNT = 4
NO_TEAM: Colour = (168, 156, 134)


def team_index(team: str) -> int:
    """A team's place among the eight colours, the same in every run."""
    spares = len(_TEAMS) - _SEAT_COUNT
    spare = _SEAT_COUNT + zlib.crc32(team.encode(errors="replace")) % spares
    return _SEATS.get(team, spare)


def team_colour(team: str | None, colour_blind: bool = False) -> Colour:
    """The colour of `heroic`, `catacomb`, `green`, `gold` or any other team."""
    if team is None:
        return NO_TEAM
    return (_TEAMS_COLOUR_BLIND if colour_blind else _TEAMS)[team_index(team)]


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def faded(colour: Colour, opacity: float) -> SeeThrough:
    return (*colour, round(255 * opacity))
