"""Builds a small table and plays on it, for tests of the rules.

    table = lay(hero("ada", (100, 225), "melee > rush"), foe("grub", (200, 225)))
    table.act("ada").hit("grub")
    assert table["grub"].damage == 1

Rims have no friction unless a test asks for it, so that closed forms hold.
"""

import math
from dataclasses import fields, replace
from typing import NamedTuple

import pytest

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import CATACOMB, HEROIC, Card, Kind
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Act, Choose, Dismount, Flick, Place, Skip, UseTemplate
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS, Entrant
from wylemuir_sim.rules.notation import parse_sequence

SLOWING = 0.30 * 9810
# Speeds at which a medium disc, hitting a medium rider's wyvern squarely, leaves the rider so.
SEATED, LEANING, FLAT = 600, 1000, 1500
WYVERN_SEQUENCES = ("strike > melee", "rush > short", "rush ~ rush ~ critical ring")

_CARD_FIELDS = {field.name for field in fields(Card)} - {"name", "health"}


class Disc(NamedTuple):
    entrant: Entrant
    card: Card | None = None


def _entrant(name, card, where, details):
    if isinstance(where, str):
        return Entrant(name, card, rides=where, **details)
    return Entrant(name, card, at=where and Point(*where), **details)


def card(name, kind, *sequences, **details):
    """A card that is on no disc yet, such as an Ability or what a summon calls."""
    return Card(name, Kind(kind), sequences=tuple(map(parse_sequence, sequences)), **details)


def disc(kind, name, where, *sequences, health=None, **details):
    """A piece with a card of its own. `where` is a point, the wyvern that it rides, or None.

    `details` are fields of its Card or of its Entrant.
    """
    printed = {key: details.pop(key) for key in _CARD_FIELDS & set(details)}
    if "size" in printed:
        printed["size"] = Size(printed["size"])
    own = card(f"{name}_card", kind, *sequences, health=health, **printed)
    return Disc(_entrant(name, own.id, where, details), own)


def shipped(card_id, where, team=None, name=None, **details):
    return Disc(_entrant(name or card_id, card_id, where, {"team": team, **details}))


def hero(name, where, *sequences, kind="hero", **details):
    """On the heroic team. Under Catacombs rules it has 8 health; under Castles, the pool."""
    details = {"team": HEROIC, "health": 8, **details}
    return disc(kind, name, where, *(sequences or ["melee"]), **details)


def foe(name, where, *sequences, **details):
    """Like `hero`, on the other team."""
    return hero(name, where, *sequences, **{"team": CATACOMB, **details})


def monster(name, where, *sequences, health=1, **details):
    return foe(name, where, *sequences, kind="monster", health=health, **details)


def wyvern(name, where, *sequences, **details):
    """Sequences that are left out are those of WYVERN_SEQUENCES."""
    return disc("wyvern", name, where, *sequences, *WYVERN_SEQUENCES[len(sequences) :], **details)


def setup_of(*discs, rules=CATACOMBS, cards=(), physics=None, **details):
    blank = shipped_library().blank_setup(rules)
    own = [*cards, *(each.card for each in discs if each.card)]
    if rules == CASTLES:
        own = [replace(c, health=None) if c.kind in (Kind.HERO, Kind.LORD) else c for c in own]
    return replace(
        blank,
        cards={**blank.cards, **{each.id: each for each in own}},
        pieces=tuple(each.entrant for each in discs),
        physics=replace(blank.physics, **{"rim_friction": 0.0, **(physics or {})}),
        **details,
    )


def lay(*discs, **details):
    """A table with these pieces. `details` are fields of Setup; `cards` and `physics` add."""
    return Play(Game.start(setup_of(*discs, **details)))


def castles(*discs, **details):
    return lay(*discs, rules=CASTLES, **details)


def planned(mode, **details):
    """A mode's own set-up. `details` are fields of Plan."""
    return Play(Game.start(modes()[mode].setup(shipped_library(), Plan(mode, **details))))


def speed_for(distance, arriving=0.0):
    """The flick that still has this speed after sliding that far."""
    return math.sqrt(arriving**2 + 2 * SLOWING * distance)


def near(x, y):
    return pytest.approx((x, y), abs=0.02)


def refused(rule=None):
    """A context in which a move must be illegal, by that rule if one is named."""
    return pytest.raises(IllegalMoveError, match=rule and rf"\({rule}\)")


class Play:
    """A game that moves on in place. Every move returns it, so that moves can be chained."""

    def __init__(self, game):
        self.game = game
        self.log = list(game.events)

    def __getitem__(self, piece):
        return self.game.pieces[piece]

    @property
    def prompt(self):
        return self.game.prompt

    @property
    def pools(self):
        return self.game.pools[HEROIC], self.game.pools[CATACOMB]

    @property
    def shots(self):
        """The names of the shots that can be taken now."""
        return {offer.name for offer in (*self.prompt.flicks, *self.prompt.templates)}

    @property
    def answers(self):
        """The answers to the open question."""
        return {move.answer for move in self._offered(Choose)}

    @property
    def actors(self):
        """Who can begin an action now."""
        return {move.piece for move in self._offered(Act)}

    def uses(self, piece):
        return {move.use for move in self._offered(Act) if move.piece == piece}

    def _offered(self, kind):
        return [option.move for option in self.prompt.options if isinstance(option.move, kind)]

    def events(self, kind):
        return [event for event in self.log if event.kind == kind]

    def damage(self, *pieces):
        return [self[piece].damage for piece in pieces]

    def radius(self, piece):
        return self.game.setup.physics.radius(piece.card.size)

    def gap(self, first, second):
        """From rim to rim."""
        one, other = self[first], self[second]
        return math.dist(one.at, other.at) - self.radius(one) - self.radius(other)

    def play(self, move):
        self.game = self.game.play(move, paths=False)
        self.log += self.game.events
        return self

    def act(self, piece, use=1):
        return self.play(Act(piece, use))

    def choose(self, answer):
        return self.play(Choose(answer))

    def skip(self, what="shot"):
        return self.play(Skip(what))

    def dismount(self, piece, at):
        return self.play(Dismount(piece, Point(*at)))

    def place(self, piece, at, angle=0.0):
        return self.play(Place(piece, Point(*at), angle))

    def template(self, name, angle=0.0):
        return self.play(UseTemplate(name, angle))

    def flick(self, shot, angle, speed, origin=None):
        return self.play(Flick(shot, angle, speed, origin and Point(*origin)))

    def hit(self, target, impact=300, shot=None):
        """Flick straight at a piece, to arrive at that speed. A ranged disc starts in between."""
        offer = next(offer for offer in self.prompt.flicks if shot in (None, offer.name))
        goal, radius = self[target], self.radius(offer.disc)
        shooter = self.game.state.disc_of(self[self.prompt.piece]) if offer.area else offer.disc
        (x, y), (goal_x, goal_y) = shooter.at, goal.at
        angle = math.atan2(goal_y - y, goal_x - x)
        if offer.area:
            out = self.radius(shooter) + radius + 1
            x, y = x + out * math.cos(angle), y + out * math.sin(angle)
        struck = self.game.state.disc_of(goal)
        slide = max(0, math.dist((x, y), goal.at) - radius - self.radius(struck))
        origin = (x, y) if offer.area else None
        return self.flick(offer.name, math.degrees(angle), speed_for(slide, impact), origin)

    def miss(self):
        """Take the next flick so softly that the disc moves 1 mm up the mat."""
        offer = self.prompt.flicks[0]
        return self.flick(offer.name, 270, speed_for(1), offer.disc.at if offer.area else None)
