"""A campaign from the menu to its end, with no mouse event at all."""

import pytest

from tests.support.window import Window
from wylemuir_sim.files.settings import Settings, save_settings
from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.setup import screen as setup_screen

PACK = """
format: 1
rules: catacombs
mats:
  open_floor: {name: Open floor, obstacles: [{at: [350, 20], diameter: 20}]}
cards:
  imp: {kind: monster, size: large, health: 1, gold: 1, sequences: [melee]}
  brute: {kind: monster, size: large, health: 1, gold: 2, sequences: [critical melee]}
  closet: {kind: room, level: 0, traits: {monsters: {imp: 1, brute: 1}}}
"""
MOST_PRESSES = 120


class Typist(Window):
    @property
    def game(self):
        return self.screen.history.game

    def until(self, is_there, chord):
        for _ in range(MOST_PRESSES):
            if is_there():
                return
            self.key(chord)
        pytest.fail(f"{chord} never got there, among {self.texts()}")

    def reach(self, name):
        """Tabs to the control with this key or these words."""

        def is_there():
            focused = self.focused()
            return focused and name in (focused.key, *(each.caption for each in focused.walk()))

        self.until(is_there, "tab")

    def choose(self, *names):
        for name in names:
            self.reach(name)
            self.key("enter")
            self.settle()

    def pick_from(self, dropdown, words):
        self.choose(dropdown)
        self.key("home")
        self.until(lambda: self.screen.owner.options[self.screen.value] == words, "down")
        self.key("enter")

    def settle(self):
        while hasattr(self.screen, "table") and self.screen.table.is_moving:
            self.app.advance(0.5)
        self.app.advance(0)

    def act(self, piece, action=None):
        self.until(lambda: self.screen.table.decision.piece == piece, "n")
        if action:
            self.key("m")
            self.choose(action)

    def shoot(self, target):
        def is_on_target():
            aiming = self.screen.table.aiming
            line = bearing(aiming.spot, self.game.pieces[target].at)
            return aiming.move and abs((aiming.move.angle - line + 180) % 360 - 180) < 1

        self.until(is_on_target, "t")
        self.until(lambda: self.screen.table.aiming.move.speed > 2400, "up")
        self.key("space")
        self.settle()


@pytest.fixture
def typist(home, monkeypatch):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "closet.yaml").write_text(PACK)
    plan = Plan("campaign", options={"route": "closet, merchant, healer, spring"})
    save_settings({"setups": Settings().setups_with(plan), "tutorial_offered": True})
    monkeypatch.setattr(setup_screen, "fresh_seed", lambda: 1)
    with Typist(Menu) as window:
        yield window


def test_a_whole_campaign_is_played_by_keys(typist):
    typist.choose("Campaign")
    typist.reach("name 0")
    typist.type("Δημήτρης")
    typist.pick_from("hand 0", "Exact hand")
    typist.pick_from("who 1", "Person")
    typist.pick_from("hand 1", "Exact hand")
    typist.choose("Elani", "card marorg")
    typist.key("ctrl+tab")
    typist.choose("lasting_death")
    typist.key("ctrl+enter")
    assert [player.name for player in typist.game.setup.players] == ["Δημήτρης", "Player 2"]
    assert typist.game.setup.options["lasting_death"] is True

    typist.choose("fireball", "Fill up with the usual ones", "open_floor", "Arrange everything")
    typist.act("oleira", "Elven Arrow")
    typist.shoot("imp")
    assert not typist.game.pieces["imp"].on_mat
    while typist.game.prompt.team == "heroic":
        typist.act(typist.screen.table.decision.actors[0], "Pass")
    typist.shoot("varesh")
    assert typist.game.pieces["varesh"].health == 8 - 2
    typist.act("varesh", "Fireball")
    typist.choose("Skip the rush")
    typist.key("d")
    typist.shoot("brute")
    assert typist.shows("+2 gold")

    typist.key("enter")
    sale = next(option for option in typist.game.prompt.options if option.piece == "marorg")
    typist.choose(sale.move.answer)
    assert sale.card in typist.game.pieces["marorg"].cards
    typist.choose("Move on", "heal varesh")
    assert typist.game.pieces["varesh"].health == 7
    typist.choose("Move on", "drink varesh")
    assert typist.game.pieces["varesh"].health == 8
    typist.choose("Move on")
    typist.wait(5)
    assert typist.shows("Victory for Δημήτρης!")
    assert typist.app.using_keyboard
