"""Announcing a target, and what the defender may do about it (V4 to V7)."""

from dataclasses import dataclass, replace

from wylemuir_sim.physics.table import Circle, Point
from wylemuir_sim.rules.core.action import Action
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, Decision, Question, Step, piece_option
from wylemuir_sim.rules.core.uses import Begin, GrantSequence
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.cards import Card
from wylemuir_sim.rules.model.moves import Choose, Move, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import Option, PlaceOffer, Prompt
from wylemuir_sim.rules.model.sequences import Sequence, Shot
from wylemuir_sim.rules.modes.ambush import hands
from wylemuir_sim.rules.modes.ambush.guards import drain
from wylemuir_sim.rules.modes.ambush.hands import ambush_of
from wylemuir_sim.rules.modes.ambush.traits import INTERCEPT, REPLY, SAVED, UNDER
from wylemuir_sim.rules.modes.arena import set_down
from wylemuir_sim.rules.play.opening import new_piece

_NOBODY, _FOLD = "nobody", "fold"
_RUSH = Sequence.of(Shot("rush"))
_HERO_FORFEIT = 2
_USE_A_MARK = "Use a marked spot between the attacker and its target"
_LEEWAY = 20.0  # How far from the straight line between the two an interceptor may stand.


@dataclass(frozen=True)
class Announce(Question):
    action: Action

    def options(self, state: State) -> list[Option]:
        foes = (p for p in state.characters() if state.ruleset.is_foe(self.action.team, p))
        harmless = "Move or mount without hurting anyone. It cannot be intercepted."
        return [
            *map(piece_option, foes),
            Option(Choose(_NOBODY), "No target", harmless, icon="rush"),
        ]

    def heading(self, state: State) -> Prompt:
        name = state.pieces[self.action.actor].name
        text = f"{name}: name a target first. No other foe can be hurt."
        return Prompt(self.action.team, text, self.action.actor, "V4")

    def chosen(self, draft: Draft, answer: str) -> None:
        actor = draft.pieces[self.action.actor]
        if answer not in draft.pieces:
            draft.push(replace(self.action, only=actor.id))  # No foe has that id.
            return
        target = draft.pieces[answer]
        draft.say("announced", "V4", "{} goes for {}", actor, target)
        draft.push(Intercept(replace(self.action, only=target.id), str(target.team)))


@dataclass(frozen=True)
class Intercept(Question):
    action: Action
    team: str

    def options(self, state: State) -> list[Option]:
        """With any card in hand there are two answers or more, so being asked tells nothing."""
        if not ambush_of(state).hands[self.team]:
            return []
        cards = hands.held(state, self.team, INTERCEPT)
        return [
            *(Option(Choose(card.id), card.name, card.text, card=card.id) for card in cards),
            Option(Skip(), "Let it come", icon="skip"),
            Option(Choose(_FOLD), "Discard my hand", "You will not be asked again.", icon="trash"),
        ]

    def heading(self, state: State) -> Prompt:
        actor, target = state.pieces[self.action.actor], state.pieces[str(self.action.only)]
        text = f"{actor.name} goes for {target.name}. Play an intercept?"
        return Prompt(self.team, text, target.id, "V4", secret=True)

    def declined(self, draft: Draft) -> None:
        draft.push(self.action)

    def chosen(self, draft: Draft, answer: str) -> None:
        side, ambush = draft.mode.team_name(draft, self.team), ambush_of(draft)
        if answer == _FOLD:
            unseen = tuple(sorted(ambush.unseen + ambush.hands[self.team]))
            draft.amend(hands={**ambush.hands, self.team: ()}, unseen=unseen)
            draft.say("folded", "V4", "{} discards its hand", side)
            draft.push(self.action)
            return
        card = draft.setup.cards[answer]
        hands.take_from_hand(draft, self.team, card.id)
        draft.say("intercept", "V4", "{} plays {}: {}", side, card, card.text)
        if card.health is None:
            draft.push(*self._effect(draft, card))
        else:
            piece = draft.put(new_piece(draft, draft.unused_id(card.id), card, self.team))
            draft.push(StepBetween(self.action, piece.id))

    def _effect(self, draft: Draft, card: Card) -> tuple[Step, ...]:
        """V7. Returns what happens next."""
        target, effect = draft.pieces[str(self.action.only)], REPLY.of(card)
        if effect == "cancel":
            return (self.action.ended(),)
        if effect == "dodge" and draft.ruleset.why_idle(draft, target) is None:
            return Begin(target.id, self.team, card, _RUSH, only=target.id), self.action
        if effect == "armour":
            draft.update(target.id, armour=target.armour + 1)
            draft.say("armour", "V7", "{} gains an armour token", target, amount=1)
        if effect == "purge":
            _purge(draft, self.team)
        return (self.action,)


def _purge(draft: Draft, team: str) -> None:
    """V3: the enemy's cards leave a team's guards. Those still hidden stay unseen."""
    ambush, own = ambush_of(draft), hands.guards(draft, team)
    found = [laid for laid in ambush.laid if laid.team != team and draft.pieces[laid.guard] in own]
    draft.amend(laid=tuple(laid for laid in ambush.laid if laid not in found))
    for laid in found:
        card = draft.setup.cards[laid.card]
        draft.say("purged", "V3", "{1} is taken from under {0}", draft.pieces[laid.guard], card)
    for guard in own:
        kept = tuple(c for c in guard.cards if UNDER.of(draft.setup.cards[c]) != "enemy")
        if kept != guard.cards:
            draft.say(
                "purged", "V3", "{} is rid of the enemy's card", draft.update(guard.id, cards=kept)
            )


@dataclass(frozen=True)
class StepBetween(Decision):
    """V5: the defender sets its interceptor between attacker and target."""

    action: Action
    interceptor: str

    def _between(self, state: State, share: float) -> Point:
        start, end = (
            state.pieces[str(name)].spot for name in (self.action.actor, self.action.only)
        )
        return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)

    def _area(self, state: State) -> Area:
        regions = tuple(Circle(self._between(state, step / 8), _LEEWAY) for step in range(2, 7))
        body = state.body(state.pieces[self.interceptor], regions[0].at)
        return Area(state.table, body, regions, _USE_A_MARK, "V5")

    def is_open(self, state: State) -> bool:
        return self._area(state).nearest(self._between(state, 0.5)) is not None

    def run(self, draft: Draft) -> None:
        self._fight(
            draft, set_down(draft, draft.pieces[self.interceptor], self._between(draft, 0.5))
        )

    def prompt(self, state: State) -> Prompt:
        piece = state.pieces[self.interceptor]
        area, middle = self._area(state), self._between(state, 0.5)
        free = (mark for mark in area.regions if replace(area, regions=(mark,)).nearest(middle))
        offer = PlaceOffer(piece.id, piece.name, piece, replace(area, regions=tuple(free)))
        text = f"Set {piece.name} on a marked spot between the attacker and its target."
        return Prompt(piece.team, text, None, "V5", places=(offer,))

    def answer(self, draft: Draft, move: Move) -> None:
        at = self.placed_at(draft, move, self._area(draft), self.interceptor)
        self._fight(draft, draft.move(self.interceptor, at))

    def _fight(self, draft: Draft, piece: Piece) -> None:
        draft.say("entered", "V5", "{} bars the way of {}", piece, draft.pieces[self.action.actor])
        draft.push(replace(self.action, only=piece.id), JudgeFight(self.action, piece.id))


@dataclass(frozen=True)
class JudgeFight(Step):
    action: Action
    interceptor: str

    def run(self, draft: Draft) -> None:
        action, piece = self.action, draft.pieces[self.interceptor]
        attacker = draft.pieces[action.actor]
        if piece.rides:
            draft.update(piece.id, rides=None)
        draft.discard(piece.id)
        if not piece.on_mat and not SAVED.of(piece.card):
            draft.say("through", "V5", "{} is through, and goes on to its target", attacker)
            draft.push(self._afresh(draft, attacker))
        elif piece.damage:
            how = "survives" if piece.on_mat else "is saved"
            draft.say(
                "held_off", "V5", "{1} {2}, so the action of {0} ends", attacker, piece.name, how
            )
        elif attacker.on_mat:
            draft.say("repulsed", "V6", "{} is beaten by {}", attacker, piece.name)
            if draft.ruleset.uses_pool(attacker.card):
                drain(draft, str(attacker.team), _HERO_FORFEIT, "V6", piece.name)
            else:
                draft.ruleset.defeat(draft, attacker, None)
            draft.push(CheckVictory())

    def _afresh(self, state: State, attacker: Piece) -> Step:
        action = self.action
        if not attacker.on_mat or state.disc_of(attacker).id != action.disc:
            return GrantSequence(attacker.id, action.team, "V5", action.only)
        card = state.setup.cards.get(action.card, attacker.card)
        return Begin(attacker.id, action.team, card, action.sequence, only=action.only)


def held_up(state: State) -> set[str]:
    """The attackers whose shots wait for a target, an intercept or a dodge."""
    asking = (s.action for s in state.agenda if isinstance(s, Announce | Intercept | StepBetween))
    interrupted = [step for step in state.agenda if isinstance(step, Action)][1:]
    return {action.actor for action in (*asking, *interrupted)}
