"""The score sheet that lies beside a large table: a line to a hand."""

from functools import lru_cache
from typing import NamedTuple

from spades.app.words.names import signed, typeset
from spades.app.words.scores import how_scored
from spades.game.bids import is_nil
from spades.game.hand import Hand
from spades.game.seats import Side
from spades.game.view import View


class Cell(NamedTuple):
    """One side's hand."""

    total: str
    points: str
    how: list[str]


@lru_cache(maxsize=1)
def ledger(hands: tuple[Hand, ...]) -> list[list[Cell]]:
    """By hand, then by side. It is drawn with every card, and changes only with the score."""
    return [
        [
            Cell(typeset(total), signed(score.points), how_scored(score))
            for total, score in zip(hand.totals.scores, hand.scored(), strict=True)
        ]
        for hand in hands
    ]


def _agreed(view: View, side: Side) -> bool:
    """By sides, a count is not yet a bid."""
    return not view.rules.by_sides or all(view.bids[seat] for seat in view.rules.sides[side])


def promises(view: View) -> list[str]:
    """By side: what it has bid so far in the hand being played."""
    return [
        ", ".join(
            [f"bid {view.contract(side)}"] * (view.contract(side) > 0 and _agreed(view, side))
            + ["nil" for seat in seats if is_nil(view.bids[seat])]
        ).capitalize()
        for side, seats in enumerate(view.rules.sides)
    ]
