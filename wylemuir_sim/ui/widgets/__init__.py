"""A small widget layer. Sizes are units: a window is 1280 by 720 of them, or at least 1024 by 576.

A screen's `build` describes its present state, and runs again after every click or key. Focus,
scrolling and the caret carry over to the widget that stands in the same place or has the same key.
"""

from wylemuir_sim.ui.widgets.buttons import Button, Clickable, Pressable
from wylemuir_sim.ui.widgets.canvas import Canvas
from wylemuir_sim.ui.widgets.controls import Field, RadioButtons, Slider, Stepper, Tabs, Toggle
from wylemuir_sim.ui.widgets.dialogs import AskText, Beside, Confirm, Dialog, Dropdown, Message
from wylemuir_sim.ui.widgets.fitting import Boxed, Fitted
from wylemuir_sim.ui.widgets.host import Host
from wylemuir_sim.ui.widgets.keys import Key, KeyPress
from wylemuir_sim.ui.widgets.labels import (
    Badge,
    Drawing,
    Emblem,
    Heading,
    Icon,
    Label,
    Note,
    Picture,
    ProgressBar,
    Text,
)
from wylemuir_sim.ui.widgets.layout import (
    Anchor,
    Column,
    Divider,
    Flow,
    Grid,
    NoWiderThan,
    Panel,
    Parchment,
    Row,
    Spacer,
    Stack,
)
from wylemuir_sim.ui.widgets.screen import Screen
from wylemuir_sim.ui.widgets.scrolling import ListBox, Scroll
from wylemuir_sim.ui.widgets.text_field import TextField
from wylemuir_sim.ui.widgets.widget import Action, Common, Pointer, Widget

__all__ = [
    "Action", "Anchor", "AskText", "Badge", "Beside", "Boxed", "Button", "Canvas", "Clickable",
    "Column", "Common", "Confirm", "Dialog", "Divider", "Drawing", "Dropdown", "Emblem", "Field",
    "Fitted", "Flow", "Grid", "Heading", "Host", "Icon", "Key", "KeyPress", "Label", "ListBox",
    "Message", "NoWiderThan", "Note", "Panel", "Parchment", "Picture", "Pointer", "Pressable",
    "ProgressBar", "RadioButtons", "Row", "Screen", "Scroll", "Slider", "Spacer", "Stack",
    "Stepper", "Tabs", "Text", "TextField", "Toggle", "Widget",
]  # fmt: skip
