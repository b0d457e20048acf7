"""Export and import, and the list of what has been set aside."""

from collections.abc import Sequence

from spades.app.backup.warnings import greet_new_app, warn_if_perishable
from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.backup import commands

    return [commands.handlers]


FEATURE = Feature(_load, on_load=greet_new_app, before_drawing=warn_if_perishable)
