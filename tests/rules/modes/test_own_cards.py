"""Cards that an owner adds to a variant work, or are refused by name before play starts."""

from dataclasses import replace

import pytest

from tests.support.records import scenario
from tests.support.tables import Play, castles, foe, hero, shipped
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.packs import add_pack, shipped_library
from wylemuir_sim.files.records import dump_record
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History
from wylemuir_sim.players.computer import LEVELS, decide
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.modes.ambush.hands import Laid

ARENA = Mat(width=560, height=560)


def with_cards(mode, cards):
    library = add_pack(shipped_library(), Document.parse(f"cards: {{{cards}}}"))
    return Play(Game.start(modes()[mode].setup(library, Plan(mode))))


def own(traits, more=""):
    return f"mine: {{kind: special, {more} traits: {{{traits}}}}}"


@pytest.mark.parametrize(
    ("mode", "traits", "cause"),
    [
        ("ambush", "role: hidden action, effect: thorns", "`own` or `enemy`"),
        ("ambush", "role: hidden action, under: own, effect: health", "`amount`"),
        ("battlesites", "role: battle character, might: strong", "a number .* `might`"),
        ("battlesites", "role: battle character, speed: fast", "a number .* `speed`"),
        ("siege", "role: siege dragon, dragon_cards: [1]", "`shards`"),
        ("siege", "role: siege dragon, shards: [1], dragon_cards: 3", "`dragon_cards`"),
        ("siege", "role: siege monster, strength: high", "`strength`"),
        ("siege", "role: siege monster, region: rubby", "sapphire, ruby.*`region`"),
        ("raid", "role: raid dragon, strength: 30, blow: 0", "above 0"),
        ("raid", "role: raid dragon, strength: 30, blow: 30, tiers: high", "`tiers`"),
    ],
)
def test_a_card_with_senseless_traits_is_refused_by_name(mode, traits, cause):
    with pytest.raises(SetupError, match=f"'mine'.*{cause}"):
        with_cards(mode, own(traits))


@pytest.mark.parametrize(
    ("mode", "traits"),
    [
        ("ambush", "role: hidden action, under: theirs, effect: thorn, needs: mele"),
        ("battlesites", "role: battle character, might: '3'"),
        ("raid", "role: raid dragon, strength: 30, blow: 30, shards: [1.5], tiers: []"),
        ("raid", "role: raid dragon, strength: 30, blow: 30"),
    ],
)
def test_a_card_with_odd_but_playable_traits_is_not_refused(mode, traits):
    assert with_cards(mode, own(traits)).prompt is not None


def test_v2_a_cards_traits_may_be_typed_in_any_case():
    table = with_cards("ambush", own("role: Hidden-Action, under: Own", "count: 400,"))
    table.choose("arrange_all")
    team = table.prompt.team
    table.choose("hide").choose("mine")
    assert {table[guard].team for guard in table.answers} == {team}


def test_v21_a_side_with_no_sites_is_refused():
    gone = ", ".join(f"site_{s}: {{count: 0}}" for s in ("spring", "nest", "ossuary", "lair"))
    with pytest.raises(SetupError, match=r"catacomb.*battlesite"):
        with_cards("battlesites", gone)


def test_v26_a_count_of_nothing_takes_a_card_out_of_its_deck():
    seat = with_cards("battlesites", "battle_pikeman: {count: 0}").game.state.extra.seats["heroic"]
    assert "battle_pikeman" not in seat.deck + seat.hand
    assert len(seat.deck + seat.hand) == 30 - 4


@pytest.mark.parametrize(
    ("change", "copies"), [({"count": 0}, 1), ({"traits": {"role": "Battle Character"}}, 0)]
)
def test_a_stored_game_keeps_the_deck_that_it_was_dealt(change, copies):
    setup = modes()["battlesites"].setup(shipped_library(), Plan("battlesites"))
    cards = {**setup.cards, "battle_pikeman": replace(setup.cards["battle_pikeman"], **change)}
    record = dump_record(History.start(replace(setup, cards=cards)))
    seat = scenario(record).history().game.state.extra.seats["heroic"]
    assert (seat.deck + seat.hand).count("battle_pikeman") == copies


def test_v23_an_item_with_no_bonus_is_still_borne():
    pawn = "pawn: {kind: special, count: 400, traits: {role: battle character}}"
    table = with_cards("battlesites", f"{pawn}, {own('role: battle item', 'count: 400,')}")
    table.choose(min(table.answers))
    assert "mine" not in table.answers  # Nobody could bear it yet.
    table.choose("pawn").place("pawn", (70, 400 if table.prompt.team == "heroic" else 50))
    assert table.choose("mine")["pawn"].cards == ("mine",)


def test_c41_a_teleported_raider_comes_back_next_round():
    blue, red = hero("blue", (60, 280), "teleport", team="blue"), foe("red", (500, 280), team="red")
    table = castles(blue, red, mode="raid", mat=ARENA)
    while table.game.scene.round == 1:
        actor = min(table.actors)
        table.act(actor, 1 if actor == "blue" else "pass")
    if table.actors == {"red"}:
        table.act("red", "pass")
    assert table.act("blue").place("blue", (12.5, 280))["blue"].on_mat


def test_c41_a_teleported_guard_keeps_its_hidden_card_and_comes_back():
    guard = shipped("pikeman", (100, 100), "heroic", "guard", face_down=True)
    table = castles(
        hero("ada", (100, 225), "teleport"), foe("zed", (600, 225)), guard, mode="ambush"
    )
    state = table.game.state
    state.extra = state.extra._replace(laid=(Laid("guard", "heroic", "hidden_plate"),))
    table.act("ada").choose("nobody").choose("guard")
    assert table.game.scene.marks == ()
    table.act("zed", "pass").act("ada", "pass").act("zed", "pass")
    table.choose("guard").act("guard").place("guard", (12.5, 100))
    assert table["guard"].cards == ("hidden_plate",)


def test_c41_the_computer_brings_a_teleported_defender_back():
    table = castles(hero("ada", (100, 280), "teleport"), mode="siege", mat=ARENA).act("ada")
    assert not table["ada"].on_mat
    for _ in range(2):
        table.play(decide(table.game, LEVELS["easy"]).aim)
    assert table["ada"].on_mat
