"""The options that the rules read, whatever the mode. Every mode accepts `COMMON_OPTIONS`."""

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
    "A Strike on a loyal wyvern damages its rider and earns a claw. Suits Wyvern War.",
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
TEAM_ACTION_DEFICIT = OptionSpec(
    "team_action_deficit",
    "Team Action deficit",
    "How far behind in health a team must be to lead one. With 0, any team may.",
    2,
    limits=(0, 9),
    rule="K55",
    house=True,
)
PAID_ACTIONS_CHARGE = OptionSpec(
    "paid_actions_charge",
    "Paid actions earn charge",
    "Damage done by an Ability or in a Team Action earns charge, as any other does.",
    False,
    rule="K47",
    house=True,
    listed=False,
)
ONE_EGG_EACH = OptionSpec(
    "one_egg_each",
    "One egg each",
    "A hero hatches only once in a game, and never if it has a loyal wyvern.",
    False,
    rule="K42",
    house=True,
    listed=False,
)
EXACT_WYVERN_MAGIC = OptionSpec(
    "exact_wyvern_magic",
    "Exact wyvern magic",
    "A side's last character may teleport a free wyvern too, and a rider never swaps places.",
    True,
    rule="W9",
    listed=False,
)

COMMON_OPTIONS = (
    HEALTH,
    TAKEBACKS,
    ARMOUR,
    MOUNT_ALWAYS_ACTS,
    STRIKE_HITS_LOYAL_RIDERS,
    MOST_CHARGE,
    TEAM_ACTION_COST,
    PAID_ACTIONS_CHARGE,
    ONE_EGG_EACH,
    EXACT_WYVERN_MAGIC,
)
