"""A game's best shots, and the awards that were earned in it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from wylemuir_sim.game_night.tally import Tally
from wylemuir_sim.players.review.results import MoveReview, Review
from wylemuir_sim.rules.model.setup import Player

REEL_LENGTH = 4
_FOR_WINNING, _FOR_LONG_ODDS, _POINTS_A_DAMAGE = 3.0, 6.0, 5.0
_HARD = 0.5  # A shot is hard if it comes off no more often than this.
_TELLING_LUCK, _SHARP = 8.0, 85.0
_FEWEST_DECISIONS, _BIG_HIT = 5, 3


class Highlight(NamedTuple):
    merit: float  # In points of damage.
    move: int
    player: str
    words: str


class Award(NamedTuple):
    title: str
    icon: str
    player: str
    words: str
    merit: float  # Among awards of this title, the greater is the better earned.
    move: int | None = None


def best_shots(tallies: Mapping[Player, Tally], review: Review | None) -> list[Highlight]:
    """Best first: by what a shot did, how unlikely that was, and how it turned the game.

    Without a review, or beyond where it has got to, only what the shot did is known.
    """
    judged = {move.move: move for move in review.moves} if review else {}
    final = max((f.node.depth for t in tallies.values() for f in t.feats), default=0)
    shots: dict[int, Highlight] = {}
    for player, tally in tallies.items():
        for feat in tally.feats:
            move, is_last = judged.get(feat.node.depth), feat.node.depth == final
            wins = is_last and feat.worth > 0 and feat.node.scene.winner == player.team
            made = move.odds if move and move.made else None
            if not feat.worth and (made is None or made > _HARD):
                continue
            merit = feat.worth + _FOR_WINNING * wins
            merit += (move.luck - move.loss) / _POINTS_A_DAMAGE if move else 0
            merit += 0 if made is None else _FOR_LONG_ODDS * (1 - made)
            words = str(feat) if feat.worth or not move else f"{feat.name}, to {move.purpose}"
            words += ", for the win" * wins
            words += f" ({_chance(made)})" if made is not None and made <= _HARD else ""
            shots[feat.node.depth] = Highlight(merit, feat.node.depth, player.name, words)
    return sorted(shots.values(), reverse=True)[:REEL_LENGTH]


def _chance(odds: float) -> str:
    return f"{odds:.0%} odds" if odds >= 0.01 else "odds under 1%"


def awards(tallies: Mapping[Player, Tally], review: Review) -> list[Award]:
    """Each goes to one person, and only if it was earned. The computer gets none."""
    earned = (
        award
        for player, tally in tallies.items()
        if not player.computer
        for award in _earned(player.name, tally, review)
    )
    return best_of_each(earned)


def best_of_each(earned: Iterable[Award]) -> list[Award]:
    best = {award.title: award for award in sorted(earned, key=lambda award: award.merit)}
    return sorted(best.values())


def _earned(name: str, tally: Tally, review: Review) -> Iterator[Award]:
    own: list[MoveReview] = [move for move in review.moves if move.player == name]
    for move in own:
        if move.made and move.odds is not None and move.odds <= _HARD:
            words = f"{move.purpose[:1].upper()}{move.purpose[1:]} ({_chance(move.odds)})"
            yield Award("Hardest shot", "target", name, words, 1 - move.odds, move.move)
    if (best := tally.best) and best.worth >= _BIG_HIT:
        yield Award("Biggest hit", "swords", name, str(best), best.worth, best.node.depth)
    if own:
        accuracy, luck = review.players[name]
        if luck <= -_TELLING_LUCK:
            words = f"Stray flicks cost {-luck:.0f} points of chance"
            yield Award("Worst luck", "dice", name, words, -luck, min(own, key=_luck).move)
        if accuracy and accuracy >= _SHARP and len(own) >= _FEWEST_DECISIONS:
            yield Award("Sharpest play", "lightbulb", name, f"Accuracy {accuracy:.0f}", accuracy)


def _luck(move: MoveReview) -> float:
    return move.luck
