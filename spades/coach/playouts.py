"""Whole hands, as the way in which each trick was won. The coach takes its reasons from these."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

from spades.game.bids import Bid
from spades.game.cards import Card, Suit
from spades.game.seats import Seat

K = TypeVar("K", bound=Hashable)


class Won(NamedTuple):
    seat: Seat
    card: Card
    #: That card's suit, and the one that was led. They differ if the trick was trumped.
    suit: Suit
    led: Suit


class Playout(NamedTuple):
    bids: tuple[Bid, ...]
    #: From the trick on the table to the last.
    tricks: tuple[Won, ...]

    def first_win(self, seat: Seat | None) -> Won | None:
        """Where a nil in that seat falls."""
        return next((won for won in self.tricks if won.seat == seat), None)


#: Something that can be counted in a hand.
Measure = Callable[[Playout], float]


class Playouts(list[tuple[Playout, int]]):
    """Each with its share of the guessed deals."""

    def mean(self, measure: Measure) -> float:
        total = sum([share * measure(hand) for hand, share in self])
        return total / sum([share for _, share in self])

    def chances(self, outcome: Callable[[Playout], K]) -> dict[K, float]:
        """The likeliest first."""
        found = Counter[K]()
        for hand, share in self:
            found[outcome(hand)] += share
        return {each: count / found.total() for each, count in found.most_common()}
