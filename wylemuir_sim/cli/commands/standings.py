"""Print the table of people, from the finished games in a folder of records."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wylemuir_sim.cli.reporting import Status, complain, say
from wylemuir_sim.files.errors import FileError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="default: your own")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per person")
    parser.add_argument(
        "--review", action="store_true", help="first review each person's latest games (slow)"
    )


def run(arguments: Namespace) -> int:
    from wylemuir_sim.files.listing import records_folder
    from wylemuir_sim.files.people import People, load_people
    from wylemuir_sim.game_night.digests import digest_record
    from wylemuir_sim.game_night.results import read_results
    from wylemuir_sim.game_night.standings import Standings

    if arguments.folder and not arguments.folder.is_dir():
        raise FileError(arguments.folder, "there is no such folder")
    folder = arguments.folder or records_folder()
    folder = folder / "records" if (folder / "records").is_dir() else folder
    results, errors = read_results(folder)
    for error in errors:
        complain(f"Left out: {error}")
    rows = Standings(results, load_people() or People()).rows
    if arguments.review:
        from tqdm import tqdm

        from wylemuir_sim.players.workers import core_count, in_parallel

        due = list(dict.fromkeys(path for row in rows for path in row.unreviewed()))
        for _ in tqdm(in_parallel(digest_record, due, core_count()), total=len(due), disable=None):
            pass
    if not arguments.json:
        heading = "  #  Rating  Played  Won  Accuracy  Name"
        say(heading if rows else f"No finished game in {folder} has a named person in it.")
    for place, row in enumerate(rows, 1):
        accuracy = row.accuracy()
        if arguments.json:
            keys = {"name": row.name, "played": row.played, "won": row.won, "rating": row.rating}
            met = {name: {"played": n, "won": row.beat[name]} for name, n in row.met.items()}
            print(json.dumps({**keys, "accuracy": accuracy, "against": met}))
        else:  # The name comes last, so that no script's width can upset the columns.
            figure = "-" if accuracy is None else f"{accuracy:.0f}"
            say(f"{place:3}  {row.rating:6}  {row.played:6}  {row.won:3}  {figure:>8}  {row.name}")
    return Status.FINE
