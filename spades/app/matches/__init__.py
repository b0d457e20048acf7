"""Starting a match against the bots."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.matches import starting

    return [starting.handlers]


FEATURE = Feature(_load)
