"""What a finished hand did to the match: each side's points, and its way to the target."""

from typing import NamedTuple

from spades.app.words.scores import how_scored
from spades.game.hand import Hand
from spades.game.seats import Side


class Runner(NamedTuple):
    side: Side
    points: int
    how: list[str]
    #: Its score, and its share of the way to the target, before the hand and after.
    before: int
    after: int
    start: float
    end: float


def race(hand: Hand, sides: list[Side]) -> list[Runner]:
    before, after, scored = hand.standing.scores, hand.totals.scores, hand.scored()
    # Past the target, the leader still has to be seen in front.
    goal = max(hand.rules.target, *after)
    return [
        Runner(
            side,
            scored[side].points,
            how_scored(scored[side]),
            before[side],
            after[side],
            *(round(min(max(scores[side], 0) / goal, 1), 3) for scores in (before, after)),
        )
        for side in sides
    ]
