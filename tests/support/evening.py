"""Records with a chosen winner, and an evening played through real input."""

import json
import math
import os
from dataclasses import replace

from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.game.history import History
from wylemuir_sim.physics.geometry import bearing
from wylemuir_sim.rules.model.moves import Concede
from wylemuir_sim.rules.model.prompts import FlickOffer, TemplateOffer
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.game_night import form
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.play.panels.tray import Chip
from wylemuir_sim.ui.play.victory import Victory

FIVE = ["Ann", "Zoë", "Дима", "no", "{0} ../%s"]
DUEL = """
mode: team
options: {health: 1}
mat: {home: catacomb}
cards: {knight: {kind: hero, sequences: [melee]}}
pieces:
  - {id: ada, card: knight, name: Ada, team: heroic, at: [300, 225]}
  - {id: bo, card: knight, name: Bo, team: catacomb, at: [390, 225]}
"""


def duel_of(heroic, catacomb, **changes):
    sides = ("heroic", heroic), ("catacomb", catacomb)
    players = tuple(Player(name, team) for team, names in sides for name in names)
    setup = parse_scenario(DUEL, shipped_library()).setup
    return History.start(replace(setup, **{"players": players, **changes}))


def store(history):
    folder = records_folder()
    path = folder / f"{len(list(folder.glob('*'))):03}.yaml"
    save_record(history, path)
    return path


def store_win(winners, losers, **changes):
    history = duel_of(winners, losers, **changes)
    history.play(Concede("catacomb"))
    return store(history)


def take_a_turn(seat):
    """Goes for the nearest rival with whatever comes first, by mouse alone."""
    decision, scene = seat.table.decision, seat.history.scene
    if decision.actors and not decision.piece:
        return seat.click(seat.pixel(decision.actors[0]))
    if not isinstance(decision.offer, FlickOffer | TemplateOffer):
        foes = {piece.name for piece in scene.pieces}
        return seat.click(min(seat.widgets(Chip), key=lambda chip: chip.caption not in foes))
    me = scene.piece(decision.piece)
    rivals = [p for p in scene.pieces if p.is_character and p.team != me.team]
    target = min(rivals, key=lambda rival: math.dist(rival.at, me.at)).at
    if isinstance(decision.offer, TemplateOffer):
        return seat.click(seat.pixel(target))
    start = seat.table.aiming.centre
    speed = math.sqrt(2 * 0.3 * 9810 * (math.dist(start, target) + 20))
    return seat.flick(start, bearing(start, target), speed)


class Guests(Seat):
    """Starts at the menu, and plays at whichever table is open."""

    def __init__(self, **window):
        Window.__init__(self, Menu, **window)

    play = property(lambda self: next(s for s in self.app.screens if hasattr(s, "session")))
    table = property(lambda self: self.play.table)
    history = property(lambda self: self.play.history)

    def play_out(self):
        """Returns the names of the winners."""
        for _ in range(300):
            if not self.history.scene.winner:
                take_a_turn(self)
                self.settle()
        self.wait(4, 1)
        assert isinstance(self.screen, Victory)
        return [p.name for p in self.history.setup.players if p.team == self.history.scene.winner]


def first_half():
    """Five people play two short games and begin a third. Prints who won, and dies."""
    form.fresh_seed = lambda: 7
    guests = Guests()
    guests.click("Game night")
    for name in FIVE:
        guests.type(name)
        guests.key("enter")
    for _ in range(guests.screen.form.health - 1):
        guests.click("Less")
    guests.click("Begin")
    winners = []
    for _ in range(2):
        guests.click("Play")
        winners.append(guests.play_out())
        guests.click("Next game")
    guests.click("Play")
    guests.key("n")
    guests.click("Pass")
    guests.settle()
    print(json.dumps(winners), flush=True)
    os._exit(9)
