"""Open the practice table, or practise on a scenario."""

from argparse import ArgumentParser, Namespace

from wylemuir_sim.cli.window import open_practice


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE")


def run(arguments: Namespace) -> int:
    return open_practice(arguments.file, arguments.packs)
