"""What one seat may know. It holds no hidden card and no shuffle seed."""

from itertools import combinations
from typing import Literal, NamedTuple

from spades.game.actions import LOOK, Action, Pass, Play
from spades.game.bids import (
    BLIND_BIDS,
    OPEN_BIDS,
    UNBID,
    WITH_POSSIBLES,
    Bid,
    Bids,
    bid_objection,
    contract_of,
    is_nil,
    passers,
)
from spades.game.cards import SPADES, SUIT_NAMES, TRICKS, Card, Deck, Holding, card_name
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS, Seat, Side
from spades.game.tricks import Trick, playable, tricks_of
from spades.game.wording import worded

Phase = Literal["blind", "bid", "exchange", "play", "over"]


class View(NamedTuple):
    rules: Rules
    standing: Standing
    seat: Seat
    dealer: Seat
    turn: Seat
    phase: Phase
    #: Empty while the cards are face down.
    holding: Holding
    bids: Bids
    tricks: tuple[Trick, ...] = ()
    trick: Trick = Trick(0)
    #: Tricks taken, by seat.
    taken: tuple[int, ...] = (0,) * 4
    #: What this seat may do now; empty out of turn.
    legal: tuple[Action, ...] = ()
    #: The cards that this seat gave partner in an exchange, and those that it was given.
    passed: Holding = ()
    received: Holding = ()
    #: Only when bidding by sides: who speaks second on each side, and what each seat has said,
    #: which everyone hears. `bids` then holds shares of the contract. See `bids.py`.
    namers: tuple[Seat, ...] = ()
    said: Bids = (None,) * 4

    def with_plays(self, leader: Seat, plays: Holding) -> "View":
        """With the tricks that these cards make, from the opening lead."""
        *tricks, trick = tricks_of(self.rules, leader, plays)
        taken = tuple(sum(each.winner == seat for each in tricks) for seat in SEATS)
        return self._replace(tricks=tuple(tricks), trick=trick, taken=taken)

    def with_legal(self) -> "View":
        """With all that the rules allow this seat now, which depends on nothing hidden from it."""
        legal: tuple[Action, ...] = ()
        match self.phase if self.seat == self.turn else None:
            case "blind":
                legal = LOOK, *(bid for bid in BLIND_BIDS if not self.bid_objection(bid))
            case "bid":
                bids = OPEN_BIDS + WITH_POSSIBLES if self.says_count else OPEN_BIDS
                legal = tuple([bid for bid in bids if not self.bid_objection(bid)])
            case "exchange":
                legal = tuple(map(Pass, combinations(self.holding, self.passers[self.seat])))
            case "play":
                cards = playable(self.rules, self.holding, self.trick, self.broken, not self.tricks)
                legal = tuple(map(Play, cards))
        return self._replace(legal=legal)

    @property
    def deck(self) -> Deck:
        return self.rules.cards

    @property
    def side(self) -> Side:
        return self.rules.side_of(self.seat)

    @property
    def other_sides(self) -> list[Side]:
        return [side for side in range(len(self.rules.sides)) if side != self.side]

    @property
    def partner(self) -> Seat | None:
        return self.rules.partner_of(self.seat)

    @property
    def partners_bid(self) -> Bid | None:
        return None if self.partner is None else self.bids[self.partner]

    @property
    def says_count(self) -> bool:
        """Whether this seat's bid would be only a count, for partner to name the contract."""
        return self.rules.by_sides and self.partners_bid is None

    @property
    def names_contract(self) -> bool:
        """Whether this seat's bid would be the whole of its side's contract."""
        return self.rules.by_sides and self.partners_bid is not None

    @property
    def opponents(self) -> list[Seat]:
        return [seat for seat in SEATS if seat not in self.rules.sides[self.side]]

    @property
    def face_down(self) -> bool:
        return not self.holding and not self.tricks

    @property
    def has_played(self) -> bool:
        return bool(self.tricks) or self.seat in dict(self.trick.plays)

    @property
    def has_acted(self) -> bool:
        return self.bids[self.seat] not in (None, UNBID) or self.has_played

    @property
    def legal_cards(self) -> Holding:
        return tuple([action.card for action in self.legal if isinstance(action, Play)])

    @property
    def legal_bids(self) -> list[Bid]:
        return [action for action in self.legal if isinstance(action, Bid)]

    @property
    def passers(self) -> dict[Seat, int]:
        """Every seat that passes in this hand, in order, and how many cards."""
        return dict(passers(self.rules, self.bids, self.dealer))

    @property
    def opens_exchange(self) -> bool:
        return [seat for seat in self.passers if seat not in self.opponents][:1] == [self.seat]

    @property
    def tricks_left(self) -> int:
        """Counting the trick on the table."""
        return TRICKS - len(self.tricks)

    @property
    def plays(self) -> list[Card]:
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    @property
    def broken(self) -> bool:
        return bool(self.deck.of_suit(self.plays, SPADES))

    @property
    def unseen(self) -> Holding:
        seen = {*self.holding, *self.plays}
        return tuple([card for card in self.deck.cards if card not in seen])

    @property
    def unbid(self) -> bool:
        """Whether this hand bids itself."""
        return self.bids.count(UNBID) == len(SEATS)

    @property
    def every_trick_pays(self) -> bool:
        return self.unbid or self.rules.bags == "free"

    def bags_within(self, count: int, side: Side) -> bool:
        """Whether this many more bags would bring a side its penalty."""
        return self.rules.counts_bags and self.standing.bags[side] + count >= self.rules.bag_limit

    def on_last_set(self, side: Side) -> bool:
        """Whether one more set would lose a side the match."""
        return self.standing.sets_of(side) + 1 == self.rules.sets_lose

    def rivals(self, card: Card) -> tuple[int, int]:
        """How many unseen cards of its suit are higher than this one, and how many lower."""
        order = self.deck.order
        out = self.deck.of_suit(self.unseen, self.deck.suit[card])
        higher = sum([order[other] > order[card] for other in out])
        return higher, len(out) - higher

    def equals(self, card: Card) -> Holding:
        """The cards held that do the same job as this one: no unseen card lies between."""
        order, suit = self.deck.order, self.deck.suit[card]
        out = [order[other] for other in self.deck.of_suit((*self.unseen, *self.trick.cards), suit)]
        below, held = [n < order[card] for n in out], self.deck.of_suit(self.holding, suit)
        return tuple(each for each in held if [n < order[each] for n in out] == below)

    def live_nil(self, seat: Seat | None) -> bool:
        return seat is not None and is_nil(self.bids[seat]) and not self.taken[seat]

    def counts_for_contract(self, seat: Seat) -> bool:
        return not is_nil(self.bids[seat]) or self.rules.failed_nil == "helps"

    def contract(self, side: Side) -> int:
        return contract_of([self.bids[seat] for seat in self.rules.sides[side]])

    def needs(self, side: Side) -> int:
        """Tricks that a side still lacks for its contract."""
        taken = sum([self.taken[s] for s in self.rules.sides[side] if self.counts_for_contract(s)])
        return max(0, self.contract(side) - taken)

    def would_win(self, card: Card) -> bool:
        """Whether this card would be winning the trick once played."""
        return self.trick.best is None or self.deck.beats(card, self.trick.best)

    def voids(self, seat: Seat | None) -> set[str]:
        """The suits that a seat has failed to follow."""
        suit = self.deck.suit
        return {
            suit[trick.cards[0]]
            for trick in (*self.tricks, self.trick)
            if seat is not None
            and (place := (seat - trick.leader) % 4) < len(trick.cards)
            and suit[trick.cards[place]] != suit[trick.cards[0]]
        }

    def bid_objection(self, bid: Bid) -> str | None:
        """Why this seat may not make a bid on its turn, or None if it may."""
        if bid.kind == "blind contract" and self.namers and self.seat not in self.namers:
            return "Only the partner who names the contract may bid it blind"
        spades = len(self.deck.of_suit(self.holding, SPADES)) if self.holding else None
        deficit = self.standing.deficit(self.side)
        return bid_objection(self.rules, bid, self.partners_bid, spades, deficit)

    def card_objection(self, card: Card) -> str | None:
        """Why this seat may not play a card on its turn, or None if it may."""
        if card not in self.holding:
            return f"You do not hold the {card_name(card)}"
        if card in self.legal_cards:
            return None
        if not self.tricks and self.rules.first_trick == "lowest_club":
            return worded("The first {trick} takes your lowest club, or else a heart or a diamond")
        if self.trick.cards:
            return f"You must follow {SUIT_NAMES[self.deck.suit[self.trick.cards[0]]]}"
        return "Spades have not been broken yet"
