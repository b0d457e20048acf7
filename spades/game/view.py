"""What one seat may know. It holds no hidden card and no shuffle seed."""

from typing import Final, Literal, NamedTuple

from spades.game.bids import Bid, contract_of, is_nil
from spades.game.cards import TRICKS, Card, Deck, Holding
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import Seat, Side, partner_of, side_of
from spades.game.tricks import Trick

Phase = Literal["blind", "bid", "exchange", "play", "over"]

#: A bid, LOOK, a card to play, or the two cards to pass.
Action = int | str | Holding

LOOK: Final = "look"


class View(NamedTuple):
    rules: Rules
    standing: Standing
    seat: Seat
    dealer: Seat
    phase: Phase
    #: Empty while the cards are face down.
    holding: Holding
    bids: tuple[Bid | None, ...]
    tricks: tuple[Trick, ...]
    trick: Trick
    #: Tricks taken, by seat.
    taken: tuple[int, ...]
    #: What this seat may do now; empty out of turn.
    legal: tuple[Action, ...]
    #: The cards that this seat gave partner in an exchange.
    passed: Holding = ()

    @property
    def deck(self) -> Deck:
        return self.rules.cards

    @property
    def side(self) -> Side:
        return side_of(self.seat)

    @property
    def partner(self) -> Seat:
        return partner_of(self.seat)

    @property
    def opponents(self) -> tuple[Seat, Seat]:
        return 1 - self.side, 3 - self.side

    @property
    def legal_cards(self) -> Holding:
        return tuple([card for card in self.holding if card in self.legal])

    @property
    def tricks_left(self) -> int:
        """Counting the trick on the table."""
        return TRICKS - len(self.tricks)

    @property
    def plays(self) -> list[Card]:
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    @property
    def unseen(self) -> Holding:
        seen = {*self.holding, *self.plays}
        return tuple([card for card in self.deck.cards if card not in seen])

    def rivals(self, card: Card) -> tuple[int, int]:
        """How many unseen cards of its suit are higher than this one, and how many lower."""
        order = self.deck.order
        out = self.deck.of_suit(self.unseen, self.deck.suit[card])
        higher = sum([order[other] > order[card] for other in out])
        return higher, len(out) - higher

    def live_nil(self, seat: Seat) -> bool:
        return is_nil(self.bids[seat]) and not self.taken[seat]

    def counts_for_contract(self, seat: Seat) -> bool:
        return not is_nil(self.bids[seat]) or self.rules.failed_nil == "helps"

    def needs(self, side: Side) -> int:
        """Tricks that a side still lacks for its contract."""
        taken = sum([self.taken[s] for s in (side, side + 2) if self.counts_for_contract(s)])
        return max(0, contract_of(self.bids[side::2]) - taken)

    def would_win(self, card: Card) -> bool:
        """Whether this card would be winning the trick once played."""
        return self.trick.best is None or self.deck.beats(card, self.trick.best)

    def voids(self, seat: Seat) -> set[str]:
        """The suits that a seat has failed to follow."""
        suit = self.deck.suit
        return {
            suit[trick.cards[0]]
            for trick in (*self.tricks, self.trick)
            if (place := (seat - trick.leader) % 4) < len(trick.cards)
            and suit[trick.cards[place]] != suit[trick.cards[0]]
        }
