"""The daily challenge's own panel: today's standings, the streak, and a calendar of past days."""

from datetime import date, timedelta
from typing import NamedTuple

from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.profile import Profile
from spades.app.core.state import Fields, State, Values
from spades.app.duplicate.panels import challenge_values
from spades.app.duplicate.record import DAILIES, DAILY_TRY
from spades.app.duplicate.terms import Terms

MONTHS_BACK = 2

handlers = Handlers(__name__)


class Daily(NamedTuple):
    #: How many months the calendar is turned back.
    back: int = 0
    name: str = "daily"


def _open(_: State, fields: Fields) -> Daily:
    return Daily(number(fields, "back", MONTHS_BACK) if "back" in fields else 0)


def _weeks(first: date) -> list[list[date | None]]:
    """Of the month that begins on this day, from Monday."""
    days = [first + timedelta(n - first.weekday()) for n in range(6 * 7)]
    inside = [day if day.month == first.month else None for day in days]
    return [week for start in range(0, len(days), 7) if any(week := inside[start : start + 7])]


@handlers.panel("daily", opens=_open)
def daily_values(state: State, panel: Daily) -> Values:
    dailies, game, first = state[DAILIES], state[DAILY_TRY], state.today.replace(day=1)
    for _ in range(panel.back):
        first = (first - timedelta(1)).replace(day=1)
    # One that was begun before midnight and is still on the table is the one to report.
    day = game.date if game and game is state.profile.game and game.over else state.today
    return challenge_values(state, Terms.daily(day)) | {
        "done_today": bool(dailies.on(state.today)),
        "streak": dailies.streak(state.today),
        "best_streak": dailies.best_streak,
        "month": first,
        "weeks": _weeks(first),
        "results": {result.date: result for result in dailies.results},
        "earliest": panel.back == MONTHS_BACK,
        "seed_of": lambda day: Terms.daily(day).seed,
    }


@handlers.link("daily")
def follow(state: State, _: str) -> None:
    state.show(Daily())


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    return {"Daily results": str(len(profile[DAILIES].results))}
