"""The roles and traits of a siege's cards."""

from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.traits import Number, Numbers, Word, role_trait
from wylemuir_sim.rules.modes.siege.land import REGIONS

TROOP, GOLEM, MONSTER, DRAGON = "siege troop", "siege golem", "siege monster", "siege dragon"
_TOKEN, _ENEMY = (Kind.TOKEN,), (Kind.MONSTER,)
_LAIRS = tuple(name.lower() for name in REGIONS)

TRAITS = (
    role_trait("Its part in Siege.", _ENEMY, TROOP, GOLEM, MONSTER),
    role_trait("Makes it the dragon of Siege.", _TOKEN, DRAGON),
    STRENGTH := Number("strength", "What it takes from the defence.", _ENEMY, 0, roles=(MONSTER,)),
    REGION := Word("region", "Where a storm brings it.", _ENEMY, roles=(MONSTER,), choices=_LAIRS),
    SHARDS := Numbers("shards", "The price of each of its shards.", _TOKEN, roles=(DRAGON,)),
    DRAGON_CARDS := Numbers("dragon_cards", "The values of its cards.", _TOKEN, roles=(DRAGON,)),
)
