"""How a holding is laid out: in the player's own order, and on a phone in two rows."""

from collections.abc import Mapping

from spades.game.cards import Deck, Holding


def in_suits(cards: Holding, deck: Deck, preferences: Mapping[str, str]) -> list[Holding]:
    """Each suit that is held."""
    step = 1 if preferences["ranks"] == "rising" else -1
    ranked = deck.sorted(cards)[::step]
    return [run for suit in preferences["suits"] if (run := deck.of_suit(ranked, suit))]
