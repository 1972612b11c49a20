"""The dragon's visits and the battle against it (V16 to V19)."""

from dataclasses import dataclass

from wylemuir_sim.physics.geometry import gap
from wylemuir_sim.rules.core.placing import Tidy
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.core.uses import GrantSequence
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.pieces import Zone
from wylemuir_sim.rules.modes.arena import middle, set_down
from wylemuir_sim.rules.modes.raid import islands
from wylemuir_sim.rules.modes.raid.islands import ISLANDS, WOUNDED, Dragon, pieces_on, raid_of
from wylemuir_sim.rules.modes.raid.traits import BLOW, SHARDS, STRENGTH, TIERS


@dataclass(frozen=True)
class DriveOffWarriors(Step):
    """V19: only heroes may stay on the dragon's island."""

    def run(self, draft: Draft) -> None:
        island = islands.occupied(draft)
        for piece in [] if island is None else pieces_on(draft, island):
            if piece.card.kind is not Kind.HERO:
                draft.say("driven_off", "V19", "{} cannot stay on the dragon's island", piece)
                draft.ruleset.defeat(draft, piece, None)


def check_card(card: Card) -> None:
    """Raises SetupError unless the dragon's card has all that a battle reads."""
    for trait in (STRENGTH, BLOW, SHARDS, TIERS):
        trait.of(card)
    if BLOW.of(card) <= 0:
        raise BLOW.refusal(card, "a number above 0")


def take_the_middle(draft: Draft) -> None:
    crowds = [len(pieces_on(draft, island)) for island in range(len(ISLANDS))]
    facing = draft.random().choice([i for i, crowd in enumerate(crowds) if crowd == max(crowds)])
    draft.amend(whereabouts=Dragon.MIDDLE, facing=facing)
    dragon = draft.move(raid_of(draft).dragon, middle(draft))
    draft.say("entered", "V16", "{} lands in the middle, facing {}", dragon, ISLANDS[facing])
    others = (body for body in draft.table.bodies if body.id != dragon.id)
    beneath = tuple(body.id for body in others if gap(body, draft.body(dragon)) < 0)
    Tidy(beneath, beneath).run(draft)


def turn_clockwise(draft: Draft) -> None:
    raid = raid_of(draft)
    facing = (raid.facing + 1) % len(ISLANDS)
    draft.amend(facing=facing)
    draft.say("turned", "V16", "{} turns to {}", draft.pieces[raid.dragon], ISLANDS[facing])


def battlefield(island: int) -> tuple[int, ...]:
    return tuple((island + offset) % len(ISLANDS) for offset in (-1, 0, 1))


def begin_battle(draft: Draft, order: tuple[str, ...]) -> tuple[Step, ...]:
    """V17: who fights, and who is in danger, is settled before anyone moves."""
    raid = raid_of(draft)
    fighters = [piece for island in battlefield(raid.facing) for piece in pieces_on(draft, island)]
    fighters.sort(key=lambda piece: order.index(str(piece.team)))
    draft.amend(dealt={str(piece.team): 0 for piece in fighters})
    wording = "{} attacks {}! It takes {} damage to drive it away"
    dragon = draft.pieces[raid.dragon]
    draft.say("battle", "V17", wording, dragon, ISLANDS[raid.facing], damage_needed(draft))
    attacked = tuple(piece.id for piece in pieces_on(draft, raid.facing))
    sequences = (GrantSequence(piece.id, piece.team, "V17", dragon.id) for piece in fighters)
    return *sequences, EndBattle(attacked)


def damage_needed(state: State) -> int:
    """Each point is worth `blow` strength divided by the number of players."""
    raid = raid_of(state)
    card = state.pieces[raid.dragon].card
    return -int(-STRENGTH.of(card) * len(raid.seats) // BLOW.of(card))


@dataclass(frozen=True)
class EndBattle(Step):
    attacked: tuple[str, ...]

    def run(self, draft: Draft) -> None:
        dealt = dict(raid_of(draft).dealt or {})
        draft.amend(dealt=None)
        if sum(dealt.values()) >= damage_needed(draft):
            _share_shards(draft, dealt)
        else:
            self._lay_waste(draft)

    def _lay_waste(self, draft: Draft) -> None:
        raid = raid_of(draft)
        dragon = draft.pieces[raid.dragon]
        draft.say("battle_lost", "V19", "{} wins, and settles on {}", dragon, ISLANDS[raid.facing])
        for piece in (draft.pieces[name] for name in self.attacked):
            if piece.on_mat and piece.card.kind is Kind.HERO:
                draft.say("wounded", "V19", "{} is wounded", draft.mark(piece.id, WOUNDED))
            elif piece.on_mat:
                draft.ruleset.defeat(draft, piece, None)
        draft.amend(whereabouts=Dragon.OCCUPYING)
        DriveOffWarriors().run(draft)
        set_down(draft, dragon, islands.island_centre(draft, raid.facing))


def _share_shards(draft: Draft, dealt: dict[str, int]) -> None:
    """V18. Players of equal strength are ranked at random."""
    raid, random = raid_of(draft), draft.random()
    dragon = draft.move(raid.dragon, None, Zone.OUT)
    draft.amend(whereabouts=Dragon.GONE)
    draft.say("battle_won", "V18", "{} is driven away for good", dragon)
    teams = [team for team in dealt if team in raid.seats]
    ranked = sorted(random.sample(teams, len(teams)), key=lambda team: -dealt[team])
    shards = list(SHARDS.of(dragon.card))
    rewarded = zip(ranked[: len(shards)], TIERS.of(dragon.card), strict=False)
    for rank, (team, tier) in enumerate(rewarded):
        shard = max(random.sample(shards, min(len(shards), 1 if rank else 3)))
        shards.remove(shard)
        draft.say(
            "drawn", "V18", "{} draws a shard of {}", draft.mode.team_name(draft, team), shard
        )
        islands.award(draft, team, shard * tier, "V18", f"that shard, times {tier}")
