"""The measurements of the player's own set, kept as an ordinary pack in the user folder."""

from pathlib import Path
from typing import Any, NamedTuple

from wylemuir_sim.files import limits
from wylemuir_sim.files.disk import delete_file, set_aside, stamp_of, user_path
from wylemuir_sim.files.document import Document, read_model
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.fields import FieldError
from wylemuir_sim.files.packs import PackKeys, add_pack, shipped_library
from wylemuir_sim.files.switching import switch_pack
from wylemuir_sim.files.yaml_writing import dump_yaml, write_yaml
from wylemuir_sim.physics.calibration import Profile
from wylemuir_sim.rules.model.cards import Mat, Template
from wylemuir_sim.rules.model.setup import Library


class Stored(NamedTuple):
    profile: Profile
    is_on: bool


def profile_path(*, on: bool = True) -> Path:
    """Only YAML files are read as packs, so another ending switches it off."""
    return user_path("packs", "my-set.yaml" if on else "my-set.yaml.off")


def _existing() -> Path | None:
    return next(filter(stamp_of, (profile_path(), profile_path(on=False))), None)


def load_profile() -> Stored | None:
    """Raises FileError."""
    path = _existing()
    if path is None:
        return None
    keys = read_model(path, PackKeys)
    mat = keys.mats.get(Mat().id)
    size = (mat.width, mat.height) if mat and mat.width and mat.height else None
    try:
        templates = keys.build_templates(shipped_library().templates)
    except FieldError as error:
        raise FileError(path, str(error)) from None
    profile = Profile(keys.physics.given(), size, templates)
    return Stored(profile, path == profile_path())


def profile_in_force(library: Library) -> Profile:
    """What the user's packs, from calibration or written by hand, say of their set."""
    own = Library(tuple(pack for pack in library.packs if not pack.is_shipped))
    physics = {name: value for pack in own.packs for name, value in pack.physics.items()}
    mat = own.mats.get(Mat().id)
    return Profile(physics, mat and (mat.width, mat.height), own.templates)


def save_profile(profile: Profile) -> Path | None:
    """Stores it, switched on. Answers where an unreadable file was put. Raises FileError."""
    aside = None
    if path := _existing():
        try:
            keys = read_model(path, PackKeys)
        except FileError:
            aside = set_aside(path)
        else:
            _guard(path, keys)
            switch_profile(on=True)
    write_yaml(profile_path(), _pack_keys(profile), PackKeys)
    return aside


def forget_profile() -> None:
    """Raises FileError."""
    if path := _existing():
        _guard(path, read_model(path, PackKeys))
        delete_file(path)


def _guard(path: Path, keys: PackKeys) -> None:
    templates = keys.templates.keys() - shipped_library().templates.keys()
    if keys.cards or templates or keys.mats.keys() - _usual_mats().keys():
        cause = "left as it is, since it holds more than measurements; rename it first"
        raise FileError(path, cause)


def switch_profile(*, on: bool) -> None:
    """Raises FileError."""
    source, target = profile_path(on=not on), profile_path(on=on)
    if not stamp_of(source) or (on and stamp_of(target)):
        return
    switch_pack(source, on=on)


def library_with(profile: Profile) -> Library:
    """The shipped content as it would be under a profile."""
    return add_pack(shipped_library(), Document.parse(dump_yaml(_pack_keys(profile)), "profile"))


def _usual_mats() -> dict[str, Mat]:
    """The faces of the one real mat. A mode's board of another size keeps its own."""
    usual, mats = (Mat().width, Mat().height), shipped_library().mats
    return {name: mat for name, mat in mats.items() if (mat.width, mat.height) == usual}


def _pack_keys(profile: Profile) -> dict[str, Any]:
    keys = {"format": limits.FORMAT, "title": "My set", "physics": dict(profile.physics)}
    if sizes := profile.templates.items():
        keys["templates"] = {name: Template(*size)._asdict() for name, size in sizes}
    if profile.mat:
        keys["mats"] = {name: _resized(mat, *profile.mat) for name, mat in _usual_mats().items()}
    return keys


def _resized(mat: Mat, width: float, height: float) -> dict[str, Any]:
    """Its marked spots keep their places on the picture."""
    across, down = width / mat.width, height / mat.height
    spots = [
        spot._asdict() | {"at": (round(spot.at.x * across, 1), round(spot.at.y * down, 1))}
        for spot in mat.obstacles
    ]
    return {"width": width, "height": height, "obstacles": spots}
