"""What is written on the sheet, a hand or an adjustment to a row, and what each row scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from spades.game.bids import Bid
from spades.game.cards import TRICKS
from spades.game.codec import SeatNumber, Within
from spades.game.rules import Rules
from spades.game.scoring import SideScore, Standing, score_side
from spades.game.seats import Seat, Side, left_of, with_seat

RENEGE_TRICKS = 3
MOST_POINTS, LONGEST_NOTE = 1000, 60


class Renege(NamedTuple):
    side: SeatNumber
    cost: Literal["tricks", "set"]


class Row(NamedTuple):
    """A bid and the tricks really taken in each column: one for each player, or for each side."""

    bids: tuple[Bid, ...]
    tricks: tuple[Annotated[int, Within(0, TRICKS)], ...]
    reneges: Annotated[tuple[Renege, ...], Within(0, 4)] = ()
    kind: Literal["hand"] = "hand"


class Adjustment(NamedTuple):
    side: SeatNumber
    points: Annotated[int, Within(-MOST_POINTS, MOST_POINTS)]
    note: Annotated[str, Within(0, LONGEST_NOTE)]
    kind: Literal["adjustment"] = "adjustment"


class ScoredRow(NamedTuple):
    row: Row | Adjustment
    dealer: Seat
    #: By side. An adjustment has none.
    scores: tuple[SideScore, ...]
    before: Standing
    totals: Standing

    def points(self, side: Side) -> int:
        return self.totals.scores[side] - self.before.scores[side]


def _open_columns(rules: Rules, row: Row, side: Side) -> list[int]:
    """A side's columns without a nil, which moving tricks neither makes nor breaks."""
    return [n for n, bid in enumerate(row.bids) if rules.side_of(n) == side and not bid.nil]


def forfeited(rules: Rules, row: Row, side: Side) -> int:
    """A side cannot give up more tricks than it has."""
    return min(RENEGE_TRICKS, sum(row.tricks[n] for n in _open_columns(rules, row, side)))


def _counted_tricks(rules: Rules, row: Row) -> list[int]:
    """Each side's are moved in its first open column, since only their sum is scored."""
    tricks = list(row.tricks)
    for side in [side for side, cost in row.reneges if cost == "tricks"]:
        count = forfeited(rules, row, side)
        for column in _open_columns(rules, row, side)[:1]:
            tricks[column] -= count
        for column in [] if rules.solo else _open_columns(rules, row, 1 - side)[:1]:
            tricks[column] += count
    return tricks


def _set_for_a_renege(rules: Rules, bids: Sequence[Bid], tricks: list[int], bags: int) -> SideScore:
    """A nil beside the contract scores as usual. Where there are only nils, they fail."""
    least = int(all(bid.nil for bid in bids))
    tricks = [max(least, taken) if bid.nil else 0 for bid, taken in zip(bids, tricks, strict=True)]
    score = score_side(replace(rules, failed_nil="ignored"), bids, tricks, bags)
    return score._replace(made=False)


def _hand(rules: Rules, row: Row, before: Standing) -> tuple[tuple[SideScore, ...], Standing]:
    step, tricks = len(rules.sides), _counted_tricks(rules, row)
    scores = tuple(
        (_set_for_a_renege if (side, "set") in row.reneges else score_side)(
            rules, row.bids[side::step], tricks[side::step], bags
        )
        for side, bags in enumerate(before.bags)
    )
    sets = [before.sets_of(side) + (not score.made) for side, score in enumerate(scores)]
    after = before.after(scores).with_sets(rules, sets)
    # A Boston is thirteen tricks fairly won, and none that a penalty handed over.
    if after.boston is not None and sum(row.tricks[after.boston :: step]) < TRICKS:
        after = after._replace(boston=None)
    return scores, after


# Every tap draws the sheet again, and few change a row.
@lru_cache(maxsize=2)
def scored(
    rules: Rules, first_dealer: Seat, rows: tuple[Row | Adjustment, ...]
) -> tuple[ScoredRow, ...]:
    """Up to the end of the match, and any adjustments straight after it, which may reopen it."""
    found, before = [], Standing.opening(rules)
    scores: tuple[SideScore, ...]
    for row in rows:
        if isinstance(row, Adjustment):
            total = before.scores[row.side] + row.points
            scores, after = (), before._replace(scores=with_seat(before.scores, row.side, total))
        elif before.winner(rules) is None:
            scores, after = _hand(rules, row, before)
        else:
            break
        found.append(ScoredRow(row, left_of(first_dealer, before.hands), scores, before, after))
        before = after
    return tuple(found)
