"""Tries options on guessed deals: finish the trick with the policy, then ask the critic.

The Expert chooses by this, and the coach quotes it.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from spades.bots.customs import USUAL, Customs
from spades.bots.learned import features, network, policy, stakes
from spades.bots.learned import position as at
from spades.bots.learned.guessing import Guesser
from spades.bots.learned.packing import pack, place_bid
from spades.bots.learned.position import Position
from spades.game.actions import Action, Pass, Play
from spades.game.bids import Bid
from spades.game.view import View

#: From here on, playing a hand out is quick enough, and judges it better than the critic does.
LAST_TRICKS = 5


class Outlook(NamedTuple):
    """What the searching side expects from one position."""

    #: In sixteenths of a point; see stakes.worth.
    worth: int
    margin: int
    #: The rest are in parts of stakes.CERTAIN.
    match: int = 0
    contract: int = 0
    nil: int = 0
    bags: int = 0
    their_contract: int = 0
    their_nil: int = 0
    their_bags: int = 0
    tricks: int = 0


class Table(NamedTuple):
    """What is common to the positions that differ only in their cards."""

    words: tuple[int, ...]
    endings: list[int]
    #: For each part of an Outlook, its value in each ending.
    columns: list[tuple[int, ...]]


def _fate(p: Position, view: View, side: int, more: int, by_nil: int) -> tuple[bool, bool, int]:
    """Whether a side makes its contract and each nil that was alive, and its tricks to spare."""
    nils = [s for s in (side, side + 2) if at.nil_bid(p[at.BID + s]) and not view.taken[s]]
    survive = not (by_nil or any(p[at.WON + seat] for seat in nils))
    spare = more - (0 if p[at.FAILED_NIL] == at.NIL_HELPS else by_nil) - at.needs(p, side)
    return spare >= 0, survive, max(0, spare)


def _table(p: Position, view: View) -> Table:
    side, endings, rows = view.side, stakes.possible_endings(p), []
    for ending in endings:
        more, ours, theirs = stakes.ending_parts(ending)
        if p[at.LEADER] & 1 != side:
            more, ours, theirs = p[at.LEFT] - more, theirs, ours
        margin, chance = stakes.result(p, side, more, ours, theirs)
        tricks = p[at.WON + side] + p[at.WON + side + 2] + more
        others = _fate(p, view, 1 - side, p[at.LEFT] - more, theirs)
        facts = *_fate(p, view, side, more, ours), *others, tricks
        values = stakes.worth(p, margin, chance), margin * stakes.POINT, chance
        rows.append((*values, *[fact * stakes.CERTAIN for fact in facts]))
    return Table(features.table_words(p, p[at.LEADER]), endings, list(zip(*rows, strict=True)))


class Trials:
    """The outlook after each action, in each of the same guessed deals."""

    def __init__(self) -> None:
        self.outlooks: dict[Action, list[Outlook]] = {}

    def mean(self, action: Action) -> Outlook:
        outlooks = self.outlooks[action]
        return Outlook(*(sum(part) // len(outlooks) for part in zip(*outlooks, strict=True)))

    def worth(self, action: Action) -> int:
        outlooks = self.outlooks[action]
        return sum([outlook.worth for outlook in outlooks]) // len(outlooks)

    def gap(self, action: Action, other: Action) -> tuple[int, int]:
        """How much more one action was worth on the same deals, and the standard error of that."""
        pairs = zip(self.outlooks[action], self.outlooks[other], strict=True)
        gaps = [first.worth - second.worth for first, second in pairs]
        count, total = len(gaps), sum(gaps)
        spread = sum([gap * gap for gap in gaps]) - total * total // count
        return total // count, isqrt(spread // (count * (count - 1)))


class Search(Trials):
    """With `thorough` off only an outlook's worth is filled in, which is all that a bot needs.

    With `to_the_end`, and always in the last tricks, the policy plays out each hand instead.
    """

    def __init__(
        self, view: View, customs: Customs = USUAL, thorough: bool = False, to_the_end: bool = False
    ) -> None:
        super().__init__()
        self.view, self.thorough = view, thorough
        self.to_the_end = to_the_end or view.tricks_left <= LAST_TRICKS
        self.position, self.numbers = pack(view)
        # The coach guesses other deals than the Expert did, so that its verdict is a fresh one.
        purpose = "coach" if thorough else ""
        self.guesser = Guesser(view, self.position, self.numbers, customs, purpose)
        self._tables: dict[tuple[int, ...], Table] = {}
        self._stakes: dict[tuple[int, ...], list[int]] = {}

    def try_out(self, actions: Sequence[Action], deals: int) -> None:
        """Add this many guessed deals to the evidence for each action."""
        guesses = self.guesser.guess(deals)
        positions = self._begin(actions, guesses)
        while self.to_the_end and positions[0][at.LEFT]:
            _play_trick(positions)
        outlooks = self._appraise(positions)
        for action in actions:
            self.outlooks.setdefault(action, []).extend(next(outlooks) for _ in guesses)

    def tricks_taken(self, bid: Action, deals: int) -> list[int]:
        """This seat's own tricks in whole hands played out after a bid."""
        positions = self._begin([bid], self.guesser.guess(deals))
        while positions[0][at.LEFT]:
            _play_trick(positions)
        return [p[at.WON + self.view.seat] for p in positions]

    def _begin(self, actions: Sequence[Action], guesses: list[Position]) -> list[Position]:
        """Take each action in each deal, and go on until the next trick is about to be led."""
        seat, phase = self.view.seat, self.view.phase
        positions = []
        for action in actions:
            for guess in guesses:
                p = guess.copy()
                self._take(p, action)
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
        # The critic would take the first trick for a free one.
        if at.lowest_clubs(self.position):
            for p in positions:
                at.find_leader(p)
            _play_trick(positions)
        return positions

    def _take(self, p: Position, action: Action) -> None:
        seat = self.view.seat
        match action:
            case Play(card):
                at.play(p, self.numbers[card])
            case Bid():
                place_bid(p, seat, action)
            case Pass(cards):
                moved = sum(1 << self.numbers[card] for card in cards)
                p[at.HELD + seat] ^= moved
                p[at.HELD + (seat ^ 2)] ^= moved
                if self.view.opens_exchange:
                    at.pass_cards(p, seat ^ 2, len(cards), opens=False)

    def _weigh(self, p: Position) -> None:
        bids = (*p[at.BID : at.BID + 4], *p[at.DOUBLED : at.DOUBLED + 2])
        if bids not in self._stakes:
            stakes.weigh(p)
            self._stakes[bids] = p[at.LOSSES : at.DOUBLED]
        p[at.LOSSES : at.DOUBLED] = self._stakes[bids]

    def _appraise(self, positions: list[Position]) -> Iterator[Outlook]:
        tables = []
        for p in positions:
            key = (p[at.LEADER], *p[at.BID : at.WON + 4], *p[at.DOUBLED : at.DOUBLED + 2])
            if key not in self._tables:
                self._tables[key] = _table(p, self.view)
            tables.append(self._tables[key])
        if not positions[0][at.LEFT]:
            return (Outlook(*(column[0] for column in table.columns)) for table in tables)
        rows = [features.critic_cards(p) + t.words for p, t in zip(positions, tables, strict=True)]
        return map(self._outlook, tables, network.ask("critic", rows))

    def _outlook(self, table: Table, outputs: Sequence[int]) -> Outlook:
        odds = network.odds([outputs[ending] for ending in table.endings])
        total = sum(odds)
        if self.thorough:
            return Outlook(*(_weighted(odds, column) // total for column in table.columns))
        return Outlook(_weighted(odds, table.columns[0]) // total, 0)


def _play_trick(positions: list[Position]) -> None:
    for _ in range(4):
        policy.play_turn(positions)
    for p in positions:
        at.close_trick(p)


def _weighted(odds: Iterable[int], values: Iterable[int]) -> int:
    return sum(map(int.__mul__, odds, values))
