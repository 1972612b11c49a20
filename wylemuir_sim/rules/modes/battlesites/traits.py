"""The roles and traits of the cards of Battlesites."""

from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.traits import Number, role_trait

CHARACTER, ITEM = "battle character", "battle item"
TECHNIQUE, EVENT, SITE = "battle technique", "battle event", "battlesite"
DECK_ROLES = (CHARACTER, ITEM, TECHNIQUE, EVENT)
_CARD, _ONCE = (Kind.SPECIAL,), (TECHNIQUE, EVENT)

TRAITS = (
    role_trait("Its part in Battlesites.", _CARD, *DECK_ROLES, SITE),
    MIGHT := Number("might", "What it adds to a duel's total.", _CARD, 0, roles=DECK_ROLES),
    OWN_SPEED := Number("speed", "The sites that it travels a turn.", _CARD, 1, roles=(CHARACTER,)),
    SPEED := Number("speed", "What it adds to a traveller's.", _CARD, 0, roles=(ITEM, *_ONCE)),
    BATTLE := Number("battle", "Its worth when an item turns it up.", _CARD, 0, roles=DECK_ROLES),
    HEALTH := Number("health", "What it heals.", _CARD, 0, roles=_ONCE),
    COINS := Number("coins", "The coins that it gives.", _CARD, 0, roles=_ONCE),
    CARDS := Number("cards", "The cards that it draws.", _CARD, 0, roles=_ONCE),
    POINTS := Number("points", "What a duel won there scores.", _CARD, 0, roles=(SITE,)),
)
