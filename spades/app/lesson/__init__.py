"""Learn by playing: a few steps with tiny hands, and then a first match with the coach watching."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers
from spades.app.core.profile import Profile
from spades.app.core.state import State
from spades.app.lesson.record import LESSON, is_running, offers, shown


def _load() -> Sequence[Handlers]:
    from spades.app.lesson import teaching

    return [teaching.handlers]


def _on_load(state: State) -> None:
    if is_running(state.profile):
        from spades.app.lesson import teaching

        teaching.introduce(state)


def _overlay(profile: Profile) -> Handlers | None:
    if not is_running(profile):
        return None
    from spades.app.lesson import table

    return table.handlers


def _next_step(state: State) -> int | None:
    if not is_running(state.profile):
        return None
    from spades.app.lesson import table

    return table.next_step(state)


FEATURE = Feature(
    _load,
    [LESSON],
    on_load=_on_load,
    shown=shown,
    offers=offers,
    overlay=_overlay,
    next_step=_next_step,
)
