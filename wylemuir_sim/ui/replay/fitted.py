"""Words of any length in a place whose size must not change from move to move."""

from wylemuir_sim.ui.widgets import Text

_SMALLEST = 11


class FittedText(Text):
    """Gets smaller, and so takes more lines, until it is whole. Give it a `height`."""

    _largest: float | None = None

    def arrange(self) -> None:
        self._largest = self.font_size = self._largest or self.font_size
        super().arrange()
        while self.cut_short and self.font_size > _SMALLEST:
            self.font_size, self.cut_short = self.font_size - 1, False
            super().arrange()
