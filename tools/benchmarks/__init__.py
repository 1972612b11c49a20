"""Benchmarks. Each public module here has `run(quick: bool) -> Iterable[Row]`."""

from typing import NamedTuple


class Row(NamedTuple):
    """One measurement, in words and units. `met` is None when there is no target."""

    measure: str
    result: str
    target: str = ""
    met: bool | None = None
