"""Bids, and which of them a seat may make."""

from collections.abc import Iterable
from typing import Final, Literal

from spades.game.cards import TRICKS
from spades.game.errors import MalformedError, quoted
from spades.game.rules import Rules

#: A number of tricks, where 0 is a plain zero, or one of the nils.
Bid = int | Literal["nil", "blind"]

NIL: Final = "nil"
BLIND: Final = "blind"
OPEN_BIDS: tuple[Bid, ...] = (NIL, *range(TRICKS + 1))
BLIND_DEFICIT = 100
SUICIDE_LEAST = 4


def check_bid(value: object) -> Bid:
    if value == NIL:
        return NIL
    if value == BLIND:
        return BLIND
    if type(value) is int and 0 <= value <= TRICKS:
        return value
    raise MalformedError(f"{quoted(value)} is not a bid: bid 0 to 13, nil or blind")


def parse_bid(text: str, rules: Rules) -> Bid:
    """A bid as a person types it. 0 is nil unless the rules have a plain zero."""
    word = " ".join(text.lower().split())
    if word.isdecimal() and len(word) <= 2:
        return NIL if int(word) == 0 and rules.zero_bid == "nil" else check_bid(int(word))
    return check_bid(BLIND if word == "blind nil" else word)


def is_nil(bid: Bid | None) -> bool:
    return isinstance(bid, str)


def contract_of(bids: Iterable[Bid | None]) -> int:
    return sum([bid for bid in bids if isinstance(bid, int)])


def bid_name(bid: Bid) -> str:
    return "blind nil" if bid == BLIND else str(bid)


def bid_objection(
    rules: Rules, bid: Bid, partner: Bid | None, spades: int | None, deficit: int | None
) -> str | None:
    """Why a seat may not make this bid, or None if it may.

    `spades` is how many it holds and `deficit` how far its side trails. A scorekeeper may know
    neither, and passes None.
    """
    if is_nil(bid) and rules.zero_bid == "plain":
        return "These rules have no nil"
    if bid == 0 and (rules.zero_bid == "nil" or rules.bids_count_spades):
        return "These rules have no plain zero: a bid of no tricks is nil"
    if bid == BLIND and (objection := _blind_objection(rules, partner, deficit)):
        return objection
    if partner is not None and contract_of((bid, partner)) < rules.board:
        return f"Your side must bid at least {rules.board}"
    if rules.bidding == "suicide":
        return _suicide_objection(bid, partner)
    if rules.bids_count_spades and spades is not None:
        count: Bid = min(spades, TRICKS) or NIL
        if rules.bidding == "mirror" and bid != count:
            return f"In Mirror you bid your count of spades: {count}"
        if bid != count and not is_nil(bid):
            return f"In Whiz you bid your count of spades, {spades}, or nil"
    return None


def _blind_objection(rules: Rules, partner: Bid | None, deficit: int | None) -> str | None:
    if rules.blind_nil == "never":
        return "These rules have no blind nil"
    if rules.blind_nil == "trailing" and deficit is not None and deficit < BLIND_DEFICIT:
        return f"Only a side that trails by {BLIND_DEFICIT} or more may bid blind nil"
    if rules.blind_exchange and partner == BLIND:
        return "With an exchange, only one partner may bid blind nil"
    return None


def _suicide_objection(bid: Bid, partner: Bid | None) -> str | None:
    if isinstance(bid, int) and bid < SUICIDE_LEAST:
        return f"In Suicide you bid nil, or {SUICIDE_LEAST} or more"
    if partner is not None and is_nil(bid) == is_nil(partner):
        return f"In Suicide one partner bids nil and the other {SUICIDE_LEAST} or more"
    return None
