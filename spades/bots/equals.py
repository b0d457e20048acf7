"""Touching cards, between which no choice can be a blunder."""

from spades.game.cards import Card, Holding
from spades.game.view import View


def equals(view: View, card: Card) -> Holding:
    """The cards held that do the same job as this one: no unseen card lies between."""
    order, suit = view.deck.order, view.deck.suit[card]
    rivals = [order[other] for other in view.deck.of_suit((*view.unseen, *view.trick.cards), suit)]
    return tuple(
        held
        for held in view.deck.of_suit(view.holding, suit)
        if all((rival < order[held]) == (rival < order[card]) for rival in rivals)
    )
