"""Today, and the way to everything else."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.menu import menu

    return [menu.handlers]


FEATURE = Feature(_load)
