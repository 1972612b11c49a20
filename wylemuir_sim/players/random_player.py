"""A player with no plan: any legal move can come up."""

from collections.abc import Iterator
from random import Random

from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.model.moves import Flick, Move, Skip, UseTemplate
from wylemuir_sim.rules.model.prompts import FlickOffer, Option, PlaceOffer, Prompt, TemplateOffer

Offer = Option | FlickOffer | TemplateOffer | PlaceOffer

# Pure chance would skip most shots and miss the rest, and no game would end.
_RELUCTANCE = 0.05
_AIMED_SHARE = 0.8
_AIM_SPREAD = 4.0
_POWER = (0.03, 1.0, 0.3)  # Least, most and likeliest share of the fastest flick.


def random_move(game: Game, random: Random) -> Move:
    """Some legal move, mostly aimed roughly at a disc. Raises ValueError if there is none."""
    offers = list(offers_of(game.prompt)) if game.prompt else []
    while offers:
        [index] = random.choices(range(len(offers)), [_weight(offer) for offer in offers])
        move = random_answer(game, offers.pop(index), random)
        if move is not None:
            return move
    raise ValueError("There is no move to make")


def offers_of(prompt: Prompt) -> Iterator[Offer]:
    for offers in (prompt.options, prompt.flicks, prompt.templates, prompt.places):
        yield from offers


def random_answer(game: Game, offer: Offer, random: Random) -> Move | None:
    """A move that takes up this offer, or None if there is no room for its disc."""
    if isinstance(offer, Option):
        return offer.move
    if isinstance(offer, TemplateOffer):
        return UseTemplate(offer.name, _aim(game, offer.centre, random))
    if isinstance(offer, PlaceOffer):
        spot = offer.area.sample(random)
        return None if spot is None else offer.move(spot, offer.area.body.angle)
    start = offer.area.sample(random) if offer.area else offer.disc.at
    if start is None:
        return None
    speed = random.triangular(*_POWER) * game.setup.physics.max_speed
    return Flick(offer.name, _aim(game, start, random), speed, start if offer.area else None)


def _weight(offer: Offer) -> float:
    skips = isinstance(offer, Option) and isinstance(offer.move, Skip)
    dismounts = isinstance(offer, PlaceOffer) and offer.dismount
    return _RELUCTANCE if skips or dismounts else 1.0


def _aim(game: Game, start: Point, random: Random) -> float:
    spots = [piece.spot for piece in game.pieces.values() if piece.on_mat and piece.at != start]
    if not spots or random.random() > _AIMED_SHARE:
        return random.uniform(0, 360)
    return random.gauss(bearing(start, random.choice(spots)), _AIM_SPREAD) % 360
