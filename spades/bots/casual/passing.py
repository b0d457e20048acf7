"""The blind-nil exchange: the bidder sheds its dangers, and partner returns its safest cards."""

from itertools import combinations

from spades.game.bids import BLIND
from spades.game.cards import SPADES, Card, Holding
from spades.game.view import View


def _danger(view: View, card: Card) -> int:
    suit = view.deck.suit[card]
    height = view.deck.suits[suit].index(card)
    guards = view.deck.of_suit(view.holding, suit).index(card)
    # A spade cannot be thrown away on another suit, and small spades do not guard it.
    return height + 4 + guards if suit == SPADES else height - 2 * guards


def passes(view: View) -> list[Holding]:
    """A few sensible pairs to pass, the likeliest first."""
    if view.bids[view.seat] == BLIND:
        ranked = sorted(view.holding, key=lambda card: -_danger(view, card))
    else:
        suit, suits = view.deck.suit, view.deck.suits
        ranked = sorted(view.holding, key=lambda c: (suit[c] == SPADES, suits[suit[c]].index(c)))
    return [view.deck.sorted(pair) for pair in combinations(ranked[:4], view.rules.blind_exchange)]
