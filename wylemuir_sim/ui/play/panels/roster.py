"""Each side's count and its characters, at a glance."""

import math
from collections.abc import Iterator
from functools import partial

import pygame

from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.pieces import LIFTED, Piece, Zone
from wylemuir_sim.rules.model.scene import Side
from wylemuir_sim.ui.art import pictures, text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.play.panels.piece_card import has_acted, piece_card
from wylemuir_sim.ui.play.picks import visible
from wylemuir_sim.ui.play.view import View
from wylemuir_sim.ui.table import badges
from wylemuir_sim.ui.table.announcements import is_at_match_point
from wylemuir_sim.ui.widgets import (
    Action,
    Button,
    Canvas,
    Column,
    Fitted,
    Flow,
    Icon,
    Label,
    Panel,
    Pressable,
    ProgressBar,
    Row,
    Scroll,
    Widget,
)
from wylemuir_sim.ui.widgets.widget import Size

_ROOMY = 4  # Up to this many characters on a side are shown large, and all with counters.
_MANY = 8  # More characters than this may need to scroll.
_SHARE, _LEAST_LIST = 0.25, 44  # Of the window, for all the characters; units for one list.
_BAR = 64  # The same for every side, so that they can be compared.
_STACKED = 2  # Counters one above the other, before a new column begins.
_ABOUT = "How it plays (H)"
_UNIT_ICONS = {
    "points": "star",
    "defence": "shield",
    "coins": "gold",
    "shards": "shard",
    "monsters": "skull",
}


def _counters(piece: Piece) -> Iterator[tuple[str, int, Colour]]:
    if piece.health is not None:
        yield "health", piece.health, badges.HEALTH
    if piece.charge or piece.health is None:
        yield "charge", piece.charge, badges.CHARGE
    if piece.claws or piece.health is None:
        yield "claw", piece.claws, badges.CLAW


class Member(Pressable):
    """A character's emblem, dimmed and ticked once it has acted. A click picks it."""

    def __init__(self, view: View, piece: Piece, colour: Colour, roomy: bool) -> None:
        self.diameter = 36 if roomy else 28
        self.counted = roomy or piece.card.kind in (Kind.HERO, Kind.LORD)
        self.column = 34 if (piece.health or 0) > 9 else 27
        columns = math.ceil(len(list(_counters(piece))) / _STACKED)
        super().__init__(
            partial(self._pick, view),
            width=self.diameter + self.column * columns * self.counted,
            height=self.diameter,
            tip=partial(piece_card, view, piece, 280),
            key=f"member {piece.id}",
        )
        self.piece, self.piece_id, self.colour = piece, piece.id, colour
        self.is_open = visible(view, piece) is not None
        self.acted = has_acted(view, piece)
        decision = view.table.decision
        self.selected = decision is not None and decision.piece == piece.id

    def _pick(self, view: View) -> None:
        if view.table.decision and self.piece.id in view.table.decision.actors:
            view.select(self.piece.id)
            self.tree.focus_key("table")

    def draw(self, canvas: Canvas) -> None:
        piece, side = self.piece, self.px(self.diameter)
        disc = pygame.Rect(self.rect.topleft, (side, side))
        canvas.plate(disc, theme.BRASS_LIGHT if self.selected else self.colour, radius=side)
        emblem = piece.card.art if self.is_open else "face_down"
        canvas.centred(pictures.emblem(emblem, side - 2 * self.px(3), piece.card.kind), disc.center)
        status = next((status for status in piece.status if status != LIFTED), None)
        mark = "skull" if piece.zone is Zone.OUT else status or ("check" if self.acted else None)
        if mark:
            canvas.plate(disc, theme.faded(theme.WOOD_DARK, 0.62), radius=side)
            ink = badges.STATUS if status else theme.CREAM
            canvas.icon(mark if pictures.has_icon(mark) else "warning", disc.center, 18, ink)
        if self.counted and self.is_open:
            self._draw_counters(canvas, disc.right + self.px(9))

    def _draw_counters(self, canvas: Canvas, left: int) -> None:
        counters = list(_counters(self.piece))
        rows = min(len(counters), _STACKED)
        pitch = self.px(min(17, self.diameter / _STACKED + 1))
        for index, (icon, count, colour) in enumerate(counters):
            column, row = divmod(index, _STACKED)
            x = left + column * self.px(self.column)
            y = self.rect.centery + round(pitch * (row - (rows - 1) / 2))
            ink = colour if count else theme.mix(theme.MUTED, theme.LEATHER, 0.35)
            canvas.icon(icon, (x, y), 12, ink)
            canvas.text(
                str(count), (x + self.px(8), y), theme.CREAM if count else ink, Face.BOLD, 13
            )


class _NameIfItFits(Widget):
    """Takes the spare room in a side's row. The row's tip has the name in any case."""

    def __init__(self, name: str) -> None:
        super().__init__(grow=1)
        self.name = name

    def draw(self, canvas: Canvas) -> None:
        for name in (self.name, self.name.partition(" ")[0]):
            if text.width(name, Face.BODY, self.px(12)) <= self.rect.width:
                canvas.text(name, self.rect.midleft, theme.MUTED, size=12)
                return


class _Capped(Scroll):
    """Scrolls, so as to take no more than a share of the window's height."""

    def __init__(self, *children: Widget | None, share: float, key: str) -> None:
        super().__init__(*children, gap=4, key=key)
        self.share = share

    def measure(self, room: int) -> Size:
        width, height = super().measure(room)
        most = max(self.share * self.tree.app.surface.height, self.px(_LEAST_LIST))
        return width, min(height, round(most))


def _side(view: View, side: Side, crowded: bool) -> Widget | None:
    colour = theme.team_colour(side.team, view.table.app.settings.colour_blind)
    # Those who came and went in mid-game leave no place behind.
    founders = {entrant.card for entrant in view.history.setup.pieces}
    members = [
        piece
        for piece in view.scene.pieces
        if piece.team == side.team
        and piece.is_character
        and (
            piece.zone in (Zone.MAT, Zone.HAND)
            or (piece.card.kind is Kind.HERO and piece.card.id in founders)
        )
    ]
    if not members and side.count is None:
        return None
    head: list[Widget | None] = [Label(side.name, 16, face=Face.TITLE)]
    seated = [player.name for player in view.history.setup.players if player.team == side.team]
    who = f"{side.name} ({', '.join(seated)})" if seated not in ([], [side.name]) else side.name
    player = seated[0] if len(seated) == 1 and who != side.name else ""
    head.append(_NameIfItFits(player))
    if side.count is not None:
        of = f" of {side.most}" if side.most else ""
        icon = side.unit if pictures.has_icon(side.unit) else _UNIT_ICONS.get(side.unit, "star")
        key = f"count {side.team}"
        # As wide as the full count, so that the bars stay in line.
        room = text.width(str(max(side.count, side.most or 0)), Face.BOLD, 20) + 1
        head += [
            ProgressBar(side.count / side.most, colour, width=_BAR) if side.most else None,
            Icon(icon, 16, badges.HEALTH if icon == "health" else badges.CLAW),
            Row(
                Label(str(side.count), 20, face=Face.BOLD, align="end", width=room, key=key),
                Label(f"/{side.most}", 12, tone="muted") if side.most else None,
                gap=1,
            ),
        ]
        tip = f"{who}: {side.count}{of} {side.unit}"
    roomy = len(members) <= _ROOMY and not crowded
    listed: Widget = Flow(*(Member(view, p, colour, roomy) for p in members), gap=4)
    if len(members) > _MANY:
        share = _SHARE / len(view.scene.sides)
        listed = _Capped(listed, share=share, key=f"members {side.team}")
    return Column(
        Row(*head, gap=6, tip=tip if side.count is not None else None),
        listed if members else None,
        gap=1,
    )


def roster(view: View, about: Action | None = None) -> Widget | None:
    """`about` shows how the mode plays."""
    scene = view.scene
    title = scene.chapter or view.history.title
    is_close = not scene.winner and any(map(is_at_match_point, scene.sides))
    head = Row(
        Fitted(title, (13, 12), tone="muted", lines=2, grow=1),
        Label("Match point", 13, tone="danger", face=Face.BOLD) if is_close else None,
        Button("", about, icon="info", look="quiet", size=11, tip=_ABOUT, height=17)
        if about
        else None,
        Label(f"Round {scene.round}", 14, tone="accent", face=Face.BOLD) if scene.round else None,
        gap=7,
    )
    sides = [_side(view, side, len(scene.sides) > 2) for side in scene.sides]
    if len(sides) > 2 and (len(sides) > _ROOMY or len(scene.pieces) > 2 * _MANY):
        sides = [_Capped(*sides, share=1.5 * _SHARE, key="sides")]
    return Panel(head, *sides, pad=(12, 8), gap=4)
