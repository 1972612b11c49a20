import pytest

from tests.support.window import Window
from wylemuir_sim.files.people import People, load_people, save_people
from wylemuir_sim.files.settings import save_settings
from wylemuir_sim.ui.menu.screen import Menu
from wylemuir_sim.ui.setup import SetupScreen

FOUR = ["Ann", "Bo", "Cy", "Di"]


def gather(names, **changes_to_ann):
    people = People().with_names(FOUR).with_here(names).changed("Ann", **changes_to_ann)
    save_people(lambda _: people, People())
    save_settings({"tutorial_offered": True})


def seats(window):
    return [(each.name, each.team) for each in window.screen.planner.seating.players]


def test_people_named_in_one_mode_sit_down_in_the_next_and_can_practise():
    save_settings({"tutorial_offered": True})
    with Window(Menu) as window:
        for click in ("Campaign", "Back", "New match", "join heroic", "join catacomb"):
            window.click(click)
        for seat, name in enumerate(FOUR):
            window.click(f"name {seat}")
            window.type(name)
        for click in ("hand 1", "Shaky hand", "Back", "Campaign"):
            window.click(click)
        assert seats(window) == [*((name, "heroic") for name in FOUR), ("Computer", "catacomb")]
        assert window.screen.planner.seating.players[1].hand == "shaky"
        for click in ("Back", "Practice", "player", "Bo", "Free table"):
            window.click(click)
        assert {(p.name, p.hand) for p in window.screen.history.setup.players} == {("Bo", "shaky")}
    assert load_people().names == FOUR


def test_in_a_game_of_each_for_themselves_everyone_has_a_team():
    gather(FOUR[:3])
    save_settings({"last_mode": "raid"})
    with Window(lambda app: SetupScreen(app, "variant")) as window:
        assert seats(window) == [("Ann", "blue"), ("Bo", "red"), ("Cy", "green")]


def test_choosing_someone_who_is_seated_swaps_the_two():
    gather(FOUR[:2])
    with Window(SetupScreen) as window:
        window.click("person 0")
        window.click("Bo")
        assert seats(window) == [("Bo", "heroic"), ("Ann", "catacomb")]


@pytest.mark.parametrize(
    ("entry", "here", "names"),
    [
        ("Quick match", [], ["Castle", "Catacomb"]),
        ("Quick match", FOUR[:2], ["Ann", "Bo"]),
        ("Quick match", FOUR, ["Ann", "Cy", "Bo", "Di"]),
        ("Play the computer", ["Ann"], ["Ann", "Computer"]),
        ("Play the computer", FOUR, ["You", "Computer"]),
    ],
)
def test_one_click_seats_whoever_is_here(entry, here, names):
    gather(here, hand="casual")
    with Window(Menu) as window:
        window.click(entry)
        players = window.screen.history.setup.players
    assert [each.name for each in players] == names
    assert players[0].hand == ("casual" if names[0] == "Ann" else "steady")


def test_two_overseers_share_the_lord_and_the_warriors():
    gather(FOUR)
    save_settings({"last_mode": "boss"})
    with Window(SetupScreen) as window:
        assert not window.shows("nothing to do")
        window.click("Start")
        setup = window.screen.history.setup
    band = [piece for piece in setup.pieces if piece.team == "catacomb"]
    assert [setup.player_of("catacomb", p.id).name for p in band] == ["Bo", "Di", "Bo", "Di"]


@pytest.mark.parametrize(
    ("group", "team", "joining", "idle"),
    [("match", "heroic", 3, "Player 5"), ("campaign", "catacomb", 1, "Player 2")],
)
def test_a_seat_with_nothing_to_do_is_pointed_out(group, team, joining, idle):
    with Window(lambda app: SetupScreen(app, group)) as window:
        for _ in range(joining):
            assert not window.shows("nothing to do")
            window.click(f"join {team}")
        assert window.shows(f"{idle} has nothing to do")
