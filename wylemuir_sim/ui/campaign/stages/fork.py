"""The page on which the party chooses its way at a fork."""

from functools import partial

from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.ui.campaign.rooms import room_card
from wylemuir_sim.ui.campaign.stages.stage import Stage, key_of
from wylemuir_sim.ui.widgets import Clickable, Grid, Heading, Icon, Note, Parchment, Row, Widget


class ForkStage(Stage):
    def instruction(self) -> str:
        return "Choose which room to enter."

    def title(self) -> str:
        return "The way forks"

    def body(self) -> Widget:
        return Grid(*map(self._door, self.options), columns=2, gap=12)

    def foot_options(self) -> list[Option]:
        return []

    def _door(self, option: Option) -> Widget:
        if option.card:
            face = room_card(self.state, self.state.setup.cards[option.card])
        else:
            title = Row(Icon(option.icon, 56, "accent"), Heading(option.label, 20, tone="text"))
            face = Parchment(title, Note("The room is face down until you enter."), pad=12)
        enter, is_first = partial(self.play, option.move), option == self.options[0]
        return Clickable(face, enter, key=key_of(option.move), autofocus=is_first)
