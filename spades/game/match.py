"""A match is its rules, its deals and the actions taken. The rest is derived."""

from typing import NamedTuple

from spades.game.deals import Deal
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.seats import Side, left_of


class Match(NamedTuple):
    hands: tuple[Hand, ...]

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def rules(self) -> Rules:
        return self.hand.rules

    @property
    def finished_hands(self) -> tuple[Hand, ...]:
        return self.hands if self.hand.over else self.hands[:-1]

    @property
    def winner(self) -> Side | None:
        return self.hand.totals.winner(self.rules) if self.hand.over else None

    def with_hand(self, hand: Hand) -> "Match":
        return Match((*self.hands[:-1], hand))

    def apply(self, action: object) -> "Match":
        return self.with_hand(self.hand.apply(action))

    def next_hand(self, deal: Deal) -> "Match":
        if not self.hand.over:
            raise IllegalError("This hand is not over yet")
        if self.winner is not None:
            raise IllegalError("The match is over")
        hand = Hand.dealt(self.rules, left_of(self.hand.dealer), deal, self.hand.totals)
        return Match((*self.hands, hand))
