"""The ladder: short matches that grow harder, with a crown for each that is won without help."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers
from spades.app.ladder.record import LADDER, crowned, offers, shown


def _load() -> Sequence[Handlers]:
    from spades.app.ladder import climbing

    return [climbing.handlers]


FEATURE = Feature(_load, [LADDER], on_outcome=crowned, shown=shown, offers=offers)
