import pytest

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.puzzles import read_puzzles, shipped_puzzles, write_puzzles
from wylemuir_sim.players.puzzles import mining
from wylemuir_sim.players.puzzles.themes import THEMES
from wylemuir_sim.players.review.gains import gain_of

MEND = "run tools/mine_puzzles.py"


def test_at_least_200_ship_and_every_solution_gains_something():
    puzzles = shipped_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 200
    for puzzle in puzzles:
        before = after = puzzle.begin()
        for move in puzzle.solution:
            after = after.play(move, paths=False)
        assert gain_of(before, after, puzzle.team).size, puzzle.id
        assert (after.winner == puzzle.team) == (puzzle.theme == "win"), puzzle.id
        assert puzzle.theme in THEMES


@pytest.mark.parametrize("place", range(0, 200, 25))
def test_a_solution_is_as_good_as_a_fresh_search_and_the_next_idea_is_not(place):
    puzzle = shipped_puzzles()[place]
    assert mining.still_holds(puzzle), MEND
    assert not mining.still_holds(puzzle._replace(solution=puzzle.lure, lure=puzzle.solution))


def test_mining_finds_puzzles_that_survive_their_file(monkeypatch, tmp_path):
    monkeypatch.setattr(mining, "_ROUNDS", 2)
    found = next(filter(None, (mining.mined(shipped_library(), seed) for seed in range(5))))
    write_puzzles(path := tmp_path / "puzzles.jsonl", found)
    for mined, read in zip(found, read_puzzles(path), strict=True):
        assert (read.solution, read.setup.cards) == (mined.solution, mined.setup.cards)
        assert read.begin().scene.sides == mined.begin().scene.sides
    path.write_text(path.read_text()[:-20])
    with pytest.raises(FileError, match="damaged"):
        read_puzzles(path)
