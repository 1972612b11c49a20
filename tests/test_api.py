import json

import pytest

import wylemuir_sim
from tests.support.records import TABLE
from tests.support.reviews import AT_THE_FAR_FOE, last_token
from wylemuir_sim import Act, FileError, Flick, IllegalMoveError, Match, load, new_match
from wylemuir_sim.cli.main import main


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


def test_a_script_against_the_computer_plays_the_game_that_selfplay_does(capsys):
    match, moves = new_match("team", 4, {"health": 3}), 0
    assert match.pools == {"heroic": 3, "catacomb": 3}
    while match.turn:
        match.play(match.computer_move("easy"), hand="shaky")
        moves += 1
    words = "selfplay --seed 4 --games 1 --jobs 1 --players easy --option health=3 --json"
    main(words.split())
    game = json.loads(capsys.readouterr().out)
    assert (match.winner, moves) == (game["winner"], game["moves"])
    assert match.obstacles
    assert (match.mat.width, match.mat.height) == (700, 450)


def test_a_copy_goes_its_own_way_and_keeps_its_past(match, tmp_path):
    match.play(Act("ada"))
    twin = match.copy()
    twin.play(Flick("rush", 0, 600))
    assert (match.pieces["ada"].at[0], round(twin.pieces["ada"].at[0])) == (100, 161)
    twin.save(tmp_path / "twin.yaml")
    assert load(tmp_path / "twin.yaml").pieces["ada"].at == pytest.approx(twin.pieces["ada"].at)


def test_a_view_hides_the_other_sides_guards_and_cannot_be_saved(tmp_path):
    def hidden(match, team):
        return [p.card.id for p in match.pieces.values() if p.face_down and p.team == team]

    seen, true = set(), set()
    for seed in range(6):
        match = new_match("ambush", seed)
        view = match.view("heroic")
        assert hidden(view, "heroic") == hidden(match, "heroic")
        seen.add(tuple(hidden(view, "catacomb")))
        true.add(tuple(hidden(match, "catacomb")))
    assert len(seen) == 1 < len(true)
    with pytest.raises(FileError, match="view"):
        view.save(tmp_path / "view.yaml")


def test_a_hand_does_not_excuse_an_impossible_flick(match):
    match.play(Act("ada"))
    with pytest.raises(IllegalMoveError, match="speed"):
        match.play(Flick("rush", 0, 1e6), hand="steady")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda match: new_match("taem"), "'team'"),
        (lambda match: new_match(options={"helth": 3}), "'health'"),
        (lambda match: match.view("heroik"), "'heroic'"),
        (lambda match: match.computer_move("hrad"), "'hard'"),
        (lambda match: match.play(Act("ada"), hand="stedy"), "'steady'"),
    ],
)
def test_a_wrong_word_gets_the_nearest_one(match, call, words):
    with pytest.raises(ValueError, match=words):
        call(match)


def test_the_coach_and_the_review_answer_a_script():
    match = Match(last_token("shaky"))
    with pytest.raises(IllegalMoveError, match="no shot to aim"):
        match.suggest("steady")
    match.play(Act("ada"))
    flick, odds = match.suggest("shaky")
    assert odds > 0.99
    assert flick.angle == pytest.approx(90, abs=10)
    assert match.odds(AT_THE_FAR_FOE, "exact") == 1
    # Within asin(25 / 400) of the line, at a spread of 5.25°, and not 1.8 spreads too soft.
    assert match.odds(AT_THE_FAR_FOE, "shaky") == pytest.approx(0.505 * 0.96, abs=0.02)
    with pytest.raises(IllegalMoveError, match="not missile"):
        match.odds(Flick("missile", 0, 900), "shaky")
    match.play(AT_THE_FAR_FOE)
    review = match.review()
    assert [move.verdict for move in review.moves] == ["good", "blunder"]
    assert review.teams["heroic"].luck > 0
