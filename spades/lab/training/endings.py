"""The critic's forecasts, for a batch: what they are worth, and what they should have been."""

from math import exp, inf

from spades.engine import position as at
from spades.engine import stakes
from spades.engine.stakes import TRICK_COUNTS
from spades.lab.training.compiled import Array, by_row, compiled

#: An ending less likely than this is not worth scoring.
FAINT = 1e-4
#: No possible ending's log-odds trail by more, so only an impossible one has no chance.
FURTHEST = -30.0


@by_row
def appraise(
    row: int, batch: Array, outputs: Array, endings: Array, values: Array, chances: Array
) -> None:
    """The position's worth in points to each seat, and the chance of each of its endings."""
    p = batch[row]
    for forecast in range(stakes.forecast_count(p)):
        possible = endings[: stakes.list_endings(p, forecast, endings)]
        seat, top, total, value = (p[at.LEADER] + forecast) & 3, -inf, 0.0, 0.0
        for ending in possible:
            top = max(top, outputs[row, ending])
        for ending in possible:
            chances[row, ending] = weight = exp(max(outputs[row, ending] - top, FURTHEST))
            total += weight
            if weight > FAINT and p[at.SOLO]:
                value += weight * stakes.own_worth(p, seat, ending % TRICK_COUNTS)
            elif weight > FAINT:
                more, ours, theirs = stakes.ending_parts(ending)
                value += weight * stakes.ending_worth(p, seat & 1, more, ours, theirs)
        for ending in possible:
            chances[row, ending] /= total
        for viewer in range(4):
            share = 1.0 if at.side_of(p, viewer) == at.side_of(p, seat) else -1.0
            if share < 0 and p[at.SOLO]:
                share = -stakes.solo_share(p, viewer, seat) / stakes.SHARES
            values[row, viewer] += share * value / total / stakes.POINT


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
