"""Play a scenario's moves with no window, print the log and check `expect`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wylemuir_sim.cli.reporting import Status, complain


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per file")
    parser.add_argument("--record", type=Path, metavar="OUT", help="save the game as a record")


def run(arguments: Namespace) -> int:
    from wylemuir_sim.cli.content import library_for
    from wylemuir_sim.cli.running import run_file

    if arguments.record and len(arguments.files) > 1:
        complain("--record saves one game: give it one FILE")
        return Status.BAD_INPUT
    library = library_for(arguments.packs)
    worst = Status.FINE
    for file in arguments.files:
        report = run_file(file, library, arguments.record)
        if arguments.json:
            print(json.dumps(report.as_json()))
        else:
            report.tell()
        worst = max(worst, report.status)
    return worst
