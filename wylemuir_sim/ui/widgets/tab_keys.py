"""The keys that step along a strip of tabs."""

from collections.abc import Callable, Sequence
from functools import partial

from wylemuir_sim.ui.widgets import Key


def tab_keys(
    noun: str, tabs: Sequence[str], current: str, show: Callable[[str], object]
) -> list[Key]:
    here = tabs.index(current)
    return [
        Key("ctrl+tab", f"Next {noun}", partial(show, tabs[(here + 1) % len(tabs)])),
        Key("ctrl+shift+tab", f"Previous {noun}", partial(show, tabs[here - 1])),
    ]
