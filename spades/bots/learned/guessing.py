"""Deals the unseen cards in ways that fit what a seat has seen and heard."""

from bisect import bisect
from collections import Counter
from itertools import accumulate
from math import isqrt, prod
from typing import NamedTuple

from spades.bots.customs import USUAL, Customs
from spades.bots.learned import features, network
from spades.bots.learned import position as at
from spades.bots.learned.packing import SUITS, Numbers
from spades.bots.learned.position import Position
from spades.bots.learned.records import Fit, by_kind, records
from spades.bots.learned.stakes import CERTAIN
from spades.bots.seeds import view_seed
from spades.bots.signals import partners_signals
from spades.game.cards import TRICKS
from spades.game.deals import Draw, seeded
from spades.game.errors import IllegalError
from spades.game.seats import SEATS, clockwise_from
from spades.game.view import View

#: This many deals are drawn for each guess, by the tricks played: there is more to explain as
#: the hand goes on, and near its end the same holdings recur and cost little to read again.
DRAWS = (4, 4, 5, 5, 6, 6, 6, 6, 8, 12, 12, 12, 12)
#: With its own cards face down, a seat has no belief to draw by.
BLIND_DRAWS = 12
#: In sixteenths: how high-low, low-high or neither scales partner's odds of a card in that suit.
#: Never nothing, since a person may not have meant it.
SIGNAL_ODDS = {True: 3, False: 24, None: 16}
#: Partner's place among the other three seats.
PARTNER = 1
#: Added to the network's odds, so that only a known void rules a card out.
LEAST_ODDS = 64
FULL_WEIGHT = 1 << 12
#: Each card of a guess is placed by this much of one long draw.
ROLL_BITS = 16
ROLL = (1 << ROLL_BITS) - 1
#: From one guess to the next, each card's roll moves on by the fraction in a prime's square root.
#: Any one guess is as random as a fresh draw, but a run of them shares out each card more evenly.
_PRIMES = [n for n in range(2, 200) if all(n % lower for lower in range(2, n))]
STRIDE = sum((isqrt(n << 2 * ROLL_BITS) & ROLL) << ROLL_BITS * i for i, n in enumerate(_PRIMES))


class Step(NamedTuple):
    card: int
    weights: list[int]
    #: For each of the three seats, how many of the later cards it cannot hold.
    barred: list[int] | None


def holding_sizes(view: View) -> list[int]:
    played = [seat for seat, _ in view.trick.plays]
    sizes = [view.tricks_left - (seat in played) for seat in SEATS]
    if view.phase == "exchange":
        sizes[view.seat ^ 2] = 2 * TRICKS - len(view.holding)
    return sizes


class Guesser:
    """Gives the same run of guesses for the same view."""

    def __init__(
        self, view: View, p: Position, numbers: Numbers, customs: Customs = USUAL, purpose: str = ""
    ) -> None:
        self.signals = partners_signals(view) if customs.signals else {}
        self.view, self.known = view, p.copy()
        self.draw: Draw = seeded(purpose + view_seed(view))
        self.others = clockwise_from(view.seat)[1:]
        unseen = view.unseen
        passed = [card for card in view.passed if card in unseen]
        self.known[at.HELD + (view.seat ^ 2)] = sum(1 << numbers[card] for card in passed)
        sizes = holding_sizes(view)
        sizes[view.seat ^ 2] -= len(passed)
        self.room = [sizes[seat] for seat in self.others]
        self.cards = [numbers[card] for card in unseen if card not in passed]
        self.steps = self._plan(p) if view.holding else []
        self.records = records(view, customs, numbers)
        self.groups = by_kind(view, self.records)
        self.luck = self.draw(1 << ROLL_BITS * len(self.steps))
        self.draws = DRAWS[len(view.tricks)] if view.holding else BLIND_DRAWS
        self.kinds = self.draw(1 << ROLL_BITS * len(self.others))

    def _plan(self, p: Position) -> list[Step]:
        """Each card, with its weight for each place that another seat has still to fill.

        The weight is the card's chance of being with that seat, as a share of the seat's chances
        over the cards not yet dealt. Cards with the fewest possible holders go first.
        """
        seat = self.view.seat
        words, order = features.policy_cards(p, seat)
        skipped = tuple(features.skipped_word(p, seat, suit) for suit in order)
        [outputs] = network.ask(
            "belief", p[at.SOLO], [words + features.table_words(p, seat) + skipped]
        )
        chances = {}
        for card in self.cards:
            suit, rank = divmod(card, at.RANKS)
            odds = network.odds(outputs[at.RANKS * order.index(suit) + rank :: 4 * at.RANKS])
            odds[PARTNER] = odds[PARTNER] * SIGNAL_ODDS[self.signals.get(SUITS[suit])] // 16
            odds = [
                0 if p[at.VOID + suit] >> other & 1 or not room else each + LEAST_ODDS
                for other, room, each in zip(self.others, self.room, odds, strict=True)
            ]
            chances[card] = [each * CERTAIN // max(1, sum(odds)) for each in odds]
        steps, totals, barred = [], [1, 1, 1], [0, 0, 0]
        for card in sorted(self.cards, key=lambda c: (chances[c].count(0), max(chances[c]))):
            totals = [total + each for total, each in zip(totals, chances[card], strict=True)]
            weights = [
                -(-each * FULL_WEIGHT // t) for each, t in zip(chances[card], totals, strict=True)
            ]
            steps.append(Step(1 << card, weights, barred if any(barred) else None))
            barred = [count + (not each) for count, each in zip(barred, weights, strict=True)]
        return steps[::-1]

    def guess(self, count: int) -> list[Position]:
        return [p for p, share in self.shares(count) for _ in range(share)]

    def shares(self, count: int) -> list[tuple[Position, int]]:
        """Share this many guesses among the deals drawn, by how well each explains the records."""
        deal = self._fitting_deal if self.view.holding else self._any_deal
        shown = any(record.clues for record in self.records)
        deals = [deal() for _ in range(count * (self.draws if shown else 1))]
        fits = [*zip(*(group.fits(deals) for group in self.groups), strict=True)]
        marks = [*accumulate(prod([keen + plain for keen, plain in each]) for each in fits)]
        kept = Counter(bisect(marks, marks[-1] * (n + 0.5) / count) for n in range(count))
        return [(self._with_kinds(deals[n], fits[n]), share) for n, share in kept.items()]

    def _with_kinds(self, p: Position, fits: tuple[Fit, ...]) -> Position:
        """Guess which seats are plain players, if these are their cards."""
        self.kinds += STRIDE
        for place, (group, (keen, plain)) in enumerate(zip(self.groups, fits, strict=True)):
            roll = self.kinds >> ROLL_BITS * place & ROLL
            if roll * (keen + plain) < plain * (ROLL + 1):
                p[at.PLAIN] |= sum(1 << record.seat for record in group.records)
        return p

    def _fitting_deal(self) -> Position:
        luck = self.luck = self.luck + STRIDE
        room, held = self.room.copy(), [0, 0, 0]
        for card, (first, second, third), barred in self.steps:
            first, second, third = first * room[0], second * room[1], third * room[2]
            if barred:
                # A seat must take this card if the other two have only room for what it cannot.
                total = sum(room)
                must = [total - room[place] <= barred[place] for place in range(3)]
                first *= not (must[1] or must[2])
                second *= not (must[0] or must[2])
                third *= not (must[0] or must[1])
            if not first + second + third:
                raise IllegalError("No deal fits these plays: a seat cannot have followed suit")
            roll = (luck & ROLL) * (first + second + third) >> ROLL_BITS
            luck >>= ROLL_BITS
            place = 0 if roll < first else 1 if roll < first + second else 2
            held[place] |= card
            room[place] -= 1
        p = self.known.copy()
        for seat, cards in zip(self.others, held, strict=True):
            p[at.HELD + seat] |= cards
        return p

    def _any_deal(self) -> Position:
        p, cards = self.known.copy(), self.cards.copy()
        while cards:
            p[at.HELD + len(cards) % 4] |= 1 << cards.pop(self.draw(len(cards)))
        return p
