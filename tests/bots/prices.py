from spades.engine import position as at
from spades.engine.layout import HABIT
from spades.engine.module import compiled, zeros
from spades.engine.packing import pack
from spades.engine.weights import networks


def prices(view):
    """What each legal card pays for the customs that it breaks."""
    (p, numbers), found = pack(view), zeros(at.CARD_LIMIT)
    compiled.weigh_cards(networks(view.rules.solo), p, zeros(at.CARD_LIMIT), found)
    return {card: found[numbers[card]] for card in view.legal_cards}


def customary_cards(view):
    return tuple(card for card, price in prices(view).items() if price < HABIT)
