"""The optional rule by which each family of monsters fears some of the heroes' shots (C67)."""

from collections import defaultdict
from dataclasses import replace

from wylemuir_sim.physics.measurements import Size
from wylemuir_sim.rules.core.harm import Blow
from wylemuir_sim.rules.core.state import Draft
from wylemuir_sim.rules.games.catacombs.monsters import is_shadow
from wylemuir_sim.rules.games.catacombs.traits import FAMILY, Family
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.pieces import FROZEN, Piece
from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.rules.model.sequences import Modifier

VULNERABILITIES = OptionSpec(
    "vulnerabilities",
    "Family vulnerabilities",
    "A hero's plain shots do more to some families: missiles to Dungeon monsters, fire to Undead.",
    False,
    rule="C67",
)
_UPGRADES: dict[tuple[str, str], Modifier] = {
    (Family.DUNGEON, "missile"): Modifier.CRITICAL,
    (Family.UNDEAD, "fireball"): Modifier.CRITICAL,
    (Family.MYTHOLOGICAL, "melee"): Modifier.REGENERATION,
    (Family.VERMIN, "melee"): Modifier.FEAR,
    (Family.VERMIN, "missile"): Modifier.FEAR,
}


def _is_timid(card: Card) -> bool:
    shots = (shot for sequence in card.sequences for shot in sequence.shots)
    return card.size is Size.EXTRA_SMALL and all(Modifier.FEAR not in s.modifiers for s in shots)


def _upgrade(card: Card, shot: str) -> Modifier | None:
    upgrade = _UPGRADES.get((FAMILY.of(card), shot))
    return None if upgrade is Modifier.FEAR and not _is_timid(card) else upgrade


def _is_quenched(victim: Piece) -> bool:
    is_sheltered = is_shadow(victim) or FROZEN in victim.status
    return FAMILY.of(victim.card) == Family.INFERNAL and not is_sheltered


def exploiting(draft: Draft, blow: Blow) -> list[Blow]:
    """The blows that stand for one, each with the victims who feel it alike."""
    attack, shot = blow.attack, blow.attack.shot
    if shot.modifiers or draft.pieces[attack.disc].card.kind is not Kind.HERO:
        return [blow]
    victims = [draft.pieces[victim] for victim in blow.victims]
    exposed = [v for v in victims if shot.name not in (*v.card.nullifies, *v.card.reflects)]
    if shot.name == "ice":
        quenched = [victim for victim in exposed if _is_quenched(victim)]
        for victim in quenched:
            draft.say("vulnerable", "C67", "Ice hurts {}", victim)
        return [*(Blow(attack, (victim.id,), 1) for victim in quenched), blow]
    groups: defaultdict[tuple[Modifier, ...], list[str]] = defaultdict(list)
    for victim in victims:
        upgrade = _upgrade(victim.card, shot.name) if victim in exposed else None
        groups[(upgrade,) if upgrade else ()].append(victim.id)
        if upgrade:
            draft.say(
                "vulnerable", "C67", "Against {}, the {} gains {}", victim, shot.label, upgrade
            )
    return [
        replace(blow, attack=attack._replace(shot=shot._replace(modifiers=added)), victims=(*ids,))
        for added, ids in groups.items()
    ]
