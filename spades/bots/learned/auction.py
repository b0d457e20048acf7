"""How well a guessed holding explains the bid that its seat made.

The belief network places each card by itself, so one guess can give a seat that bid two all the
aces. The bidder knows better.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from spades.bots.learned import features, network
from spades.bots.learned import position as at
from spades.bots.learned.packing import Numbers, empty_position, numbering, packed_bid
from spades.bots.learned.policy import BID_SCALE
from spades.bots.learned.position import Position
from spades.game.bids import UNBID
from spades.game.seats import Seat, clockwise_from, left_of
from spades.game.view import View

#: A person may bid anything, so no legal bid counts as worse than 25 points off the best.
WORST = 25 * network.UNIT // BID_SCALE
ILLEGAL = 4 * WORST


@cache
def _listed(bids: int) -> list[int]:
    return [bid for bid in range(at.BID_CHOICES) if bids >> bid & 1]


class HeardBid:
    """`before` is the position in which the seat made it."""

    def __init__(
        self, view: View, numbers: Numbers, before: Position, seat: Seat, bid: int
    ) -> None:
        self.before, self.seat, self.bid = before, seat, bid
        self.words = features.bidder_words(before, seat, False)[4:]
        dealt, tricks = numbering(view.deck, ()), (*view.tricks, view.trick)
        self.played = sum(1 << dealt[card] for t in tricks for who, card in t.plays if who == seat)
        #: Each unseen card's bit as it is numbered now, and as it was dealt.
        self.bits = [(1 << numbers[card], 1 << dealt[card]) for card in view.unseen]
        self.known: dict[int, int] = {}

    def misfits(self, deals: Sequence[Position]) -> list[int]:
        """How far the bid falls short of the best one for the seat's holding in each deal."""
        p, holdings = self.before, [deal[at.HELD + self.seat] for deal in deals]
        fresh = [*{*holdings} - self.known.keys()]
        dealt = [
            sum([then for now, then in self.bits if held & now], self.played) for held in fresh
        ]
        rows = [features.dealt_words(p, each) + self.words for each in dealt]
        answers = network.ask("bidder", p[at.SOLO], rows)
        for held, whole, values in zip(fresh, dealt, answers, strict=True):
            p[at.HELD + self.seat] = whole
            legal = _listed(at.legal_bids(p, self.seat))
            short = max(map(values.__getitem__, legal)) - values[self.bid]
            self.known[held] = min(short, WORST) if self.bid in legal else ILLEGAL
        return [self.known[held] for held in holdings]


def heard_bids(view: View, numbers: Numbers) -> Iterator[HeardBid]:
    """Those that another seat made on seeing its cards, if it has passed none of them since."""
    p = empty_position(view.rules, view.standing)
    passers = view.passers if view.phase in ("exchange", "play") else {}
    for seat in clockwise_from(left_of(view.dealer)):
        if (bid := view.bids[seat]) and bid != UNBID:
            if not (seat == view.seat or bid.blind or seat in passers):
                yield HeardBid(view, numbers, p.copy(), seat, packed_bid(bid))
            at.place_bid(p, seat, packed_bid(bid))
