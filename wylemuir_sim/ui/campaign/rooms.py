"""A room's card, with the monsters that it holds, and the sign that opens its battle."""

from functools import partial

from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.games.catacombs.traits import RETURNS
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.modes.campaign.garrison import garrison
from wylemuir_sim.rules.modes.campaign.journey import FIGHTS, current_room, journey_of, room_type
from wylemuir_sim.rules.modes.campaign.traits import SUPPRESSES, RoomType
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.reference.cards import CardView, source_badge
from wylemuir_sim.ui.widgets import (
    Column,
    Divider,
    Emblem,
    Flow,
    Heading,
    Icon,
    Label,
    Parchment,
    Row,
    Text,
    Widget,
)


def suppression(room: Card) -> Widget | None:
    banned = [name.replace("_", " ") for name in SUPPRESSES.of(room)]
    if not banned:
        return None
    words = Text(f"Suppresses {', '.join(banned)}", 13, tone="danger", face=Face.BOLD, grow=1)
    tip = "Neither side can use these here. A Lord is not affected."
    return Row(Icon("warning", 15, "danger"), words, gap=5, tip=tip)


def room_sign(state: State) -> Widget:
    """Where the party is, and what wins there."""
    room, journey = current_room(state), journey_of(state)
    is_lair = room_type(room) is RoomType.LAIR
    goal = f"destroy {journey.lord[0].name}" if is_lair else "kill every monster"
    monsters = (state.setup.cards[name] for name in garrison(journey, room))
    if not is_lair and (spared := [card.name for card in monsters if RETURNS.of(card)]):
        goal += f" but the {' and the '.join(spared)}"
    words = Column(
        Heading(f"{room.name}, room {journey.here + 1} of {len(journey.rooms)}", 17, tone="text"),
        Text(f"The heroes must {goal}.", 14, face=Face.BOLD, tone="accent"),
        gap=0,
        grow=1,
    )
    sign = Parchment(Row(Emblem(room.art, 44, room.kind), words), pad=(10, 6), width=310)
    sign.solid = False  # A piece can still be set down under it.
    return sign


def _occupant(card: Card, words: str) -> Widget:
    tip = partial(CardView, card, width=270, linked=False)
    return Row(Emblem(card.art, 28, card.kind), Label(words, 14, grow=1), tip=tip)


def room_card(state: State, room: Card, width: float | None = None) -> Widget:
    cards, lord, kind = state.setup.cards, journey_of(state).lord[0].card, room_type(room)
    lines = [_occupant(lord, lord.name)] if kind is RoomType.LAIR else []
    if kind in FIGHTS:
        listed = garrison(journey_of(state), room).items()
        lines += [_occupant(cards[name], f"{count} × {cards[name].name}") for name, count in listed]
    if room.wyvern and room.wyvern in cards:
        lines.append(_occupant(cards[room.wyvern], "A wild wyvern"))
    rank = {RoomType.BATTLE: f"Difficulty {room.level}", RoomType.LAIR: "The last battle"}
    title = Column(
        Heading(room.name, 20, tone="text", lines=2),
        Flow(Label(rank.get(kind, "No battle"), 13, tone="muted"), source_badge(room), gap=6),
        gap=0,
        grow=1,
    )
    return Parchment(
        Row(Emblem(room.art, 56, room.kind), title),
        Text(room.text, 15, face=Face.ITALIC) if room.text else None,
        Divider() if lines else None,
        *lines,
        suppression(room),
        gap=4,
        pad=12,
        width=width,
    )
