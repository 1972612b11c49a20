"""A screen for each place away from the mat. Every button is one of the prompt's options."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

import pygame

from wylemuir_sim.physics.measurements import Measurements
from wylemuir_sim.rules.campaign.gifts import Nest, Spring
from wylemuir_sim.rules.campaign.healer import Healer
from wylemuir_sim.rules.campaign.journey import current_room, journey_of
from wylemuir_sim.rules.campaign.merchant import Merchant, list_price
from wylemuir_sim.rules.campaign.purse import party_gold
from wylemuir_sim.rules.campaign.resolution import Cleared
from wylemuir_sim.rules.campaign.setup_phase import PickMat
from wylemuir_sim.rules.campaign.spellbook import Spellbook, spells_held, spells_to_pick
from wylemuir_sim.rules.campaign.visit import LEAVE
from wylemuir_sim.rules.cards import Card, Mat
from wylemuir_sim.rules.deployment import ARRANGE
from wylemuir_sim.rules.moves import Choose, Move
from wylemuir_sim.rules.pieces import Piece, Zone
from wylemuir_sim.rules.prompts import Option, Prompt
from wylemuir_sim.rules.scene import Scene
from wylemuir_sim.ui import pictures, theme
from wylemuir_sim.ui.campaign.heroes import hero_board
from wylemuir_sim.ui.campaign.rooms import room_card
from wylemuir_sim.ui.campaign.route import RouteMap
from wylemuir_sim.ui.cards import SequenceView
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.table.painter import picture
from wylemuir_sim.ui.text import Face
from wylemuir_sim.ui.widgets import (
    Badge,
    Button,
    Canvas,
    Clickable,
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
    Picture,
    Row,
    Scroll,
    Spacer,
    Text,
    Widget,
)

_ROOMY_HEIGHT = 700  # Units. A lower window has no room for the map as well.


@cache
def _tint(emblem: str) -> theme.Colour:
    red, green, blue, _ = pygame.transform.average_color(pictures.emblem(emblem, 32, "room"))
    return red, green, blue


class _Banner(Row):
    """A heading on a cloth of its emblem's colour."""

    def __init__(self, emblem: str, title: str, words: str, aside: Widget | None) -> None:
        heading = Column(Heading(title, 26, lines=1), Text(words, 15, lines=2), gap=0, grow=1)
        super().__init__(
            Emblem(emblem, 72, "room", theme.BRASS), heading, aside, gap=14, pad=(14, 6)
        )
        self.tint = _tint(emblem)

    def draw(self, canvas: Canvas) -> None:
        shades = (theme.mix(self.tint, theme.BLACK, depth) for depth in (0.3, 0.7))
        canvas.plate(self.rect, next(shades), next(shades), 9)
        canvas.outline(self.rect, theme.BRASS_DARK, 1.4, 9)
        super().draw(canvas)


@lru_cache(maxsize=16)
def _mat_picture(mat: Mat, measurements: Measurements, size: tuple[int, int]) -> pygame.Surface:
    return picture(Scene(mat, measurements, mat.obstacles), size)


class Stage:
    """Builds the screen for one prompt."""

    def __init__(self, session: Session, prompt: Prompt) -> None:
        self.session, self.prompt, self.state = session, prompt, session.game.state
        self.options = (*prompt.options, *prompt.barred)
        self.room = current_room(self.state)
        self.labels: dict[Move, str] = {}

    def build(self) -> Widget | None:
        """None for a step that has no screen of its own."""
        step = self.state.agenda[0]
        if isinstance(step, Spellbook):
            return self._spellbook(self.state.pieces[step.caster])
        if isinstance(step, PickMat):
            return self._mat_choice()
        if isinstance(step, Merchant):
            wares = Grid(*map(self._ware, reversed(step.stock)), columns=3, gap=8)
            body = wares if step.stock else Note("The shelves are bare.", 16)
            return self._page(body, self._purse())
        if isinstance(step, Healer):
            return self._page(self._party(self._treatments), self._purse())
        if isinstance(step, Spring | Nest):
            return self._page(self._party(self._gifts))
        if isinstance(step, Cleared):
            return self._page(self._party(self._spoils), self._purse())
        return None

    def _page(self, body: Widget, aside: Widget | None = None, with_map: bool = True) -> Widget:
        with_map &= self.session.table.app.units[1] >= _ROOMY_HEIGHT
        title = self.room.name if journey_of(self.state).here >= 0 else "The Spellbook"
        mats = self.state.setup.mats
        general = [o for o in self.options if not (o.piece or o.card or _answer(o) in mats)]
        return Panel(
            _Banner(self.prompt.stage, title, self.prompt.text, aside),
            Parchment(RouteMap(self.state, 128), pad=(8, 4)) if with_map else None,
            Scroll(body, key="stage", grow=1),
            Flow(*map(self._button, sorted(general, key=_is_onward)), justify="end"),
            gap=8,
            pad=10,
            grow=1,
        )

    def _button(self, option: Option, words: str = "", size: float = 16) -> Widget:
        label = words or self.labels.get(option.move, option.label)
        return Button(
            f"{label} ({option.price})" if option.price else label,
            partial(self.session.take, option),
            icon=option.icon or None,
            look="primary" if _is_onward(option) else "plain",
            disabled=option.refusal,
            size=size,
            tip=option.label if words else None,
            key=_answer(option),
            autofocus=option == self._likeliest,
        )

    @property
    def _likeliest(self) -> Option | None:
        """Where the keyboard starts: the way on, or the first answer where there is none."""
        return min(self.prompt.options, key=lambda option: not _is_onward(option), default=None)

    def _purse(self) -> Widget:
        gold = Label(str(party_gold(self.state)), 26, face=Face.BOLD)
        return Column(Row(Icon("gold", 26, "accent"), gold, gap=5), Note("Party's gold"), gap=0)

    # The rooms that have something for each hero

    def _party(self, extras: Callable[[Piece], Iterable[Widget]]) -> Widget:
        party = self.state.party()
        boards = (hero_board(self.state, hero, *extras(hero)) for hero in party)
        return Grid(*boards, columns=min(4, max(2, len(party))), gap=6)

    def _offers_to(self, hero: Piece) -> list[Option]:
        return [option for option in self.options if option.piece == hero.id]

    def _treatments(self, hero: Piece) -> Iterable[Widget]:
        short = {"heal": "Heal 1", "star": "Resurrect"}
        # Healing is bought again and again, so it stays at the foot as the cures go.
        for option in sorted(self._offers_to(hero), key=lambda option: option.icon != "cure"):
            words = short.get(option.icon) or f"Cure poison {option.label.rpartition(' ')[2]}"
            yield self._button(option._replace(icon=""), words, 14)
        if not self._offers_to(hero):
            yield Note("Needs nothing.", align="centre")

    def _gifts(self, hero: Piece) -> Iterable[Widget]:
        cards = self.state.setup.cards
        for option in self._offers_to(hero):
            yield _prize(cards[option.card or ""])
            words = option.detail.rstrip(".") or "Take it"
            yield self._button(option._replace(icon=""), words, 14)
        if not self._offers_to(hero):
            gifts = dict.fromkeys(self.room.words("gifts"))
            yield from (_prize(cards[gift]) for gift in gifts if gift in hero.cards)

    def _spoils(self, hero: Piece) -> Iterable[Widget]:
        spoils = next((s for s in journey_of(self.state).spoils if s.hero == hero.id), None)
        if spoils is None or hero.zone is Zone.OUT:
            return [Note("The fallen earn nothing.")]
        kills = [self.state.setup.cards[kill] for kill in spoils.kills]
        trophies = (Emblem(kill.emblem, 26, kill.kind, tip=kill.name) for kill in kills)
        earned = Label(f"+{spoils.gold} gold", 16, tone="accent", face=Face.BOLD)
        return [Flow(earned, *trophies, gap=3)] if kills else [Note("No kills.")]

    # The Merchant and the Spellbook

    def _ware(self, card_id: str) -> Widget:
        card, buyers = self.state.setup.cards[card_id], []
        for option in (option for option in self.options if option.card == card_id):
            hero = self.state.pieces[option.piece or ""]
            buy = Clickable(
                Emblem(hero.card.emblem, 34, hero.card.kind),
                partial(self.session.take, option),
                disabled=option.refusal,
                tip=f"Buy it for {hero.name}: {option.price}",
                key=_answer(option),
            )
            buyers.append((list(self.state.pieces).index(hero.id), buy))
        row = Row(Note("Buy for", 13, grow=1), *(buy for _, buy in sorted(buyers)), gap=3)
        return _tile(card, Badge(f"{list_price(card)} gold", size=14), Spacer(), row)

    def _spellbook(self, caster: Piece) -> Widget:
        cards, known = self.state.setup.cards, spells_held(self.state, caster)
        self.labels[ARRANGE.move] = "Fill up with the usual ones"
        tiles = [
            Clickable(
                _tile(cards[o.card], Badge("chosen", size=12) if o.card in known else None),
                partial(self.session.take, o),
                key=_answer(o),
            )
            for o in self.options
            if o.card
        ]
        slots = [Emblem(cards[spell].emblem, 28, "spell", tip=cards[spell].name) for spell in known]
        blanks = (Emblem("face_down", 28) for _ in range(spells_to_pick(self.state, caster)))
        book = Grid(*slots, *blanks, columns=5, gap=3, width=152)
        return self._page(Grid(*tiles, cell_width=205, gap=8), book, with_map=False)

    # The Overseer's choice of mat

    def _mat_choice(self) -> Widget:
        mats, tiles = self.state.setup.mats, []
        for option in (option for option in self.options if _answer(option) in mats):
            mat = mats[_answer(option)]
            paint = partial(_mat_picture, mat, self.state.setup.physics)
            face = Column(
                Picture(paint, mat.width / mat.height), Label(mat.name, align="centre"), gap=2
            )
            tiles.append(Clickable(face, partial(self.session.take, option), key=mat.id))
        choice = Grid(*tiles, columns=3, gap=8, grow=1)
        body = Row(room_card(self.state, self.room, 250), choice, align="start")
        return self._page(body)


def _answer(option: Option) -> str:
    return str(option.move.answer) if isinstance(option.move, Choose) else option.label


def _is_onward(option: Option) -> bool:
    return option.move in (LEAVE, ARRANGE.move)


def _prize(card: Card) -> Widget:
    name = Text(card.name, 14, face=Face.BOLD, lines=2, grow=1)
    head = Row(Emblem(card.emblem, 44, card.kind), name, gap=6)
    return Column(head, Text(card.text, 13.5, face=Face.ITALIC), gap=2)


def _tile(card: Card, badge: Widget | None, *foot: Widget) -> Widget:
    shots = (SequenceView(sequence, size=22) for sequence in card.sequences[:1])
    title = Column(Heading(card.name, 16, tone="text", lines=2), Flow(badge, *shots), gap=2, grow=1)
    head = Row(Emblem(card.emblem, 50, card.kind), title)
    return Parchment(head, Text(card.text, 14, face=Face.ITALIC), *foot, gap=4, pad=10)
