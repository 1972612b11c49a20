"""The `wylemuir` command."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from wylemuir_sim import __version__
from wylemuir_sim.cli import commands
from wylemuir_sim.cli.reporting import Status, complain
from wylemuir_sim.cli.window import open_menu
from wylemuir_sim.files.errors import FileError


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may not fit the console's set.
    arguments = build_parser().parse_args(argv)
    arguments.packs = (*arguments.packs_before, *arguments.packs_after)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except FileError as error:
        complain(error)
        return Status.BAD_INPUT
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough, as with `| head`. Keep Python from flushing again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.PIPE_CLOSED
    return int(status)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wylemuir",
        description="An unofficial simulator of Catacombs: Wyverns of Wylemuir. "
        "With no command, it opens the menu.",
        epilog="A shipped scenario's name serves wherever a FILE does. Exit status: 0 fine, "
        "1 an expectation or verification failed, 2 a bad file or an illegal move.",
    )
    parser.add_argument("--version", action="version", version=f"wylemuir {__version__}")
    _add_pack_option(parser, "packs_before")
    parser.set_defaults(run=lambda arguments: open_menu(arguments.packs))
    parser.set_defaults(packs_after=[])
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = subparsers.add_parser(found.name, help=summary, description=module.__doc__)
        module.add_arguments(command)
        _add_pack_option(command, "packs_after")
        command.set_defaults(run=module.run)
    return parser


def _add_pack_option(parser: argparse.ArgumentParser, destination: str) -> None:
    parser.add_argument(
        "--pack",
        action="append",
        default=[],
        dest=destination,
        type=Path,
        metavar="PACK",
        help="also load this card pack, or folder of packs; may be repeated",
    )
