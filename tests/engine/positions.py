from spades.engine import position as at
from spades.engine.packing import mask, pack


def packed(hand):
    """With every holding face up."""
    p, numbers = pack(hand.view(hand.turn))
    for seat, holding in enumerate(hand.holdings):
        p[at.HELD + seat] = mask(holding, numbers)
    return p, numbers
