"""Between the table's own values and the packed position."""

from collections.abc import Iterable, Iterator

from spades.bots.customs import USUAL, Customs
from spades.bots.learned import position as at
from spades.bots.learned.position import Position
from spades.bots.learned.stakes import size_up, weigh
from spades.game.actions import LOOK, Action
from spades.game.bids import BLIND_NIL, NIL, UNBID, Bid
from spades.game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, TRICKS, Card, Deck
from spades.game.rules import RULES, Rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS, Seat
from spades.game.view import View

Numbers = dict[Card, int]

SUITS = (SPADES, CLUBS, DIAMONDS, HEARTS)

#: Indexed by the packed bid.
_BIDS: tuple[Action, ...] = (NIL, *map(Bid, range(1, TRICKS + 1)), Bid(0), BLIND_NIL, LOOK)
_PACKED = {bid: number for number, bid in enumerate(_BIDS)}

#: Each rule that the position holds as it is, and its place there.
RULE_PLACES = {name: getattr(at, name.upper()) for name in RULES if hasattr(at, name.upper())} | {
    "bags": at.BAG_RULE,
    "players": at.SOLO,
}
NO_LAST_HAND = 1000


def empty_position(rules: Rules, standing: Standing) -> Position:
    """Before the deal, with South to lead."""
    p = [0] * at.SIZE
    for name, place in RULE_PLACES.items():
        value = getattr(rules, name)
        p[place] = value if isinstance(value, int) else list(RULES[name].choices).index(value)
    p[at.HANDS_LEFT] = (
        rules.hands - standing.hands if isinstance(rules.hands, int) else NO_LAST_HAND
    )
    p[at.BID : at.BID + 4] = [at.NO_BID] * 4
    p[at.OUT : at.OUT + 4] = [len(rules.cards.suits[suit]) for suit in SUITS]
    for side, (score, bags) in enumerate(zip(standing.scores, standing.bags, strict=True)):
        p[at.SCORE + side], p[at.BAGS + side] = score, bags * rules.counts_bags
    p[at.LEFT] = TRICKS
    size_up(p)
    return p


def numbering(deck: Deck, gathered: Iterable[Card]) -> Numbers:
    """The packed number of each card that is still out."""
    gone = set(gathered)
    return {
        card: at.RANKS * index + rank
        for index, suit in enumerate(SUITS)
        for rank, card in enumerate(c for c in reversed(deck.suits[suit]) if c not in gone)
    }


def packed_bid(bid: Action) -> int:
    return _PACKED.get(bid, at.BID_CONTRACT)


def bidders_strangers(view: View, customs: Customs, seat: Seat) -> int:
    """A partnership bids as if against keen players. A nil that counts on a weak defence gains
    little, and loses much to a good one."""
    doubted = SEATS if view.rules.solo else (seat, seat ^ 2)
    return sum(1 << each for each in customs.strangers if each in doubted)


def before_bids(view: View, customs: Customs) -> Position:
    p = empty_position(view.rules, view.standing)
    p[at.STRANGERS] = sum(1 << seat for seat in customs.strangers)
    if view.phase in ("blind", "bid"):
        p[at.STRANGERS] = bidders_strangers(view, customs, view.seat)
    return p


def replay(view: View, customs: Customs) -> Iterator[tuple[Position, Numbers]]:
    """One position, with no holdings, as each trick is led and then as it stands now."""
    p = before_bids(view, customs)
    p[at.LEADER] = (*view.tricks, view.trick)[0].leader
    if view.unbid:
        at.leave_unbid(p)
    for seat, bid in enumerate(view.bids):
        if bid and bid != UNBID:
            at.place_bid(p, seat, packed_bid(bid))
    gathered: list[Card] = []
    for trick in (*view.tricks, view.trick):
        yield p, (numbers := numbering(view.deck, gathered))
        for card in trick.cards:
            at.play(p, numbers[card])
        if not customs.signals:
            at.forget_signals(p)
        if p[at.PLAYED] == 4:
            at.gather(p)
            gathered += trick.cards
    yield p, numbers


def pack(view: View, customs: Customs = USUAL) -> tuple[Position, Numbers]:
    """The position as this seat knows it, with the other holdings empty, and its numbering."""
    *_, (p, numbers) = replay(view, customs)
    p[at.HELD + view.seat] = sum(1 << numbers[card] for card in view.holding)
    if None not in view.bids:
        weigh(p)
    return p, numbers
