"""The table: bids and cards, the bots' turns, hints and the score."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers
from spades.app.play.ahead import think_ahead
from spades.app.play.moves import keep_customs
from spades.app.play.pacing import next_step


def _load() -> Sequence[Handlers]:
    from spades.app.play import moves, table

    return [moves.handlers, table.handlers]


FEATURE = Feature(_load, before_drawing=keep_customs, think_ahead=think_ahead, next_step=next_step)
