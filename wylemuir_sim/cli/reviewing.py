"""Prints a review for people."""

import json

from wylemuir_sim.cli.reporting import say
from wylemuir_sim.files.moves import move_keys
from wylemuir_sim.game.history import History
from wylemuir_sim.players.review.results import UNFITTED, Review, Verdict


def tell(file: str, history: History, review: Review) -> None:
    say(f"{history.title} ({file})" if history.title else file)
    if not review.moves:
        say("There is no decision to review.")
        return
    if not review.fitted:
        say(UNFITTED)
    chapters = list(dict.fromkeys(move.chapter for move in review.moves))
    for chapter in chapters:
        if chapter:
            say(chapter)
        _tell_moves(review.of_chapter(chapter))
        _sum_up(review.of_chapter(chapter))
    if len(chapters) > 1:
        say("The whole game")
        _sum_up(review)


def _tell_moves(review: Review) -> None:
    width = max(len(move.player) for move in review.moves)
    for move in review.moves:
        chances = f"{move.chance_before:3.0f} -> {move.chance_after:3.0f}"
        say(f"{move.move:4}  {move.player:{width}}  {chances}  {move.verdict:10}  {move.reason}")
        if move.verdict is not Verdict.GOOD:
            better = ", ".join(json.dumps(move_keys(step)) for step in move.better)
            say(f"      It lost {move.loss} points. Better: {better}")


def _sum_up(review: Review) -> None:
    for name, (accuracy, luck) in review.players.items():
        say(f"{name}: accuracy {accuracy:.0f}, luck {luck:+.0f}")
    if turning_point := review.turning_point:
        say(f"The turning point was move {turning_point.move}.")
