"""A hand as somebody remembers it: any of its cards, and its bids and plays so far.

The person is South. The cards that nobody placed are dealt in a way that fits, so that the real
rules can replay the rest. South's view is the same however they fall.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from spades.game.actions import LOOK, Action, Pass, Play
from spades.game.bids import (
    BLIND_NIL,
    Bid,
    Bids,
    namers_of,
    next_bidder,
    opening_bids,
    passers,
    with_bid,
)
from spades.game.cards import SPADES, TRICKS, Card, Deck, Holding, card_name
from spades.game.deals import Deal, Draw, seeded
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.scoring import Standing
from spades.game.seats import SEAT_NAMES, SEATS, SOUTH, WEST, Seat, clockwise_from, left_of
from spades.game.tricks import Trick, opening_leader, playable
from spades.game.view import View
from spades.game.wording import worded

NAMES = ("You", *SEAT_NAMES[1:])
#: An opponent's pass, which South did not see.
UNSEEN = Pass(())


class Board(NamedTuple):
    rules: Rules
    standing: Standing
    dealer: Seat
    #: As dealt, so far as they are known.
    holdings: Deal
    #: Without looks, which go with the bids that follow them.
    actions: tuple[Action, ...] = ()
    #: As `Hand.dealt` takes them.
    namers: tuple[Seat, ...] = ()

    @classmethod
    def of(cls, hand: Hand, seat: Seat) -> "Board":
        """With the table turned, so that this seat is South."""
        seats, standing = clockwise_from(seat), hand.standing.seen_from(hand.rules.side_of(seat))
        deal = tuple(hand.deal[each] for each in seats)
        actions = tuple(action for action in hand.actions if action != LOOK)
        dealer, namers = seats.index(hand.dealer), [*map(seats.index, _spoke_second(hand))]
        return cls(
            hand.rules, standing, dealer, deal, actions, namers_of(hand.rules, dealer, namers)
        )

    def until(self, count: int) -> "Board":
        return self._replace(actions=self.actions[:count])

    def after(self, action: Action) -> "Board":
        return self._replace(actions=(*self.actions, action))

    @property
    def clues(self) -> "Clues":
        return _clues(self)

    def knows(self, seat: Seat) -> bool:
        return len(self.holdings[seat]) == TRICKS

    def hand(self, count: int | None = None) -> Hand:
        """After so many actions. Raises if the whole board could not have happened."""
        try:
            return _steps(self)[-1 if count is None else count]
        except IllegalError as refusal:
            if UNSEEN not in self.actions or not isinstance(self.actions[-1], Play):
                raise
            advice = "If the opponents' exchange explains that, enter what they passed"
            raise IllegalError(f"{refusal}. {advice}") from refusal

    def with_cards_placed(self) -> "Board":
        """With each card that was passed or played put in the holding that it came from."""
        dealt_to, cards = self.clues.dealt_to, self.rules.cards.cards
        holdings = (tuple(card for card in cards if dealt_to.get(card) == seat) for seat in SEATS)
        return self._replace(holdings=tuple(holdings))

    def replayed(self, deal: Deal) -> Iterator[Hand]:
        """Before each action, and after the last."""
        hand, unseen = Hand.dealt(self.rules, self.dealer, deal, self.standing, self.namers), UNSEEN
        for action in self.actions:
            yield (looked := _looked(hand))
            if action == UNSEEN:
                # The same cards go there and back.
                count = hand.passers[0][1]
                action = Pass(unseen.cards or hand.holdings[hand.turn][:count])
                unseen = UNSEEN if unseen.cards else action
            if action == BLIND_NIL and hand.turn != hand.bidder:
                hand = hand.apply(LOOK)
            hand = (hand if isinstance(action, Bid) and action.blind else looked).apply(action)
        yield _looked(hand)


def _looked(hand: Hand) -> Hand:
    return _looked(hand.apply(LOOK)) if hand.phase == "blind" else hand


def _spoke_second(hand: Hand) -> list[Seat]:
    """The namers, except that one who bid blind nil before partner spoke has changed places."""
    steps = hand.history() if BLIND_NIL in hand.said else []
    early = [was.turn for was, action in steps if action == BLIND_NIL and was.turn != was.bidder]
    return [left_of(seat, 2) if seat in early else seat for seat in hand.namers]


@lru_cache(maxsize=4)
def _steps(board: Board) -> list[Hand]:
    return [*board.replayed(board.clues.deal(seeded("board")))]


def holders(deck: Deck, holdings: Deal) -> dict[Card, Seat]:
    """Who was dealt each of these cards. Raises unless they could be part of one deal."""
    found: dict[Card, Seat] = {}
    for seat, holding in enumerate(holdings):
        for card in holding:
            if card not in deck.order or card in found:
                fault = "has two holders" if card in found else "is not in this deck"
                raise IllegalError(f"The {card_name(card)} {fault}")
            found[card] = seat
        if len(holding) > TRICKS:
            raise IllegalError(f"{NAMES[seat]} cannot have more than thirteen cards")
    return found


class Clues:
    """What a board's cards, bids and plays say about where each card was dealt."""

    def __init__(self, board: Board) -> None:
        self.rules, self.deck = board.rules, board.rules.cards
        self.dealt_to = holders(self.deck, board.holdings)
        self.played: set[Card] = set()
        #: The cards that a seat cannot hold, each with the play and the trick that showed it.
        self.barred: dict[tuple[Seat, Card], tuple[str, int]] = {}
        #: The spades that each seat's bid has counted.
        self.spades: dict[Seat, int] = {}
        self.held_by = self.dealt_to.copy()
        self.trick, self.broken = Trick(SOUTH), False
        actions = iter(board.actions)
        if bids := self._hear(board, actions):
            self._watch(board, bids, actions)

    def _hear(self, board: Board, actions: Iterator[Action]) -> Bids | None:
        """The bids, if they are all made."""
        rules, bids = self.rules, opening_bids(self.rules, board.standing.hands)
        namers = namers_of(rules, board.dealer, board.namers)
        while (seat := next_bidder(bids, board.dealer, namers)) is not None:
            if (bid := next(actions, None)) is None:
                return None
            if not isinstance(bid, Bid):
                raise IllegalError("Every bid comes before the first card")
            holding = board.holdings[seat] if board.knows(seat) else ()
            view = View(rules, board.standing, seat, board.dealer, seat, "bid", holding, bids)
            if objection := view.bid_objection(bid):
                raise IllegalError(f"{NAMES[seat]} cannot make that bid. {objection}")
            bids = with_bid(rules, bids, seat, bid)
            if rules.bids_count_spades and (rules.bidding == "mirror" or not bid.nil):
                self.spades[seat] = bid.tricks
        return bids

    def _watch(self, board: Board, bids: Bids, actions: Iterator[Action]) -> None:
        unseen = set()
        for seat, _ in passers(self.rules, bids, board.dealer):
            if (action := next(actions, None)) is None:
                return
            if not isinstance(action, Pass):
                refusal = worded("{name} must pass before the first {trick}", name=NAMES[seat])
                raise IllegalError(refusal)
            unseen.add((seat % 2, action == UNSEEN))
            if (SOUTH, True) in unseen or {(WEST, True), (WEST, False)} <= unseen:
                raise IllegalError(
                    f"Say what {_name(seat)} passed"
                    if seat % 2 == SOUTH
                    else "Give both of the opponents' passes, or neither"
                )
            for card in action.cards:
                self._claim(seat, card, f"{NAMES[seat]} cannot pass the {card_name(card)}")
                self.held_by[card] = left_of(seat, 2)
        self.trick = Trick(opening_leader(self.rules, board.dealer, self._leader_with))
        for action in actions:
            if not isinstance(action, Play):
                raise IllegalError("Only cards are played once the bids and passes are made")
            self._play(action.card)

    def _trump(self, card: Card) -> bool:
        return self.deck.suit[card] == SPADES

    def _leader_with(self, card: Card) -> Seat:
        if card not in self.held_by:
            raise IllegalError(f"The {card_name(card)} leads, so add it to its holder's cards")
        return self.held_by[card]

    def _play(self, card: Card) -> None:
        seat, n = self.trick.turn, len(self.played) // len(SEATS) + 1
        name, play = _name(seat), card_name(card)
        refusal = worded("In {trick} {n}, {name} cannot play the {play}", n=n, name=name, play=play)
        self._claim(seat, card, refusal)
        for other in self._denied_by(card):
            if other in self.held_by:
                raise IllegalError(f"{refusal} while holding the {card_name(other)}")
            self.barred.setdefault((seat, other), (play, n))
        self.played.add(card)
        trick, self.broken = self.trick.after(card, self.deck), self.broken or self._trump(card)
        self.trick = Trick(trick.winner) if len(trick.cards) == len(SEATS) else trick

    def _denied_by(self, card: Card) -> list[Card]:
        """The cards that the seat in turn cannot have, if it may play this one."""
        seat, first = self.trick.turn, len(self.played) < len(SEATS)
        allowed = partial(playable, self.rules, trick=self.trick, broken=self.broken, first=first)
        left = [other for other in self.deck.cards if other not in self.played]
        maybe_held = [other for other in left if self.held_by.get(other, seat) == seat]
        return [each for each in maybe_held if card not in allowed(self.deck.sorted((card, each)))]

    def possible(self, seat: Seat) -> list[Card]:
        return [card for card in self.deck.cards if not self.objection(seat, card)]

    def playable(self) -> list[Card]:
        """What the seat in turn could play, and still have enough cards that it might hold."""
        possible, left = self.possible(self.trick.turn), TRICKS - len(self.played) // len(SEATS)
        denied = {card: {*self._denied_by(card)} for card in possible}
        return [
            card
            for card in possible
            if not denied[card] & self.held_by.keys() and len({*possible} - denied[card]) >= left
        ]

    def objection(self, seat: Seat, card: Card) -> str | None:
        """Why a seat cannot be holding a card now."""
        if card not in self.deck.order:
            return "it is not in this deck"
        if card in self.played:
            return "it has been played already"
        if (holder := self.held_by.get(card, seat)) != seat:
            return "you hold it" if holder == SOUTH else f"{NAMES[holder]} holds it"
        if card not in self.held_by and self._room(seat) == 0:
            return "it is not among those thirteen cards"
        if (seat, card) in self.barred:
            play, n = self.barred[seat, card]
            return worded("the {play} in {trick} {n} showed that it was not there", play=play, n=n)
        return None

    def _claim(self, seat: Seat, card: Card, refusal: str) -> None:
        if why := self.objection(seat, card):
            raise IllegalError(f"{refusal}: {why}")
        if card not in self.dealt_to:
            self.dealt_to[card] = self.held_by[card] = seat

    def _room(self, seat: Seat) -> int:
        return TRICKS - [*self.dealt_to.values()].count(seat)

    def holding(self, seat: Seat) -> Holding:
        """The cards that a seat is known to have now."""
        held = [card for card, holder in self.held_by.items() if holder == seat]
        return self.deck.sorted(card for card in held if card not in self.played)

    def deal(self, draw: Draw) -> Deal:
        """One that fits. Each loose card takes a place, and may move another on to do so."""
        loose = [card for card in self.deck.cards if card not in self.dealt_to]
        places: list[tuple[Seat, bool | None]] = []
        for seat in SEATS:
            room = self._room(seat)
            placed = sum(self._trump(card) for card, to in self.dealt_to.items() if to == seat)
            if seat in self.spades and not 0 <= self.spades[seat] - placed <= room:
                raise IllegalError(f"{_name(seat).title()} cannot have the spades for that bid")
            wanted = self.spades.get(seat, 0) - placed
            places += [(seat, n < wanted if seat in self.spades else None) for n in range(room)]
        places.sort(key=lambda _: draw(1 << 16))
        filled: dict[int, Card] = {}

        def place(card: Card, tried: set[int]) -> bool:
            for index in sorted(range(len(places)), key=filled.__contains__):
                seat, trump = places[index]
                fits = trump in (None, self._trump(card)) and (seat, card) not in self.barred
                if fits and index not in tried:
                    tried.add(index)
                    if index not in filled or place(filled[index], tried):
                        filled[index] = card
                        return True
            return False

        for card in loose:
            if not place(card, set()):
                raise IllegalError(
                    f"No deal fits these bids and plays: nobody can hold the {card_name(card)}"
                )
        seats = self.dealt_to | {card: places[index][0] for index, card in filled.items()}
        return tuple(tuple(card for card in seats if seats[card] == seat) for seat in SEATS)


_clues = lru_cache(maxsize=4)(Clues)


def _name(seat: Seat) -> str:
    return "you" if seat == SOUTH else NAMES[seat]
