from collections import Counter
from dataclasses import replace

import pytest

from tests.support.tables import Play, castles, foe, hero, planned, refused, shipped
from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.modes.ambush.hands import Laid

ADA = hero("ada", (100, 225), "melee")
ZED = foe("zed", (600, 400), "melee")


def guard(card="bone_guard", where=(250, 225), team="catacomb", name="guard"):
    return shipped(card, where, team, name, face_down=True)


def ambush(*discs, mine=(), theirs=(), laid=()):
    state = castles(*discs, mode="ambush").game.state
    cards = {"hands": {"heroic": mine, "catacomb": theirs}, "laid": tuple(Laid(*c) for c in laid)}
    return Play(Game(replace(state, extra=state.extra._replace(**cards))))


def hand(table, team):
    return table.game.state.extra.hands[team]


def attack(table, target="guard"):
    return table.act("ada").choose(target)


def sprung(card, kind="bone_guard", by="catacomb"):
    """Ada hits a guard that has this card under it."""
    table = ambush(ADA, ZED, guard(kind), laid=[("guard", by, card)])
    return attack(table).hit("guard")


def intercepted(card, attacker=ADA):
    table = attack(ambush(attacker, foe("zed", (300, 225)), theirs=(card,)), "zed").choose(card)
    return table.place(card, (200, 225)) if table.prompt.places else table


def test_v1_each_side_has_three_different_face_down_guards_and_five_cards():
    table = planned("ambush")
    for team in ("heroic", "catacomb"):
        guards = [p for p in table.game.pieces.values() if p.face_down and p.team == team]
        assert len({piece.card.id for piece in guards}) == 3
        assert [piece.health for piece in guards] == [3, 3, 3]
        assert len(hand(table, team)) == 5
    roles = Counter(card.traits.get("role") for card in table.game.setup.cards.values())
    assert min(roles["hidden action"], roles["intercept"]) >= 6


def test_v1_one_guard_may_act_after_the_heroes_and_is_turned_up():
    own = [guard("pikeman", (50, y), "heroic", f"g{y}") for y in (50, 400)]
    table = ambush(ADA, ZED, *own)
    with refused():
        table.act("g50")
    table.act("ada", "pass").act("zed", "pass").choose("g50").act("g50", "pass")
    assert (table["g50"].face_down, table["g400"].face_down) == (False, True)
    assert (table.game.scene.round, table.actors) == (2, {"ada"})


def test_v1_a_direct_hit_or_an_enemy_template_turns_a_guard_up_but_a_shove_does_not():
    behind = guard("succubus", (290, 225), name="behind")
    table = attack(ambush(ADA, ZED, guard(), behind)).hit("guard", 900)
    assert table["behind"].at.x > 290
    assert (table["guard"].face_down, table["behind"].face_down) == (False, True)
    table = attack(ambush(hero("ada", (200, 225), "ring"), ZED, guard())).template("ring")
    assert not table["guard"].face_down


def test_v2_a_laid_card_is_seen_to_be_there_but_not_what_it_is():
    table = ambush(ADA, ZED, guard(), mine=("turncoat", "hidden_plate", "picket"))
    assert table.choose("hide").answers == {"turncoat"}
    assert table.prompt.secret
    table.choose("turncoat")
    public = " ".join(event.text for event in table.log if event.audience is None)
    assert "lays a card" in public
    assert "Turncoat" not in public
    assert [mark.icon for mark in table.game.scene.marks] == ["card"]
    assert table.actors == {"ada"}


def test_v3_a_card_takes_effect_before_the_damage_and_stays():
    assert sprung("hidden_plate")["guard"].health == 3 + 2 - 1
    assert sprung("hidden_plate")["guard"].cards == ("hidden_plate",)


def test_v3_a_card_that_does_not_fit_is_discarded():
    table = sprung("hidden_plate", "grave_archer")
    assert (table["guard"].health, table["guard"].cards) == (2, ())


def test_v3_each_hidden_action_does_what_it_says():
    assert sprung("spiked_mail").pools == (11, 12)
    assert sprung("tripwire", "succubus")["ada"].status == ("captured",)
    assert sprung("creeping_rust", by="heroic")["guard"].damage == 2
    assert sprung("turncoat", by="heroic").act("zed", "pass").choose("guard").pools == (12, 11)
    disarmed = sprung("cut_bowstring", "grave_archer", "heroic").act("zed", "pass")
    assert disarmed.choose("guard").game.scene.round == 2
    archer = ambush(ADA, ZED, guard("grave_archer"), laid=[("guard", "catacomb", "barbed_bolts")])
    archer.act("ada", "pass").act("zed", "pass").choose("guard")
    assert archer.act("guard").choose("ada").hit("ada")["ada"].damage == 2


def test_v4_only_the_announced_target_can_be_hurt():
    assert attack(ambush(ADA, ZED, guard()), "zed").hit("guard")["guard"].damage == 0
    assert attack(ambush(ADA, ZED, guard()), "nobody").hit("guard")["guard"].damage == 0


def test_v4_a_net_cannot_take_anyone_but_the_target():
    table = ambush(hero("ada", (100, 225), "net"), ZED, guard())
    assert attack(table, "zed").hit("guard")["guard"].status == ()


def test_v4_a_defender_with_any_card_is_asked_while_the_target_is_still_hidden():
    table = attack(ambush(ADA, ZED, guard(), theirs=("turncoat",)))
    assert (table.prompt.team, table.prompt.secret) == ("catacomb", True)
    assert table["guard"].face_down
    assert attack(ambush(ADA, ZED, guard())).prompt.team == "heroic"


def test_v5_the_interceptor_stands_between_and_its_death_gives_a_fresh_sequence():
    table = attack(ambush(ADA, foe("zed", (300, 225)), theirs=("picket",)), "zed").choose("picket")
    with refused("V5"):
        table.place("picket", (200, 300))
    assert table.place("picket", (200, 225)).hit("picket").hit("zed").pools == (12, 11)


def test_v5_a_spot_with_no_room_is_not_marked():
    """The marks lie at the eighths from the second to the sixth, and one is under the guard."""
    table = ambush(ADA, foe("zed", (580, 225)), guard(where=(340, 225)), theirs=("picket",))
    (offer,) = attack(table, "zed").choose("picket").prompt.places
    assert [mark.at.x for mark in offer.area.regions] == [220, 280, 400, 460]


def test_v5_an_interceptor_on_the_line_but_off_the_marks_is_told_to_use_one():
    table = attack(ambush(ADA, foe("zed", (600, 225)), theirs=("picket",)), "zed").choose("picket")
    with pytest.raises(IllegalMoveError, match="Use a marked spot"):
        table.place("picket", (150, 225))


@pytest.mark.parametrize("card", ["stone_sentinel", "marsh_light"])
def test_v5_an_interceptor_that_survives_or_is_saved_ends_the_action(card):
    table = intercepted(card).hit(card)
    assert (table.actors, table.pools) == ({"zed"}, (12, 12))
    assert card not in table.game.pieces


def test_v6_a_hero_who_does_no_damage_loses_2_health():
    assert intercepted("picket").miss().pools == (10, 12)


def test_v6_a_guard_who_does_no_damage_dies():
    own = guard("pikeman", (100, 100), "heroic")
    table = ambush(ADA, foe("zed", (300, 100)), own, theirs=("picket",))
    table.act("ada", "pass").act("zed", "pass").choose("guard").act("guard")
    table.choose("zed").choose("picket")
    assert not table.place("picket", (200, 100)).miss()["guard"].on_mat


def test_v7_other_intercepts_do_what_they_say_and_are_discarded():
    cancelled = intercepted("smoke_screen")
    assert (cancelled.actors, hand(cancelled, "catacomb")) == ({"zed"}, ())
    assert intercepted("brace").hit("zed").pools == (12, 12)
    dodging = intercepted("sidestep")
    assert (dodging.prompt.piece, dodging.shots) == ("zed", {"rush"})
    assert dodging.miss().prompt.piece == "ada"


def test_v7_a_purge_removes_the_enemys_cards():
    table = ambush(
        ADA, ZED, guard(), theirs=("purge",), laid=[("guard", "heroic", "creeping_rust")]
    )
    assert attack(table).choose("purge").hit("guard")["guard"].damage == 1


def test_a_view_is_the_same_whatever_the_other_sides_secrets_are():
    def view(first, second, held, unseen):
        guards = guard(first), guard(second, (400, 100), name="other")
        state = ambush(ADA, ZED, *guards, theirs=(held,)).game.state
        seen = Game(replace(state, extra=state.extra._replace(unseen=(unseen,)))).view("heroic")
        return seen.state.extra, seen.scene, seen.setup

    one = view("bone_guard", "succubus", "picket", "brace")
    assert one == view("succubus", "bone_guard", "brace", "picket")


def test_nothing_public_names_a_face_down_guard():
    table = planned("ambush").choose("arrange_all")
    table.act(min(table.actors - {"warrior_maiden"}))
    hidden = [piece for piece in table.game.pieces.values() if piece.face_down]
    shown = repr([table.prompt.text, table.prompt.options, [e.text for e in table.log]]).lower()
    assert len(hidden) == 6
    assert [
        piece for piece in hidden if piece.card.id in shown or piece.card.name.lower() in shown
    ] == []


@pytest.mark.parametrize("card", ["picket", "sidestep"])
def test_v4_an_attacker_is_not_shown_as_having_acted_while_its_shot_is_held_up(card):
    table = ambush(ADA, foe("zed", (300, 225)), theirs=(card,)).act("ada")
    assert "ada" not in table.game.scene.acted
    assert "ada" not in table.choose("zed").game.scene.acted
    assert "ada" not in table.choose(card).game.scene.acted


def test_v4_an_attacker_has_acted_once_its_shot_is_cancelled():
    assert "ada" in intercepted("smoke_screen").game.scene.acted
