"""10,000 matches, or N with `soak=N`, under random rules, with every invariant checked."""

from collections import Counter

from spades.lab.arena import in_parallel
from tests.game.invariants import checked_match

MATCHES = 10_000


def soaked(number):
    match = checked_match(f"soak {number}")
    return len(match.hands), match.finish


def main(matches=MATCHES):
    hands, finishes = zip(*in_parallel(soaked, range(int(matches)), 2, "match"), strict=True)
    print(f"{len(hands):,} matches, {sum(hands):,} hands, no invariant broken")
    print(f"The longest had {max(hands)} hands. They ended by: {dict(Counter(finishes))}")
