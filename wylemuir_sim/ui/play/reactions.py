"""A defender's chance to answer an attack with a card, which need not hold up the attacker."""

from wylemuir_sim.game.game import Game
from wylemuir_sim.rules.model.moves import Skip


def is_reaction(game: Game) -> bool:
    """Whether a side is asked in secret, on another's turn, and may decline."""
    prompt = game.prompt
    if prompt is None or not (prompt.secret and prompt.piece) or prompt.team == game.state.turn:
        return False
    return any(option.move == Skip() for option in prompt.options)


def if_declined(game: Game) -> Game | None:
    """The attacker's next decision, if declining a reaction leads straight there and shows nothing.

    The defender then loses nothing by being passed over, as long as it can still speak up.
    """
    if not is_reaction(game):
        return None
    after = game.play(Skip())
    prompt = after.prompt
    is_open = prompt is not None and prompt.team == game.state.turn and not prompt.secret
    return after if is_open and not after.events else None
