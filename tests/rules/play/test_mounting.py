import pytest

from tests.support.tables import (
    FLAT,
    LEANING,
    SEATED,
    SLOWING,
    foe,
    hero,
    lay,
    monster,
    near,
    refused,
    shipped,
    speed_for,
    wyvern,
)
from wylemuir_sim.rules.model.errors import SetupError

LEFT, MIDDLE = (100, 225), (300, 225)
FREE = wyvern("w", MIDDLE)
RIDDEN = FREE, foe("grub", "w")
LOYAL = FREE, foe("grub", "w", loyal=True)
SIZES = "extra_small", "small", "medium", "large", "extra_large"


def mounts(lay, disc):
    name = disc.entrant.id
    return lay(disc, FREE).act(name).hit("w")[name].rides == "w"


@pytest.mark.parametrize("shot", ["melee", "critical missile", "petrify fireball"])
def test_w9_a_wyvern_is_on_no_side_and_cannot_be_hurt(either, shot):
    table = either(hero("ada", LEFT, shot), FREE).act("ada").hit("w")
    assert (table["w"].team, table["w"].damage, table["w"].status) == (None, 0, ())
    assert table["w"].on_mat
    assert not table.events("damaged")


def test_w10_a_spare_wyvern_waits_off_the_mat(either):
    table = either(hero("ada", LEFT), wyvern("w", None))
    assert not table["w"].on_mat
    assert table.actors == {"ada"}


def test_w11_a_riderless_wyvern_cannot_act(either):
    table = either(hero("ada", LEFT), FREE)
    assert table.actors == {"ada"}
    with refused():
        table.act("w")


@pytest.mark.parametrize(
    ("kind", "riding"),
    [("hero", {"small", "medium", "large"}), ("monster", {"medium"}), ("warrior", {"medium"})],
)
def test_w12_who_may_ride_goes_by_size(either, kind, riding):
    assert {s for s in SIZES if mounts(either, hero("a", LEFT, kind=kind, size=s))} == riding


@pytest.mark.parametrize(
    "details",
    [
        *({"kind": kind} for kind in ("lord", "antient", "familiar", "mount")),
        {"kind": "monster", "flat": True},
        {"kind": "monster", "square": True},
    ],
    ids=str,
)
def test_w13_nobody_else_rides_unless_its_card_says_so(either, details):
    assert not mounts(either, hero("a", LEFT, size="medium", **details))
    with pytest.raises(SetupError):
        either(FREE, hero("a", "w", size="medium", **details))


@pytest.mark.parametrize("name", ["goblin_captain", "wylissa", "kraesus"])
def test_w13_the_three_exceptions(either, name):
    assert either(FREE, shipped(name, "w", "catacomb"))[name].rides == "w"


@pytest.mark.parametrize("shot", ["rush", "melee"])
def test_w14_a_character_shot_mounts_where_the_wyvern_stops(either, shot):
    table = either(hero("ada", LEFT, shot), FREE).act("ada").hit("w", 800)
    given = 800 * 1.75 * 25**2 / (25**2 + 35**2)
    assert table["ada"].rides == "w"
    assert table["w"].at == near(300 + given**2 / (2 * SLOWING), 225)
    assert table["ada"].at == table["w"].at


def test_w14_a_ranged_shot_does_not_mount(either):
    assert not mounts(either, hero("ada", LEFT, "fireball"))


def test_w14_shoving_a_disc_into_a_wyvern_mounts_nobody(either):
    table = either(hero("ada", LEFT), hero("bo", (200, 225)), FREE).act("ada").hit("bo", 900)
    assert table["w"].at.x > 301
    assert (table["ada"].rides, table["bo"].rides) == (None, None)


def test_w14_damage_from_the_mounting_flick_counts(either):
    table = either(hero("ada", LEFT), foe("grub", (250, 249.5)), FREE)
    table.act("ada").flick("melee", 0, 1200)
    assert (table["ada"].rides, table["grub"].damage) == ("w", 1)


def test_w14_a_wyvern_driven_off_the_mat_is_still_mounted(either):
    table = either(hero("ada", (500, 225)), wyvern("w", (660, 225))).act("ada").hit("w", 1200)
    assert table["ada"].rides == "w"
    assert table["ada"].at == near(700 - 17.5, 225)


def test_w14_a_disc_that_mounts_is_not_first_put_back_on_the_mat():
    """Ada glances off the wyvern and over the edge, so only the wyvern needs a place (C8)."""
    table = lay(hero("ada", (560, 225)), wyvern("w", (620, 253)))
    table.act("ada").flick("melee", 0, 1500)
    assert (table["ada"].rides, table["ada"].at) == ("w", table["w"].at)
    assert not table.events("moved")


def test_w14_the_disc_that_mounts_does_not_stand_in_its_wyverns_way_back(either):
    """Ada is as heavy as the wyvern, and follows it 2.7 mm into the spot that it returns to."""
    ada = hero("ada", (500, 225), size="large")
    table = either(ada, wyvern("w", (682, 225))).act("ada").hit("w", 1000)
    assert table["ada"].rides == "w"
    assert table["w"].at == near(700 - 17.5, 225)


def test_w14_a_rider_does_not_change_wyverns_by_flicking_its_own(either):
    table = either(wyvern("own", LEFT, "melee"), hero("ada", "own"), FREE).act("ada").hit("w")
    assert table["ada"].rides == "own"


def test_w15_the_remaining_shots_give_way_to_a_wyvern_sequence(either):
    table = either(hero("ada", LEFT, "rush > missile"), FREE).act("ada").hit("w")
    assert table.shots == {"strike"}
    table.skip().skip()
    assert table.shots == set()


def test_w15_only_sequences_that_can_be_paid_for_are_offered(either):
    table = either(hero("ada", LEFT, "rush > missile", claws=1), FREE).act("ada").hit("w")
    assert table.answers == {1, 2}
    with refused():
        table.choose(3)
    table.choose(2)
    assert (table.shots, table["ada"].claws) == ({"rush"}, 0)


@pytest.mark.parametrize(("always", "shots"), [(False, set()), (True, {"strike"})])
def test_w15_mounting_with_the_last_shot(either, always, shots):
    table = either(hero("ada", LEFT, "melee > rush"), FREE, options={"mount_always_acts": always})
    assert table.act("ada").skip().hit("w").shots == shots


def test_w15_a_shot_left_over_in_an_elastic_sequence_remains(either):
    table = either(hero("ada", LEFT, "fireball ~ rush"), FREE).act("ada").hit("w", shot="rush")
    assert table.shots == {"strike"}


def test_w15_a_failed_attempt_leaves_the_sequence_alone(either):
    table = either(hero("ada", LEFT, "rush > missile"), *RIDDEN).act("ada").hit("w", SEATED)
    assert table.shots == {"missile"}


TWO = wyvern("first", (250, 254.5)), wyvern("second", (330, 225))


@pytest.mark.parametrize("pick", ["first", "second"])
def test_w16_the_player_picks_among_the_wyverns_hit(either, pick):
    table = either(hero("ada", LEFT, "rush"), *TWO).act("ada").flick("rush", 0, 1300)
    assert table.answers == {"first", "second"}
    with refused():
        table.skip("action")
    assert table.choose(pick)["ada"].rides == pick


def test_w16_one_that_cannot_be_mounted_is_not_a_choice(either):
    table = either(hero("ada", LEFT, "rush"), *TWO, foe("grub", "first"))
    assert table.act("ada").flick("rush", 0, 1300)["ada"].rides == "second"


@pytest.mark.parametrize("rider", [foe, hero])
def test_w17_knocking_the_rider_flat_takes_the_wyvern(either, rider):
    table = either(hero("ada", LEFT), FREE, rider("old", "w")).act("ada").hit("w", FLAT)
    assert (table["ada"].rides, table["old"].rides) == ("w", None)
    assert table["old"].on_mat
    assert table.gap("old", "w") > 0


@pytest.mark.parametrize(("impact", "event"), [(SEATED, "held"), (LEANING, "reseated")])
def test_w18_a_rider_that_is_not_flat_keeps_its_seat(either, impact, event):
    table = either(hero("ada", LEFT), *RIDDEN).act("ada").hit("w", impact)
    assert (table["ada"].rides, table["grub"].rides) == (None, "w")
    assert table["grub"].at == table["w"].at
    assert [each.piece for each in table.events(event)] == ["grub"]


def test_w19_a_rider_thrown_by_a_shoved_disc_is_put_back(either):
    table = either(hero("ada", (20, 225)), hero("bo", (200, 225)), *RIDDEN)
    table.act("ada").hit("bo", 1950)
    assert [each.rule for each in table.events("reseated")] == ["W19"]
    assert (table["grub"].rides, table["grub"].at) == ("w", table["w"].at)


@pytest.mark.parametrize(
    "attackers",
    [
        [hero("ada", LEFT, "fireball")],
        [hero("ada", LEFT, kind="familiar", size="medium")],
        [wyvern("own", LEFT, "melee"), hero("ada", "own")],
    ],
    ids=["projectile", "barred", "wyvern"],
)
def test_w20_an_attacker_that_cannot_mount_leaves_the_wyvern_free(either, attackers):
    table = either(*attackers, *RIDDEN).act("ada").hit("w", FLAT)
    assert "w" not in (table["ada"].rides, table["grub"].rides)
    assert table["grub"].on_mat
    assert table["grub"].damage == 0


def test_w21_a_rider_steps_down_within_25_mm_and_acts_on_foot(either):
    table = either(FREE, hero("ada", "w", "missile"), foe("grub", (300, 280)))
    for spot in [(300 + 55.1, 225), (300 + 29.9, 225), (300, 265)]:
        with refused():
            table.dismount("ada", spot)
    table.dismount("ada", (300 + 55, 225))
    assert (table["ada"].rides, table["ada"].at) == (None, (355, 225))
    assert table.act("ada").shots == {"missile"}


def test_w21_nobody_steps_down_off_the_mat_or_from_nothing(either):
    table = either(wyvern("w", (20, 225)), hero("ada", "w"), hero("bo", MIDDLE))
    with refused():
        table.dismount("ada", (5, 265))
    with refused():
        table.dismount("bo", (330, 225))


def test_w21_a_rider_cannot_use_its_own_sequences(either):
    table = either(FREE, hero("ada", "w", "missile", "missile", "missile", "missile", claws=5))
    with refused():
        table.act("ada", 4)
    assert table.act("ada", 1).shots == {"strike"}


def test_w23_a_loyal_wyvern_carries_nobody_else_even_when_empty(either):
    table = either(hero("ada", LEFT), *LOYAL).dismount("grub", (300, 270))
    table.act("grub").skip("action").act("ada").hit("w")
    assert table["ada"].rides is None
    assert table["grub"].damage == 0
    assert table.act("grub").hit("w")["grub"].rides == "w"


def test_w23_its_owner_rides_no_wild_wyvern(either):
    table = either(*LOYAL, wyvern("wild", (500, 225))).dismount("grub", (345, 225))
    assert table.act("grub").hit("wild")["grub"].rides is None


def test_w24_a_loyal_rider_knocked_flat_is_put_back(either):
    table = either(hero("ada", LEFT, "rush"), *LOYAL).act("ada").hit("w", FLAT)
    assert (table["ada"].rides, table["grub"].rides) == (None, "w")
    assert (table["grub"].at, table["grub"].damage) == (table["w"].at, 0)


@pytest.mark.parametrize("impact", [SEATED, LEANING, FLAT])
@pytest.mark.parametrize(("shot", "size"), [("melee", "extra_large"), ("missile", "medium")])
def test_w25_hitting_a_loyal_wyvern_is_one_hit_on_its_rider(either, shot, size, impact):
    table = either(hero("ada", LEFT, shot, size=size), *LOYAL).act("ada").hit("w", impact)
    assert table.damage("grub", "w") == [1, 0]


def test_w25_a_template_need_only_reach_the_wyverns_rim(either):
    table = either(hero("ada", (300 - 110 - 17, 225), "short"), *LOYAL)
    assert table.act("ada").template("short")["grub"].damage == 1


@pytest.mark.parametrize(("rules", "damage"), [("catacombs", 1), ("castles", 2)])
def test_w26_only_catacombs_spares_a_loyal_rider_the_critical(rules, damage):
    table = lay(hero("ada", (240, 225), "critical ring > critical melee"), *LOYAL, rules=rules)
    assert table.act("ada").template("ring")["grub"].damage == damage
    assert table.hit("w")["grub"].damage == 2 * damage


def test_w26_a_loyal_rider_is_not_petrified():
    table = lay(hero("ada", LEFT, "petrify melee"), *LOYAL).act("ada").hit("w")
    assert (table["grub"].health, table["grub"].rides) == (7, "w")


def test_w27_a_wild_wyvern_changes_hands_again_and_again(either):
    table = either(hero("ada", (50, 225)), wyvern("w", (150, 225)), foe("grub", (600, 225)))
    table.act("ada").hit("w").act("grub").hit("w", FLAT)
    assert (table["ada"].rides, table["grub"].rides) == (None, "w")
    table.act("ada").hit("w", FLAT)
    assert (table["ada"].rides, table["grub"].rides) == ("w", None)


def test_w28_a_wild_rider_is_immune(either):
    table = either(hero("ada", (240, 225), "critical ring > missile > petrify melee"), *RIDDEN)
    table.act("ada").template("ring").hit("w").hit("w")
    assert (table["grub"].damage, table["grub"].status, table["grub"].rides) == (0, (), "w")


def test_w28_immunity_lasts_to_the_end_of_the_unseating_flick(either):
    # The attacker follows through slowly, and meets the rider where it has dropped.
    table = either(hero("ada", LEFT, "melee > ring", kind="lord", size="large"), *RIDDEN)
    table.act("ada").hit("w", 2200)
    contacts = table.events("flicked")[0].motion.outcome.contacts
    assert {"ada", "grub"} in [{contact.first, contact.second} for contact in contacts]
    assert (table["grub"].rides, table["grub"].damage) == (None, 0)
    assert table.template("ring")["grub"].damage == 1


def test_w29_a_dead_riders_loyal_wyvern_stays_and_stays_loyal(either):
    table = either(hero("ada", LEFT), FREE, monster("grub", "w", loyal=True))
    table.act("ada").hit("w")
    assert (table["grub"].on_mat, table["w"].on_mat, table["ada"].rides) == (False, True, None)
    table.act("ada").flick("melee", 0, speed_for(100))
    assert table["ada"].rides is None
