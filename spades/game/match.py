"""A match is its rules, its deals and the actions taken. The rest is derived."""

from typing import Literal, NamedTuple

from spades.game.deals import Deal
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import Side, left_of

# Some rules and players sink every score, so that no side would ever reach the target.
LONGEST_MATCH = 100
OUT_OF_REACH = -500

Finish = Literal["target", "floor", "hands", "sunk", "long"]


def finish_at(rules: Rules, standing: Standing) -> Finish | None:
    """The end that a match has reached between hands. It takes a sole leader as well to end it."""
    if declared := standing.finish(rules):
        return declared
    if max(standing.scores) <= OUT_OF_REACH:
        return "sunk"
    return "long" if standing.hands >= LONGEST_MATCH else None


def winner_at(rules: Rules, standing: Standing) -> Side | None:
    return standing.leader if finish_at(rules, standing) else None


class Match(NamedTuple):
    rules: Rules
    hands: tuple[Hand, ...]

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def finished_hands(self) -> tuple[Hand, ...]:
        return self.hands if self.hands and self.hand.over else self.hands[:-1]

    @property
    def standing(self) -> Standing:
        return self.hand.totals if self.hands else Standing.opening(self.rules)

    @property
    def finish(self) -> Finish | None:
        return finish_at(self.rules, self.standing) if self.hands and self.hand.over else None

    @property
    def winner(self) -> Side | None:
        return winner_at(self.rules, self.standing) if self.finish else None

    def with_hand(self, hand: Hand) -> "Match":
        return Match(self.rules, (*self.hands[:-1], hand))

    def next_hand(self, deal: Deal, carried: bool = True) -> "Match":
        """With another hand dealt: at the score so far, or if not `carried`, from nothing."""
        if not self.hand.over:
            raise IllegalError("This hand is not over yet")
        standing = self.standing if carried else None
        hand = Hand.dealt(self.rules, left_of(self.hand.dealer), deal, standing)
        return Match(self.rules, (*self.hands, hand))
