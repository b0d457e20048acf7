"""A hand packed into a row of integers, quick to copy and to play out.

A card is `RANKS * suit + rank`. Suit 0 is spades, and rank 0 is the highest card of the suit that
was still out when the trick began, so ranks close up as tricks are gathered. A set of cards is a
bit mask. Seats are numbered as at the table, so `seat ^ 2` is partner, except in Solo.

This module and `stakes` are the engine's copy of the rules, which a property test holds to the
game's. They are compiled with the kernel, so they must keep to its kind of Python.
"""

from collections.abc import MutableSequence

from spades.game.bids import BLIND_DEFICIT, SUICIDE_LEAST

#: A row of 64-bit integers.
Words = MutableSequence[int]
Position = Words

# By seat.
HELD = 0
SKIPPED = 4  # cards that the seat would probably have played by now, if it had them
BID = 8
WON = 12
THREAT = 16  # see stakes.size_up
# By suit.
OUT = 20  # how many cards, counting those on the table
VOID = 24  # a mask of seats
LED_BY = 28  # a mask of seats
HIGH_LOW = 32  # a mask of the seats that have followed with a low card that they had passed over
# By side, of which Solo has four.
SCORE = 36
BAGS = 40
LOSSES = 44  # see stakes.weigh
GAINS = 48
NIL_STAKE = 52
DOUBLED = 56  # the side's two bids stand for a blind contract
# The trick.
LEADER, PLAYED, TABLE, LED, BEST, WINNER, BROKEN, LEFT = range(60, 68)
# The hand.
BIDS_ITSELF = 68
HANDS_LEFT = 69  # counting this one
SWING = 70  # see stakes.size_up
# The rules, which packing.RULE_BINDINGS fills in.
TARGET, FLOOR, FAILED_NIL, NIL_VALUE, ZERO_BID, BLIND_NIL, BLIND_EXCHANGE = range(71, 78)
BAG_RULE, BOARD, TEN_FOR_200, SPADES_LEAD, BIDDING = range(78, 83)
NIL_EXCHANGE, BAG_LIMIT, SET_SCORE, FIRST_TRICK, BLIND_CONTRACT, SOLO = range(83, 89)
BY_SIDES, OVERTRICK, SETS_LOSE, BOSTON, BLIND_SET = range(89, 94)
# The company, as masks of seats.
STRANGERS = 94  # not known to play as the networks do
PLAIN = 95  # the strangers who play by rules of thumb: like the holdings, a guess
SILENT = 96  # who give and read no signals
BLIND_BIDDERS = 97  # who bid a blind contract
LEVEL = 98  # by seat: whose way of playing it follows, as numbered in `layout`
SETS = 102  # by side: so far in the match
# The past, with the cards numbered as at the deal.
GATHERED = 106
PAST = 107  # by trick: a byte for each seat's card plus one, and then a byte for the leader
SIZE = 120

#: A packed bid is its tricks, from 1 to 13, or one of these.
NO_BID, BID_NIL, BID_ZERO, BID_BLIND = -1, 0, 14, 15
#: A seat with its cards face down may also look at them, or bid a blind contract.
BID_LOOK, BID_CONTRACT, BID_CHOICES = 16, 17, 18
#: By sides, a count is packed as its tricks, and a contract as this plus its tricks. Once named,
#: it is shared out as two bids, as in the game, and that is how the networks know it.
BID_NAMED = BID_CHOICES

# The values of the rules that are words.
NIL_IS_BAGS, NIL_HELPS, NIL_IGNORED = range(3)
CARRY, RESET, FREE_BAGS, MINUS = range(4)
FREE_BIDS, WHIZ, MIRROR, SUICIDE = range(4)
ZERO_IS_NIL, ZERO_OR_NIL, ZERO_IS_PLAIN = range(3)
BLIND_TRAILING, BLIND_ALWAYS, BLIND_NEVER = range(3)
LEAD_ANY_CARD, LOWEST_CLUBS = range(2)

#: The bits that a suit takes up, and a mask of the first suit's, which is spades.
RANKS = 16
SUIT = (1 << RANKS) - 1
SPADES, CLUBS = 0, 1
#: To a nil, a spade is as bad as a side card this many ranks higher.
SPADE_DANGER = 7
#: One past the highest card number.
CARD_LIMIT = 3 * RANKS + 13


def nil_bid(bid: int) -> bool:
    return bid in (BID_NIL, BID_BLIND)


def tricks_bid(bid: int) -> int:
    return bid if 0 < bid < BID_ZERO else 0


def number_bid(tricks: int) -> int:
    return tricks if tricks > 0 else BID_ZERO


def nil_points(p: Position, bid: int) -> int:
    return p[NIL_VALUE] * (2 if bid == BID_BLIND else 1)


def live_nil(p: Position, seat: int) -> bool:
    return p[WON + seat] == 0 and p[BID + seat] in (BID_NIL, BID_BLIND)


def any_live_nil(p: Position) -> bool:
    return live_nil(p, 0) or live_nil(p, 1) or live_nil(p, 2) or live_nil(p, 3)


def side_count(p: Position) -> int:
    return 4 if p[SOLO] else 2


def side_of(p: Position, seat: int) -> int:
    return seat if p[SOLO] else seat & 1


def seats_of(p: Position, side: int) -> int:
    """A mask."""
    return (0b0001 if p[SOLO] else 0b0101) << side


def side_won(p: Position, side: int) -> int:
    return p[WON + side] + (0 if p[SOLO] else p[WON + side + 2])


def rival(p: Position, side: int) -> int:
    """The other side with the highest score."""
    best = side ^ 1
    for other in range(side_count(p)):
        if other != side and p[SCORE + other] > p[SCORE + best]:
            best = other
    return best


def partners_bid(p: Position, seat: int) -> int:
    """Playing alone is like having a partner who bids zero and takes nothing."""
    return BID_ZERO if p[SOLO] else p[BID + (seat ^ 2)]


def covering(p: Position, seat: int) -> bool:
    return not p[SOLO] and live_nil(p, seat ^ 2)


def partner_leads(p: Position, seat: int) -> bool:
    return p[WINNER] == seat ^ 2 and not p[SOLO]


def needs(p: Position, side: int) -> int:
    """Tricks short of the contract; negative once it is passed."""
    short = 0
    for seat in range(side, 4, side_count(p)):
        if not nil_bid(p[BID + seat]) or p[FAILED_NIL] == NIL_HELPS:
            short += tricks_bid(p[BID + seat]) - p[WON + seat]
    return short


def others_need(p: Position, side: int) -> int:
    if not p[SOLO]:
        return needs(p, side ^ 1)
    return max(0, needs(p, side ^ 1)) + max(0, needs(p, side ^ 2)) + max(0, needs(p, side ^ 3))


def turn(p: Position) -> int:
    return (p[LEADER] + p[PLAYED]) & 3


def tricks_done(p: Position) -> int:
    return 13 - p[LEFT]


def in_suit(cards: int, suit: int) -> int:
    return cards & SUIT << RANKS * suit


def highest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def lowest(cards: int) -> int:
    return cards.bit_length() - 1


def above(card: int) -> int:
    """The higher cards of its suit."""
    return (1 << card) - (1 << (card & -RANKS))


def below(p: Position, card: int) -> int:
    return (1 << card - card % RANKS + p[OUT + card // RANKS]) - (2 << card)


def as_dealt(p: Position, card: int) -> int:
    """The number that a card had before any ranks closed up."""
    out = ~p[GATHERED] >> (card & -RANKS)
    for _ in range(card % RANKS):
        out &= out - 1
    return (card & -RANKS) + highest(out)


def sure_spades(held: int, out: int) -> int:
    """Those that must win however the cards lie: each higher one that is out kills only one."""
    sure = threats = 0
    for card in range(RANKS):
        if out >> card & 1:
            threats += 1
        elif held >> card & 1:
            sure += not threats
            threats = max(0, threats - 1)
    return sure


def winners(p: Position) -> int:
    """Every card that would take the lead in this trick."""
    if p[PLAYED] == 0:
        return 0
    return above(p[BEST]) | (SUIT if p[BEST] >= RANKS else 0)


def lowest_clubs(p: Position) -> bool:
    """Whether this is a first trick to which everyone plays their lowest club."""
    return p[FIRST_TRICK] == LOWEST_CLUBS and p[LEFT] == 13


def legal_cards(p: Position) -> int:
    held = p[HELD + turn(p)]
    if lowest_clubs(p):
        clubs = in_suit(held, CLUBS)
        allowed = 1 << lowest(clubs) if clubs else held & ~SUIT
    elif p[PLAYED]:
        allowed = in_suit(held, p[LED])
    else:
        allowed = held if p[BROKEN] or p[SPADES_LEAD] else held & ~SUIT
    return allowed if allowed else held


def run_tops(cards: int) -> int:
    """The top card of each run of equals."""
    return cards & ~((cards << 1) & ~(1 << RANKS))


def choices(p: Position) -> int:
    return run_tops(legal_cards(p))


def run_bottom(cards: int, top: int) -> int:
    card = top
    while card != RANKS - 1 and cards >> (card + 1) & 1:
        card += 1
    return card


def customary(p: Position, top: int) -> int:
    """Which of a run of equals to play: the top on lead or around a nil, else the bottom."""
    seat = turn(p)
    if p[PLAYED] == 0 or live_nil(p, seat) or covering(p, seat):
        return top
    return run_bottom(p[HELD + seat], top)


def note_skipped(p: Position, seat: int, card: int, wins: bool) -> None:
    """Mark the cards that a plain player would have preferred to this one."""
    best = p[BEST]
    same_suit = card // RANKS == best // RANKS
    if lowest_clubs(p):
        skipped = below(p, card) if card // RANKS == CLUBS else 0
    elif live_nil(p, seat):
        if wins:
            skipped = below(p, best) if same_suit else 0
        else:
            skipped = above(card) & (below(p, best) if same_suit else -1)
    elif covering(p, seat):
        skipped = above(best) if same_suit and not wins and p[WINNER] == seat ^ 2 else 0
    elif wins:
        cheaper = below(p, card) & (above(best) if same_suit else -1)
        skipped = cheaper if p[PLAYED] == 3 or not same_suit else 0
    else:
        skipped = below(p, card)
        if same_suit and p[PLAYED] >= 2 and not partner_leads(p, seat):
            skipped |= above(best)
        if p[SKIPPED + seat] >> card & 1 and card // RANKS == p[LED]:
            p[HIGH_LOW + p[LED]] |= 1 << seat
    p[SKIPPED + seat] |= skipped


def forget_signals(p: Position) -> None:
    for suit in range(4):
        p[HIGH_LOW + suit] = 0


def forget_who_played(p: Position) -> None:
    forget_signals(p)
    for index in range(4):
        p[SKIPPED + index] = p[VOID + index] = p[LED_BY + index] = 0


def play(p: Position, card: int) -> None:
    seat, suit = turn(p), card // RANKS
    if p[PLAYED] == 0:
        wins = True
        p[LED] = suit
        p[LED_BY + suit] |= 1 << seat
        if suit == 0 and not (p[BROKEN] or p[SPADES_LEAD]):
            for other in range(1, 4):
                p[VOID + other] |= 1 << seat
    else:
        wins = winners(p) >> card & 1 == 1
        note_skipped(p, seat, card, wins)
        if suit != p[LED]:
            p[VOID + p[LED]] |= 1 << seat
    if wins:
        p[BEST], p[WINNER] = card, seat
    if suit == 0:
        p[BROKEN] = 1
    p[HELD + seat] &= ~(1 << card)
    p[TABLE] |= 1 << card
    p[PAST + tricks_done(p)] |= as_dealt(p, card) + 1 << 8 * seat | p[LEADER] << 32
    p[PLAYED] += 1


def gather(p: Position) -> None:
    """Award the full trick, and close up the ranks of its four cards."""
    table = p[TABLE]
    while table:
        card = lowest(table)
        table ^= 1 << card
        p[GATHERED] |= 1 << as_dealt(p, card)
        lower = below(p, card)
        others = ~(lower | 1 << card)
        for index in range(HELD, SKIPPED + 4):
            cards = p[index]
            if cards & ~others:
                p[index] = cards & others | (cards & lower) >> 1
        p[OUT + card // RANKS] -= 1
    p[WON + p[WINNER]] += 1
    p[LEADER] = p[WINNER]
    p[PLAYED] = p[TABLE] = 0
    p[LEFT] -= 1


def close_trick(p: Position) -> None:
    """Gather, and play out the last trick too, since it offers no choice."""
    gather(p)
    if p[LEFT] == 1:
        for _ in range(4):
            play(p, lowest(p[HELD + turn(p)]))
        gather(p)


def legal_bids(p: Position, seat: int) -> int:
    """A mask of the bids open to a seat that has seen its cards. By sides, of its shares."""
    partner = partners_bid(p, seat)
    spades = min(13, (p[HELD + seat] & SUIT).bit_count())
    if p[BIDDING] == MIRROR:
        return 1 << spades
    if p[BIDDING] == WHIZ:
        return 1 << spades | 1 << BID_NIL
    numbers = (1 << BID_ZERO) - 2
    if p[BIDDING] == SUICIDE:
        if partner == NO_BID:
            return numbers & -(1 << SUICIDE_LEAST) | 1 << BID_NIL
        return numbers & -(1 << SUICIDE_LEAST) if nil_bid(partner) else 1 << BID_NIL
    short = p[BOARD] - tricks_bid(partner)
    if p[BY_SIDES]:
        numbers &= (1 << BID_ZERO - tricks_bid(partner)) - 1
    if partner != NO_BID and short > 0:
        return numbers & -(1 << short)
    nil, zero = p[ZERO_BID] != ZERO_IS_PLAIN, p[ZERO_BID] != ZERO_IS_NIL
    if p[BY_SIDES]:
        # A share is nothing after a count of only possibles, or where it adds nothing to a count.
        nil = nil and (zero or partner != BID_ZERO)
        zero = zero or partner == NO_BID or tricks_bid(partner) > 0
    return numbers | int(nil) << BID_NIL | int(zero) << BID_ZERO


def blind_bids(p: Position, seat: int) -> int:
    """A mask of the bids that a seat may make without looking, or by sides its namer for it."""
    side, partner = side_of(p, seat), partners_bid(p, seat)
    trails = p[SCORE + rival(p, side)] - p[SCORE + side] >= BLIND_DEFICIT
    nil = p[BLIND_NIL] == BLIND_ALWAYS or (p[BLIND_NIL] == BLIND_TRAILING and trails)
    nil = nil and legal_bids(p, seat) >> BID_NIL & 1 == 1
    nil = nil and not (p[BLIND_EXCHANGE] > 0 and partner == BID_BLIND)
    contract = p[BLIND_CONTRACT] > 0 and trails and partner == NO_BID
    return int(nil) << BID_BLIND | int(contract) << BID_CONTRACT


def bidding(p: Position) -> bool:
    return min(p[BID], p[BID + 1], p[BID + 2], p[BID + 3]) == NO_BID


def bidder(p: Position, first: int, place: int) -> int:
    """The seat that bids in this place, from 0 to 3."""
    return (first + (place >> 1 | (place & 1) << 1 if p[BY_SIDES] else place)) & 3


def doubt_as_bidder(p: Position, seat: int) -> None:
    """A partnership bids as if against keen players. A nil that counts on a weak defence gains
    little, and loses much to a good one."""
    if not p[SOLO]:
        p[STRANGERS] &= seats_of(p, seat & 1)


def place_bid(p: Position, seat: int, bid: int) -> None:
    """A blind contract says nothing of either holding, so it is shared out as two usual bids."""
    if bid == BID_CONTRACT:
        half = p[BLIND_CONTRACT] // 2
        p[BID + seat], p[BID + (seat ^ 2)] = p[BLIND_CONTRACT] - half, half
        p[DOUBLED + (seat & 1)] = 1
        p[BLIND_BIDDERS] |= 1 << seat
    elif bid >= BID_NAMED:
        counted = min(tricks_bid(p[BID + (seat ^ 2)]), bid - BID_NAMED)
        p[BID + seat] = number_bid(bid - BID_NAMED - counted)
        if not nil_bid(p[BID + (seat ^ 2)]):
            p[BID + (seat ^ 2)] = number_bid(counted)
    elif bid != BID_LOOK:
        p[BID + seat] = bid


def leave_unbid(p: Position) -> None:
    """A hand that bids itself stands as four equal bids."""
    p[BIDS_ITSELF] = 1
    for seat in range(4):
        p[BID + seat] = 3


def pass_cards(p: Position, giver: int, count: int, opens: bool) -> None:
    """A plain guess at one half of an exchange: the nil's highest cards, or partner's lowest."""
    sign = 1 if opens else -1
    for _ in range(count):
        pick, pick_height = 0, -99
        for card in range(CARD_LIMIT):
            height = sign * ((SPADE_DANGER if card < RANKS else 0) - card % RANKS)
            if p[HELD + giver] >> card & 1 and height > pick_height:
                pick, pick_height = card, height
        p[HELD + giver] ^= 1 << pick
        p[HELD + (giver ^ 2)] ^= 1 << pick


def exchange(p: Position) -> None:
    for place in range(2):
        first = (p[LEADER] + place) & 3
        bids = (p[BID + first], p[BID + (first ^ 2)])
        count = p[BLIND_EXCHANGE] if BID_BLIND in bids else 0
        if count == 0 and BID_NIL in bids:
            count = p[NIL_EXCHANGE]
        opener = (
            first
            if bids[0] == BID_BLIND or (bids[0] == BID_NIL and bids[1] != BID_BLIND)
            else first ^ 2
        )
        pass_cards(p, opener, count, True)
        pass_cards(p, opener ^ 2, count, False)


def find_leader(p: Position) -> None:
    """Once the bids and passes are made."""
    if lowest_clubs(p):
        for seat in range(4):
            if p[HELD + seat] >> (RANKS * CLUBS + p[OUT + CLUBS] - 1) & 1:
                p[LEADER] = seat
