"""Links to a finished hand: to play its cards, or to look through it."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.sharing import hands

    return [hands.handlers]


FEATURE = Feature(_load)
