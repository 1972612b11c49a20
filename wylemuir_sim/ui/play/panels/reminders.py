"""What the side panel says while there is no card to show."""

from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.ui.play.view import View
from wylemuir_sim.ui.widgets import Column, Divider, Heading, Icon, Note, Row, Text, Widget

_MOUSE_TIPS = (
    ("card", "Point at any piece to see its card."),
    ("mouse", "Right-click cancels a flick, Shift slows the aim, and the wheel zooms."),
)
_KEY_TIPS = (
    ("card", "Press I to see each piece's card in turn."),
    ("target", "Press T to aim at the next piece. Shift makes the arrows finer."),
)
_TIPS = (
    ("hand", "Picking a piece costs nothing until you shoot."),
    ("keyboard", "F1 lists the keys."),
)


def reminders(view: View) -> Widget:
    """The aim of the game, and a few tips."""
    mode = modes().get(view.history.setup.mode)
    aim = (
        [Heading(mode.title, 16), Text(mode.intro[0], 14), Divider()] if mode and mode.intro else []
    )
    tips = *(_KEY_TIPS if view.table.app.using_keyboard else _MOUSE_TIPS), *_TIPS
    lines = (Row(Icon(icon, 20, "accent"), Note(tip, 13, grow=1), gap=10) for icon, tip in tips)
    return Column(*aim, *lines, pad=(6, 2), gap=6)
