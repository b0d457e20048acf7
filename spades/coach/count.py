"""A holding counted as a player would count it."""

from typing import NamedTuple

from spades.bots.counting import SIDE_SUITS, depths, sure_tricks
from spades.game.cards import SPADES, Deck, Holding, Suit


class Count(NamedTuple):
    tops: Holding
    long_spades: int
    ruffs: tuple[Suit, ...]
    #: Each of these wins about half the time.
    maybe_cards: Holding
    maybe_long: bool
    maybe_ruffs: tuple[Suit, ...]

    @property
    def tricks(self) -> int:
        return len(self.tops) + self.long_spades + len(self.ruffs)

    @property
    def maybes(self) -> int:
        return len(self.maybe_cards) + self.maybe_long + len(self.maybe_ruffs)


def count_of(deck: Deck, holding: Holding) -> Count:
    spades = deck.of_suit(holding, SPADES)[::-1]
    # A high spade needs a small one to play under each higher spade that is out.
    tops = [
        card
        for card, depth in zip(spades, depths(deck, holding, SPADES), strict=True)
        if depth < min(4, len(spades))
    ]
    spent = 1 + deck.suits[SPADES][::-1].index(tops[-1]) if tops else 0
    long = max(0, len(spades) - max(spent, len(deck.suits[SPADES]) // 4))
    maybes, lengths = [], {}
    for suit in SIDE_SUITS:
        held = deck.of_suit(holding, suit)[::-1]
        lengths[suit] = len(held)
        for card, depth in zip(held, depths(deck, holding, suit), strict=True):
            # The longer a suit is here, the sooner somebody else can trump it.
            if depth == 0 or (depth == 1 and 1 < len(held) < 5):
                tops.append(card)
            elif depth < min(3, len(held)) and len(held) + depth < 7:
                maybes.append(card)
    short = sorted((suit for suit in lengths if lengths[suit] < 3), key=lengths.__getitem__)
    short = short[: len(spades) - len(deck.of_suit(tops, SPADES)) - long]
    ruffs, maybe_ruffs = ([s for s in short if (lengths[s] < 2) == sure] for sure in (True, False))
    # Unless the spades are solid, one long one goes to an opponent who is as long.
    out = tuple(card for card in deck.suits[SPADES] if card not in holding)
    doubt = long > 0 and sure_tricks(deck, holding, out) < len(deck.of_suit(tops, SPADES)) + long
    return Count(tuple(tops), long - doubt, tuple(ruffs), tuple(maybes), doubt, tuple(maybe_ruffs))
