"""What this feature saves: the days played, with their streak, and the challenges."""

from datetime import date
from typing import Annotated, NamedTuple

from spades.app.core.games import NEW_GAME
from spades.app.core.history import Unread
from spades.app.core.profile import GAMES, Part
from spades.app.core.state import Notice, State
from spades.app.core.undo import undoable
from spades.app.words.names import day_name
from spades.bots.levels import VERSION
from spades.game.codec import Count, Score, Within
from spades.table.game import Game, GameId, Name, points_of
from spades.table.kinds import CHALLENGE, DAILY, DAILY_DEALS, MATCH, REHEARSAL

#: Enough for the calendar's three months.
MOST_RESULTS = 100


class Result(NamedTuple):
    """A first try at a daily. It outlasts that day's standings."""

    id: GameId
    date: date
    bots: Count
    #: Each deal's points for the player's side, less the other side's.
    margins: Annotated[tuple[Score, ...], Within(DAILY_DEALS, DAILY_DEALS)]
    #: The Expert's, which is all that older saves were measured against.
    par: Annotated[tuple[Score, ...], Within(0, DAILY_DEALS)]
    streak: Count
    #: Its matchpoints, once the field has played.
    percent: Annotated[int, Within(0, 100)] | None = None


class Dailies(NamedTuple):
    results: Annotated[tuple[Result, ...], Within(0, MOST_RESULTS)] = ()
    best_streak: Count = 0

    def on(self, day: date | None) -> Result | None:
        return next((result for result in self.results if result.date == day), None)

    def streak(self, today: date) -> int:
        """Tomorrow's result counts too, for a player who has travelled west."""
        return max((r.streak for r in self.results if abs((today - r.date).days) <= 1), default=0)

    def counted(self, game: Game) -> "Dailies":
        if not game.over or self.on(game.date):
            return self
        points = map(points_of, game.match.hands)
        margins = tuple(2 * each[game.side] - sum(each) for each in points)
        result = Result(game.id, game.date, game.notes[0].bots, margins, (), 1)
        results = sorted([*self.results, result], key=lambda r: r.date)
        # Days can be played out of order, so one result may join two runs.
        for place, later in enumerate(results[1:]):
            if (later.date - results[place].date).days == 1:
                results[place + 1] = later._replace(streak=results[place].streak + 1)
        best = max(self.best_streak, *(each.streak for each in results))
        return Dailies(tuple(results[-MOST_RESULTS:]), best)

    def scored(self, day: date, percent: int) -> "Dailies":
        if not (old := self.on(day)) or old.percent == percent:
            return self
        results = (r._replace(percent=percent) if r is old else r for r in self.results)
        return self._replace(results=tuple(results))


class Challenges(NamedTuple):
    #: What the player is called in other people's standings.
    name: Name = ""
    #: Whether there are deals to replay.
    waiting: bool = False
    #: See shelf.py, which reads it only when it is wanted.
    shelf: Unread | None = None


DAILIES = Part("dailies", "daily results", Dailies, Dailies(), scored=lambda each: each.results)
CHALLENGES = Part("challenges", "challenges", Challenges, Challenges(), scored=lambda c: c.shelf)
#: First tries, at the daily and at any other challenge; and a try at either for practice.
DAILY_TRY, OTHER_TRY, PRACTICE = (GAMES[kind.name] for kind in (DAILY, CHALLENGE, REHEARSAL))


def expire(state: State) -> None:
    """A daily that was begun may be finished the next day. After that its deals are only practice.

    So are those of a day still to come, which only a wrong clock could have dealt.
    """
    daily, practice = state[DAILY_TRY], state[PRACTICE]
    if not daily or daily.over:
        return
    if -1 <= (state.today - daily.date).days <= daily.begun:
        if daily.notes[0].bots != VERSION and not daily.begun:
            # Today's bots bid it afresh, so that it can be ranked.
            state[DAILY_TRY] = daily.with_hand(daily.hand.rewound()).noted(0, bots=VERSION)
            state.moved()
        return
    on_table, state[DAILY_TRY] = state.profile.game is daily, None
    if daily.begun:
        before, state[PRACTICE] = state.profile, daily._replace(kind=REHEARSAL)
        if practice and practice.under_way:
            undoable(state, NEW_GAME, before)
    if on_table:
        state.set(table=REHEARSAL.name if daily.begun else MATCH.name)
        state.moved()
        left = "You can finish it for practice" if daily.begun else "Today's is in the menu"
        state.tell(Notice(f"The daily challenge of {day_name(daily.date)} has closed. {left}."))
