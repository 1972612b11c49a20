"""What a shot brings its team, and how to say so."""

from typing import NamedTuple

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.coach.shot_goals import sure_moves
from wylemuir_sim.rules.model.moves import UseTemplate
from wylemuir_sim.rules.model.pieces import LIFTED


class Gain(NamedTuple):
    """`size` counts each damage, mount, unseating and affliction. `words` follow "to"."""

    size: int = 0
    words: str = ""
    pieces: tuple[str, ...] = ()


def gain_of(before: Game, after: Game, team: str) -> Gain:
    size, deeds, pieces = 0, dict[str, list[str]](), []
    for old in before.state.characters():
        new = after.pieces.get(old.id, old)
        if old.team == team:
            verb, count, subject = "mount", int(bool(new.rides and not old.rides)), new.rides
        elif not before.state.ruleset.is_foe(team, old):
            continue
        elif harm := new.damage - old.damage + max(0, old.armour - new.armour):
            verb, count, subject = "hurt", harm, old.id
        elif old.rides and not new.rides:
            verb, count, subject = "unseat", 1, old.id
        else:
            afflicted = bool({*new.status} - {*old.status, LIFTED}) or not new.on_mat
            verb, count, subject = "disable", int(afflicted), old.id
        if count > 0 and subject:
            size += count
            pieces.append(subject)
            deeds.setdefault(verb, []).append((before.pieces.get(subject) or new).name)
    if after.winner == team:
        return Gain(max(size, 1), "win", tuple(pieces))
    words = " and ".join(f"{verb} {_listed(names)}" for verb, names in deeds.items())
    return Gain(size, words, tuple(pieces))


def gain_prepared(before: Game, after: Game, team: str) -> Gain:
    """With the best use of a template that comes next, which takes no skill."""
    templates = (move for move in sure_moves(after, team) if isinstance(move, UseTemplate))
    ends = (after, *(after.play(move, paths=False) for move in templates))
    return max((gain_of(before, end, team) for end in ends), key=lambda gain: gain.size)


def _listed(names: list[str]) -> str:
    return " and ".join(names) if len(names) <= 2 else f"{len(names)} foes"
