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
    line, chapter = history.main_line(), ""
    width = max(len(move.player) for move in review.moves)
    for move in review.moves:
        if (heading := line[move.move - 1].scene.chapter) != chapter:
            say(chapter := heading)
        chances = f"{move.chance_before:3.0f} -> {move.chance_after:3.0f}"
        say(f"{move.move:4}  {move.player:{width}}  {chances}  {move.verdict:10}  {move.reason}")
        if move.verdict is not Verdict.GOOD:
            better = ", ".join(json.dumps(move_keys(step)) for step in move.better)
            say(f"      It lost {move.loss:.0f} points. Better: {better}")
    for name, (accuracy, luck) in review.players.items():
        say(f"{name}: accuracy {accuracy:.0f}, luck {luck:+.0f}")
    if turning_point := review.turning_point:
        say(f"The turning point was move {turning_point.move}.")
