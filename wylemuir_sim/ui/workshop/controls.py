"""Controls for words and numbers that the mouse alone can fill in, as can the keyboard."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wylemuir_sim.ui.widgets import (
    AskText,
    Button,
    Column,
    Dropdown,
    Flow,
    Host,
    Row,
    Text,
    TextField,
    Widget,
)

_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")
_DIGITS = ("123", "456", "789", "-0.")


class _Key(Button):
    focusable, solid = False, True  # The real keyboard has no use for it.


class _Keyboard(AskText):
    """The first letter replaces what was there, as it would if typed."""

    rows: Sequence[str] = _LETTERS
    _is_fresh = True
    _is_upper = True

    def _edit(self, value: str) -> None:
        super()._edit(value)
        self._is_fresh, self._is_upper = False, not value

    def _press(self, letter: str) -> None:
        self._edit((("" if self._is_fresh else self.value) + letter)[: self.longest])

    def _shift(self) -> None:
        self._is_upper = not self._is_upper

    def _key(self, letter: str) -> Widget:
        shown = letter.upper() if self._is_upper else letter
        return _Key(shown, partial(self._press, shown), width=44, key=f"key {letter}")

    def build(self) -> Widget:
        rows = [Row(*map(self._key, row), gap=4, justify="centre") for row in self.rows]
        spacing = (
            _Key("Shift", self._shift, icon="arrow_up"),
            _Key("Space", partial(self._press, " "), width=220),
        )
        erase = _Key("Erase", lambda: self._edit(self.value[:-1]), icon="arrow_left")
        last = Row(*(spacing if self.rows is _LETTERS else ()), erase, gap=4, justify="centre")
        field = TextField(
            self.value, self._edit, on_enter=self._accept, longest=self.longest, autofocus=True
        )
        return self.frame(
            self.title,
            field,
            Column(*rows, last, gap=6),
            Text(self.problem, tone="danger") if self.problem else None,
            buttons=[self.answer("Cancel"), Button(self.yes, self._accept, look="primary")],
            width=560 if self.rows is _LETTERS else 340,
        )


def text_box(
    app: Host, name: str, value: str, on_change: Callable[[str], object], longest: int
) -> Widget:
    def spell() -> None:
        app.push(_Keyboard(app, name, value, on_change, check=lambda _: None, longest=longest))

    return Row(
        TextField(value, on_change, longest=longest, grow=1, key=f"type {name}"),
        Button("", spell, icon="keyboard", size=14, tip="Type with the mouse", key=f"spell {name}"),
        gap=4,
        grow=1,
    )


def number_box(
    app: Host,
    name: str,
    value: float | None,
    on_change: Callable[[float | None], object],
    span: tuple[int, int],
    blank: str | None = None,
    *,
    whole: bool = True,
) -> Widget:
    """A minus, a number to click and type, and a plus. With `blank`, below the least is None."""
    low, high = span

    def read(typed: str) -> float | None:
        try:
            number = float(typed)
        except ValueError:
            return None
        fits = low <= number <= high and (number.is_integer() or not whole)
        return (int(number) if number.is_integer() else number) if fits else None

    def check(typed: str) -> str | None:
        wanted = f"Give a {'whole ' * whole}number from {low:,} to {high:,}."
        return wanted if read(typed) is None else None

    def ask() -> None:
        now = "" if value is None else str(value)
        keys = _Keyboard(app, name, now, lambda typed: on_change(read(typed)), check=check)
        keys.rows = _DIGITS
        app.push(keys)

    less = None if value is None or value <= low else max(low, round(value - 1, 6))
    more = max(low, 0) if value is None else min(high, round(value + 1, 6))
    is_least = less is None and (value is None or not blank)
    return Row(
        Button("", partial(on_change, less), icon="minus", size=13, tip="Less", key=f"less {name}",
               disabled="It can be no less." if is_least else None),
        Button((blank or "Not set") if value is None else str(value), ask, look="quiet", size=15,
               width=76, tip="Type a number", key=f"type {name}"),
        Button("", partial(on_change, more), icon="plus", size=13, tip="More", key=f"more {name}",
               disabled="It can be no more." if more == value else None),
        gap=0,
    )  # fmt: skip


def word_box(
    name: str,
    value: str | None,
    on_change: Callable[[str | None], object],
    options: Mapping[str, str],
    blank: str = "None",
) -> Widget:
    """A value that is not among the options stays on offer."""
    own = {value: value} if value and value not in options else {}
    every: dict[str | None, str] = {None: blank}
    every.update({**own, **options})
    return Dropdown(every, value or None, on_change, width=220, key=f"pick {name}")


def adder(name: str, options: Mapping[str, str], add: Callable[[str], object]) -> Widget:
    box = Dropdown(options, "", add, width=220, key=f"add {name}")
    box.caption = "Add…"
    return box


def words_box(
    name: str,
    values: Sequence[str],
    on_change: Callable[[tuple[str, ...]], object],
    options: Mapping[str, str],
) -> Widget:
    def chip(place: int, word: str) -> Widget:
        without = partial(on_change, (*values[:place], *values[place + 1 :]))
        return Button(options.get(word, word), without, icon="close", size=13, tip="Take it out")

    chips = (chip(place, word) for place, word in enumerate(values))
    add = adder(name, options, lambda word: on_change((*values, word)))
    return Flow(*chips, add, gap=4, justify="end", grow=2)
