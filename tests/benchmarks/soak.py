"""Ten thousand matches under random rules, with every invariant checked."""

from spades.lab.arena import in_parallel
from tests.game.invariants import LONGEST, checked_match

MATCHES = 10_000


def soaked(number):
    match = checked_match(f"soak {number}")
    return len(match.hands), match.winner is None


def main():
    hands, stopped = map(sum, zip(*in_parallel(soaked, range(MATCHES), 2, "match"), strict=True))
    print(
        f"{MATCHES:,} matches, {hands:,} hands, no invariant broken; "
        f"{stopped} were stopped unfinished at {LONGEST} hands"
    )
