"""Set up a match, or play on from a scenario or record."""

from argparse import ArgumentParser, Namespace

from wylemuir_sim.cli.window import open_play


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE")


def run(arguments: Namespace) -> int:
    return open_play(arguments.file, arguments.packs)
