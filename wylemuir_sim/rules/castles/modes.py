"""The modes of Catacombs & Castles."""

from wylemuir_sim.rules.castles.boss_mode import BossMode
from wylemuir_sim.rules.castles.team_mode import TeamMode, WyvernWar

MODES = (TeamMode(), BossMode(), WyvernWar())
