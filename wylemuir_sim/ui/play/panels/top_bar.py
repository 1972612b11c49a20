"""Says whose turn it is, and what to do."""

from collections.abc import Sequence

import pygame

from wylemuir_sim.players.seats import side_name
from wylemuir_sim.rules.model.prompts import PlaceOffer
from wylemuir_sim.rules.model.words import either
from wylemuir_sim.ui.art import text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.aiming.places import PlaceAiming
from wylemuir_sim.ui.play.picks import names_a_foe, picks
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import Canvas, Column, Fitted, Icon, Panel, Row, Widget
from wylemuir_sim.ui.widgets.widget import Size

HEIGHT = 58
_TAKEN = 740  # At most, of the window's width: by the side panel, the plate and the tools.
_NARROWEST, _WIDEST = 170, 236  # The plate with the players' names.


class _TeamPlate(Row):
    def __init__(self, colour: theme.Colour, icon: str, name: str, below: str) -> None:
        ink = theme.INK if pygame.Color(colour).grayscale().r > 150 else theme.WHITE
        width = min(max(text.width(name, Face.TITLE, 20) + 62, _NARROWEST), _WIDEST)
        words = Column(
            Fitted(name, (20, 17, 15, 12), Face.TITLE, ink, key="whose turn"),
            Fitted(below, (13, 11.5), Face.BOLD, ink),
            gap=0,
            grow=1,
        )
        super().__init__(Icon(icon, 26, ink), words, pad=(10, 0), width=width)
        self.colour = colour

    def measure(self, room: int) -> Size:
        width, height = super().measure(room)
        return width, max(height, self.px(HEIGHT - 10))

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
        is_free = session.game.state.mode.free_for_all
        return _TeamPlate(
            colour, "practice", "Any side", "No turn order" if is_free else "May begin"
        )
    side = side_name(scene, team)
    if scene.winner:
        return _TeamPlate(colour, "trophy", side, "Victory")
    name = either(each.name for each in players)
    if session.is_held:
        return _TeamPlate(colour, "pause", side, "Next to play")
    icon = "computer" if session.source_for(players[0]) else "person"
    whose = "Your" if icon == "person" else "Computer's"
    return _TeamPlate(colour, icon, name, f"{whose} turn" if name == side else f"{side} to play")


def _why_only_pass(session: Session) -> str | None:
    others = [pick for pick in picks(session) if not pick.is_pass]
    return others[0].refusal if others and all(pick.refusal for pick in others) else None


def _instruction(session: Session) -> tuple[str, str]:
    """A sentence on what to do, and a hint on how."""
    table, prompt = session.table, session.game.prompt
    keyboard = table.app.using_keyboard
    if own := next(filter(None, (each.instruction() for each in session.extensions)), None):
        return own
    if table.is_moving:
        skip = "Space skips." if keyboard else "A click skips."
        events = session.history.node.events
        told = (f"{event.text}." for event in events if session.may_see(event.audience))
        return ("The shot again, slowly." if session.is_replaying else next(told, "")), skip
    if prompt is None:
        won = [event.text for event in session.shown.events if event.kind == "won"]
        return f"{won[-1]}." if won else "The game is over.", ""
    decision = table.decision
    if decision is None:
        return ("" if session.is_held else f"{session.players[0].name} is deciding…"), ""
    if decision.prompt.stage:
        return "Make your choice below.", "The arrows move, Enter chooses." * keyboard
    hint = table.aiming.hint(keyboard) if table.aiming else ""
    piece = session.scene.piece(decision.piece)
    if isinstance(table.aiming, PlaceAiming) and table.aiming.offer.dismount and piece:
        return f"{piece.name}: dismount beside the wyvern.", hint
    shot = getattr(decision.offer, "shot", None)
    if shot and piece and len(decision.offers) == len(decision.ways_to_flick(decision.offer)) > 1:
        return f"{piece.name}: flick the {shot.label} from the ring, or from where it lies.", hint
    if shot and piece and len(decision.offers) > 1:
        shots = [each.shot for each in decision.offers if not isinstance(each, PlaceOffer)]
        others = dict.fromkeys(each.label for each in shots if each != shot)
        when = "" if shot.alternative else " first"
        if others:
            instead = f"pick the {either(others)} below{' instead' * shot.alternative}"
            return f"{piece.name}: take the {shot.label}{when}, or {instead}.", hint
    if decision.actors and piece and decision.offer is None and decision.draft is None:
        if refusal := _why_only_pass(session):
            return f"{piece.name} can only pass.", refusal
        hint = "Press a number to choose." if keyboard else "Right-click puts it down again."
        return f"{piece.name}: choose an action below.", hint * (
            keyboard or len(decision.actors) > 1
        )
    if decision.actors and piece is None:
        how = "swipe" if table.swipes() else "pull back"
        hint = f"Press on a ringed disc and {how}, or click it for its choices."
        hint = hint if decision.flicks_at_once else "Click a ringed disc to see its choices."
        hint = "Pick one by its number, or go through them with N." if keyboard else hint
    elif keyboard and not hint:
        hint = "Choose with a number, or with the arrows and Enter."
    elif any(names_a_foe(decision, option) for option in decision.answers) and not hint:
        hint = "Click a ringed foe to target it, or choose below."
    elif any(option.piece for option in decision.answers) and not hint:
        hint = "Choose below, or click a ringed piece."
    return decision.prompt.text, hint or "Choose below."


def top_bar(session: Session, buttons: Sequence[Widget | None]) -> Widget:
    """It is as high as usual unless its words need more, in the smallest type."""
    sentence, hint = _instruction(session)
    may_wrap = text.width(sentence, Face.BOLD, 13) > session.table.app.units[0] - _TAKEN
    hint_sizes = (12, 11) if may_wrap else (13.5, 12.5, 11.5)
    words = Column(
        Fitted(sentence, (18, 16, 15, 14, 13), Face.BOLD, lines=4, key="prompt"),
        Fitted(hint, hint_sizes, tone="muted") if hint else None,
        gap=0,
        grow=1,
    )
    usual = Widget(width=0, height=HEIGHT - 6)
    row = Row(_plate(session), words, Row(*buttons, gap=4), gap=10)
    return Panel(Widget(usual, row), pad=(6, 3))
