"""Joins the campaign's map, boards and rooms to the play screen."""

from collections.abc import Sequence
from functools import partial

from wylemuir_sim.players.seats import actor_of
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.modes.campaign.display import MAP_TITLE
from wylemuir_sim.rules.modes.campaign.journey import Journey, current_room, journey_of
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.campaign.heroes import hero_board, hero_strip
from wylemuir_sim.ui.campaign.rooms import room_sign, suppression
from wylemuir_sim.ui.campaign.route import RouteMap
from wylemuir_sim.ui.campaign.stages import STAGES
from wylemuir_sim.ui.campaign.stages.stage import Stage
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.widgets import Action, Anchor, Button, Column, Dialog, Grid, Key, Widget

_MAP = "The map and the heroes' boards"


class MapDialog(Dialog):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app)
        self.state = state

    def on_click_outside(self) -> None:
        self.close()

    def build(self) -> Widget:
        boards = (hero_board(self.state, hero, browsable=True) for hero in self.state.party())
        return self.frame(
            MAP_TITLE,
            RouteMap(self.state, 156, browsable=True),
            Grid(*boards, columns=4, gap=6),
            buttons=[self.answer("Close", look="primary", default=True)],
            width=940,
        )


class CampaignPanels(Extension):
    """Does nothing in any other mode."""

    @property
    def _state(self) -> State | None:
        state = self.screen.session.game.state
        return state if isinstance(state.extra, Journey) else None

    def _open_map(self) -> None:
        if state := self._state:
            self.screen.app.push(MapDialog(self.screen.app, state))

    def _plays(self, hero: str) -> dict[str, Action]:
        """For each card that the hero could play now, what picks it."""
        session, decision = self.screen.session, self.screen.table.decision
        if decision is None or hero not in decision.actors:
            return {}

        def play(option: Option) -> None:
            session.select(hero)
            session.take(option)
            self.screen.focus("table")

        own = (option for option in reversed(decision.asked.options) if actor_of(option) == hero)
        return {option.card: partial(play, option) for option in own if option.card}

    def boards(self) -> Widget | None:
        if (state := self._state) is None:
            return None
        return Column(
            suppression(current_room(state)) if journey_of(state).fighting else None,
            *(hero_strip(state, hero, self._plays(hero.id)) for hero in state.party()),
            RouteMap(state, 32, labelled=False),
            gap=3,
            pad=(4, 2),
        )

    @property
    def _stage(self) -> Stage | None:
        state, decision = self._state, self.screen.table.decision
        kind = STAGES.get(type(state.agenda[0])) if state and decision else None
        return kind(self.screen, decision.prompt) if kind and decision else None

    def stage(self, prompt: Prompt) -> Widget | None:
        return stage.build() if (stage := self._stage) else None

    def instruction(self) -> tuple[str, str] | None:
        hint = "The arrows move, Enter chooses." * self.screen.app.using_keyboard
        return (stage.instruction(), hint) if (stage := self._stage) else None

    def banner(self) -> Widget | None:
        """While the sides deploy, it lies between their zones."""
        state = self._state
        if state is None or state.round or not journey_of(state).fighting:
            return None
        return Anchor(room_sign(state), x=0.34, y=0, pad=4)

    def buttons(self) -> Sequence[Widget]:
        tip = f"{_MAP} (B)"
        return [Button("", self._open_map, icon="map", tip=tip, key="map")] if self._state else ()

    def shortcuts(self) -> Sequence[Key]:
        return [Key("b", _MAP, self._open_map)] if self._state else ()

    def menu_entries(self) -> Sequence[Key]:
        return [Key("", "Map and heroes", self._open_map)] if self._state else ()
