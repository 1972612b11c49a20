"""Works out who suffers what from a shot."""

from dataclasses import dataclass

from wylemuir_sim.rules.attacks import Attack, Hit, Impact, Wound
from wylemuir_sim.rules.prompts import Option, Prompt
from wylemuir_sim.rules.sequences import Modifier
from wylemuir_sim.rules.state import Draft, State
from wylemuir_sim.rules.steps import Question, Step, piece_option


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
        attack, piece = self.impact.attack, draft.pieces[hit.piece]
        shelter: tuple[str, str] | None
        if hit.wild:
            shelter = "W28", "{} cannot be hurt on a wild wyvern"
        elif attack.only not in (None, piece.id):
            shelter = "K28", "{} is not the named target"
        elif piece.id in attack.spared:
            chained = Modifier.CHAIN in attack.shot.modifiers
            shelter = "C53" if chained else "K32", "{} has just been hit, and is not hurt again"
        else:
            shelter = draft.ruleset.shelter(draft, self.impact, piece)
        if shelter:
            draft.say("blocked", *shelter, piece, other=attack.actor)
        return shelter is not None


@dataclass(frozen=True)
class Blow(Question):
    """All victims take the damage. One takes the modifiers (C50), or under a template all (W2)."""

    attack: Attack
    victims: tuple[str, ...]
    damage: int
    everyone: bool = False

    def options(self, state: State) -> list[Option]:
        if self.everyone or not self.attack.shot.modifiers:
            return []
        return [piece_option(state.pieces[v]) for v in self.victims if self._modifiers(state, v)]

    def heading(self, state: State) -> Prompt:
        names = " and ".join(self.attack.shot.modifiers).replace("_", " ")
        text = f"Several foes were hit. Choose the one who suffers the {names} effect."
        return Prompt(self.attack.team, text, self.attack.actor, "C50")

    def chosen(self, draft: Draft, answer: str) -> None:
        self._land(draft, (answer,))

    def declined(self, draft: Draft) -> None:
        self._land(draft, self.victims if self.everyone else ())

    def _modifiers(self, state: State, victim: str) -> tuple[Modifier, ...]:
        felt = state.ruleset.modifiers_felt(state, self.attack, state.pieces[victim])
        return tuple(m for m in felt if m not in (Modifier.CHAIN, Modifier.REGENERATION))

    def _land(self, draft: Draft, singled_out: tuple[str, ...]) -> None:
        wounds = []
        for victim in self.victims:
            modifiers = self._modifiers(draft, victim) if victim in singled_out else ()
            damage = self.damage + (Modifier.CRITICAL in modifiers)
            if damage or modifiers:
                wounds.append(Wound(victim, damage, modifiers))
        if wounds:
            draft.ruleset.land(draft, self.attack, tuple(wounds))
