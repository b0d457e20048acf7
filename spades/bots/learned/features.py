"""What the networks are shown: a few words of on-off inputs for each.

The three side suits are interchangeable, so they are put in a standard order. Seats are counted
clockwise from the one that is looking. Only `critic_cards` reads another seat's holding, and in
play it is only ever given guessed ones.
"""

from spades.bots.learned.position import (
    BAG_LIMIT,
    BAG_RULE,
    BAGS,
    BEST,
    BID,
    BIDDING,
    BLIND,
    BLIND_EXCHANGE,
    BOARD,
    BROKEN,
    FAILED_NIL,
    FLOOR,
    GAINS,
    HANDS_LEFT,
    HELD,
    LEADER,
    LED,
    LED_BY,
    LEFT,
    LOSSES,
    NIL_STAKE,
    NIL_VALUE,
    NO_BID,
    OUT,
    PLAYED,
    SCORE,
    SKIPPED,
    SPADES_LEAD,
    SUIT,
    TABLE,
    TARGET,
    TEN_FOR_200,
    VOID,
    WINNER,
    WON,
    Position,
    highest,
    is_nil,
    legal_cards,
    lowest,
    needs,
    tricks_bid,
    winners,
)
from spades.bots.learned.stakes import CERTAIN, win_chance

#: The suit that stands in each of the four places.
Order = tuple[int, int, int, int]

# How many bits of each word are in use.
TABLE_WIDTHS = (56, 62, 40, 40)
POLICY_WIDTHS = (52, 52, 52, 52, 46, *TABLE_WIDTHS)
BELIEF_WIDTHS = (*POLICY_WIDTHS, 48, 39, 39, 39)
CRITIC_WIDTHS = (60, 41, 52, 40, 52, 40, 52, 40, *TABLE_WIDTHS)
BIDDER_WIDTHS = (27, 27, 27, 27, 60, 62, 47)

#: The policy's outputs for a suit: 16 ranks, then the roles that a card can have.
SUIT_OUTPUTS = 24
LOWEST, HIGHEST, WINS, CHEAPEST_WINNER, BEST_LOSER, ANY = range(16, 22)


def gauge(value: int, width: int) -> int:
    """A number as that many bits in a row."""
    return 0 if value <= 0 else (1 << (value if value < width else width)) - 1


def suit_order(first: int, second: int, third: int) -> Order:
    """Spades, then the side suits from the greatest key down."""
    if first >= second:
        if second >= third:
            return 0, 1, 2, 3
        return (0, 1, 3, 2) if first >= third else (0, 3, 1, 2)
    if first >= third:
        return 0, 2, 1, 3
    return (0, 2, 3, 1) if second >= third else (0, 3, 2, 1)


def upcoming(p: Position, rows: int, side: int) -> int:
    """The stakes of a side's next five tricks, out of the four rows from `weigh`."""
    rows >>= p[WON + side] + p[WON + side + 2]
    mask = gauge(p[LEFT], 5)
    return (
        rows & mask
        | (rows >> 16 & mask) << 5
        | (rows >> 32 & mask) << 10
        | (rows >> 48 & mask) << 15
    )


def table_words(p: Position, seat: int) -> tuple[int, int, int, int]:
    """Bids, tricks and stakes: everything that stays the same throughout a trick."""
    seats = 0
    for place in range(4):
        other = (seat + place) & 3
        bid, won = p[BID + other], p[WON + other]
        if is_nil(bid):
            word = (2 if won else 1) | int(bid == BLIND) << 2
        elif bid == NO_BID:
            word = 4
        else:
            word = gauge(tricks_bid(bid) - 1, 5) << 3 | gauge(tricks_bid(bid) - won + 2, 6) << 8
        seats |= word << 14 * place
    us, them, left = seat & 1, 1 - (seat & 1), p[LEFT]
    ours, theirs = needs(p, us), needs(p, them)
    spare = left - max(ours, 0) - max(theirs, 0)
    race = (
        gauge(ours + 1, 9)
        | gauge(theirs + 1, 9) << 9
        | gauge(spare + 2, 7) << 18
        | gauge(left - 1, 12) << 25
        | gauge(ours + 5 - left, 5) << 37
        | gauge(theirs + 5 - left, 5) << 42
        | gauge(p[NIL_STAKE + us], 4) << 47
        | gauge(p[NIL_STAKE + them], 4) << 51
        | (1 << p[BIDDING]) >> 1 << 55
        | (1 << p[FAILED_NIL]) >> 1 << 58
        | p[SPADES_LEAD] << 60
        | int(p[BLIND_EXCHANGE] > 0) << 61
    )
    our_stakes = upcoming(p, p[LOSSES + us], us) | upcoming(p, p[GAINS + us], us) << 20
    their_stakes = upcoming(p, p[LOSSES + them], them) | upcoming(p, p[GAINS + them], them) << 20
    return seats, race, our_stakes, their_stakes


def seen_suit(p: Position, seat: int, suit: int) -> int:
    shift, out = 16 * suit, p[OUT + suit]
    mine = p[HELD + seat] >> shift & SUIT
    length = mine.bit_count()
    unseen = out - length - (p[TABLE] >> shift & SUIT).bit_count()
    word = (
        mine << 3 >> out
        | (p[VOID + suit] * 17 >> (seat + 1) & 7) << 3
        | (p[LED_BY + suit] * 17 >> (seat + 1) & 7) << 6
        | gauge(unseen, 11) << 18
        | mine << 29
        | gauge(length, 6) << 45
        | int(p[PLAYED] > 0 and p[LED] == suit) << 51
    )
    for place in range(1, 4):
        skipped = p[SKIPPED + ((seat + place) & 3)] >> shift & SUIT
        if skipped:
            word |= (skipped & 3 | skipped << 1 >> out << 2) << (6 + 3 * place)
    return word


def trick_word(p: Position, seat: int) -> int:
    word = p[BROKEN] | p[SPADES_LEAD] << 1
    if p[PLAYED] == 0:
        return word
    best, legal, beating = p[BEST], legal_cards(p), winners(p)
    higher = (1 << (best & 15)) - 1
    threats = higher & ~(p[HELD + seat] >> (best & 48))
    return (
        word
        | 2 << p[PLAYED]
        | 16 << ((p[WINNER] - seat) & 3)
        | int(best >> 4 != p[LED]) << 8
        | gauge((legal & beating).bit_count(), 2) << 9
        | gauge((legal & ~beating).bit_count(), 2) << 11
        | gauge(threats.bit_count(), 4) << 13
        | int(p[HELD + seat] >> 16 * p[LED] & SUIT == 0) << 17
        | higher << 18
        | (p[TABLE] >> 16 * p[LED] & 0x1FFF) << 33
    )


def policy_cards(p: Position, seat: int) -> tuple[tuple[int, int, int, int, int], Order]:
    """The seat's own cards and the trick; `table_words` completes the policy's input."""
    suits = (
        seen_suit(p, seat, 0),
        seen_suit(p, seat, 1),
        seen_suit(p, seat, 2),
        seen_suit(p, seat, 3),
    )
    order = suit_order(suits[1], suits[2], suits[3])
    return (suits[0], suits[order[1]], suits[order[2]], suits[order[3]], trick_word(p, seat)), order


def skipped_word(p: Position, seat: int, suit: int) -> int:
    """For the belief network, which is shown one for each suit after the policy's input."""
    width, word = 13 if suit else 16, 0
    for place in range(3):
        word |= (p[SKIPPED + ((seat + 1 + place) & 3)] >> 16 * suit & SUIT) << width * place
    return word


def suit_place(order: Order, suit: int) -> int:
    return 0 if suit == 0 else 1 if order[1] == suit else 2 if order[2] == suit else 3


def card_roles(options: int, beating: int, card: int) -> int:
    """A mask of the outputs, among those for its suit, that add up to a card's score."""
    rivals = options & SUIT << (card & 48)
    roles = 1 << (card & 15) | 1 << ANY
    if card == lowest(rivals):
        roles |= 1 << LOWEST
    if card == highest(rivals):
        roles |= 1 << HIGHEST
    if beating >> card & 1:
        roles |= 1 << WINS | int(card == lowest(rivals & beating)) << CHEAPEST_WINNER
    elif beating and card == highest(rivals & ~beating):
        roles |= 1 << BEST_LOSER
    return roles


def open_suit(p: Position, suit: int) -> tuple[int, int]:
    shift, out, width = 16 * suit, p[OUT + suit], 13 if suit else 15
    cards = shape = 0
    for place in range(3, -1, -1):
        held = p[HELD + ((p[LEADER] - place - 1) & 3)] >> shift & SUIT
        cards = cards << width | held & 0x7FFF
        shape = shape << 10 | ((1 << held.bit_count()) - 1 & 63) << 4 | held << 4 >> out
    return cards, shape


def critic_cards(p: Position) -> tuple[int, int, int, int, int, int, int, int]:
    """All four holdings between tricks; the leader's `table_words` complete the input."""
    suits = (open_suit(p, 0), open_suit(p, 1), open_suit(p, 2), open_suit(p, 3))
    order = suit_order(suits[1][1], suits[2][1], suits[3][1])
    spades, first, second, third = suits[0], suits[order[1]], suits[order[2]], suits[order[3]]
    return (spades[0], spades[1] | p[BROKEN] << 40, *first, *second, *third)


def bidding_suit(p: Position, held: int, suit: int) -> int:
    mine = held >> 16 * suit & SUIT
    return mine | gauge(p[OUT + suit] - 12, 3) << 16 | gauge(mine.bit_count(), 8) << 19


def expected_points(p: Position, first: int, second: int) -> int:
    """What a side scores by making its bids exactly, taking a bid not yet made as 3."""
    points = contract = 0
    for bid in (first, second):
        contract += 3 if bid == NO_BID else tricks_bid(bid)
        if is_nil(bid):
            points += p[NIL_VALUE] * (2 if bid == BLIND else 1)
    return points + (200 if p[TEN_FOR_200] and contract >= 10 else 10 * contract)


def bidder_words(p: Position, seat: int, blind: bool) -> tuple[int, int, int, int, int, int, int]:
    held = 0 if blind else p[HELD + seat]
    suits = (
        bidding_suit(p, held, 0),
        bidding_suit(p, held, 1),
        bidding_suit(p, held, 2),
        bidding_suit(p, held, 3),
    )
    order = suit_order(suits[1], suits[2], suits[3])
    table = total = 0
    for place in range(1, 4):
        bid = p[BID + ((seat + place) & 3)]
        total += tricks_bid(bid)
        kind = int(bid != NO_BID) | int(is_nil(bid)) << 1 | int(bid == BLIND) << 2
        table = table << 11 | kind << 8 | gauge(tricks_bid(bid), 8)
    table |= (
        gauge(total - 2, 11) << 33
        | (1 << p[BIDDING]) >> 1 << 44
        | (1 << p[FAILED_NIL]) >> 1 << 47
        | (1 << p[BAG_RULE]) >> 1 << 49
        | int(p[NIL_VALUE] < 100) << 52
        | int(p[BOARD] > 0) << 53
        | p[TEN_FOR_200] << 54
        | p[SPADES_LEAD] << 55
        | int(p[BLIND_EXCHANGE] > 0) << 56
        | int(blind) << 57
    )
    side = seat & 1
    us, them = p[SCORE + side], p[SCORE + 1 - side]
    table |= int(p[FLOOR] != 0 and us < p[FLOOR] + 100) << 58
    table |= int(p[FLOOR] != 0 and them < p[FLOOR] + 100) << 59
    chance = win_chance(p, us, them, p[BAGS + side], p[BAGS + 1 - side], p[HANDS_LEFT])
    # The network counts to ten bags, so a lower limit is a head start.
    start = 10 - p[BAG_LIMIT]
    match = (
        gauge(start + p[BAGS + side], 9)
        | gauge(start + p[BAGS + 1 - side], 9) << 9
        | gauge(chance * 17 // CERTAIN - 8, 8) << 18
        | gauge((CERTAIN - chance) * 17 // CERTAIN - 8, 8) << 26
        | gauge((us - p[TARGET] + 280) // 20, 13) << 34
        | gauge((them - p[TARGET] + 280) // 20, 13) << 47
        | int(chance < CERTAIN // 40) << 60
        | int(chance > CERTAIN - CERTAIN // 40) << 61
    )
    # For each bid, how the match would stand if both sides made theirs.
    them += expected_points(p, p[BID + 1 - side], p[BID + 3 - side])
    finish = gauge((them - p[TARGET] + 25) // 10, 2) << 45
    for row in range(15):
        after = us + expected_points(p, BLIND if row == 14 else row, p[BID + (seat ^ 2)])
        if max(after, them) >= p[TARGET] or p[HANDS_LEFT] <= 1:
            finish |= 1 << row + (0 if after > them + 2 else 15 if after < them else 30)
    return suits[0], suits[order[1]], suits[order[2]], suits[order[3]], table, match, finish
