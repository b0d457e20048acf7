"""Tries options on guessed deals: play on a little with the policy, then ask the critic.

The Expert chooses by this, and the coach quotes it.
"""

from collections.abc import Iterator, Sequence
from math import isqrt
from operator import mul

from spades.bots.customs import USUAL, Customs
from spades.bots.learned import features, network, policy, stakes
from spades.bots.learned import position as at
from spades.bots.learned.guessing import Guesser
from spades.bots.learned.outlooks import Forecasts, Outlook, Table, forecasts
from spades.bots.learned.packing import pack, packed_bid
from spades.bots.learned.position import Position
from spades.game.actions import Action, Pass, Play
from spades.game.bids import Bid
from spades.game.cards import TRICKS
from spades.game.view import View

#: From here on, playing a hand out is quick enough, and judges it better than the critic does.
LAST_TRICKS = 5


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
        #: After each action, in each of the same guessed deals, with that deal's share.
        self.outlooks: dict[Action, list[tuple[Outlook, int]]] = {}
        #: The positions that those outlooks are of.
        self.reached: dict[Action, list[Position]] = {}
        self.view, self.thorough = view, thorough
        self.ahead = TRICKS if view.tricks_left <= last_tricks else ahead
        self.tricks_played = 0
        self.position, self.numbers = pack(view, customs)
        # The coach guesses other deals than the Expert did, so that its verdict is a fresh one.
        purpose = "coach" if thorough else ""
        self.guesser = Guesser(view, self.position, self.numbers, customs, purpose)
        self._tables: dict[tuple[int, ...], Table] = {}
        self._forecasts: dict[tuple[int, ...], Forecasts] = {}
        self._stakes: dict[tuple[int, ...], list[int]] = {}

    @property
    def work(self) -> int:
        """So far, in the time that it takes to play one card."""
        clues = sum(len(record.known) * len(record.clues) for record in self.guesser.records)
        return 4 * self.tricks_played + clues

    def try_out(self, actions: Sequence[Action], deals: int) -> None:
        """Add this many guessed deals to the evidence for each action."""
        guesses, shares = zip(*self.guesser.shares(deals), strict=True)
        positions = self._begin(actions, guesses)
        tricks = min(self.ahead, positions[0][at.LEFT])
        for _ in range(tricks):
            if positions[0][at.LEFT]:
                _play_trick(positions)
        self.tricks_played += len(positions) * (1 + tricks)
        outlooks, reached = self._appraise(positions), iter(positions)
        for action in actions:
            self.outlooks.setdefault(action, []).extend((next(outlooks), n) for n in shares)
            self.reached.setdefault(action, []).extend(next(reached) for _ in shares)

    def mean(self, action: Action) -> Outlook:
        outlooks, shares = zip(*self.outlooks[action], strict=True)
        parts = zip(*outlooks, strict=True)
        return Outlook(*(sum(map(mul, part, shares)) // sum(shares) for part in parts))

    def gap(self, action: Action, other: Action) -> tuple[int, int]:
        """How much more one action was worth on the same deals, and the standard error of that."""
        pairs = zip(self.outlooks[action], self.outlooks[other], strict=True)
        gaps = [(first.worth - second.worth, share) for (first, share), (second, _) in pairs]
        count = sum([share for _, share in gaps])
        mean = sum([gap * share for gap, share in gaps]) // count
        return mean, isqrt(sum([((gap - mean) * share) ** 2 for gap, share in gaps])) // count

    def _begin(self, actions: Sequence[Action], guesses: Sequence[Position]) -> list[Position]:
        """Take each action in each deal, and go on until the next trick is about to be led."""
        seat, phase = self.view.seat, self.view.phase
        positions = []
        for action in actions:
            for guess in guesses:
                p = guess.copy()
                self.take(p, action)
                positions.append(p)
        if phase == "play":
            while positions[0][at.PLAYED] < 4:
                policy.play_turn(positions)
            for p in positions:
                at.close_trick(p)
            return positions
        if phase != "exchange":
            policy.finish_bidding(positions, looked=seat)
            for p in positions:
                at.exchange(p)
                self._weigh(p)
        for p in positions:
            at.find_leader(p)
        return positions

    def take(self, p: Position, action: Action) -> None:
        seat = self.view.seat
        match action:
            case Play(card):
                at.play(p, self.numbers[card])
            case Bid():
                at.place_bid(p, seat, packed_bid(action))
            case Pass(cards):
                moved = sum(1 << self.numbers[card] for card in cards)
                p[at.HELD + seat] ^= moved
                p[at.HELD + (seat ^ 2)] ^= moved
                if self.view.opens_exchange:
                    at.pass_cards(p, seat ^ 2, len(cards), opens=False)

    def _weigh(self, p: Position) -> None:
        if (terms := _terms(p)) not in self._stakes:
            stakes.weigh(p)
            self._stakes[terms] = p[at.LOSSES : at.DOUBLED]
        p[at.LOSSES : at.DOUBLED] = self._stakes[terms]

    def _table(self, p: Position) -> Table:
        key = (p[at.LEADER], *p[at.BID : at.WON + 4], *p[at.DOUBLED : at.DOUBLED + 2])
        if key not in self._tables:
            alike = (p[at.LEADER], *_terms(p), *p[at.WON : at.WON + 4])
            if alike not in self._forecasts:
                self._forecasts[alike] = forecasts(p, self.view, self.thorough)
            self._tables[key] = Table(features.table_words(p, p[at.LEADER]), self._forecasts[alike])
        return self._tables[key]

    def _appraise(self, positions: list[Position]) -> Iterator[Outlook]:
        tables = [*map(self._table, positions)]
        if not positions[0][at.LEFT]:
            return (table.outlook(None) for table in tables)
        rows = [features.critic_cards(p) + t.words for p, t in zip(positions, tables, strict=True)]
        answers = network.ask("critic", self.position[at.SOLO], rows)
        return map(Table.outlook, tables, answers)


def _terms(p: Position) -> tuple[int, ...]:
    """All that the score needs of the bids: it does not matter how partners share a contract."""
    nils = [at.nil_points(p, bid) * at.nil_bid(bid) for bid in p[at.BID : at.BID + 4]]
    needs = [at.needs(p, side) for side in range(at.side_count(p))]
    return (*nils, *needs, *p[at.DOUBLED : at.DOUBLED + 2])


def _play_trick(positions: list[Position]) -> None:
    for _ in range(4):
        policy.play_turn(positions)
    for p in positions:
        at.close_trick(p)
