"""A profile beside our estimates, and what it would mean for play."""

from collections.abc import Iterator
from functools import lru_cache

from wylemuir_sim.files.profiles import library_with
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.calibration import GameSet, Profile, Sector
from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.physics.readings import TEMPLATES
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.calibration.findings import QUANTITIES
from wylemuir_sim.ui.widgets import Divider, Label, Row, Scroll, Text, Widget

_COLUMN = 136
_QUANTITIES = {
    **{size.value: (f"{size.replace('_', ' ').capitalize()} disc", "{:g} mm") for size in Size},
    "thickness": ("Thickness", "{:g} mm"),
    **{quantity: (title, "{:.2f}") for quantity, title in QUANTITIES.items()},
}


def _row(name: str, estimate: str, own: str | None) -> Widget:
    return Row(
        Text(name, grow=1),
        Label(estimate, tone="muted", align="end", width=_COLUMN),
        Label(own, tone="accent", face=Face.BOLD, align="end", width=_COLUMN)
        if own
        else Label("the same", tone="muted", align="end", width=_COLUMN),
    )


def _sector(size: Sector) -> str:
    inner, outer, opening = size
    reach = f"{inner:g}–{outer:g} mm" if inner else f"{outer:g} mm"
    return reach if opening >= 360 else f"{reach}, {opening:.0f}°"


def _rows(profile: Profile, estimates: GameSet) -> Iterator[Widget]:
    sides = "{:g} × {:g} mm".format
    yield _row("Mat", sides(*estimates.mat), profile.mat and sides(*profile.mat))
    for field, (name, shown) in _QUANTITIES.items():
        own = shown.format(profile.physics[field]) if field in profile.physics else None
        yield _row(name, shown.format(getattr(estimates.physics, field)), own)
    for name in TEMPLATES:
        size, usual = profile.templates.get(name), estimates.templates[name]
        yield _row(f"{name.capitalize()} template", _sector(usual), size and _sector(size))


def comparison(profile: Profile, estimates: GameSet) -> Widget:
    titles = ("Our estimate", "Your set")
    heads = (Label(title, face=Face.BOLD, align="end", width=_COLUMN) for title in titles)
    ruled = (each for row in _rows(profile, estimates) for each in (Divider(), row))
    return Scroll(Row(*heads, justify="end"), *ruled, gap=2, grow=1)


def unplayable(profile: Profile) -> tuple[str, ...]:
    """The titles of the modes whose usual set-up does not fit on such a set."""
    return _unplayable(tuple(profile.physics.items()), profile.mat)


@lru_cache(maxsize=1)
def _unplayable(
    physics: tuple[tuple[str, float], ...], mat: tuple[float, float] | None
) -> tuple[str, ...]:
    library, titles = library_with(Profile(dict(physics), mat)), []
    for mode in modes().values():
        try:
            Game.start(mode.setup(library, Plan(mode.name)))
        except SetupError:
            titles.append(mode.title)
    return tuple(titles)
