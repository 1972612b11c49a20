"""Every shot type, mode and trait. Each list is imported on first use, for a quick launch."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from wylemuir_sim.rules.model.traits import COMMON_TRAITS, Trait

if TYPE_CHECKING:
    from wylemuir_sim.rules.core.mode import Mode
    from wylemuir_sim.rules.core.shot_type import ShotType


@cache
def shot_types() -> Mapping[str, "ShotType"]:
    from wylemuir_sim.rules.games.catacombs import healing, refresh
    from wylemuir_sim.rules.shots import (
        basic,
        devour,
        grapple_and_net,
        ice,
        portal,
        repeat,
        roll,
        runes,
        shield,
        strike,
        summoning,
        teleport,
        templates,
        transform,
        two_flicks,
    )

    modules = (
        *(basic, devour, healing, ice, summoning, portal, refresh, repeat, roll, runes, shield),
        *(grapple_and_net, strike, teleport, templates, transform, two_flicks),
    )
    return {shot.name: shot for module in modules for shot in module.SHOTS}


@cache
def modes() -> Mapping[str, "Mode"]:
    """In the order in which menus list them."""
    from wylemuir_sim.rules.modes.ambush.mode import AmbushMode
    from wylemuir_sim.rules.modes.battlesites.mode import BattlesitesMode
    from wylemuir_sim.rules.modes.campaign.mode import Campaign
    from wylemuir_sim.rules.modes.castles.boss_mode import BossMode
    from wylemuir_sim.rules.modes.castles.team_mode import TeamMode, WyvernWar
    from wylemuir_sim.rules.modes.practice import Practice
    from wylemuir_sim.rules.modes.raid.mode import RaidMode
    from wylemuir_sim.rules.modes.siege.mode import SiegeMode

    listed = (
        *(AmbushMode(), BattlesitesMode(), Campaign(), TeamMode(), BossMode(), WyvernWar()),
        *(Practice(), RaidMode(), SiegeMode()),
    )
    return {mode.name: mode for mode in listed}


@cache
def traits() -> tuple[Trait[Any], ...]:
    """An id may come more than once, with another meaning for other cards: see `Trait.suits`."""
    from wylemuir_sim.rules.games.catacombs.traits import TRAITS

    return (*COMMON_TRAITS, *TRAITS, *(trait for mode in modes().values() for trait in mode.traits))
