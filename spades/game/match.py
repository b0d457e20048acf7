"""A match is its rules, its deals and the actions taken. The rest is derived."""

from collections.abc import Collection
from typing import NamedTuple

from spades.game.deals import Deal
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.scoring import Finish, Standing
from spades.game.seats import Seat, Side, left_of


class Match(NamedTuple):
    rules: Rules
    hands: tuple[Hand, ...]

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def between_hands(self) -> bool:
        return bool(self.hands) and self.hand.over

    @property
    def finished_hands(self) -> tuple[Hand, ...]:
        return self.hands if self.between_hands else self.hands[:-1]

    @property
    def standing(self) -> Standing:
        return self.hand.totals if self.hands else Standing.opening(self.rules)

    @property
    def finish(self) -> Finish | None:
        return self.standing.finish(self.rules, with_cutoffs=True) if self.between_hands else None

    @property
    def winner(self) -> Side | None:
        return self.standing.winner(self.rules, with_cutoffs=True) if self.between_hands else None

    def with_hand(self, hand: Hand) -> "Match":
        return Match(self.rules, (*self.hands[:-1], hand))

    def next_hand(self, deal: Deal, carried: bool = True, namers: Collection[Seat] = ()) -> "Match":
        """With another hand dealt: at the score so far, or if not `carried`, from nothing."""
        if not self.hand.over:
            raise IllegalError("This hand is not over yet")
        standing = self.standing if carried else None
        hand = Hand.dealt(self.rules, left_of(self.hand.dealer), deal, standing, namers)
        return Match(self.rules, (*self.hands, hand))
