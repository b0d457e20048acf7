"""Counts visible blunders in fresh deals, under random rules and scores."""

from functools import partial

from spades.bots.levels import LEVELS
from spades.lab.arena import in_parallel
from tests.bots.blunders import blunder
from tests.games import played, random_hand

HANDS = {"casual": 2000, "strong": 2000, "expert": 200}


def chances(level, number):
    """For each position that offered a blunder, whether it was made."""
    steps = played(random_hand(f"blunders {number}"), LEVELS[level]).history()
    return [bool(blunder(h, card)) for h, card in steps if any(blunder(h, c) for c in h.legal)]


def main():
    for level, hands in HANDS.items():
        parts = in_parallel(partial(chances, level), range(hands), 2, "hand")
        made = [each for part in parts for each in part]
        print(f"{level}: {sum(made)} blunders in {len(made):,} chances over {hands:,} hands")
