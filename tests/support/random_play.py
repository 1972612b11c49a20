"""Random legal play, with what must hold after every move in every mode."""

from dataclasses import replace
from random import Random

from wylemuir_sim.game.game import Game
from wylemuir_sim.physics.geometry import blocker, is_on_mat
from wylemuir_sim.players.random_player import offers_of, random_answer, random_move
from wylemuir_sim.rules.model.errors import IllegalMoveError, SetupError
from wylemuir_sim.rules.model.moves import Act
from wylemuir_sim.rules.model.pieces import LIFTED
from wylemuir_sim.rules.model.plans import Pick, Plan

_SLACK = 0.005


def random_setup(mode, library, random):
    """A set-up with random options, mat and cards, as the set-up screen could make it."""
    for _ in range(200):
        options = {spec.id: _random_value(spec, random) for spec in mode.options if spec.listed}
        try:
            rosters = mode.rosters(library, mode.full_options(options))
            taken = set()
            picks = {roster.id: _random_picks(roster, taken, random) for roster in rosters}
            mat = random.choice(mode.mats(library) or [None])
            return mode.setup(library, Plan(mode.name, random.getrandbits(32), mat, options, picks))
        except SetupError:
            continue
    raise AssertionError(f"{mode.name} refuses every plan made of its own offers")


def _random_value(spec, random):
    if isinstance(spec.default, bool):
        return random.random() < 0.5
    if isinstance(spec.default, int):
        low, high = spec.limits
        return random.randint(max(low, spec.default // 2), min(high, spec.default + 2))
    return random.choice(spec.choices)


def _random_picks(roster, taken, random):
    def take(candidates, group):
        free = [each for each in candidates if (group, each) not in taken]
        chosen = random.choice(free or candidates or [None])
        taken.add((group, chosen))
        return chosen

    return tuple(
        Pick(
            random.choice(roster.candidates) if roster.repeats else take(roster.candidates, "disc"),
            take(roster.wyverns, "disc"),
            take(roster.abilities, roster.id),
        )
        for _ in range(random.randint(roster.least, roster.most))
    )


def play_randomly(setup, seed, most_moves, thoroughness=0.1):
    """Yields each game in turn. That share of the prompts has every offered answer tried."""
    random = Random(seed)
    game = Game.start(setup)
    check_position(game)
    yield game
    for number in range(1, most_moves + 1):
        if game.prompt is None:
            return
        move = None
        try:
            if random.random() < thoroughness:
                check_answers(game, random)
            move = random_move(game, random)
            before, game = game, game.play(move, paths=False)
            check_position(game)
            check_counters(before, game)
        except Exception as error:
            error.add_note(f"{setup.mode}, seed {seed}, move {number}: {move}")
            error.add_note("\n".join(event.text for event in game.events))
            raise
        yield game


def check_answers(game, random):
    """Everything offered is accepted, and everything barred is refused."""
    for offer in offers_of(game.prompt):
        move = random_answer(game, offer, random)
        assert move is not None, f"no room for {offer.name}"
        after = game.play(move, paths=False)
        check_position(after)
        check_counters(game, after)
    for option in game.prompt.barred:
        try:
            game.play(option.move, paths=False)
        except IllegalMoveError:
            continue
        raise AssertionError(f"{option.move} is barred, but was accepted")


def check_position(game):
    prompt = game.prompt
    assert (prompt is None) == (game.winner is not None)
    if prompt:
        assert prompt.text
        assert next(offers_of(prompt), None), f"no answer to: {prompt.text}"
    assert all(event.text for event in game.events)
    for piece in game.pieces.values():
        assert (piece.at is not None) == piece.on_mat, piece
        assert not piece.on_mat or piece.health is None or piece.health > 0, piece
        assert 0 <= piece.claws <= 5, piece
        assert 0 <= piece.charge <= game.state.number("most_charge"), piece
        _check_rider(game, piece)
    assert sum(piece.claws for piece in game.pieces.values()) <= 41
    for team, count in (game.pools or {}).items():
        assert 0 <= count <= game.state.mode.pool_size(game.state, team)
    # A question in the middle of a shot comes before stray discs are put back (C24).
    if prompt is None or prompt.flicks or prompt.templates or prompt.places or _offers_acts(prompt):
        _check_table(game.state.table)


def _offers_acts(prompt):
    return any(isinstance(option.move, Act) for option in prompt.options)


def _check_rider(game, piece):
    if piece.bond:
        assert game.pieces[piece.bond].bond == piece.id, piece
    if LIFTED in piece.status:
        assert piece.rides, piece
        assert game.scene.action or game.prompt, f"{piece.id} is left lifted"
    if piece.is_wyvern:
        assert (piece.team, piece.damage, piece.rides) == (None, 0, None), piece
    if piece.rides:
        wyvern = game.pieces[piece.rides]
        assert wyvern.is_wyvern, piece
        assert piece.card.can_ride, piece
        assert (piece.at, piece.zone) == (wyvern.at, wyvern.zone), piece
        assert [p.id for p in game.pieces.values() if p.rides == wyvern.id] == [piece.id]
        assert (piece.bond, wyvern.bond) in [(None, None), (wyvern.id, piece.id)], piece


def _check_table(table):
    for index, body in enumerate(table.bodies):
        snug = body._replace(radius=body.radius - _SLACK)
        assert is_on_mat(table, snug), f"{body.id} is off the mat"
        other = blocker(replace(table, bodies=table.bodies[:index]), snug)
        assert other is None, f"{body} overlaps {other}"


def check_counters(before, after):
    """No claw or health token comes or goes without the log saying so."""

    def logged(kind, rule=None):
        events = (event for event in after.events if event.kind == kind)
        return sum(event.amount for event in events if rule in (None, event.rule))

    def change(counter):
        now, then = (sum(getattr(p, counter) for p in g.pieces.values()) for g in (after, before))
        return now - then

    assert change("claws") == logged("claws")
    assert change("charge") == logged("charge")
    if after.pools and after.state.mode.group in ("match", "practice"):
        _check_tokens(before, after, logged)


def _check_tokens(before, after, logged):
    """Whatever left a pool is on a card, discarded, or the subject of the open question."""
    regenerated = logged("healed", "C59") + logged("healed", "C68")  # From outside the game.
    lost = sum(before.pools.values()) + regenerated - sum(after.pools.values())
    gained = sum(e.amount for e in after.events if e.kind == "charge" and e.rule in ("K47", "K50"))
    assert lost + _in_transit(before) == gained + logged("discarded") + _in_transit(after)


def _in_transit(game):
    return sum(getattr(step, "tokens", 0) for step in game.state.agenda)
