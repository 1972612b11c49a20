"""Turns a set-up into a first position, or says why it cannot be one."""

import math
from collections.abc import Mapping
from dataclasses import replace

from wylemuir_sim.physics.geometry import TOLERANCE, blocker, is_on_mat
from wylemuir_sim.physics.table import Body
from wylemuir_sim.rules.core.claws import CLAW_SUPPLY, MOST_CLAWS, claws_in_supply
from wylemuir_sim.rules.core.mode import Mode
from wylemuir_sim.rules.core.shot_type import ShotType
from wylemuir_sim.rules.core.state import Draft, Simulate, State
from wylemuir_sim.rules.model.cards import CATACOMB, DISCS, HEROIC, Card, Kind
from wylemuir_sim.rules.model.errors import SetupError
from wylemuir_sim.rules.model.moves import UseTemplate
from wylemuir_sim.rules.model.pieces import LIFTED, STATUSES, Piece, Zone
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS, Entrant, Setup
from wylemuir_sim.rules.model.traits import CARDS
from wylemuir_sim.rules.model.words import did_you_mean, suggest, title_of
from wylemuir_sim.rules.play.deployment import require_room

_OVERSEERS = (Kind.MONSTER, Kind.WARRIOR, Kind.LORD)


def default_name(piece_id: str, card: Card) -> str:
    """The card's name for `orc`, "Orc 2" for `orc_2`, and any other id as a name of its own."""
    stem, _, number = piece_id.rpartition("_")
    if piece_id == card.id:
        return card.name
    if stem == card.id and number.isdigit():
        return f"{card.name} {number}"
    return title_of(piece_id)


def open_game(
    setup: Setup, modes: Mapping[str, Mode], shots: Mapping[str, ShotType], simulate: Simulate
) -> Draft:
    """Raises SetupError."""
    if setup.rules not in (CASTLES, CATACOMBS):
        raise SetupError(f"the rules are {CASTLES} or {CATACOMBS}, not '{setup.rules}'", "rules")
    mode = modes.get(setup.mode)
    if mode is None:
        hint = suggest(setup.mode, modes)
        raise SetupError(f"there is no mode '{setup.mode}'{hint}", "mode")
    options = mode.full_options(setup.options)
    ruleset = mode.ruleset(setup.rules)
    table = setup.mat, setup.obstacles
    state = State(setup, mode, ruleset, shots, options, *table, {}, {}, setup.seed)
    draft = Draft(state, simulate)
    for index, entrant in enumerate(setup.pieces):
        if entrant.id in draft.pieces:
            raise SetupError(f"two pieces are called '{entrant.id}'", "pieces", index, "id")
        draft.put(_piece(draft, entrant, index))
    for index, entrant in enumerate(setup.pieces):
        _relate(draft, entrant, index)
    _check_positions(draft)
    if claws_in_supply(draft) < 0:
        raise SetupError(f"there are only {CLAW_SUPPLY} claws (W34)", "pieces")
    _fill_pools(draft)
    mode.start(draft)
    require_room(draft)
    return draft


def new_piece(state: State, piece_id: str, card: Card, team: str | None) -> Piece:
    """A piece at full health, in its player's hand."""
    health = state.ruleset.starting_health(card)
    held = (card.ability,) if card.ability in state.setup.cards and card.ability else ()
    name = default_name(piece_id, card)
    piece = Piece(piece_id, card, name, team, zone=Zone.HAND, health=health, cards=held)
    return state.ruleset.equipped(state, piece)


def _card(cards: Mapping[str, Card], card_id: str, *field: str | int) -> Card:
    if card_id not in cards:
        raise SetupError(f"there is no card '{card_id}'{did_you_mean(card_id, cards)}", *field)
    return cards[card_id]


def _piece(state: State, entrant: Entrant, index: int) -> Piece:
    where = "pieces", index
    card = _card(state.setup.cards, entrant.card, *where, "card")
    if card.kind not in DISCS:
        raise SetupError(f"{card.name} is a card with no disc", *where, "card")
    for held in CARDS.of(card):
        _check_shots(state, _card(state.setup.cards, held, "cards", card.id, "traits"))
    for held in entrant.cards or ():
        _check_shots(state, _card(state.setup.cards, held, *where, "cards"))
    _check_shots(state, card)
    if not 0 <= entrant.claws <= MOST_CLAWS:
        raise SetupError(f"a rider holds from 0 to {MOST_CLAWS} claws (W34)", *where, "claws")
    if not 0 <= entrant.charge <= (most := state.number("most_charge")):
        raise SetupError(f"a hero holds from 0 to {most} charge (K53)", *where, "charge")
    if entrant.health is not None and entrant.health < 1:
        raise SetupError("a piece starts with at least 1 health", *where, "health")
    for status in entrant.status:  # A mode may have statuses of its own, so only slips are refused.
        if status not in STATUSES and (hint := did_you_mean(status, STATUSES)):
            raise SetupError(f"there is no status '{status}'{hint}", *where, "status")
    piece = new_piece(state, entrant.id, card, _team(entrant, card))
    has_armour = state.is_on("armour") and card.kind is Kind.HERO
    waiting = Zone.RESERVE if piece.is_wyvern else Zone.HAND
    return piece._replace(
        name=entrant.name or (f"Face-down {card.kind}" if entrant.face_down else piece.name),
        at=entrant.at,
        angle=entrant.angle,
        zone=Zone.MAT if entrant.at else waiting,
        health=piece.health and (entrant.health or piece.health),
        claws=entrant.claws,
        charge=entrant.charge,
        armour=int(has_armour) if entrant.armour is None else entrant.armour,
        status=tuple(status for status in entrant.status if status != LIFTED),
        cards=piece.cards if entrant.cards is None else entrant.cards,
        used=entrant.used,
        owner=entrant.owner,
        face_down=entrant.face_down,
        gold=piece.gold if entrant.gold is None else entrant.gold,
        poison=entrant.poison,
    )


def _team(entrant: Entrant, card: Card) -> str | None:
    if card.kind is Kind.WYVERN:  # W9: on neither side, whatever the file says.
        return None
    if card.kind is Kind.TOKEN:
        return entrant.team
    return entrant.team or card.faction or (CATACOMB if card.kind in _OVERSEERS else HEROIC)


def _check_shots(state: State, card: Card) -> None:
    setup = state.setup
    for shot in (shot for sequence in card.sequences for shot in sequence.shots):
        if state.shots[shot.name].taken_by is UseTemplate and shot.name not in setup.templates:
            raise SetupError(f"{card.name} needs a template '{shot.name}'", "templates")
        if shot.name == "summon" and shot.argument:
            _card(setup.cards, shot.argument, "cards", card.id, "sequences")


def _relate(draft: Draft, entrant: Entrant, index: int) -> None:
    """Seat a rider, and tie a loyal wyvern to it."""
    where = "pieces", index
    if entrant.owner is not None and entrant.owner not in draft.pieces:
        hint = did_you_mean(entrant.owner, draft.pieces)
        raise SetupError(f"there is no piece '{entrant.owner}'{hint}", *where, "owner")
    if entrant.loyal and not (entrant.rides or entrant.bond):
        raise SetupError("only a piece that `rides` a wyvern can be `loyal`", *where, "loyal")
    if entrant.rides:
        wyvern = _wyvern_for(draft, entrant, entrant.rides, *where, "rides")
        if draft.rider_of(wyvern.id):
            raise SetupError(f"{wyvern.name} already has a rider", *where, "rides")
        if entrant.bond not in (None, wyvern.id):
            raise SetupError("the owner of a loyal wyvern rides no other (W23)", *where, "rides")
        if entrant.at and (wyvern.at is None or math.dist(entrant.at, wyvern.at) > 0.05):
            raise SetupError("a rider is where its wyvern is, so leave out `at`", *where, "at")
        draft.update(entrant.id, rides=wyvern.id)
        draft.move(wyvern.id, wyvern.at, Zone.MAT if wyvern.at else Zone.HAND)
    if bond := entrant.bond or (entrant.rides if entrant.loyal else None):
        wyvern = _wyvern_for(draft, entrant, bond, *where, "bond")
        if (rider := draft.rider_of(bond)) and rider.id != entrant.id:
            raise SetupError(f"{wyvern.name} is ridden by another (W23)", *where, "bond")
        draft.update(entrant.id, bond=bond)
        draft.update(bond, bond=entrant.id)


def _wyvern_for(state: State, entrant: Entrant, wyvern_id: str, *field: str | int) -> Piece:
    wyvern, piece = state.pieces.get(wyvern_id), state.pieces[entrant.id]
    if wyvern is None:
        hint = did_you_mean(wyvern_id, state.pieces)
        raise SetupError(f"there is no piece '{wyvern_id}'{hint}", *field)
    if not wyvern.is_wyvern:
        raise SetupError(f"{wyvern.name} is not a wyvern", *field)
    if not piece.card.can_ride:
        raise SetupError(f"{piece.name} may not ride a wyvern (W12, W13)", *field)
    if wyvern.bond not in (None, piece.id):
        raise SetupError(f"{wyvern.name} is loyal to another (W23)", *field)
    return wyvern


def _check_positions(state: State) -> None:
    order = {entrant.id: index for index, entrant in enumerate(state.setup.pieces)}
    bodies = state.table.bodies
    for count, body in enumerate(bodies):
        field = "pieces", order[body.id], "at"
        snug = body._replace(radius=body.radius - TOLERANCE)
        if not all(map(math.isfinite, body.at)) or not is_on_mat(state.table, snug):
            raise SetupError(f"'{body.id}' is not wholly on the mat", *field)
        other = blocker(replace(state.table, bodies=bodies[:count]), snug)
        if other is not None:
            name = f"'{other.id}'" if isinstance(other, Body) else "an obstacle"
            raise SetupError(f"'{body.id}' overlaps {name}", *field)


def _fill_pools(draft: Draft) -> None:
    pooled = [p.team for p in draft.pieces.values() if p.team and draft.ruleset.uses_pool(p.card)]
    for team in dict.fromkeys([*draft.mode.pooled_teams(draft), *pooled]):
        draft.pools[team] = draft.mode.pool_size(draft, team)
    for team, count in draft.setup.pools.items():
        if team not in draft.pools:
            raise SetupError(f"the team '{team}' has no pool here", "pools", team)
        if not 1 <= count <= draft.pools[team]:
            raise SetupError(f"this pool holds from 1 to {draft.pools[team]}", "pools", team)
        draft.pools[team] = count
