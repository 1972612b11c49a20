"""Plays match after match in one window, to see what they leave behind."""

import time

from tests.endurance.sitter import take_turn
from wylemuir_sim.rules.model.moves import Concede
from wylemuir_sim.ui.play.screen import PlayScreen

_FRAME = 0.25  # Long frames, so that a shot is drawn a few times and not thirty.


def play_match(app, history, random, most_moves):
    """Goes from the menu through a game and back. A long game is conceded if it can be."""
    screen = PlayScreen(app, history)
    app.push(screen)
    while app.screen is screen and history.node.depth < most_moves:
        take_turn(screen, random)
        app.frame(_FRAME)
        if not (screen.table.decision or screen.table.reel):
            time.sleep(0.002)  # The computer is thinking.
    if history.game.prompt and history.game.state.mode.can_concede:
        screen.session.play((Concede(history.scene.sides[0].team),))
    for _ in range(3):
        app.frame(5)
    app.home()
    app.frame(_FRAME)


def look_in(window, start, random, most_moves, seconds):
    """Opens another part of the window, lets its workers get going, and returns to the menu."""
    start(window, random, most_moves)
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        window.app.frame(_FRAME)
        time.sleep(0.02)
    window.app.home()
    window.app.frame(_FRAME)
