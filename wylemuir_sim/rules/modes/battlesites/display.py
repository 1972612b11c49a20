"""The sites' markings, and the players' boards."""

from collections import Counter
from collections.abc import Iterator

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.scene import Board, BoardRow, Mark
from wylemuir_sim.rules.modes.battlesites import traits, war
from wylemuir_sim.rules.modes.battlesites.travel import reach
from wylemuir_sim.rules.modes.battlesites.war import war_of

_GAP, _FLAG_RADIUS = 6.0, 7.0
_SIGN_STEP = 55.0  # Signs keep near the middle, since news and the meter lie along the edges.


def _sign(at: Point, label: str, icon: str, team: str | None = None) -> Mark:
    return Mark("token", at, (_FLAG_RADIUS,) * 2, label=label, icon=icon, team=team)


def _limits(state: State) -> Iterator[Mark]:
    """The lines that a traveller must not stop beyond."""
    action = current_action(state)
    if action is None or action.done:
        return
    sites, middle = reach(state, state.pieces[action.actor]), state.mat.height / 2
    for edge in (sites.start, sites.stop):
        if 0 < edge < war.MOST_SITES:
            x = war.site_zone(state, edge).left
            yield Mark("zone", Point(x, middle), (_GAP, state.mat.height), lit=True)
            yield _sign(Point(x, middle - _SIGN_STEP), "Travel limit", "warning")


def marks(state: State) -> tuple[Mark, ...]:
    drawn = []
    for site, card in enumerate(state.setup.cards[card] for card in war_of(state).sites):
        zone, team = war.site_zone(state, site), war.holder(state, site)
        at, size = zone.middle, (zone.size[0] - _GAP, zone.size[1] - _GAP)
        label = f"{card.name}, worth {war.stat(card, traits.POINTS)}"
        drawn.append(Mark("zone", at, size, team=team, lit=bool(team)))
        drawn.append(_sign(at, label, "flag", team))
        if team:
            holder = state.mode.team_name(state, team)
            drawn.append(_sign(Point(at.x, at.y + _SIGN_STEP), holder, "crown", team))
    return (*drawn, *_limits(state))


def _might(state: State, piece: Piece) -> BoardRow:
    might = str(war.might(state, piece)) + "+?" * bool(piece.cards)
    return BoardRow(
        piece.name, might, "swords", next(iter(piece.cards), piece.card.id), piece=piece.id
    )


def boards(state: State) -> tuple[Board, ...]:
    """Might comes last, since each disc shows its own."""
    made, mights = [], []
    for team, seat in war_of(state).seats.items():
        name, cards = state.mode.team_name(state, team), state.setup.cards
        piles = f"{len(seat.hand)} / {len(seat.deck)} / {len(seat.discard)}"
        rows = [
            BoardRow("Coins", str(seat.coins), "gold"),
            BoardRow("Hand / deck / discard", piles, "card"),
        ]
        if worths := [str(war.stat(site, traits.POINTS)) for site in war.sites_left(state, team)]:
            rows.append(BoardRow("Sites to add", ", ".join(worths), "flag"))
        rows += [BoardRow("Shards", str(len(seat.shards)), "shard")] if seat.shards else []
        rows_of_might = tuple(_might(state, piece) for piece in state.characters(team))
        mights.append(Board(f"{name}'s might", rows_of_might, team))
        secrets = [
            BoardRow(cards[card].name + (f" ×{count}" if count > 1 else ""), "", "card", card)
            for card, count in Counter(seat.hand).items()
        ]
        secrets += [BoardRow("Shard", str(shard), "shard") for shard in seat.shards]
        made += [
            Board(name, tuple(rows), team),
            Board(f"{name}'s hand", tuple(secrets), team, None, team),
        ]
    return (*made, *mights)
