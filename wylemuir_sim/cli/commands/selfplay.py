"""Play the computer against itself and report who wins.

Game n has the seed S + n, counting from 0, and the levels move round one seat from game to game.
A game that reaches the round limit is reported as a stalemate, with no winner.
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--mode", default="team", help="the mode to play (default: team)")
    parser.add_argument("--games", type=_count, default=10, metavar="N", help="default: 10")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the first game's seed")
    parser.add_argument(
        "--players",
        default="normal,normal",
        metavar="LEVEL,LEVEL",
        help="random, easy, normal, hard or a bot's .py file, for each team in turn "
        "(default: normal,normal)",
    )
    parser.add_argument("--hand", help="give every seat this hand: exact, steady, casual or shaky")
    parser.add_argument("--quick", action="store_true", help="play Quick match's set-ups")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="set one of the mode's options; may be repeated",
    )
    parser.add_argument(
        "--rounds", type=_count, metavar="N", help="call a game a stalemate after N rounds (100)"
    )
    parser.add_argument("--jobs", type=_count, metavar="N", help="processes (default: all cores)")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per game")
    parser.add_argument("--out", type=Path, metavar="DIR", help="save each game here as a record")


def run(arguments: Namespace) -> int:
    from wylemuir_sim.cli.selfplaying import selfplay

    return selfplay(arguments)


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)
