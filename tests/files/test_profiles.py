from pathlib import Path

import pytest

from tests.support.records import SAMPLES
from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.packs import load_library, shipped_library
from wylemuir_sim.files.profiles import (
    forget_profile,
    load_profile,
    profile_path,
    save_profile,
    switch_profile,
)
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.physics.calibration import Profile

PROFILE = Profile({"medium": 26, "mat_friction": 0.3443, "restitution": 0.6837}, (760, 480))


def test_a_profile_is_an_ordinary_pack():
    save_profile(PROFILE)
    library, faults = load_library()
    assert faults == ()
    assert (library.physics.medium, library.physics.large) == (26, 35)
    mat, usual = library.mats["crypt"], shipped_library().mats["crypt"]
    assert (mat.width, mat.height, mat.face) == (760, 480, usual.face)
    (x, y), spot = usual.obstacles[0].at, mat.obstacles[0].at
    assert spot == pytest.approx((x * 760 / 700, y * 480 / 450), abs=0.05)


def test_switched_off_it_is_kept_but_not_used():
    save_profile(PROFILE)
    switch_profile(on=False)
    assert load_library()[0].physics == shipped_library().physics
    assert load_profile() == (PROFILE, False)
    save_profile(Profile({"medium": 27}))
    assert [path.name for path in profile_path().parent.iterdir()] == ["my-set.yaml"]
    forget_profile()
    assert load_profile() is None


def test_the_frozen_profile_opens():
    write_atomically(profile_path(), (SAMPLES / "my-set.yaml").read_bytes())
    assert load_profile() == (PROFILE, True)


def test_an_unreadable_file_is_set_aside():
    write_atomically(profile_path(), "physics: [")
    assert save_profile(PROFILE).read_text() == "physics: ["
    assert load_profile() == (PROFILE, True)


@pytest.mark.parametrize("change", [forget_profile, lambda: save_profile(PROFILE)])
def test_cards_added_by_hand_are_never_lost(change):
    text = "cards: {tin: {kind: hero}}"
    write_atomically(profile_path(), text)
    with pytest.raises(FileError, match="more than measurements"):
        change()
    assert profile_path().read_text() == text


def test_a_shipped_example_plays_as_it_was_written():
    save_profile(PROFILE)
    libraries = load_library()[0], shipped_library()
    own, usual = (read_scenario("first_arrow", library).play().scene for library in libraries)
    assert own == usual


def test_the_frozen_profile_with_templates_opens_and_survives_being_saved_again():
    sample = Path(__file__).parents[1] / "samples" / "format2" / "my-set.yaml"
    write_atomically(profile_path(), sample.read_text(encoding="utf-8"))
    physics = {"mat_friction": 0.4494, "rim_friction": 0.282, "obstacle_restitution": 0.602}
    save_profile(load_profile().profile)
    assert load_profile().profile == Profile(physics, None, {"short": (0, 100, 36)})
    assert load_library()[0].templates["short"] == (0, 100, 36)
