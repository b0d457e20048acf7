"""The cards that partners expect of each other, and the price of another card.

A custom forbids nothing. Its price, in points, is the gain that a bot must see before it departs
from it. Left to themselves, the networks duck early to dodge bags that may never come, and risk a
nil on partner's covering it.
"""

from collections.abc import Iterator

from spades.bots.customs import (
    CUSTOM,
    DUTY,
    HABIT,
    Customs,
    can_only_give_bags,
    is_pressed,
    partners_signals,
    plays_for_tricks,
    sides_in_doubt,
    signal_card,
    tricks_to_find,
    wants_every_trick,
    wrong_loser_price,
)
from spades.game.bids import NIL
from spades.game.cards import SPADES, TRICKS, Card, Holding
from spades.game.scoring import TRICK_POINTS, nil_stake
from spades.game.seats import SEATS, left_of
from spades.game.view import View

#: With about this few tricks to spare, a contract comes before cover for a nil, or dodging bags.
FEW_TO_SPARE = 3
#: In third seat, a card is high if no more than this many unseen cards beat it.
FINESSE = 2
#: A lead is small if more than this many unseen cards beat it.
SMALL_LEAD = 3
#: With no more tricks than this left, a trump that is drawn from partner is seldom made up for.
LAST_FEW = 3

#: A price, and the cards that avoid it. A custom that no card can keep costs nothing.
Expected = Iterator[tuple[int, Holding]]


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
        elif can_only_give_bags(view):
            yield from self.once_set() if view.trick.cards else ()
        elif view.trick.cards:
            yield from self.following()
        else:
            yield from self.leading()
            yield from self.saving_partners_trumps()
        if view.trick.cards and not view.live_nil(view.seat) and not view.live_nil(view.partner):
            yield from self.leaving_partners_trick()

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

    def leaving_partners_trick(self) -> Expected:
        """No trump on partner's winner while tricks are wanted."""
        view, best = self.view, self.view.trick.best or ""
        led, left = self.suit[view.trick.cards[0]], view.tricks_left
        if not (self.partner_wins() and self.winners) or self.suit[self.winners[0]] == led:
            return
        if self.last:
            if 0 < self.needs <= left or plays_for_tricks(view):
                yield 2 * DUTY, self.losers
            return
        higher, lower = view.rivals(best)
        may_be_trumped = lower <= 1 or led in view.voids(left_of(view.seat))
        if higher or (may_be_trumped and not view.live_nil(left_of(view.seat))) or not self.short:
            return
        # Late in the hand, the lead against a nil is often worth a trick that can be spared.
        for_the_lead = any(map(view.live_nil, SEATS)) and 2 * left < TRICKS and not is_pressed(view)
        discards = tuple(card for card in self.losers if self.suit[card] != SPADES)
        yield HABIT if for_the_lead else 2 * DUTY, discards

    def once_set(self) -> Expected:
        """Every trick that the others take is a bag, so the high cards go under theirs."""
        view = self.view
        highest = self.highest(self.losers)
        spades = view.deck.of_suit(highest, SPADES)
        thrown = tuple(card for top in spades or highest for card in view.equals(top))
        yield 2 * CUSTOM, thrown + self.winners
        if self.last and not self.partner_wins():
            yield CUSTOM, self.losers

    def saving_partners_trumps(self) -> Expected:
        """No spade is led that would draw only partner's, or one that partner could trump with."""
        view, left = self.view, self.view.tricks_left
        if view.partner is None or not (self.partner_may_trump() and plays_for_tricks(view)):
            return
        others = tuple(card for card in self.cards if self.suit[card] != SPADES)
        lacked = view.voids(view.partner) & {self.suit[card] for card in others}
        if all(SPADES in view.voids(seat) for seat in view.opponents):
            yield DUTY, others
        elif left <= LAST_FEW and lacked and not view.rivals(self.cards[-1])[0]:
            # The top spade wins whenever it is played.
            yield DUTY, others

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
        view = self.view
        return self.needs <= view.tricks_left and not self.short and not sides_in_doubt(view)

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
