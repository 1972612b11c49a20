"""The jobs that stock the Puzzles page. A worker does them, so nothing here draws."""

from pathlib import Path

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.listing import read_entry
from wylemuir_sim.files.moments import keep_moment
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.puzzles import cache_puzzles
from wylemuir_sim.files.scenarios import open_history
from wylemuir_sim.game.history import History
from wylemuir_sim.game.puzzles import Puzzle
from wylemuir_sim.players.puzzles.mining import mined
from wylemuir_sim.players.review.results import LEAST_LOSS, Review, Verdict
from wylemuir_sim.players.review.reviewer import Reviewer
from wylemuir_sim.reviews import keep_review, kept_review

MOST_A_GAME = 3
_LONGEST_UNASKED = 300  # Moves. A longer game is searched once somebody has had it reviewed.


def mistakes_in(record: Path) -> list[tuple[str, str]]:
    """Keeps each person's worst mistakes of a finished game: their names, and the moments'."""
    if not read_entry(record).finished:
        return []
    try:
        history = open_history(record, shipped_library())
        review = _review_of(history)
        return _kept(history, review) if review else []
    except FileError:  # The list of replays says what is wrong with it.
        return []


def _review_of(history: History) -> Review | None:
    if all(player.computer for player in history.setup.players):
        return None
    review = kept_review(history)
    if review is None and len(history.main_line()) <= _LONGEST_UNASKED:
        review = Reviewer(history).finish()
        keep_review(history, review)
    return review


def _kept(history: History, review: Review) -> list[tuple[str, str]]:
    line, kept = history.main_line(), []
    for name in dict.fromkeys(p.name for p in history.setup.players if not p.computer):
        own = [
            m for m in review.moves if m.player == name and m.loss >= LEAST_LOSS[Verdict.INACCURACY]
        ]
        worst_by_turn: dict[object, int] = {}
        for move in sorted(own, key=lambda move: -move.loss):
            scene = line[move.move].scene
            worst_by_turn.setdefault((scene.chapter, scene.turns), move.move)
        worst = list(worst_by_turn.values())[:MOST_A_GAME]
        kept += [(name, keep_moment(history, line[number])) for number in sorted(worst)]
    return kept


def more_puzzles(seed: int) -> list[Puzzle]:
    puzzles = mined(shipped_library(), seed)
    cache_puzzles(puzzles)
    return puzzles
