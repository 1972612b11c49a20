"""How a file looks: as a row of the list, and on the sheet beside it."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from wylemuir_sim.files.listing import ListedFile
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.library.previews import Previews
from wylemuir_sim.ui.library.wording import brief, origin, result, summary
from wylemuir_sim.ui.widgets import (
    Canvas,
    Column,
    Drawing,
    Fitted,
    Heading,
    Icon,
    Label,
    Note,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

ROW_HEIGHT = 68
_THUMBNAIL = (90, 58)
_SHAPE = _THUMBNAIL[0] / _THUMBNAIL[1]


def _draw_picture(previews: Previews, entry: ListedFile, canvas: Canvas, room: pygame.Rect) -> None:
    place = pygame.Rect(0, 0, round(room.height * _SHAPE), room.height).fit(room)
    if picture := previews.picture(entry.path, place.size):
        canvas.surface.blit(picture, place)
    else:
        canvas.plate(place, theme.WOOD_DARK, radius=2)
    if entry.error:
        canvas.icon("warning", place.center, 28, theme.DANGER)
    canvas.outline(place, theme.BRASS_DARK, 1, 2)


def row_of(previews: Previews, entry: ListedFile) -> Widget:
    width, height = _THUMBNAIL
    outcome = Row(
        Icon("trophy", 14, "accent") if entry.winner else None,
        Label(result(entry), 14, tone="danger" if entry.error else "text"),
        gap=4,
    )
    return Row(
        Drawing(partial(_draw_picture, previews, entry), width=width, height=height),
        Column(
            Fitted(entry.title, (17, 15, 13), Face.BOLD, lines=1),
            Note(brief(entry), lines=2),
            gap=0,
            grow=1,
        ),
        Column(
            outcome if result(entry) else None,
            None if entry.error else Note(origin(entry), 13, lines=1),
            gap=2,
            align="end",
        ),
        gap=12,
    )


def _facts(entry: ListedFile) -> Iterator[Widget]:
    yield Heading(entry.title, 22)
    if entry.error:
        yield Text(entry.error, 14, tone="danger")
        return
    yield Text(summary(entry), 15)
    yield Text(" · ".join(filter(None, (result(entry), origin(entry)))), 15)
    if entry.description:
        yield Text(entry.description, 15, face=Face.ITALIC)


def sheet_of(previews: Previews, entry: ListedFile | None, buttons: Sequence[Widget]) -> Widget:
    app = previews.app
    width = min(440, round(app.units[0] * 0.35))
    if entry is None:
        words = "Has a friend sent you a game? Press “Open a file”, or drop it on this window."
        return Parchment(Note(words), width=width)
    height = min((width - 32) / _SHAPE, app.units[1] * 0.32)
    pixels = round(height * app.scale)
    previews.full_size = round(pixels * _SHAPE), pixels
    return Parchment(
        None if entry.error else Drawing(partial(_draw_picture, previews, entry), height=height),
        Scroll(*_facts(entry), gap=3, grow=1),
        *buttons,
        pad=16,
        gap=6,
        width=width,
    )
