"""Watch a record or a scenario."""

from argparse import ArgumentParser, Namespace

from wylemuir_sim.cli.window import open_replay


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")


def run(arguments: Namespace) -> int:
    return open_replay(arguments.file, arguments.packs)
