"""The Healer's page. The rules heal a point a move, so the larger buttons play several."""

from collections.abc import Iterator
from functools import partial

from wylemuir_sim.rules.games.catacombs.afflictions import cure_answers
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.modes.campaign.healer import (
    HEALING_PRICE,
    RESURRECTED_HEALTH,
    course_of_healing,
    healing,
    resurrection,
)
from wylemuir_sim.rules.modes.campaign.journey import living_heroes
from wylemuir_sim.ui.campaign.stages.stage import PartyStage, key_of
from wylemuir_sim.ui.widgets import Button, Grid, Note, Widget


class HealerStage(PartyStage):
    def instruction(self) -> str:
        return "Pay for the healing that you want, then move on."

    def aside(self) -> Widget:
        return self.purse()

    def extras(self, hero: Piece) -> Iterator[Widget]:
        offers = {option.move: option for option in self.offers_to(hero)}
        raising = offers.pop(resurrection(hero.id), None)
        point = offers.pop(healing(hero.id), None)
        for cure, value in zip(offers.values(), cure_answers(hero).values(), strict=True):
            yield self.board_button(cure, f"Cure {value}", "poison")
        if raising:
            yield Note(f"Returns with {RESURRECTED_HEALTH} health", 13, align="centre")
            yield self.board_button(raising, "Resurrect")
        else:
            yield Note(f"{HEALING_PRICE} gold a point", 13, align="centre")
            yield self._healing(hero, point)

    def _healing(self, hero: Piece, point: Option | None) -> Widget:
        if point is None:
            unhurt = Option(healing(hero.id), "", refusal=f"{hero.name} is at full health")
            return self.board_button(unhurt, "No wounds")
        buttons = [self.board_button(point._replace(price=""), "Heal 1")]
        if len(course := course_of_healing(self.state, [hero])) > 1:
            tip = f"Heal {hero.name} by {len(course)}, for {len(course) * HEALING_PRICE} gold"
            heal = partial(self.play, *course)
            buttons.append(
                Button(f"Heal {len(course)}", heal, size=14, tip=tip, key=f"course {hero.id}")
            )
        return Grid(*buttons, columns=len(buttons), gap=4)

    def play(self, *moves: Move) -> None:
        """A button that is used up hands the keyboard to its hero's own, not to the way out."""
        patients = {option.piece for option in self.options if option.move in moves}
        super().play(*moves)
        if len(patients) == 1 and (patient := patients.pop()):
            self.screen.focus(key_of(healing(patient)))

    def foot(self) -> list[Widget]:
        living = living_heroes(self.state)
        course = course_of_healing(self.state, living)
        if not course:
            return super().foot()
        wounds = sum(self.state.ruleset.wounds(self.state, hero) for hero in living)
        words = "Heal everyone" if len(course) == wounds else f"Heal {len(course)}, weakest first"
        everyone = Button(
            f"{words} ({len(course) * HEALING_PRICE} gold)",
            partial(self.play, *course),
            icon="heal_all",
            key="heal everyone",
        )
        return [everyone, *super().foot()]
