"""Whether the rest of a hand is settled, whatever anyone plays."""

from spades.bots.learned import position as at
from spades.bots.learned.packing import pack
from spades.bots.learned.position import Position
from spades.bots.tasks import Task
from spades.game.hand import Hand

#: A proof longer than this many cards is given up, and the hand is simply played on.
LONGEST_PROOF = 4000


def is_settled(hand: Hand) -> Task[bool]:
    """Whether every legal line gives each seat the same tricks.

    This reads all four holdings. It says yes only when no decision can matter any more.
    """
    p, numbers = pack(hand.view(hand.turn))
    for seat, holding in enumerate(hand.holdings):
        p[at.HELD + seat] = sum(1 << numbers[card] for card in holding)
    endings: set[tuple[int, ...]] = set()
    seen: set[tuple[int, ...]] = set()
    waiting = [p]
    for step in range(1, LONGEST_PROOF):
        if step % 500 == 0:
            yield
        if not waiting or len(endings) > 1:
            return len(endings) == 1
        p = waiting.pop()
        if p[at.PLAYED] == 4:
            at.close_trick(p)
            key = (*p[at.HELD : at.HELD + 4], *p[at.WON : at.WON + 4], p[at.LEADER], p[at.BROKEN])
            if key in seen:
                continue
            seen.add(key)
        sweeper = _sweeper(p)
        if sweeper is not None:
            p[at.WON + sweeper] += p[at.LEFT]
            endings.add(tuple(p[at.WON : at.WON + 4]))
            continue
        options = at.choices(p)
        while options:
            card = at.lowest(options)
            options ^= 1 << card
            waiting.append(p.copy())
            at.play(waiting[-1], card)
    return False


def _sweeper(p: Position) -> int | None:
    """A seat that takes every trick left: its cards are the top ones, and none can be trumped."""
    if not p[at.LEFT]:
        return p[at.LEADER]
    for seat in range(4):
        held = p[at.HELD + seat]
        tops = not at.run_tops(held) & ~0x0001_0001_0001_0001
        if held.bit_count() == p[at.LEFT] and tops:
            on_lead = seat == p[at.LEADER] and (held & at.SUIT).bit_count() == p[at.OUT]
            if held <= at.SUIT or on_lead:
                return seat
    return None
