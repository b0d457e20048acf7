"""One hand, from the deal to the thirteenth trick. Each action gives a new Hand."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from spades.game.bids import BLIND, NIL, OPEN_BIDS, Bid, bid_objection, check_bid
from spades.game.cards import SPADES, SUIT_NAMES, TRICKS, Card, Holding, card_name, parse_card
from spades.game.deals import Deal
from spades.game.errors import IllegalError, MalformedError
from spades.game.rules import Rules
from spades.game.scoring import SideScore, Standing, score_hand
from spades.game.seats import SEATS, Seat, left_of, partner_of, side_of, with_seat
from spades.game.tricks import Trick, playable
from spades.game.view import LOOK, Action, Phase, View

_EXPECTED: dict[Phase, str] = {
    "blind": "First bid blind nil or look at your cards",
    "bid": "It is time to bid",
    "exchange": "First pass two cards to partner",
    "play": "The bids are final: it is time to play a card",
    "over": "The hand is over",
}
_LEVEL = Standing()


class Hand(NamedTuple):
    rules: Rules
    #: The scores and bags before this hand.
    standing: Standing
    dealer: Seat
    deal: Deal
    holdings: Deal
    trick: Trick
    actions: tuple[Action, ...] = ()
    looked: tuple[bool, ...] = (False,) * 4
    bids: tuple[Bid | None, ...] = (None,) * 4
    #: Seats that have yet to pass cards, in order.
    passers: tuple[Seat, ...] = ()
    passed: Deal = ((),) * 4
    tricks: tuple[Trick, ...] = ()
    taken: tuple[int, ...] = (0,) * 4
    broken: bool = False

    @classmethod
    def dealt(cls, rules: Rules, dealer: Seat, deal: Deal, standing: Standing = _LEVEL) -> "Hand":
        if type(dealer) is not int or dealer not in SEATS:
            raise MalformedError("The dealer must be a seat from 0 to 3")
        cards = {card for holding in deal for card in holding}
        if [len(holding) for holding in deal] != [TRICKS] * 4 or cards != set(rules.cards.cards):
            raise MalformedError("A deal must give out the whole deck, 13 cards to a seat")
        deal = tuple(rules.cards.sorted(holding) for holding in deal)
        return cls(rules, standing, dealer, deal, deal, Trick(left_of(dealer)))

    @property
    def turn(self) -> Seat:
        if None in self.bids:
            return left_of(self.dealer, 5 - self.bids.count(None))
        return self.passers[0] if self.passers else self.trick.turn

    @property
    def phase(self) -> Phase:
        if None in self.bids:
            return "blind" if self.face_down(self.turn) else "bid"
        if self.passers:
            return "exchange"
        return "over" if self.over else "play"

    @property
    def over(self) -> bool:
        return len(self.tricks) == TRICKS

    def face_down(self, seat: Seat) -> bool:
        """A seat's cards stay hidden from it for as long as it might bid blind."""
        undecided = self.bids[seat] is None and not self.looked[seat]
        return undecided and self._bid_objection(seat, BLIND) is None

    @property
    def legal(self) -> tuple[Action, ...]:
        """Everything that the seat in turn may do."""
        seat = self.turn
        match self.phase:
            case "play":
                return playable(self.rules, self.holdings[seat], self.trick, self.broken)
            case "bid":
                return tuple(bid for bid in OPEN_BIDS if not self._bid_objection(seat, bid))
            case "blind":
                return LOOK, BLIND
            case "exchange":
                return tuple(combinations(self.holdings[seat], self.rules.blind_exchange))
        return ()

    def view(self, seat: Seat) -> View:
        return View(
            self.rules,
            self.standing,
            seat,
            self.dealer,
            self.phase,
            () if self.face_down(seat) else self.holdings[seat],
            self.bids,
            self.tricks,
            self.trick,
            self.taken,
            self.legal if seat == self.turn else (),
            self.passed[seat],
        )

    def scored(self) -> tuple[SideScore, ...]:
        if not self.over:
            raise IllegalError("The hand is not over yet")
        bids = [bid for bid in self.bids if bid is not None]
        return score_hand(self.rules, bids, self.taken, self.standing)

    @property
    def totals(self) -> Standing:
        """The standing, with this hand counted once it is over."""
        return self.standing.after(self.scored()) if self.over else self.standing

    def apply(self, action: object) -> "Hand":
        """The hand after the seat in turn does this."""
        if isinstance(action, list | tuple):
            return self._pass(tuple(parse_card(card) for card in action))
        if action == LOOK:
            self._expect("blind")
            looked = with_seat(self.looked, self.turn, True)
            return self._replace(actions=(*self.actions, LOOK), looked=looked)
        if isinstance(action, str) and action not in (NIL, BLIND):
            return self._play(parse_card(action))
        return self._bid(check_bid(action))

    def after(self, actions: Iterable[object]) -> "Hand":
        hand = self
        for action in actions:
            hand = hand.apply(action)
        return hand

    def rewound(self, count: int = 0) -> "Hand":
        """This hand as it stood after its first `count` actions."""
        fresh = Hand.dealt(self.rules, self.dealer, self.deal, self.standing)
        return fresh.after(self.actions[:count])

    def history(self) -> list[tuple["Hand", Action]]:
        """Each action, with the hand as it stood just before."""
        steps, hand = [], self.rewound()
        for action in self.actions:
            steps.append((hand, action))
            hand = hand.apply(action)
        return steps

    def card_objection(self, card: Card) -> str | None:
        """Why the seat in turn may not play this card, or None if it may."""
        holding = self.holdings[self.turn]
        if card not in holding:
            return f"You do not hold the {card_name(card)}"
        if card in playable(self.rules, holding, self.trick, self.broken):
            return None
        if self.trick.cards:
            return f"You must follow {SUIT_NAMES[self.rules.cards.suit[self.trick.cards[0]]]}"
        return "Spades have not been broken yet"

    def _expect(self, phase: Phase) -> None:
        if self.phase != phase:
            raise IllegalError(_EXPECTED[self.phase])

    def _bid_objection(self, seat: Seat, bid: Bid) -> str | None:
        # A blind bid must not depend on the cards, even through what is offered.
        spades = None if bid == BLIND else len(self.rules.cards.of_suit(self.deal[seat], SPADES))
        deficit = self.standing.deficit(side_of(seat))
        return bid_objection(self.rules, bid, self.bids[partner_of(seat)], spades, deficit)

    def _bid(self, bid: Bid) -> "Hand":
        seat = self.turn
        if bid != BLIND or self.phase != "blind":
            self._expect("bid")
        if objection := self._bid_objection(seat, bid):
            raise IllegalError(objection)
        if bid == BLIND and self.looked[seat]:
            raise IllegalError("You have seen your cards, so it is too late for blind nil")
        exchanges = bid == BLIND and self.rules.blind_exchange
        return self._replace(
            actions=(*self.actions, bid),
            bids=with_seat(self.bids, seat, bid),
            passers=(*self.passers, seat, partner_of(seat)) if exchanges else self.passers,
        )

    def _pass(self, cards: Holding) -> "Hand":
        self._expect("exchange")
        seat, partner, deck = self.turn, partner_of(self.turn), self.rules.cards
        kept = tuple(card for card in self.holdings[seat] if card not in cards)
        if not len(cards) == len(self.holdings[seat]) - len(kept) == self.rules.blind_exchange:
            raise IllegalError("Pass two different cards that you hold")
        cards = deck.sorted(cards)
        holdings = with_seat(self.holdings, partner, deck.sorted(self.holdings[partner] + cards))
        return self._replace(
            actions=(*self.actions, cards),
            holdings=with_seat(holdings, seat, kept),
            passers=self.passers[1:],
            passed=with_seat(self.passed, seat, cards),
        )

    def _play(self, card: Card) -> "Hand":
        self._expect("play")
        if objection := self.card_objection(card):
            raise IllegalError(objection)
        seat, deck = self.turn, self.rules.cards
        kept = tuple([held for held in self.holdings[seat] if held != card])
        trick, tricks, taken = self.trick.after(card, deck), self.tricks, self.taken
        if len(trick.cards) == len(SEATS):
            winner = trick.winner
            trick, tricks = Trick(winner), (*tricks, trick)
            taken = with_seat(taken, winner, taken[winner] + 1)
        return self._replace(
            actions=(*self.actions, card),
            holdings=with_seat(self.holdings, seat, kept),
            trick=trick,
            tricks=tricks,
            taken=taken,
            broken=self.broken or deck.suit[card] == SPADES,
        )
