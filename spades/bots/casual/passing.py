"""An exchange: the nil sheds its dangers, and partner returns its safest cards."""

from itertools import combinations

from spades.game.actions import Pass
from spades.game.cards import SPADES, Card
from spades.game.view import View


def _danger(view: View, card: Card) -> int:
    suit = view.deck.suit[card]
    height = view.deck.suits[suit].index(card)
    guards = view.deck.of_suit(view.holding, suit).index(card)
    # A spade cannot be thrown away on another suit, and small spades do not guard it.
    return height + 4 + guards if suit == SPADES else height - 2 * guards


def passes(view: View) -> list[Pass]:
    """A few sensible passes, the likeliest first."""
    if view.opens_exchange:
        return dangerous_passes(view)
    suit, suits = view.deck.suit, view.deck.suits
    return _from(
        view, sorted(view.holding, key=lambda c: (suit[c] == SPADES, suits[suit[c]].index(c)))
    )


def dangerous_passes(view: View) -> list[Pass]:
    return _from(view, sorted(view.holding, key=lambda card: -_danger(view, card)))


def _from(view: View, ranked: list[Card]) -> list[Pass]:
    count = view.passers[view.seat]
    return [Pass(view.deck.sorted(cards)) for cards in combinations(ranked[:4], count)]
