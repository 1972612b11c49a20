"""The page of a cleared room: who killed what, and for how much."""

from collections.abc import Iterator

from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.modes.campaign.journey import journey_of
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.campaign.heroes import fate_of_the_dead
from wylemuir_sim.ui.campaign.stages.stage import PartyStage
from wylemuir_sim.ui.widgets import Emblem, Flow, Label, Note, Widget


class SpoilsStage(PartyStage):
    def instruction(self) -> str:
        return "Move on when you are ready. Wounds go with you."

    def aside(self) -> Widget:
        return self.purse()

    def extras(self, hero: Piece) -> Iterator[Widget]:
        spoils = next((s for s in journey_of(self.state).spoils if s.hero == hero.id), None)
        if spoils is None:
            yield Note(fate_of_the_dead(self.state, hero))
        elif spoils.kills:
            kills = (self.state.setup.cards[kill] for kill in spoils.kills)
            trophies = (Emblem(kill.art, 26, kill.kind, tip=kill.name) for kill in kills)
            earned = Label(f"+{spoils.gold} gold", 16, tone="accent", face=Face.BOLD)
            yield Flow(earned, *trophies, gap=3)
        else:
            yield Note("No kills.")
