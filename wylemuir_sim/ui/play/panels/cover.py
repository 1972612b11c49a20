"""Hides the table until the right person has the mouse."""

from functools import partial

from wylemuir_sim.ui import theme
from wylemuir_sim.ui.play.seats import side_name
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import Anchor, Button, Heading, Icon, Panel, Row, Text, Widget


def cover(session: Session, team: str) -> Widget:
    colour = theme.team_colour(team, session.table.app.settings.colour_blind)
    name = " or ".join(player.name for player in session.players)
    words = (
        f"What comes next is for {side_name(session.scene, team)} alone. Everyone else, look away."
    )
    must = session.onlookers.must_cover(session.game.prompt)
    buttons = Row(
        None if must else Button("Cancel", partial(session.uncover, None), size=18),
        Button(
            "Show me",
            partial(session.uncover, team),
            icon="eye",
            look="primary",
            size=18,
            autofocus=True,
        ),
    )
    sheet = Panel(
        Icon("mouse", 72, colour),
        Heading(f"Pass the mouse to {name}", 34, align="centre", lines=2),
        Text(words, 18, align="centre"),
        buttons,
        align="centre",
        gap=16,
        pad=36,
        width=640,
        edge=colour,
    )
    return Anchor(sheet)
