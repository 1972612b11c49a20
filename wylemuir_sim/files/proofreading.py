"""Reads text back before it is stored, so that the game never writes a file that it would refuse.

Each check raises ValueError, which `write_atomically` reports as a fault of the file in hand.
"""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from wylemuir_sim.files import limits
from wylemuir_sim.files.document import Document
from wylemuir_sim.files.errors import FileError


def proofread(text: str, model: type[BaseModel]) -> None:
    try:
        Document.parse(text).validate(model)
    except FileError as error:
        raise unreadable(": ".join(filter(None, (error.field, error.cause)))) from None


def count_values(data: Any) -> int:
    """As the parser will count them: every key, scalar, list and mapping."""
    if isinstance(data, Mapping):
        return 1 + len(data) + sum(map(count_values, data.values()))
    is_list = isinstance(data, list | tuple | set | frozenset)
    return 1 + sum(map(count_values, data)) if is_list else 1


def share_of_limits(*, size: int = 0, values: int = 0, moves: int = 0) -> float:
    """How full a file is, from 0 to 1, by the limit that it is nearest to."""
    shares = {
        f"{limits.FILE_BYTES >> 20} MB": size / limits.FILE_BYTES,
        f"{limits.VALUES:,} values": values / limits.VALUES,
        f"{limits.MOVES:,} moves": moves / limits.MOVES,
    }
    nearest = max(shares, key=shares.__getitem__)
    if shares[nearest] > 1:
        raise unreadable(f"more than the limit of {nearest}")
    return shares[nearest]


def unreadable(cause: str) -> ValueError:
    return ValueError(f"the game could not open it again ({cause})")
