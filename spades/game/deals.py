"""Shuffling and dealing, from the system's randomness or from a seed."""

import hashlib
import secrets
from collections.abc import Callable

from spades.game.cards import Deck, Holding
from spades.game.seats import SEATS

Deal = tuple[Holding, ...]

#: Draws evenly from 0 up to, but not including, its argument.
Draw = Callable[[int], int]


def seeded(seed: str) -> Draw:
    """Draws that every interpreter repeats, which `random` does not promise."""
    state = hashlib.sha256(seed.encode(errors="surrogatepass")).digest()
    pool, span = 0, 1

    def draw(bound: int) -> int:
        nonlocal state, pool, span
        # With 64 bits to spare, no remainder is favoured by more than one part in 2**64.
        while span < bound << 64:
            state = hashlib.sha256(state).digest()
            pool, span = pool << 256 | int.from_bytes(state), span << 256
        pool, value = divmod(pool, bound)
        span //= bound
        return value

    return draw


def shuffled_deal(deck: Deck, draw: Draw = secrets.randbelow) -> Deal:
    cards = list(deck.cards)
    for last in range(len(cards) - 1, 0, -1):
        other = draw(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(deck.sorted(cards[seat::4]) for seat in SEATS)


def numbered_deal(deck: Deck, seed: str, number: int) -> Deal:
    """One of a series that is the same on every device."""
    return shuffled_deal(deck, seeded(f"{seed} {number}"))
