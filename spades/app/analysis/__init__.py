"""The analysis board: any hand, typed in or borrowed, to step through and ask about."""

from collections.abc import Sequence

from spades.app.analysis.record import ANALYSIS
from spades.app.core.feature import Feature, Handlers


def _load() -> Sequence[Handlers]:
    from spades.app.analysis import form, opening, panel, stepping

    return [opening.handlers, form.handlers, stepping.handlers, panel.handlers]


FEATURE = Feature(_load, [ANALYSIS])
