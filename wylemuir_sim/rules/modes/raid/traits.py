"""The traits of a raid's dragon."""

from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.traits import Number, Numbers, role_trait

DRAGON = "raid dragon"
_KIND, _ROLE = (Kind.ANTIENT,), (DRAGON,)

TRAITS = (
    role_trait("Makes it the dragon of Raid.", _KIND, DRAGON),
    STRENGTH := Number("strength", "What the rivals must overcome together.", _KIND, roles=_ROLE),
    BLOW := Number("blow", "The strength of one damage, shared by the rivals.", _KIND, roles=_ROLE),
    SHARDS := Numbers("shards", "The values of the shards that it leaves.", _KIND, (), roles=_ROLE),
    TIERS := Numbers("tiers", "What each rank multiplies its shard by.", _KIND, (), roles=_ROLE),
)
