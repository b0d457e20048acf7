"""How the player is doing: history, statistics, the rating and their mistakes."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers
from spades.app.core.state import Offer, State
from spades.app.progress.record import (
    FRIENDS_STATISTICS,
    GRADED_DAILIES,
    PROGRESS,
    STATISTICS,
    counted,
    ungraded,
)


def _load() -> Sequence[Handlers]:
    from spades.app.progress import figures, past, rating

    return [rating.handlers, figures.handlers, past.handlers]


def _offers(state: State) -> Sequence[Offer]:
    from spades.app.progress import today

    return today.offers(state)


FEATURE = Feature(
    _load,
    [STATISTICS, FRIENDS_STATISTICS, PROGRESS, GRADED_DAILIES],
    on_outcome=counted,
    idle_work=lambda profile: "grade" if ungraded(profile) else None,
    offers=_offers,
)
