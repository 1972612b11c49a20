"""Hides the table until the right person has the mouse."""

from functools import partial

from wylemuir_sim.rules.moves import Skip
from wylemuir_sim.ui import theme
from wylemuir_sim.ui.play.seats import either, side_name
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import Anchor, Button, Flow, Heading, Icon, Note, Panel, Text, Widget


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
    name = either(session.players)
    side = side_name(session.scene, team)
    news = [event.text for event in session.shown.events if event.audience is None]
    show = partial(session.uncover, team)
    sheet = Panel(
        Note(f"{news[-1]}.", 16, align="centre", lines=2) if news else None,
        Icon("mouse", 72, colour),
        Heading(f"Pass the mouse to {name}", 34, align="centre", lines=2),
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
