"""Preferences, and the convention card."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.settings import preferences

    return [preferences.handlers]


FEATURE = Feature(_load)
