"""The set-up screen's page of heroes, Abilities and wyverns."""

from collections.abc import Sequence
from functools import partial

from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.plans import Pick, Roster
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.reference.cards import CardView, SequenceView
from wylemuir_sim.ui.setup.picker import CardPicker
from wylemuir_sim.ui.setup.planner import Planner, needs_wyvern
from wylemuir_sim.ui.widgets import (
    Action,
    Button,
    Clickable,
    Column,
    Dropdown,
    Emblem,
    Flow,
    Grid,
    Heading,
    Icon,
    Label,
    Note,
    Parchment,
    Row,
    Text,
    Widget,
)

_ROOM_FOR_THE_INTRO = 3  # Tiles by which the second roster is the shorter.


def lineup_page(app: App, planner: Planner) -> Widget:
    """The rosters go side by side in pairs, and one left over takes the whole width."""
    shared, owners = planner.shared_pieces(), planner.owners()
    views = [_RosterView(app, planner, each) for each in planner.rosters if each.most]
    rosters = [view.build(shared, owners) for view in views]
    if len(views) > 1 and len(views[0].picks) - len(views[1].picks) >= _ROOM_FOR_THE_INTRO:
        words = (Text(each, 15, tone="muted") for each in planner.mode.intro)
        rosters[1] = Column(rosters[1], Column(*words, pad=(4, 6)))
    pairs = (rosters[first : first + 2] for first in range(0, len(rosters), 2))
    return Column(*(Grid(*pair, columns=len(pair), gap=16) for pair in pairs), gap=12)


def _difficulties(cards: Sequence[Card]) -> dict[str, str]:
    """Where each Lord's level stands among the others', if they differ."""
    lords = [card for card in cards if card.kind is Kind.LORD]
    levels = sorted({lord.level for lord in lords})
    if len(levels) < 2:
        return {}
    return {c.id: f"Difficulty {levels.index(c.level) + 1} of {len(levels)}" for c in lords}


class _RosterView:
    def __init__(self, app: App, planner: Planner, roster: Roster) -> None:
        self.app, self.planner, self.roster = app, planner, roster
        self.cards, self.picks = planner.cards, planner.chosen(roster)

    def build(self, shared: dict[tuple[str, int], str], owners: dict[str, int]) -> Widget:
        roster, count = self.roster, len(self.picks)
        add = Button(
            "Add",
            partial(self._choose_card, count),
            icon="plus",
            size=14,
            disabled=f"{roster.most} is the most." if count >= roster.most else None,
            key=f"add {roster.id}",
        )
        varies = roster.least < roster.most
        span = Note(f"{roster.least} to {roster.most}") if varies else None
        header = Row(
            Heading(roster.label, 19, grow=1), span, add if varies else Widget(height=31.5)
        )
        tiles = []
        for index, pick in enumerate(self.picks):
            piece = shared.get((roster.id, index))
            tiles.append(
                self._tile(index, pick, self._owner(piece, owners[piece]) if piece else None)
            )
        return Column(header, Grid(*tiles, cell_width=270, gap=8) if tiles else Note("None."))

    def _tile(self, index: int, pick: Pick, owner: Widget | None) -> Widget:
        roster, card = self.roster, self.cards[pick.card]
        rim = theme.team_colour(roster.team, self.app.settings.colour_blind)
        # A rider shoots with its wyvern's sequences (W21).
        wyvern = pick.wyvern or card.wyvern
        sequences = self.cards.get(wyvern or "", card).sequences
        shots = SequenceView(sequences[0], size=22) if sequences else Note(card.text, lines=2)
        face = Row(
            Emblem(card.art, 52, card.kind, rim),
            Column(Heading(card.name, 18, tone="text"), shots, gap=1, grow=1),
            Icon("edit", 16, "muted"),
            pad=(4, 2),
        )
        change = self._opener(face, card.id, partial(self._choose_card, index), f"card {index}")
        change.grow = 1
        remove = Button(
            "", partial(self.planner.remove_pick, roster, index), icon="close", look="quiet",
            size=13, tip=f"Remove {card.name}",
        )  # fmt: skip
        extras = [self._ability(index, pick), self._wyvern(index, pick), owner]
        has_room = card.text and sequences and not any(extras) and len(self.planner.rosters) <= 2
        return Parchment(
            Row(change, remove if len(self.picks) > roster.least else None, gap=0),
            Flow(*extras, gap=4) if any(extras) else None,
            Row(Text(card.text, 15, face=Face.ITALIC), pad=(6, 2)) if has_room else None,
            pad=6,
            gap=2,
        )

    def _opener(self, face: Widget, card: str, action: Action, key: str) -> Widget:
        tip = partial(self._preview, card)
        return Clickable(face, action, tip=tip, key=f"{self.roster.id} {key}")

    def _preview(self, card: str) -> Widget:
        return CardView(self.cards[card], linked=False, edge=theme.LEATHER, width=300)

    def _chip(self, role: str, card_id: str) -> Widget:
        card = self.cards[card_id]
        name = Label(card.name, 14, face=Face.BOLD, tone="accent")
        return Row(Emblem(card.art, 26, card.kind), Note(role, 13), name, gap=5, pad=(5, 2))

    def _ability(self, index: int, pick: Pick) -> Widget | None:
        if pick.ability is None or not self.roster.abilities:
            return None
        chip, choose = self._chip("Ability", pick.ability), partial(self._choose_ability, index)
        return self._opener(chip, pick.ability, choose, f"ability {index}")

    def _wyvern(self, index: int, pick: Pick) -> Widget | None:
        wyvern = pick.wyvern or self.cards[pick.card].wyvern
        choose = partial(self._choose_wyvern, index, pick, wyvern)
        if wyvern is None or wyvern not in self.cards:
            offer = Button("Add a wyvern", choose, icon="plus", look="quiet", size=13)
            return offer if self.roster.wyverns else None
        chip = self._chip("Rides", wyvern)
        if self.roster.wyverns:
            return self._opener(chip, wyvern, choose, f"wyvern {index}")
        chip.tip = partial(self._preview, wyvern)
        return chip

    def _owner(self, piece: str, seat: int) -> Widget:
        players = self.planner.seating.players
        names = {each: players[each].name for each in self.planner.seating.seats(self.roster.team)}
        give = partial(self.planner.give, piece)
        who = Dropdown(names, seat, give, height=28, key=f"owner {piece}")
        return Row(Text("Played by", 13, tone="muted"), who, pad=(5, 1))

    def _choose_card(self, index: int) -> None:
        roster, others = self.roster, self.picks[:index] + self.picks[index + 1 :]
        cards = [self.cards[each] for each in roster.candidates]
        picker = CardPicker(
            self.app,
            f"{roster.label}: choose a card",
            cards,
            self.picks[index].card if index < len(self.picks) else None,
            partial(self.planner.set_card, roster, index),
            refusals={
                each: self.planner.refusal(roster, others, each) for each in roster.candidates
            },
            notes=_difficulties(cards),
            rules=self.planner.mode.rules,
        )
        self.app.push(picker)

    def _choose_ability(self, index: int) -> None:
        pick, others = self.picks[index], self.picks[:index] + self.picks[index + 1 :]
        picker = CardPicker(
            self.app,
            f"An Ability for {self.cards[pick.card].name}",
            [self.cards[each] for each in self.roster.abilities],
            pick.ability,
            partial(self.planner.set_ability, self.roster, index),
            notes={
                other.ability: f"Swaps with {self.cards[other.card].name}."
                for other in others
                if other.ability
            },
            rules=self.planner.mode.rules,
        )
        self.app.push(picker)

    def _choose_wyvern(self, index: int, pick: Pick, wyvern: str | None) -> None:
        choose = partial(self.planner.set_wyvern, self.roster, index)
        optional = not needs_wyvern(self.roster) and not self.cards[pick.card].wyvern
        picker = CardPicker(
            self.app,
            f"A wyvern for {self.cards[pick.card].name}",
            [self.cards[each] for each in self.roster.wyverns],
            wyvern,
            choose,
            on_none=partial(choose, None) if optional else None,
            rules=self.planner.mode.rules,
        )
        self.app.push(picker)
