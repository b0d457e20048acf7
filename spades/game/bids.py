"""The bidding: whose turn it is, which bids they may make, and who then passes cards.

By sides, the side that did not deal speaks first, one partner straight after the other.

- The first says a count, such as `Bid(3, possibles=1)`, or nil. A count promises nothing.
- The second, the side's namer, says the whole contract: `Bid(5)` is five between them. It is the
  contract that must reach the board. A nil instead leaves partner's count as the contract, without
  its possibles, so it is allowed only if that count could be one.
- A blind contract comes before either looks, so the namer is asked about it before partner speaks.
  A namer who bids blind nil then has spoken first, and partner names the contract.

What each seat said is kept apart from its bid, which is its share of the contract: the first keeps
their count, or as much as fits, and the namer has the rest, which may be a plain zero under any
rules. So a side's bids always add up to its contract.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from spades.game.cards import TRICKS
from spades.game.errors import MalformedError, quoted
from spades.game.rules import RULES, Rules
from spades.game.seats import Seat, clockwise_from, left_of, with_seat
from spades.game.wording import worded

BLIND_DEFICIT = 100
SUICIDE_LEAST = 4
MOST_POSSIBLES = 2


class Bid(NamedTuple):
    """`str` gives the form that saves, links and commands use: 4, nil, blind, blind6 or none.

    "Three and a possible" is 3p1.
    """

    tricks: int
    kind: Literal["tricks", "nil", "blind nil", "blind contract", "none"] = "tricks"
    #: Only in what the first of a side says, when bidding by sides.
    possibles: int = 0

    @property
    def nil(self) -> bool:
        return self.kind in ("nil", "blind nil")

    @property
    def blind(self) -> bool:
        return self.kind in ("blind nil", "blind contract")

    def __str__(self) -> str:
        if self.possibles:
            return f"{self.tricks}p{self.possibles}"
        word = "" if self.kind == "tricks" else self.kind.split()[0]
        return f"{word}{self.tricks if self.tricks or not word else ''}"


#: By seat; None for one that has yet to bid.
Bids = tuple[Bid | None, ...]

NIL, BLIND_NIL = Bid(0, "nil"), Bid(0, "blind nil")
#: Stands for a seat that does not bid: beside a blind contract, or in a hand that bids itself.
UNBID = Bid(0, "none")
OPEN_BIDS = (NIL, *map(Bid, range(TRICKS + 1)))
BLIND_BIDS = (
    BLIND_NIL,
    *(Bid(n, "blind contract") for n in RULES["blind_contract"].choices if isinstance(n, int)),
)
WITH_POSSIBLES = tuple(
    Bid(count, possibles=more)
    for more in range(1, MOST_POSSIBLES + 1)
    for count in range(TRICKS + 1 - more)
)
BIDS = {str(bid): bid for bid in (*OPEN_BIDS, *BLIND_BIDS, UNBID, *WITH_POSSIBLES)}


def read_bid(written: object) -> Bid:
    if type(written) not in (int, str) or str(written) not in BIDS:
        raise MalformedError(
            f"{quoted(written)} is not a bid: bid 0 to 13, nil, blind, blind6 or blind7"
        )
    return BIDS[str(written)]


def parse_bid(text: str, rules: Rules) -> Bid:
    """A bid as a person types it. 0 is nil unless the rules have a plain zero."""
    word = "".join(text.lower().split())
    if word.isdecimal() and len(word) <= 2:
        return NIL if int(word) == 0 and rules.zero_bid == "nil" else read_bid(int(word))
    if said := re.fullmatch(r"(\d\d?)and(a|one|two|\d)possibles?", word):
        word = f"{said[1]}p{ {'a': 1, 'one': 1, 'two': 2}.get(said[2], said[2]) }"
    return read_bid(
        {"blindnil": "blind", "blindsix": "blind6", "blindseven": "blind7"}.get(word, word)
    )


def is_nil(bid: Bid | None) -> bool:
    return bid is not None and bid.nil


def contract_of(bids: Iterable[Bid | None]) -> int:
    return sum([bid.tricks for bid in bids if bid])


def opening_bids(rules: Rules, hands_played: int) -> Bids:
    return (UNBID if rules.bids_itself(hands_played) else None,) * 4


def namers_of(rules: Rules, dealer: Seat, preferred: Collection[Seat] = ()) -> tuple[Seat, ...]:
    """Who names each side's contract: a preferred seat, or else the later from the dealer's left.

    There are none unless the bidding is by sides.
    """
    if not rules.by_sides:
        return ()
    order = clockwise_from(left_of(dealer))
    return tuple(
        max(side, key=lambda seat: (seat in preferred, order.index(seat))) for side in rules.sides
    )


def bidding_order(dealer: Seat, namers: Sequence[Seat] = ()) -> tuple[Seat, ...]:
    if not namers:
        return clockwise_from(left_of(dealer))
    first, last = namers[left_of(dealer) % 2], namers[dealer % 2]
    return left_of(first, 2), first, left_of(last, 2), last


def next_bidder(bids: Bids, dealer: Seat, namers: Sequence[Seat] = ()) -> Seat | None:
    return next((seat for seat in bidding_order(dealer, namers) if bids[seat] is None), None)


def with_bid(rules: Rules, bids: Bids, seat: Seat, bid: Bid) -> Bids:
    """The bids once a seat has said this. By sides, they are shares of the contract."""
    partner = rules.partner_of(seat)
    if bid.kind == "blind contract" and partner is not None:
        bids = with_seat(bids, partner, UNBID)
    elif rules.by_sides and partner is not None and not bid.nil:
        count = bids[partner]
        if count and count.tricks > bid.tricks:
            bids = with_seat(bids, partner, bid)
        bid = Bid(max(0, bid.tricks - contract_of([count])))
    return with_seat(bids, seat, bid)


def bids_from(rules: Rules, dealer: Seat, namers: Sequence[Seat], said: Bids) -> Bids:
    """The shares of the contracts, given what each seat has said."""
    bids: Bids = (None,) * len(said)
    for seat in bidding_order(dealer, namers):
        if bid := said[seat]:
            bids = with_bid(rules, bids, seat, bid)
    return bids


def bid_objection(
    rules: Rules, bid: Bid, partner: Bid | None, spades: int | None, deficit: int | None
) -> str | None:
    """Why a seat may not make this bid after partner's, or None if it may.

    `spades` is how many it holds and `deficit` how far its side trails. A scorekeeper may know
    neither, and passes None.
    """
    if partner and partner.kind == "blind contract":
        return None if bid == UNBID else "After a blind contract, partner does not bid"
    if bid == UNBID:
        return "Everyone bids in this hand"
    if bid.nil and rules.zero_bid == "plain":
        return "These rules have no nil"
    if bid.possibles and (partner or not rules.by_sides):
        return "Only the first of a side to speak, when bidding by sides, has possibles"
    if bid == Bid(0) and (rules.zero_bid == "nil" or rules.bids_count_spades):
        return worded("These rules have no plain zero: a bid of no {tricks} is nil")
    if bid.blind and (objection := _blind_objection(rules, bid, partner, deficit)):
        return objection
    if partner and rules.by_sides and bid.nil and not partner.nil:
        least = max(rules.board, 1 if rules.zero_bid == "nil" else 0)
        if partner.tricks < least:
            return f"A nil leaves partner's count as the contract, which must be at least {least}"
    elif partner and bid.tricks + (0 if rules.by_sides else partner.tricks) < rules.board:
        return f"Your side must bid at least {rules.board}"
    if rules.bidding == "suicide":
        return _suicide_objection(bid, partner)
    if rules.bids_count_spades and spades is not None:
        count = Bid(min(spades, TRICKS)) if spades else NIL
        if rules.bidding == "mirror" and bid != count:
            return f"In Mirror you bid your count of spades: {count}"
        if bid != count and not bid.nil:
            return f"In Whiz you bid your count of spades, {spades}, or nil"
    return None


def side_objections(
    rules: Rules, bids: Sequence[Bid | None], deficit: int | None
) -> dict[int, str]:
    """What a scorekeeper can see is wrong with a side's bids, by their place in the bidding.

    By sides, give the contract in either place, and beside it a nil, UNBID or None.
    """
    if rules.by_sides:
        return _agreed_objections(rules, bids, deficit)
    # Whichever partner it is written beside, a blind contract came first.
    places = sorted(range(len(bids)), key=lambda n: (bids[n] or NIL).kind != "blind contract")
    found, partner = {}, None
    for place in places:
        bid = bids[place]
        if bid and (objection := bid_objection(rules, bid, partner, None, deficit)):
            found[place] = objection
        partner = bid
    return found


def _agreed_objections(
    rules: Rules, bids: Sequence[Bid | None], deficit: int | None
) -> dict[int, str]:
    """As if any nil was said first, and then the contract named."""
    said = [(place, bid) for place, bid in enumerate(bids) if bid and bid != UNBID]
    found, partner = {}, None
    for place, bid in sorted(said, key=lambda each: not each[1].nil):
        if bid.kind == "tricks":
            bid, partner = bid._replace(tricks=contract_of(bids)), partner or NIL
        if bid.tricks > TRICKS:
            found[place] = f"A side that agrees one bid can bid at most {TRICKS}"
        elif objection := bid_objection(rules, bid, partner, None, deficit):
            found[place] = objection
        partner = bid
    return found


def may_go_blind(rules: Rules, deficit: int) -> bool:
    """False where no blind bid could be made, whatever the other bids."""
    return deficit >= BLIND_DEFICIT or rules.blind_nil == "always"


def _blind_objection(
    rules: Rules, bid: Bid, partner: Bid | None, deficit: int | None
) -> str | None:
    trails = deficit is None or deficit >= BLIND_DEFICIT
    if bid != BLIND_NIL:
        if bid.tricks != rules.blind_contract:
            return f"These rules have no blind {bid.tricks}"
        if partner:
            return "Only a side's first bidder may bid a blind contract"
    elif rules.blind_nil == "never":
        return "These rules have no blind nil"
    elif rules.blind_exchange and partner == BLIND_NIL:
        return "With an exchange, only one partner may bid blind nil"
    elif rules.blind_nil == "always":
        return None
    return None if trails else f"Only a side that trails by {BLIND_DEFICIT} or more may bid blind"


def _suicide_objection(bid: Bid, partner: Bid | None) -> str | None:
    if not bid.nil and bid.tricks < SUICIDE_LEAST:
        return f"In Suicide you bid nil, or {SUICIDE_LEAST} or more"
    if partner and bid.nil == partner.nil:
        return f"In Suicide one partner bids nil and the other {SUICIDE_LEAST} or more"
    return None


def passers(rules: Rules, bids: Sequence[Bid | None], dealer: Seat) -> Iterator[tuple[Seat, int]]:
    """Who passes after these bids, in order, and how many cards. A side exchanges once."""
    nils = [seat for seat in clockwise_from(left_of(dealer)) if is_nil(bids[seat])]
    for seat in nils:
        ours = [other for other in nils if rules.side_of(other) == rules.side_of(seat)]
        opener = min(ours, key=lambda other: bids[other] != BLIND_NIL)
        count = rules.blind_exchange if bids[seat] == BLIND_NIL else 0
        count = count or (rules.nil_exchange if NIL in (bids[other] for other in ours) else 0)
        partner = rules.partner_of(seat)
        if seat == opener and count and partner is not None:
            yield from ((seat, count), (partner, count))
