"""The stored evenings with their progress, and the table for an evening's next game."""

from dataclasses import replace
from pathlib import Path

from wylemuir_sim.files.evenings import Evening, load_evenings
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.people import People
from wylemuir_sim.game_night.results import read_results
from wylemuir_sim.game_night.schedule import Fixture, Schedule, Side
from wylemuir_sim.game_night.tables import TEAMS, next_mat, on_mat, with_teams
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.options import HEALTH
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import Library, Setup
from wylemuir_sim.rules.modes.castles.ready_tables import quick_match


def schedules() -> dict[Path, Schedule]:
    """The one that was last played comes first."""
    evenings, _ = load_evenings()
    results = read_results(records_folder())[0] if evenings else []
    found = {path: Schedule(evening, results) for path, evening in evenings.items()}
    return dict(sorted(found.items(), key=lambda item: -item[1].last_played))


def evening_of(setup: Setup) -> Schedule | None:
    return next((each for each in schedules().values() if each.has(setup.seed)), None)


def side_words(side: Side, people: People) -> str:
    names = [people.name_now(name) if name else "the computer" for name in side]
    *others, last = names or ["a winner"]
    return f"{', '.join(others)} and {last}" if others else last


def up_next(schedule: Schedule, people: People) -> str:
    """Who plays now, or who has won."""
    if fixture := schedule.next:
        return " against ".join(side_words(side, people) for side in fixture.sides)
    words = side_words(schedule.champions, people)
    words = "The computer" if schedule.champions == (None,) else words
    whole = "series" if schedule.evening.kind == "series" else "evening"
    verb = "wins" if len(schedule.champions) == 1 else "win" if whole == "series" else "share"
    return f"{words} {verb} the {whole}"


def table_for(
    schedule: Schedule, fixture: Fixture, library: Library, people: People, plan: Plan
) -> Setup:
    """`plan` is the last set-up of the evening's mode. Raises SetupError."""
    evening = schedule.evening
    setup = _dealt(evening, fixture, library, plan)
    mats = modes()[setup.mode].mats(library)
    mat = library.mats[mats[evening.seed % len(mats)]]
    for each in schedule.fixtures[: schedule.fixtures.index(fixture) + 1]:
        mat = next_mat([library.mats[name] for name in mats], mat, TEAMS[1 - each.opener])
    sides = [[None if name in evening.away else name for name in side] for side in fixture.sides]
    setup = with_teams(on_mat(setup, mat), sides, people, evening.level)
    options = {**setup.options, HEALTH.id: evening.health}
    return replace(setup, title=f"{schedule.title}: {fixture.label.lower()}", options=options)


def _dealt(evening: Evening, fixture: Fixture, library: Library, plan: Plan) -> Setup:
    """A set-up that no longer holds, or has too few heroes to go round, gives way to the usual."""
    if evening.game == "quick":
        return quick_match(library, fixture.seed)
    mode, usual = modes()[evening.game], Plan(evening.game, fixture.seed)
    try:
        setup = mode.setup(library, usual._replace(options=plan.options, picks=plan.picks))
    except SetupError:
        return mode.setup(library, usual)
    heroes = (sum(piece.team == team for piece in setup.pieces) for team in TEAMS)
    is_enough = all(count >= len(side) for count, side in zip(heroes, fixture.sides, strict=True))
    return setup if is_enough else mode.setup(library, usual)
