"""One hand, from the deal to the thirteenth trick. Each action gives a new Hand."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from spades.game.actions import LOOK, Action, Pass, Play, read_action
from spades.game.bids import (
    BLIND_BIDS,
    BLIND_DEFICIT,
    Bid,
    Bids,
    may_go_blind,
    namers_of,
    next_bidder,
    opening_bids,
    passers,
    with_bid,
)
from spades.game.cards import SPADES, TRICKS, Card, Holding
from spades.game.deals import Deal
from spades.game.errors import IllegalError, MalformedError
from spades.game.rules import Rules
from spades.game.scoring import SideScore, Standing, score_hand
from spades.game.seats import SEATS, Seat, left_of, with_seat
from spades.game.tricks import Trick, opening_leader, playable
from spades.game.view import Phase, View

_EXPECTED: dict[Phase, str] = {
    "blind": "First bid blind or look at your cards",
    "bid": "It is time to bid",
    "exchange": "First pass to partner",
    "play": "The bids are final: it is time to play a card",
    "over": "The hand is over",
}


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
    bids: Bids = (None,) * 4
    #: Seats that have yet to pass, in order, each with its number of cards.
    passers: tuple[tuple[Seat, int], ...] = ()
    passed: Deal = ((),) * 4
    tricks: tuple[Trick, ...] = ()
    taken: tuple[int, ...] = (0,) * 4
    broken: bool = False
    #: As in a View. The namers are part of the deal: give them to `dealt` to deal a hand again.
    namers: tuple[Seat, ...] = ()
    said: Bids = (None,) * 4

    @classmethod
    def dealt(
        cls,
        rules: Rules,
        dealer: Seat,
        deal: Deal,
        standing: Standing | None = None,
        namers: Collection[Seat] = (),
    ) -> "Hand":
        """By sides, a seat among `namers` speaks after a partner who is not: give the people."""
        standing = standing or Standing.opening(rules)
        if type(dealer) is not int or dealer not in SEATS:
            raise MalformedError("The dealer must be a seat from 0 to 3")
        if not len(standing.scores) == len(standing.bags) == len(rules.sides):
            raise MalformedError("Each side must have one score and one count of bags")
        cards = {card for holding in deal for card in holding}
        if [len(holding) for holding in deal] != [TRICKS] * 4 or cards != set(rules.cards.cards):
            raise MalformedError("A deal must give out the whole deck, 13 cards to a seat")
        deal = tuple(rules.cards.sorted(holding) for holding in deal)
        hand = cls(rules, standing, dealer, deal, deal, Trick(left_of(dealer)))
        hand = hand._replace(namers=namers_of(rules, dealer, namers))
        return hand._with_bids(opening_bids(rules, standing.hands))

    @property
    def turn(self) -> Seat:
        if None in self.bids and (bidder := self.bidder) is not None:
            return self._asked_before(bidder) if self.namers else bidder
        return self.passers[0][0] if self.passers else self.trick.turn

    @property
    def bidder(self) -> Seat | None:
        return next_bidder(self.bids, self.dealer, self.namers)

    def _asked_before(self, bidder: Seat) -> Seat:
        """Nobody on a side may look until its namer has turned down a blind contract."""
        side = self.rules.side_of(bidder)
        namer = self.namers[side]
        offered = (
            self.rules.blind_contract != "never" and self.standing.deficit(side) >= BLIND_DEFICIT
        )
        return namer if offered and not (self.bids[namer] or self.looked[namer]) else bidder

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
        """A seat's cards stay hidden from it for as long as a blind bid might be made on them."""
        deficit = self.standing.deficit(self.rules.side_of(seat))
        if self.bids[seat] or self.looked[seat] or not may_go_blind(self.rules, deficit):
            return False
        blind = View(self.rules, self.standing, seat, self.dealer, seat, "blind", (), self.bids)
        unseen = blind.partner is None or not self.looked[blind.partner]
        return any((bid.nil or unseen) and not blind.bid_objection(bid) for bid in BLIND_BIDS)

    @property
    def legal(self) -> tuple[Action, ...]:
        """Everything that the seat in turn may do."""
        return self.view(self.turn).legal

    def view(self, seat: Seat) -> View:
        return self._known_to(seat).with_legal()

    def _known_to(self, seat: Seat) -> View:
        partner = self.rules.partner_of(seat)
        heading = self.rules, self.standing, seat, self.dealer, self.turn, self.phase
        holding = () if self.face_down(seat) else self.holdings[seat]
        on_show = self.bids, self.tricks, self.trick, self.taken
        received = () if partner is None else self.passed[partner]
        exchanged, spoken = (self.passed[seat], received), (self.namers, self.said)
        return View(*heading, holding, *on_show, (), *exchanged, *spoken)

    def scored(self) -> tuple[SideScore, ...]:
        if not self.over:
            raise IllegalError("The hand is not over yet")
        return score_hand(self.rules, [bid for bid in self.bids if bid], self.taken, self.standing)

    @property
    def totals(self) -> Standing:
        """The standing, with this hand counted once it is over."""
        return self.standing.after(self.scored()) if self.over else self.standing

    def apply(self, action: Action) -> "Hand":
        """The hand after the seat in turn does this."""
        match action:
            case Play():
                return self._play(action)
            case Bid():
                return self._bid(action)
            case Pass(cards):
                return self._pass(cards)
        self._expect("blind")
        looked = with_seat(self.looked, self.turn, True)
        return self._replace(actions=(*self.actions, LOOK), looked=looked)

    def after(self, written: Iterable[object]) -> "Hand":
        """The hand after these actions, as `str` writes them."""
        actions = [read_action(str(each)) for each in written]
        start = max([n + 1 for n, each in enumerate(actions) if type(each) is not Play], default=0)
        hand = reduce(Hand.apply, actions[:start], self)
        plays = [each for each in actions[start:] if isinstance(each, Play)]
        return hand._play(*plays) if plays else hand

    def played_out(self, players: Sequence[Callable[[View], Action]]) -> "Hand":
        hand = self
        while not hand.over:
            hand = hand.apply(players[hand.turn](hand.view(hand.turn)))
        return hand

    def named_by(self, seats: Collection[Seat]) -> "Hand":
        """This hand as it was dealt, but with these seats preferred as namers."""
        return Hand.dealt(self.rules, self.dealer, self.deal, self.standing, seats)

    def rewound(self, count: int = 0) -> "Hand":
        """This hand as it stood after its first `count` actions."""
        return self.named_by(self.namers).after(self.actions[:count])

    def history(self) -> list[tuple["Hand", Action]]:
        """Each action, with the hand as it stood just before."""
        steps, hand = [], self.rewound()
        for action in self.actions:
            steps.append((hand, action))
            hand = hand.apply(action)
        return steps

    def _expect(self, phase: Phase) -> None:
        if self.phase != phase:
            raise IllegalError(_EXPECTED[self.phase])

    def _bid(self, bid: Bid) -> "Hand":
        seat = self.turn
        if not bid.blind or self.phase != "blind":
            self._expect("bid")
        if objection := self._known_to(seat).bid_objection(bid):
            raise IllegalError(objection)
        if bid.blind and self.looked[seat]:
            raise IllegalError("You have seen your cards, so it is too late to bid blind")
        bids = with_bid(self.rules, self.bids, seat, bid)
        said = with_seat(self.said, seat, bid) if self.namers else self.said
        return self._replace(actions=(*self.actions, bid), said=said)._with_bids(bids)

    def _with_bids(self, bids: Bids) -> "Hand":
        if None in bids:
            return self._replace(bids=bids)
        waiting = tuple(passers(self.rules, bids, self.dealer))
        return self._replace(bids=bids, passers=waiting)._with_opening_leader()

    def _with_opening_leader(self) -> "Hand":
        """Who holds the lowest club is told only when it is time to lead it."""
        if self.passers:
            return self
        return self._replace(trick=Trick(opening_leader(self.rules, self.dealer, self._holder_of)))

    def _holder_of(self, card: Card) -> Seat:
        return next(seat for seat in SEATS if card in self.holdings[seat])

    def _pass(self, cards: Holding) -> "Hand":
        self._expect("exchange")
        (seat, count), deck = self.passers[0], self.rules.cards
        kept = tuple(card for card in self.holdings[seat] if card not in cards)
        if not len(cards) == len(self.holdings[seat]) - len(kept) == count:
            wanted = "one card" if count == 1 else "two different cards"
            raise IllegalError(f"Pass {wanted} that you hold")
        cards, partner = deck.sorted(cards), self.rules.partner_of(seat)
        assert partner is not None
        holdings = with_seat(self.holdings, partner, deck.sorted(self.holdings[partner] + cards))
        return self._replace(
            actions=(*self.actions, Pass(cards)),
            holdings=with_seat(holdings, seat, kept),
            passers=self.passers[1:],
            passed=with_seat(self.passed, seat, cards),
        )._with_opening_leader()

    def _play(self, *plays: Play) -> "Hand":
        """Several at once, since opening a save or a backup replays thousands."""
        self._expect("play")
        rules, deck, holdings, taken = self.rules, self.rules.cards, [*self.holdings], [*self.taken]
        trick, tricks, broken = self.trick, self.tricks, self.broken
        for number, (card,) in enumerate(plays):
            holding = holdings[seat := trick.turn]
            if card not in playable(rules, holding, trick, broken, not tricks):
                before = self._play(*plays[:number])
                before._expect("play")
                raise IllegalError(before.view(seat).card_objection(card))
            place = holding.index(card)
            holdings[seat] = holding[:place] + holding[place + 1 :]
            trick, broken = trick.after(card, deck), broken or deck.suit[card] == SPADES
            if len(trick.cards) == len(SEATS):
                trick, tricks = Trick(trick.winner), (*tricks, trick)
                taken[trick.leader] += 1
        return self._replace(
            actions=(*self.actions, *plays),
            holdings=(*holdings,),
            trick=trick,
            tricks=tricks,
            taken=(*taken,),
            broken=broken,
        )
