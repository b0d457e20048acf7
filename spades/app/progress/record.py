"""What this feature saves, and how each game goes into it."""

from typing import Annotated, NamedTuple

from spades.app.core.history import Entry, Unread, opened
from spades.app.core.profile import Outcome, Part, Profile
from spades.app.progress.statistics import Statistics
from spades.game.codec import Count, Within
from spades.table.game import Game
from spades.table.kinds import DAILY

MOST_GRADED = 3


class GradedDaily(NamedTuple):
    """A daily is in no statistics, and the next may replace it before it is graded."""

    entry: Entry
    graded: Count = 0


STATISTICS = Part(
    "statistics", "statistics", Statistics, Statistics(), scored=lambda each: each.totals
)
FRIENDS_STATISTICS = Part("friends_statistics", "matches with friends", Statistics, Statistics())
#: See skill.py, which reads it only when it is wanted.
PROGRESS: Part[Unread | None] = Part("progress", "puzzles and rating", Unread | None, None)
GRADED_DAILIES: Part[tuple[GradedDaily, ...]] = Part(
    "graded_dailies",
    "latest dailies",
    Annotated[tuple[GradedDaily, ...], Within(0, MOST_GRADED)],
    (),
)


def statistics_for(game: Game) -> Part[Statistics]:
    return FRIENDS_STATISTICS if game.kind.shared else STATISTICS


def _with_daily(profile: Profile, game: Game) -> Profile:
    kept = {each.entry.id: each for each in profile[GRADED_DAILIES]}
    old = kept.get(game.id)
    if len(game.match.finished_hands) <= (old.entry.hands if old else 0):
        return profile
    kept[game.id] = GradedDaily(Entry.of(game.known_to(game.seat)), old.graded if old else 0)
    return profile.having(GRADED_DAILIES, (*kept.values(),)[-MOST_GRADED:])


def game_to_grade(profile: Profile, game_id: str) -> Game:
    dailies = (
        opened(each.entry.game) for each in profile[GRADED_DAILIES] if each.entry.id == game_id
    )
    return next(dailies, None) or profile.find(game_id)


def counted(profile: Profile, outcome: Outcome) -> Profile:
    game, since, stopped = outcome
    if game.kind == DAILY:
        return _with_daily(profile, game)
    if game.kind.deals:
        return profile
    statistics = profile[part := statistics_for(game)].skipping(game, since)
    return profile.having(part, statistics.counted(game, abandoned=stopped == "abandoned"))


def ungraded(profile: Profile) -> list[tuple[str, int]]:
    """The games with a hand still to be graded, and the first such hand. The last goes first."""
    hands = {entry.id: entry.hands for entry in profile.past}
    hands |= {game.id: len(game.match.finished_hands) for game in profile.games}
    found = profile[FRIENDS_STATISTICS].ungraded() | profile[STATISTICS].ungraded()
    for entry, graded in profile[GRADED_DAILIES]:
        hands[entry.id], found[entry.id] = entry.hands, graded
    return [(game_id, first) for game_id, first in found.items() if first < hands.get(game_id, 0)]
