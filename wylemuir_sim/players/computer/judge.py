"""What a position is worth to one team, in points of damage dealt."""

from typing import NamedTuple

from wylemuir_sim.physics.table import Point
from wylemuir_sim.players.computer.estimates import Form, Outlook, Promise, Target, promises
from wylemuir_sim.players.computer.sightlines import (
    Aimer,
    Disc,
    Sightlines,
    discs_on,
    obstacle_discs,
)
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.core.steps import Owed
from wylemuir_sim.rules.model.cards import CHARACTERS, Card, Kind, Mat
from wylemuir_sim.rules.model.options import STRIKE_HITS_LOYAL_RIDERS
from wylemuir_sim.rules.model.pieces import LIFTED, ON_MAT, Piece, Zone
from wylemuir_sim.rules.model.sequences import Sequence

VICTORY = 40.0
_MINION_HEALTH = 0.3
_PRESENCE = 0.6  # Being on the mat at all.
_FIREPOWER = 0.5  # For each damage that a piece's best free sequence can do.
_WILD_SEAT = 1.1
_LOYAL_SEAT = 0.5
_CHARGE = 0.25
_CLAW = 0.55
_IDLE = 1.3
_STATUS = 0.3
_CARD_HELD = 0.3
_CARD_SPENT = 0.4
_HIT, _KILL, _UNSEATING = 1.1, 0.7, 0.4  # What a shot at a foe can be expected to bring.
_THEIR_THREAT = 0.4
_OUR_THREAT = 0.2
_ALREADY_ACTED = 0.6  # A threat counts for less when the table will change before it is made.
_LONG_GAME = 6  # With fewer tokens than this in a pool, savings start to lose their point.
_CLEARED_TABLE = 2.0
_BRINK, _BRINK_WIDTH = 0.3, 90.0  # Lying on the very edge, and how far in that still tells.
_OUT, _RESERVE, _ANTIENT = Zone.OUT, Zone.RESERVE, Kind.ANTIENT


class _Figure(NamedTuple):
    """What a piece comes to, wherever the others lie."""

    piece: Piece
    disc: Disc | None = None  # None off the mat, and for a rider.
    material: float | None = None  # None for all but the characters in play.
    target: Target | None = None  # None off the mat.
    sequences: tuple[tuple[Promise, ...], ...] = ()  # Those that it threatens with.


class Judge:
    """Values the positions that can follow from `root`."""

    def __init__(self, root: State, team: str, touch: Aimer, caution: float = 1.0) -> None:
        self.team, self.touch, self._caution = team, touch, caution
        self._chapter = root.mode.chapter(root)
        rivals = {p.team for p in root.characters() if root.ruleset.is_foe(team, p)}
        self._had_foes = bool(rivals)
        self._rival_share = 1 / max(1, len(rivals - {None}))
        self._thrift = min(1.0, min(root.pools.values(), default=_LONG_GAME) / _LONG_GAME)
        self._repertoires: dict[str, tuple[tuple[tuple[Promise, ...], ...], float]] = {}
        self._figures = {piece.id: self._figure(root, piece) for piece in root.pieces.values()}
        discs = (*discs_on(root).values(), *obstacle_discs(root.obstacles))
        self._sightlines = Sightlines(touch, discs)

    def value(self, state: State) -> float:
        team, is_foe = self.team, state.ruleset.is_foe
        total = state.mode.standing(state, team)
        for owner, tokens in state.pools.items():
            total += tokens if owner == team else -tokens * self._rival_share
        figures, against = self._figures_of(state), 0.0
        for piece, _, material, _, _ in figures:
            if material is None:
                continue
            if piece.team == team:
                total += material
            elif is_foe(team, piece):
                against += material * self._rival_share
        if state.winner is not None:
            return total - against + (VICTORY if state.winner == team else -VICTORY)
        is_gone = not any(figure.target and figure.piece.team == team for figure in figures)
        if is_gone and state.mode.chapter(state) != self._chapter:
            # The foes that wait in the next chapter are no reason to linger in this one.
            return total + _CLEARED_TABLE * self._had_foes
        return total - against + self._prospects(state, figures)

    def threats(self, state: State) -> list[tuple[Piece, float]]:
        """Our characters on the mat and then their foes, each with the harm that it could do."""
        seen = self._survey(state, self._figures_of(state))
        return [(piece, threat) for piece, _, threat in seen]

    def due(self, state: State, piece: Piece, debt: Owed, outlook: Outlook) -> float:
        """What a character can expect from shots that it is owed."""
        if debt.sequence is None:
            return max(map(outlook.worth, self._figure(state, piece).sequences), default=0.0)
        shots = promises(debt.sequence, debt.done)
        worth = outlook.worth(shots)
        if piece.rides or not any(shot.form is Form.BODY and not shot.moved for shot in shots):
            return worth
        if mounts := free_mounts(state, piece):
            discs = discs_on(state)
            others = (*discs.values(), *obstacle_discs(state.obstacles))
            prize = 0.8 * (_WILD_SEAT * self._thrift + (len(shots) > 1))
            for wyvern in mounts:
                chance = self.touch.chance_to_hit(discs[piece.id], discs[wyvern.id], others)
                worth = max(worth, prize * chance)
        return worth

    def best_promise(self, state: State, actor: Piece, sequences: list[Sequence]) -> float:
        """The most that a character could expect from one of these, where it stands."""
        outlook = self.outlook(state, actor)
        return max((outlook.worth(promises(sequence)) for sequence in sequences), default=0.0)

    def outlook(self, state: State, actor: Piece, start: Disc | None = None) -> Outlook:
        """What a character sees from its disc, or would see from another spot."""
        discs = discs_on(state)
        own = discs.pop(actor.rides or actor.id)
        others, start = (*discs.values(), *obstacle_discs(state.obstacles)), start or own
        foes = (p for p in state.characters() if state.ruleset.is_foe(self.team, p))
        targets = [_target(state, p, discs[p.rides or p.id]) for p in foes if p is not actor]
        chances = [self.touch.chance_to_hit(start, target.disc, others) for target in targets]
        return Outlook(start, targets, chances, state.setup.templates)

    def _figures_of(self, state: State) -> list[_Figure]:
        """A move leaves most pieces as they were. What a status means may depend on the rest."""
        known = self._figures
        return [
            figure
            if (figure := known.get(name)) and figure.piece is piece and not piece.status
            else self._figure(state, piece)
            for name, piece in state.pieces.items()
        ]

    def _figure(self, state: State, piece: Piece) -> _Figure:
        is_in_play = piece.card.kind in CHARACTERS and piece.zone is not _OUT
        material = self._material(state, piece) if is_in_play else None
        if piece.zone is not ON_MAT or piece.at is None:
            return _Figure(piece, None, material)
        under = state.disc_of(piece)
        disc = (*piece.at, state.setup.physics.radius(under.card.size))
        if not is_in_play:
            return _Figure(piece, disc)
        sequences = self._repertoire(under.card)[0]
        if piece.status and state.ruleset.why_idle(state, piece):
            sequences = ()
        elif piece.rides:  # Claws have a worth of their own.
            sequences = sequences[:1]
        target = _target(state, piece, disc)
        return _Figure(piece, None if piece.rides else disc, material, target, sequences)

    def _material(self, state: State, piece: Piece) -> float:
        worth = (piece.health or 0) * _health_worth(state, piece) + piece.armour
        savings = _CHARGE * piece.charge + _CLAW * piece.claws
        savings += _CARD_HELD * len(piece.cards) - _CARD_SPENT * len(piece.used)
        if piece.zone is not _RESERVE:
            card = state.pieces[piece.rides].card if piece.rides else piece.card
            savings += _PRESENCE + _FIREPOWER * self._repertoire(card)[1]
            if piece.rides:
                savings += _WILD_SEAT if piece.rides_wild else _LOYAL_SEAT
        if piece.status and piece.status != (LIFTED,):
            is_idle = piece.on_mat and state.ruleset.why_idle(state, piece)
            worth -= _IDLE if is_idle else _STATUS
        if piece.team == self.team and piece.at:
            worth -= self._caution * _BRINK * _nearness_to_the_edge(piece.at, state.mat)
        return worth + savings * self._thrift

    def _repertoire(self, card: Card) -> tuple[tuple[tuple[Promise, ...], ...], float]:
        """A card's sequences, and the most harm that a free one can do."""
        known = self._repertoires.get(card.id)
        if known is None:
            sequences = tuple(map(promises, card.sequences))
            free = sequences[:1] if card.kind is Kind.WYVERN else sequences
            most = max((sum(shot.harm for shot in shots) for shots in free), default=0.0)
            known = self._repertoires[card.id] = sequences, most
        return known

    def _prospects(self, state: State, figures: list[_Figure]) -> float:
        """The shots still owed in this turn, and what each side threatens after it."""
        owed = [debt for step in state.agenda for debt in step.owed(state)]
        if not (self._caution or owed):
            return 0.0
        total = 0.0
        for piece, outlook, threat in self._survey(state, figures):
            if piece.team == self.team:
                total += threat * self._caution * _OUR_THREAT
            else:
                urgency = _ALREADY_ACTED if piece.id in state.acted else 1.0
                total -= threat * self._caution * _THEIR_THREAT * urgency * self._rival_share
            for debt in owed:
                if debt.actor == piece.id:
                    due = debt.share * self.due(state, piece, debt, outlook.only(debt.only))
                    total += due if debt.team == self.team else -due * self._rival_share
        return total

    def _survey(self, state: State, figures: list[_Figure]) -> list[tuple[Piece, Outlook, float]]:
        """What each character sees and threatens. A line of sight is as good from either end."""
        discs, ours, theirs, friends, foes = [], [], [], [], []
        for figure in figures:
            piece, disc, _, target, _ = figure
            if disc:
                discs.append(disc)
            if target and piece.team == self.team:
                ours.append(figure)
                friends.append(target)
            elif target and state.ruleset.is_foe(self.team, piece):
                theirs.append(figure)
                foes.append(target)
        discs += obstacle_discs(state.obstacles)
        rows = self._sightlines.chances([t.disc for t in friends], [t.disc for t in foes], discs)
        columns = list(zip(*rows, strict=True)) or [()] * len(foes)
        seen, templates = [], state.setup.templates
        for side, own, targets, views in (
            (ours, friends, foes, rows),
            (theirs, foes, friends, columns),
        ):
            for index, (piece, _, _, _, sequences) in enumerate(side):
                outlook = Outlook(own[index].disc, targets, views[index], templates)
                threat = max(map(outlook.worth, sequences)) if sequences else 0.0
                seen.append((piece, outlook, threat))
        return seen


def _nearness_to_the_edge(at: Point, mat: Mat) -> float:
    """From 0 to 1. Out there a disc is far from the next fight, whatever it hides from now."""
    return max(0.0, 1 - min(at.x, at.y, mat.width - at.x, mat.height - at.y) / _BRINK_WIDTH)


def _health_worth(state: State, piece: Piece) -> float:
    """A team with a pool loses by its pool, however its minions fare."""
    return _MINION_HEALTH if piece.team in state.pools else 1.0


def _target(state: State, piece: Piece, disc: Disc) -> Target:
    if piece.rides_wild:
        return Target(piece.id, disc, _UNSEATING, True, True)
    worth = _HIT
    if piece.health is not None:
        worth = _HIT * _health_worth(state, piece) + _KILL * (piece.health == 1)
    is_spared = piece.rides is not None and not state.is_on(STRIKE_HITS_LOYAL_RIDERS.id)
    return Target(piece.id, disc, 0.0 if piece.card.kind is _ANTIENT else worth, is_spared, False)


def free_mounts(state: State, piece: Piece) -> list[Piece]:
    """The riderless wyverns that a character could take."""
    pieces = state.pieces.values()
    ridden = {other.rides for other in pieces}
    wyverns = [p for p in pieces if p.is_wyvern and p.zone is ON_MAT and p.id not in ridden]
    return [w for w in wyverns if state.ruleset.why_not_mount(state, piece, w) is None]
