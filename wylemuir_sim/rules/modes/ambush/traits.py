"""The roles and traits of an ambush's cards."""

from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.traits import Count, Switch, Word, role_trait

HIDDEN, INTERCEPT = "hidden action", "intercept"
_CARD, _MONSTER, _LAID, _PLAYED = (Kind.SPECIAL,), (Kind.MONSTER,), (HIDDEN,), (INTERCEPT,)
_ON_A_GUARD = ("critical", "thorns", "snare", "frail", "disarm", "health", "betray")
_ON_AN_ATTACK = ("cancel", "dodge", "armour", "purge")

TRAITS = (
    role_trait("Puts it in the deck of Ambush.", _CARD, HIDDEN, INTERCEPT),
    role_trait("Makes it an interceptor in Ambush.", _MONSTER, INTERCEPT),
    UNDER := Word("under", "Whose guard takes it.", _CARD, roles=_LAID, choices=("own", "enemy")),
    NEEDS := Word("needs", "A shot that its guard needs.", _CARD, roles=_LAID, refers_to="shot"),
    EFFECT := Word("effect", "What it does to its guard.", _CARD, roles=_LAID, choices=_ON_A_GUARD),
    AMOUNT := Count("amount", "The size of a `health` or `betray` effect.", _CARD, roles=_LAID),
    REPLY := Word("effect", "How it meets an attack.", _CARD, roles=_PLAYED, choices=_ON_AN_ATTACK),
    SAVED := Switch("saved", "Even beaten, it stops the attacker.", _MONSTER, roles=_PLAYED),
)
