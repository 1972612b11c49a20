"""The heroes between rooms: clearing the table, returning from death, and gathering."""

from wylemuir_sim.physics.table import Point
from wylemuir_sim.rules.core.claws import change_claws
from wylemuir_sim.rules.core.placing import room_for
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.model.pieces import Piece, Zone
from wylemuir_sim.rules.model.plans import OptionSpec
from wylemuir_sim.rules.modes.campaign.journey import living_heroes

LASTING_DEATH = OptionSpec(
    "lasting_death",
    "Death lasts",
    "A dead hero stays dead until the Healer is paid, instead of returning at half health.",
    False,
    rule="C70",
)


def clear_table(draft: Draft) -> None:
    """Monsters go back to the Pool, wild wyverns to the Aviary, and heroes to hand (W10)."""
    party = {hero.id for hero in draft.party()}
    for piece in list(draft.pieces.values()):
        if piece.is_wyvern and piece.bond in (None, *party):
            draft.update(piece.id, zone=Zone.RESERVE, at=None, angle=0.0, status=(), owner=None)
        elif piece.id not in party:
            change_claws(draft, piece, -piece.claws, "W34")
            draft.discard(piece.id)
    draft.round, draft.acted, draft.repeated, draft.turn = 0, (), (), None
    for hero in draft.party():
        draft.update(hero.id, used=(), status=(), holder=None, angle=0.0)  # C11
        if hero.zone is not Zone.OUT:
            _take_up(draft, hero)
        elif health := returning_health(draft, hero):
            revive(draft, hero, health, "C70")


def returning_health(state: State, hero: Piece) -> int | None:
    """C70: what a dead hero has in the next room, or None if it must wait for the Healer."""
    return None if state.is_on(LASTING_DEATH.id) else max(1, (hero.card.health or 1) // 2)


def _take_up(draft: Draft, hero: Piece) -> None:
    draft.update(hero.id, rides=hero.bond)
    draft.move(hero.bond or hero.id, None, Zone.HAND)


def revive(draft: Draft, hero: Piece, health: int, rule: str) -> None:
    draft.update(hero.id, health=min(health, hero.card.health or 1))
    _take_up(draft, hero)
    wording = "{} is back on its feet, with {} health"
    draft.say("revived", rule, wording, hero, draft.pieces[hero.id].health)


def gather(draft: Draft) -> None:
    """In a room with no fight, the party simply stands in a row."""
    party = living_heroes(draft)
    for index, hero in enumerate(party, 1):
        if not hero.on_mat:
            disc = draft.disc_of(hero)
            spot = Point(draft.mat.width / 4, draft.mat.height * index / (len(party) + 1))
            draft.move(disc.id, room_for(draft, disc, spot))
