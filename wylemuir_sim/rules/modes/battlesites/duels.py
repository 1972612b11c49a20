"""The attack stage: one character against one (V23, V24)."""

from dataclasses import dataclass
from typing import Any

from wylemuir_sim.rules.core.placing import Tidy
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import CheckVictory, Decision, Question, Step, piece_option
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.moves import Flick, Move, Skip
from wylemuir_sim.rules.model.pieces import LIFTED, Piece
from wylemuir_sim.rules.model.prompts import FlickOffer, Option, Prompt
from wylemuir_sim.rules.model.sequences import Shot
from wylemuir_sim.rules.model.words import keyword
from wylemuir_sim.rules.modes.battlesites import traits, war
from wylemuir_sim.rules.modes.battlesites.playing import hand_options, play_card
from wylemuir_sim.rules.modes.battlesites.traits import EVENT
from wylemuir_sim.rules.modes.battlesites.war import Duel, amend_seat, seat_of, war_of
from wylemuir_sim.rules.play.flicking import flick

HIT_BONUS = 3
_RUSH = Shot("rush")


def _duel(state: State) -> Duel:
    duel = war_of(state).duel
    if duel is None:
        raise LookupError("No duel is being fought")
    return duel


def _amend_duel(draft: Draft, **changes: Any) -> None:
    draft.amend(duel=_duel(draft)._replace(**changes))


def _fighter(state: State, piece: Piece) -> Option:
    item = ", and an item" if piece.cards else ""
    return piece_option(piece, f"Might {war.might(state, piece)}{item}")


@dataclass(frozen=True)
class AttackStage(Question):
    team: str

    def options(self, state: State) -> list[Option]:
        now, rival = war_of(state), war.rival_of(state, self.team)
        sites = (s for s in range(len(now.sites)) if s not in now.contested)
        fronts = (site for site in sites if war.garrison(state, site, rival))
        own = (piece for site in fronts for piece in war.garrison(state, site, self.team))
        attackers = [_fighter(state, piece) for piece in own if piece.id not in now.resting]
        return [*attackers, Option(Skip("action"), "No more attacks", icon="check")]

    def heading(self, state: State) -> Prompt:
        return Prompt(self.team, "Choose an attacker. Each site allows one attack.", None, "V23")

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.push(PickDefender(self.team, answer), self)


@dataclass(frozen=True)
class PickDefender(Question):
    team: str
    attacker: str

    def options(self, state: State) -> list[Option]:
        site, rival = war_of(state).posts[self.attacker], war.rival_of(state, self.team)
        return [_fighter(state, piece) for piece in war.garrison(state, site, rival)]

    def heading(self, state: State) -> Prompt:
        text = f"Choose whom {state.pieces[self.attacker].name} attacks."
        return Prompt(self.team, text, self.attacker, "V23")

    def chosen(self, draft: Draft, answer: str) -> None:
        now, defender = war_of(draft), draft.pieces[answer]
        homes = {piece.id: piece.spot for piece in draft.on_mat() if not piece.rides}
        contested = (*now.contested, now.posts[answer])
        draft.amend(contested=contested, duel=Duel(self.attacker, answer, homes))
        draft.say("duel", "V23", "{} attacks {}", draft.pieces[self.attacker], defender)
        flicks = DuelFlick(self.attacker, answer), DuelFlick(answer, self.attacker)
        draft.push(React(str(defender.team)), *flicks, Verdict(), CheckVictory())


@dataclass(frozen=True)
class React(Question):
    """V22: the defender's chance to play an event on the other player's turn."""

    team: str

    def is_asked_anyway(self, state: State) -> bool:
        """Asked with any card in hand, since not asking would tell."""
        return bool(seat_of(state, self.team).hand)

    def options(self, state: State) -> list[Option]:
        events = [option for option in hand_options(state, self.team, EVENT) if not option.refusal]
        return [*events, Option(Skip(), "Play no event", icon="skip")]

    def heading(self, state: State) -> Prompt:
        duel = _duel(state)
        attacker, defender = state.pieces[duel.attacker], state.pieces[duel.defender]
        mights = (f"{p.name} (might {war.might(state, p)})" for p in (attacker, defender))
        text = "{} attacks {}. Play an event?".format(*mights)
        return Prompt(self.team, text, defender.id, "V22", secret=True)

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.push(self)
        play_card(draft, draft.setup.cards[answer], self.team)


@dataclass(frozen=True)
class DuelFlick(Decision):
    actor: str
    foe: str

    def prompt(self, state: State) -> Prompt:
        actor, foe = state.pieces[self.actor], state.pieces[self.foe]
        offer = FlickOffer(_RUSH.name, _RUSH, state.disc_of(actor), None, foe.id)
        text = f"{actor.name}: hit {foe.name} for +{HIT_BONUS}, without leaving the mat."
        skip = Option(Skip(), "Do not flick", icon="skip")
        return Prompt(actor.team, text, actor.id, "V23", (skip,), (offer,))

    def answer(self, draft: Draft, move: Move) -> None:
        _amend_duel(draft, flicked=(*_duel(draft).flicked, self.actor))
        if isinstance(move, Skip):
            return
        if not isinstance(move, Flick) or keyword(move.shot) != _RUSH.name or move.origin:
            raise self.unexpected(draft)
        actor = draft.mark(self.actor, LIFTED, present=bool(draft.pieces[self.actor].rides))
        disc = draft.disc_of(actor)
        attack = Attack(actor.id, disc.id, actor.team, _RUSH)
        impact = flick(draft, attack, disc, move.angle, move.speed)
        draft.mark(actor.id, LIFTED, present=False)
        if self.foe in impact.struck:
            _amend_duel(draft, hits=(*_duel(draft).hits, actor.id))
            draft.say("landed", "V23", "{} lands its flick, for +{}", actor, HIT_BONUS)
        draft.push(Tidy(impact.disturbed))


@dataclass(frozen=True)
class Verdict(Step):
    def run(self, draft: Draft) -> None:
        duel = _duel(draft)
        for piece, home in duel.homes.items():
            draft.move(piece, home)
        fighters = [draft.pieces[duel.attacker], draft.pieces[duel.defender]]
        totals = [self._total(draft, piece, piece.id in duel.hits) for piece in fighters]
        draft.amend(duel=None)
        if totals[0] == totals[1]:
            draft.say("tied", "V23", "The duel is a tie at {}", totals[0])
            return
        winner, loser = fighters if totals[0] > totals[1] else fighters[::-1]
        draft.say("duel_won", "V23", "{} beats {}, {} to {}", winner, loser, *sorted(totals)[::-1])
        self._spoils(draft, winner, loser)

    def _total(self, draft: Draft, piece: Piece, has_hit: bool) -> int:
        total = war.might(draft, piece) + HIT_BONUS * has_hit
        if piece.cards and (top := war.top_card(draft, piece.team)):
            card = draft.setup.cards[top]
            amend_seat(draft, piece.team, deck=(*seat_of(draft, piece.team).deck, top))
            total += (number := war.stat(card, traits.BATTLE))
            draft.say("drawn", "V23", "The item of {} turns up {}: +{}", piece, card, number)
        return total

    def _spoils(self, draft: Draft, winner: Piece, loser: Piece) -> None:
        site = draft.setup.cards[war_of(draft).sites[war_of(draft).posts[loser.id]]]
        if lost := war.top_card(draft, loser.team):
            war.discard(draft, loser.team, lost)
            side = draft.mode.team_name(draft, str(loser.team))
            draft.say("milled", "V24", "{} loses {} off its deck", side, draft.setup.cards[lost])
        draft.ruleset.hurt(draft, loser, 1, winner.id)
        war.score(draft, winner.team, war.stat(site, traits.POINTS), "V24", "winning at {}", site)
        if not draft.pieces[loser.id].on_mat:
            war.score(draft, winner.team, 1, "V24", "defeating {}", loser.name)
            war.discard(draft, loser.team, loser.card.id, *loser.cards)
            draft.update(loser.id, cards=(), bond=None)
            if loser.rides:
                draft.discard(loser.rides)
