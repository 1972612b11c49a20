import pygame
import pytest

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.shipped import shipped_path
from wylemuir_sim.ui.art import pictures

SIZE = 36


def names_in(folder):
    names = sorted(path.stem for path in shipped_path("assets", folder).glob("*.svg"))
    assert names
    return names


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def share_covered(picture):
    return pygame.mask.from_surface(picture).count() / SIZE**2


def test_every_emblem_fills_its_disc():
    for name in names_in("emblems"):
        assert share_covered(pictures.emblem(name, SIZE)) > 0.75, name  # A circle covers pi / 4.


def test_every_icon_is_a_glyph_on_nothing():
    for name in names_in("icons"):
        assert 0.05 < share_covered(pictures.icon(name, SIZE)) < 0.75, name


@pytest.mark.parametrize(
    ("folder", "load"), [("emblems", pictures.emblem), ("icons", pictures.icon)]
)
def test_no_two_are_the_same_picture(folder, load):
    first_with = {}
    for name in names_in(folder):
        assert first_with.setdefault(pixels(load(name, SIZE)), name) == name


def test_a_card_with_no_emblem_gets_the_one_for_its_kind():
    unknown = pictures.emblem("no_such_card", SIZE, kind="wyvern")
    assert pixels(unknown) == pixels(pictures.emblem("wyvern", SIZE))


@pytest.mark.parametrize("rules", ["castles", "catacombs"])
def test_every_shipped_card_has_an_emblem_drawn_for_it(rules):
    cards = shipped_library().cards(rules).values()
    assert cards
    assert [card.id for card in cards if not pictures.has_emblem(card.emblem)] == []
