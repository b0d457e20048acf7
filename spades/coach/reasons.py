"""The coach's reasons, as values. Each is given only where it is true of the position."""

from typing import Literal, NamedTuple

from spades.bots.blunders import equals
from spades.game.actions import Action
from spades.game.bids import is_nil
from spades.game.cards import SPADES, Card
from spades.game.seats import Seat
from spades.game.view import View

Idea = Literal[
    "only card", "equals", "nil is safe", "lowest for nil", "overtake nil", "leave nil",
    "cover nil", "take trick", "trump", "top card", "partner won", "avoid bag", "keep high",
    "too close", "outlook", "tricks", "tricks instead", "contract", "nil", "both nils",
    "wins match", "loses match", "saves match", "our bags", "their bags", "trailing", "leading",
    "level",
]  # fmt: skip


class Option(NamedTuple):
    action: Action
    #: The side's expected lead in points, and its chance of the match.
    lead: float
    match: float


class Reason(NamedTuple):
    """An idea, and whichever facts go with it."""

    idea: Idea
    card: Card = ""
    seat: Seat = 0
    counts: tuple[int, ...] = ()
    chance: float = 0
    options: tuple[Option, ...] = ()


def reason_for(view: View, card: Card) -> Reason | None:
    if len(view.legal) == 1:
        return Reason("only card")
    if set(view.legal_cards) <= set(equals(view, card)):
        return Reason("equals")
    return _for_a_nil(view, card) or _for_the_contract(view, card) or _for_a_loser(view, card)


def _for_a_nil(view: View, card: Card) -> Reason | None:
    best, leading = view.trick.best, view.trick.winner
    higher, lower = view.rivals(card)
    may_follow = lower and view.deck.suit[card] not in view.voids(view.partner)
    if view.live_nil(view.seat):
        if best and not view.would_win(card):
            return Reason("nil is safe", best)
        if not best and higher and not lower:
            return Reason("lowest for nil")
    elif best and view.live_nil(leading):
        if leading == view.partner and view.would_win(card):
            return Reason("overtake nil")
        if leading != view.partner and not view.would_win(card):
            return Reason("leave nil", seat=leading)
    elif not best and view.live_nil(view.partner) and may_follow and not higher:
        return Reason("cover nil")
    return None


def _for_the_contract(view: View, card: Card) -> Reason | None:
    needs, trick = view.needs(view.side), view.trick
    if not 0 < needs <= view.tricks_left or not view.would_win(card):
        return None
    if view.live_nil(view.seat) or not view.counts_for_contract(view.seat):
        return None
    suit = view.deck.suit[card]
    if trick.cards and trick.winner == view.partner:
        return None
    if len(trick.cards) == 3:
        return Reason("take trick", counts=(needs,))
    if trick.cards and view.deck.suit[trick.cards[0]] != suit == SPADES:
        return Reason("trump", trick.cards[0], counts=(needs,))
    if not view.rivals(card)[0] and view.deck.of_suit(view.holding, suit)[-1] == card:
        return Reason("top card", card, counts=(needs,))
    return None


def _for_a_loser(view: View, card: Card) -> Reason | None:
    best = view.trick.best
    if not best or view.would_win(card):
        return None
    could_win = any(map(view.would_win, view.legal_cards))
    partner_leads, needs = view.trick.winner == view.partner, view.needs(view.side)
    if partner_leads and len(view.trick.cards) == 3 and needs:
        return Reason("partner won")
    ignored = is_nil(view.bids[view.seat]) and view.rules.failed_nil == "ignored"
    if could_win and not (partner_leads or needs or ignored or view.every_trick_pays):
        return Reason("avoid bag")
    following = view.deck.suit[card] == view.deck.suit[view.trick.cards[0]]
    if not could_win and following and card == view.legal_cards[0] and needs:
        return Reason("keep high", best)
    return None
