"""What each ending of a hand is worth to the match.

The networks never learn a scoring rule. They are told what each further trick and each nil is
worth, so the score, the bags and the house rules all reach them in one form.
"""

from math import sqrt

from spades.bots.learned.position import (
    BAG_LIMIT,
    BAG_RULE,
    BAGS,
    BID,
    BIDDING,
    BIDS_ITSELF,
    BLIND,
    CARRY,
    DOUBLED,
    FAILED_NIL,
    FLOOR,
    FREE_BAGS,
    GAINS,
    HANDS_LEFT,
    LEADER,
    LEFT,
    LOSSES,
    MINUS,
    NIL_HELPS,
    NIL_IS_BAGS,
    NIL_STAKE,
    NIL_VALUE,
    SCORE,
    SET_SCORE,
    SWING,
    TARGET,
    TEN_FOR_200,
    WON,
    Position,
    is_nil,
    live_nil,
    needs,
    tricks_bid,
)

CERTAIN = 1 << 16
POINT = 16  # worth is counted in sixteenths of a point

#: An ending is `14 * (3 * a + b) + k`. The leader's side takes k more tricks, and a and b are the
#: further tricks (0, 1, or 2 and up) of the nil on that side and on the other. For a side with
#: two nils they count those that fail.
ENDINGS = 126

# By style of bidding: the leading side's points a hand, and the spread of one hand's margin.
PACE = (60, 60, 22, 90)
SPREAD = (58, 66, 66, 80)


def side_score(p: Position, side: int, first: int, second: int) -> tuple[int, int]:
    """A side's points and the bags that it carries on, if its two seats take these tricks."""
    if p[BIDS_ITSELF]:
        return 10 * (first + second), p[BAGS + side]
    points = contract = nil_tricks = 0
    for seat, taken in ((side, first), (side + 2, second)):
        bid = p[BID + seat]
        if is_nil(bid):
            value = p[NIL_VALUE] * (2 if bid == BLIND else 1)
            points += -value if taken else value
            nil_tricks += taken
        contract += tricks_bid(bid)
    over = first + second - contract - (0 if p[FAILED_NIL] == NIL_HELPS else nil_tricks)
    if over < 0:
        return points - (0 if p[SET_SCORE] else 10 * contract), p[BAGS + side]
    points += 200 if p[TEN_FOR_200] and contract >= 10 else 10 * contract << p[DOUBLED + side]
    if p[FAILED_NIL] == NIL_IS_BAGS:
        over += nil_tricks
    if p[BAG_RULE] >= FREE_BAGS:
        return points + over * (-10 if p[BAG_RULE] == MINUS else 1), 0
    bags, limit = p[BAGS + side] + over, p[BAG_LIMIT]
    if p[BAG_RULE] == CARRY:
        return points + over - 10 * limit * (bags // limit), bags % limit
    return (points + over - 10 * limit, 0) if bags >= limit else (points + over, bags)


def win_chance(p: Position, us: int, them: int, our_bags: int, their_bags: int, left: int) -> int:
    """The chance, out of CERTAIN, of winning between equals with at most `left` hands to play."""
    sunk = p[FLOOR] != 0 and min(us, them) <= p[FLOOR]
    if (max(us, them) >= p[TARGET] or sunk or left <= 0) and us != them:
        return CERTAIN if us > them else 0
    pace, penalty = PACE[p[BIDDING]], 10 * p[BAG_LIMIT]
    furthest = pace * left - pace // 2
    # A bag only costs if the match can last until the penalty. Tenths of a bag, then of a hand.
    reach = min(penalty, 28 + 13 * max(0, min(p[TARGET] - max(us, them), furthest)) // pace)
    us -= penalty * max(0, 10 * our_bags - penalty + reach) // reach
    them -= penalty * max(0, 10 * their_bags - penalty + reach) // reach
    hands = 6 + 10 * max(0, min(p[TARGET] - max(us, them), furthest)) // pace
    spread = SPREAD[p[BIDDING]] * int(sqrt(hands * 1000))
    lead = min(abs(us - them) * 25600 // spread, 8192)
    # Four terms of exp: a logistic curve, with the longer tail that gambles give a trailing side.
    odds = 256 + lead + lead * lead // 512 + lead * lead * lead // 393216
    chance = CERTAIN * odds // (odds + 256)
    return chance if us >= them else CERTAIN - chance


def measure_swing(p: Position) -> None:
    """Note how far a good or a bad hand would move the match, which is the scale of `worth`."""
    us, them = p[SCORE], p[SCORE + 1]
    good = win_chance(p, us + 90, them - 10, p[BAGS], p[BAGS + 1], p[HANDS_LEFT] - 1)
    bad = win_chance(p, us - 10, them + 90, p[BAGS], p[BAGS + 1], p[HANDS_LEFT] - 1)
    p[SWING] = max(good - bad, CERTAIN // 16)


def side_ending(p: Position, side: int, more: int, by_nil: int) -> tuple[int, int]:
    """`side_score` when the side takes `more` tricks from here, `by_nil` of them with its nil."""
    first, second = p[WON + side], p[WON + side + 2]
    first_nil, second_nil = is_nil(p[BID + side]), is_nil(p[BID + side + 2])
    if first_nil and second_nil:
        if by_nil and first == 0:
            first, more, by_nil = 1, more - 1, by_nil - 1
        if by_nil and second == 0:
            second, more = 1, more - 1
        to_first = more if first or not second else 0
    else:
        to_first = by_nil if first_nil else more - by_nil
    return side_score(p, side, first + to_first, second + more - to_first)


def result(p: Position, side: int, more: int, our_nil: int, their_nil: int) -> tuple[int, int]:
    """A side's margin in points, with a bag costed at 10, and its chance of the match."""
    ours, our_bags = side_ending(p, side, more, our_nil)
    theirs, their_bags = side_ending(p, 1 - side, p[LEFT] - more, their_nil)
    bags = our_bags - p[BAGS + side] - their_bags + p[BAGS + 1 - side]
    us, them = p[SCORE + side] + ours, p[SCORE + 1 - side] + theirs
    chance = win_chance(p, us, them, our_bags, their_bags, p[HANDS_LEFT] - 1)
    return ours - theirs - 10 * bags, chance


def worth(p: Position, margin: int, chance: int) -> int:
    """What the bots maximise: the chance of the match, on the scale of points.

    An eighth is the plain margin, so that play stays sensible in a match all but decided.
    """
    return (chance - CERTAIN // 2) * 175 * POINT // p[SWING] + margin * POINT // 8


def ending_worth(p: Position, side: int, more: int, our_nil: int, their_nil: int) -> int:
    margin, chance = result(p, side, more, our_nil, their_nil)
    return worth(p, margin, chance)


def nil_limit(p: Position, side: int) -> int:
    """The most that a side's nil count can be in an ending."""
    first, second = is_nil(p[BID + side]), is_nil(p[BID + side + 2])
    if first and second:
        return int(live_nil(p, side)) + int(live_nil(p, side + 2))
    return 2 if first or second else 0


def possible_endings(p: Position) -> list[int]:
    side = p[LEADER] & 1
    return [
        14 * (3 * ours + theirs) + more
        for ours in range(nil_limit(p, side) + 1)
        for theirs in range(nil_limit(p, 1 - side) + 1)
        for more in range(ours, p[LEFT] - theirs + 1)
    ]


def weigh(p: Position) -> None:
    """Note what each trick of the hand and each live nil is worth to either side.

    LOSSES and GAINS hold four rows of 16 bits. A row marks the side's tricks, by their number in
    the hand, that lose or gain at least so much.
    """
    for side in range(2):
        won = p[WON + side] + p[WON + side + 2]
        losses = gains = 0
        before = ending_worth(p, side, 0, 0, 0)
        for more in range(1, p[LEFT] + 1):
            after = ending_worth(p, side, more, 0, 0)
            gain, before = (after - before) // POINT, after
            for row, (small, large) in enumerate(((4, 15), (13, 60), (25, 110), (60, 160))):
                losses |= int(gain < -small) << (16 * row + won + more - 1)
                gains |= int(gain >= large) << (16 * row + won + more - 1)
        p[LOSSES + side], p[GAINS + side] = losses, gains
        stake = 0
        if live_nil(p, side) or live_nil(p, side + 2):
            more = max(0, min(needs(p, side), p[LEFT] - 1))
            stake = ending_worth(p, side, more, 0, 0) - ending_worth(p, side, more + 1, 1, 0)
        p[NIL_STAKE + side] = max(0, min(4, (stake // POINT + 30) // 70))
