"""Which of the wyverns' and the variants' rules came up in some games."""

from collections.abc import Collection, Iterator

from wylemuir_sim.files.rulebook import load_rulebook
from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.geometry import sector_covers
from wylemuir_sim.rules.core.action import Action, current_action
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.games.castles.team_action import TeamAction
from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.pieces import LIFTED
from wylemuir_sim.rules.model.sequences import Modifier
from wylemuir_sim.rules.model.setup import CASTLES

_BOOKS = "W", "V"
_SYLVERNS_BEST = "rush ~ rush ~ critical ring"
_NEW_WARRIORS = "succubus", "goblin_fighter"
_RIDING_KINDS = Kind.HERO, Kind.MONSTER, Kind.WARRIOR
_MAGIC = "C41", "C47", "C48", "C49"  # Teleport, the portal and the two rune shots.
# These list what is in the box, and say which of its values are ours.
LEAVE_NO_TRACE = ("W46", "W47")

_Signs = dict[str, object]  # By rule: something true if the rule came up.


def _set_up(state: State) -> _Signs:
    wyverns, mode = [piece for piece in state.pieces.values() if piece.is_wyvern], state.setup.mode
    return {
        "W10": wyverns,
        "W37": mode in ("team", "boss") and any(not wyvern.bond for wyvern in wyverns),
        "W39": mode == "wyvern_war",
        "V8": mode == "siege",
        "V20": mode == "battlesites",
    }


def _template(event: Event, state: State) -> _Signs:
    action, burst = current_action(state, event.piece), event.burst
    if not (burst and action):
        return {}
    shots = [shot for shot in action.sequence.shots if shot.name == burst.name]
    under = [
        piece
        for piece in state.characters()
        if piece.id != action.actor
        if sector_covers(
            burst.centre, burst.angle, *burst.template, state.body(state.disc_of(piece))
        )
    ]
    is_castles = state.setup.rules == CASTLES
    foes = [piece for piece in under if state.ruleset.is_foe(action.team, piece)]
    modifiers = {modifier for shot in shots for modifier in shot.modifiers} - {Modifier.CRITICAL}
    return {
        "W1": True,
        "W3": len(under) > len(foes),
        "W6": foes,
        "W7": foes and modifiers and not is_castles,
        "W8": foes and is_castles and any(shot.transfer for shot in shots),
        "W45": str(action.sequence) == _SYLVERNS_BEST,
    }


def _flick(event: Event, before: State, after: Game) -> _Signs:
    action = current_action(before, event.piece)
    if not (event.motion and action):
        return {}
    disc, kinds = event.motion.disc, {each.kind for each in after.events}
    touched = (before.pieces.get(other or "") for other, _ in event.motion.outcome.met_by(disc.id))
    free = [piece for piece in touched if piece and piece.is_wyvern]
    free = [wyvern for wyvern in free if not before.rider_of(wyvern.id)]
    shots = [shot for shot in before.shots.values() if shot.rule == event.rule]
    return {
        "W9": free and all(shot.damage for shot in shots),
        "W20": "unseated" in kinds and (disc.id != action.actor or "barred" in kinds),
    }


def _riding(event: Event, before: State, after: Game) -> _Signs:
    was, now = before.pieces.get(event.piece or ""), after.pieces.get(event.piece or "")
    if not (was and now):
        return {}
    kind, acts = event.kind, event.kind == "action"
    has_just_mounted = any(e.kind == "mounted" and e.piece == now.id for e in after.events)
    in_team_action = (isinstance(step, TeamAction) for step in after.state.agenda)
    return {
        "W9": event.rule in _MAGIC
        and kind in ("moved", "teleported")
        and (now.rides or now.is_wyvern),
        "W12": kind == "mounted",
        "W13": (kind == "barred" and was.card.kind not in _RIDING_KINDS)
        or (acts and now.rides and now.card.kind is Kind.LORD),
        "W15": acts and has_just_mounted,
        "W22": kind == "repeated" and now.rides,
        "W25": kind == "damaged" and was.rides_loyal,
        "W27": kind == "mounted" and now.rides_wild,
        "W29": kind == "defeated" and was.rides,
        "W31": kind == "flicked" and LIFTED in was.status,
        "W34": kind == "unseated" and now.claws,
        "W36": acts and now.card.id in _NEW_WARRIORS and now.card.kind is Kind.WARRIOR,
        "W38": acts and now.rides and not has_just_mounted and any(in_team_action),
    }


def _signs(before: State, after: Game) -> Iterator[_Signs]:
    state = after.state
    yield _set_up(state)
    if state.round > before.round > 0:
        yield {"W11": any(p.is_wyvern and not state.rider_of(p.id) for p in state.on_mat())}
    for event in after.events:
        if event.kind == "intercept":
            yield {"V7": state.setup.cards[str(event.card)].health is None}
        yield _template(event, before)
        yield _flick(event, before, after)
        yield _riding(event, before, after)


def rules_shown(before: Game, after: Game) -> Iterator[str]:
    """The ids that one move brought up: those that its events and question cite, and some more."""
    prompt = after.prompt
    # A shot that is only on offer has not happened yet.
    if prompt and prompt.rule and not isinstance(after.state.agenda[0], Action):
        yield prompt.rule
    yield from (event.rule for event in after.events if event.rule)
    for signs in _signs(before.state, after):
        yield from (rule for rule, came_up in signs.items() if came_up)


def never_shown(shown: Collection[str]) -> list[str]:
    ids = (entry.rule.id for entry in load_rulebook().entries if entry.rule.id.startswith(_BOOKS))
    missing = (rule for rule in ids if rule not in shown and rule not in LEAVE_NO_TRACE)
    return sorted(missing, key=lambda rule: (_BOOKS.index(rule[0]), int(rule[1:])))
