from dataclasses import dataclass

import pytest

from tests.support.table import Seat
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.core.steps import Decision
from wylemuir_sim.rules.model.prompts import Prompt

TABLE = """
pieces:
  - {id: ada, card: huntress, team: heroic, at: [300, 225]}
  - {id: bo, card: succubus, team: catacomb, at: [390, 225], face_down: true}
"""


@dataclass(frozen=True)
class Ask(Decision):
    asked: Prompt

    def prompt(self, state):
        return self.asked

    def answer(self, draft, move):
        audience = self.asked.team if self.asked.secret else None
        draft.say("announced", None, "Chose {}", move, audience=audience)


@pytest.fixture
def asking(monkeypatch):
    """Seats a player at a bare table, where these prompts are asked in turn."""

    def seat(*prompts, boards=(), **window):
        practice = type(modes()["practice"])
        monkeypatch.setattr(practice, "start", lambda _, draft: draft.push(*map(Ask, prompts)))
        monkeypatch.setattr(practice, "boards", lambda *_: boards)
        return Seat(TABLE, **window)

    return seat
