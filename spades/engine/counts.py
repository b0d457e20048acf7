"""What a spoken count says of a holding, on the scale of the bids that the networks know.

The figures are least-squares fits to hands that Strong played, with two decks.
"""

from spades.game.bids import Bid
from spades.game.cards import SPADES, TRICKS, Deck

#: Strong's mean bid, and how much more it bids for each further trick in a count.
MEAN_BID, BID_SLOPE = 2.84, 0.87
#: The mean count, with a possible as half; and its rise for each spade that a deck adds.
MEAN_COUNT, EXTRA_SPADE = 3.0, 0.17


def above_usual(deck: Deck, tricks: float) -> float:
    return tricks - MEAN_COUNT - EXTRA_SPADE * (len(deck.suits[SPADES]) - TRICKS)


def as_bid(deck: Deck, count: Bid) -> float:
    """What Strong would have bid, on average, with a holding that is counted so."""
    return max(0, MEAN_BID + BID_SLOPE * above_usual(deck, count.tricks + count.possibles / 2))
