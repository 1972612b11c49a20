"""A Setup as the keys of a scenario."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from typing import Any

from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.cards import Card, Mat
from wylemuir_sim.rules.model.setup import Entrant, OptionValue, Player, Setup


def head_keys(setup: Setup) -> dict[str, Any]:
    players = [_unlike_defaults(player) for player in setup.players]
    return _filled({"rules": setup.rules, "mode": setup.mode, "players": players})


def table_keys(setup: Setup, base: Setup | None) -> dict[str, Any]:
    """The rest of a set-up, `seed` first. With no `base` it depends on nothing outside it."""
    shipped_mat = base is not None and base.mats.get(setup.mat.id) == setup.mat
    mats = _unlike(setup.mats, base.mats if base else {})
    templates = _unlike(setup.templates, base.templates if base else {})
    cards = _unlike(setup.cards, base.cards if base else {})
    keys = {
        "seed": setup.seed,
        "mat": setup.mat.id if shipped_mat else {"id": setup.mat.id, **_mat_keys(setup.mat)},
        "physics": _unlike(asdict(setup.physics), asdict(base.physics) if base else {}),
        "options": setup.options if base else _options_in_force(setup),
        "obstacles": [obstacle._asdict() for obstacle in setup.obstacles],
        "pieces": [_unlike_defaults(piece) for piece in setup.pieces],
        "pools": setup.pools,
        "templates": {name: template._asdict() for name, template in templates.items()},
        "mats": {mat_id: _mat_keys(mat) for mat_id, mat in mats.items()},
        "cards": {card_id: _card_keys(card) for card_id, card in cards.items()},
    }
    return _filled(keys)


def _card_keys(card: Card) -> dict[str, Any]:
    """A card for writing. Its size is always given, so that it never depends on a default."""
    blank = Card(card.id, card.kind)
    keys = {
        each.name: getattr(card, each.name)
        for each in fields(card)
        if each.name in ("kind", "size") or getattr(card, each.name) != getattr(blank, each.name)
    }
    if card.sequences:
        keys["sequences"] = [str(sequence) for sequence in card.sequences]
    return keys | _image_key(card)


def _mat_keys(mat: Mat) -> dict[str, Any]:
    keys: dict[str, Any] = {"name": mat.name, "width": mat.width, "height": mat.height}
    keys |= {"edge": "walls" if mat.walls else "open", "face": mat.face, "home": mat.home}
    keys |= _image_key(mat)
    return keys | {"obstacles": [obstacle._asdict() for obstacle in mat.obstacles]}


def _image_key(pictured: Card | Mat) -> dict[str, str]:
    return {"image": pictured.image.name} if pictured.image else {}


def _options_in_force(setup: Setup) -> Mapping[str, OptionValue]:
    """Defaults too, since a later release may choose others."""
    mode = modes().get(setup.mode)
    defaults = mode.full_options({}) if mode else {}
    return {**defaults, **setup.options}


def _unlike(values: Mapping[str, Any], base: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if base.get(key) != value}


def _unlike_defaults(row: Entrant | Player) -> dict[str, Any]:
    defaults = row._field_defaults
    return {k: v for k, v in row._asdict().items() if k not in defaults or defaults[k] != v}


def _filled(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value or value == 0}
