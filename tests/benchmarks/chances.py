"""The coach's stated chances against what happened, on hands that they were not fitted to."""

from functools import partial
from statistics import fmean

from spades.coach.leanings import at_this_table
from spades.game.rules import CLASSIC
from spades.lab.arena import half_interval
from spades.lab.calibration import claims
from tests.benchmarks.coach import gathered

#: The opponents' level, and how many hands. Partner is Strong.
TABLES = {"casual": 3000, "expert": 1000}
LEAST_CASES = 100


def checked(opponents, number):
    levels, found = (None, opponents, "strong", opponents), []
    for view, action, name, chance, outcome in claims(CLASSIC, "checking", number, levels):
        said = at_this_table(view, levels, action, name, chance)
        band = 20 * min(4, int(5 * said))
        found += [(title, (said, outcome)) for title in (name, f"{name} {band}-{band + 20}%")]
    return found


def main():
    for opponents, hands in TABLES.items():
        for title, pairs in sorted(gathered(partial(checked, opponents), hands)):
            if len(pairs) >= LEAST_CASES:
                said, happened = zip(*pairs, strict=True)
                print(
                    f"{opponents}, {title}: said {fmean(said):.1%}, happened {fmean(happened):.1%} "
                    f"± {half_interval(happened):.1%} of {len(pairs)}",
                    flush=True,
                )
