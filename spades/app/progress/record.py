"""What this feature saves, and how each game goes into it."""

from spades.app.core.history import Unread
from spades.app.core.profile import Outcome, Part, Profile
from spades.app.progress.statistics import Statistics
from spades.table.game import Game

STATISTICS = Part(
    "statistics", "statistics", Statistics, Statistics(), scored=lambda each: each.totals
)
FRIENDS_STATISTICS = Part("friends_statistics", "matches with friends", Statistics, Statistics())
#: See skill.py, which reads it only when it is wanted.
PROGRESS: Part[Unread | None] = Part("progress", "puzzles and rating", Unread | None, None)


def statistics_for(game: Game) -> Part[Statistics]:
    return FRIENDS_STATISTICS if game.kind.shared else STATISTICS


def counted(profile: Profile, outcome: Outcome) -> Profile:
    game, since, stopped = outcome
    if game.kind.deals:
        return profile
    statistics = profile[part := statistics_for(game)].skipping(game, since)
    return profile.having(part, statistics.counted(game, abandoned=stopped == "abandoned"))


def ungraded(profile: Profile) -> list[tuple[str, int]]:
    """The matches with a hand still to be graded, and the first such hand. The last goes first."""
    hands = {entry.id: entry.hands for entry in profile.past}
    hands |= {game.id: len(game.match.finished_hands) for game in profile.games}
    found = profile[FRIENDS_STATISTICS].ungraded() | profile[STATISTICS].ungraded()
    return [(game_id, first) for game_id, first in found.items() if first < hands.get(game_id, 0)]
