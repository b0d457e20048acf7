"""The score of a match played with real cards."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers
from spades.app.core.state import State
from spades.app.scorepad.record import SCOREPAD, Pad


def _reopen(state: State) -> None:
    """Phones reload a tab left idle, as one is while real cards are played."""
    if state.profile.settings.scorepad_open:
        state.panel = Pad()


def _note_if_open(state: State) -> None:
    is_open = bool(state[SCOREPAD]) and isinstance(state.panel, Pad)
    if is_open != state.profile.settings.scorepad_open:
        state.set(scorepad_open=is_open)


def _load() -> Sequence[Handlers]:
    from spades.app.scorepad import details, entering, penalties, sheet

    return [sheet.handlers, entering.handlers, penalties.handlers, details.handlers]


FEATURE = Feature(_load, [SCOREPAD], on_load=_reopen, before_drawing=_note_if_open)
