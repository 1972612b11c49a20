from pathlib import Path

import pytest

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.settings import Settings, load_settings, save_settings
from wylemuir_sim.rules.model.plans import Pick, Plan
from wylemuir_sim.rules.model.setup import Player

SAMPLE = Path(__file__).parents[1] / "samples" / "settings.yaml"


def store(home, text):
    home.mkdir()
    (home / "settings.yaml").write_text(text, encoding="utf-8")


def test_the_frozen_sample_opens_whole(home):
    store(home, SAMPLE.read_text(encoding="utf-8"))
    settings = load_settings()
    assert settings.model_dump(exclude={"setups"}, exclude_unset=True) == {
        "format": 1, "interface_scale": 1.15, "colour_blind": True, "reduced_motion": True,
        "volume": 0.35, "playback_speed": 0.5, "flick_style": "swipe", "fullscreen": False,
        "tutorial_offered": True, "last_mode": "wyvern_war",
    }  # fmt: skip
    assert settings.plan("team") == Plan(
        "team",
        mat="crypt",
        options={"health": 9, "armour": True, "takebacks": "none"},
        picks={"heroes": (Pick("huntress", "sylvern", "twin_arrows"), Pick("ranger"))},
        players=(
            Player("Zoë", "heroic", ("huntress",), "shaky"),
            Player("no", "catacomb", computer="hard"),
        ),
    )


@pytest.mark.parametrize("name", ["null", "045", "Ζωή: #1", "~", "[x]", "Жанна"])
def test_a_set_up_comes_back_as_it_was_saved(name):
    options = {"a": 1, "b": True, "c": "no", "d": "2"}
    plan = Plan("boss", options=options, picks={"wild": ()}, players=(Player(name, "heroic"),))
    save_settings({"setups": Settings().setups_with(plan)})
    loaded = load_settings().plan("boss")
    assert loaded == plan
    assert list(map(type, loaded.options.values())) == [int, bool, str, str]


def test_saving_keeps_what_another_window_changed():
    save_settings({"volume": 0.1})
    save_settings({"colour_blind": True})
    assert (load_settings().volume, load_settings().colour_blind) == (0.1, True)


@pytest.mark.parametrize("text", ["volume: 7\n", "format: 3\n", "volume: [\n", "volum: 1\n"])
def test_a_file_that_cannot_be_read_is_refused_and_kept(home, text):
    store(home, text)
    with pytest.raises(FileError, match=r"settings\.yaml"):
        load_settings()
    assert save_settings({"volume": 0.2}).read_text() == text
    assert load_settings().volume == 0.2
