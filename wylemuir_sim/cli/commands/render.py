"""Draw a PNG diagram or a GIF animation of a record or a scenario, with no display."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from wylemuir_sim.cli.reporting import Status, complain, say
from wylemuir_sim.files.errors import FileError

_WIDTHS = {".png": 1280, ".gif": 800}
_SIDES = range(160, 4097)
_SLOWEST, _FASTEST = 0.1, 4.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "-o", "--out", required=True, type=_picture, help="the .png or .gif file to write"
    )
    parser.add_argument(
        "--move",
        type=_moves,
        metavar="N",
        help="a move, or a range such as 4-9; 0 is the set-up "
        "(default: the last move for a PNG, and every move for a GIF)",
    )
    parser.add_argument(
        "--size",
        type=_size,
        metavar="PIXELS",
        help="a width, or a width and height such as 1280x720 (default: 1280, or 800 for a GIF)",
    )
    parser.add_argument(
        "--speed", type=_speed, default=0.5, help="of a GIF's shots, 0.1 to 4 (default: 0.5)"
    )


def _picture(typed: str) -> Path:
    if Path(typed).suffix.lower() not in _WIDTHS:
        raise ArgumentTypeError(f"{typed!r} must end in .png or .gif")
    return Path(typed)


def _moves(typed: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:-|–|\.\.|:)\s*(\d{1,9})\s*)?", typed)
    if found is None:
        raise ArgumentTypeError(f"{typed!r} is neither a move such as 4 nor a range such as 4-9")
    first, last = int(found[1]), int(found[2] or found[1])
    if first > last:
        raise ArgumentTypeError(f"the range {typed!r} ends before it starts")
    return first, last


def _size(typed: str) -> tuple[int, ...]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", typed)
    sides = tuple(int(side) for side in found.groups() if side) if found else ()
    if not sides or any(side not in _SIDES for side in sides):
        limits = f"from {_SIDES[0]} to {_SIDES[-1]} pixels a side"
        raise ArgumentTypeError(f"{typed!r} is not a size such as 800 or 1280x720, {limits}")
    return sides


def _speed(typed: str) -> float:
    found = re.fullmatch(r"\s*(\d*\.?\d+)\s*[xX×]?", typed)
    if found is None or not _SLOWEST <= float(found[1]) <= _FASTEST:
        raise ArgumentTypeError(f"{typed!r} is not a speed from {_SLOWEST:g} to {_FASTEST:g}")
    return float(found[1])


def run(arguments: Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from dataclasses import replace

    from tqdm import tqdm

    from wylemuir_sim.cli.content import library_for, read_and_warn
    from wylemuir_sim.files.disk import write_atomically
    from wylemuir_sim.ui.art.photos import untold_faults
    from wylemuir_sim.ui.export.encoding import GifMaker, png_bytes
    from wylemuir_sim.ui.export.film import Film

    line = read_and_warn(arguments.file, library_for(arguments.packs)).history().main_line()
    end, suffix = len(line) - 1, arguments.out.suffix.lower()
    first, last = arguments.move or (end if suffix == ".png" else min(1, end), end)
    if last > end:
        raise FileError(arguments.file, f"there is no move {last}: the moves run from 0 to {end}")
    film = Film.of(line, *(arguments.size or (_WIDTHS[suffix],)))
    if suffix == ".png":
        data = png_bytes(film.diagram(first, last))
    else:
        maker = GifMaker(replace(film, speed=arguments.speed), first, last)
        for _ in tqdm(maker, unit="frame", leave=False, disable=None):
            pass
        data = maker.data
    for words in untold_faults():
        complain(f"Warning: {words}")
    write_atomically(arguments.out, data)
    width, height = film.size
    say(f"wrote {arguments.out}: {width} x {height} pixels, {len(data) / 1000:,.0f} kB")
    return Status.FINE
