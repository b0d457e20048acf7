"""The judge's forecasts, for a batch: what they are worth, and what they should have been."""

from math import exp, inf

from spades.bots.learned import position as at
from spades.bots.learned import stakes
from spades.bots.learned.stakes import TRICK_COUNTS
from spades.lab.training.compiled import Array, by_row, compiled

#: An ending less likely than this is not worth scoring.
FAINT = 1e-4
#: No possible ending's log-odds trail by more, so only an impossible one has no chance.
FURTHEST = -30.0


@by_row
def appraise(row: int, batch: Array, outputs: Array, values: Array, chances: Array) -> None:
    """The position's worth in points to each seat, and the chance of each of its endings."""
    p = batch[row]
    side, top, total, value = p[at.LEADER] & 1, -inf, 0.0, 0.0
    our_limit, their_limit = stakes.nil_limit(p, side), stakes.nil_limit(p, 1 - side)
    for ours in range(our_limit + 1):
        for theirs in range(their_limit + 1):
            for more in range(ours, p[at.LEFT] - theirs + 1):
                ending = stakes.ending_of(more, ours, theirs)
                top, chances[row, ending] = max(top, outputs[row, ending]), 1
    end = stakes.ending_of(p[at.LEFT], our_limit, their_limit) + 1
    for ending in range(end):
        if chances[row, ending]:
            chances[row, ending] = weight = exp(max(outputs[row, ending] - top, FURTHEST))
            total += weight
            if weight > FAINT:
                more, ours, theirs = stakes.ending_parts(ending)
                value += weight * stakes.ending_worth(p, side, more, ours, theirs)
    for ending in range(end):
        chances[row, ending] /= total
    for seat in range(4):
        values[row, seat] = (value if seat & 1 == side else -value) / total / stakes.POINT


@compiled
def nil_count(before: Array, after: Array, side: int, later: int) -> int:
    """A side's nil count in an ending, seen from one trick earlier."""
    first, second = at.nil_bid(before[at.BID + side]), at.nil_bid(before[at.BID + side + 2])
    if first and second:
        return later + stakes.nil_limit(before, side) - stakes.nil_limit(after, side)
    if first or second:
        won = at.WON + side + (0 if first else 2)
        return int(min(2, later + after[won] - before[won]))
    return 0


@by_row
def carry_back(row: int, earlier: Array, later: Array, chances: Array, restated: Array) -> None:
    """Restate the chances of the later position's endings as endings of the earlier one."""
    before, after = earlier[row], later[row]
    side = before[at.LEADER] & 1
    gained = at.side_won(after, side) - at.side_won(before, side)
    for ending in range(stakes.ENDINGS):
        if chances[row, ending]:
            more, ours, theirs = stakes.ending_parts(ending)
            if after[at.LEADER] & 1 != side:
                more, ours, theirs = after[at.LEFT] - more, theirs, ours
            ours = nil_count(before, after, side, ours)
            theirs = nil_count(before, after, 1 - side, theirs)
            restated[row, stakes.ending_of(more + gained, ours, theirs)] += chances[row, ending]


@by_row
def appraise_solo(row: int, batch: Array, outputs: Array, values: Array, chances: Array) -> None:
    p = batch[row]
    for place in range(4):
        seat, first = (p[at.LEADER] + place) & 3, TRICK_COUNTS * place
        top, total, value, end = -inf, 0.0, 0.0, first + p[at.LEFT] + 1
        for ending in range(first, end):
            top = max(top, outputs[row, ending])
        for ending in range(first, end):
            chances[row, ending] = weight = exp(max(outputs[row, ending] - top, FURTHEST))
            total += weight
        for ending in range(first, end):
            chances[row, ending] /= total
            if chances[row, ending] > FAINT:
                value += chances[row, ending] * stakes.own_worth(p, seat, ending - first)
        for viewer in range(4):
            share = 1 if viewer == seat else -stakes.solo_share(p, viewer, seat) / stakes.SHARES
            values[row, viewer] += value * share / stakes.POINT


@by_row
def carry_back_solo(
    row: int, earlier: Array, later: Array, chances: Array, restated: Array
) -> None:
    before, after = earlier[row], later[row]
    for seat in range(4):
        source = TRICK_COUNTS * ((seat - after[at.LEADER]) & 3)
        target = TRICK_COUNTS * ((seat - before[at.LEADER]) & 3)
        target += after[at.WON + seat] - before[at.WON + seat]
        for more in range(after[at.LEFT] + 1):
            restated[row, target + more] = chances[row, source + more]
