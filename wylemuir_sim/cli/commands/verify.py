"""Simulate a record afresh and name the first move that differs."""

from argparse import ArgumentParser, Namespace

from wylemuir_sim.cli.reporting import Status, complain, say
from wylemuir_sim.files.errors import FileError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")


def run(arguments: Namespace) -> int:
    from wylemuir_sim.cli.content import library_for
    from wylemuir_sim.files.scenarios import read_scenario
    from wylemuir_sim.game.verify import first_difference

    library = library_for(arguments.packs)

    def verify(file: str) -> Status:
        try:
            record = read_scenario(file, library).record
        except FileError as error:
            complain(error)
            return Status.BAD_INPUT
        if record is None:
            complain(f"{file}: this is a scenario with no results; `run --record` makes a record")
            return Status.BAD_INPUT
        if difference := first_difference(record):
            say(f"FAILED {file}: {difference}")
            return Status.FAILED
        say(f"ok {file}: every move plays as recorded ({len(record.nodes) - 1} in all)")
        return Status.FINE

    return max(verify(file) for file in arguments.files)
