"""Each level's strain in a hand, and how often twenty hands rate the levels in the right order."""

from itertools import product
from statistics import fmean, variance

from spades.coach.rating import rating, strain
from spades.lab.arena import Sample
from spades.lab.strains import RATED, hand_graded
from tests.benchmarks.coach import gathered

HANDS, RUNS = 20, 40


def costs(number):
    return [
        (level, [(each.points, each.behind) for each in hand_graded(level, number, "rated")])
        for level in RATED
    ]


def main():
    runs = []
    for level, hands in gathered(costs, HANDS * RUNS):
        points = [sum(cost for cost, _ in hand) for hand in hands]
        strains = [strain([behind for _, behind in hand]) for hand in hands]
        ratings = [rating(strains[n * HANDS :][:HANDS]) for n in range(RUNS)]
        runs.append([each.value for each in ratings])
        print(
            f"{level}: loses {fmean(points):.1f} ± {Sample.of(points).error:.1f} points a hand; "
            f"strain {fmean(strains):.2f} ± {Sample.of(strains).error:.2f}, with a variance "
            f"{variance(strains) / fmean(strains):.1f} times that; rated {sorted(runs[-1])}"
        )
    ordered = [a < b < c < d for a, b, c, d in product(*runs)]
    separate = sum(a < b < c < d for a, b, c, d in zip(*runs, strict=True))
    print(f"In order: {separate} of {RUNS} separate trials; {fmean(ordered):.1%} of all mixtures")
