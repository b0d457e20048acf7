"""Show me: an example deal, played out after each of two choices."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.example import panel

    return [panel.handlers]


FEATURE = Feature(_load)
