"""Between the table's own values and the packed position."""

from collections.abc import Iterable

from spades.bots.learned import position as at
from spades.bots.learned.position import Position
from spades.bots.learned.stakes import measure_swing, weigh
from spades.game.bids import BLIND, NIL
from spades.game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, TRICKS, Card, Deck
from spades.game.rules import RULES, Rules
from spades.game.scoring import Standing
from spades.game.seats import left_of
from spades.game.view import LOOK, Action, View

Numbers = dict[Card, int]

SUITS = (SPADES, CLUBS, DIAMONDS, HEARTS)

#: Indexed by the packed bid.
BIDS: tuple[Action, ...] = (NIL, *range(1, TRICKS + 1), 0, BLIND, LOOK)

_RULE_PLACES = {
    "target": at.TARGET,
    "floor": at.FLOOR,
    "failed_nil": at.FAILED_NIL,
    "nil_value": at.NIL_VALUE,
    "zero_bid": at.ZERO_BID,
    "blind_nil": at.BLIND_NIL,
    "blind_exchange": at.EXCHANGE,
    "bags": at.BAG_RULE,
    "board": at.BOARD,
    "ten_for_200": at.TEN_FOR_200,
    "spades_lead": at.FREE_LEAD,
    "bidding": at.BIDDING,
}


def empty_position(rules: Rules, standing: Standing) -> Position:
    """Before the deal, with South to lead."""
    p = [0] * at.SIZE
    for name, place in _RULE_PLACES.items():
        value = getattr(rules, name)
        p[place] = value if isinstance(value, int) else list(RULES[name].choices).index(value)
    p[at.BID : at.BID + 4] = [at.NO_BID] * 4
    p[at.OUT : at.OUT + 4] = [len(rules.cards.suits[suit]) for suit in SUITS]
    p[at.SCORE : at.SCORE + 2] = standing.scores
    p[at.BAGS : at.BAGS + 2] = standing.bags if rules.counts_bags else (0, 0)
    p[at.LEFT] = TRICKS
    measure_swing(p)
    return p


def numbering(deck: Deck, gathered: Iterable[Card]) -> Numbers:
    """The packed number of each card that is still out."""
    gone = set(gathered)
    return {
        card: 16 * index + rank
        for index, suit in enumerate(SUITS)
        for rank, card in enumerate(c for c in reversed(deck.suits[suit]) if c not in gone)
    }


def pack(view: View) -> tuple[Position, Numbers]:
    """The position as this seat knows it, with the other holdings empty, and its numbering."""
    p = empty_position(view.rules, view.standing)
    p[at.LEADER] = left_of(view.dealer)
    p[at.BID : at.BID + 4] = [at.NO_BID if bid is None else BIDS.index(bid) for bid in view.bids]
    gathered: list[Card] = []
    numbers = numbering(view.deck, gathered)
    for trick in (*view.tricks, view.trick):
        for card in trick.cards:
            at.play(p, numbers[card])
        if p[at.PLAYED] == 4:
            at.gather(p)
            gathered += trick.cards
            numbers = numbering(view.deck, gathered)
    p[at.HELD + view.seat] = sum(1 << numbers[card] for card in view.holding)
    if None not in view.bids:
        weigh(p)
    return p, numbers
