"""Says whose turn it is, and what to do."""

from collections.abc import Sequence

import pygame

from wylemuir_sim.ui import theme
from wylemuir_sim.ui.play.aiming.places import PlaceAiming
from wylemuir_sim.ui.play.seats import side_name
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import Canvas, Column, Icon, Label, Note, Panel, Row, Text, Widget

HEIGHT = 58


class _TeamPlate(Row):
    def __init__(self, colour: theme.Colour, icon: str, name: str, below: str) -> None:
        ink = theme.INK if pygame.Color(colour).grayscale().r > 150 else theme.WHITE
        words = Column(
            Label(name, 20 if len(name) < 16 else 16, tone=ink, face=Face.TITLE, key="whose turn"),
            Label(below, 13, tone=ink, face=Face.BOLD),
            gap=0,
            grow=1,
        )
        super().__init__(Icon(icon, 26, ink), words, pad=(10, 0), width=200, height=HEIGHT - 10)
        self.colour = colour

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.rect, self.colour, theme.mix(self.colour, theme.BLACK, 0.25))
        canvas.outline(self.rect, theme.mix(self.colour, theme.WHITE, 0.45))
        super().draw(canvas)


def _plate(session: Session) -> Widget:
    scene, players = session.scene, session.players
    teams = {player.team for player in players}
    team = scene.winner or (teams.pop() if len(teams) == 1 else None) or None
    colour = theme.team_colour(team, session.table.app.settings.colour_blind)
    if team is None:
        return _TeamPlate(colour, "practice", "Any side", "No turn order")
    side = side_name(scene, team)
    if scene.winner:
        return _TeamPlate(colour, "trophy", side, "Victory")
    name = " or ".join(player.name for player in players)
    icon = "computer" if session.source_for(players[0]) else "person"
    return _TeamPlate(colour, icon, name, "Your turn" if name == side else f"{side} to play")


def _instruction(session: Session) -> tuple[str, str]:
    """A sentence on what to do, and a hint on how."""
    table, prompt = session.table, session.game.prompt
    keyboard = table.app.using_keyboard
    if table.is_moving:
        skip = "Space skips." if keyboard else "A click skips."
        return ("The shot again, slowly." if session.is_replaying else "…"), skip
    if prompt is None:
        won = [event.text for event in session.shown.events if event.kind == "won"]
        return f"{won[-1]}." if won else "The game is over.", ""
    decision = table.decision
    if decision is None:
        return ("" if session.is_held else f"{session.players[0].name} is deciding…"), ""
    hint = table.aiming.hint(keyboard) if table.aiming else ""
    piece = session.scene.piece(decision.piece)
    if isinstance(table.aiming, PlaceAiming) and table.aiming.offer.dismount and piece:
        return f"{piece.name}: dismount beside the wyvern.", hint
    if decision.actors and piece is None:
        how = "swipe" if table.app.settings.flick_style == "swipe" else "pull back"
        hint = f"Press on a ringed disc, {how} and let go; or click it to see its choices."
        hint = "The arrows or a number pick a piece." if keyboard else hint
    elif any(option.piece for option in decision.answers) and not hint:
        hint = "Choose below, or click a ringed piece."
    return decision.prompt.text, hint


def top_bar(session: Session, buttons: Sequence[Widget | None]) -> Widget:
    sentence, hint = _instruction(session)
    is_long = len(sentence) > 64
    words = Column(
        Text(sentence, 14 if is_long else 18, face=Face.BOLD, lines=1 + is_long, key="prompt"),
        Note(hint, 13.5 - 2 * is_long, lines=1) if hint else None,
        gap=0,
        grow=1,
    )
    row = Row(_plate(session), words, Row(*buttons, gap=4), gap=12, height=HEIGHT - 6)
    return Panel(row, pad=(6, 3), height=HEIGHT)
