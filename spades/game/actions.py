"""What a seat can do on its turn. `str` writes an action, and `read_action` reads it back."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from spades.game.bids import BIDS, Bid, read_bid
from spades.game.cards import Card, Holding, parse_card


class Look(Enum):
    """Turning up one's cards, and so giving up the chance to bid blind."""

    LOOK = "look"

    def __str__(self) -> str:
        return self.value


class Pass(NamedTuple):
    cards: Holding

    def __str__(self) -> str:
        return "+".join(self.cards) + "+" * (len(self.cards) == 1)


class Play(NamedTuple):
    card: Card

    def __str__(self) -> str:
        return self.card


Action = Look | Bid | Pass | Play
LOOK = Look.LOOK


@lru_cache(maxsize=256)
def read_action(word: str) -> Action:
    if word == str(LOOK):
        return LOOK
    if word in BIDS or word.isdecimal():
        return read_bid(word)
    if "+" in word:
        return Pass(tuple(parse_card(card) for card in word.split("+") if card))
    return Play(parse_card(word))


def cards_of(action: Action) -> Holding:
    """The cards that it takes from a holding."""
    match action:
        case Play(card):
            return (card,)
        case Pass(cards):
            return cards
    return ()
