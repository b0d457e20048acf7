"""Between the table's own values and the packed position."""

from array import array
from collections.abc import Collection, Iterable
from functools import cache, lru_cache

from spades.engine import layout
from spades.engine import position as at
from spades.engine.counts import as_bid
from spades.engine.module import compiled, zeros
from spades.engine.stakes import size_up
from spades.game.actions import LOOK, Action
from spades.game.bids import (
    BLIND_BIDS,
    BLIND_DEFICIT,
    BLIND_NIL,
    NIL,
    UNBID,
    WITH_POSSIBLES,
    Bid,
    bidding_order,
)
from spades.game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, TRICKS, Card, Deck
from spades.game.rules import Rules, Value
from spades.game.scoring import Standing
from spades.game.seats import Seat
from spades.game.view import View

Numbers = dict[Card, int]

SUITS = (SPADES, CLUBS, DIAMONDS, HEARTS)
NO_LAST_HAND = 1000

_BIDS: dict[Action, int] = {
    **{Bid(tricks): tricks for tricks in range(1, TRICKS + 1)},
    **dict.fromkeys(BLIND_BIDS, at.BID_CONTRACT),
    **{count: at.number_bid(count.tricks) for count in WITH_POSSIBLES},
    NIL: at.BID_NIL,
    Bid(0): at.BID_ZERO,
    BLIND_NIL: at.BID_BLIND,
    LOOK: at.BID_LOOK,
}


def _as_they_are(*values: int) -> dict[Value, int]:
    return {value: value for value in values}


#: Each rule's place in the position, and the number there for each value that the engine knows.
RULE_BINDINGS: dict[str, tuple[int, dict[Value, int]]] = {
    "players": (at.SOLO, {"partners": 0, "solo": 1}),
    "target": (at.TARGET, _as_they_are(*range(100, 1001, 50))),
    "floor": (at.FLOOR, {"none": 0, **_as_they_are(-200, -500)}),
    "hands": (at.HANDS_LEFT, {"none": NO_LAST_HAND, **_as_they_are(4, 8, 12, 20)}),
    "bidding": (
        at.BIDDING,
        {"free": at.FREE_BIDS, "whiz": at.WHIZ, "mirror": at.MIRROR, "suicide": at.SUICIDE},
    ),
    "sets_lose": (at.SETS_LOSE, {"never": 0, **_as_they_are(2, 3)}),
    "boston": (at.BOSTON, {"off": 0, "wins": 1}),
    "bid_order": (at.BY_SIDES, {"clockwise": 0, "sides": 1}),
    "blind_set": (at.BLIND_SET, {"single": 0, "double": 1}),
    "overtrick": (at.OVERTRICK, _as_they_are(1, 0)),
    "board": (at.BOARD, _as_they_are(0, 4)),
    "zero_bid": (
        at.ZERO_BID,
        {"nil": at.ZERO_IS_NIL, "both": at.ZERO_OR_NIL, "plain": at.ZERO_IS_PLAIN},
    ),
    "blind_contract": (at.BLIND_CONTRACT, {"never": 0, **_as_they_are(6, 7)}),
    "nil_value": (at.NIL_VALUE, _as_they_are(100, 50)),
    "failed_nil": (
        at.FAILED_NIL,
        {"bags": at.NIL_IS_BAGS, "helps": at.NIL_HELPS, "ignored": at.NIL_IGNORED},
    ),
    "nil_exchange": (at.NIL_EXCHANGE, _as_they_are(0, 1, 2)),
    "blind_nil": (
        at.BLIND_NIL,
        {"trailing": at.BLIND_TRAILING, "always": at.BLIND_ALWAYS, "never": at.BLIND_NEVER},
    ),
    "blind_exchange": (at.BLIND_EXCHANGE, _as_they_are(0, 2)),
    "bags": (
        at.BAG_RULE,
        {"carry": at.CARRY, "reset": at.RESET, "free": at.FREE_BAGS, "minus": at.MINUS},
    ),
    "bag_limit": (at.BAG_LIMIT, _as_they_are(10, 5)),
    "set_score": (at.SET_SCORE, {"minus": 0, "zero": 1}),
    "ten_for_200": (at.TEN_FOR_200, {"off": 0, "on": 1}),
    "spades_lead": (at.SPADES_LEAD, {"broken": 0, "any": 1}),
    "first_trick": (at.FIRST_TRICK, {"lead": at.LEAD_ANY_CARD, "lowest_club": at.LOWEST_CLUBS}),
}
#: The rules that have no place, and their known values. The deck gives the length of each suit,
#: and a first hand that bids itself shows in the bids.
UNPLACED_RULES = {
    "deck": {"standard", "jokers", "jjdd", "jjda"},
    "first_hand": {"bid", "bids_itself"},
}


@lru_cache(maxsize=8)
def _empty(rules: Rules, standing: Standing) -> bytes:
    p = zeros(at.SIZE)
    for name, (place, numbers) in RULE_BINDINGS.items():
        p[place] = numbers[getattr(rules, name)]
    if p[at.HANDS_LEFT] != NO_LAST_HAND:
        p[at.HANDS_LEFT] -= standing.hands
    for index, suit in enumerate(SUITS):
        p[at.BID + index], p[at.OUT + index] = at.NO_BID, len(rules.cards.suits[suit])
    for side, (score, bags) in enumerate(zip(standing.scores, standing.bags, strict=True)):
        p[at.SCORE + side], p[at.BAGS + side] = score, bags * rules.counts_bags
        p[at.SETS + side] = standing.sets_of(side)
    p[at.LEFT] = TRICKS
    size_up(p)
    return p.tobytes()


def empty_position(rules: Rules, standing: Standing) -> "array[int]":
    """Before the deal, with South to lead."""
    return array("q", _empty(rules, standing))


def numbering(deck: Deck, gathered: Iterable[Card]) -> Numbers:
    """The packed number of each card that is still out."""
    gone, numbers = set(gathered), Numbers()
    for index, suit in enumerate(SUITS):
        out = [card for card in reversed(deck.suits[suit]) if card not in gone]
        numbers.update(zip(out, range(at.RANKS * index, at.CARD_LIMIT), strict=False))
    return numbers


@cache
def as_dealt(deck: Deck) -> Numbers:
    return numbering(deck, ())


def mask(cards: Iterable[Card], numbers: Numbers) -> int:
    return sum([1 << numbers[card] for card in cards])


def packed_bid(bid: Action, names_contract: bool = False) -> int:
    if names_contract and isinstance(bid, Bid) and bid.kind == "tricks":
        return at.BID_NAMED + bid.tricks
    return _BIDS[bid]


def asked_first(view: View, namer: Seat) -> bool:
    trails = view.standing.deficit(view.rules.side_of(namer)) >= BLIND_DEFICIT
    return trails and view.rules.blind_contract != "never"


def _speakers(view: View) -> list[Seat]:
    """In the order that they bid. Where a blind contract is on offer, the namer is asked first."""
    order = [*bidding_order(view.dealer, view.namers)]
    for place in (1, 3) if view.namers else ():
        if (bid := view.said[order[place]]) and bid.blind and asked_first(view, order[place]):
            order[place - 1], order[place] = order[place], order[place - 1]
    return order


def _read_as(view: View, bid: Bid, count: Bid | None) -> int:
    """By sides, a contract stands for what it adds to the bid that partner's count stands for."""
    if bid.kind != "tricks" or not view.namers:
        return _BIDS[bid]
    if not count:
        return at.number_bid(round(as_bid(view.deck, bid)))
    added = bid.tricks - (0 if count.nil else round(as_bid(view.deck, count)))
    return at.number_bid(min(max(added, view.rules.board - count.tricks), TRICKS - count.tricks))


def _hear(view: View, history: "array[int]") -> None:
    said, heard = view.said if view.namers else view.bids, dict[Seat, Bid]()
    for place, seat in enumerate(_speakers(view)):
        history[layout.BIDDERS + place], history[layout.BIDS + seat] = seat, at.NO_BID
        if (bid := said[seat]) and bid != UNBID:
            count, heard[seat] = heard.get(seat ^ 2) if view.namers else None, bid
            history[layout.BIDS + seat] = packed_bid(bid, names_contract=bool(count))
            history[layout.READ_AS + seat] = _read_as(view, bid, count)


def _replayed(
    view: View, strangers: Collection[Seat], signals: bool, clues: "array[int]"
) -> tuple["array[int]", int]:
    p, numbers, plays = empty_position(view.rules, view.standing), as_dealt(view.deck), view.plays
    p[at.LEADER] = (*view.tricks, view.trick)[0].leader
    p[at.STRANGERS] = sum([1 << seat for seat in strangers])
    p[at.SILENT] = 0 if signals else at.seats_of(p, view.side)
    if view.unbid:
        at.leave_unbid(p)
    history = zeros(layout.PLAYS) + array("q", [numbers[card] for card in plays])
    history[layout.SEAT], history[layout.HOLDING] = view.seat, mask(view.holding, numbers)
    history[layout.PLAY_COUNT] = len(plays)
    _hear(view, history)
    passers = view.passers if clues and view.phase in ("exchange", "play") else {}
    for seat, bid in enumerate(view.bids):
        # A bid says nothing of cards that were face down, or have been passed since.
        if bid and not (bid.blind or seat in passers):
            history[layout.TELLING_BIDS] |= 1 << seat
    return p, compiled.replay(p, history, clues, bool(clues))


def pack(
    view: View, strangers: Collection[Seat] = (), signals: bool = True
) -> tuple["array[int]", Numbers]:
    """The position as this seat knows it, with the other holdings empty, and its numbering."""
    p, _ = _replayed(view, strangers, signals, zeros(0))
    if not view.tricks:
        return p, as_dealt(view.deck)
    return p, numbering(view.deck, [card for trick in view.tricks for card in trick.cards])


def clues(view: View, strangers: Collection[Seat], signals: bool) -> list["array[int]"]:
    """The other seats' choices that say something of their cards, in the order they were made."""
    found = zeros((4 + len(view.plays)) * layout.CLUE_SIZE)
    _, count = _replayed(view, strangers, signals, found)
    return rows(found, layout.CLUE_SIZE)[:count]


def rows(numbers: "array[int]", size: int) -> list["array[int]"]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]
