"""Same cards, no luck: the hand again, with the Expert in a person's seat."""

from collections.abc import Sequence

from spades.bots.customs import Customs
from spades.bots.levels import think
from spades.bots.tasks import Task
from spades.game.hand import Hand


def replayed(hand: Hand, levels: Sequence[str | None], customs: Sequence[Customs]) -> Task[Hand]:
    """The same deal at the same score. The Expert takes any seat that has no level."""
    hand = hand.rewound()
    while not hand.over:
        seat = hand.turn
        action = yield from think(levels[seat] or "expert", hand.view(seat), customs[seat])
        hand = hand.apply(action)
        yield
    return hand
