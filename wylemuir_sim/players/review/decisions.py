"""Reviews decisions. These are the jobs that a worker is given."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.computer import deciding_team
from wylemuir_sim.players.computer.chances import is_fitted
from wylemuir_sim.players.computer.levels import hand_name_of
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.review.position import Play, Position
from wylemuir_sim.players.review.reasons import blame, praise
from wylemuir_sim.players.review.results import MoveReview, Verdict, verdict_on
from wylemuir_sim.players.seats import player_of
from wylemuir_sim.rules.model.moves import Act, Concede, Dismount, Flick, Move
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.rules.play.deployment import ARRANGE


class Played(NamedTuple):
    """A move, its number, and the game before it."""

    number: int
    game: Game
    move: Move


def mover(game: Game, move: Move | None = None) -> Player:
    """Whose decision it is, with the hand by which it is judged: `steady` if none is named."""
    prompt = game.prompt
    piece = move.piece if isinstance(move, Act | Dismount) else prompt and prompt.piece
    team = prompt and prompt.team
    if not (team or piece) and prompt:
        team = deciding_team(game)
    player = player_of(game.setup, game.scene, team, piece)
    hand = hand_name_of(player) if player in game.setup.players else ""
    return player._replace(hand=hand if hand in HANDS else "steady")


def is_decision(game: Game, move: Move) -> bool:
    """Not so a forced move, setting up, or picking a piece where nobody takes turns."""
    prompt = game.prompt
    if prompt is None or isinstance(move, Concede) or ARRANGE in prompt.options:
        return False
    if game.state.mode.free_for_all and isinstance(move, Act | Dismount):
        return False
    return bool(prompt.flicks or prompt.templates or prompt.places or len(prompt.options) > 1)


def review_move(game: Game, move: Move, number: int = 1) -> MoveReview | None:
    """The review of one move from this position, or None if it was no decision."""
    return next(iter(review_run([Played(number, game, move)])), None)


def review_run(run: Sequence[Played]) -> list[MoveReview]:
    """Moves in a row. The last goes first, since a choice is worth what can follow from it."""
    reviews: list[MoveReview] = []
    sequel = None
    for played in reversed(run):
        found = _review(played, sequel) if is_decision(played.game, played.move) else None
        reviews += found[:1] if found else []
        sequel = found[1] if found else None
    return reviews[::-1]


def _review(played: Played, sequel: Play | None) -> tuple[MoveReview, Play] | None:
    """With the best play. `sequel` is the best play at the next decision."""
    number, game, move = played
    player = mover(game, move)
    position = Position(game, player.team, player.hand)
    chosen = _chosen(position, game, _as_offered(game, move), sequel)
    if chosen is None:
        return None
    best, luck, made = position.better_than(chosen), 0.0, False
    if len(best.moves) > 1 and best.moves[0] == chosen.moves[0]:
        chosen = best
    if isinstance(move, Flick):
        happened = position.score((replace(move, aim=None),), "exact") or chosen
        luck = happened.chance - chosen.chance
        made = 0 < chosen.gain.size <= happened.gain.size
    before, loss, luck = (
        round(x, 1) + 0.0 for x in (best.chance, best.chance - chosen.chance, luck)
    )
    if verdict_on(loss) is Verdict.GOOD:
        cause, reason = praise(chosen, loss, luck)
    else:
        cause, reason = blame(game, chosen, best)
    review = MoveReview(
        number,
        player.team,
        player.name,
        player.hand,
        before,
        min(100.0, max(0.0, round(before - loss + luck, 1))),
        loss,
        luck,
        reason,
        best.moves,
        cause,
        isinstance(move, Flick),
        chosen.odds and round(chosen.odds, 3),
        chosen.gain.words,
        made,
        game.scene.chapter,
    )
    return review, best


def _chosen(position: Position, game: Game, move: Move, sequel: Play | None) -> Play | None:
    if not (sequel and position.leads_on((move,))):
        return position.answer(move)
    if is_fitted(game.state):  # Nothing is hidden, so the sequel's chance holds here too.
        return sequel._replace(moves=(move, *sequel.moves))
    return position.score((move, *sequel.moves)) or position.answer(move)


def _as_offered(game: Game, move: Move) -> Move:
    """A file may call an action by another of its names."""
    options = [option.move for option in game.prompt.options] if game.prompt else []
    if move in options or isinstance(move, Flick | Dismount):
        return move
    state = game.play(move, paths=False).state
    alike = (other for other in options if type(other) is type(move))
    return next((other for other in alike if game.play(other, paths=False).state == state), move)
