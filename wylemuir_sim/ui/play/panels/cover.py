"""Hides the table until the right person has the mouse."""

from functools import partial

from wylemuir_sim.players.seats import side_name
from wylemuir_sim.rules.model.moves import Skip
from wylemuir_sim.rules.model.words import either
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import (
    Anchor,
    Button,
    Flow,
    Heading,
    Icon,
    Key,
    Note,
    Panel,
    Text,
    Widget,
)


def secrets_key(session: Session) -> Key | None:
    """Lets the team whose turn it is look at its secrets, and put them away again."""
    prompt, onlookers = session.game.prompt, session.onlookers
    if prompt is None or prompt.team not in onlookers.teams or len(onlookers.teams) < 2:
        return None
    if onlookers.viewer:
        return Key("v", "Hide my secrets", partial(session.uncover, None))
    owners = {board.audience for board in session.scene.boards}
    owners |= {piece.team for piece in session.scene.pieces if piece.face_down}
    if prompt.team is None or prompt.team not in owners:
        return None
    words = f"Show {side_name(session.scene, prompt.team)}'s secrets"
    return Key("v", words, partial(session.ask_to_see, prompt.team))


def secrets_button(session: Session) -> Widget | None:
    key, icon = secrets_key(session), "lock" if session.onlookers.viewer else "eye"
    return Button(key.does, key.action, icon=icon, size=14, tip="V") if key and key.action else None


def _way_out(session: Session) -> Widget | None:
    """Declining needs no look at the secret, so it takes one click.

    Giving up a whole stage is not offered here, where one slip would cost a turn.
    """
    prompt = session.game.prompt
    if prompt is None or not session.onlookers.must_cover(prompt):
        return Button("Cancel", partial(session.uncover, None), size=18)
    skip = next((option for option in prompt.options if option.move == Skip()), None)
    return Button(skip.label, partial(session.play, (skip.move,)), size=18) if skip else None


def cover(session: Session, team: str) -> Widget:
    colour = theme.team_colour(team, session.table.app.settings.colour_blind)
    name = either(each.name for each in session.players)
    side = side_name(session.scene, team)
    news = [event.text for event in session.shown.events if event.audience is None]
    device = "keyboard" if session.table.app.using_keyboard else "mouse"
    show = partial(session.uncover, team)
    sheet = Panel(
        Note(f"{news[-1]}.", 16, align="centre", lines=3) if news else None,
        Icon(device, 72, colour),
        Heading(f"Pass the {device} to {name}", 34, align="centre", lines=3),
        Text(f"What comes next is for {side} alone. Everyone else, look away.", 18, align="centre"),
        Flow(
            _way_out(session),
            Button("Show me", show, icon="eye", look="primary", size=18, autofocus=True),
            justify="centre",
        ),
        align="centre",
        gap=16,
        pad=36,
        width=640,
        edge=colour,
    )
    return Anchor(sheet)
