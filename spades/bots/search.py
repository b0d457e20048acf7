"""Tries options on guessed deals: play on a little with the policy, then ask the critic.

The Expert chooses by this, and the coach quotes it.
"""

from array import array
from collections.abc import Sequence
from math import isqrt
from operator import mul, sub
from typing import NamedTuple

from spades.bots.customs import USUAL, Customs
from spades.bots.determinization import Determinizer
from spades.engine import layout
from spades.engine import position as at
from spades.engine.module import compiled, zeros
from spades.engine.packing import mask, packed_bid
from spades.engine.weights import networks
from spades.game.actions import Action, Pass, Play
from spades.game.cards import TRICKS
from spades.game.view import View

#: From here on, playing a hand out is quick enough, and judges it better than the critic does.
LAST_TRICKS = 5


class Outlook(NamedTuple):
    """What the searching side expects from one position."""

    #: In sixteenths of a point; see stakes.worth.
    worth: int
    margin: int = 0
    #: The rest are in parts of CERTAIN. In Solo, theirs are means over the opponents.
    match: int = 0
    contract: int = 0
    nil: int = 0
    bags: int = 0
    their_contract: int = 0
    their_nil: int = 0
    their_bags: int = 0
    tricks: int = 0


class Trials:
    """What came of one action in each guessed deal."""

    def __init__(self) -> None:
        #: End to end: the positions reached, the outlooks from there, and each deal's share.
        self.positions, self.outlooks, self.shares = zeros(0), zeros(0), zeros(0)


def mean_and_error(values: Sequence[int], shares: Sequence[int]) -> tuple[int, int]:
    count = sum(shares)
    mean = sum(map(mul, values, shares)) // count
    errors = [*map(mul, [value - mean for value in values], shares)]
    return mean, isqrt(sum(map(mul, errors, errors))) // count


class Search:
    """With `thorough` off only an outlook's worth is filled in, which is all that a bot needs.

    The critic is asked `ahead` tricks after this one. With no more than `last_tricks` left, the
    policy plays out each hand instead.
    """

    def __init__(
        self,
        view: View,
        customs: Customs = USUAL,
        thorough: bool = False,
        last_tricks: int = LAST_TRICKS,
        ahead: int = 0,
    ) -> None:
        self.trials: dict[Action, Trials] = {}
        self.view, self.networks = view, networks(view.rules.solo)
        self.parts = layout.OUTLOOK_SIZE if thorough else 1
        self.ahead = TRICKS if view.tricks_left <= last_tricks else ahead
        self.tricks_played = 0
        # The coach guesses other deals than the Expert did, so that its verdict is a fresh one.
        self.determinizer = Determinizer(view, customs, "coach" if thorough else "")
        self.position, self.numbers = self.determinizer.position, self.determinizer.numbers

    @property
    def work(self) -> int:
        """So far, counted in cards played and clues read."""
        clues = sum([each.readings for each in self.determinizer.evidence])
        return 4 * self.tricks_played + clues

    def try_out(self, actions: Sequence[Action], deals: int) -> None:
        """Add this many guessed deals to the evidence for each action."""
        guesses, shares = self.determinizer.sample(deals)
        positions, moves = zeros(0), zeros(0)
        for action in actions:
            kind, move = self._packed(action)
            positions += self.prepared(guesses, action)
            moves += array("q", [move]) * len(shares)
        seat, count = self.view.seat, len(moves)
        tricks = compiled.try_moves(self.networks, positions, count, seat, kind, moves, self.ahead)
        self.tricks_played += count * (1 + tricks)
        outlooks = zeros(count * self.parts)
        compiled.appraise(
            self.networks, positions, count, self.position, seat, self.parts, outlooks
        )
        for index, action in enumerate(actions):
            start, end = index * len(shares), (index + 1) * len(shares)
            trials = self.trials.setdefault(action, Trials())
            trials.positions += positions[start * at.SIZE : end * at.SIZE]
            trials.outlooks += outlooks[start * self.parts : end * self.parts]
            trials.shares += shares

    def prepared(self, guesses: "array[int]", action: Action) -> "array[int]":
        """The positions in which to take an action. The networks make any bids that they lack."""
        return guesses

    def mean(self, action: Action) -> Outlook:
        outlooks, shares = self.trials[action].outlooks, self.trials[action].shares
        parts, count = [outlooks[part :: self.parts] for part in range(self.parts)], sum(shares)
        return Outlook(*[sum(map(mul, part, shares)) // count for part in parts])

    def gap(self, action: Action, other: Action) -> tuple[int, int]:
        """How much more one action was worth on the same deals, and the standard error of that."""
        first, second = self.trials[action], self.trials[other]
        if first.shares != second.shares:
            raise ValueError("The two were not tried on the same deals")
        gaps = [*map(sub, first.outlooks[:: self.parts], second.outlooks[:: self.parts])]
        return mean_and_error(gaps, first.shares)

    def _packed(self, action: Action) -> tuple[int, int]:
        """The kind of move, and the move."""
        if isinstance(action, Play):
            return layout.PLAY, self.numbers[action.card]
        if isinstance(action, Pass):
            kind = layout.FIRST_PASS if self.view.opens_exchange else layout.SECOND_PASS
            return kind, mask(action.cards, self.numbers)
        return layout.BID, packed_bid(action, self.view.names_contract)
