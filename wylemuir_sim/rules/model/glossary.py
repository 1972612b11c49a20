"""One sentence for each modifier, transfer, status and counter, for tooltips."""

from typing import NamedTuple


class Meaning(NamedTuple):
    summary: str
    rule: str


MEANINGS = {
    "critical": Meaning("One more damage to one victim, or to everyone under a template.", "K27"),
    "chain": Meaning("Cannot hurt whoever the shot before it struck.", "C53"),
    "corrosion": Meaning("A hero loses an Item, or else 3 gold.", "C54"),
    "devour": Meaning("One victim is swallowed until the devourer dies.", "C35"),
    "fear": Meaning("You may flick the damaged victim away.", "C55"),
    "petrify": Meaning("The victim dies, whatever its health.", "C56"),
    "poison": Meaning("A damaged hero draws a Poison card.", "C57"),
    "stun": Meaning("The victim cannot act until a teammate hits it.", "C58"),
    "regeneration": Meaning("The shooter heals 1 if the shot did damage.", "C59"),
    "temporal_shift": Meaning("The shooter may swap places with a victim.", "C46"),
    "power": Meaning("The health that you take becomes your charge.", "K47"),
    "health": Meaning("The health that you take refills your own pool.", "K48"),
    "void": Meaning("The health is discarded, and the victim loses a charge too.", "K49"),
    "assist": Meaning("The health that you take charges a teammate.", "K50"),
    "capture": Meaning("The health is discarded, and the victim is captured.", "K51"),
    "captured": Meaning("Loses its next turn, unless a teammate hits it first.", "K37"),
    "stunned": Meaning("Cannot act until a teammate hits it.", "C58"),
    "frozen": Meaning("Cannot act or be hurt until anything bumps it.", "C37"),
    "devoured": Meaning("Off the mat until whatever swallowed it dies.", "C39"),
    "teleported": Meaning("Comes back on the edge next round, with one melee.", "C41"),
    "gold": Meaning("Earned by kills, and spent at the Merchant and the Healer.", "C16"),
    "claw": Meaning("Won with a Strike; pays for a wyvern's stronger sequences.", "W30"),
    "charge": Meaning("Won by doing damage; pays for an Ability or a Team Action.", "K53"),
    "armour": Meaning("Cancels 1 damage, once.", "K57"),
    "egg": Meaning("Hatches a wild wyvern from the Aviary.", "W42"),
    "loyal": Meaning("Only its own rider can ride it, and is never left unseated.", "W23"),
    "wild": Meaning("Anyone may take it. Its rider cannot be hurt, but can be unseated.", "W27"),
}
