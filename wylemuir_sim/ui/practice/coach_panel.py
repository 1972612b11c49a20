"""The coach's controls and readings."""

from functools import partial

import numpy as np
import pygame

from wylemuir_sim.players.feedback import Feedback
from wylemuir_sim.rules.model.moves import Flick, UseTemplate
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming
from wylemuir_sim.ui.play.aiming.gestures import power_of
from wylemuir_sim.ui.practice.adviser import MEASURED, Adviser
from wylemuir_sim.ui.practice.loupe import draw_loupe
from wylemuir_sim.ui.practice.odds_map import heat_colours
from wylemuir_sim.ui.widgets import (
    Button,
    Canvas,
    Column,
    Drawing,
    Dropdown,
    Key,
    Note,
    Row,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import tick_or_cross

_SIZE = 13.5
_LEGEND = "Aim at a light patch: lighter is likelier.", "The map round your aim is magnified here."


def hand_label(name: str) -> str:
    return "Your measured spread" if name == MEASURED else f"{name.title()} hand"


def aim_words(move: Flick | UseTemplate, fastest: float) -> str:
    if isinstance(move, UseTemplate):
        return "all round" if move.shot == "ring" else f"pointing at {move.angle % 360:.0f}°"
    power = power_of(move.speed, fastest)
    return f"{move.angle % 360:.1f}° at {power:.0%} power ({move.speed / 1000:.2f} m/s)"


def _flip(adviser: Adviser, switch: str) -> None:
    setattr(adviser.wants, switch, not getattr(adviser.wants, switch))


def coach_keys(adviser: Adviser) -> list[Key]:
    return [
        Key("g", "Suggest a shot", adviser.suggest),
        Key("v", "Show or hide the paths", partial(_flip, adviser, "shows_paths")),
        Key("o", "Show or hide the odds map", partial(_flip, adviser, "shows_map")),
    ]


def _switch(adviser: Adviser, words: str, switch: str, tip: str) -> Widget:
    icon = "check" if getattr(adviser.wants, switch) else "close"
    return Button(
        words, partial(_flip, adviser, switch), icon=icon, size=_SIZE, tip=tip, key=switch
    )


def _draw_gauge(adviser: Adviser, canvas: Canvas, rect: pygame.Rect) -> None:
    """The aim's odds on the map's own scale. It is drawn, not built, as it follows the mouse."""
    aiming, chart = adviser.aiming, adviser.chart
    odds = adviser.odds(aiming.move) if aiming else None
    words = f"Odds: {odds or 'working'}" if aiming and aiming.move else "Aim to see the odds"
    canvas.text(words, (rect.left, rect.top + canvas.px(9)), face=Face.BOLD, size=15)
    if chart and not chart.survey.is_done:
        at = rect.right, rect.top + canvas.px(10)
        canvas.text(f"Mapping {chart.survey.progress:.0%}", at, canvas.inks.muted, size=12, align=1)
    bar = pygame.Rect(rect.left, rect.top + canvas.px(23), rect.width, canvas.px(7))
    ramp = heat_colours(np.linspace(0, 1, 64)).tobytes()
    strip = pygame.image.frombytes(ramp, (64, 1), "RGBA")
    canvas.surface.blit(pygame.transform.smoothscale(strip, bar.size), bar)
    canvas.outline(bar, canvas.inks.line, radius=1)
    if odds:
        needle = pygame.Rect(0, 0, canvas.px(3), canvas.px(13))
        needle.center = bar.left + round(odds.share * bar.width), bar.centery
        canvas.surface.fill(theme.FOCUS, needle.clamp(rect))


def _draw_close_up(adviser: Adviser, canvas: Canvas, rect: pygame.Rect) -> None:
    aim = adviser.aiming.move if adviser.aiming else None
    if adviser.chart and isinstance(aim, Flick):
        draw_loupe(adviser.chart, aim, canvas, rect)
    else:
        for line, words in enumerate(_LEGEND):
            at = rect.centerx, rect.centery + canvas.px(18 * line - 9)
            canvas.text(words, at, canvas.inks.muted, size=12.5, align=0.5)
    canvas.outline(rect, canvas.inks.line, radius=1)


def _suggestion(adviser: Adviser) -> Widget | None:
    if adviser.has_no_suggestion:
        return Note("The coach found no shot that does this from here.", _SIZE)
    best = adviser.suggestion
    if best is None:
        return None
    odds = adviser.odds(best) if isinstance(best, Flick) else None
    aim = aim_words(best, adviser.table.scene.measurements.max_speed)
    words = f"Suggested: {aim}{f', odds {odds}' if odds else ''}."
    play = Button("Play it", adviser.play_suggestion, size=_SIZE, key="play it")
    return Row(Text(words, _SIZE, tone=theme.FOCUS, grow=1), play, gap=6)


def coach_controls(adviser: Adviser) -> Widget | None:
    wants, wish = adviser.wants, adviser.wish
    if adviser.table.decision is None:
        return None
    if wish is None:
        if adviser.aiming:
            return Note("The coach has no aim to judge this shot by.", _SIZE)
        return Note("Pick a piece and a shot, and the coach will weigh it.", _SIZE)
    wishes = {each.words: each.words for each in adviser.wishes}
    hands = {name: hand_label(name) for name in adviser.hands}
    choose_wish, choose_hand = (partial(setattr, wants, name) for name in ("wish", "hand"))

    def suggest() -> None:
        adviser.suggest()
        adviser.table.tree.focus_key("table")  # So that Space plays it.

    pick = partial(Dropdown, height=30, grow=1)
    has_map = wants.shows_map and isinstance(adviser.aiming, FlickAiming)
    return Column(
        Row(pick(wishes, wish.words, choose_wish, key="wish", tip="What counts as a success"))
        if len(wishes) > 1
        else Text(f"This shot: {wish.words}.", _SIZE),
        Drawing(partial(_draw_gauge, adviser), height=34),
        Drawing(partial(_draw_close_up, adviser), height=96, key="loupe") if has_map else None,
        Row(
            _switch(adviser, "Paths", "shows_paths", "Where everything would stop (V)"),
            _switch(adviser, "Map", "shows_map", "The odds of every aim (O)"),
            Button(
                "Looking…" if adviser.is_suggesting else "Suggest",
                suggest,
                look="primary",
                size=_SIZE,
                grow=1,
                key="suggest",
                tip="Suggest a shot: the most forgiving one (G). Space then plays it.",
            ),
            gap=5,
        ),
        _suggestion(adviser),
        Row(Note("Odds for", _SIZE), pick(hands, adviser.hand_name, choose_hand, key="hand")),
        gap=6,
    )


def feedback_lines(feedback: Feedback) -> Widget:
    advice = Text(feedback.advice, _SIZE, face=Face.BOLD) if feedback.advice else None
    words = Column(Text(feedback.happened, _SIZE), advice, gap=0, grow=1)
    return Row(tick_or_cross(feedback.succeeded), words, align="start", gap=6)
