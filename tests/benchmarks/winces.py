"""How often a level plays a card that partner would wince at, and what avoiding it is worth.

The worth is from the real deal, played to its end by Strong after each of the two cards.
"""

from spades.bots.levels import LEVELS, casual, strong
from spades.game.actions import Play
from spades.lab.arena import Sample
from tests.bots.winces import positions
from tests.play_outs import lead

HANDS, MOST_CASES = 6000, 300


def gain(hand, wince):
    choices = casual(hand.view(hand.turn)), Play(wince)
    kept, other = (lead(hand.apply(a).played_out([strong] * 4), hand.turn % 2) for a in choices)
    return kept - other


def main():
    for kind, every in sorted(positions("winces", HANDS).items()):
        found = every[:MOST_CASES]
        played = {
            name: sum(LEVELS[name](hand.view(hand.turn)).card in cards for hand, cards in found)
            for name in [*LEVELS][1:]
        }
        size, mean, error = Sample.of(gain(hand, cards[0]) for hand, cards in found)
        print(f"{kind}, of {size}: {played}; avoiding it gains {mean:+.1f} ± {error:.1f} points")
