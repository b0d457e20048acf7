"""The coach's stated chances against what happened, on hands that they were not fitted to."""

from collections import Counter
from functools import partial
from math import hypot
from statistics import fmean

from spades.coach.leanings import at_this_table
from spades.game.rules import CLASSIC
from spades.lab.arena import Z_95
from spades.lab.calibration import claims
from tests.benchmarks.coach import gathered

#: The opponents' level, and how many hands. Partner is Strong.
TABLES = {"casual": 12000, "expert": 8000}
LEAST_CASES = 100


def checked(opponents, number):
    levels, found = (None, opponents, "strong", opponents), []
    for view, action, name, chance, outcome in claims(CLASSIC, "trusting", number, levels):
        said = at_this_table(view, levels, action, name, chance)
        band = 20 * min(4, int(5 * said))
        found += [
            (title, (number, said, outcome)) for title in (name, f"{name} {band}-{band + 20}%")
        ]
    return found


def error(cases):
    """Of the mean miss. The cases from one hand stand or fall together."""
    miss, by_hand = fmean(outcome - said for _, said, outcome in cases), Counter()
    for number, said, outcome in cases:
        by_hand[number] += outcome - said - miss
    return Z_95 * hypot(*by_hand.values()) / len(cases)


def main():
    for opponents, hands in TABLES.items():
        for title, cases in sorted(gathered(partial(checked, opponents), hands)):
            if len(cases) >= LEAST_CASES:
                _, said, happened = zip(*cases, strict=True)
                print(
                    f"{opponents}, {title}: said {fmean(said):.1%}, happened {fmean(happened):.1%} "
                    f"± {error(cases):.1%} of {len(cases)}",
                    flush=True,
                )
