"""Tricks: who plays next, what may be played, and who wins."""

from collections.abc import Callable
from typing import NamedTuple

from spades.game.cards import CLUBS, SPADES, Card, Deck, Holding
from spades.game.rules import Rules
from spades.game.seats import SEATS, Seat, clockwise_from, left_of


class Trick(NamedTuple):
    leader: Seat
    cards: tuple[Card, ...] = ()
    #: The card that is winning so far.
    best: Card | None = None

    @property
    def turn(self) -> Seat:
        return left_of(self.leader, len(self.cards))

    @property
    def winner(self) -> Seat:
        """The seat that is winning so far."""
        return left_of(self.leader, self.cards.index(self.best) if self.best else 0)

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        return list(zip(clockwise_from(self.leader), self.cards, strict=False))

    def after(self, card: Card, deck: Deck) -> "Trick":
        best = card if self.best is None or deck.beats(card, self.best) else self.best
        return Trick(self.leader, (*self.cards, card), best)


def opening_leader(rules: Rules, dealer: Seat, holder_of: Callable[[Card], Seat]) -> Seat:
    if rules.first_trick == "lowest_club":
        return holder_of(rules.cards.suits[CLUBS][0])
    return left_of(dealer)


def tricks_of(rules: Rules, leader: Seat, plays: Holding) -> list[Trick]:
    """The finished tricks that these cards make, and then the one on the table."""
    tricks = [Trick(leader)]
    for card in plays:
        tricks[-1] = tricks[-1].after(card, rules.cards)
        if len(tricks[-1].cards) == len(SEATS):
            tricks.append(Trick(tricks[-1].winner))
    return tricks


def playable(rules: Rules, holding: Holding, trick: Trick, broken: bool, first: bool) -> Holding:
    """The cards that a seat may add to a trick. `first` says that it is the hand's first."""
    deck = rules.cards
    lowest_clubs = first and rules.first_trick == "lowest_club"
    if lowest_clubs and (clubs := deck.of_suit(holding, CLUBS)):
        return clubs[:1]
    if trick.cards and not lowest_clubs:
        return deck.of_suit(holding, deck.suit[trick.cards[0]]) or holding
    if (broken or rules.spades_lead == "any") and not lowest_clubs:
        return holding
    return tuple([card for card in holding if deck.suit[card] != SPADES]) or holding
