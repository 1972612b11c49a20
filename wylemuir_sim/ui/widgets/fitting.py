"""Words that take smaller type, and then more lines, before they would be cut."""

from collections.abc import Sequence
from typing import Unpack

from wylemuir_sim.ui.art import text
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.widgets.labels import Text, Tone
from wylemuir_sim.ui.widgets.widget import Common, Size, Widget

_SMALLEST = 11


def size_to_fit(widget: Widget, face: Face, sizes: Sequence[float], room: int) -> float:
    """The first size at which its caption fits on one line, or else the last."""
    fitting = (size for size in sizes if text.width(widget.caption, face, widget.px(size)) <= room)
    return next(fitting, sizes[-1])


class Fitted(Text):
    """One line in the first of `sizes` that fits, or else up to `lines` in the last."""

    def __init__(
        self,
        words: str,
        sizes: Sequence[float],
        face: Face = Face.BODY,
        tone: Tone = "text",
        lines: int = 3,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(words, sizes[0], face=face, tone=tone, lines=lines, **common)
        self.font_sizes = sizes

    def measure(self, room: int) -> Size:
        self.font_size = size_to_fit(self, self.face, self.font_sizes, room)
        return super().measure(room)

    def arrange(self) -> None:
        self.font_size = size_to_fit(self, self.face, self.font_sizes, self.rect.width)
        super().arrange()


class Boxed(Text):
    """For a place whose size must not change: it shrinks until whole. Give it a `height`."""

    _largest: float | None = None

    def arrange(self) -> None:
        self._largest = self.font_size = self._largest or self.font_size
        super().arrange()
        while self.cut_short and self.font_size > _SMALLEST:
            self.font_size, self.cut_short = self.font_size - 1, False
            super().arrange()
