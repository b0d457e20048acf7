"""The critic's forecasts, for a batch: what they are worth, and what they should have been."""

import numpy as np

from spades.bots.learned import position as at
from spades.bots.learned import stakes
from spades.bots.learned.stakes import TRICK_COUNTS
from spades.lab.training.compiled import compiled
from spades.lab.training.simulator import Array

#: An ending less likely than this is not worth scoring.
FAINT = 1e-4


@compiled
def appraise(batch: Array, outputs: Array) -> tuple[Array, Array]:
    """Each row's worth in points to each seat, and the chance of each of its endings."""
    values = np.zeros((len(batch), 4), np.float32)
    chances = np.zeros((len(batch), stakes.ENDINGS), np.float32)
    for row, p in enumerate(batch):
        endings = stakes.possible_endings(p)
        side, top, total, value = p[at.LEADER] & 1, -np.inf, 0.0, 0.0
        for ending in endings:
            top = max(top, outputs[row, ending])
        for ending in endings:
            weight = np.exp(max(outputs[row, ending] - top, -30.0))
            chances[row, ending] = weight
            total += weight
            if weight > FAINT:
                more, ours, theirs = stakes.ending_parts(ending)
                value += weight * stakes.ending_worth(p, side, more, ours, theirs)
        chances[row] /= total
        for seat in range(4):
            values[row, seat] = (value if seat & 1 == side else -value) / total / stakes.POINT
    return values, chances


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


@compiled
def carry_back(earlier: Array, later: Array, chances: Array) -> Array:
    """Restate the chances of the later positions' endings as endings of the earlier ones."""
    restated = np.zeros_like(chances)
    for row, before in enumerate(earlier):
        after, side = later[row], before[at.LEADER] & 1
        won = at.WON + side
        gained = after[won] + after[won + 2] - before[won] - before[won + 2]
        for ending in stakes.possible_endings(after):
            more, ours, theirs = stakes.ending_parts(ending)
            if after[at.LEADER] & 1 != side:
                more, ours, theirs = after[at.LEFT] - more, theirs, ours
            ours = nil_count(before, after, side, ours)
            theirs = nil_count(before, after, 1 - side, theirs)
            restated[row, stakes.ending_of(more + gained, ours, theirs)] += chances[row, ending]
    return restated


@compiled
def appraise_solo(batch: Array, outputs: Array) -> tuple[Array, Array]:
    values = np.zeros((len(batch), 4), np.float32)
    chances = np.zeros((len(batch), stakes.SOLO_ENDINGS), np.float32)
    for row, p in enumerate(batch):
        for place in range(4):
            seat, first, value = (p[at.LEADER] + place) & 3, TRICK_COUNTS * place, 0.0
            odds = outputs[row, first : first + p[at.LEFT] + 1]
            odds = np.exp(np.maximum(odds - odds.max(), -30.0))
            odds /= odds.sum()
            for more, chance in enumerate(odds):
                chances[row, first + more] = chance
                if chance > FAINT:
                    value += chance * stakes.own_worth(p, seat, more) / stakes.POINT
            for judge in range(4):
                share = -stakes.solo_share(p, judge, seat) / stakes.SHARES
                values[row, judge] += value if judge == seat else value * share
    return values, chances


@compiled
def carry_back_solo(earlier: Array, later: Array, chances: Array) -> Array:
    restated = np.zeros_like(chances)
    for row, before in enumerate(earlier):
        after = later[row]
        for seat in range(4):
            source = TRICK_COUNTS * ((seat - after[at.LEADER]) & 3)
            target = TRICK_COUNTS * ((seat - before[at.LEADER]) & 3)
            target += after[at.WON + seat] - before[at.WON + seat]
            for more in range(after[at.LEFT] + 1):
                restated[row, target + more] = chances[row, source + more]
    return restated
