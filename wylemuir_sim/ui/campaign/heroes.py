"""A hero's board: health, poison, conditions, gold and cards."""

from collections.abc import Iterator, Mapping
from functools import partial

import pygame

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.games.catacombs.belongings import frequency, held, uses_left
from wylemuir_sim.rules.games.catacombs.card_play import supply_words
from wylemuir_sim.rules.games.catacombs.traits import Frequency
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.glossary import MEANINGS
from wylemuir_sim.rules.model.pieces import LIFTED, Piece, Zone
from wylemuir_sim.rules.model.words import title_of
from wylemuir_sim.rules.modes.campaign.journey import journey_of
from wylemuir_sim.rules.modes.campaign.party import returning_health
from wylemuir_sim.ui.art import pictures, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.reference.cards import CardView
from wylemuir_sim.ui.widgets import (
    Action,
    Canvas,
    Clickable,
    Column,
    Divider,
    Emblem,
    Flow,
    Heading,
    Icon,
    Label,
    Parchment,
    ProgressBar,
    Row,
    Spacer,
    Widget,
)
from wylemuir_sim.ui.widgets.labels import Tone

_HEALTH_BAR = (196, 56, 48)


class HeldCard(Widget):
    """A card's emblem, crossed out once it is spent, with a number if it has several uses."""

    def __init__(self, hero: Piece, card: Card, size: float) -> None:
        self.card, self.left, self.side = card, uses_left(hero, card), size
        supply = None
        if frequency(card) is not Frequency.ALWAYS:
            supply = supply_words(hero, card).capitalize()

        def tip() -> Widget:
            extras = [Label(supply, 13, face=Face.BOLD)] if supply else []
            return CardView(card, extras=extras, linked=False, width=270)

        super().__init__(width=size, height=size, tip=tip)

    def draw(self, canvas: Canvas) -> None:
        disc = self.rect
        canvas.centred(pictures.emblem(self.card.art, disc.width, self.card.kind), disc.center)
        if self.left <= 0:
            canvas.plate(disc, theme.faded(theme.WOOD_DARK, 0.6), radius=self.side)
            canvas.icon("close", disc.center, self.side * 0.5, theme.CREAM)
        elif self.left > 1:
            seal = pygame.Rect(0, 0, self.px(13), self.px(13)).move_to(bottomright=disc.bottomright)
            canvas.plate(seal, theme.WOOD_DARK, radius=13)
            canvas.text(str(self.left), seal.center, theme.CREAM, Face.BOLD, 11, 0.5)


def _count(icon: str, words: str, tip: str, tone: Tone = "accent") -> Widget:
    return Row(Icon(icon, 15, tone), Label(words, 14, face=Face.BOLD), gap=3, tip=tip)


def fate_of_the_dead(state: State, hero: Piece) -> str:
    journey, health = journey_of(state), returning_health(state, hero)
    if journey.here + 1 == len(journey.rooms):
        return "Out of play."
    return f"Back in the next room, with {health} health." if health else "Waits for the Healer."


def _counts(state: State, hero: Piece) -> Iterator[Widget]:
    yield _count("gold", str(hero.gold), f"Gold. {MEANINGS['gold'].summary}")
    if hero.poison:
        fatal, cards = hero.card.health or 1, ", ".join(map(str, hero.poison))
        tip = f"Poison cards: {cards}. A total of {fatal} kills."
        yield _count("poison", f"{sum(hero.poison)}/{fatal}", tip, "good")
    if hero.zone is Zone.OUT:
        yield _count("skull", "Dead", fate_of_the_dead(state, hero), "danger")
    for status in hero.status:
        if status != LIFTED and status in MEANINGS:
            yield _count(status, title_of(status), MEANINGS[status].summary, "danger")


def hero_strip(state: State, hero: Piece, plays: Mapping[str, Action]) -> Widget:
    """One line for the side panel. A click on one of the cards in `plays` plays it."""
    cards: list[Widget] = []
    for card in held(state, hero):
        shown, key = HeldCard(hero, card, 24), f"{hero.id} {card.id}"
        playable = card.id in plays
        cards.append(
            Clickable(shown, plays[card.id], tip=shown.tip, key=key) if playable else shown
        )
    emblem = Emblem(
        hero.card.art, 26, hero.card.kind, tip=partial(hero_board, state, hero, width=240)
    )
    return Row(emblem, Flow(*_counts(state, hero), *cards, gap=4, grow=1), gap=6, align="start")


def hero_board(
    state: State,
    hero: Piece,
    *extras: Widget,
    width: float | None = None,
    with_cards: bool = True,
    browsable: bool = False,
) -> Widget:
    """If it is `browsable`, the keyboard stops at each of its cards."""
    most, health = hero.card.health or 1, hero.health or 0
    portrait = Emblem(hero.card.art, 52, hero.card.kind)
    portrait.tip = partial(CardView, hero.card, width=270, linked=False)
    claws = _count("claw", str(hero.claws), MEANINGS["claw"].summary) if hero.claws else None
    cards = [HeldCard(hero, card, 30) for card in held(state, hero) if with_cards]
    for card in cards:
        card.focusable = browsable
    return Parchment(
        Row(portrait, Heading(hero.name, 17, tone="text", lines=2, grow=1), gap=6),
        Row(
            _count("health", f"{health}/{most}", "Health", "danger"),
            ProgressBar(health / most, _HEALTH_BAR, grow=1),
        ),
        Flow(*_counts(state, hero), claws, gap=8),
        Flow(*cards, gap=3) if cards else None,
        *([Spacer(), Divider(), Column(*extras, gap=5)] if extras else []),
        gap=6,
        pad=10,
        width=width,
    )
