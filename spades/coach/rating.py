"""A rating from the cost of a player's decisions. No card's fall, and no result, goes into it."""

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from pkgutil import get_data
from typing import NamedTuple

from spades.bots.levels import LEVELS
from spades.coach.forecast import SURE
from spades.coach.hints import MISTAKE
from spades.game.rules import Rules

#: The variance of a hand's strain is about this many times its mean, at every level.
SPREAD = 1.5
#: That rule counts for this many hands beside a player's own spread.
PRIOR_HANDS = 5
#: These say only when a match ends. Other rules change what a decision costs, and so the scale.
LENGTHS = {"target", "floor", "hands"}


class Rating(NamedTuple):
    value: int
    #: Its 95% interval.
    low: int
    high: int

    @property
    def level(self) -> str:
        return min(reversed(LEVELS.values()), key=lambda level: abs(level.rating - self.value)).name


def is_rated(rules: Rules) -> bool:
    return rules.changes().keys() <= LENGTHS


def strain(costs: Sequence[float]) -> float:
    """From the cost of each decision in a hand, scaled to ten decisions.

    The root and the ceiling keep one disaster from outweighing a habit: how dear a mistake turns
    out to be depends on the deal.
    """
    return 10 * sum(sqrt(min(cost, MISTAKE)) for cost in costs) / len(costs)


@cache
def level_strains() -> dict[str, float]:
    """Each level's mean, by `python3 build.py regenerate`. Expert's is 0 by definition."""
    measured = json.loads(get_data(__name__, "levels.json") or b"")["levels"]
    return {"expert": 0.0} | {name: each["strain"] for name, each in measured.items()}


def _on_the_scale(mean: float) -> int:
    """Straight between two levels, and on down past the weakest."""
    scale = [(LEVELS[name].rating, each) for name, each in level_strains().items()]
    steps = [*pairwise(sorted(scale, reverse=True))]
    (upper, less), (lower, more) = next((s for s in steps if mean <= s[1][1]), steps[-1])
    value = upper + (lower - upper) * (max(0, mean) - less) / (more - less)
    return max(0, 10 * round(value / 10))


def rating(strains: Sequence[float]) -> Rating:
    count = len(strains)
    mean = sum(strains) / count
    squares = sum((each - mean) ** 2 for each in strains)
    # A few clean hands prove little, so the rule of thumb supposes one small slip among them.
    usual = SPREAD * (mean + 2 / count)
    error = SURE * sqrt((squares + PRIOR_HANDS * usual) / (count - 1 + PRIOR_HANDS) / count)
    return Rating(*map(_on_the_scale, (mean, mean + error, mean - error)))
