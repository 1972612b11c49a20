"""Works out who suffers what from a shot."""

from dataclasses import dataclass

from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Question, Step, piece_option
from wylemuir_sim.rules.model.attacks import Attack, Hit, Impact, Wound
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.model.sequences import Modifier

ON_THE_SHOOTER = (Modifier.CHAIN, Modifier.REGENERATION)
# The shooter picks the victim of these later, among the survivors.
_CHOSEN_LATER = (Modifier.DEVOUR, Modifier.TEMPORAL_SHIFT)


def shelter(state: State, impact: Impact, hit: Hit) -> tuple[str, str] | None:
    """The rule and the wording of why a foe that was hit suffers nothing."""
    attack = impact.attack
    if hit.wild:
        return "W28", "{} cannot be hurt on a wild wyvern"
    if attack.only not in (None, hit.piece):
        return "K28", "{} is not the named target"
    if hit.piece in attack.spared:
        chained = Modifier.CHAIN in attack.shot.modifiers
        return "C53" if chained else "K32", "{} has just been hit, and is not hurt again"
    return state.ruleset.shelter(state, impact, state.pieces[hit.piece])


@dataclass(frozen=True)
class Harm(Step):
    """Lets friends feel the hit, and sorts the foes into the sheltered and the hurt."""

    impact: Impact
    damage: int

    def run(self, draft: Draft) -> None:
        attack, is_template = self.impact.attack, self.impact.disc is None
        harmful = self.damage > 0 or bool(attack.shot.modifiers)
        victims = []
        for hit in self.impact.hits:
            piece = draft.pieces[hit.piece]
            if not piece.on_mat:
                continue
            if not draft.ruleset.is_foe(attack.team, piece):
                if not is_template:
                    draft.ruleset.touch_friend(draft, attack, piece)
            elif harmful and not self._is_sheltered(draft, hit):
                victims.append(hit.piece)
        if victims:
            blow = Blow(attack, tuple(victims), self.damage, everyone=is_template)
            draft.push(*draft.ruleset.defences(draft, blow))

    def _is_sheltered(self, draft: Draft, hit: Hit) -> bool:
        if reason := shelter(draft, self.impact, hit):
            draft.say("blocked", *reason, draft.pieces[hit.piece], other=self.impact.attack.actor)
        return reason is not None


@dataclass(frozen=True)
class Blow(Question):
    """All victims take the damage. One takes the modifiers (C50), or under a template all (W2)."""

    attack: Attack
    victims: tuple[str, ...]
    damage: int = 0
    everyone: bool = False
    warded: tuple[tuple[str, Modifier], ...] = ()  # Modifiers that a victim's defence stopped.

    def options(self, state: State) -> list[Option]:
        if self.everyone or not self.attack.shot.modifiers:
            return []
        exposed = (v for v in self.victims if set(self.modifiers(state, v)) - set(_CHOSEN_LATER))
        return [piece_option(state.pieces[victim]) for victim in exposed]

    def heading(self, state: State) -> Prompt:
        names = " and ".join(self.attack.shot.modifiers).replace("_", " ")
        text = f"Several foes were hit. Choose the one who suffers the {names} effect."
        return Prompt(self.attack.team, text, self.attack.actor, "C50")

    def chosen(self, draft: Draft, answer: str) -> None:
        self._land(draft, (answer,))

    def declined(self, draft: Draft) -> None:
        self._land(draft, self.victims if self.everyone else ())

    def modifiers(self, state: State, victim: str) -> tuple[Modifier, ...]:
        felt = state.ruleset.modifiers_felt(state, self.attack, state.pieces[victim])
        return tuple(m for m in felt if m not in ON_THE_SHOOTER and (victim, m) not in self.warded)

    def _land(self, draft: Draft, singled_out: tuple[str, ...]) -> None:
        wounds = []
        for victim in self.victims:
            modifiers = self.modifiers(draft, victim)
            if victim not in singled_out:
                modifiers = tuple(modifier for modifier in modifiers if modifier in _CHOSEN_LATER)
            damage = self.damage + (Modifier.CRITICAL in modifiers)
            if damage or modifiers:
                wounds.append(Wound(victim, damage, modifiers))
        if wounds:
            draft.ruleset.land(draft, self.attack, tuple(wounds))


@dataclass(frozen=True)
class Effect(Blow):
    """What a harmless shot does to one of those it struck. Defences stop it like a blow."""

    def modifiers(self, state: State, victim: str) -> tuple[Modifier, ...]:
        return ()

    def options(self, state: State) -> list[Option]:
        victims = (state.pieces[victim] for victim in self.victims)
        return [piece_option(victim) for victim in victims if victim.on_mat]
