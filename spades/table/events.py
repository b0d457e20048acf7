"""What happened at the table, as each seat is told it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from spades.game.actions import Action, Pass
from spades.game.hand import Hand
from spades.game.rules import Rules
from spades.game.seats import Seat

Happening = Literal[
    "dealt", "acted", "broke spades", "won trick", "sank nil", "took back", "finished"
]


class Event(NamedTuple):
    kind: Happening
    seat: Seat
    action: Action | None = None

    def known_to(self, seat: Seat, rules: Rules) -> "Event":
        """Passed cards are seen only by the side that exchanges them."""
        return self if rules.side_of(seat) == rules.side_of(self.seat) else self.covered()

    def covered(self) -> "Event":
        return self._replace(action=Pass(())) if isinstance(self.action, Pass) else self


def events_of(before: Hand, after: Hand) -> Iterator[Event]:
    """What one action brought about."""
    yield Event("acted", before.turn, after.actions[-1])
    if after.broken and not before.broken and before.rules.spades_lead == "broken":
        yield Event("broke spades", before.turn)
    if len(after.tricks) > len(before.tricks):
        winner = after.tricks[-1].winner
        yield Event("won trick", winner)
        if before.view(winner).live_nil(winner):
            yield Event("sank nil", winner)
