"""Which of the wyverns' and the variants' rules came up in some games."""

from collections.abc import Callable, Collection, Iterator

from wylemuir_sim.files.rulebook import load_rulebook
from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.core.action import current_action
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.sequences import Modifier

_BOOKS = "W", "V"
_SYLVERNS_BEST = "rush ~ rush ~ critical ring"
# These describe the box, forbid a move or say that nothing happens, so no event can show them.
LEAVE_NO_TRACE = ("W3", "W6", "W11", "W36", "W46", "W47")


def _templates(event: Event, state: State) -> Iterator[str]:
    action = current_action(state, event.piece)
    if event.burst and action:
        yield "W1"
        for shot in (shot for shot in action.sequence.shots if shot.name == event.burst.name):
            yield from ["W7"] * bool(set(shot.modifiers) - {Modifier.CRITICAL})
            yield from ["W8"] * bool(shot.transfer)
        if str(action.sequence) == _SYLVERNS_BEST:
            yield "W45"


# For rules that nothing cites: a kind of event, and what holds of its piece before and after it.
_SIGNS: dict[str, tuple[str, Callable[[Piece, Piece], bool]]] = {
    "W13": ("barred", lambda was, _: was.card.kind not in (Kind.HERO, Kind.MONSTER, Kind.WARRIOR)),
    "W25": ("damaged", lambda was, _: was.rides_loyal),
    "W27": ("mounted", lambda _, now: now.rides_wild),
    "W29": ("defeated", lambda was, _: was.rides is not None),
    "W31": ("flicked", lambda was, _: LIFTED in was.status),
}


def rules_shown(before: Game, after: Game) -> Iterator[str]:
    """The ids that one move brought up: those that its events and question cite, and some more."""
    if after.prompt and after.prompt.rule:
        yield after.prompt.rule
        if after.prompt.rule == "K55":
            named = (after.pieces.get(option.piece or "") for option in after.prompt.options)
            yield from ["W38"] * any(piece and piece.rides for piece in named)
    if not before.state.turns:
        yield from ["W10"] * any(piece.is_wyvern for piece in after.pieces.values())
        yield from ["W39"] * (after.setup.mode == "wyvern_war")
    kinds = {event.kind for event in after.events}
    yield from ["W20"] * ("unseated" in kinds and "mounted" not in kinds)
    for event in after.events:
        yield from filter(None, [event.rule, *_templates(event, before.state)])
        was, now = before.pieces.get(event.piece or ""), after.pieces.get(event.piece or "")
        for rule, (kind, shows) in _SIGNS.items():
            if event.kind == kind and was and now and shows(was, now):
                yield rule


def never_shown(shown: Collection[str]) -> list[str]:
    ids = (entry.rule.id for entry in load_rulebook().entries if entry.rule.id.startswith(_BOOKS))
    missing = (rule for rule in ids if rule not in shown and rule not in LEAVE_NO_TRACE)
    return sorted(missing, key=lambda rule: (_BOOKS.index(rule[0]), int(rule[1:])))
