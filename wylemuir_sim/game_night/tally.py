"""What each player did in a game, counted from its events."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from wylemuir_sim.game.history import History, Node
from wylemuir_sim.players.seats import player_of
from wylemuir_sim.rules.model.sequences import Shot
from wylemuir_sim.rules.model.setup import Player


@dataclass
class Feat:
    """One shot, with what it led to before the next."""

    node: Node
    name: str
    damage: int = 0
    unseatings: int = 0

    @property
    def worth(self) -> int:
        return self.damage + 2 * self.unseatings

    def __str__(self) -> str:
        unseatings = "an unseating" if self.unseatings == 1 else f"{self.unseatings} unseatings"
        counts = (self.damage, f"{self.damage} damage"), (self.unseatings, unseatings)
        results = (words for count, words in counts if count)
        return f"{self.name}: {' and '.join(results)}"


@dataclass
class Tally:
    feats: list[Feat]

    @property
    def hits(self) -> int:
        """The shots that did damage or unseated someone."""
        return sum(feat.worth > 0 for feat in self.feats)

    @property
    def damage(self) -> int:
        return sum(feat.damage for feat in self.feats)

    @property
    def unseatings(self) -> int:
        return sum(feat.unseatings for feat in self.feats)

    @property
    def best(self) -> Feat | None:
        """The latest of the best, since that is nearer to deciding the game."""
        worthy = [feat for feat in reversed(self.feats) if feat.worth]
        return max(worthy, key=lambda feat: feat.worth, default=None)


def tallies(history: History, line: Sequence[Node] = ()) -> dict[Player, Tally]:
    """Along a line, by default the one that leads to the current node."""
    counts = {player: Tally([]) for player in history.setup.players}
    latest: dict[str | None, Feat] = {}  # Damage may come a move late, after a question.
    for before, node in pairwise(line or history.node.path()):
        for event in node.events:
            if event.is_shot:
                actor = before.scene.piece(event.piece) or node.scene.piece(event.piece)
                player = player_of(history.setup, before.scene, actor and actor.team, event.piece)
                shot = Shot(getattr(node.move, "shot", "flick")).label
                latest[event.piece] = Feat(node, f"{actor.name}'s {shot}" if actor else shot)
                counts.setdefault(player, Tally([])).feats.append(latest[event.piece])
            elif event.kind == "damaged" and event.other in latest:
                latest[event.other].damage += event.amount
            elif event.kind == "unseated" and event.other in latest:
                latest[event.other].unseatings += 1
    return counts
