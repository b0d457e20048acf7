"""What each ending of a hand is worth to the match.

The networks never learn a scoring rule. They are told what each further trick and each nil is
worth, so the score, the bags and the house rules all reach them in one form.
"""

from math import sqrt

from spades.engine import position as at
from spades.engine.position import Position, Words

CERTAIN = 1 << 16
POINT = 16  # worth is counted in sixteenths of a point

#: A side takes from 0 to 13 more tricks. Its nil takes 0, 1, or 2 and up; for a side with two
#: nils, that count is of those that fail.
TRICK_COUNTS, NIL_COUNTS = 14, 3
ENDINGS = TRICK_COUNTS * NIL_COUNTS * NIL_COUNTS
#: In Solo, each seat's further tricks are forecast apart, from the leader's round.
SOLO_ENDINGS = 4 * TRICK_COUNTS

# By style of bidding: the leading side's points a hand, and the spread of one hand's margin.
# In Solo each is about half.
PACE = (60, 60, 22, 90)
SPREAD = (58, 66, 66, 80)
#: Log-odds and odds are counted in these parts of one.
ONE = 256
LONGEST_ODDS = 32 * ONE
#: A good hand's points and a bad one's. Swapping them between the sides measures the swing.
GOOD_HAND, BAD_HAND = 90, -10
#: In `worth`, that swing counts for this many points, and the plain margin for one part in this.
SWING_POINTS, MARGIN_PARTS = 175, 8

#: Where sets lose the match, a side is set in about this share of its hands.
SET_RATE = 0.13

#: In Solo, an ending that would win the match is worth this many more points.
SOLO_FINISH = 100
#: What one seat's gain costs the other three is shared out in these parts.
SHARES = 96

#: The points that a trick must lose or gain to be marked in each row of LOSSES and GAINS.
STAKE_STEPS = ((4, 15), (13, 60), (25, 110), (60, 160))
STAKE_ROW = 16
#: NIL_STAKE counts up to four steps of this many points, to about the nearest.
NIL_STEP, NIL_ROUNDING = 70, 30


def ending_of(more: int, our_nil: int, their_nil: int) -> int:
    """The critic's output for these further tricks, where "our" side is the leader's."""
    return TRICK_COUNTS * (NIL_COUNTS * our_nil + their_nil) + more


def ending_parts(ending: int) -> tuple[int, int, int]:
    nils, more = divmod(ending, TRICK_COUNTS)
    return more, nils // NIL_COUNTS, nils % NIL_COUNTS


def side_score(p: Position, side: int, first: int, second: int) -> tuple[int, int]:
    """A side's points and the bags that it carries on, if its two seats take these tricks."""
    if p[at.BIDS_ITSELF]:
        return 10 * (first + second), p[at.BAGS + side]
    points = contract = nil_tricks = 0
    for bid, taken in ((p[at.BID + side], first), (at.partners_bid(p, side), second)):
        if at.nil_bid(bid):
            value = at.nil_points(p, bid)
            points += -value if taken else value
            nil_tricks += taken
        contract += at.tricks_bid(bid)
    over = first + second - contract - (0 if p[at.FAILED_NIL] == at.NIL_HELPS else nil_tricks)
    if over < 0:
        cost = 10 * contract << (p[at.DOUBLED + side] & p[at.BLIND_SET])
        return points - (0 if p[at.SET_SCORE] else cost), p[at.BAGS + side]
    points += 200 if p[at.TEN_FOR_200] and contract >= 10 else 10 * contract << p[at.DOUBLED + side]
    if p[at.FAILED_NIL] == at.NIL_IS_BAGS:
        over += nil_tricks
    if p[at.BAG_RULE] >= at.FREE_BAGS:
        return points + over * (-10 if p[at.BAG_RULE] == at.MINUS else p[at.OVERTRICK]), 0
    bags, limit = p[at.BAGS + side] + over, p[at.BAG_LIMIT]
    points += over * p[at.OVERTRICK]
    if p[at.BAG_RULE] == at.CARRY:
        return points - 10 * limit * (bags // limit), bags % limit
    return (points - 10 * limit, 0) if bags >= limit else (points, bags)


def spare_tricks(p: Position, side: int, more: int, by_nil: int) -> int:
    """Over the contract, or under it, after `more` tricks from here, `by_nil` of them by a nil."""
    return more - (0 if p[at.FAILED_NIL] == at.NIL_HELPS else by_nil) - at.needs(p, side)


def sets_after(p: Position, side: int, more: int, by_nil: int) -> int:
    is_set = spare_tricks(p, side, more, by_nil) < 0 and not p[at.BIDS_ITSELF]
    return p[at.SETS + side] + int(is_set)


def is_boston(p: Position, side: int, more: int) -> bool:
    return p[at.BOSTON] == 1 and at.side_won(p, side) + more == 13


def points_end(p: Position, us: int, them: int, left: int) -> bool:
    sunk = p[at.FLOOR] != 0 and min(us, them) <= p[at.FLOOR]
    return (max(us, them) >= p[at.TARGET] or sunk or left <= 0) and us != them


def win_chance(p: Position, us: int, them: int, our_bags: int, their_bags: int, left: int) -> int:
    """The chance, out of CERTAIN, of winning between equals with at most `left` hands to play."""
    if points_end(p, us, them, left):
        return CERTAIN if us > them else 0
    pace, penalty = PACE[p[at.BIDDING]] >> p[at.SOLO], 10 * p[at.BAG_LIMIT]
    furthest = pace * left - pace // 2
    # A bag only costs if the match can last until the penalty. Tenths of a bag, then of a hand.
    reach = min(penalty, 28 + 13 * max(0, min(p[at.TARGET] - max(us, them), furthest)) // pace)
    us -= penalty * max(0, 10 * our_bags - penalty + reach) // reach
    them -= penalty * max(0, 10 * their_bags - penalty + reach) // reach
    hands = 6 + 10 * max(0, min(p[at.TARGET] - max(us, them), furthest)) // pace
    # The spread of the margin over those hands, in hundredths of a point.
    spread = SPREAD[p[at.BIDDING]] * int(sqrt(hands * 1000)) >> p[at.SOLO]
    lead = min(abs(us - them) * 100 * ONE // spread, LONGEST_ODDS)
    # Four terms of exp: a logistic curve, with the longer tail that gambles give a trailing side.
    odds = ONE + lead + lead * lead // (2 * ONE) + lead * lead * lead // (6 * ONE * ONE)
    chance = CERTAIN * odds // (odds + ONE)
    return chance if us >= them else CERTAIN - chance


def _set_out(sets_left: int, expected: float) -> float:
    """The chance of being set so many more times, by the first terms of a Poisson distribution."""
    term, total, enough = 1.0, 1.0, 0.0
    for sets in range(1, 6):
        term *= expected / sets
        total += term
        enough += term if sets >= sets_left else 0.0
    return enough / total


def with_sets(
    p: Position, chance: int, us: int, them: int, our_sets: int, their_sets: int, left: int
) -> int:
    """A `win_chance`, allowing for a match that sets have ended, or may end before points do."""
    if not p[at.SETS_LOSE]:
        return chance
    ours, theirs = p[at.SETS_LOSE] - our_sets, p[at.SETS_LOSE] - their_sets
    if ours <= 0 and theirs <= 0:
        return CERTAIN // 2 if us == them else CERTAIN * int(us > them)
    if ours <= 0 or theirs <= 0:
        return CERTAIN * int(ours > 0)
    if points_end(p, us, them, left):
        return chance
    # Not rounded, since a step in the length of the match would outweigh a bag.
    pace = PACE[p[at.BIDDING]] >> p[at.SOLO]
    expected = SET_RATE * max(1.0, min(0.6 + (p[at.TARGET] - max(us, them)) / pace, 1.0 * left))
    we_go, they_go = _set_out(ours, expected), _set_out(theirs, expected)
    neither = (1 - we_go) * (1 - they_go)
    return int(neither * chance + (1 - neither) * CERTAIN * they_go / (we_go + they_go))


def standing_chance(p: Position, side: int, other: int, ours: int, theirs: int, left: int) -> int:
    """One side's chance against another if they score these points, with no more bags or sets."""
    us, them = p[at.SCORE + side] + ours, p[at.SCORE + other] + theirs
    chance = win_chance(p, us, them, p[at.BAGS + side], p[at.BAGS + other], left)
    return with_sets(p, chance, us, them, p[at.SETS + side], p[at.SETS + other], left)


def size_up(p: Position) -> None:
    """Note how far a good or a bad hand would move the match, which is the scale of `worth`.

    In Solo, note instead each seat's odds of beating the leader: its threat to the others.
    """
    if p[at.SOLO]:
        top = at.rival(p, 0) if p[at.SCORE + at.rival(p, 0)] > p[at.SCORE] else 0
        for seat in range(4):
            chance = standing_chance(p, seat, top, 0, 0, p[at.HANDS_LEFT])
            p[at.THREAT + seat] = 1 + CERTAIN * chance // max(1, CERTAIN - chance)
        return
    good = standing_chance(p, 0, 1, GOOD_HAND, BAD_HAND, p[at.HANDS_LEFT] - 1)
    bad = standing_chance(p, 0, 1, BAD_HAND, GOOD_HAND, p[at.HANDS_LEFT] - 1)
    p[at.SWING] = max(good - bad, CERTAIN // 16)


def set_cost(p: Position, side: int) -> int:
    """In points of `worth`, what a usual set costs for being counted towards losing the match."""
    if not p[at.SETS_LOSE]:
        return 0
    sets, theirs, left = p[at.SETS + side], p[at.SETS + (side ^ 1)], p[at.HANDS_LEFT] - 1
    if p[at.SOLO]:
        # The last set puts the seat last, and each before it costs half as much as the next.
        return 2 * SOLO_FINISH >> max(0, p[at.SETS_LOSE] - sets - 1)
    pace = PACE[p[at.BIDDING]]
    us, them = p[at.SCORE + side] - pace, p[at.SCORE + 1 - side] + pace
    chance = win_chance(p, us, them, p[at.BAGS + side], p[at.BAGS + 1 - side], left)
    lost = with_sets(p, chance, us, them, sets, theirs, left)
    lost -= with_sets(p, chance, us, them, sets + 1, theirs, left)
    return lost * SWING_POINTS // p[at.SWING]


def side_ending(p: Position, side: int, more: int, by_nil: int) -> tuple[int, int]:
    """`side_score` when the side takes `more` tricks from here, `by_nil` of them with its nil."""
    first, second = p[at.WON + side], p[at.WON + side + 2]
    first_nil, second_nil = at.nil_bid(p[at.BID + side]), at.nil_bid(p[at.BID + side + 2])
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
    theirs, their_bags = side_ending(p, 1 - side, p[at.LEFT] - more, their_nil)
    bags = our_bags - p[at.BAGS + side] - their_bags + p[at.BAGS + 1 - side]
    us, them = p[at.SCORE + side] + ours, p[at.SCORE + 1 - side] + theirs
    chance = win_chance(p, us, them, our_bags, their_bags, p[at.HANDS_LEFT] - 1)
    if p[at.SETS_LOSE]:
        our_sets = sets_after(p, side, more, our_nil)
        their_sets = sets_after(p, 1 - side, p[at.LEFT] - more, their_nil)
        chance = with_sets(p, chance, us, them, our_sets, their_sets, p[at.HANDS_LEFT] - 1)
    if is_boston(p, side, more) or is_boston(p, 1 - side, p[at.LEFT] - more):
        chance = CERTAIN * int(is_boston(p, side, more))
    return ours - theirs - 10 * bags, chance


def worth(p: Position, margin: int, chance: int) -> int:
    """What the bots maximise: the chance of the match, on the scale of points.

    An eighth is the plain margin, so that play stays sensible in a match all but decided.
    """
    for_the_match = (chance - CERTAIN // 2) * SWING_POINTS * POINT // p[at.SWING]
    return for_the_match + margin * POINT // MARGIN_PARTS


def ending_worth(p: Position, side: int, more: int, our_nil: int, their_nil: int) -> int:
    margin, chance = result(p, side, more, our_nil, their_nil)
    return worth(p, margin, chance)


def nil_limit(p: Position, side: int) -> int:
    """The most that a side's nil count can be in an ending."""
    first, second = at.nil_bid(p[at.BID + side]), at.nil_bid(p[at.BID + side + 2])
    if first and second:
        return int(at.live_nil(p, side)) + int(at.live_nil(p, side + 2))
    return 2 if first or second else 0


def forecast_count(p: Position) -> int:
    return 4 if p[at.SOLO] else 1


def list_endings(p: Position, forecast: int, endings: Words) -> int:
    """The critic's outputs for one forecast, one of which will come true. Gives how many."""
    count, side = 0, p[at.LEADER] & 1
    our_limit, their_limit = (0, 0) if p[at.SOLO] else (nil_limit(p, side), nil_limit(p, 1 - side))
    for ours in range(our_limit + 1):
        for theirs in range(their_limit + 1):
            for more in range(ours, p[at.LEFT] - theirs + 1):
                endings[count] = TRICK_COUNTS * forecast + ending_of(more, ours, theirs)
                count += 1
    return count


def expected_points(p: Position, first: int, second: int) -> int:
    """What a side scores by making its bids exactly, taking a bid not yet made as 3."""
    points = contract = 0
    for bid in (first, second):
        contract += 3 if bid == at.NO_BID else at.tricks_bid(bid)
        if at.nil_bid(bid):
            points += at.nil_points(p, bid)
    return points + (200 if p[at.TEN_FOR_200] and contract >= 10 else 10 * contract)


def score_to_beat(p: Position, side: int) -> int:
    """The best of the other sides' scores, if they make their bids."""
    best = -CERTAIN
    for other in range(at.side_count(p)):
        if other != side:
            points = expected_points(p, p[at.BID + other], at.partners_bid(p, other))
            best = max(best, p[at.SCORE + other] + (points << p[at.DOUBLED + other]))
    return best


def solo_result(p: Position, seat: int, more: int) -> tuple[int, int]:
    """A seat's points with a bag costed at 10, and their worth to it, in sixteenths."""
    points, bags = side_score(p, seat, p[at.WON + seat] + more, 0)
    margin = points - 10 * (bags - p[at.BAGS + seat])
    us, them = p[at.SCORE + seat] + points, score_to_beat(p, seat)
    if is_boston(p, seat, more):
        return margin * POINT, (points + 2 * SOLO_FINISH) * POINT
    if p[at.SETS_LOSE] and sets_after(p, seat, more, 0) > p[at.SETS + seat]:
        return margin * POINT, (margin - set_cost(p, seat)) * POINT
    if us > them and (us >= p[at.TARGET] or p[at.HANDS_LEFT] <= 1):
        return margin * POINT, (points + SOLO_FINISH) * POINT
    return margin * POINT, margin * POINT


def solo_share(p: Position, seat: int, other: int) -> int:
    """How much of another's gain counts against a seat: half evenly, and half by its threat."""
    threats = p[at.THREAT + (seat ^ 1)] + p[at.THREAT + (seat ^ 2)] + p[at.THREAT + (seat ^ 3)]
    return SHARES // 6 + SHARES // 2 * p[at.THREAT + other] // threats


def own_worth(p: Position, side: int, more: int) -> int:
    return solo_result(p, side, more)[1] if p[at.SOLO] else ending_worth(p, side, more, 0, 0)


def weigh(p: Position) -> None:
    """Note what each trick of the hand and each live nil is worth to each side.

    LOSSES and GAINS hold four rows of bits. A row marks the side's tricks, by their number in
    the hand, that lose or gain at least so much.
    """
    for side in range(at.side_count(p)):
        won, before = at.side_won(p, side), own_worth(p, side, 0)
        losses = gains = 0
        # The rows stop at an ordinary set, so beside a dearer one the rest are shown smaller.
        dearest = 0 if p[at.SOLO] else max(set_cost(p, 0), set_cost(p, 1))
        unit = POINT * max(SWING_POINTS, dearest) // SWING_POINTS
        for more in range(1, p[at.LEFT] + 1):
            after = own_worth(p, side, more)
            gain, before = (after - before) // unit, after
            for row, (small, large) in enumerate(STAKE_STEPS):
                losses |= int(gain < -small) << (STAKE_ROW * row + won + more - 1)
                gains |= int(gain >= large) << (STAKE_ROW * row + won + more - 1)
        p[at.LOSSES + side], p[at.GAINS + side] = losses, gains
        stake = 0
        if not p[at.SOLO] and (at.live_nil(p, side) or at.covering(p, side)):
            more = max(0, min(at.needs(p, side), p[at.LEFT] - 1))
            stake = ending_worth(p, side, more, 0, 0) - ending_worth(p, side, more + 1, 1, 0)
        p[at.NIL_STAKE + side] = max(0, min(4, (stake // POINT + NIL_ROUNDING) // NIL_STEP))
