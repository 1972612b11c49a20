"""What a newcomer needs to know is on the screen, and is true."""

from random import Random

import pytest

from tests.support.table import Seat
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.history import History
from wylemuir_sim.players.random_player import random_move
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.moves import Choose, Skip
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.ui.play.panels.tray import Chip

DUEL = """
mode: %s
cards:
  dancer: {kind: hero, sequences: [%s]}
pieces:
  - {id: ada, card: dancer, team: heroic, at: [60, 400]}
  - {id: bo, card: dancer, team: catacomb, at: [160, 400], charge: 2}
"""


def begun(mode, seed=3):
    return History.start(modes()[mode].setup(shipped_library(), Plan(mode, seed=seed)))


def travelling():
    """A game of Battlesites in which a character of speed 1 may leave the first of three sites."""
    history = begun("battlesites")

    def play_until(rule, round_number):
        while (history.game.prompt.rule, history.scene.round) != (rule, round_number):
            prompt = history.game.prompt
            history.play(prompt.options[0].move if prompt.rule == "V21" else Skip("action"))

    play_until("V22", 1)
    cards = history.setup.cards
    offered = (cards[option.card] for option in history.game.prompt.options if option.card)
    history.play(Choose(next(c.id for c in offered if c.health and "speed" not in c.traits)))
    [offer] = history.game.prompt.places
    history.play(offer.move(offer.area.nearest((70, 225))))
    play_until("V25", 2)
    return history


@pytest.mark.parametrize("mode", ["ambush", "siege", "raid", "campaign", "boss"])
def test_the_shot_in_hand_is_explained_in_view_however_crowded_the_panel(mode):
    history, random, seen = begun(mode), Random(1), 0
    with Seat(history, size=(1138, 640)) as seat:
        seat.app.change_settings(interface_scale=1.25)
        for _ in range(300):
            if seen == 6 or history.game.prompt is None:
                break
            history.play(random_move(history.game, random))
            if not (history.scene.action and history.game.prompt and history.game.prompt.flicks):
                continue
            seat.play.session.jump()
            shot, panel = seat.table.decision.offer.shot, seat.find("details")
            for part in (shot.name, *shot.modifiers):
                start = part.replace("_", " ")
                told = [w for w in panel.walk() if w.caption.lower().startswith(start)]
                assert any(". " in w.caption and panel.rect.contains(w.rect) for w in told)
            seen += 1
        assert seen


@pytest.mark.parametrize(("mode", "pulls"), [("ambush", False), ("team", True)])
def test_the_hint_offers_a_pull_only_where_one_would_fire(mode, pulls):
    with Seat(
        DUEL % (mode, "melee") + "  - {id: cy, card: dancer, team: heroic, at: [60, 60]}"
    ) as seat:
        assert seat.shows("pull back") == pulls
        seat.flick_at("ada", "bo")
        assert bool(seat.moves) == pulls


@pytest.mark.parametrize("is_on", [True, False])
def test_a_strike_is_explained_by_the_option_in_force(is_on):
    table = f"""
    options: {{strike_hits_loyal_riders: {is_on}}}
    pieces:
      - {{id: wing, card: wylamander, at: [300, 225]}}
      - {{id: ada, card: huntress, team: heroic, rides: wing}}
    """
    with Seat(table) as seat:
        seat.key("n")
        assert seat.shows("Strike. Flick the wyvern")
        assert seat.shows("on a loyal wyvern") == is_on


def test_each_reward_for_a_hit_says_what_it_brings():
    for label, charges in (("Gain 1 charge", (1, 2)), ("Drain 1 enemy charge", (0, 1))):
        with Seat(DUEL % ("team", "melee +void")) as seat:
            seat.flick_at("ada", "bo")
            seat.click(label)
            assert (seat.piece("ada").charge, seat.piece("bo").charge) == charges


def test_a_traveller_sees_its_limit_before_it_is_flicked():
    with Seat(travelling()) as seat:
        assert seat.shows("up to 1 site left or right")
        scene = seat.table.frame.scene
        limits = [mark.at.x for mark in scene.marks if mark.label == "Travel limit"]
        assert limits == [pytest.approx(2 * scene.mat.width / 5)]


def test_a_tip_from_the_tray_keeps_off_the_disc_that_it_names():
    with Seat(DUEL % ("team", "melee > critical missile")) as seat:
        seat.key("n")
        seat.move(seat.widgets(Chip)[0].rect.center)
        seat.wait(1)
        seat.app.draw()
        [sheet] = seat.app.tips._tip.children
        assert sheet.rect.top < seat.pixel("ada")[1]
        assert sheet.rect.left > seat.pixel("ada")[0]


def test_every_count_of_the_city_and_the_reserves_has_a_tip():
    with Seat(begun("siege")) as seat:
        city, *_, reserves = seat.history.scene.boards
        for label in (*(row.label for row in city.rows), reserves.title):
            assert any(holder.tip for holder in seat.find(label).lineage())
        assert seat.shows("1, 2, 2, 3, 3")


def test_a_captured_hero_is_told_why_it_can_only_pass():
    captive = "  - {id: cy, card: dancer, team: heroic, at: [60, 200], status: [captured]}\n"
    with Seat(DUEL % ("team", "melee") + captive + "mat: {home: catacomb}") as seat:
        seat.click(seat.pixel("cy"))
        assert seat.find("prompt").caption == "Cy can only pass."
        assert seat.shows("Cy is captured")


def test_a_team_action_that_can_be_paid_stays_in_a_crowded_tray():
    scenario = """
format: 2
mode: team
pools: {heroic: 5, catacomb: 9}
mat: {home: catacomb}
pieces:
  - {id: ranger, card: ranger, team: heroic, at: [60, 400], charge: 2}
  - {id: huntress, card: huntress, team: heroic, at: [60, 200]}
  - {id: assassin, card: assassin, team: catacomb, at: [460, 400]}
"""
    with Seat(scenario) as seat:
        seat.app.change_settings(interface_scale=1.1)
        seat.click(seat.pixel("ranger"))
        assert seat.chips()[-3:] == ["Team Action", "More", "Pass"]
