"""The draft's cards on the table, under what each side has taken so far."""

from wylemuir_sim.rules.model.plans import Pick, Roster
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.setup.draft import CardDraft
from wylemuir_sim.ui.setup.picker import card_table
from wylemuir_sim.ui.widgets import Badge, Column, Note, Row, Screen, Text, Widget


class DraftScreen(Screen):
    """Leaving before the last pick keeps the old line-up."""

    app: App

    def __init__(self, app: App, draft: CardDraft) -> None:
        super().__init__(app)
        self.draft, self.planner = draft, draft.planner

    @property
    def moment(self) -> object:
        return self.draft.turn, str(self.draft.picks)

    def _choose(self, card: str) -> None:
        self.draft.choose(card)
        if self.draft.turn is None:
            self.close()
        else:
            self.focus(f"card {next(c for c, why in self.draft.choices().items() if not why)}")

    def _named(self, pick: Pick) -> str:
        return " on ".join(self.planner.cards[each].name for each in pick[:2] if each)

    def _taken(self, roster: Roster) -> Widget:
        colour = theme.team_colour(roster.team, self.app.settings.colour_blind)
        names = ", ".join(map(self._named, self.draft.picks[roster.id]))
        barred = self.draft.barred.get(roster.id)
        return Row(
            Badge(roster.label, colour, 14),
            Text(names or "None yet", 16, tone="text" if names else "muted", grow=1),
            Note(f"Barred: {self.planner.cards[barred].name}") if barred else None,
            gap=10,
        )

    def build(self) -> Widget:
        if self.draft.turn is None:
            return Widget()
        team, task, roster = self.draft.turn
        if task == "bar":
            doing = f"bar one of the {roster.label}"
        elif task == "wyvern":
            doing = f"choose a wyvern for {self._named(self.draft.picks[roster.id][-1])}"
        else:
            doing = f"choose one of the {roster.label if roster.team else roster.label.lower()}"
        choices = self.draft.choices()
        cards = [self.planner.cards[card] for card in choices]
        sides = (
            self._taken(r) for r in self.planner.rosters if r.id in self.draft.picks and r.team
        )
        return self.page(
            f"{self.planner.teams[team]}: {doing}",
            Column(*sides, gap=4),
            card_table(cards, None, self._choose, choices, {}),
        )
