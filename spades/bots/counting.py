"""Sizing up a holding before play: its tricks, and its danger as a nil."""

from functools import lru_cache

from spades.game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Deck, Holding, Suit

SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)


def depths(deck: Deck, holding: Holding, suit: Suit) -> list[int]:
    """How many cards outrank each one held in a suit, from the highest held down."""
    return [depth for depth, card in enumerate(reversed(deck.suits[suit])) if card in holding]


@lru_cache(maxsize=512)
def likely_tricks(deck: Deck, holding: Holding) -> float:
    spades = depths(deck, holding, SPADES)
    # A high spade wins if there are enough small ones to play under the higher cards that are out.
    high = sum(
        depth < 4 and depth - place <= len(spades) - 1 - place for place, depth in enumerate(spades)
    )
    fair_share = len(deck.suits[SPADES]) // 4
    long = min(max(0, len(spades) - fair_share), len(spades) - high)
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
    """Spades that must win however the cards lie: each higher one that is out kills only one."""
    sure = threats = 0
    for card in reversed(deck.suits[SPADES]):
        if card in out:
            threats += 1
        elif card in holding:
            sure += not threats
            threats = max(0, threats - 1)
    return sure
