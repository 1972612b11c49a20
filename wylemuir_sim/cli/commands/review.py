"""Judge each decision of a record or a scenario: its loss, its luck and a better play."""

import json
from argparse import ArgumentParser, Namespace

from wylemuir_sim.cli.reporting import Status, complain
from wylemuir_sim.files.errors import FileError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per file")


def run(arguments: Namespace) -> int:
    from wylemuir_sim.cli.content import library_for, read_and_warn
    from wylemuir_sim.cli.reviewing import tell
    from wylemuir_sim.players.review.results import Review
    from wylemuir_sim.players.review.reviewer import Reviewer, review_workers
    from wylemuir_sim.reviews import review_keys

    library, worst = library_for(arguments.packs), Status.FINE
    with review_workers() as workers:
        for file in arguments.files:
            try:
                history = read_and_warn(file, library).history()
            except FileError as error:
                review = Review(fitted=False, graph={}, moves=(), error=str(error))
            else:
                review = Reviewer(history, workers).finish()
                review = review._replace(error=review.error and f"{file}: {review.error}")
                if not arguments.json:
                    tell(file, history, review)
            if arguments.json:
                print(json.dumps({"file": file, **review_keys(review)}), flush=True)
            elif review.error:
                complain(review.error)
            worst = Status.BAD_INPUT if review.error else worst
    return worst
