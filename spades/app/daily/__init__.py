"""The daily challenge: four deals, the same for everyone."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers
from spades.app.daily.record import DAILIES, counted, expire, leads, offers, without_par


def _load() -> Sequence[Handlers]:
    from spades.app.daily import challenge

    return [challenge.handlers]


FEATURE = Feature(
    _load,
    [DAILIES],
    on_load=expire,
    before_command=expire,
    on_outcome=counted,
    idle_work=lambda profile: "daily-par" if without_par(profile) else None,
    shown=leads,
    offers=offers,
)
