"""What a position is worth to one team, in points of damage dealt."""

from collections.abc import Iterator

from wylemuir_sim.players.computer.estimates import Form, Outlook, Promise, Target, promises
from wylemuir_sim.players.computer.sightlines import Aimer, Disc, discs_on, obstacle_discs
from wylemuir_sim.rules.core.state import State
from wylemuir_sim.rules.core.steps import Owed
from wylemuir_sim.rules.model.cards import CHARACTERS, Card, Kind
from wylemuir_sim.rules.model.options import STRIKE_HITS_LOYAL_RIDERS
from wylemuir_sim.rules.model.pieces import LIFTED, Piece, Zone
from wylemuir_sim.rules.model.sequences import Sequence

VICTORY = 40.0
_MINION_HEALTH = 0.3
_PRESENCE = 0.6  # Being on the mat at all.
_FIREPOWER = 0.5  # For each damage that a piece's best free sequence can do.
_WILD_SEAT = 1.1
_LOYAL_SEAT = 0.5
_CHARGE = 0.25
_CLAW = 0.35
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


class Judge:
    """Values the positions that can follow from `root`."""

    def __init__(self, root: State, team: str, touch: Aimer, caution: float = 1.0) -> None:
        self.team, self.touch, self._caution = team, touch, caution
        self._chapter = root.mode.chapter(root)
        rivals = {p.team for p in root.characters() if root.ruleset.is_foe(team, p)}
        self._had_foes = bool(rivals)
        self._rival_share = 1 / max(1, len(rivals - {None}))
        self._thrift = min(1.0, min(root.pools.values(), default=_LONG_GAME) / _LONG_GAME)
        self._repertoires: dict[str, tuple[list[tuple[Promise, ...]], float]] = {}

    def value(self, state: State) -> float:
        team, is_foe = self.team, state.ruleset.is_foe
        total = state.mode.standing(state, team)
        for owner, tokens in state.pools.items():
            total += tokens if owner == team else -tokens * self._rival_share
        ours, theirs, against = [], [], 0.0
        for piece in state.pieces.values():
            if piece.card.kind in CHARACTERS and piece.zone is not Zone.OUT:
                if piece.team == team:
                    total += self._material(state, piece)
                    ours += [piece] if piece.zone is Zone.MAT else []
                elif is_foe(team, piece):
                    against += self._material(state, piece) * self._rival_share
                    theirs += [piece] if piece.zone is Zone.MAT else []
        if state.winner is not None:
            return total - against + (VICTORY if state.winner == team else -VICTORY)
        if not ours and state.mode.chapter(state) != self._chapter:
            # The foes that wait in the next chapter are no reason to linger in this one.
            return total + _CLEARED_TABLE * self._had_foes
        return total - against + self._prospects(state, ours, theirs)

    def best_promise(self, state: State, actor: Piece, sequences: list[Sequence]) -> float:
        """The most that a character could expect from one of these, where it stands."""
        outlook = self.outlook(state, actor)
        return max((outlook.worth(promises(sequence)) for sequence in sequences), default=0.0)

    def outlook(self, state: State, actor: Piece, start: Disc | None = None) -> Outlook:
        """What a character sees from its disc, or would see from another spot."""
        discs = discs_on(state)
        own = discs.pop(actor.rides or actor.id)
        others, start = (*discs.values(), *obstacle_discs(state.obstacles)), start or own
        foes = (p for p in state.characters() if p is not actor)
        targets = [_target(state, p, discs) for p in foes if state.ruleset.is_foe(self.team, p)]
        chances = [self.touch.chance_to_hit(start, target.disc, others) for target in targets]
        return Outlook(start, targets, chances, state.setup.templates)

    def _material(self, state: State, piece: Piece) -> float:
        worth = (piece.health or 0) * _health_worth(state, piece) + piece.armour
        savings = _CHARGE * piece.charge + _CLAW * piece.claws
        savings += _CARD_HELD * len(piece.cards) - _CARD_SPENT * len(piece.used)
        if piece.zone is not Zone.RESERVE:
            card = state.pieces[piece.rides].card if piece.rides else piece.card
            savings += _PRESENCE + _FIREPOWER * self._repertoire(card)[1]
            if piece.rides:
                savings += _WILD_SEAT if piece.rides_wild else _LOYAL_SEAT
        if piece.status and piece.status != (LIFTED,):
            is_idle = piece.on_mat and state.ruleset.why_idle(state, piece)
            worth -= _IDLE if is_idle else _STATUS
        return worth + savings * self._thrift

    def _repertoire(self, card: Card) -> tuple[list[tuple[Promise, ...]], float]:
        """A card's sequences, and the most harm that a free one can do."""
        known = self._repertoires.get(card.id)
        if known is None:
            sequences = [promises(sequence) for sequence in card.sequences]
            free = sequences[:1] if card.kind is Kind.WYVERN else sequences
            most = max((sum(shot.harm for shot in shots) for shots in free), default=0.0)
            known = self._repertoires[card.id] = sequences, most
        return known

    def _prospects(self, state: State, ours: list[Piece], theirs: list[Piece]) -> float:
        """The shots still owed in this turn, and what each side threatens after it."""
        owed = [debt for step in state.agenda for debt in step.owed(state)]
        if not (self._caution or owed):
            return 0.0
        total = 0.0
        for piece, outlook in self._outlooks(state, ours, theirs):
            threat = self._threat(state, piece, outlook)
            if piece.team == self.team:
                total += threat * self._caution * _OUR_THREAT
            else:
                urgency = _ALREADY_ACTED if piece.id in state.acted else 1.0
                total -= threat * self._caution * _THEIR_THREAT * urgency * self._rival_share
            for debt in owed:
                if debt.actor == piece.id:
                    due = debt.share * self._due(state, piece, debt, outlook.only(debt.only))
                    total += due if debt.team == self.team else -due * self._rival_share
        return total

    def _outlooks(
        self, state: State, ours: list[Piece], theirs: list[Piece]
    ) -> Iterator[tuple[Piece, Outlook]]:
        """A line of sight is taken to be as good from either end."""
        discs, templates, chance = discs_on(state), state.setup.templates, self.touch.chance_to_hit
        others = (*discs.values(), *obstacle_discs(state.obstacles))
        friends = [_target(state, piece, discs) for piece in ours]
        foes = [_target(state, piece, discs) for piece in theirs]
        rows = [[chance(friend.disc, foe.disc, others) for foe in foes] for friend in friends]
        for piece, friend, row in zip(ours, friends, rows, strict=True):
            yield piece, Outlook(friend.disc, foes, row, templates)
        for index, (piece, foe) in enumerate(zip(theirs, foes, strict=True)):
            yield piece, Outlook(foe.disc, friends, [row[index] for row in rows], templates)

    def _threat(self, state: State, piece: Piece, outlook: Outlook) -> float:
        if piece.status and state.ruleset.why_idle(state, piece):
            return 0.0
        if piece.rides:  # Claws have a worth of their own.
            sequences = self._repertoire(state.pieces[piece.rides].card)[0][:1]
        else:
            sequences = self._repertoire(piece.card)[0]
        return max(map(outlook.worth, sequences), default=0.0)

    def _due(self, state: State, piece: Piece, debt: Owed, outlook: Outlook) -> float:
        if debt.sequence is None:
            return self._threat(state, piece, outlook)
        shots = promises(debt.sequence, debt.done)
        worth = outlook.worth(shots)
        if piece.rides or not any(shot.form is Form.BODY and not shot.moved for shot in shots):
            return worth
        discs = discs_on(state)
        others = (*discs.values(), *obstacle_discs(state.obstacles))
        for wyvern in free_mounts(state, piece):
            prize = 0.8 * (_WILD_SEAT * self._thrift + (len(shots) > 1))
            chance = self.touch.chance_to_hit(discs[piece.id], discs[wyvern.id], others)
            worth = max(worth, prize * chance)
        return worth


def _health_worth(state: State, piece: Piece) -> float:
    """A team with a pool loses by its pool, however its minions fare."""
    return _MINION_HEALTH if piece.team in state.pools else 1.0


def _target(state: State, piece: Piece, discs: dict[str, Disc]) -> Target:
    disc = discs[piece.rides or piece.id]
    if piece.rides_wild:
        return Target(piece.id, disc, _UNSEATING, True, True)
    worth = _HIT
    if piece.health is not None:
        worth = _HIT * _health_worth(state, piece) + _KILL * (piece.health == 1)
    is_spared = piece.rides is not None and not state.is_on(STRIKE_HITS_LOYAL_RIDERS.id)
    return Target(
        piece.id, disc, 0.0 if piece.card.kind is Kind.ANTIENT else worth, is_spared, False
    )


def free_mounts(state: State, piece: Piece) -> list[Piece]:
    """The riderless wyverns that a character could take."""
    ridden = {other.rides for other in state.pieces.values()}
    wyverns = (p for p in state.on_mat() if p.is_wyvern and p.id not in ridden)
    return [w for w in wyverns if state.ruleset.why_not_mount(state, piece, w) is None]
