"""Makes random moves at the play screen, through the calls that a click or a flick ends in."""

from wylemuir_sim.players.random_player import random_move


def take_turn(screen, random):
    """Answers whatever the screen is asking of a person, if anything."""
    session, decision = screen.session, screen.table.decision
    if session.covered_for:
        session.uncover(session.covered_for)
    elif decision:
        session.play((random_move(screen.history.game, random),))
