"""Finds the way to aim an offer."""

from functools import partial

from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.model.cards import Template
from wylemuir_sim.rules.model.moves import Dismount, Flick, Move, Place, UseTemplate
from wylemuir_sim.rules.model.prompts import FlickOffer, PlaceOffer, Prompt, TemplateOffer
from wylemuir_sim.rules.shots.templates import exposed
from wylemuir_sim.ui.play.aiming.base import Aiming
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming, Manner
from wylemuir_sim.ui.play.aiming.places import PlaceAiming
from wylemuir_sim.ui.play.aiming.templates import TemplateAiming

Offer = FlickOffer | TemplateOffer | PlaceOffer


def aiming_for(game: Game, offer: Offer, manner: Manner) -> Aiming:
    if isinstance(offer, FlickOffer):
        return FlickAiming(game.scene, offer, manner, _templates_to_come(game))
    if isinstance(offer, TemplateOffer):
        return TemplateAiming(game.scene, offer, partial(_victims, game, offer))
    return PlaceAiming(game.scene, offer)


def offer_behind(prompt: Prompt, move: Move) -> Offer | None:
    """The offer that a move answers, if it is one that is aimed."""
    if isinstance(move, Flick | UseTemplate):
        shots: list[FlickOffer | TemplateOffer] = [*prompt.flicks, *prompt.templates]
        return next((offer for offer in shots if offer.name == move.shot), None)
    if isinstance(move, Place | Dismount):
        return next((offer for offer in prompt.places if offer.name == move.piece), None)
    return None


def _templates_to_come(game: Game) -> tuple[Template, ...]:
    action, templates = game.scene.action, game.setup.templates
    if action is None:
        return ()
    left = (shot for index, shot in enumerate(action.sequence.shots) if index not in action.done)
    return tuple(dict.fromkeys(templates[shot.name] for shot in left if shot.name in templates))


def _victims(game: Game, offer: TemplateOffer, angle: float) -> list[str]:
    action = current_action(game.state)
    return exposed(game.state, action.attack(offer.shot), offer.template, angle) if action else []
