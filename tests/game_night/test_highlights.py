from types import SimpleNamespace

from wylemuir_sim.game_night.highlights import awards, best_shots
from wylemuir_sim.game_night.tally import Feat, Tally
from wylemuir_sim.players.review.results import MoveReview, Review
from wylemuir_sim.rules.model.setup import Player

ANN, BO = Player("Ann", "heroic"), Player("Bo", "catacomb")


def feat(move, damage):
    return Feat(SimpleNamespace(depth=move, scene=SimpleNamespace(winner=None)), "Melee", damage)


def judged(move, player, odds, made, luck=0.0):
    facts = move, player.team, player.name, "steady", 50, 50, 0, luck, "", ()
    return MoveReview(*facts, is_flick=True, odds=odds, purpose="hurt Orc", made=made)


def test_a_long_shot_outranks_a_sure_one_that_did_more_and_a_miss_is_never_shown():
    tallies = {ANN: Tally([feat(1, 2), feat(3, 0)]), BO: Tally([feat(2, 1)])}
    moves = judged(1, ANN, 1.0, True), judged(2, BO, 0.2, True), judged(3, ANN, 0.1, False, -12)
    review = Review(True, {}, moves)
    assert [shot.move for shot in best_shots(tallies, None)] == [1, 2]
    assert [shot.move for shot in best_shots(tallies, review)] == [2, 1]
    assert [(each.title, each.player, each.move) for each in awards(tallies, review)] == [
        ("Hardest shot", "Bo", 2),
        ("Worst luck", "Ann", 3),
    ]


def test_an_award_must_be_earned_and_by_a_person():
    computer = BO._replace(computer="hard")
    tallies = {ANN: Tally([feat(1, 1)]), computer: Tally([feat(2, 5)])}
    review = Review(True, {}, (judged(1, ANN, 0.9, True, -1), judged(2, BO, 0.1, True)))
    assert awards(tallies, review) == []
