"""Same cards, no luck: the hand again, with the Expert in a person's seat."""

from collections.abc import Sequence

from spades.bots.levels import think
from spades.bots.tasks import Task
from spades.game.hand import Hand


def replayed(hand: Hand, levels: Sequence[str | None]) -> Task[Hand]:
    """The same deal at the same score. The Expert takes any seat that has no level."""
    hand = hand.rewound()
    while not hand.over:
        hand = hand.apply((yield from think(levels[hand.turn] or "expert", hand.view(hand.turn))))
        yield
    return hand
