"""Duplicate: deals that everyone plays from the same seat. The daily is one such challenge."""

from collections.abc import Sequence

from spades.app.core.feature import Feature, Handlers
from spades.app.core.profile import Outcome, Profile
from spades.app.core.state import Offer, State, Values
from spades.app.duplicate.record import CHALLENGES, DAILIES, expire


def _load() -> Sequence[Handlers]:
    from spades.app.duplicate import arrivals, daily, making, panels, playing

    return [playing.handlers, arrivals.handlers, daily.handlers, panels.handlers, making.handlers]


def _counted(profile: Profile, outcome: Outcome) -> Profile:
    if not outcome.game.seed:
        return profile
    from spades.app.duplicate import shelf

    return shelf.counted(profile, outcome)


def _shown(state: State) -> Values:
    game, view, _ = state.sight
    if not game.seed or view.phase != "over":
        return {"duplicate": None}
    from spades.app.duplicate import so_far

    return {"duplicate": so_far.at_table(state.profile, game)}


def _offers(state: State) -> Sequence[Offer]:
    from spades.app.duplicate import today

    return today.offers(state)


FEATURE = Feature(
    _load,
    [DAILIES, CHALLENGES],
    on_load=expire,
    before_command=expire,
    on_outcome=_counted,
    idle_work=lambda profile: "replay-deals" if profile[CHALLENGES].waiting else None,
    shown=_shown,
    offers=_offers,
)
