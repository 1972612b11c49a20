"""The options that every mode accepts."""

from wylemuir_sim.rules.model.plans import OptionSpec

TAKEBACKS = OptionSpec(
    "takebacks",
    "Takebacks",
    "How far undo goes: nowhere, one flick, or any way back. Each seat sets how often.",
    "free",
    choices=("none", "last", "free"),
)
MOUNT_ALWAYS_ACTS = OptionSpec(
    "mount_always_acts",
    "Mounting always acts",
    "A new rider performs a wyvern sequence even if it mounted with its last shot.",
    False,
    rule="W15",
    house=True,
)
STRIKE_HITS_LOYAL_RIDERS = OptionSpec(
    "strike_hits_loyal_riders",
    "Strikes hurt loyal riders",
    "A Strike on a loyal wyvern damages its rider and earns a claw.",
    False,
    rule="W33",
    house=True,
)
HEALTH = OptionSpec(
    "health", "Team health", "The tokens in each team's pool.", 12, limits=(1, 99), rule="K6"
)
ARMOUR = OptionSpec(
    "armour", "Armour", "Each hero shrugs off the first damage that it takes.", False, rule="K57"
)
MOST_CHARGE = OptionSpec(
    "most_charge",
    "Charge limit",
    "How much charge a hero can hold.",
    3,
    limits=(1, 9),
    rule="K53",
    house=True,
)
TEAM_ACTION_COST = OptionSpec(
    "team_action_cost",
    "Team Action cost",
    "The charge that a Team Action takes.",
    3,
    limits=(1, 9),
    rule="K55",
    house=True,
)

COMMON_OPTIONS = (
    HEALTH,
    TAKEBACKS,
    ARMOUR,
    MOUNT_ALWAYS_ACTS,
    STRIKE_HITS_LOYAL_RIDERS,
    MOST_CHARGE,
    TEAM_ACTION_COST,
)
