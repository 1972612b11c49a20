"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from wylemuir_sim.rules.model.moves import Concede
from wylemuir_sim.rules.model.scene import Side
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.reference.rules import RulesScreen
from wylemuir_sim.ui.settings import SettingsScreen
from wylemuir_sim.ui.widgets import (
    Action,
    Button,
    Confirm,
    Dialog,
    Grid,
    Key,
    Message,
    Note,
    Widget,
)


def introduction(session: Session) -> Action | None:
    """What shows how the mode plays, if it says."""
    app, mode = session.table.app, session.game.state.mode
    words = "\n\n".join(mode.intro)
    return (lambda: app.push(Message(app, mode.title, words))) if words else None


class Pause(Dialog):
    """`entries` are the screen's and its extensions' own; `saving` says what leaving means."""

    def __init__(
        self, session: Session, entries: Sequence[Key], leave: Action, saving: str
    ) -> None:
        super().__init__(session.table.app)
        self.session, self.entries, self.leave, self.saving = session, entries, leave, saving

    def on_click_outside(self) -> None:
        self.close()

    def _confirm_conceding(self, side: Side) -> None:
        concede = partial(self.close_then, partial(self.session.play, (Concede(side.team),)))
        words = f"{side.name} gives up the game."
        self.app.push(Confirm(self.app, "Concede?", words, "Concede", concede, danger=True))

    def _may_concede(self) -> list[Side]:
        game = self.session.history.game
        if game.winner or not game.state.mode.can_concede:
            return []
        return [side for side in game.scene.sides if side.team in self.session.onlookers.teams]

    def build(self) -> Widget:
        app, mode = self.app, self.session.game.state.mode
        about = introduction(self.session)
        conceding = [
            Button(f"Concede for {side.name}", partial(self._confirm_conceding, side), icon="flag")
            for side in self._may_concede()
        ]
        reading = (
            Button(f"About {mode.title}", about, icon="info") if about else None,
            Button("Rules", lambda: app.push(RulesScreen(app)), icon="book"),
            Button("Settings", lambda: app.push(SettingsScreen(app)), icon="settings"),
        )
        entries = (self.answer(entry.does, entry.action) for entry in self.entries)
        buttons = [*filter(None, reading), *entries, *conceding]
        pairs = (buttons[first : first + 2] for first in range(0, len(buttons), 2))
        return self.frame(
            "Paused",
            self.answer("Resume", look="primary", default=True),
            *(Grid(*pair, columns=len(pair)) for pair in pairs),
            Button("Leave", self.leave, icon="exit"),
            Note(self.saving, align="centre") if self.saving else None,
            width=620,
        )
