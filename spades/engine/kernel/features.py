"""What the networks are shown: a few words of on-off inputs for each.

    policy  each suit as the seat sees it, the trick, and the table
    belief  the policy's input, then the cards that each seat has passed over, by suit
    critic  each suit with all four holdings open, who is a plain player, and the table
    bidder  each suit of the holding, the auction, the match, and how each bid would finish it

The table is four words: the seats' bids and tricks, the race between the contracts, this side's
stakes and the others'. It and the bidder also say who is a stranger. The plain policy and the plain
bidder have the inputs of their namesakes.

Every word's fields are declared above the function that fills it. The weights depend on that order.
A field added at a word's end starts with no weight, so training can carry on from the old weights;
any other change needs a run from nothing.

The three side suits are interchangeable, so they are put in a standard order. Seats are counted
clockwise from the one that is looking. Only `critic_input` reads another seat's holding, and in
play it is only ever given guessed ones.
"""

from spades.engine import position as at
from spades.engine.position import RANKS, SUIT, Position, Words
from spades.engine.stakes import (
    CERTAIN,
    SHARES,
    STAKE_ROW,
    expected_points,
    score_to_beat,
    solo_share,
    win_chance,
)

#: The suit that stands in each of the four places.
Order = tuple[int, int, int, int]

#: The most cards in a side suit. Jokers and deuces can bring spades up to RANKS.
SIDE_RANKS = 13
#: Times a mask of seats, this repeats it, so that a shift can start from any seat.
TWICE_ROUND = 0b10001


class Word:
    """Hands out a word's bits from the lowest up. A field is known by where it starts."""

    def __init__(self) -> None:
        self.width = 0

    def field(self, bits: int) -> int:
        self.width += bits
        return self.width - bits


def gauge(value: int, width: int) -> int:
    """A number as that many bits in a row."""
    return 0 if value <= 0 else (1 << (value if value < width else width)) - 1


def one_of(choice: int) -> int:
    """A rule's value as one bit for each choice but the default."""
    return 1 << choice >> 1


def strangers(p: Position, seat: int) -> int:
    return p[at.STRANGERS] * TWICE_ROUND >> (seat + 1) & 0b111


def suit_order(first: int, second: int, third: int) -> Order:
    """Spades, then the side suits from the greatest key down."""
    if first >= second:
        if second >= third:
            return 0, 1, 2, 3
        return (0, 1, 3, 2) if first >= third else (0, 3, 1, 2)
    if first >= third:
        return 0, 2, 1, 3
    return (0, 2, 3, 1) if second >= third else (0, 3, 2, 1)


def suit_place(order: Order, suit: int) -> int:
    return 0 if suit == 0 else 1 if order[1] == suit else 2 if order[2] == suit else 3


# The table: everything that stays the same throughout a trick.

_seat = Word()
NIL_LIVE, NIL_FAILED, BLIND_OR_WAITING = _seat.field(1), _seat.field(1), _seat.field(1)
SEAT_BID = _seat.field(5)
SEAT_SHORT = _seat.field(6)  # of its own bid, from two over
SEAT_WIDTH = _seat.width
_seats = Word()
EACH_SEAT = _seats.field(4 * SEAT_WIDTH)
NIL_PASSED, WE_DOUBLED, THEY_DOUBLED = _seats.field(2), _seats.field(1), _seats.field(1)
UNBID_HAND, CLUBS_FIRST = _seats.field(1), _seats.field(1)


def seat_word(bid: int, won: int) -> int:
    if at.nil_bid(bid):
        return 1 << (NIL_FAILED if won else NIL_LIVE) | int(bid == at.BID_BLIND) << BLIND_OR_WAITING
    if bid == at.NO_BID:
        return 1 << BLIND_OR_WAITING
    tricks = at.tricks_bid(bid)
    return gauge(tricks - 1, 5) << SEAT_BID | gauge(tricks - won + 2, 6) << SEAT_SHORT


def seats_word(p: Position, seat: int) -> int:
    seats, us = 0, at.side_of(p, seat)
    for place in range(4):
        other = (seat + place) & 3
        seats |= seat_word(p[at.BID + other], p[at.WON + other]) << SEAT_WIDTH * place
    return (
        seats << EACH_SEAT
        | gauge(p[at.NIL_EXCHANGE], 2) << NIL_PASSED
        | p[at.DOUBLED + us] << WE_DOUBLED
        | p[at.DOUBLED + (us ^ 1)] << THEY_DOUBLED
        | p[at.BIDS_ITSELF] << UNBID_HAND
        | int(at.lowest_clubs(p)) << CLUBS_FIRST
    )


_race = Word()
WE_NEED, THEY_NEED = _race.field(9), _race.field(9)
SPARE_TRICKS, TRICKS_LEFT = _race.field(7), _race.field(12)
OUR_PERIL, THEIR_PERIL = _race.field(5), _race.field(5)  # how near a side is to being set
OUR_NIL_STAKE, THEIR_NIL_STAKE = _race.field(4), _race.field(4)
RACE_BIDDING, RACE_FAILED_NIL = _race.field(3), _race.field(2)
RACE_SPADES_LEAD, RACE_EXCHANGE = _race.field(1), _race.field(1)


def race_word(p: Position, us: int) -> int:
    ours, theirs, left = at.needs(p, us), at.others_need(p, us), p[at.LEFT]
    spare = left - max(ours, 0) - max(theirs, 0)
    return (
        gauge(ours + 1, 9) << WE_NEED
        | gauge(theirs + 1, 9) << THEY_NEED
        | gauge(spare + 2, 7) << SPARE_TRICKS
        | gauge(left - 1, 12) << TRICKS_LEFT
        | gauge(ours + 5 - left, 5) << OUR_PERIL
        | gauge(theirs + 5 - left, 5) << THEIR_PERIL
        | gauge(p[at.NIL_STAKE + us], 4) << OUR_NIL_STAKE
        | gauge(p[at.NIL_STAKE + (us ^ 1)], 4) << THEIR_NIL_STAKE
        | one_of(p[at.BIDDING]) << RACE_BIDDING
        | one_of(p[at.FAILED_NIL]) << RACE_FAILED_NIL
        | p[at.SPADES_LEAD] << RACE_SPADES_LEAD
        | int(p[at.BLIND_EXCHANGE] > 0) << RACE_EXCHANGE
    )


#: A side is shown this many of its next tricks, in `weigh`'s four rows of losses and then of gains.
UPCOMING = 5
_ours = Word()
OUR_STAKES, TABLE_STRANGERS = _ours.field(8 * UPCOMING), _ours.field(3)


def stakes_word(p: Position, side: int, upcoming: int) -> int:
    won, shown = at.side_won(p, side), gauge(p[at.LEFT], upcoming)
    losses, gains, word = p[at.LOSSES + side] >> won, p[at.GAINS + side] >> won, 0
    for row in range(4):
        word |= (losses >> STAKE_ROW * row & shown) << upcoming * row
        word |= (gains >> STAKE_ROW * row & shown) << upcoming * (4 + row)
    return word


#: In Solo the other three share a word, so fewer of their tricks are shown.
RIVALS_UPCOMING = 2
_rival = Word()
RIVAL_STAKES, RIVAL_SHARE = _rival.field(8 * RIVALS_UPCOMING), _rival.field(4)
RIVAL_WIDTH = _rival.width


def rivals_word(p: Position, seat: int) -> int:
    word = 0
    for place in range(1, 4):
        other = (seat + place) & 3
        share = gauge(solo_share(p, seat, other) * 10 // SHARES - 1, 4)
        stakes = stakes_word(p, other, RIVALS_UPCOMING)
        word = word << RIVAL_WIDTH | stakes << RIVAL_STAKES | share << RIVAL_SHARE
    return word


def put_table(p: Position, seat: int, words: Words) -> None:
    us = at.side_of(p, seat)
    theirs = rivals_word(p, seat) if p[at.SOLO] else stakes_word(p, 1 - us, UPCOMING)
    ours = stakes_word(p, us, UPCOMING) << OUR_STAKES | strangers(p, seat) << TABLE_STRANGERS
    words[0], words[1], words[2], words[3] = seats_word(p, seat), race_word(p, us), ours, theirs


TABLE_WIDTHS = (_seats.width, _race.width, _ours.width, 3 * RIVAL_WIDTH)


# The policy and the belief network.

_seen = Word()
LOWEST_HELD = _seen.field(3)  # which of the suit's three lowest cards
OTHERS_VOID, OTHERS_LED = _seen.field(3), _seen.field(3)
OTHERS_SKIPPED = _seen.field(9)  # for each: the two highest cards, and the lowest
UNSEEN_COUNT = _seen.field(11)
CARDS_HELD, LENGTH = _seen.field(RANKS), _seen.field(6)
WAS_LED = _seen.field(1)
OTHERS_HIGH_LOW = _seen.field(3)
#: The fields that put the suits in order.
SUIT_KEY = (1 << OTHERS_HIGH_LOW) - 1
MOST_UNSEEN, LONGEST = gauge(11, 11), gauge(6, 6)


def seen_suit(p: Position, seat: int, suit: int) -> int:
    shift, out = RANKS * suit, p[at.OUT + suit]
    mine = p[at.HELD + seat] >> shift & SUIT
    length = mine.bit_count()
    unseen = out - length - (p[at.TABLE] >> shift & SUIT).bit_count()
    word = (
        mine << 3 >> out << LOWEST_HELD
        | (p[at.VOID + suit] * TWICE_ROUND >> (seat + 1) & 0b111) << OTHERS_VOID
        | (p[at.LED_BY + suit] * TWICE_ROUND >> (seat + 1) & 0b111) << OTHERS_LED
        | (p[at.HIGH_LOW + suit] * TWICE_ROUND >> (seat + 1) & 0b111) << OTHERS_HIGH_LOW
        | ((1 << unseen) - 1 & MOST_UNSEEN) << UNSEEN_COUNT
        | mine << CARDS_HELD
        | ((1 << length) - 1 & LONGEST) << LENGTH
    )
    if p[at.LED] == suit and p[at.PLAYED]:
        word |= 1 << WAS_LED
    for place in range(3):
        skipped = p[at.SKIPPED + ((seat + 1 + place) & 3)] >> shift & SUIT
        if skipped:
            word |= (skipped & 0b11 | skipped << 1 >> out << 2) << OTHERS_SKIPPED + 3 * place
    return word


_trick = Word()
SPADES_BROKEN, SPADES_FREE = _trick.field(1), _trick.field(1)
CARDS_PLAYED, WINNING_SEAT = _trick.field(3), _trick.field(3)  # one bit for each of 1 to 3
TRUMPED = _trick.field(1)
WINNERS_HELD, LOSERS_HELD = _trick.field(2), _trick.field(2)
THREATS = _trick.field(4)  # higher cards of the winning suit that this seat lacks
CANNOT_FOLLOW = _trick.field(1)
ABOVE_BEST, ON_THE_TABLE = _trick.field(RANKS - 1), _trick.field(SIDE_RANKS)


def trick_word(p: Position, seat: int) -> int:
    word = p[at.BROKEN] << SPADES_BROKEN | p[at.SPADES_LEAD] << SPADES_FREE
    if p[at.PLAYED] == 0:
        return word
    best, legal, beating = p[at.BEST], at.legal_cards(p), at.winners(p)
    held, led = p[at.HELD + seat], RANKS * p[at.LED]
    higher = (1 << best % RANKS) - 1
    threats = higher & ~(held >> best - best % RANKS)
    return (
        word
        | one_of(p[at.PLAYED]) << CARDS_PLAYED
        | one_of((p[at.WINNER] - seat) & 3) << WINNING_SEAT
        | int(best // RANKS != p[at.LED]) << TRUMPED
        | gauge((legal & beating).bit_count(), 2) << WINNERS_HELD
        | gauge((legal & ~beating).bit_count(), 2) << LOSERS_HELD
        | gauge(threats.bit_count(), 4) << THREATS
        | int(held >> led & SUIT == 0) << CANNOT_FOLLOW
        | higher << ABOVE_BEST
        | (p[at.TABLE] >> led & (1 << SIDE_RANKS) - 1) << ON_THE_TABLE
    )


def sort_suits(words: Words, order: Order) -> None:
    """From a word for each suit to a word for each place."""
    words[1], words[2], words[3] = words[order[1]], words[order[2]], words[order[3]]


def policy_input(p: Position, seat: int, words: Words) -> Order:
    for suit in range(4):
        words[suit] = seen_suit(p, seat, suit)
    order = suit_order(words[1] & SUIT_KEY, words[2] & SUIT_KEY, words[3] & SUIT_KEY)
    sort_suits(words, order)
    words[4] = trick_word(p, seat)
    put_table(p, seat, words[5:])
    return order


def skipped_word(p: Position, seat: int, suit: int) -> int:
    """The cards of a suit that each of the other three has passed over."""
    width, word = SIDE_RANKS if suit else RANKS, 0
    for place in range(3):
        word |= (p[at.SKIPPED + ((seat + 1 + place) & 3)] >> RANKS * suit & SUIT) << width * place
    return word


def belief_input(p: Position, seat: int, words: Words) -> Order:
    order = policy_input(p, seat, words)
    for suit in range(4):
        words[9 + suit] = skipped_word(p, seat, suit)
    sort_suits(words[9:], order)
    return order


POLICY_WIDTHS = (*[_seen.width] * 4, _trick.width, *TABLE_WIDTHS)
BELIEF_WIDTHS = (*POLICY_WIDTHS, 3 * RANKS, *[3 * SIDE_RANKS] * 3)

#: The policy's outputs for a suit: one for each rank, then the roles that a card can have.
SUIT_OUTPUTS = 24
LOWEST, HIGHEST, WINS, CHEAPEST_WINNER, BEST_LOSER, ANY = range(RANKS, RANKS + 6)


def card_roles(options: int, beating: int, card: int) -> int:
    """A mask of the outputs, among those for its suit, that add up to a card's score."""
    rivals = options & SUIT << card - card % RANKS
    roles = 1 << card % RANKS | 1 << ANY
    if card == at.lowest(rivals):
        roles |= 1 << LOWEST
    if card == at.highest(rivals):
        roles |= 1 << HIGHEST
    if beating >> card & 1:
        roles |= 1 << WINS | int(card == at.lowest(rivals & beating)) << CHEAPEST_WINNER
    elif beating and card == at.highest(rivals & ~beating):
        roles |= 1 << BEST_LOSER
    return roles


# The critic. Each suit is two words: the four holdings' cards, and their shapes.

#: Four holdings of spades must fit in a word, so the sixteenth spade is left out.
SPADE_RANKS = RANKS - 1
SPADE_CARDS = (1 << SPADE_RANKS) - 1
_shape = Word()
LOWEST_FOUR, SHAPE_LENGTH = _shape.field(4), _shape.field(6)
SHAPE_WIDTH = _shape.width
_trumps = Word()
SPADE_SHAPES, SHAPES_BROKEN = _trumps.field(4 * SHAPE_WIDTH), _trumps.field(1)
PLAIN_SEATS = _trumps.field(4)


def open_suit(p: Position, suit: int) -> tuple[int, int]:
    shift, out, width = RANKS * suit, p[at.OUT + suit], SIDE_RANKS if suit else SPADE_RANKS
    cards = shapes = 0
    for place in range(4):
        held = p[at.HELD + ((p[at.LEADER] + place) & 3)] >> shift & SUIT
        length = (1 << held.bit_count()) - 1 & LONGEST
        cards = cards << width | held & SPADE_CARDS
        shapes = shapes << SHAPE_WIDTH | length << SHAPE_LENGTH | held << 4 >> out << LOWEST_FOUR
    return cards, shapes


def critic_input(p: Position, words: Words) -> None:
    """All four holdings between tricks, and the table as the leader sees it."""
    suits = (open_suit(p, 0), open_suit(p, 1), open_suit(p, 2), open_suit(p, 3))
    order = suit_order(suits[1][1], suits[2][1], suits[3][1])
    for place, suit in enumerate(order):
        words[2 * place], words[2 * place + 1] = suits[suit]
    plain = p[at.PLAIN] * TWICE_ROUND >> p[at.LEADER] & 0b1111
    words[1] = words[1] << SPADE_SHAPES | p[at.BROKEN] << SHAPES_BROKEN | plain << PLAIN_SEATS
    put_table(p, p[at.LEADER], words[8:])


CRITIC_WIDTHS = (
    *(4 * SPADE_RANKS, _trumps.width),
    *(4 * SIDE_RANKS, 4 * SHAPE_WIDTH) * 3,
    *TABLE_WIDTHS,
)


# The bidder.

_dealt = Word()
DEALT_CARDS, SUIT_SIZE, DEALT_LENGTH = _dealt.field(RANKS), _dealt.field(3), _dealt.field(8)


def dealt_suit(p: Position, held: int, suit: int) -> int:
    mine = held >> RANKS * suit & SUIT
    size, length = gauge(p[at.OUT + suit] - 12, 3), gauge(mine.bit_count(), 8)
    return mine << DEALT_CARDS | size << SUIT_SIZE | length << DEALT_LENGTH


_heard = Word()
HEARD_TRICKS = _heard.field(8)
HAS_BID, HEARD_NIL, HEARD_BLIND = _heard.field(1), _heard.field(1), _heard.field(1)
HEARD_WIDTH = _heard.width
_auction = Word()
OTHERS_BIDS, TOTAL_BID = _auction.field(3 * HEARD_WIDTH), _auction.field(11)
BIDDING_STYLE, FAILED_NIL_RULE, BAG_RULE = _auction.field(3), _auction.field(2), _auction.field(3)
CHEAP_NIL, HAS_BOARD, HAS_TEN_FOR_200 = _auction.field(1), _auction.field(1), _auction.field(1)
ANY_LEAD, HAS_EXCHANGE, FACE_DOWN = _auction.field(1), _auction.field(1), _auction.field(1)
WE_NEAR_FLOOR, THEY_NEAR_FLOOR = _auction.field(1), _auction.field(1)
NIL_MAY_PASS, SET_IS_FREE = _auction.field(2), _auction.field(1)


def auction_word(p: Position, seat: int, blind: bool) -> int:
    heard = total = 0
    for place in range(1, 4):
        bid = p[at.BID + ((seat + place) & 3)]
        # The bidder learned clockwise, so a seat that bidding by sides has skipped is given a 3.
        if bid == at.NO_BID and heard and p[at.BY_SIDES]:
            bid = 3
        total += at.tricks_bid(bid)
        heard = (
            heard << HEARD_WIDTH
            | gauge(at.tricks_bid(bid), 8) << HEARD_TRICKS
            | int(bid != at.NO_BID) << HAS_BID
            | int(at.nil_bid(bid)) << HEARD_NIL
            | int(bid == at.BID_BLIND) << HEARD_BLIND
        )
    floor, side = p[at.FLOOR], at.side_of(p, seat)
    return (
        heard << OTHERS_BIDS
        | gauge(total - 2, 11) << TOTAL_BID
        | one_of(p[at.BIDDING]) << BIDDING_STYLE
        | one_of(p[at.FAILED_NIL]) << FAILED_NIL_RULE
        | one_of(p[at.BAG_RULE]) << BAG_RULE
        | int(p[at.NIL_VALUE] < 100) << CHEAP_NIL
        | int(p[at.BOARD] > 0) << HAS_BOARD
        | p[at.TEN_FOR_200] << HAS_TEN_FOR_200
        | p[at.SPADES_LEAD] << ANY_LEAD
        | int(p[at.BLIND_EXCHANGE] > 0) << HAS_EXCHANGE
        | int(blind) << FACE_DOWN
        | int(floor != 0 and p[at.SCORE + side] < floor + 100) << WE_NEAR_FLOOR
        | int(floor != 0 and p[at.SCORE + at.rival(p, side)] < floor + 100) << THEY_NEAR_FLOOR
        | gauge(p[at.NIL_EXCHANGE], 2) << NIL_MAY_PASS
        | p[at.SET_SCORE] << SET_IS_FREE
    )


_match = Word()
OUR_BAGS, THEIR_BAGS = _match.field(9), _match.field(9)
OUR_LEAD, THEIR_LEAD = _match.field(8), _match.field(8)  # in seventeenths of a chance, past even
OUR_APPROACH, THEIR_APPROACH = _match.field(13), _match.field(13)  # in twenties, from 280 short
ALL_BUT_LOST, ALL_BUT_WON = _match.field(1), _match.field(1)


def match_word(p: Position, side: int) -> int:
    rival = at.rival(p, side)
    us, them = p[at.SCORE + side], p[at.SCORE + rival]
    our_bags, their_bags = p[at.BAGS + side], p[at.BAGS + rival]
    chance = win_chance(p, us, them, our_bags, their_bags, p[at.HANDS_LEFT])
    # The network counts to ten bags, so a lower limit is a head start.
    start = 10 - p[at.BAG_LIMIT]
    return (
        gauge(start + our_bags, 9) << OUR_BAGS
        | gauge(start + their_bags, 9) << THEIR_BAGS
        | gauge(chance * 17 // CERTAIN - 8, 8) << OUR_LEAD
        | gauge((CERTAIN - chance) * 17 // CERTAIN - 8, 8) << THEIR_LEAD
        | gauge((us - p[at.TARGET] + 280) // 20, 13) << OUR_APPROACH
        | gauge((them - p[at.TARGET] + 280) // 20, 13) << THEIR_APPROACH
        | int(chance < CERTAIN // 40) << ALL_BUT_LOST
        | int(chance > CERTAIN - CERTAIN // 40) << ALL_BUT_WON
    )


#: A bit for each of nil, 1 to 13 and blind nil.
FINISHING_BIDS = 15
_finish = Word()
WOULD_WIN, WOULD_LOSE = _finish.field(FINISHING_BIDS), _finish.field(FINISHING_BIDS)
WOULD_BE_CLOSE, THEY_NEAR_TARGET = _finish.field(FINISHING_BIDS), _finish.field(2)
CONTRACT_SIZE, CONTRACT_SAVES = _finish.field(2), _finish.field(1)  # of a blind contract
HEARD_CONTRACT, CLUBS_TO_COME = _finish.field(1), _finish.field(1)
AUCTION_STRANGERS = _finish.field(3)


def finish_word(p: Position, seat: int) -> int:
    """For each bid, how the match would end if every side made its own."""
    side, partners = at.side_of(p, seat), at.partners_bid(p, seat)
    them, contract = score_to_beat(p, side), p[at.BLIND_CONTRACT]
    ends = them >= p[at.TARGET] or p[at.HANDS_LEFT] <= 1
    doubled = p[at.SCORE + side] + 20 * contract
    word = (
        gauge((them - p[at.TARGET] + 25) // 10, 2) << THEY_NEAR_TARGET
        | gauge(contract - 5, 2) << CONTRACT_SIZE
        | int(contract > 0 and ends and doubled > them) << CONTRACT_SAVES
        | p[at.DOUBLED + (side ^ 1)] << HEARD_CONTRACT
        | p[at.FIRST_TRICK] << CLUBS_TO_COME
        | strangers(p, seat) << AUCTION_STRANGERS
    )
    for row in range(FINISHING_BIDS):
        bid = at.BID_BLIND if row == FINISHING_BIDS - 1 else row
        us = p[at.SCORE + side] + expected_points(p, bid, partners)
        if ends or us >= p[at.TARGET]:
            result = WOULD_WIN if us > them + 2 else WOULD_LOSE if us < them else WOULD_BE_CLOSE
            word |= 1 << result + row
    return word


def bidder_input(p: Position, seat: int, blind: bool, words: Words) -> None:
    for suit in range(4):
        words[suit] = dealt_suit(p, 0 if blind else p[at.HELD + seat], suit)
    sort_suits(words, suit_order(words[1], words[2], words[3]))
    words[4], words[5] = auction_word(p, seat, blind), match_word(p, at.side_of(p, seat))
    words[6] = finish_word(p, seat)


BIDDER_WIDTHS = (*[_dealt.width] * 4, _auction.width, _match.width, _finish.width)
