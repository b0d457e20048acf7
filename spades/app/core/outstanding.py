"""What a seat could have counted: the cards still out in each suit, and who is void in it."""

from typing import NamedTuple

from spades.game.cards import SPADES, SUITS, Holding, Suit
from spades.game.seats import Seat, clockwise_from
from spades.game.tricks import Trick, playable
from spades.game.view import View


class Outstanding(NamedTuple):
    suit: Suit
    #: The highest first.
    cards: Holding
    #: The other seats that have shown that they hold none of them.
    void: tuple[Seat, ...]


def _only_spades(view: View) -> set[Seat]:
    """Whoever broke spades with a card that the rules forbid to a hand with any other suit."""
    deck = view.deck
    for number, trick in enumerate((*view.tricks, view.trick)):
        for place, (seat, card) in enumerate(trick.plays):
            if deck.suit[card] == SPADES:
                before = Trick(trick.leader, trick.cards[:place])
                pairs = [(deck.suits[suit][0], card) for suit in SUITS if suit != SPADES]
                allowed = (playable(view.rules, pair, before, False, not number) for pair in pairs)
                return set() if any(card in cards for cards in allowed) else {seat}
    return set()


def outstanding(view: View, suits: str) -> list[Outstanding]:
    """In this order of suits. Nobody is called void in one that has no card out."""
    voids = {seat: view.voids(seat) for seat in clockwise_from(view.seat)[1:]}
    for seat in _only_spades(view) & voids.keys():
        voids[seat] |= set(SUITS) - {SPADES}
    found = []
    for suit in suits:
        cards = view.deck.of_suit(view.unseen, suit)[::-1]
        void = tuple(seat for seat in voids if cards and suit in voids[seat])
        found.append(Outstanding(suit, cards, void))
    return found
