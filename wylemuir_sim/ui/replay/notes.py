"""The notes that lie on the table of a replay."""

from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.replay.off_table import card_named
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.widgets import Anchor, Column, Icon, Note, Panel, Parchment, Row, Text, Widget

_MOST_SENTENCES = 5
_NOTE_WIDTH = 286
_ROOM_FOR_A_WHOLE_CARD = 640


def comment_note(head: Playhead) -> Widget | None:
    """The game's own comment stays until the first shot."""
    opening = "" if head.shot else head.history.root.comment
    if not (comment := head.node.comment or opening):
        return None
    words = Row(Icon("comment", 16, "accent"), Text(comment, 14, lines=8))
    return Anchor(Parchment(words, pad=(12, 5)), y=1, pad=4)


def off_table_note(head: Playhead, height: float) -> Widget | None:
    """What happened off the table, with its card. `height` is the window's, in units."""
    events = head.clip.off_table
    if not events or head.shown is not head.node:
        return None
    told, more = events[:_MOST_SENTENCES], len(events) - _MOST_SENTENCES
    words = Panel(
        *(Text(event.text, 14) for event in told),
        Note(f"and {more} more in the log", 13) if more > 0 else None,
        pad=(12, 8),
        gap=2,
    )
    card = None if more > 0 else card_named(told, head.node, head.history.setup.cards)
    is_low = height < _ROOM_FOR_A_WHOLE_CARD
    view = CardView(card, compact=is_low, linked=False) if card else None
    note = Column(words, view, gap=4, width=_NOTE_WIDTH, key="aside")
    return Anchor(note, x=_clear_side(head.node.scene), y=0, pad=6)


def _clear_side(scene: Scene) -> float:
    """The right, unless tokens such as the Merchant's wares leave only the left free."""
    tokens = [mark.at.x for mark in scene.marks if mark.shape == "token"]
    return 0 if tokens and min(tokens) > scene.mat.width / 3 else 1
