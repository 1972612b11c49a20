"""Checks the teams, pieces and mat that a scenario names."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from wylemuir_sim.files.content_slips import Content, content_slips, mat_slips
from wylemuir_sim.files.errors import quote
from wylemuir_sim.files.fields import FieldError, keyword
from wylemuir_sim.files.near_misses import Slips, near_miss, unknown
from wylemuir_sim.files.pasting import disguise_of, undisguised
from wylemuir_sim.files.scenario_keys import ScenarioKeys
from wylemuir_sim.rules.catalogue import modes, shot_types
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.setup import Setup
from wylemuir_sim.rules.model.words import suggest

if TYPE_CHECKING:
    from wylemuir_sim.game.game import Game


def team_ids(setup: Setup) -> dict[str, str]:
    """The team that each of the window's names stands for, such as `castle` for `heroic`."""
    try:
        teams = modes()[setup.mode].teams(setup.options)
    except (KeyError, SetupError):
        return {}
    return {keyword(name): team for team, name in teams.items()}


def with_team_ids(keys: ScenarioKeys, ids: Mapping[str, str]) -> ScenarioKeys:
    def renamed(rows: str, key: str) -> tuple[object, ...]:
        return tuple(
            row.model_copy(update={key: ids[team]}) if (team := getattr(row, key)) in ids else row
            for row in getattr(keys, rows)
        )

    return keys.model_copy(
        update={
            "pieces": renamed("pieces", "team"),
            "players": renamed("players", "team"),
            "moves": renamed("moves", "concede"),
            "pools": {ids.get(team, team): count for team, count in keys.pools.items()},
        }
    )


def scenario_slips(keys: ScenarioKeys, content: Content, start: "Game | None") -> Slips:
    """`start` is the game before its first move, if it has players and can begin."""
    setup = content.after
    yield from content_slips(keys, content)
    if keys.mat:
        yield from mat_slips(keys.mat.id, keys.mat, setup.mats, content.teams, ("mat",))
    yield from _team_slips(setup)
    for index, piece in enumerate(setup.pieces):
        if disguise_of(piece.id):
            cause = f"this piece is not called {quote(undisguised(piece.id))}"
            yield FieldError(cause, "pieces", index, "id")
        for place, card in enumerate(piece.used):
            yield from unknown("card", card, setup.cards, ("pieces", index, "used", place))
    if start:
        yield from _player_slips(start)
    for name in keys.drill.tips if keys.drill else ():
        shot = name.rstrip("0123456789").removesuffix(" ")
        yield from unknown("shot", shot, ["start", *shot_types()], ("drill", "tips", name))


def _team_slips(setup: Setup) -> Slips:
    """A scenario may make up its teams, so only a near miss counts."""
    ids = team_ids(setup)
    usual = {*ids, *ids.values()}
    sizes = Counter(piece.team for piece in setup.pieces if piece.team)
    for index, piece in enumerate(setup.pieces):
        if piece.team and piece.team not in usual:
            where = "pieces", index, "team"
            larger = {team for team in sizes if sizes[team] > sizes[piece.team]}
            yield from (
                list(near_miss("team", piece.team, usual & sizes.keys(), where, 0.65))
                or near_miss("team", piece.team, usual | larger, where)
            )


def _player_slips(start: "Game") -> Slips:
    state = start.state
    teams = {piece.team for piece in start.pieces.values() if piece.team}
    if not state.mode.free_for_all:  # Cards or rooms may bring a side's pieces later.
        teams |= {side.team for side in start.scene.sides}
    elif not teams:
        teams = set(state.mode.teams(state.options))
    known = {piece.id for piece in state.setup.pieces} | start.pieces.keys()
    for index, player in enumerate(state.setup.players):
        if player.team not in teams:
            cause = f"the team {quote(player.team)} has no pieces, so this player never moves"
            yield FieldError(cause + suggest(player.team, sorted(teams)), "players", index, "team")
        for place, name in enumerate(player.pieces):
            where = "players", index, "pieces", place
            yield from unknown("piece", name, known, where)
            team = start.pieces[name].team if name in start.pieces else None
            if player.team in teams and team not in (None, player.team):
                yield FieldError(f"{quote(name)} is on the other team {quote(team)}", *where)
