"""What the pages share: a banner, the map, and a row of buttons with the way on."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache, partial

import pygame

from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.moves import Choose, Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, Prompt
from wylemuir_sim.rules.modes.campaign.journey import current_room
from wylemuir_sim.rules.modes.campaign.purse import party_gold
from wylemuir_sim.rules.modes.campaign.visit import LEAVE
from wylemuir_sim.rules.play.deployment import ARRANGE
from wylemuir_sim.ui.art import pictures, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.campaign.heroes import hero_board
from wylemuir_sim.ui.campaign.route import RouteMap
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.reference.cards import SequenceView
from wylemuir_sim.ui.widgets import (
    Button,
    Canvas,
    Column,
    Emblem,
    Flow,
    Grid,
    Heading,
    Icon,
    Label,
    Note,
    Panel,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

_ROOMY_HEIGHT = 700  # Units. A lower window leaves the map and the cards to the side panel.
_MAP_HEIGHTS, _BESIDES_THE_MAP = (128, 200), 640


@cache
def _tint(emblem: str) -> theme.Colour:
    red, green, blue, _ = pygame.transform.average_color(pictures.emblem(emblem, 32, "room"))
    return red, green, blue


class _Banner(Row):
    """A heading on a cloth of its emblem's colour."""

    def __init__(self, emblem: str, title: str, words: str, aside: Widget | None) -> None:
        heading = Column(Heading(title, 26, lines=1), Text(words, 15), gap=0, grow=1)
        super().__init__(
            Emblem(emblem, 72, "room", theme.BRASS), heading, aside, gap=14, pad=(14, 6)
        )
        self.tint = _tint(emblem)

    def draw(self, canvas: Canvas) -> None:
        shades = (theme.mix(self.tint, theme.BLACK, depth) for depth in (0.3, 0.7))
        canvas.plate(self.rect, next(shades), next(shades), 9)
        canvas.outline(self.rect, theme.BRASS_DARK, 1.4, 9)
        super().draw(canvas)


def key_of(move: Move) -> str:
    """A control keeps this key when it can no longer be used, so that the focus stays on it."""
    return str(move.answer) if isinstance(move, Choose) else str(move)


def _is_onward(option: Option) -> bool:
    return option.move in (LEAVE, ARRANGE.move)


def card_tile(card: Card, badge: Widget | None = None, *foot: Widget) -> Widget:
    shots = (SequenceView(sequence, size=22) for sequence in card.sequences[:1])
    title = Column(Heading(card.name, 16, tone="text"), Flow(badge, *shots), gap=2, grow=1)
    head = Row(Emblem(card.art, 50, card.kind), title)
    return Parchment(head, Text(card.text, 14, face=Face.ITALIC), *foot, gap=4, pad=10)


class Stage(ABC):
    """The page for one prompt."""

    shows_map = True

    def __init__(self, screen: PlayScreen, prompt: Prompt) -> None:
        self.screen, self.prompt, self.state = screen, prompt, screen.session.game.state
        self.options = (*prompt.options, *prompt.barred)
        self.room = current_room(self.state)
        self.is_roomy = screen.app.units[1] >= _ROOMY_HEIGHT

    @abstractmethod
    def instruction(self) -> str:
        """What to do here, for the top bar."""

    @abstractmethod
    def body(self) -> Widget: ...

    def title(self) -> str:
        return self.room.name

    def aside(self) -> Widget | None:
        """Shown at the banner's right."""
        return None

    def foot_options(self) -> list[Option]:
        return [option for option in self.options if not (option.piece or option.card)]

    def foot(self) -> list[Widget]:
        return [self.button(option) for option in sorted(self.foot_options(), key=_is_onward)]

    def _map(self) -> Widget:
        height = pygame.math.clamp(self.screen.app.units[1] - _BESIDES_THE_MAP, *_MAP_HEIGHTS)
        return Parchment(RouteMap(self.state, height), pad=(8, 4))

    def build(self) -> Widget:
        return Panel(
            _Banner(self.prompt.stage, self.title(), self.prompt.text, self.aside()),
            self._map() if self.shows_map and self.is_roomy else None,
            Scroll(self.body(), key=f"stage {type(self).__name__}", grow=1),
            Flow(*self.foot(), justify="end"),
            gap=8,
            pad=10,
            grow=1,
        )

    def play(self, *moves: Move) -> None:
        session = self.screen.session
        session.play(moves)
        following = session.history.game.prompt
        if session.table.is_moving and following and following.stage:
            session.jump()  # The mat would only flash up between two pages.

    def button(self, option: Option, size: float = 16) -> Widget:
        likeliest = min(self.prompt.options, key=lambda each: not _is_onward(each))
        return Button(
            f"{option.label} ({option.price})" if option.price else option.label,
            partial(self.play, option.move),
            icon=option.icon or None,
            look="primary" if _is_onward(option) else "plain",
            disabled=option.refusal,
            size=size,
            key=key_of(option.move),
            autofocus=option.move == likeliest.move,
        )

    def purse(self) -> Widget:
        gold = Label(str(party_gold(self.state)), 26, face=Face.BOLD)
        return Column(Row(Icon("gold", 26, "accent"), gold, gap=5), Note("Party's gold"), gap=0)


class PartyStage(Stage):
    """A page of the heroes' boards, each with what the room has for that hero."""

    @abstractmethod
    def extras(self, hero: Piece) -> Iterable[Widget]: ...

    def body(self) -> Widget:
        party = self.state.party()
        board = partial(hero_board, self.state, with_cards=self.is_roomy)
        boards = (board(hero, *self.extras(hero)) for hero in party)
        return Grid(*boards, columns=min(4, max(2, len(party))), gap=6)

    def offers_to(self, hero: Piece) -> list[Option]:
        return [option for option in self.options if option.piece == hero.id]

    def board_button(self, option: Option, words: str, icon: str = "") -> Widget:
        """The board already names the hero, so fewer words will do."""
        return self.button(option._replace(label=words, icon=icon), 14)
