"""How well the computer plays."""

from collections.abc import Mapping
from typing import NamedTuple

from wylemuir_sim.players.hand import HANDS, Hand
from wylemuir_sim.rules.model.setup import Player


class Level(NamedTuple):
    """Effort is counted in simulations, never in seconds, so a seed gives one game anywhere."""

    name: str
    hand_name: str
    simulations: int  # Flicks tried for one decision. With none, it plays at random.
    breadth: int = 1  # How many ways to begin a turn get some of those flicks.
    whim: float = 0.0  # Noise in its opinion of each option, in points of damage.
    caution: float = 1.0  # How much it minds what either side could do next.
    banks: bool = True
    plays_the_odds: bool = False  # Whether it goes by the chance of winning, where that is fitted.

    @property
    def hand(self) -> Hand:
        return HANDS[self.hand_name]


LEVELS: Mapping[str, Level] = {
    level.name: level
    for level in (
        Level("random", "shaky", 0),
        Level("easy", "shaky", 2, whim=1.0, caution=0.0, banks=False),
        Level("normal", "casual", 20, breadth=2, whim=0.05),
        Level("hard", "steady", 600, breadth=4, plays_the_odds=True),
    )
}


def level_of(player: Player) -> Level:
    level = LEVELS.get(player.computer or "", LEVELS["normal"])
    return level._replace(hand_name=player.computer_hand or level.hand_name)


def hand_name_of(player: Player) -> str:
    """A person has the hand that it chose, and the computer has its level's."""
    return level_of(player).hand_name if player.computer else player.hand


def hand_of(player: Player) -> Hand:
    return HANDS.get(hand_name_of(player), HANDS["steady"])


def one_level_on(player: Player, step: int) -> Player:
    """A computer's seat one level harder (1) or easier (-1), if there is such a level."""
    names = list(LEVELS)
    place = names.index(level_of(player).name) + step
    has_one = player.computer is not None and 0 <= place < len(names)
    return player._replace(computer=names[place]) if has_one else player
