"""The play stage: paying for cards and putting them to use (V22)."""

from dataclasses import dataclass, replace

from wylemuir_sim.rules.core.placing import inside, room_for
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision, Question, piece_option
from wylemuir_sim.rules.model.areas import Area
from wylemuir_sim.rules.model.cards import Card, Kind
from wylemuir_sim.rules.model.moves import Choose, Move, Skip
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.piles import less_one
from wylemuir_sim.rules.model.prompts import Option, PlaceOffer, Prompt
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.rules.modes.battlesites import shards, traits, war
from wylemuir_sim.rules.modes.battlesites.traits import CHARACTER, ITEM
from wylemuir_sim.rules.modes.battlesites.war import amend_seat, seat_of, stat, war_of
from wylemuir_sim.rules.play.opening import new_piece


def _recruit(state: State, card: Card, team: str) -> Piece:
    """A character's card as a disc."""
    face = replace(card, kind=Kind.HERO, may_ride=True, cost=None, text=war.full_text(card))
    return new_piece(state, state.unused_id(card.id), face, team)


def _entrances(state: State, piece: Piece) -> Area:
    outside = "It must stand at your own edge of a site"
    zones = (war.edge_zone(state, site, piece.team) for site in range(len(war_of(state).sites)))
    areas = [inside(state, zone, piece, outside, "V22") for zone in zones]
    return replace(areas[0], regions=tuple(area.regions[0] for area in areas))


def _recipients(state: State, card: Card, team: str) -> list[Piece]:
    own = state.characters(team)
    if card.role == ITEM:
        return [piece for piece in own if not piece.cards]
    if stat(card, traits.HEALTH):
        return [piece for piece in own if (piece.health or 0) < (piece.card.health or 1)]
    duel = war_of(state).duel
    return [piece for piece in own if duel is None or piece.id in (duel.attacker, duel.defender)]


def _needs_recipient(card: Card) -> bool:
    boons = traits.MIGHT, traits.SPEED, traits.HEALTH
    return card.role == ITEM or any(stat(card, boon) for boon in boons)


def card_option(state: State, card: Card, team: str) -> Option:
    """A card in hand, with the reason if it cannot be played now."""
    cost, coins, refusal = card.cost or 0, seat_of(state, team).coins, None
    if cost > coins:
        refusal = f"It costs {counted(cost, 'coin')}, and you have {coins}"
    elif card.role == CHARACTER:
        area = _entrances(state, _recruit(state, card, team))
        refusal = None if area.nearest(area.body.at) else "There is no room at your edge"
    elif _needs_recipient(card) and not _recipients(state, card, team):
        refusal = "None of your characters can take it"
    price = counted(cost, "coin") if cost else "Free"
    detail = war.summary(card)
    return Option(Choose(card.id), card.name, detail, card=card.id, price=price, refusal=refusal)


def hand_options(state: State, team: str, role: str | None = None) -> list[Option]:
    cards = (state.setup.cards[card] for card in dict.fromkeys(seat_of(state, team).hand))
    return [card_option(state, c, team) for c in cards if role in (None, c.role)]


def play_card(draft: Draft, card: Card, team: str) -> None:
    seat, name = seat_of(draft, team), draft.mode.team_name(draft, team)
    coins = seat.coins - (card.cost or 0)
    amend_seat(draft, team, hand=less_one(seat.hand, card.id), coins=coins)
    draft.say("played", "V22", "{} plays {}", name, card)
    if card.role == CHARACTER:
        draft.push(Enter(draft.put(_recruit(draft, card, team)).id))
        return
    if card.role != ITEM:
        amend_seat(draft, team, coins=coins + stat(card, traits.COINS))
        for _ in range(stat(card, traits.CARDS)):
            war.draw(draft, team)
        war.discard(draft, team, card.id)
    if _needs_recipient(card):
        draft.push(Bestow(team, card.id))


@dataclass(frozen=True)
class PlayStage(Question):
    team: str

    def is_asked_anyway(self, state: State) -> bool:
        """Asked with any card in hand, since not asking would tell."""
        return bool(seat_of(state, self.team).hand)

    def options(self, state: State) -> list[Option]:
        playable = [option for option in hand_options(state, self.team) if not option.refusal]
        done = Option(Skip("action"), "Done playing", icon="check")
        return [*playable, *shards.offers(state, self.team), done]

    def heading(self, state: State) -> Prompt:
        barred = tuple(option for option in hand_options(state, self.team) if option.refusal)
        text = f"Play any cards that you can pay for. Coins: {seat_of(state, self.team).coins}."
        return Prompt(self.team, text, None, "V22", barred=barred, secret=True)

    def chosen(self, draft: Draft, answer: str) -> None:
        draft.push(self)
        if answer in seat_of(draft, self.team).hand:
            play_card(draft, draft.setup.cards[answer], self.team)
        else:
            draft.push(shards.STEPS[answer](self.team))


@dataclass(frozen=True)
class Enter(Decision):
    """Secret only so that the player keeps the screen between two cards."""

    piece: str

    def prompt(self, state: State) -> Prompt:
        piece = state.pieces[self.piece]
        offer = PlaceOffer(piece.id, piece.name, piece, _entrances(state, piece))
        text = f"Set {piece.name} down at your edge of a site."
        return Prompt(piece.team, text, None, "V22", places=(offer,), secret=True)

    def answer(self, draft: Draft, move: Move) -> None:
        at = self.placed_at(draft, move, _entrances(draft, draft.pieces[self.piece]), self.piece)
        piece, site = draft.move(self.piece, at), war.site_at(draft, at)
        draft.amend(posts={**war_of(draft).posts, piece.id: site})
        card = draft.setup.cards[war_of(draft).sites[site]]
        draft.say("entered", "V22", "{} enters {}", piece, card)


@dataclass(frozen=True)
class Bestow(Question):
    """Who bears an item, or gains from a technique or an event."""

    team: str
    card: str

    def options(self, state: State) -> list[Option]:
        pieces = _recipients(state, state.setup.cards[self.card], self.team)
        return [piece_option(piece, f"Might {war.might(state, piece)}") for piece in pieces]

    def heading(self, state: State) -> Prompt:
        text = f"Choose who gets {state.setup.cards[self.card].name}."
        return Prompt(self.team, text, None, "V22", secret=True)

    def chosen(self, draft: Draft, answer: str) -> None:
        card, piece = draft.setup.cards[self.card], draft.pieces[answer]
        draft.say("bestowed", "V22", "{} gets {}", piece, card)
        if card.role != ITEM:
            draft.amend(boosts=(*war_of(draft).boosts, (piece.id, card.id)))
            draft.ruleset.heal(draft, piece, stat(card, traits.HEALTH), "V22")
            return
        draft.update(piece.id, cards=(card.id,))
        if card.wyvern in draft.setup.cards and card.wyvern:
            self._saddle(draft, piece, draft.setup.cards[card.wyvern])

    def _saddle(self, draft: Draft, piece: Piece, card: Card) -> None:
        """An item may be a loyal wyvern to ride."""
        wyvern = draft.put(new_piece(draft, draft.unused_id(card.id), card, None))
        draft.update(wyvern.id, bond=piece.id)
        draft.update(piece.id, rides=wyvern.id, bond=wyvern.id)
        zone = war.site_zone(draft, war_of(draft).posts[piece.id])
        spot = inside(draft, zone, wyvern, "", None).nearest(piece.spot)
        draft.move(wyvern.id, spot or room_for(draft, wyvern, piece.spot))
        draft.say("mounted", "V22", "{} mounts {}", piece, wyvern, card=wyvern.card.id)
