"""Puzzles, shipped and made of the player's own mistakes. It builds on progress and analysis."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.puzzles import solving

    return [solving.handlers]


FEATURE = Feature(_load)
