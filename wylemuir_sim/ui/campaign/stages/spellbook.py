"""The page on which a caster picks its Spells. Those that run out keep their places."""

from functools import partial

from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Choose
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.modes.campaign.journey import deck
from wylemuir_sim.rules.modes.campaign.spellbook import spells_held, spells_to_pick
from wylemuir_sim.ui.campaign.stages.stage import Stage, card_tile
from wylemuir_sim.ui.widgets import Clickable, Emblem, Grid, Widget


class SpellbookStage(Stage):
    shows_map = False

    @property
    def _caster(self) -> Piece:
        return self.state.pieces[self.prompt.piece or ""]

    def instruction(self) -> str:
        return "Pick Spells one by one, or take the usual ones."

    def title(self) -> str:
        return "The Spellbook"

    def aside(self) -> Widget:
        known = (self.state.setup.cards[each] for each in spells_held(self.state, self._caster))
        slots = (Emblem(spell.art, 28, spell.kind, tip=spell.name) for spell in known)
        blanks = (Emblem("face_down", 28) for _ in range(spells_to_pick(self.state, self._caster)))
        return Grid(*slots, *blanks, columns=5, gap=3, width=152)

    def body(self) -> Widget:
        spells = deck(self.state.setup.cards, Kind.SPELL)
        return Grid(*map(self._tile, spells), cell_width=205, gap=8)

    def foot_options(self) -> list[Option]:
        return [o._replace(label="Fill up with the usual ones") for o in super().foot_options()]

    def _tile(self, spell: Card) -> Widget:
        is_left = any(option.card == spell.id for option in self.options)
        return Clickable(
            card_tile(spell),
            partial(self.play, Choose(spell.id)),
            selected=spell.id in self._caster.cards,
            disabled=None if is_left else f"Every copy of {spell.name} is taken.",
            key=spell.id,
        )
