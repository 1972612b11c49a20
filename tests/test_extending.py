"""What docs/architecture.md promises to someone who adds a card, a shot type or a mode."""

import re
from dataclasses import dataclass
from pathlib import Path

import pygame
import pytest

import wylemuir_sim
from tests.support.table import Seat, history_of
from tests.support.tables import Play
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import load_library
from wylemuir_sim.game.history import History
from wylemuir_sim.players.computer import LEVELS, decide
from wylemuir_sim.players.computer.estimates import promise_of
from wylemuir_sim.rules.catalogue import modes, shot_types
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.model.moves import Act
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.rules.notation import parse_sequence
from wylemuir_sim.rules.play.flick_shot import CharacterShot
from wylemuir_sim.rules.shots import basic
from wylemuir_sim.ui.art import pictures
from wylemuir_sim.ui.reference.cards import ShotChip

PACKAGE = Path(wylemuir_sim.__file__).parent
VARIANTS = [mode.name for mode in modes().values() if mode.group == "variant"]

NEW_CARD = """
cards:
  tinker: {kind: hero, faction: heroic, sequences: [rush > critical missile]}
"""


@dataclass(frozen=True)
class Brace(Step):
    actor: str

    def run(self, draft):
        draft.say("armour", None, "{} braces", draft.update(self.actor, armour=1))


class Wallop(CharacterShot):
    def effects(self, draft, impact):
        return (Brace(impact.attack.actor),)


NEW_SHOTS = (
    Wallop("wallop", "K25", "Flick your disc for 3 damage, and gain armour.", 3),
    CharacterShot("poison_tail_of_doom", "K25", "A long name that begins like a modifier."),
)
TABLE = """
cards:
  bruiser: {kind: hero, sequences: [melee, Wallop]}
pieces:
  - {id: ada, card: bruiser, team: heroic, at: [100, 225]}
  - {id: grub, card: huntress, team: catacomb, at: [200, 225]}
"""


def test_a_new_card_needs_only_yaml(home):
    write_atomically(home / "packs" / "mine.yaml", NEW_CARD)
    library, faults = load_library()
    assert faults == ()
    plan = Plan("team", picks={"heroic": (Pick("tinker"), Pick("huntress"))})
    history = History.start(modes()["team"].setup(library, plan))
    with Seat(history) as seat:
        seat.click("Arrange everything")
        seat.settle()
        seat.screenshot()
        assert seat.shows("Tinker")
    table = Play(history.game)
    if table.prompt.team != "heroic":
        table.act(min(table.actors)).skip("action")
    assert table.act("tinker").shots == {"rush"}
    assert table.miss().prompt.flicks[0].shot.phrase == "a critical missile"


@pytest.fixture
def wallop(monkeypatch):
    """More entries in a module's `SHOTS`, for the length of a test."""
    monkeypatch.setattr(basic, "SHOTS", (*basic.SHOTS, *NEW_SHOTS))
    shot_types.cache_clear()
    yield
    for remembering in (shot_types, parse_sequence, promise_of):
        remembering.cache_clear()


def test_without_its_entry_the_shot_is_unknown():
    with pytest.raises(FileError, match="'wallop' is neither a shot nor a modifier"):
        history_of(TABLE)


def test_a_new_shot_type_parses_and_plays(wallop):
    table = Play(history_of(TABLE).game).act("ada", 2).hit("grub")
    assert table.damage("grub") == [3]
    assert table["ada"].armour == 1


def test_a_new_shot_type_may_have_any_name(wallop):
    (shot,) = parse_sequence("critical poison tail of doom").shots
    assert (shot.name, shot.modifiers) == ("poison_tail_of_doom", ("critical",))


def test_the_computer_prefers_a_new_shot_type_that_is_stronger(wallop):
    table, moves = Play(history_of(TABLE).game), []
    for _ in range(2):
        moves.append(decide(table.game, LEVELS["normal"], moves, "heroic").aim)
        table.play(moves[-1])
    assert moves[0] == Act("ada", 2)
    assert table.damage("grub") == [3]


def test_a_new_shot_type_is_drawn_without_an_icon_and_played_with_the_mouse(wallop):
    assert not pictures.has_icon("wallop")
    with Seat(TABLE) as seat:
        seat.click(seat.pixel("ada"))
        seat.key("2")
        picture = seat.screenshot()
        chip = next(chip for chip in seat.widgets(ShotChip) if chip.shot.name == "wallop")
        assert "3 damage" in chip.tip
        inside = picture.subsurface(chip.rect.scale_by(0.6))
        shades = pygame.surfarray.array_green(inside).astype(int)
        assert shades.max() - shades.min() > 100  # Letters stand out from the plate.
        seat.flick_at("ada", "grub")
        assert seat.piece("grub").damage == 3


@pytest.mark.parametrize("variant", VARIANTS)
def test_only_the_catalogue_imports_or_names_a_variant(variant):
    own, name = (
        PACKAGE / "rules/modes" / variant,
        re.compile(rf"(?<![a-z]){variant}", re.IGNORECASE),
    )
    naming = [path for path in PACKAGE.rglob("*.py") if name.search(path.read_text("utf-8"))]
    assert own / "mode.py" in naming
    assert [path for path in naming if own not in path.parents] == [PACKAGE / "rules/catalogue.py"]
