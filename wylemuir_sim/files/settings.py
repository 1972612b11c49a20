"""The player's settings and last set-ups, kept in the user folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import set_aside, stamp_of, user_path
from wylemuir_sim.files.document import read_model
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import (
    FileModel,
    Flag,
    Keyword,
    Name,
    Number,
    Several,
    Whole,
    read_any,
)
from wylemuir_sim.files.format1 import departures
from wylemuir_sim.files.yaml_reading import Quoted
from wylemuir_sim.files.yaml_writing import write_yaml
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.rules.model.setup import OptionValue, Player

SCALES = (0.8, 1.25)
SPEEDS = (0.25, 2.0)


class _Pick(FileModel):
    card: Name
    wyvern: Name | None = None
    ability: Name | None = None


class _Player(FileModel):
    name: Name
    team: Name
    pieces: Several[Name] = ()
    hand: Keyword[Name] = "steady"
    computer: Keyword[Name] | None = None
    computer_hand: Keyword[Name] | None = None
    takebacks: Annotated[Whole, Field(ge=0)] | None = None
    cue: Flag = False


class _Plan(FileModel):
    mat: Name | None = None
    options: dict[Name, Annotated[OptionValue, BeforeValidator(read_any)]] = Field(
        default_factory=dict
    )
    picks: dict[Name, tuple[_Pick, ...]] = Field(default_factory=dict)
    players: tuple[_Player, ...] = ()


class Settings(FileModel):
    format: Whole = limits.FORMAT
    interface_scale: Annotated[Number, Field(ge=SCALES[0], le=SCALES[1])] = 1.0
    colour_blind: Flag = False
    reduced_motion: Flag = False
    volume: Annotated[Number, Field(ge=0, le=1)] = 0.7
    playback_speed: Annotated[Number, Field(ge=SPEEDS[0], le=SPEEDS[1])] = 1.0
    flick_style: Keyword[Literal["pull", "swipe"]] = "pull"
    fullscreen: Flag = False
    tutorial_offered: Flag = False
    practice_player: Name = "Player"
    practice_hand: Keyword[Literal["exact", "steady", "casual", "shaky"]] = "steady"
    last_mode: Name | None = None
    setups: dict[Name, _Plan] = Field(default_factory=dict)

    def plan(self, mode: str) -> Plan:
        """The last set-up of a mode. It may name cards that have since gone."""
        kept = self.setups.get(mode, _Plan())
        picks = {
            roster: tuple(Pick(**dict(pick)) for pick in chosen)
            for roster, chosen in kept.picks.items()
        }
        players = tuple(Player(**dict(player)) for player in kept.players)
        return Plan(mode, mat=kept.mat, options=kept.options, picks=picks, players=players)

    def setups_with(self, plan: Plan) -> dict[str, _Plan]:
        picks = {
            roster: tuple(_Pick(**pick._asdict()) for pick in chosen)
            for roster, chosen in plan.picks.items()
        }
        players = tuple(_Player(**player._asdict()) for player in plan.players)
        # Quoted, so that a choice such as "2" or "no" stays a word.
        options: dict[str, OptionValue] = {
            k: Quoted(v) if isinstance(v, str) else v for k, v in plan.options.items()
        }
        kept = _Plan(mat=plan.mat, options=options, picks=picks, players=players)
        return {**self.setups, plan.mode: kept}

    def setups_without_people(self) -> dict[str, _Plan]:
        return {
            mode: plan.model_copy(update={"players": tuple(p for p in plan.players if p.computer)})
            for mode, plan in self.setups.items()
        }

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """Raises ValueError for a name or value that no file could hold."""
        return Settings(**{**dict(self), **changes})


def load_settings() -> Settings:
    """The stored settings, or the defaults if there are none. Raises FileError."""
    path = user_path("settings.yaml")
    stored = read_model(path, Settings) if stamp_of(path) else Settings()
    if stored.format > 1:
        return stored
    # Format 1 also kept an option that was set back to its default, and would now pin it.
    setups = {
        mode: plan.model_copy(update={"options": departures(mode, plan.options)})
        for mode, plan in stored.setups.items()
    }
    return stored.model_copy(update={"setups": setups})


def save_settings(changes: Mapping[str, Any]) -> Path | None:
    """Stores only these changes, so that another window's stay. Raises FileError.

    A file that cannot be read is moved aside first, and the answer says where to.
    """
    path, aside = user_path("settings.yaml"), None
    try:
        stored = load_settings()
    except FileError:
        stored, aside = Settings(), set_aside(path)
    changed = stored.changed({**changes, "format": limits.FORMAT})
    write_yaml(path, changed.model_dump(exclude_none=True), Settings)
    return aside
