"""The history: recent matches and other games, each a way to its review."""

from spades.app.core.feature import Handlers
from spades.app.core.history import MOST_MATCHES, Entry
from spades.app.core.profile import FRIENDS_HISTORY, HISTORY, Profile
from spades.app.core.state import Panel, State, Values
from spades.app.progress.record import FRIENDS_STATISTICS, STATISTICS
from spades.app.progress.statistics import ALL

handlers = Handlers(__name__)


@handlers.panel("history")
def history_values(state: State, _: Panel) -> Values:
    live, games = state.profile.match, state.profile.games
    return {
        "live": live.begun and Entry.of(live),
        "entries": state[HISTORY],
        "with_friends": state[FRIENDS_HISTORY],
        "shared": [
            Entry.of(g) for g in games if g.kind.shared and g.match.finished_hands and not g.over
        ],
        "others": [g.known_to(g.seat) for g in games if g.kind.deals and g.match.finished_hands],
        "most": MOST_MATCHES,
    }


@handlers.summary()
def summary(profile: Profile) -> dict[str, str]:
    total, friends = profile[STATISTICS].total(ALL), profile[FRIENDS_STATISTICS].total(ALL)
    return {
        "Matches played": str(total["won"] + total["lost"]),
        "Hands played": str(total["hands"] + friends["hands"]),
        "Matches to review": str(len(profile[HISTORY])),
        "Matches with friends": str(len(profile[FRIENDS_HISTORY])),
    }
