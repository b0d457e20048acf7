"""Casual card play: look after the nils, then the contract, then sets and bags."""

from spades.bots.customs import (
    Customs,
    can_only_give_bags,
    on_last_set,
    sides_in_doubt,
    tricks_to_find,
    unclaimed_tricks,
    wants_every_trick,
)
from spades.bots.prices import customary_cards
from spades.game.cards import SPADES, Card, Holding
from spades.game.seats import Seat, left_of
from spades.game.view import View

#: A set that would end the match is played for with up to this many tricks unclaimed.
WORTH_THE_BAGS = 3


def choose_card(view: View, customs: Customs) -> Card:
    cards = customary_cards(view, customs)
    return cards[0] if len(cards) == 1 else _Turn(view, cards).choose()


class _Turn:
    def __init__(self, view: View, cards: Holding) -> None:
        self.view, self.cards, self.suit = view, cards, view.deck.suit
        self.unseen = view.unseen
        self.winners = tuple(card for card in cards if view.would_win(card))
        self.losers = tuple(card for card in cards if card not in self.winners)
        self.to_play = [left_of(view.seat, n) for n in range(1, 4 - len(view.trick.cards))]
        self.needs = view.needs(view.side)
        self.partner_counts = view.partner is not None and view.counts_for_contract(view.partner)
        self.their_nil = next((seat for seat in view.opponents if view.live_nil(seat)), None)

    def choose(self) -> Card:
        view = self.view
        if view.live_nil(view.seat):
            return self.duck()
        if view.live_nil(view.partner):
            return self.cover()
        if self.their_nil is not None and self.can_spare_a_trick():
            attack = self.attack(self.their_nil)
            if attack:
                return attack
        if not self.wants_tricks():
            return self.duck()
        return self.take() if view.trick.cards else self.lead()

    def higher_out(self, card: Card) -> int:
        order = self.view.deck.order
        return sum(self.suit[c] == self.suit[card] and order[c] > order[card] for c in self.unseen)

    def height(self, card: Card) -> float:
        """From 0, lower than every unseen card of its suit, to 1."""
        out = len(self.view.deck.of_suit(self.unseen, self.suit[card]))
        return 1 - self.higher_out(card) / out if out else 1

    def length(self, card: Card) -> int:
        return len(self.view.deck.of_suit(self.view.holding, self.suit[card]))

    def danger(self, card: Card) -> float:
        """To a nil: a high card is safe enough while there are low ones to play in its place."""
        held = self.view.deck.of_suit(self.view.holding, self.suit[card])
        if not self.view.deck.of_suit(self.unseen, self.suit[card]):
            return 0
        low = held[: held.index(card) + 1][:3]
        exposed = max(self.height(each) - guards / 5 for guards, each in enumerate(low))
        return exposed + self.height(card) / 4 + (self.suit[card] == SPADES)

    def cheapest(self, cards: Holding) -> Card:
        return min(cards, key=lambda card: (self.suit[card] == SPADES, self.height(card)))

    def dearest(self, cards: Holding) -> Card:
        return max(reversed(cards), key=lambda card: (self.suit[card] == SPADES, self.height(card)))

    def may_be_trumped(self, led: str) -> bool:
        trumps_out = led != SPADES and self.view.deck.of_suit(self.unseen, SPADES)
        scarce = len(self.view.deck.of_suit(self.unseen, led)) < 3
        for seat in self.to_play:
            if trumps_out and seat != self.view.partner and not self.view.live_nil(seat):
                voids = self.view.voids(seat)
                if SPADES not in voids and (scarce or led in voids):
                    return True
        return False

    def partner_trumps_safely(self, led: str) -> bool:
        """So far as the known voids tell, of partner and of the seat that plays last."""
        partners, last = self.view.voids(self.view.partner), self.view.voids(self.to_play[-1])
        return led in partners and SPADES not in partners and (led not in last or SPADES in last)

    def can_spare_a_trick(self) -> bool:
        """A nil is worth more than most contracts, and top cards can be cashed later."""
        return not tricks_to_find(self.view) or self.view.tricks_left - self.needs > 1

    def wants_tricks(self) -> bool:
        view = self.view
        if can_only_give_bags(view):
            return False
        if wants_every_trick(view) or self.needs > view.tricks_left:
            return True
        if tricks_to_find(view) and view.counts_for_contract(view.seat):
            return True
        spare, in_doubt = unclaimed_tricks(view), sides_in_doubt(view)
        if any(on_last_set(view, side) for side in in_doubt):
            return spare <= WORTH_THE_BAGS
        return bool(in_doubt) and spare <= (0 if view.bags_within(2, view.side) else 1)

    def duck(self) -> Card:
        """Lose the trick with the card that is most likely to win a later one."""
        if not self.view.trick.cards:
            return min(self.cards, key=lambda card: (self.height(card), self.length(card)))
        if self.losers and self.view.live_nil(self.view.seat):
            return max(reversed(self.losers), key=self.danger)
        if self.losers:
            return self.dearest(self.losers)
        return self.cheapest(self.cards) if self.to_play else self.dearest(self.cards)

    def cover(self) -> Card:
        view = self.view
        if not view.trick.cards:
            voids = view.voids(view.partner) - {SPADES}
            return max(
                reversed(self.cards),
                key=lambda c: self.height(c) + (self.suit[c] in voids) / 2 + self.length(c) / 20,
            )
        if not self.winners:
            return self.cheapest(self.cards)
        if view.trick.winner == view.partner:
            return self.cheapest(self.winners)
        if view.partner in self.to_play and self.height(view.trick.best or "") < 0.75:
            following = self.suit[self.winners[0]] == self.suit[view.trick.cards[0]]
            return self.dearest(self.winners) if following else self.cheapest(self.winners)
        return self.take() if tricks_to_find(view) else self.cheapest(self.cards)

    def attack(self, nil: Seat) -> Card | None:
        """Leave the nil bidder as little to hide under as possible."""
        view = self.view
        if not view.trick.cards:
            voids = view.voids(nil)
            leads = tuple(card for card in self.cards if self.suit[card] not in voids)
            return min(leads, key=self.height) if leads else None
        if self.losers and view.trick.winner == nil:
            return self.cheapest(self.losers) if self.needs else self.dearest(self.losers)
        if self.losers and nil in self.to_play and self.height(view.trick.best or "") < 0.5:
            return self.cheapest(self.losers)
        return None

    def lead(self) -> Card:
        view = self.view
        partner_voids = view.voids(view.partner)
        hopes_to_ruff = view.tricks_left > 10 and view.deck.of_suit(view.holding, SPADES)

        def merit(card: Card) -> float:
            suit, top = self.suit[card], not self.higher_out(card)
            if suit == SPADES:
                draws_trumps = top and (self.length(card) > 2 or view.tricks_left < 5)
                return 5 if draws_trumps else -self.height(card)
            if self.may_be_trumped(suit):
                return (6 if self.partner_trumps_safely(suit) else -2) - self.height(card)
            if self.length(card) == 1 and hopes_to_ruff:
                return 11
            if top:
                return 10 - self.length(card) / 10
            if suit in partner_voids and SPADES not in partner_voids:
                return 6 - self.height(card)
            guarded = any(self.higher_out(c) == 1 for c in view.deck.of_suit(view.holding, suit))
            return 3 - self.height(card) - guarded - self.length(card) / 4

        return max(reversed(self.cards), key=merit)

    def take(self) -> Card:
        """Follow to a trick that the side would like to win."""
        view = self.view
        best, led = view.trick.best or "", self.suit[view.trick.cards[0]]
        low = self.cheapest(self.losers or self.cards)
        if not self.winners:
            return low
        if view.trick.winner == view.partner and self.partner_counts:
            if not self.to_play or not self.higher_out(best) or self.suit[best] != led:
                return low
            if self.higher_out(best) == 1 and self.suit[self.winners[0]] == led:
                return low
        if not self.to_play or self.suit[self.winners[0]] != led:
            return self.cheapest(self.winners)
        if self.may_be_trumped(led):
            return self.cheapest(self.winners) if len(self.to_play) == 1 else low
        strongest = min(self.winners, key=self.higher_out)
        # Second hand plays low unless it has the top card; third hand plays high.
        partner_helps = view.partner in self.to_play and self.partner_counts
        if partner_helps and self.higher_out(strongest):
            return self.cheapest(self.cards)
        no_better = self.higher_out(strongest) == self.higher_out(best)
        return low if view.trick.winner == view.partner and no_better else strongest
