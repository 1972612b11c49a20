"""A raid's markings and boards."""

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.scene import Board, BoardRow, Mark
from wylemuir_sim.rules.modes.arena import middle, span
from wylemuir_sim.rules.modes.raid import islands
from wylemuir_sim.rules.modes.raid.dragon import damage_needed
from wylemuir_sim.rules.modes.raid.islands import (
    ATTACK_ROUND,
    ISLANDS,
    ROUNDS_IN_ERA,
    Dragon,
    raid_of,
)
from wylemuir_sim.rules.play.deployment import zone_marks


def round_in_era(state: State) -> int:
    return (max(state.round, 1) - 1) % ROUNDS_IN_ERA + 1


def era(state: State) -> int:
    return (max(state.round, 1) - 1) // ROUNDS_IN_ERA + 1


def threatened(state: State) -> int | None:
    """The island that the dragon will be facing when it attacks."""
    raid = raid_of(state)
    if raid.whereabouts is not Dragon.MIDDLE:
        return None
    turns_left = ATTACK_ROUND - round_in_era(state) + (raid.closed < state.round)
    return (raid.facing + turns_left) % len(ISLANDS)


def marks(state: State) -> tuple[Mark, ...]:
    raid, size = raid_of(state), (0, islands.island_radius(state))
    drawn = []
    for island, name in enumerate(ISLANDS):
        team, at = islands.holder(state, island), islands.island_centre(state, island)
        label = f"{name}: {state.mode.team_name(state, team)}" if team else name
        icon = "warning" if island == threatened(state) else ""
        drawn.append(Mark("sector", at, size, label=label, icon=icon, team=team, lit=bool(team)))
    if raid.whereabouts is Dragon.MIDDLE:
        angle = islands.island_angle(state, raid.facing)
        drawn.append(Mark("arrow", middle(state), (26, span(state, 0.26)), angle, lit=True))
    return *drawn, *zone_marks(state)


def boards(state: State) -> tuple[Board, ...]:
    raid = raid_of(state)
    rows = [
        BoardRow("Islands pay after round", str(era(state) * ROUNDS_IN_ERA), "flag"),
        BoardRow("Glory for each island", str(state.number("island_glory")), "glory"),
    ]
    if (island := threatened(state)) is not None:
        rows.append(BoardRow("Dragon attacks", ISLANDS[island], "warning", lit=True))
        dealt = sum((raid.dealt or {}).values())
        rows.append(BoardRow("Damage to beat it", f"{dealt} of {damage_needed(state)}", "swords"))
    elif raid.whereabouts is Dragon.AWAY:
        rows.append(BoardRow("Dragon comes in round", str(ROUNDS_IN_ERA + 1), "warning"))
    for team, damage in (raid.dealt or {}).items():
        rows.append(BoardRow(f"Dealt by {state.mode.team_name(state, team)}", str(damage), "melee"))
    return (Board(f"Era {era(state)} of {islands.ERAS}", tuple(rows)),)
