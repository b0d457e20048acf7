"""How well a guessed holding explains its seat's bid, and the cards that it chose freely.

The belief network places each card by itself, so one guess can give a seat that bid two all the
aces. The networks that make such choices know better. They also tell a plain player from a keen
one. Following suit tells too little more to be worth reading. The chances are floats, but are only
added, multiplied and divided, which every device does alike.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from spades.bots.customs import Customs
from spades.bots.learned import features, network
from spades.bots.learned import position as at
from spades.bots.learned.packing import (
    Numbers,
    before_bids,
    bidders_strangers,
    numbering,
    packed_bid,
    replay,
)
from spades.bots.learned.policy import BID_HEAT, BID_SCALE, KINDS, card_scores
from spades.bots.learned.position import Position
from spades.bots.learned.stakes import weigh
from spades.game.bids import UNBID
from spades.game.seats import Seat, clockwise_from, left_of
from spades.game.view import View

#: Until its play says more, the chance that a stranger is a plain player.
PLAIN_STRANGER = 0.75
#: Nobody chooses just as a network does, so its log-odds count for this many sixteenths.
TRUST = 11
#: A person may do anything, so this is added to the chance of a legal bid, and of a card.
ODD_BID, ODD_CARD = 1 / 200, 1 / 25
ILLEGAL = 1e-9

#: The chance of the same choices from a keen player, and from a plain one.
Fit = list[float]


class Clue(NamedTuple):
    """A packed bid or a card, and the position in which it was chosen."""

    before: Position
    choice: int
    #: The cards that the seat has played from then on, as they were numbered then.
    played: int
    #: Each unseen card's bit as it is numbered now, and as it was then.
    bits: list[tuple[int, int]]

    @property
    def is_bid(self) -> bool:
        return at.NO_BID in self.before[at.BID : at.BID + 4]


@cache
def _listed(bids: int) -> list[int]:
    return [bid for bid in range(at.BID_CHOICES) if bids >> bid & 1]


def _chance(log_odds: list[int], place: int) -> float:
    odds = network.odds(log_odds)
    return odds[place] / sum(odds)


class Record:
    """What one seat has shown of its cards, and of its kind of play."""

    def __init__(self, seat: Seat, stranger: bool, clues: list[Clue]) -> None:
        self.seat, self.stranger, self.clues = seat, stranger, clues
        self.kinds = KINDS if stranger else KINDS[:1]
        self.known: dict[int, Fit] = {}

    def fits(self, deals: Sequence[Position]) -> list[Fit]:
        holdings = [deal[at.HELD + self.seat] for deal in deals]
        fresh = {held: [1.0, 1.0] for held in holdings if held not in self.known}
        for clue in self.clues:
            then = [
                sum([was for now, was in clue.bits if held & now], clue.played) for held in fresh
            ]
            read = self._bids if clue.is_bid else self._cards
            for kind, chances in enumerate(read(clue, then)):
                for fit, chance in zip(fresh.values(), chances, strict=True):
                    fit[kind] *= chance
        self.known |= fresh
        return [self.known[held] for held in holdings]

    def _bids(self, clue: Clue, holdings: list[int]) -> Iterator[list[float]]:
        p, bid, options = clue.before, clue.choice, []
        auction = features.bidder_words(p, self.seat, False)[4:]
        rows = [features.dealt_words(p, held) + auction for held in holdings]
        for held in holdings:
            p[at.HELD + self.seat] = held
            options.append(_listed(at.legal_bids(p, self.seat)))
        scale = TRUST * BID_SCALE // BID_HEAT
        for kind in self.kinds:
            answers = network.ask(kind + "bidder", p[at.SOLO], rows)
            yield [
                _chance([values[each] * scale >> 4 for each in legal], legal.index(bid)) + ODD_BID
                if bid in legal
                else ILLEGAL
                for legal, values in zip(options, answers, strict=True)
            ]

    def _cards(self, clue: Clue, holdings: list[int]) -> Iterator[list[float]]:
        p, table = clue.before, features.table_words(clue.before, self.seat)
        rows, cases = [], []
        for held in holdings:
            p[at.HELD + self.seat] = held
            words, order = features.policy_cards(p, self.seat)
            rows.append(words + table)
            cases.append((at.choices(p), order))
        for kind in self.kinds:
            answers, chances = network.ask(kind + "policy", p[at.SOLO], rows), []
            for (options, order), outputs in zip(cases, answers, strict=True):
                scores = [s * TRUST >> 4 for s in card_scores(p, options, order, outputs).values()]
                # They run from the lowest card up, and an option is the top of its run.
                chances.append(_chance(scores, (options >> clue.choice + 1).bit_count()) + ODD_CARD)
            yield chances


class Alike(NamedTuple):
    """Seats that are taken to be of one kind, so that what one shows counts for them all."""

    records: list[Record]
    #: The chance that they are plain, before any clue.
    plain: float

    def fits(self, deals: Sequence[Position]) -> list[Fit]:
        found = [[1 - self.plain, self.plain]] * len(deals)
        for record in self.records:
            pairs = zip(found, record.fits(deals), strict=True)
            found = [[so_far[0] * keen, so_far[1] * plain] for so_far, (keen, plain) in pairs]
        return found


def by_kind(view: View, found: list[Record]) -> list[Alike]:
    """The seats known to be keen, and then each side's strangers."""
    groups = [Alike([record for record in found if not record.stranger], 0)]
    for side in view.rules.sides:
        strangers = [record for record in found if record.stranger and record.seat in side]
        groups.append(Alike(strangers, prod([PLAIN_STRANGER] * len(strangers))))
    return [group for group in groups if group.records]


def records(view: View, customs: Customs, numbers: Numbers) -> list[Record]:
    """One for each other seat, clockwise."""
    clues: dict[Seat, list[Clue]] = {seat: [] for seat in clockwise_from(view.seat)[1:]}
    tricks, unseen = (*view.tricks, view.trick), view.unseen

    def note(seat: Seat, p: Position, choice: int, trick: int, then: Numbers) -> None:
        played = sum(1 << then[card] for t in tricks[trick:] for by, card in t.plays if by == seat)
        bits = [(1 << numbers[card], 1 << then[card]) for card in unseen]
        clues[seat].append(Clue(p.copy(), choice, played, bits))

    p = before_bids(view, customs)
    strangers = p[at.STRANGERS]
    passers = view.passers if view.phase in ("exchange", "play") else {}
    for seat in clockwise_from(left_of(view.dealer)):
        if (bid := view.bids[seat]) and bid != UNBID:
            # A bid says nothing of cards that were face down, or have been passed since.
            if seat in clues and not (bid.blind or seat in passers):
                p[at.STRANGERS] = bidders_strangers(view, customs, seat)
                note(seat, p, packed_bid(bid), 0, numbering(view.deck, ()))
            at.place_bid(p, seat, packed_bid(bid))
    for count, (trick, (p, then)) in enumerate(zip(tricks, replay(view, customs), strict=False)):
        if not trick.cards or at.lowest_clubs(p):
            continue
        weigh(during := p.copy())
        for seat, card in trick.plays:
            if seat in clues and (seat == trick.leader or then[card] // at.RANKS != during[at.LED]):
                note(seat, during, then[card], count, then)
            at.play(during, then[card])
    return [Record(seat, bool(strangers >> seat & 1), clues[seat]) for seat in clues]
