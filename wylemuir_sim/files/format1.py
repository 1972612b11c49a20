"""The cards, measurements and option defaults of format 1, which its files keep for ever."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from wylemuir_sim.files.content import PhysicsKeys
from wylemuir_sim.files.document import read_model
from wylemuir_sim.files.fields import FileModel, read_any, read_option
from wylemuir_sim.files.packs import shipped_packs
from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.model.events import Category, Event
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Library, OptionValue, Pack, Setup
from wylemuir_sim.shipped import shipped_path


class _DefaultsKeys(FileModel):
    physics: PhysicsKeys
    options: dict[str, Any]
    modes: dict[str, dict[str, Any]]


@cache
def _defaults() -> _DefaultsKeys:
    return read_model(shipped_path("assets", "format1", "defaults.yaml"), _DefaultsKeys)


def library_under(library: Library) -> Library:
    """The same packs of the user's, over format 1's content in place of today's."""
    packs = [Pack(physics=_defaults().physics.given())]
    if any(pack.is_shipped for pack in library.packs):
        packs += shipped_packs("assets", "format1", "packs").packs
    for pack in library.packs:
        if not pack.is_shipped:
            packs.append(pack.laid_over(Library(tuple(packs))) if pack.laid_over else pack)
    return replace(library, packs=tuple(packs))


def _stored_options(mode: str) -> dict[str, Any]:
    return _defaults().options | _defaults().modes.get(mode, {})


def departures(mode: str, options: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """Those of a remembered set-up's options that were not format 1's defaults."""
    stored = {name: read_any(value) for name, value in _stored_options(mode).items()}
    return {name: value for name, value in options.items() if value != stored.get(name)}


def option_defaults(mode: Mode) -> dict[str, OptionValue]:
    """Each option of the mode, as a format 1 file has it unless it says otherwise."""
    stored, today = _stored_options(mode.name), mode.full_options({})
    return {name: read_option(stored[name], today[name]) for name in today if name in stored}


def with_cards_named(
    events: tuple[Event, ...], is_choice: bool, before: Scene, setup: Setup
) -> tuple[Event, ...]:
    """Its events name no card, so those that the viewer shows with one go by their words."""

    def named(event: Event) -> Event:
        at_hand = {piece.card.name for piece in before.pieces if piece.on_mat}
        likely = (c for c in setup.cards.values() if c.name in event.wording)
        whole = (c for c in likely if re.search(rf"(?<!\w){re.escape(c.name)}(?!\w)", event.text))
        others = (card for card in whole if card.name not in at_hand)
        card = max(others, key=lambda card: len(card.name), default=None)
        return event._replace(card=card.id) if card else event

    return tuple(named(e) if is_choice or e.is_in(Category.OFF_TABLE) else e for e in events)
