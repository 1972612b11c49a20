"""The `wylemuir` command."""

import argparse
import errno
import glob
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

_CLOSED_PIPE = errno.EPIPE, errno.EINVAL  # The second is what Windows says.
_UNWRITABLE = errno.ENOSPC, errno.EBADF


def main(argv: Sequence[str] | None = None) -> int:
    # A program started with no console, as by pythonw, has no streams.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may not fit the console's set.
    words = sys.argv[1:] if argv is None else argv
    if words and words[0] not in _command_names() and all(map(os.path.exists, words)):
        return open_menu((), dropped=[Path(word) for word in words])
    arguments = build_parser().parse_args(words)
    arguments.packs = (*arguments.packs_before, *arguments.packs_after)
    if "files" in arguments:
        arguments.files = [file for typed in arguments.files for file in _expanded(typed)]
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except FileError as error:
        complain(error)
        return Status.BAD_INPUT
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except OSError as error:
        if error.filename or error.errno not in (*_CLOSED_PIPE, *_UNWRITABLE):
            raise
        # Keep Python from flushing again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _CLOSED_PIPE:  # The reader has seen enough, as with `| head`.
            return Status.PIPE_CLOSED
        complain(f"The output could not be written: {error.strerror}")
        return Status.BAD_INPUT
    return int(status)


def _expanded(typed: str) -> list[str]:
    """Windows' shells leave `*.yaml` to the program."""
    is_a_file = os.path.lexists(typed)
    return [typed] if is_a_file else sorted(glob.glob(typed)) or [typed]  # noqa: PTH207


def _command_names() -> list[str]:
    return [found.name for found in pkgutil.iter_modules(commands.__path__)]


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wylemuir",
        description="An unofficial simulator of Catacombs: Wyverns of Wylemuir. "
        "With no command, it opens the menu, or the file whose path it is given.",
        epilog="A shipped scenario's name serves wherever a FILE does. Exit status: 0 fine, "
        "1 an expectation or verification failed, 2 a bad file or an illegal move.",
    )
    parser.add_argument("--version", action="version", version=f"wylemuir {__version__}")
    _add_pack_option(parser, "packs_before")
    parser.set_defaults(run=lambda arguments: open_menu(arguments.packs))
    parser.set_defaults(packs_after=[])
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in sorted(_command_names()):
        module = import_module(f"{commands.__name__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = subparsers.add_parser(name, help=summary, description=module.__doc__)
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
