from dataclasses import dataclass, replace
from random import Random

import pytest

from tests.support.tables import card, castles, foe, hero, lay, monster, planned, wyvern
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.table import Block, Cylinder, Point
from wylemuir_sim.players.computer import LEVELS, decide, hand_of
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.players.seats import Seat
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.core.steps import Question
from wylemuir_sim.rules.model.moves import Act, Choose, Flick
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.scene import Mark
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.rules.play.turn import Turn

NORMAL = LEVELS["normal"]
HARD = LEVELS["hard"]._replace(simulations=120)
FAR_FOE = foe("far", (660, 420))


def take_turn(table, level=NORMAL):
    """The heroic team's whole turn, with every flick played as it was aimed."""
    moves, turns = [], table.game.state.turns
    while table.prompt:
        state = table.game.state
        if state.turns > turns and isinstance(state.agenda[0], Turn):
            break
        moves.append(decide(table.game, level, moves, "heroic").aim)
        table.play(moves[-1])
    return moves


@pytest.mark.parametrize("shot", ["melee", "missile", "fireball", "target", "shuriken"])
def test_it_hits_a_foe_in_plain_sight(shot):
    table = castles(hero("ada", (100, 225), shot), foe("grub", (350, 150)))
    take_turn(table)
    assert table.damage("grub") == [1]


def test_it_mounts_a_wyvern_and_earns_a_claw_with_it():
    table = castles(
        hero("ada", (100, 225), "rush > missile"), wyvern("w", (250, 225)), foe("grub", (450, 150))
    )
    take_turn(table)
    assert (table["ada"].rides, table["ada"].claws) == ("w", 1)


def test_it_hits_hard_enough_to_take_a_ridden_wyvern():
    table = castles(hero("ada", (100, 225), "rush"), wyvern("w", (250, 225)), foe("grub", "w"))
    take_turn(table)
    assert (table["ada"].rides, table["grub"].rides) == ("w", None)


def test_it_spends_claws_and_moves_to_where_a_template_covers_most():
    crowd = [
        foe(name, at) for name, at in {"a": (430, 190), "b": (430, 260), "c": (470, 225)}.items()
    ]
    table = castles(wyvern("w", (150, 225)), hero("ada", "w", claws=2), *crowd)
    assert take_turn(table, HARD)[0] == Act("ada", 3)
    assert table.damage("a", "b", "c") == [2, 2, 2]


def test_it_turns_a_template_to_the_larger_group():
    foes = foe("a", (270, 195)), foe("b", (270, 255)), foe("c", (140, 225))
    table = castles(hero("ada", (200, 225), "spread"), *foes)
    take_turn(table)
    assert table.damage("a", "b", "c") == [1, 1, 0]


def test_it_rushes_round_an_obstacle_before_it_shoots():
    wall = (Block(Point(300, 225), (160, 25), 90),)
    table = castles(
        hero("ada", (200, 225), "rush > missile"), foe("grub", (420, 225)), obstacles=wall
    )
    take_turn(table)
    assert table.damage("grub") == [1]


def test_it_banks_when_there_is_no_straight_line():
    obstacles = Cylinder(Point(300, 200), 60), Block(Point(300, 320), (200, 25))
    table = castles(hero("ada", (200, 200)), foe("grub", (400, 200)), obstacles=obstacles)
    take_turn(table)
    [shot] = table.events("flicked")
    assert shot.motion.outcome.contacts[0].second is None
    assert table.damage("grub") == [1]


@pytest.mark.parametrize(("hand", "victim"), [("exact", "frail"), ("shaky", "near")])
def test_it_goes_for_the_richer_shot_only_with_a_hand_that_can_make_it(hand, victim):
    gate = tuple(Cylinder(Point(450, 225 + side * 36), 40) for side in (-1, 1))
    foes = monster("frail", (620, 225)), monster("near", (100, 310), health=5)
    table = lay(hero("ada", (100, 225), "critical missile"), *foes, obstacles=gate)
    table.game = with_standing(table.game, lambda state: 2 * (not state.pieces["frail"].on_mat))
    take_turn(table, HARD._replace(hand_name=hand))
    assert [name for name in ("frail", "near") if table[name].damage] == [victim]


def test_it_uses_an_ability_that_does_more():
    volley = card("volley", "ability", "critical missile > critical missile", cost=2)
    ada = hero("ada", (100, 225), "missile", charge=2, cards=("volley",))
    table = castles(ada, foe("grub", (300, 225)), cards=[volley])
    assert take_turn(table)[0] == Act("ada", "volley")


def test_it_leads_a_team_action():
    band = hero("ada", (100, 100), charge=3), hero("bo", (100, 225)), hero("cy", (100, 350))
    table = castles(*band, foe("grub", (300, 225)))
    assert take_turn(table)[0] == Act("ada", "team_action")
    assert table["grub"].damage >= 2


def test_it_steps_out_of_a_foes_template():
    table = castles(hero("ada", (300, 225), "rush"), foe("grub", (350, 225), "critical ring"))
    take_turn(table)
    assert table.gap("ada", "grub") > 70 - 12.5


def with_standing(game, standing, marks=()):
    """The game under a mode that nobody has told the computer about."""

    class Novel(type(game.state.mode)):
        def standing(self, state, team):
            return standing(state)

        def marks(self, state):
            return marks

    return Game(replace(game.state, mode=Novel()))


def test_it_follows_a_modes_marks_and_standing():
    table = castles(hero("ada", (100, 100), "rush"), FAR_FOE)

    def is_home(state):
        x, y = state.pieces["ada"].at
        return abs(x - 200) < 40 and abs(y - 350) < 40

    zone = Mark("zone", Point(200, 350), (80, 80))
    table.game = with_standing(table.game, lambda state: 3 * is_home(state), (zone,))
    take_turn(table)
    assert is_home(table.game.state)


@dataclass(frozen=True)
class Dial(Question):
    """Turning it for ever changes the state, and leaving it looks worse."""

    def options(self, state):
        return [Option(Choose(word), word) for word in ("stay", "turn", "leave")]

    def heading(self, state):
        return Prompt("heroic", "Well?")

    def chosen(self, draft, answer):
        draft.extra = (draft.extra or 0) + (answer == "turn")
        if answer == "leave":
            draft.pools["heroic"] -= 2
        else:
            draft.push(self)


def test_it_does_not_go_round_in_circles():
    table = castles(hero("ada", (100, 100)), FAR_FOE)
    table.game = Game(replace(table.game.state, agenda=(Dial(),)))
    moves = []
    while Choose("leave") not in moves and len(moves) < 20:
        moves.append(decide(table.game, NORMAL, moves).aim)
        table.play(moves[-1])
    assert moves[-1] == Choose("leave")
    assert Choose("stay") not in moves


def test_it_takes_a_free_action_before_its_shot():
    table = castles(hero("ada", (100, 225)), foe("grub", (200, 225)))
    turn = table.game.state.agenda[0]

    class WithAGift(Turn):
        def prompt(self, state):
            prompt = super().prompt(state)
            return prompt._replace(options=(*prompt.options, Option(Choose("gift"), "Gift")))

        def answer(self, draft, move):
            if move != Choose("gift"):
                return super().answer(draft, move)
            draft.update("ada", claws=2)
            return draft.push(turn)

    table.game = Game(replace(table.game.state, agenda=(WithAGift(turn.team, turn.actors),)))
    assert take_turn(table)[:2] == [Choose("gift"), Act("ada")]


def test_it_arranges_its_own_pieces_and_not_the_other_sides():
    assert decide(planned("team").game, NORMAL).aim == Choose("arrange")


def test_its_aim_does_not_depend_on_chance_still_to_come():
    game = planned("team").choose("arrange_all").act("huntress").game
    luckier = Game(replace(game.state, seed=game.state.seed + 1))
    assert decide(game, NORMAL) == decide(luckier, NORMAL)


def test_it_decides_on_its_own_view():
    table = castles(hero("ada", (350, 225)), foe("a", (200, 225)), foe("b", (500, 225))).act("ada")

    class Secretive(type(table.game.state.mode)):
        def standing(self, state, team):
            return 5 * state.pieces[state.extra].damage

        def conceal(self, draft, team, random):
            draft.extra = "b"

    game = Game(replace(table.game.state, mode=Secretive(), extra="a"))
    assert table.play(decide(game, NORMAL).aim).damage("a", "b") == [0, 1]


def test_its_hand_strays_from_its_aim():
    table = castles(hero("ada", (100, 225)), foe("grub", (350, 225))).act("ada")
    seat = Seat(Player("C", "heroic", computer="normal"))
    aim = seat.aim(table.game, [])
    assert abs((aim.angle + 180) % 360 - 180) < 6
    assert 0 < abs((seat.release(table.game, aim, 0).angle - aim.angle + 180) % 360 - 180) < 10


def test_a_computer_has_its_levels_hand_and_a_person_the_one_chosen():
    assert hand_of(Player("C", "heroic", hand="exact", computer="easy")) == HANDS["shaky"]
    assert hand_of(Player("P", "heroic", hand="exact")) == HANDS["exact"]


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
def test_it_keeps_near_its_budget(name):
    game = castles(hero("ada", (100, 225)), foe("grub", (350, 225))).act("ada").game
    level = LEVELS[name]
    assert 0.8 * level.simulations <= decide(game, level).simulations <= 1.3 * level.simulations + 4


@pytest.mark.parametrize("mode", [name for name, mode in modes().items() if not mode.free_for_all])
def test_it_answers_every_mode_with_legal_moves(mode):
    table, moves, random = planned(mode, seed=3), [], Random(mode)
    levels = [LEVELS["random"], LEVELS["easy"], NORMAL._replace(simulations=4)]
    while table.prompt and len(moves) < 45:
        moves.append(decide(table.game, random.choice(levels), moves).aim)
        table.play(moves[-1])
    assert any(isinstance(move, Flick) for move in moves)


def test_there_is_nothing_to_decide_once_the_game_is_won():
    game = planned("team").game
    with pytest.raises(ValueError, match="over"):
        decide(Game(replace(game.state, winner="heroic")), NORMAL)


def test_the_easy_level_does_not_pass_on_a_whim():
    game = castles(hero("ada", (100, 225)), foe("grub", (600, 225))).game
    for seed in range(30):
        seeded = Game(replace(game.state, setup=replace(game.setup, seed=seed)))
        assert decide(seeded, LEVELS["easy"], team="heroic").aim.use != "pass"
