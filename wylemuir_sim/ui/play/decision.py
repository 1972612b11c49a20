"""A decision in the making. Picking a piece, a sequence or a shot commits to nothing."""

from collections.abc import Callable
from copy import copy
from functools import cached_property

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.seats import actor_of
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Act, Move, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer, Option, PlaceOffer, Prompt, TemplateOffer
from wylemuir_sim.rules.shots.strike import is_wasted
from wylemuir_sim.ui.play.aiming.offers import Offer
from wylemuir_sim.ui.play.secrets import touches_secrets


def _with_interruptions(game: Game, prompt: Prompt) -> Prompt:
    """Where anyone may act at any time, the other pieces' actions are offered in mid-sequence."""
    can_drop = getattr(game.state.agenda[0], "droppable", False)
    if not (game.state.mode.free_for_all and game.scene.action and can_drop):
        return prompt
    try:
        fresh = game.play(Skip("action"), paths=False).prompt
    except IllegalMoveError:
        return prompt
    acts = (option for option in (fresh.options if fresh else ()) if isinstance(option.move, Act))
    others = (option for option in acts if actor_of(option) != prompt.piece)
    return prompt._replace(options=(*prompt.options, *others))


def _is_preliminary(option: Option, prompt: Prompt) -> bool:
    """Whether a prompt asks something before a sequence's first shot, such as its target."""
    is_same_piece = option.sequence is not None and prompt.piece == actor_of(option)
    return is_same_piece and not any(map(actor_of, prompt.options))


class PendingAnswer:
    """What has been picked so far in answer to a game's prompt.

    A picked sequence is a *draft*: it is played on a copy of the game, so that its first shot can
    be aimed, and on the real game only together with that shot. `controls` says which pieces the
    people at the screen may act with.
    """

    def __init__(self, game: Game, controls: Callable[[str], bool] = lambda piece: True) -> None:
        if game.prompt is None:
            raise ValueError("the game is over, so there is nothing to decide")
        self.game, self.asked = game, _with_interruptions(game, game.prompt)
        self.shown, self.prompt = game, self.asked  # As they would be once the draft is played.
        named = filter(None, map(actor_of, self.asked.options))
        self.actors = [piece for piece in dict.fromkeys(named) if controls(piece)]
        self.piece: str | None = None
        self.draft: Move | None = None
        self.offer: Offer | None = None
        self.clear()

    def clear(self) -> None:
        """Back to how things stood when the question was asked."""
        self.piece = self.asked.piece
        self._show(None, self.game, self.asked)
        if len(self.actors) == 1 and self.offer is None:
            self.select(self.actors[0])

    def _show(self, draft: Move | None, game: Game, prompt: Prompt) -> None:
        self.draft, self.shown, self.prompt = draft, game, prompt
        self.offer = next(iter(self.offers), None)

    @property
    def offers(self) -> list[Offer]:
        """What can be aimed or set down now, in the sequence's order but a wasted Strike last."""
        action = self.shown.scene.action
        order = action.sequence.shots if action else ()
        shots: list[FlickOffer | TemplateOffer] = [*self.prompt.flicks, *self.prompt.templates]
        shots.sort(key=lambda offer: order.index(offer.shot) if offer.shot in order else 0)
        shots.sort(key=lambda offer: is_wasted(self.shown.state, offer.shot, self.prompt.team))
        return [*shots, *(offer for offer in self.prompt.places if not offer.dismount)]

    def ways_to_flick(self, offer: Offer | None) -> list[FlickOffer]:
        """The offers of the same shot. A shield has two: from the ring, and from where it lies."""
        shot = offer.shot if isinstance(offer, FlickOffer) else None
        return [each for each in self.prompt.flicks if each.shot == shot]

    @property
    def dismounts(self) -> list[PlaceOffer]:
        mine = [offer for offer in self.asked.places if offer.dismount]
        return [offer for offer in mine if offer.name == self.piece or not self.actors]

    @property
    def actions(self) -> list[Option]:
        """What the selected piece can begin, with what it is barred from last."""
        listed = (*self.asked.options, *self.asked.barred)
        return [option for option in listed if self.piece and actor_of(option) == self.piece]

    @property
    def answers(self) -> list[Option]:
        """Every option that begins no action, with the barred ones last."""
        listed = [*self.asked.options, *self.asked.barred]
        if self.asked.piece not in (None, self.piece) and self.draft:
            listed = []  # They belong to the sequence that the draft cuts short.
        if self.draft:
            following = (*self.prompt.options, *self.prompt.barred)
            action = self.shown.scene.action
            is_lone = action is not None and len(action.sequence.shots) == 1
            # To give up a sequence that has not begun, a player passes or puts the piece down.
            ends = (o for o in following if isinstance(o.move, Skip) and self.offer and is_lone)
            needless = {Skip("action"), *(option.move for option in ends)}
            listed = [option for option in following if option.move not in needless] + listed
        return [option for option in listed if actor_of(option) is None]

    @property
    def is_only_words(self) -> bool:
        """Whether no answer lies on the mat, as with the choice of a reward."""
        return not (self.offers or self.actors or any(o.piece or o.at for o in self.answers))

    @cached_property
    def flicks_at_once(self) -> bool:
        """Whether taking hold of a piece can begin a flick, with no question in between."""
        trial = copy(self)
        for actor in self.actors:
            trial.select(actor)
            if isinstance(trial.offer, FlickOffer):
                return True
        return False

    def why_not(self, piece: Piece) -> str | None:
        """What to tell a player who takes hold of a piece that cannot be moved now."""
        scene = self.game.scene
        acting = scene.piece(scene.action.piece) if scene.action else None
        if acting and not self.actors and self.offer:
            may_skip = any(isinstance(option.move, Skip) for option in self.answers)
            return f"{acting.name} is still acting: take its shot{', or skip it' * may_skip}."
        if piece.id in scene.acted and self.asked.team in (None, piece.team):
            return f"{piece.name} has already acted this round."
        return "Pick one of the ringed pieces." if self.actors else None

    def select(self, piece: str) -> None:
        """Picks a piece, and its first sequence if that can be aimed without commitment."""
        self.piece = piece
        self._show(None, self.game, self.asked)
        first = next((option for option in self.actions if not option.refusal), None)
        if first:
            self.try_draft(first)

    def select_next(self, step: int) -> None:
        if self.actors:
            start = self.actors.index(self.piece) if self.piece in self.actors else -max(step, 0)
            self.select(self.actors[(start + step) % len(self.actors)])

    def choose(self, offer: Offer) -> None:
        if offer not in self.offers:
            self._show(None, self.game, self.asked)
        self.offer = offer

    def take(self, option: Option) -> tuple[Move, ...]:
        """The moves to play for an option: none, if it only changed the draft."""
        if self.try_draft(option):
            return ()
        return (option.move,) if option in self.asked.options else self.moves(option.move)

    def moves(self, move: Move) -> tuple[Move, ...]:
        """An answer to the prompt that is shown, with the draft that leads to it."""
        return (self.draft, move) if self.draft else (move,)

    def try_draft(self, option: Option) -> bool:
        """Makes an option the draft, unless trying it would already do or show something."""
        if actor_of(option) is None:
            return False
        after = self.game.play(option.move)
        prompt, action = after.prompt, after.scene.action
        if prompt is None or prompt.secret or prompt.stage:
            return False
        if action.done if action else not _is_preliminary(option, prompt):
            return False
        if self.asked.team not in (None, prompt.team) and not self.game.state.mode.free_for_all:
            return False
        if any(event.is_shot for event in after.events):
            return False
        if touches_secrets(self.game.scene, after.events, after.scene):
            return False
        self.piece = actor_of(option)
        self._show(option.move, after, prompt)
        return True
