import pytest

from tests.support.tables import card, castles, foe, hero, wyvern
from tools import balance
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.players.selfplay import with_computers
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.moves import Act, UseTemplate
from wylemuir_sim.rules.model.plans import Plan


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_intervals_are_wilsons(wins, games, interval):
    assert balance.wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_all_damage_is_put_down_to_a_sequence():
    setup = modes()["team"].setup(shipped_library(), Plan("team", options={"health": 4}))
    game = balance.summarise(with_computers(setup, "easy"))
    assert game.winner in game.teams
    assert set(game.damage) <= set(game.uses)
    assert sum(game.damage.values()) >= 4


def test_a_draft_reports_on_each_wyvern_that_was_dealt(capsys):
    balance.main(["wyvern_war", "--draft", "--games", "1", "--level", "random", "--jobs", "1"])
    wyverns = capsys.readouterr().out.split("Wins with each wyvern:\n")[1].split("Sequences")[0]
    assert (wyverns.count("1 of 1"), wyverns.count("0 of 1")) == (3, 3)


def test_a_summary_notes_who_was_behind_what_was_paid_for_and_who_lay_at_the_edge():
    drake = wyvern("w", (90, 225), "strike", "ring", "critical ring")
    ada, grub = (
        hero("ada", "w", claws=2, loyal=True),
        foe("grub", (39, 225), charge=2, cards=("blast",)),
    )
    blast = card("blast", "ability", "ring")
    game = castles(drake, ada, grub, mode="team", cards=[blast]).game
    summary, ring = balance.Summary([], "", set()), UseTemplate("ring", 0)
    for move in Act("ada", 3), ring, Act("grub", "blast"), ring, Act("ada", "pass"):
        before, game = game, game.play(move)
        summary.watch(before, move, game)
    assert summary.behind == [None, "catacomb", "catacomb"]
    assert summary.at_the_edge == [False, True]
    assert (summary.features["two-claw sequence"], summary.features["Ability"]) == (1, 1)
    assert "Team Action" not in summary.features


def test_a_campaign_is_measured_at_the_length_and_against_the_lord_asked_for():
    setup = balance.campaign(shipped_library(), 0, "short", "phoshar", draft=True)
    assert setup.options["length"] == "short"
    assert [p.card for p in setup.pieces if p.team == "catacomb"] == ["phoshar"]
