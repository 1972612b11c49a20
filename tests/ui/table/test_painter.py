import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.scenes import changed, event, flick, piece, scene_of, wyvern
from wylemuir_sim.physics.table import Block, Circle, Cylinder, Point, Rect
from wylemuir_sim.rules.model.cards import Card, Kind, Mat, Template
from wylemuir_sim.rules.model.events import Burst
from wylemuir_sim.rules.model.pieces import Zone
from wylemuir_sim.rules.model.scene import Mark, Underway
from wylemuir_sim.rules.notation import parse_sequence
from wylemuir_sim.ui.table import overlays
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.painter import paint, picture
from wylemuir_sim.ui.table.playback import Playback

SIZE = (732, 482)  # One pixel to the millimetre, with the mat's corner at (16, 16).
AT = Point(300, 200)
ADA = piece("ada", *AT)
SCENE = scene_of(ADA)
EMPTY = scene_of()
FLICKED = flick(scene_of(ADA, piece("grub", 400, 200)), ADA, 0, 1000)[0]
SHORT = Template(0, 110, 36)
# Each with a place on the mat that it must colour.
OVERLAYS = [
    *((overlays.Highlight("ada", kind), (317, 201)) for kind in ("option", "target", "focus")),
    (overlays.TemplateArea(AT, 90, SHORT), (300, 300)),
    (overlays.TemplateArea(AT, 90, SHORT, reach=True), (410, 202)),
    (overlays.Regions([Circle(AT, 50), Rect(0, 0, 100, 450)]), (50, 400)),
    (overlays.Ghost(ADA, Point(500, 100), legal=False), (500, 100)),
    (overlays.Ghost(Cylinder(AT, 40), Point(500, 100)), (515, 100)),
    (overlays.Ghost(Block(AT, (80, 10)), Point(500, 100), False, angle=90), (500, 135)),
    (overlays.AimGuide(AT, 12.5, 180, 1, Point(350, 200)), (230, 200)),
    (overlays.Paths(FLICKED.motion.outcome, rests=True), (350, 200)),
    (overlays.Contacts(FLICKED.motion.outcome), (387, 200)),
    (overlays.Ruler(Point(100, 400), Point(200, 400)), (120, 400)),
    (overlays.MatLabel("Ζωή <b>", Point(500, 300), rise=0), (500, 300)),
]
MARKS = [
    (Mark("zone", Point(60, 225), (120, 450), label="Start", team="heroic"), (100, 400)),
    (Mark("sector", AT, (50, 100), 90, 60, lit=True), (300, 280)),
    (Mark("token", Point(500, 100), (15, 0), icon="shard", label="Shard", lit=True), (500, 100)),
    (Mark("arrow", AT, (30, 90), -90), (300, 130)),
]


def pixels(shown, *extras, style=None):
    surface = picture(shown, SIZE, extras, style or Style())
    return pygame.surfarray.array3d(surface).astype(int)[16:, 16:]


def differs(first, second):
    return np.abs(first - second).max(axis=2) > 6


@pytest.mark.parametrize(("overlay", "place"), OVERLAYS)
def test_an_overlay_shows_where_it_is_put(overlay, place):
    change = differs(pixels(SCENE, overlay), pixels(SCENE))
    assert change[place]
    assert not change[600:].any()


@pytest.mark.parametrize(("mark", "place"), MARKS)
def test_a_mark_shows_where_it_is_put(mark, place):
    change = differs(pixels(SCENE._replace(marks=(mark,))), pixels(SCENE))
    assert change[place]
    assert not change[600:].any()


def test_a_ring_template_leaves_its_hole_clear():
    change = differs(
        pixels(EMPTY, overlays.TemplateArea(AT, 0, Template(40, 70, 360))), pixels(EMPTY)
    )
    assert change[355, 200]
    assert not change[320, 200]


def test_a_piece_off_the_mat_is_not_drawn():
    assert not differs(pixels(changed(SCENE, "ada", zone=Zone.OUT)), pixels(EMPTY)).any()


def test_a_rider_is_drawn_on_top_whatever_the_order_of_the_pieces():
    rider, drake = ADA._replace(rides="drake"), wyvern("drake", *AT)
    stack = pixels(scene_of(rider, drake))
    assert (stack == pixels(scene_of(drake, rider))).all()
    assert differs(stack, pixels(scene_of(drake)))[292:308, 192:208].mean() > 0.8


@pytest.mark.parametrize(
    "fields",
    [{"health": 5}, {"claws": 1}, {"charge": 2}, {"armour": 1}, {"status": ("unheard_of",)}],
)
def test_counts_and_statuses_show_as_badges_unless_turned_off(fields):
    scene, plain = changed(SCENE, "ada", **fields), Style(badges=False)
    assert differs(pixels(scene), pixels(SCENE)).any()
    assert (pixels(scene, style=plain) == pixels(SCENE, style=plain)).all()


def test_face_down_pieces_look_alike_except_to_their_own_team():
    orc = changed(SCENE, "ada", card=Card("orc", Kind.MONSTER), health=2, face_down=True)
    zombie = changed(orc, "ada", card=Card("zombie", Kind.WARRIOR), health=3)
    rival, owner = Style(sees=frozenset({"catacomb"})), Style(sees=frozenset({"heroic"}))
    assert (pixels(orc, style=rival) == pixels(zombie, style=rival)).all()
    assert differs(pixels(orc, style=owner), pixels(zombie, style=owner)).any()


def busy_playback():
    before = scene_of(
        ADA,
        wyvern("drake", 330.1, 200),
        piece("grub", 330.1, 200, "catacomb", rides="drake", health=3),
        piece("cube", 5, 5, card=Card("gelatinous_cube", Kind.MONSTER, square=True), angle=30),
        mat=Mat(walls=True),
        obstacles=(Cylinder(Point(100, 300), 40), Block(Point(600, 400), (60, 1), 30)),
        marks=tuple(mark for mark, _ in MARKS),
    )
    flicked, rested = flick(before, ADA, 0, 1150)
    after = changed(changed(rested, "grub", at=rested.piece("drake").at), "cube", zone=Zone.OUT)
    burst = event("template", burst=Burst("short", AT, 0, SHORT, critical=True))
    events = [flicked, burst, event("damaged", "grub", amount=1), event("defeated", "cube")]
    return Playback(before, events, after._replace(winner="heroic"))


@settings(max_examples=40)
@given(st.integers(0, 300), st.integers(0, 200), st.floats(1, 4), st.floats(0, 2))
def test_any_view_of_any_instant_fills_its_rectangle_and_nothing_else(width, height, zoom, time):
    surface, unpainted = pygame.Surface((340, 240)), (255, 0, 255)
    surface.fill(unpainted)
    camera = Camera.fit(Mat(), (20, 20, width, height)).zoomed(zoom)
    paint(surface, camera, busy_playback().frame(time), [overlay for overlay, _ in OVERLAYS])
    painted = (pygame.surfarray.array3d(surface) != unpainted).any(axis=2)
    assert painted[20 : camera.rect.right, 20 : camera.rect.bottom].all()
    assert painted.sum() == camera.rect.width * camera.rect.height
    assert surface.get_clip() == surface.get_rect()


def test_an_animation_leaves_no_trace_on_shared_pictures():
    playback = busy_playback()
    first = pixels(playback.before)
    for step in range(40):
        picture(playback.frame(step / 20), SIZE)
    assert (pixels(playback.before) == first).all()


def test_a_piece_is_dimmed_only_once_its_action_is_over():
    acted = SCENE._replace(acted=("ada",))
    acting = acted._replace(action=Underway("ada", "hero", parse_sequence("melee"), (), (0,)))
    assert pixels(acted)[295:305, 195:205].sum() < pixels(SCENE)[295:305, 195:205].sum()
    assert (pixels(acting) == pixels(SCENE)).all()


def test_a_marks_label_steps_out_from_under_a_piece():
    def letters(*pieces):
        """How many pixels differ with the label's words."""
        marks = (Mark("token", AT, (7, 7), label=words, icon="flag") for words in ("ono", "non"))
        first, second = (pixels(scene_of(*pieces, marks=(mark,))) for mark in marks)
        return np.any(first != second, axis=2).sum()

    assert letters(piece("ada", AT.x, AT.y + 20)) > 0.9 * letters() > 0
