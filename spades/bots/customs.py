"""What partners agree, the cards that they expect of each other, and the price of another card.

A custom forbids nothing. Its price, in points, is the gain that a bot must see before it departs
from it. Left to themselves, the networks duck early to dodge bags that may never come, and risk a
nil on partner's covering it.

The one signal is high-low: the higher of two small cards first says "I can trump the third round".
"""

from collections.abc import Iterator
from typing import NamedTuple

from spades.bots.counting import sure_tricks
from spades.game.bids import NIL
from spades.game.cards import SPADES, Card, Holding, Suit
from spades.game.scoring import TRICK_POINTS, nil_stake
from spades.game.seats import SEATS, Seat, Side, left_of
from spades.game.tricks import Trick
from spades.game.view import View

#: The top cards of a suit, from the jack up, are too good to spend on a signal.
HONOURS = 4
#: A matter of style; what a partner counts on; and what anyone at the table would call a blunder.
HABIT, CUSTOM, DUTY = 1, 3, 8
#: With about this few tricks to spare, a contract comes before cover for a nil, or dodging bags.
FEW_TO_SPARE = 3
#: In third seat, a card is high if no more than this many unseen cards beat it.
FINESSE = 2
#: A lead is small if more than this many unseen cards beat it.
SMALL_LEAD = 3
#: After this many tricks to one side, everybody plays for or against a Boston.
BOSTON_IN_SIGHT = 6

#: A price, and the cards that avoid it. A custom that no card can keep costs nothing.
Expected = Iterator[tuple[int, Holding]]


class Agreement(NamedTuple):
    """How partners play together, as a game keeps it."""

    #: Plays high-low from a small doubleton, and reads partner's.
    signals: bool = True
    #: Bids nil only on safer holdings.
    careful_nils: bool = False
    #: Bids blind only when well behind.
    beside_person: bool = False


class Customs(NamedTuple):
    """An Agreement, and what a bot knows of the others at the table."""

    signals: bool = True
    careful_nils: bool = False
    beside_person: bool = False
    #: The seats that may not play as the networks do. Whether they do is guessed from their play.
    strangers: tuple[Seat, ...] = ()


USUAL = Customs()


# Training compiles these two, so they take plain facts and not a View.


def starts_high_low(length: int, small: bool, has_trump: bool, first_round: bool) -> bool:
    """For a side suit of this length, whose top card is small or not."""
    return length == 2 and small and has_trump and first_round


def wrong_loser_price(as_nil: bool, short: int = 0, relaxed: bool = False) -> int:
    """For losing a trick with any but the suit's lowest loser, or as nil its highest.

    Covering a nil, near the bag penalty, or with one trick to find, another card has its point.
    """
    return HABIT if not as_nil and (relaxed or short == 1) else CUSTOM


def prices(view: View, customs: Customs) -> dict[Card, int]:
    """What each legal card pays for the customs that it breaks, beyond the least that any does."""
    found = dict.fromkeys(view.legal_cards, 0)
    if len(found) > 1:
        for price, cards in _Expectations(view, customs).expected():
            for card in found:
                found[card] += price * (card not in cards)
    least = min(found.values())
    return {card: price - least for card, price in found.items()}


def customary_cards(view: View, customs: Customs, below: int = HABIT) -> Holding:
    return tuple(card for card, price in prices(view, customs).items() if price < below)


def tricks_to_find(view: View) -> int:
    """What the contract needs beyond this seat's sure spades; 0 once it is out of reach."""
    needs = view.needs(view.side)
    if not 0 < needs <= view.tricks_left:
        return 0
    sure = sure_tricks(view.deck, view.holding, view.unseen + view.trick.cards)
    return max(0, needs - sure * view.counts_for_contract(view.seat))


def on_last_set(view: View, side: Side) -> bool:
    """Whether one more set would lose a side the match."""
    return view.standing.sets_of(side) + 1 == view.rules.sets_lose


def boston_threat(view: View) -> Side | None:
    """The side that has taken every trick so far, and enough of them to think of all thirteen."""
    if view.rules.boston == "off" or len(view.tricks) < BOSTON_IN_SIGHT:
        return None
    winners = {view.rules.side_of(trick.winner) for trick in view.tricks}
    return winners.pop() if len(winners) == 1 else None


def wants_every_trick(view: View) -> bool:
    return view.every_trick_pays or boston_threat(view) is not None


def is_pressed(view: View) -> bool:
    """Whether the contract needs about half of the tricks left, or more."""
    short = tricks_to_find(view)
    return short > 0 and short > (view.tricks_left - view.needs(view.side) + short - 1) // 2


class _Expectations:
    def __init__(self, view: View, customs: Customs) -> None:
        self.view, self.customs, self.suit = view, customs, view.deck.suit
        self.cards = view.legal_cards
        self.winners = tuple(card for card in self.cards if view.would_win(card))
        self.losers = tuple(card for card in self.cards if card not in self.winners)
        self.last = len(view.trick.cards) == 3
        self.needs, self.short = view.needs(view.side), tricks_to_find(view)

    def expected(self) -> Expected:
        view = self.view
        if view.live_nil(view.seat):
            yield from self.as_nil()
        elif any(map(view.live_nil, SEATS)):
            yield from self.covering() if view.live_nil(view.partner) else self.attacking()
            yield from self.last_beside_a_nil() if self.last else ()
            if self.short and view.trick.cards and self.suit[view.trick.cards[0]] == SPADES:
                yield CUSTOM, self.lowest(self.losers) + self.winners
        else:
            yield from self.following() if view.trick.cards else self.leading()

    def lowest(self, cards: Holding) -> Holding:
        """The lowest of these in each suit."""
        return tuple({self.suit[card]: card for card in reversed(cards)}.values())

    def highest(self, cards: Holding) -> Holding:
        return tuple({self.suit[card]: card for card in cards}.values())

    def as_nil(self) -> Expected:
        yield DUTY if self.last else CUSTOM, self.losers
        yield wrong_loser_price(as_nil=True), self.highest(self.losers)

    def covering(self) -> Expected:
        view, trick = self.view, self.view.trick
        if not trick.cards:
            yield CUSTOM, tuple(filter(self.covers, self.cards))
            yield HABIT, tuple(filter(self.shelters, self.cards))
        elif trick.winner == view.partner:
            yield DUTY if self.last else CUSTOM, self.winners
        elif self.short and view.tricks_left - self.needs <= FEW_TO_SPARE:
            yield 2 * HABIT, self.winners
        elif len(trick.cards) > 1 and not is_pressed(view):
            # In last seat the trick is safe for partner, who will count on that card later.
            price = 2 * DUTY if self.last else HABIT
            yield price, tuple(card for card in self.cards if not self.is_cover(card))
        yield wrong_loser_price(as_nil=False, relaxed=True), self.lowest(self.losers) + self.winners

    def covers(self, lead: Card) -> bool:
        """No low card from a suit in which a higher one is held, if partner may have to follow."""
        top = self.view.deck.of_suit(self.cards, self.suit[lead])[-1]
        return self.shelters(lead) or top in self.view.equals(lead)

    def shelters(self, lead: Card) -> bool:
        """Partner can discard on it, or will probably have a lower card."""
        higher, lower = self.view.rivals(lead)
        return lower >= higher or self.suit[lead] in self.view.voids(self.view.partner)

    def is_cover(self, card: Card) -> bool:
        higher, lower = self.view.rivals(card)
        return lower > 2 * higher and self.suit[card] not in self.view.voids(self.view.partner)

    def attacking(self) -> Expected:
        """With one trick to spare at most, a top card is not held up from an opponent's winner."""
        view, trick = self.view, self.view.trick
        tight = self.short and view.tricks_left - self.needs <= 1
        if not (tight and trick.cards) or view.live_nil(trick.winner) or self.partner_wins():
            return
        top = self.cards[-1]
        if self.suit[top] == self.suit[trick.cards[0]] and not view.rivals(top)[0]:
            yield DUTY, self.winners

    def last_beside_a_nil(self) -> Expected:
        view, leading = self.view, self.view.trick.winner
        needs_all = self.needs == view.tricks_left
        if not view.live_nil(leading):
            if needs_all and not view.live_nil(view.partner):
                yield CUSTOM, self.losers if self.partner_wins() else self.winners
        elif view.rules.solo:
            # Two other players would share the gain from breaking it, so the contract comes first.
            yield CUSTOM, self.winners if is_pressed(view) else self.losers
        elif leading != view.partner:
            stake = nil_stake(view.rules, view.bids[leading] or NIL)
            if not (needs_all and TRICK_POINTS * view.contract(view.side) >= stake):
                yield DUTY, self.losers

    def partner_wins(self) -> bool:
        leading = self.view.trick.winner
        return leading == self.view.partner and self.view.counts_for_contract(leading)

    def leading(self) -> Expected:
        view = self.view
        if not self.customs.signals:
            return
        starts = {suit: signal_card(view, suit) for suit in view.deck.suits}
        yield HABIT, tuple(card for card in self.cards if starts[self.suit[card]] in (None, card))
        if self.short and self.partner_may_trump():
            for suit, doubleton in partners_signals(view).items():
                third_round = view.deck.of_suit(self.cards, suit)
                others = tuple(card for card in self.cards if card not in third_round)
                tops = tuple(card for card in third_round if not view.rivals(card)[0])
                yield (2 * CUSTOM, third_round) if doubleton else (CUSTOM, others + tops)

    def partner_may_trump(self) -> bool:
        view = self.view
        trumps_out = view.deck.of_suit(view.unseen, SPADES)
        return bool(trumps_out) and SPADES not in view.voids(view.partner)

    def following(self) -> Expected:
        view, led = self.view, self.suit[self.view.trick.cards[0]]
        if self.customs.signals and (signal := signal_card(view, led)):
            yield CUSTOM, (signal,)
            return
        if not view.counts_for_contract(view.seat):
            return
        if self.last:
            yield from self.in_last_seat(led)
        if self.short or wants_every_trick(view):
            wary = view.rules.bags == "minus" or view.bags_within(3, view.side)
            price = wrong_loser_price(False, self.short, wary)
            yield price, self.lowest(self.losers) + self.winners
            yield price, self.for_the_contract(led)

    def in_last_seat(self, led: str) -> Expected:
        view, left = self.view, self.view.tricks_left
        theirs = view.needs(view.rules.side_of(view.trick.winner))
        trumping = bool(self.winners) and self.suit[self.winners[0]] != led
        if self.partner_wins():
            if trumping and 0 < self.needs <= left:
                yield 2 * DUTY, self.losers
            return
        has_spades = view.deck.of_suit(view.holding, SPADES)
        sets_them = view.trick.winner != view.partner and theirs == left and not view.rules.solo
        nearly_out = self.short and left - self.needs < FEW_TO_SPARE
        if self.short and trumping:
            yield 2 * DUTY, self.winners
        elif self.needs == left or wants_every_trick(view) or nearly_out:
            yield DUTY, self.winners
        elif sets_them:
            yield CUSTOM if has_spades or self.needs else DUTY, self.winners
        elif self.only_bags_are_left():
            yield CUSTOM if self.needs else HABIT, self.losers
        if self.short and view.taken[view.seat] < (view.bids[view.seat] or NIL).tricks:
            # Partner has bid on the strength of these tricks.
            yield 2 * CUSTOM, self.winners
        if self.winners and 2 <= self.needs <= left:
            yield DUTY if trumping else HABIT, self.losers + view.equals(self.winners[0])

    def only_bags_are_left(self) -> bool:
        view, left = self.view, self.view.tricks_left
        in_doubt = any(0 < view.needs(side) <= left for side in view.other_sides)
        return self.needs <= left and not self.short and not in_doubt

    def for_the_contract(self, led: str) -> Holding:
        """Win in last seat, play high in third, ruff their winner and leave partner's."""
        view, best = self.view, self.view.trick.best or ""
        if self.last:
            return self.losers if self.partner_wins() else self.winners
        higher, lower = view.rivals(best)
        next_follows = led not in view.voids(left_of(view.seat))
        if self.suit[self.cards[0]] != led:
            discards = tuple(card for card in self.cards if self.suit[card] != SPADES)
            theirs = not self.partner_wins() and (not higher or len(view.trick.cards) == 2)
            if theirs and self.winners and self.suit[best] == led and next_follows:
                return self.winners
            holds = self.partner_wins() and not higher and lower > 1 and next_follows
            return discards if holds else discards + self.winners
        # Partner's own card is left to run unless it is a small one.
        beatable = higher > (SMALL_LEAD if self.partner_wins() else 1)
        if not (len(view.trick.cards) == 2 and beatable and next_follows):
            return self.cards
        # A finesse counts as high. A small card that only just covers does not.
        high = tuple(card for card in self.winners if view.rivals(card)[0] <= FINESSE)
        return high or self.winners


def _is_small(view: View, card: Card) -> bool:
    return card not in view.deck.suits[view.deck.suit[card]][-HONOURS:]


def _rounds(view: View, suit: Suit) -> list[Trick]:
    """The finished tricks that were led in this suit."""
    return [trick for trick in view.tricks if view.deck.suit[trick.cards[0]] == suit]


def _signals_apply(view: View) -> bool:
    """Around a nil, high and low cards have other work to do."""
    return view.partner is not None and not any(map(view.live_nil, SEATS))


def signal_card(view: View, suit: Suit) -> Card | None:
    """The card that starts a high-low in this suit, if the holding calls for one."""
    held = view.deck.of_suit(view.holding, suit)
    if suit == SPADES or not held:
        return None
    has_trump = bool(view.deck.of_suit(view.holding, SPADES))
    starts = starts_high_low(
        len(held), _is_small(view, held[-1]), has_trump, not _rounds(view, suit)
    )
    return held[-1] if starts and _signals_apply(view) else None


def partners_signals(view: View) -> dict[Suit, bool]:
    """For each suit led just twice: True after partner's high-low, False after low-high.

    Not every person signals, so a partner who follows suit after a high-low is read no further.
    """
    if view.partner is None or not _signals_apply(view):
        return {}
    found = {}
    for suit in view.deck.suits:
        rounds = _rounds(view, suit)
        said = None if suit == SPADES else _signal_given(view, view.partner, rounds)
        played = [dict(trick.plays).get(view.partner) for trick in (*view.tricks, view.trick)]
        count = len(view.deck.of_suit(filter(None, played), suit))
        if said and count > 2:
            return {}
        if said is not None and count == len(rounds) == 2:
            found[suit] = said
    return found


def _signal_given(view: View, seat: Seat, rounds: list[Trick]) -> bool | None:
    if len(rounds) < 2:
        return None
    deck, opening = view.deck, rounds[0]
    first, second = (dict(trick.plays)[seat] for trick in rounds[:2])
    if not deck.suit[first] == deck.suit[second] == deck.suit[opening.cards[0]]:
        return None
    if not (_is_small(view, first) and _is_small(view, second)):
        return None
    if deck.beats(second, first):
        return False
    # A card that had to be high to take the lead says nothing about length.
    earlier = opening.cards[: opening.cards.index(first)]
    tried_to_win = len(earlier) > 1 and all(deck.beats(first, card) for card in earlier)
    needed_to = not all(deck.beats(second, card) for card in earlier)
    return None if tried_to_win and needed_to else True
