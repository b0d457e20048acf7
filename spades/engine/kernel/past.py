"""What the tricks so far have shown: voids, and the one signal.

That is high-low: the higher of two small cards first says "I can trump the third round".
"""

from spades.engine import position as at
from spades.engine.kernel.memory import each
from spades.engine.layout import HIGH_LOW, HONOURS, LOW_HIGH, NO_SIGNAL
from spades.engine.position import RANKS, Position, in_suit


def _played(p: Position, trick: int, seat: int) -> int:
    """A card as it was numbered at the deal, or -1."""
    return (p[at.PAST + trick] >> 8 * seat & 255) - 1


def _leader(p: Position, trick: int) -> int:
    return p[at.PAST + trick] >> 32


def _rounds(p: Position, suit: int, tricks: int) -> int:
    """A mask of those, among the first so many tricks, that were led in this suit."""
    found = 0
    for trick in range(tricks):
        found |= int(_played(p, trick, _leader(p, trick)) // RANKS == suit) << trick
    return found


def lacks(p: Position, seat: int, suit: int) -> bool:
    """Whether a seat has failed to follow this suit."""
    if p[at.VOID + suit] >> seat & 1:
        for trick in each(_rounds(p, suit, at.tricks_done(p) + 1)):
            if _played(p, trick, seat) // RANKS not in (suit, -1):
                return True
    return False


def _signals_apply(p: Position) -> bool:
    """Around a nil, high and low cards have other work to do."""
    return not (p[at.SOLO] or at.any_live_nil(p))


def signal_card(p: Position, seat: int, suit: int) -> int:
    """As a mask, the card that starts a high-low in this suit, if the holding calls for one."""
    held = in_suit(p[at.HELD + seat], suit)
    if not (suit and held.bit_count() == 2 and p[at.HELD + seat] & at.SUIT and _signals_apply(p)):
        return 0
    small = at.as_dealt(p, at.highest(held)) % RANKS >= HONOURS
    return held & -held if small and not _rounds(p, suit, at.tricks_done(p)) else 0


def _signal_given(p: Position, seat: int, suit: int) -> int:
    rounds = _rounds(p, suit, at.tricks_done(p))
    if rounds.bit_count() < 2:
        return NO_SIGNAL
    opening = at.highest(rounds)
    first, second = _played(p, opening, seat), _played(p, at.highest(rounds & rounds - 1), seat)
    for card in (first, second):
        if card // RANKS != suit or card % RANKS < HONOURS:
            return NO_SIGNAL
    if second < first:
        return LOW_HIGH
    earlier, leader = 0, _leader(p, opening)
    for place in range((seat - leader) & 3):
        earlier |= 1 << _played(p, opening, (leader + place) & 3)
    # A card that had to be high to take the lead says nothing about length.
    all_followed = earlier.bit_count() > 1 and in_suit(earlier, suit) == earlier
    return NO_SIGNAL if all_followed and first < at.highest(earlier) < second else HIGH_LOW


def _count_played(p: Position, seat: int, suit: int) -> int:
    count = 0
    for trick in range(at.tricks_done(p) + 1):
        count += _played(p, trick, seat) // RANKS == suit
    return count


def partners_signal(p: Position, seat: int, suit: int) -> int:
    """In a side suit that has been led just twice.

    Not every person signals, so a partner who follows suit after a high-low is read no further.
    """
    partner, twice = seat ^ 2, _rounds(p, suit, at.tricks_done(p)).bit_count() == 2
    if not (suit and twice and _signals_apply(p) and _count_played(p, partner, suit) == 2):
        return NO_SIGNAL
    for other in range(1, 4):
        if _count_played(p, partner, other) > 2 and _signal_given(p, partner, other) == HIGH_LOW:
            return NO_SIGNAL
    return _signal_given(p, partner, suit)
