"""Guesses at the unseen cards that fit what a seat has seen and heard.

The work is the kernel's `sampling` and `likelihood`. This keeps what lasts from batch to batch.
"""

from array import array
from itertools import chain

from spades.bots.customs import USUAL, Customs
from spades.bots.playing import partners_signals
from spades.bots.seeds import view_seed
from spades.engine import layout
from spades.engine import position as at
from spades.engine.module import compiled, zeros
from spades.engine.packing import SUITS, as_dealt, clues, mask, pack, rows
from spades.engine.weights import networks
from spades.game.cards import TRICKS
from spades.game.deals import Draw, seeded
from spades.game.errors import IllegalError
from spades.game.seats import SEATS, Seat, clockwise_from
from spades.game.view import View

#: This many deals are drawn for each guess, by the tricks played: there is more to explain as
#: the hand goes on, and near its end the same holdings recur and cost little to read again.
DRAWS = (4, 4, 5, 5, 6, 6, 6, 6, 8, 12, 12, 12, 12)
#: With its own cards face down, a seat has no belief to draw by.
BLIND_DRAWS = 12
#: In sixteenths: how high-low, low-high or neither scales partner's odds of a card in that suit.
#: Never nothing, since a person may not have meant it.
SIGNAL_ODDS = {True: 3, False: 24, None: 16}
#: The kinds of play that a seat may have, as a mask.
KEEN, PLAIN = 1, 2


class Evidence:
    """What one other seat has shown of its cards, and of its kind of play."""

    def __init__(self, view: View, seat: Seat, kinds: int, shown: list["array[int]"]) -> None:
        self.seat, self.kinds, self.networks = seat, kinds, networks(view.rules.solo)
        self.clues = [clue for clue in shown if clue[layout.CHOOSER] == seat]
        numbers = as_dealt(view.deck)
        self.out = mask(chain(view.holding, view.unseen, view.trick.cards), numbers)
        plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
        self.played = mask([card for by, card in plays if by == seat], numbers)
        self.seen = zeros(layout.SEEN_ROWS)

    @property
    def readings(self) -> int:
        return self.seen[layout.SEEN_COUNT] * len(self.clues)

    def likelihoods(self, holdings: "array[int]") -> "array[int]":
        """For each holding, the bits of two floats: its likelihood if keen, and if plain."""
        count, clues = len(holdings), array("q", b"".join(self.clues))
        seen, found = self.seen + zeros(count * layout.SEEN_SIZE), zeros(2 * count)
        about = clues, len(self.clues), self.kinds, self.out, self.played
        compiled.read_holdings(self.networks, *about, holdings, count, seen, found)
        self.seen = seen[: layout.SEEN_ROWS + seen[layout.SEEN_COUNT] * layout.SEEN_SIZE]
        return found


def holding_sizes(view: View) -> list[int]:
    played = [seat for seat, _ in view.trick.plays]
    sizes = [view.tricks_left - (seat in played) for seat in SEATS]
    if view.phase == "exchange":
        sizes[view.seat ^ 2] = 2 * TRICKS - len(view.holding)
    return sizes


def _rolls(draw: Draw, count: int) -> "array[int]":
    luck = draw(1 << layout.ROLL_BITS * count)
    return array("q", [luck >> layout.ROLL_BITS * n & layout.ROLL for n in range(count)])


class Determinizer:
    """Gives the same run of guesses for the same view."""

    def __init__(self, view: View, customs: Customs = USUAL, purpose: str = "") -> None:
        self.view, self.draw = view, seeded(purpose + view_seed(view))
        self.position, self.numbers = pack(view, customs.strangers, customs.signals)
        others, unseen = clockwise_from(view.seat)[1:], view.unseen
        passed = [card for card in view.passed if card in unseen]
        self.known = self.position[:]
        self.known[at.HELD + (view.seat ^ 2)] = mask(passed, self.numbers)
        sizes = holding_sizes(view)
        sizes[view.seat ^ 2] -= len(passed)
        self.room = array("q", [sizes[seat] for seat in others])
        self.cards = array("q", [self.numbers[card] for card in unseen if card not in passed])
        self.plan = self._plan(customs) if view.holding else zeros(0)
        self.card_rolls = _rolls(self.draw, len(self.plan) // layout.STEP_SIZE)
        self.kind_rolls = _rolls(self.draw, len(others))
        shown, strangers = clues(view, customs.strangers, customs.signals), self.known[at.STRANGERS]
        kinds = {seat: KEEN | PLAIN * (strangers >> seat & 1) for seat in others}
        self.evidence = [Evidence(view, seat, kinds[seat], shown) for seat in others]

    def _plan(self, customs: Customs) -> "array[int]":
        view, count = self.view, len(self.cards)
        signals = partners_signals(view) if customs.signals else {}
        odds = array("q", [SIGNAL_ODDS[signals.get(suit)] for suit in SUITS])
        plan, seen = zeros(count * layout.STEP_SIZE), (self.known, view.seat, self.room)
        compiled.plan_deals(networks(view.rules.solo), *seen, odds, self.cards, count, plan)
        return plan

    def guess(self, count: int) -> list["array[int]"]:
        positions, shares = self.sample(count)
        pairs = zip(rows(positions, at.SIZE), shares, strict=True)
        return [p for p, share in pairs for _ in range(share)]

    def sample(self, count: int) -> tuple["array[int]", "array[int]"]:
        """Some positions, end to end, and the share of this many guesses that each one has."""
        view, drawn = self.view, count
        if any(each.clues for each in self.evidence):
            drawn *= DRAWS[len(view.tricks)] if view.holding else BLIND_DRAWS
        deals = self._believed_deals(drawn) if view.holding else self._shuffled_deals(drawn)
        likelihoods, positions, shares = zeros(0), zeros(count * at.SIZE), zeros(count)
        for each in self.evidence:
            likelihoods += each.likelihoods(deals[each.seat :: 4])
        weighed = self.known, view.seat, deals, likelihoods, drawn
        kept = compiled.resample(*weighed, self.kind_rolls, count, positions, shares, zeros(drawn))
        return positions[: kept * at.SIZE], shares[:kept]

    def _believed_deals(self, count: int) -> "array[int]":
        deals, seen = zeros(4 * count), (self.known, self.view.seat, self.room)
        if compiled.draw_deals(*seen, self.plan, self.card_rolls, deals, count) < count:
            raise IllegalError("No deal fits these plays: a seat cannot have followed suit")
        return deals

    def _shuffled_deals(self, count: int) -> "array[int]":
        deals = zeros(4 * count)
        for start in range(0, len(deals), 4):
            cards = self.cards[:]
            while cards:
                deals[start + len(cards) % 4] |= 1 << cards.pop(self.draw(len(cards)))
        return deals
