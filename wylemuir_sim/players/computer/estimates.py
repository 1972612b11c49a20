"""A guess, without simulating, at the damage that shots not yet taken will do."""

from collections.abc import Collection, Iterable, Mapping
from enum import Enum, auto
from functools import lru_cache
from math import asin, atan2, hypot, pi, radians, tau
from typing import NamedTuple

from wylemuir_sim.players.computer.sightlines import Disc
from wylemuir_sim.rules.catalogue import shot_types
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.sequences import Modifier, Sequence, Shot
from wylemuir_sim.rules.play.flick_shot import CharacterShot, RangedShot
from wylemuir_sim.rules.shots.repeat import Repeat
from wylemuir_sim.rules.shots.strike import Strike
from wylemuir_sim.rules.shots.summoning import Summon
from wylemuir_sim.rules.shots.templates import TemplateShot
from wylemuir_sim.rules.shots.two_flicks import TwoFlickShot

_EXTRA_WORTH = 0.25  # Each modifier or transfer that comes with a shot.
_TRICK_WORTH = 0.5  # A shot that is taken for something other than damage.
_REPEAT_WORTH = 1.6
_CLAW_WORTH = 0.5
_NEWCOMER_WORTH = 1.5
_SECOND_FLICK = 1.25
_HUDDLE = 110.0  # Foes this close together can be caught under one template.


class Form(Enum):
    BODY = auto()
    STRIKE = auto()
    RANGED = auto()
    TEMPLATE = auto()
    OTHER = auto()


_, _STRIKE, _RANGED, _TEMPLATE, _OTHER = Form  # Quicker to name than through the enum.


class Promise(NamedTuple):
    """A shot to come. `movable` says that the disc may move first, and `moved` that it will."""

    name: str
    form: Form
    harm: float
    tricky: bool = False
    movable: bool = False
    moved: bool = False
    choices: tuple["Promise", ...] = ()  # Shots of which only the best will be taken.


class Target(NamedTuple):
    """A foe, and the worth of one damage to it."""

    id: str
    disc: Disc
    worth: float
    spared_by_strikes: bool
    immune: bool


@lru_cache(maxsize=1024)
def promise_of(shot: Shot) -> Promise:
    kind = shot_types()[shot.name]
    critical = Modifier.CRITICAL in shot.modifiers
    extras = len(shot.modifiers) - critical + (shot.transfer is not None)
    harm = kind.damage + critical + _EXTRA_WORTH * extras
    tricky = not kind.damage and type(kind) is not CharacterShot
    harm += _REPEAT_WORTH if isinstance(kind, Repeat) else _TRICK_WORTH * tricky
    if isinstance(kind, TemplateShot):
        return Promise(shot.name, Form.TEMPLATE, harm)
    if isinstance(kind, Strike):
        return Promise(shot.name, Form.STRIKE, harm + _CLAW_WORTH)
    if isinstance(kind, Summon):
        return Promise(shot.name, Form.RANGED, harm + _NEWCOMER_WORTH)
    if isinstance(kind, RangedShot):
        harm *= _SECOND_FLICK if isinstance(kind, TwoFlickShot) else 1
        return Promise(shot.name, Form.RANGED, harm, tricky)
    form = Form.BODY if isinstance(kind, CharacterShot) else Form.OTHER
    return Promise(shot.name, form, harm, tricky)


@lru_cache(maxsize=4096)
def promises(sequence: Sequence, done: tuple[int, ...] = ()) -> tuple[Promise, ...]:
    """What is left of a sequence."""
    left: list[Promise] = []
    start, moved = 0, False
    for group in sequence.groups:
        shots = [promise_of(s) for index, s in enumerate(group, start) if index not in done]
        movers = [shot.form in (Form.BODY, Form.STRIKE) for shot in shots]
        if group[0].alternative and shots:
            choices = tuple(shot._replace(movable=moved, moved=moved) for shot in shots)
            left.append(choices[0]._replace(harm=max(c.harm for c in choices), choices=choices))
        else:
            for shot, moves in zip(shots, movers, strict=True):
                left.append(shot._replace(movable=moved or sum(movers) > moves, moved=moved))
        start, moved = start + len(group), moved or any(movers)
    return tuple(left)


def best_cover(
    centre: Disc, template: Template, foes: Iterable[tuple[Disc, float]]
) -> list[tuple[float, float]]:
    """Directions for a template, in radians, each after the worth that it covers; best first."""
    half = radians(template.opening) / 2
    spans = []
    for (x, y, radius), worth in foes:
        distance = hypot(x - centre[0], y - centre[1])
        if template.inner - radius < distance < template.outer + radius:
            # Beyond either arc only the middle of the disc pokes in.
            inside = template.inner <= distance <= template.outer
            margin = asin(min(1.0, radius / (distance or radius))) * (0.95 if inside else 0.3)
            spans.append((atan2(y - centre[1], x - centre[0]), half + margin, worth))
    covers = []
    for first, first_width, _ in spans:
        edge = first + first_width - 1e-6
        caught = [
            (turn, width, worth)
            for middle, width, worth in spans
            if abs(turn := (middle - edge + pi) % tau - pi) <= width
        ]
        slack = max(turn - width for turn, width, _ in caught) if caught else 0.0
        covers.append((sum(worth for _, _, worth in caught), edge + slack / 2))
    return sorted(covers, reverse=True)


class Outlook:
    """What one disc can see of its foes, given its chance of hitting each."""

    __slots__ = ("_any", "_best", "_chances", "_disc", "_on_foot", "_targets", "_templates")

    def __init__(
        self,
        disc: Disc,
        targets: list[Target],
        chances: Collection[float],
        templates: Mapping[str, Template],
    ) -> None:
        self._disc, self._targets, self._chances = disc, targets, chances
        self._templates = templates
        best = on_foot = anyone = 0.0
        for index, chance in enumerate(chances):
            worth = targets[index].worth
            if worth > anyone:
                anyone = worth
            if worth * chance > best:
                best = worth * chance
            if worth * (0.1 + 0.9 * chance) > on_foot and not targets[index].spared_by_strikes:
                on_foot = worth * (0.1 + 0.9 * chance)
        self._best, self._on_foot, self._any = best, on_foot, anyone

    def only(self, foe: str | None) -> "Outlook":
        """The outlook of shots that can hurt just this piece, or with None any."""
        if foe is None:
            return self
        for target, chance in zip(self._targets, self._chances, strict=True):
            if target.id == foe:
                return Outlook(self._disc, [target], [chance], self._templates)
        return Outlook(self._disc, [], [], self._templates)

    def worth(self, shots: tuple[Promise, ...]) -> float:
        """The damage to expect. It errs on the low side, so that a bird in the hand wins."""
        total, best, anyone = 0.0, self._best, self._any
        for name, form, harm, _, movable, moved, choices in shots:
            if not harm:
                continue
            if choices:
                total += max(self.worth((choice,)) for choice in choices)
            elif form is _TEMPLATE:
                later = self._huddle() * (0.35 * anyone + 0.35 * best) if movable else 0.0
                total += harm * (later if moved else max(later, self._covered(name)))
            elif form is _OTHER:
                total += harm
            elif form is _STRIKE:
                total += harm * 0.9 * self._on_foot
            elif movable:
                total += harm * (0.55 * anyone + 0.35 * best)
            elif form is _RANGED:
                total += harm * (0.2 * anyone + 0.75 * best)
            else:
                total += harm * (0.05 * anyone + 0.85 * best)
        return total

    def _covered(self, name: str) -> float:
        (x, y, _), template = self._disc, self._templates[name]
        foes = [
            (disc, worth)
            for _, disc, worth, _, immune in self._targets
            if not immune and hypot(disc[0] - x, disc[1] - y) < template.outer + disc[2]
        ]
        covers = best_cover(self._disc, template, foes) if foes else None
        return covers[0][0] if covers else 0.0

    def _huddle(self) -> float:
        return _most_caught(*[target.disc for target in self._targets if not target.immune])


@lru_cache(maxsize=64)
def _most_caught(*foes: Disc) -> float:
    """About how many foes a template would catch after a move."""
    most = 0.0
    for x, y, _ in foes:
        caught = 0.0
        for other_x, other_y, _ in foes:
            if (gap := hypot(x - other_x, y - other_y)) < _HUDDLE * 1.5:
                caught += 1 - gap / _HUDDLE / 1.5
        most = max(most, caught)
    return most
