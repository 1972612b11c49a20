"""The map: the rooms behind and ahead, along a winding path."""

import math
from functools import partial
from itertools import pairwise, product

import pygame

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model import scene
from wylemuir_sim.rules.modes.campaign.display import DONE, HERE, map_rows
from wylemuir_sim.ui.art import pictures, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.campaign.rooms import room_card
from wylemuir_sim.ui.widgets import Canvas, Widget
from wylemuir_sim.ui.widgets.widget import Size

_STONE = (84, 70, 96), (48, 38, 60)
_STEP = 7  # Units between the dots of the path.


class _Stop(Widget):
    """A room: ticked if it is behind the party, ringed and flagged if the party is in it."""

    def __init__(self, state: State, row: scene.BoardRow, labelled: bool) -> None:
        self.card = state.setup.cards.get(row.card or "")
        super().__init__(
            tip=partial(room_card, state, self.card, 270)
            if self.card
            else f"{row.label}: face down"
        )
        self.row, self.labelled = row, labelled
        self.label_room, self.label_above = 0, False
        self.caption = row.label

    def draw(self, canvas: Canvas) -> None:
        disc, units = self.rect, self.rect.width / canvas.scale
        if self.row.value == HERE:
            ring = disc.inflate((2 * self.px(units / 9),) * 2)
            canvas.plate(ring, theme.BRASS_LIGHT, theme.BRASS, units)
            canvas.outline(ring, theme.BRASS_DARK, 1, units)
        if self.card:
            canvas.centred(pictures.emblem(self.card.art, disc.width, "room"), disc.center)
        else:
            canvas.plate(disc, *_STONE, units)
            canvas.outline(disc, theme.WOOD_DARK, 1.2, units)
            canvas.icon(self.row.icon, disc.center, units * 0.56, theme.PARCHMENT_DARK)
        if self.row.value == DONE:
            canvas.plate(disc, theme.faded(theme.WOOD_DARK, 0.5), radius=units)
            canvas.icon("check", disc.center, units * 0.6, theme.CREAM)
        if self.labelled:
            self._draw_label(canvas)

    def _draw_label(self, canvas: Canvas) -> None:
        is_here, disc = self.row.value == HERE, self.rect
        face, ink = (Face.BOLD, canvas.inks.accent) if is_here else (Face.BODY, canvas.inks.text)
        words = self.fitted(self.caption, face, 13, self.label_room)
        away = self.px(12) + disc.width // 9  # Clear of the ring.
        y = disc.top - away if self.label_above else disc.bottom + away
        canvas.text(words, (disc.centerx, y), ink, face, 13, 0.5)


class RouteMap(Widget):
    """With `labelled`, the stops zigzag, so that each has room for its name.

    If it is `browsable`, the keyboard stops at each.
    """

    def __init__(
        self, state: State, height: float, labelled: bool = True, browsable: bool = False
    ) -> None:
        self.places = [[_Stop(state, row, labelled) for row in ways] for ways in map_rows(state)]
        self.stops = [stop for place in self.places for stop in place]
        for stop in self.stops:
            stop.focusable = browsable
        super().__init__(*self.stops, height=height)
        self.labelled = labelled

    def measure(self, room: int) -> Size:
        return room, self.px(self.height or 0)

    def arrange(self) -> None:
        area, count = self.rect, len(self.places)
        pitch = area.width / (count + self.labelled * 0.7)
        label = self.px(27) * self.labelled
        side = round(min(pitch * 0.84, (area.height - 2 * label) * 0.8))
        sway = (area.height - side) / 2 - label if self.labelled and count > 1 else 0
        for index, place in enumerate(self.places):
            x = area.centerx + pitch * (index - (count - 1) / 2)
            is_fork = len(place) > 1
            size = min(side, round(area.height / 2 - label)) if is_fork else side
            away = (area.height - size) / 2 - label if is_fork else sway
            for way, stop in enumerate(place):
                stop.label_above = way == 0 if is_fork else index % 2 == 1
                is_crowded = any(len(p) > 1 for p in self.places[max(0, index - 1) : index + 2])
                stop.label_room = round(pitch * (1.15 if is_crowded else 1.7))
                y = area.centery + (-away if stop.label_above else away)
                stop.place(pygame.Rect(0, 0, size, size).move_to(center=(x, y)))

    def draw(self, canvas: Canvas) -> None:
        for first, second in (leg for both in pairwise(self.places) for leg in product(*both)):
            (x, y), (end_x, end_y) = first.rect.center, second.rect.center
            walked = first.row.value == DONE
            ink, dot = (canvas.inks.accent, 4.4) if walked else (canvas.inks.muted, 2.6)
            dots = max(1, round(math.hypot(end_x - x, end_y - y) / self.px(_STEP)))
            for share in (n / dots for n in range(dots)):
                eased = (1 - math.cos(math.pi * share)) / 2
                centre = x + (end_x - x) * share, y + (end_y - y) * eased
                spot = pygame.Rect(0, 0, self.px(dot), self.px(dot)).move_to(center=centre)
                canvas.plate(spot, ink, radius=dot)
        super().draw(canvas)
