import pytest

import wylemuir_sim
from tests.support.records import TABLE
from wylemuir_sim import Act, FileError, Flick, IllegalMoveError, load


@pytest.fixture
def match(tmp_path):
    (tmp_path / "table.yaml").write_text(TABLE, encoding="utf-8")
    return load(tmp_path / "table.yaml")


def test_every_public_name_exists():
    assert [getattr(wylemuir_sim, name).__name__ for name in wylemuir_sim.__all__] == list(
        wylemuir_sim.__all__
    )


def test_every_listed_move_is_legal(match):
    for move in match.legal_moves():
        match.play(move)
        for reply in match.legal_moves():
            match.play(reply)
            match.undo()
        match.undo()
    assert Act("ada", 3) in match.legal_moves()


def test_a_bare_flick_follows_the_closed_form_and_changes_nothing(match):
    assert match.simulate("ada", 0, 600) == {"ada": pytest.approx((161.162, 225), abs=1e-3)}
    assert match.simulate("ada", 180, 2000) == {"ada": None}
    assert match.pieces["ada"].at == (100, 225)


@pytest.mark.parametrize("flick", [("adda", 0, 1), ("ada", float("nan"), 1), ("ada", 0, 1e6)])
def test_an_impossible_bare_flick_is_refused(match, flick):
    with pytest.raises(IllegalMoveError):
        match.simulate(*flick)


def test_a_saved_match_loads_where_it_stood(match, tmp_path):
    match.play(Act("ada", 3))
    match.play(Flick("missile", 90, 600, origin=(100, 250)))
    match.save(tmp_path / "game.yaml")
    assert load(tmp_path / "game.yaml").pieces["grub"].health == 2


def test_a_broken_pack_stops_a_script(match, tmp_path):
    with pytest.raises(FileError, match="no such file"):
        load(tmp_path / "table.yaml", packs=[tmp_path / "gone.yaml"])


def test_a_pack_that_is_put_by_as_text_does_not_stop_a_script(match, tmp_path, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "old.yaml.txt").write_text("physics: {medium: 30}", encoding="utf-8")
    assert load(tmp_path / "table.yaml").pieces == match.pieces
