"""The travel stage: each character may rush as many sites as its speed (V25)."""

from dataclasses import dataclass, replace

from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.core.placing import inside
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Step
from wylemuir_sim.rules.core.uses import Begin, Use
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Act, Dismount, Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Prompt
from wylemuir_sim.rules.model.sequences import Sequence, Shot
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.rules.modes.battlesites import traits, war
from wylemuir_sim.rules.modes.battlesites.war import war_of
from wylemuir_sim.rules.play.turn import Turn

_RUSH = Sequence.of(Shot("rush"))


def reach(state: State, piece: Piece) -> range:
    """The sites in which a traveller may stop."""
    now, speed = war_of(state), war.total(state, piece, traits.SPEED)
    post = now.posts[piece.id]
    return range(max(0, post - speed), min(len(now.sites), post + speed + 1))


def _how_far(state: State, piece: Piece) -> str:
    return f"up to {counted(war.total(state, piece, traits.SPEED), 'site')} left or right"


@dataclass(frozen=True)
class Trip(Action):
    """A rush that says how far it may go."""

    def prompt(self, state: State) -> Prompt:
        piece = state.pieces[self.actor]
        text = f"{piece.name}: travel {_how_far(state, piece)}. Stop before the limit."
        return super().prompt(state)._replace(text=text)


@dataclass(frozen=True)
class TravelStage(Turn):
    def uses(self, state: State, piece: Piece) -> list[Use]:
        steps = (Begin(piece.id, self.team, piece.card, _RUSH),)
        detail = f"Go {_how_far(state, piece)}. A disc that stops past the limit is set back."
        return [Use(1, "Travel", steps, piece.card.id, _RUSH, detail)]

    def is_open(self, state: State) -> bool:
        return len(war_of(state).sites) > 1 and super().is_open(state)

    def prompt(self, state: State) -> Prompt:
        text = "Travel: flick any of your characters to a neighbouring site, or end the turn."
        return super().prompt(state)._replace(text=text, rule="V25", places=())

    def answer(self, draft: Draft, move: Move) -> None:
        if isinstance(move, Dismount):
            raise IllegalMoveError("A character keeps its wyvern in Battlesites", "V22")
        if isinstance(move, Act):
            draft.push(replace(self, actors=tuple(a for a in self.actors if a != move.piece)))
        super().answer(draft, move)


@dataclass(frozen=True)
class KeepToSites(Step):
    """One that overshoots is set back, and so is anyone whom it shoved out of a site."""

    traveller: str

    def run(self, draft: Draft) -> None:
        for piece in draft.characters():
            now = war_of(draft)
            post, reached = now.posts[piece.id], war.site_at(draft, piece.spot)
            speed = war.total(draft, piece, traits.SPEED) if piece.id == self.traveller else 0
            site = min(max(reached, post - speed), post + speed, len(now.sites) - 1)
            name, disc = draft.setup.cards[now.sites[site]].name, draft.disc_of(piece)
            draft.amend(posts={**now.posts, piece.id: site})
            if site != reached:
                area = inside(draft, war.site_zone(draft, site), disc, "", None)
                draft.move(disc.id, area.nearest(disc.spot) or disc.spot)
                draft.say("moved", "V25", "{} is set back to {}", piece, name)
            elif site != post:
                draft.say("travelled", "V25", "{} travels to {}", piece, name)
