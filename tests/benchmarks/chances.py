"""The coach's stated chances against what happened, on hands that they were not fitted to."""

from collections import Counter
from functools import partial
from math import hypot
from statistics import fmean

from spades.coach.calibration import calibrated
from spades.game.rules import PRESETS
from spades.lab.arena import Z_95
from spades.lab.calibration import CARDS_A_HAND, predictions
from tests.benchmarks.coach import gathered

#: The rules, the opponents' level, South's cards that are checked in a hand, and how many hands.
#: A partner is Strong.
TABLES = (
    ("solo", "casual", 0, 1000),
    ("solo", "strong", 0, 400),
    ("solo", "casual", CARDS_A_HAND, 150),
    ("classic", "casual", 0, 600),
    ("cookout", "casual", 2, 400),
    ("cookout", "strong", 2, 400),
    ("classic", "casual", CARDS_A_HAND, 12000),
    ("classic", "expert", CARDS_A_HAND, 8000),
)
LEAST_CASES = 100


def checked(preset, opponents, plays, number):
    rules, found = PRESETS[preset], []
    levels = (None, opponents, opponents if rules.solo else "strong", opponents)
    for view, action, name, chance, outcome in predictions(
        rules, "trusting", number, levels, plays
    ):
        said = calibrated(view, levels, action, name, chance)
        band = 20 * min(4, int(5 * said))
        titles = [name, f"{name} {band}-{band + 20}%"]
        if view.phase == "bid":
            titles += [f"{name} at the bid", *[f"{name} at the bid, over 90%"] * (said > 0.9)]
        found += [(title, (number, said, outcome)) for title in titles]
    return found


def error(cases):
    """Of the mean miss. The cases from one hand stand or fall together."""
    miss, by_hand = fmean(outcome - said for _, said, outcome in cases), Counter()
    for number, said, outcome in cases:
        by_hand[number] += outcome - said - miss
    return Z_95 * hypot(*by_hand.values()) / len(cases)


def report(preset, opponents, plays, hands):
    for title, cases in sorted(gathered(partial(checked, preset, opponents, plays), hands)):
        if len(cases) >= LEAST_CASES:
            _, said, happened = zip(*cases, strict=True)
            print(
                f"{preset}, {opponents}, {plays} cards, {title}: said {fmean(said):.1%}, "
                f"happened {fmean(happened):.1%} ± {error(cases):.1%} of {len(cases)}",
                flush=True,
            )


def main():
    for table in TABLES:
        report(*table)
