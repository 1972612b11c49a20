"""A practice table laid out round one card, which need not be saved. Nothing is recorded."""

from collections.abc import Sequence
from dataclasses import replace

from wylemuir_sim.game.history import History
from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.games.catacombs.traits import CASTER
from wylemuir_sim.rules.model.cards import CATACOMB, DISCS, HEROIC, Card, Kind
from wylemuir_sim.rules.model.options import MOST_CHARGE
from wylemuir_sim.rules.model.setup import CASTLES, Entrant, Library, Setup
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.widgets import Button, Widget

UNTRIABLE = {Kind.ROOM, Kind.SPECIAL}  # Only their own mode reads them.
# Shares of the mat's width and height. The foes stand at the ranges of different templates.
_OWN_SPOT, _FRIEND_SPOT = (0.36, 0.5), (0.24, 0.68)
_FOE_SPOTS = (0.47, 0.42), (0.56, 0.6), (0.7, 0.36)
_CHARGE = MOST_CHARGE.limits[1]


def trial_setup(card: Card, library: Library, game: str) -> Setup:
    blank = library.blank_setup(game)
    mat = library.mats.get(blank.mat.id, blank.mat)
    own = library.cards(game, foreign=False).values()
    others = [each for each in own if each.id != card.id and not each.wyvern and not each.role]
    heroes = [each for each in others if each.kind is Kind.HERO and each.can_ride]
    hero = max(heroes, key=lambda each: card.kind is Kind.SPELL and CASTER.of(each))
    friend = next(each for each in heroes if each is not hero)
    foe_kind = Kind.HERO if game == CASTLES else Kind.MONSTER
    foes = [each for each in others if each.kind is foe_kind and each.faction != HEROIC]

    def entrant(id: str, shown: Card, team: str | None, spot: tuple[float, float]) -> Entrant:
        at = Point(round(mat.width * spot[0]), round(mat.height * spot[1]))
        return Entrant(id, shown.id, team, at, name=shown.name)

    is_piece = card.kind in DISCS - {Kind.WYVERN, Kind.TOKEN}
    tried = entrant("tried", card if is_piece else hero, HEROIC, _OWN_SPOT)
    tried = tried._replace(claws=3, charge=_CHARGE * (game == CASTLES))
    pieces = [entrant("friend", friend, HEROIC, _FRIEND_SPOT)]
    if card.kind is Kind.WYVERN:
        pieces.append(entrant("wyvern", card, None, _OWN_SPOT))
        tried = tried._replace(at=None, rides="wyvern", loyal=True)
    elif card.kind is Kind.TOKEN:
        pieces.append(entrant("token", card, None, (0.42, 0.62)))
    elif not is_piece:
        tried = tried._replace(cards=(card.id,))
    elif card.ability:
        tried = tried._replace(cards=(card.ability,))
    for number, (foe, spot) in enumerate(zip(foes, _FOE_SPOTS, strict=False)):
        pieces.append(entrant(f"foe_{number}", foe, CATACOMB, spot))
    return replace(
        blank,
        title=f"Trying {card.name}",
        mat=mat,
        options={"health": 30, MOST_CHARGE.id: _CHARGE} if game == CASTLES else {},
        cards={**blank.cards, card.id: card},
        pieces=(tried, *pieces),
    )


class _WayBack(Extension):
    def buttons(self) -> Sequence[Widget]:
        return [Button("Back to the card", self.screen.close, icon="card", size=14, tip="Esc")]


class CardTrial(PlayScreen):
    """Raises SetupError."""

    def __init__(self, app: App, card: Card, game: str) -> None:
        history = History.start(trial_setup(card, app.library, game))
        super().__init__(app, history, [_WayBack()], saved=False)

    def back(self) -> None:
        if not self.table.put_down():
            self.close()
