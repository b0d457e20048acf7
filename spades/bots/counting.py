"""Sizing up a holding before play: its tricks, and its danger as a nil.

`likely_tricks` is the bots' estimate, in fractions. `count_of` is the count that a player would say
aloud, in whole tricks and maybes.
"""

from functools import lru_cache
from typing import NamedTuple

from spades.engine.packing import as_dealt, mask
from spades.engine.position import sure_spades
from spades.game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Deck, Holding, Suit

SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)


def depths(deck: Deck, holding: Holding, suit: Suit) -> list[int]:
    """How many cards outrank each one held in a suit, from the highest held down."""
    return [depth for depth, card in enumerate(reversed(deck.suits[suit])) if card in holding]


def top_spades(deck: Deck, holding: Holding) -> Holding:
    """The high ones that have a small one to play under each higher spade that is out."""
    reach = min(4, len(deck.of_suit(holding, SPADES)))
    return tuple([card for card in deck.suits[SPADES][::-1][:reach] if card in holding])


def long_spades(deck: Deck, holding: Holding) -> int:
    """Those beyond a fair share of the suit."""
    return max(0, len(deck.of_suit(holding, SPADES)) - len(deck.suits[SPADES]) // 4)


@lru_cache(maxsize=512)
def likely_tricks(deck: Deck, holding: Holding) -> float:
    spades, high = depths(deck, holding, SPADES), len(top_spades(deck, holding))
    long = min(long_spades(deck, holding), len(spades) - high)
    tricks, ruffs = high + 0.9 * long, 0.0
    if high and spades[0]:
        # Without the top spade, the small ones that guard an honour cannot all win by length too.
        tricks -= 0.2 if spades[0] == 1 else 0.5 * (long > 0)
    for suit in SIDE_SUITS:
        held = depths(deck, holding, suit)
        if 0 in held:
            tricks += 1 if len(held) < 6 else 0.8
        if 1 in held and len(held) > 1:
            tricks += (0.9 if 0 in held else 0.7) * (1 if len(held) < 5 else 0.6)
        if 2 in held and 2 < len(held) < 5:
            tricks += 0.35 if held[0] < 2 else 0.2
        ruffs += (1.6, 0.9, 0.3, 0)[min(len(held), 3)]
    return tricks + min(ruffs, 0.75 * (len(spades) - high - long))


@lru_cache(maxsize=512)
def nil_chance(deck: Deck, holding: Holding) -> float:
    """A rough chance of losing every trick: each suit needs low cards to play under the leads."""
    spades = depths(deck, holding, SPADES)
    chance = (1, 1, 0.97, 0.85, 0.35, 0.05)[min(len(spades), 5)]
    for place, depth in enumerate(spades):
        chance *= (0, 0.33, 0.55, 0.72, 0.84, 0.93, 1)[min(max(0, depth - 2 * place), 6)]
    for suit in SIDE_SUITS:
        held = depths(deck, holding, suit)
        for guards, depth in enumerate(reversed(held[-3:])):
            chance *= 1 - max(0, 6 - guards - depth) * (0.075, 0.06, 0.04)[guards]
        if len(held) < 2:
            chance *= 1.06
    return min(chance, 0.97)


def sure_tricks(deck: Deck, holding: Holding, out: Holding) -> int:
    """Spades that must win however the cards lie."""
    return sure_spades(mask(holding, as_dealt(deck)), mask(out, as_dealt(deck)))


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
    spades, tops = deck.of_suit(holding, SPADES), [*top_spades(deck, holding)]
    spent = 1 + deck.suits[SPADES][::-1].index(tops[-1]) if tops else 0
    long = min(long_spades(deck, holding), len(spades) - spent)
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
