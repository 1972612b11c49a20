import pygame
import pytest

from tests.support.drills import drill_text, foe
from tests.support.table import Seat
from tests.support.window import Window
from wylemuir_sim.files.designs import open_design, own_tables
from wylemuir_sim.files.drills import own_drills
from wylemuir_sim.files.listing import scenario_paths
from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.game.game import Game
from wylemuir_sim.game.history import History
from wylemuir_sim.physics.table import Block
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match
from wylemuir_sim.ui.editor.entry import edit_blank, edit_file
from wylemuir_sim.ui.editor.screen import EditorScreen
from wylemuir_sim.ui.practice.screen import PracticeScreen
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import Dropdown, ListBox, Stepper


class Desk(Window):
    """The editor on an empty mat. Places are millimetres."""

    def __init__(self, **window):
        super().__init__(**window)
        edit_blank(self.app)
        self.editor_screen = self.screen

    @property
    def design(self):
        return self.editor_screen.editor.design

    def piece(self, piece_id):
        return self.design.scene.piece(piece_id)

    def pixel(self, *at):
        self.editor_screen.tree.update()
        return self.editor_screen.mat.camera.to_pixels(at)

    def place(self, name, x, y):
        self.drag(f"add {name}", self.pixel(x, y), steps=1)

    def slide(self, start, end):
        self.drag(self.pixel(*start), self.pixel(*end), steps=1)

    def control(self, name, kind):
        return next(
            each
            for each in self.find(name).parent.walk()
            if isinstance(each, kind) and each.parent.key == name
        )

    def more(self, name):
        self.click(self.control(name, Stepper).children[-1])

    def choose(self, name, words):
        dropdown = self.control(name, Dropdown)
        self.click(dropdown)
        assert self.widgets(ListBox)
        self.click(words)

    def save_as(self, title):
        self.key("ctrl+s")
        self.type(title)
        self.key("enter")


@pytest.fixture
def desk():
    with Desk() as window:
        yield window


def test_a_scenario_is_built_with_the_mouse_and_opens_again(desk):
    desk.place("sylvern", 400, 200)
    desk.click("add marauder")
    desk.click(desk.pixel(100, 300))
    desk.slide((100, 300), (405, 204))
    desk.click("Loyal")
    desk.choose("Team", "Castle")
    for name in ("Claws", "Claws", "Charge", "Team health"):
        desk.more(name)
    desk.place("pikeman", 50, 60)
    health = desk.piece("pikeman").health
    desk.more("Health")
    desk.click("Table")
    desk.choose("Mat", "Crypt")
    desk.click("Walls")
    desk.save_as("My table")
    (path,) = own_tables()
    assert path in scenario_paths()
    game = Game.start(open_design(path, shipped_library())[0].setup)
    rider = game.pieces["marauder"]
    assert (rider.at, rider.rides_loyal, rider.team) == ((400, 200), True, "heroic")
    assert (rider.claws, rider.charge, game.pools) == (2, 1, {"heroic": 13, "catacomb": 12})
    assert game.pieces["pikeman"].health == health + 1
    assert (game.setup.mat.id, game.setup.mat.walls) == ("crypt", True)
    desk.key("n", "delete", "ctrl+o", "enter")
    desk.click("Discard")
    assert desk.design.scene.pieces == game.scene.pieces


def test_the_rules_can_be_changed(desk):
    desk.place("warrior_maiden", 100, 100)
    assert desk.piece("warrior_maiden").health is None
    desk.click("Table")
    desk.choose("Rules", "Catacombs")
    card = shipped_library().cards("catacombs")["warrior_maiden"]
    assert Game.start(desk.design.setup).pieces["warrior_maiden"].health == card.health


def test_a_block_is_resized_and_turned_by_its_grips(desk):
    desk.place("Block", 300, 200)
    desk.slide((330, 212.5), (350, 220))
    desk.slide((300 - 50 - 26, 200), (300, 120))
    assert desk.design.setup.obstacles == (Block((300, 200), (100, 40), 90),)
    desk.screenshot()
    desk.key("q", "shift+e", "w", "shift+s")
    assert desk.design.setup.obstacles == (Block((300, 200), (105, 35), 76),)
    desk.click("Delete")
    assert desk.design.setup.obstacles == ()


def test_a_drag_can_be_cancelled_and_cannot_leave_the_mat(desk):
    desk.place("ranger", 100, 100)
    desk.press(desk.pixel(100, 100))
    desk.move(desk.pixel(300, 300))
    desk.key("delete", "esc")
    desk.release(desk.pixel(300, 300))
    assert desk.piece("ranger").at == (100, 100)
    desk.drag(desk.pixel(100, 100), (-50, -50))
    assert desk.piece("ranger").at == (12.5, 12.5)
    desk.click("undo")
    assert desk.piece("ranger").at == (100, 100)
    desk.click("redo")
    assert desk.piece("ranger").at == (12.5, 12.5)


def test_the_ruler_measures_between_centres_and_moves_nothing(desk):
    desk.place("ranger", 100, 100)
    desk.place("huntress", 400, 300)
    before = desk.design
    desk.click("Ruler")
    desk.slide((104, 97), (395, 303))
    tape = desk.editor_screen.editor.tape
    assert (tape.start, tape.end) == ((100, 100), (400, 300))
    desk.key("space", "n", "shift+down")
    assert (tape.start, tape.end) == ((400, 300), (100, 101))
    assert desk.design == before


def test_an_illegal_table_is_neither_saved_nor_tried(desk):
    desk.place("ranger", 100, 100)
    desk.place("huntress", 110, 100)
    desk.screenshot()
    assert desk.shows("Huntress overlaps Ranger.")
    desk.key("ctrl+s", "t")
    assert desk.screen is desk.editor_screen
    assert "It cannot be saved yet. Huntress overlaps Ranger." in desk.toasts()
    desk.click("Tidy up")
    desk.key("t")
    assert desk.screen.history.scene.piece("huntress").at == (125, 100)
    desk.click("Back to the editor")
    assert desk.screen is desk.editor_screen


def test_a_drill_is_made_solved_and_saved_with_the_keyboard_alone(desk):
    desk.key("a", "down", "enter", "ctrl+left", "ctrl+left", "ctrl+left", "ctrl+left")
    desk.key("ctrl+z")
    (hero,) = desk.design.scene.pieces
    assert hero.at == (350, 225)
    desk.key("ctrl+y", "a", "right", "enter", "3", "tab", "tab", "space")
    assert desk.design.goal.by == (hero.id,)
    assert desk.design.goal.hit == (desk.design.scene.pieces[1].id,)
    desk.key("t", "up", "space")
    desk.wait(4, step=0.5)
    desk.key("esc")
    assert desk.screen is desk.editor_screen
    desk.save_as("Straight on")
    (drill,), _ = own_drills(shipped_library())
    assert drill.title == "Straight on"
    assert drill.is_solved


def test_a_rider_is_seated_and_taken_off_with_space(desk):
    desk.place("sylvern", 300, 200)
    desk.place("ranger", 250, 200)
    desk.key("ctrl+right", "ctrl+right", "space", "down")
    assert (desk.piece("ranger").rides, desk.piece("sylvern").at) == ("sylvern", (300, 205))
    desk.key("space")
    assert desk.piece("ranger").rides is None
    assert desk.editor_screen.editor.faults == []


def test_unsaved_work_is_asked_about_on_every_way_out(desk, tmp_path):
    desk.place("ranger", 100, 100)
    (tmp_path / "other.yaml").write_text("pieces: [{id: a, card: huntress, at: [50, 50]}]")
    ways = (
        lambda: desk.key("esc"),
        lambda: desk.click("Back"),
        lambda: desk.key("ctrl+q"),
        lambda: desk.key("ctrl+o", "enter"),
        lambda: desk.drop(tmp_path / "other.yaml"),
        lambda: [desk.send(kind) for kind in (pygame.WINDOWCLOSE, pygame.QUIT)],
    )
    for way in ways:
        way()
        desk.click("Keep editing")
        assert desk.screen is desk.editor_screen
        assert desk.piece("ranger")
    desk.send(pygame.QUIT)
    desk.key("enter", "enter")
    assert desk.shows("Give it a title.")
    desk.type("Kept")
    desk.key("enter")
    assert not desk.app.running
    assert [path.name for path in own_tables()] == ["kept.yaml"]


def test_a_folder_that_cannot_be_written_loses_nothing(desk, home):
    home.mkdir(exist_ok=True)
    (home / "scenarios").write_text("a file where the folder should be")
    desk.place("ranger", 100, 100)
    desk.save_as("Mine")
    assert desk.shows("cannot be written")
    assert desk.editor_screen.editor.is_unsaved


def test_a_crash_rescues_even_an_illegal_table(desk):
    desk.place("ranger", 100, 100)
    desk.place("huntress", 110, 100)
    assert open_design(desk.editor_screen.rescue(), shipped_library())[0].scene == desk.design.scene


def test_the_pause_menu_opens_a_copy_of_the_position():
    history = History.start(quick_match(shipped_library(), 1))
    with Seat(history, extensions=None) as seat:
        seat.key("p")
        seat.click("Open this position in the editor")
        assert isinstance(seat.screen, EditorScreen)
        spots = {piece.id: piece.at for piece in history.scene.pieces}
        assert {piece.id: piece.at for piece in seat.screen.editor.design.scene.pieces} == spots
        seat.key("esc")
        assert seat.screen is seat.play


def test_the_keyboard_alone_adds_seats_turns_and_deletes(desk):
    desk.key("a", "right", "enter", "ctrl+up", "ctrl+up", "ctrl+up", "e", "e")
    assert desk.shows("Q and E turn it")
    desk.key("a", "down", "down", "down", "down", "enter")
    desk.key("a", "up", "enter", *["left"] * 6, "space")
    wyvern, rider = desk.design.scene.pieces
    assert rider.rides == wyvern.id
    assert desk.design.setup.obstacles == (Block((350, 150), (60, 25), 30),)
    desk.key("a", "esc")
    assert desk.focused() is desk.editor_screen.mat
    desk.key("n", "delete")
    assert desk.design.setup.obstacles == ()


def test_a_riders_page_can_ask_for_its_wyvern_to_be_mounted(desk):
    desk.place("ranger", 100, 200)
    desk.place("sylvern", 300, 200)
    desk.place("marauder", 300, 200)
    desk.click("Goal")
    desk.click("Mount its wyvern")
    assert (desk.design.goal.by, desk.design.goal.mount) == (("ranger",), "sylvern")


def test_a_backspace_that_is_held_to_leave_a_trial_deletes_nothing(desk):
    desk.key("a", "down", "enter", "a", "right", "enter", "3", "tab", "tab", "space", "t")
    assert desk.screen is not desk.editor_screen
    for _ in range(3):
        desk.send(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode="")
    assert desk.screen is desk.editor_screen
    assert len(desk.design.scene.pieces) == 2


def save_over(desk, path):
    edit_file(desk.app, path)
    desk.key("n", "up", "ctrl+s", "enter")
    assert not desk.screen.editor.is_unsaved


@pytest.mark.parametrize(
    ("folder", "text"),
    [
        ("scenarios", "title: Mine  # Zoë's\r\npieces: [{id: a, card: huntress, at: [50, 50]}]"),
        ("drills", drill_text("hit: bo", foe("bo", 300), more="title: Mine\n# Go gently.\n")),
    ],
)
def test_a_handwritten_table_is_kept_before_it_is_saved_over(desk, home, folder, text):
    path, kept = home / folder / "mine.yaml", home / "originals" / "mine.yaml"
    path.parent.mkdir(parents=True)
    path.write_bytes(text.encode())
    save_over(desk, path)
    assert any(str(kept) in toast for toast in desk.toasts())
    save_over(desk, path)
    assert list(kept.parent.iterdir()) == [kept]
    assert kept.read_bytes() == text.encode() != path.read_bytes()
    assert own_tables() == [path]


def test_a_handwritten_table_that_cannot_be_kept_is_not_saved_over(desk, home):
    path, text = home / "drills" / "mine.yaml", drill_text("damage: 1", more="title: A  # B\n")
    path.parent.mkdir(parents=True)
    path.write_text(text)
    (home / "originals").write_text("a file where the folder should be")
    edit_file(desk.app, path)
    desk.key("ctrl+s", "enter")
    assert desk.shows("cannot be written")
    assert path.read_text() == text


def test_no_words_are_cut_short_at_the_largest_interface_scale():
    with Desk(size=(1138, 640)) as desk:
        desk.app.change_settings(interface_scale=1.25)
        desk.place("royal_frostvern", 300, 200)
        desk.place("vampire_princess", 300, 200)
        desk.click("Goal")
        for role in ("Unseat it", "Mount its wyvern", "Stop it in a ring", "Rebound first"):
            desk.click(role)
        desk.place("watch_commander", 100, 200)
        desk.click("The player acts with it")
        desk.save_as("The long way round the old mill, and then off her own perch!")
        for key in ("m", "up", "1", "n", "n", "n", "2", "3", "ctrl+s", "esc", "ctrl+o", "delete"):
            desk.key(key)
            assert desk.clipped() == []
        desk.app.push(PracticeScreen(desk.app))
        for key in ("2", "end", "enter", "enter"):
            desk.key(key)
            assert desk.clipped() == []
        assert desk.shows("Show me")


def test_a_cards_tooltip_leaves_the_whole_box_of_pieces_in_view():
    with Desk(size=(1024, 640)) as desk:
        desk.move("add huntress")
        desk.wait()
        assert "Huntress" in desk.notices()
        [card] = (each for each in desk.app.tips.tree.root.walk() if isinstance(each, CardView))
        assert not card.rect.colliderect(desk.find("palette").rect)
