"""Looking back at a finished hand or match."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.review import report, review

    return [review.handlers, report.handlers]


FEATURE = Feature(_load)
