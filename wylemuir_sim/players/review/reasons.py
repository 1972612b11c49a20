"""One sentence on a decision, which tells a bad choice from a good aim that the hand spoiled."""

from math import dist

from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.geometry import bearing, turn_between
from wylemuir_sim.players.review.position import Play
from wylemuir_sim.players.review.results import LEAST_LOSS, Cause, Verdict
from wylemuir_sim.rules.model.moves import (
    Act,
    Dismount,
    Flick,
    Move,
    Place,
    Skip,
    UseTemplate,
)
from wylemuir_sim.rules.model.prompts import Prompt

_TELLING = LEAST_LOSS[Verdict.INACCURACY]
_SAME_LINE = 12.0  # Degrees.
_SAME_ODDS = 0.1


def _likelihood(odds: float) -> str:
    """Odds come from a few dozen draws, which cannot tell certainty from near certainty."""
    return "unlikely" if odds <= 0 else "almost sure" if odds >= 1 else f"{odds:.0%}"


def praise(chosen: Play, loss: float, luck: float) -> tuple[Cause | None, str]:
    """On a decision that lost too little to matter."""
    hope = f", {_hope(chosen)}," if chosen.gain.size else ","
    if luck <= -_TELLING:
        return Cause.HAND, f"A good aim{hope} but the hand spoiled it."
    if luck >= _TELLING:
        return None, f"A sound aim{hope} and the hand was kind."
    rank = "As good as any play found" if loss < 1 else "Close to the best"
    if len(chosen.moves) > 1:  # Its shot has a verdict of its own.
        return None, f"{rank}."
    return None, f"{rank}: {_hope(chosen)}." if chosen.gain.size else f"{rank}."


def blame(game: Game, chosen: Play, best: Play) -> tuple[Cause, str]:
    """On a decision that lost enough to matter. `game` is the position before it."""
    played, better = chosen.moves[0], best.moves[0]
    if isinstance(played, Act | Dismount) and isinstance(better, Act | Dismount):
        if played.piece != better.piece:
            ours, theirs = (game.pieces[move.piece].name for move in (played, better))
            return Cause.PIECE, f"The wrong piece: {_compare(ours, chosen, theirs, best)}."
        ours, theirs = (_called(game, move) for move in (played, better))
        return Cause.SEQUENCE, f"The wrong sequence: {_compare(ours, chosen, theirs, best)}."
    if isinstance(played, Flick | UseTemplate) and isinstance(better, Flick | UseTemplate):
        return _blame_shot(game, chosen, best, played, better)
    if isinstance(played, Skip) and best.gain.size:
        return Cause.CHOICE, f"A shot was given up that was {_hope(best)}."
    ours, theirs = (_called(game, move) for move in (played, better))
    if ours == theirs:
        return Cause.CHOICE, f"The wrong spot: {_compare('this one', chosen, 'another', best)}."
    return Cause.CHOICE, f"The wrong choice: {_compare(ours, chosen, theirs, best)}."


def _blame_shot(
    game: Game, chosen: Play, best: Play, played: Flick | UseTemplate, better: Flick | UseTemplate
) -> tuple[Cause, str]:
    if type(played) is not type(better) or _shot(played) != _shot(better):
        ours, theirs = (_called(game, move) for move in (played, better))
        return Cause.SEQUENCE, f"The wrong shot: {_compare(ours, chosen, theirs, best)}."
    turn = turn_between(played.angle, better.angle)
    meant = set(chosen.gain.pieces or _in_line(game, played))
    is_near = abs(turn) <= _SAME_LINE
    if meant and best.gain.pieces and not meant & set(best.gain.pieces):
        return Cause.TARGET, f"The wrong target: {_compare('this aim', chosen, 'another', best)}."
    other = _change(played, better, turn) if is_near else "another line"
    return Cause.AIM, f"A poor aim: {_compare('it', chosen, other, best)}."


def _shot(move: Flick | UseTemplate) -> str:
    return move.shot.casefold().replace(" ", "_")


def _in_line(game: Game, aim: Flick | UseTemplate) -> list[str]:
    """The piece that an aim which gains nothing was probably meant for."""
    offers = game.prompt.flicks if game.prompt and isinstance(aim, Flick) else ()
    if not offers:
        return []
    start = getattr(aim, "origin", None) or offers[0].disc.spot
    own = game.pieces.get(game.prompt.piece or "") if game.prompt else None
    foes = [p for p in game.state.characters() if own and game.state.ruleset.is_foe(own.team, p)]
    ahead = [p for p in foes if abs(turn_between(aim.angle, bearing(start, p.spot))) < _SAME_LINE]
    return [p.id for p in sorted(ahead, key=lambda p: dist(start, p.spot))[:1]]


def _change(played: Flick | UseTemplate, better: Flick | UseTemplate, turn: float) -> str:
    """Left and right are the shooter's, looking along the shot."""
    parts = [f"{abs(turn):.1f}° further {'right' if turn > 0 else 'left'}"] * (abs(turn) >= 0.3)
    if isinstance(played, Flick) and isinstance(better, Flick):
        if played.origin and better.origin and dist(played.origin, better.origin) > 5:
            return "a flick from elsewhere in the ring"
        if abs(share := better.speed / max(played.speed, 1) - 1) >= 0.05:
            parts.append("harder" if share > 0 else "softer")
    return f"one {' and '.join(parts)}" if parts else "a slightly different one"


def _hope(play: Play) -> str:
    if play.odds is not None and isinstance(play.moves[-1], Flick):
        return f"{_likelihood(play.odds)} to {play.gain.words}"
    return f"sure to {play.gain.words}"


def _compare(ours: str, chosen: Play, theirs: str, best: Play) -> str:
    if not best.gain.size:
        had = f"{ours} was {_hope(chosen)}, but " if chosen.gain.size else ""
        return f"{had}{theirs} {_quiet_merit(best)}"
    if not chosen.gain.size:
        nothing = "could hit nothing yet" if chosen.sets_up else "gained nothing"
        return f"{ours} {nothing}, while {theirs} was {_hope(best)}"
    if chosen.gain.size >= best.gain.size and (chosen.odds or 0) > (best.odds or 0) - _SAME_ODDS:
        if chosen.gain.words == best.gain.words:
            return f"{theirs} was as likely to {best.gain.words}, and {_quiet_merit(best)}"
        return f"{theirs} was {_hope(best)}, and {_quiet_merit(best)}"
    if chosen.gain.words == best.gain.words and chosen.gain.size < best.gain.size:
        return f"{ours} was {_hope(chosen)}, while {theirs} was {_hope(best)} more"
    return f"{ours} was {_hope(chosen)}, while {theirs} was {_hope(best)}"


def _quiet_merit(best: Play) -> str:
    return "set up more for the rest of the turn" if best.sets_up else "left a better position"


def _called(game: Game, move: Move) -> str:
    """A move in a few words that can be a sentence's subject."""
    if isinstance(move, Flick | UseTemplate):
        return f"the {_shot(move).replace('_', ' ')}"
    if isinstance(move, Dismount):
        return "dismounting"
    if isinstance(move, Place):
        return "setting it down"
    options = (game.prompt or Prompt(None, "")).options
    option = next((option for option in options if option.move == move), None)
    if option is None:
        return "skipping" if isinstance(move, Skip) else "this choice"
    is_a_name = any(option.label == piece.name for piece in game.pieces.values())
    return f"choosing {option.label}" if is_a_name else f"“{option.label}”"
