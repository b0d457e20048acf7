"""First tries at the daily challenge, and the streak of days that they make."""

from datetime import date
from typing import Annotated, NamedTuple

from spades.app.core.games import NEW_GAME
from spades.app.core.profile import GAMES, Outcome, Part, Profile
from spades.app.core.state import Notice, Offer, State, Values
from spades.app.core.undo import undoable
from spades.app.words.names import day_name, plural
from spades.game.codec import Count, Score, Within
from spades.table.game import Game, GameId, Points, points_of
from spades.table.kinds import DAILY, DAILY_DEALS, MATCH, REHEARSAL

MOST_RESULTS = 60


class Result(NamedTuple):
    """Each figure is one deal's points for the player's side, less the other side's."""

    id: GameId
    date: date
    bots: Count
    margins: Annotated[tuple[Score, ...], Within(DAILY_DEALS, DAILY_DEALS)]
    #: The Expert's, as far as they have been worked out.
    par: Annotated[tuple[Score, ...], Within(0, DAILY_DEALS)]
    streak: Count

    @property
    def leads(self) -> list[int]:
        """Each deal's lead over the Expert, once all four are known."""
        known = len(self.par) == len(self.margins)
        return (
            [mine - par for mine, par in zip(self.margins, self.par, strict=True)] if known else []
        )


class Dailies(NamedTuple):
    results: Annotated[tuple[Result, ...], Within(0, MOST_RESULTS)] = ()
    best_streak: Count = 0

    def on(self, day: date) -> Result | None:
        return next((result for result in self.results if result.date == day), None)

    def streak(self, today: date) -> int:
        """Tomorrow's result counts too, for a player who has travelled west."""
        return max((r.streak for r in self.results if abs((today - r.date).days) <= 1), default=0)

    def counted(self, game: Game) -> "Dailies":
        first = self.on(game.date)
        if not game.over or (first and first.id != game.id):
            return self

        def margin(points: Points) -> int:
            return 2 * points[game.side] - sum(points)

        margins = tuple(margin(points_of(hand)) for hand in game.match.hands)
        par = tuple(margin(note.par) for note in game.notes if note.par)
        streak = first.streak if first else 1
        result = Result(game.id, game.date, game.notes[0].bots, margins, par, streak)
        if result == first:
            return self
        results = sorted([*(r for r in self.results if r != first), result], key=lambda r: r.date)
        # Days can be played out of order, so one result may join two runs.
        for place, later in enumerate(results[1:]):
            if (later.date - results[place].date).days == 1:
                results[place + 1] = later._replace(streak=results[place].streak + 1)
        best = max(self.best_streak, *(each.streak for each in results))
        return Dailies(tuple(results[-MOST_RESULTS:]), best)


DAILIES = Part("dailies", "daily results", Dailies, Dailies(), scored=lambda each: each.results)
#: The try that counts, and one for practice.
TRY, PRACTICE = GAMES[DAILY.name], GAMES[REHEARSAL.name]


def counted(profile: Profile, outcome: Outcome) -> Profile:
    counts = outcome.game.kind == DAILY
    return profile.having(DAILIES, profile[DAILIES].counted(outcome.game)) if counts else profile


def without_par(profile: Profile) -> list[int]:
    """The finished hands that the Expert has yet to play."""
    daily = profile[TRY]
    return (
        [n for n, note in enumerate(daily.notes[: len(daily.match.finished_hands)]) if not note.par]
        if daily
        else []
    )


def leads(state: State) -> Values:
    game = state.sight.game
    return {"daily_leads": next((r.leads for r in state[DAILIES].results if r.id == game.id), [])}


def offers(state: State) -> list[Offer]:
    streak = state[DAILIES].streak(state.today)
    status = plural(streak, "{n} day in a row", "{n} days in a row") if streak else "Four deals"
    return [Offer(10, "calendar", "Daily challenge", status, "daily")]


def expire(state: State) -> None:
    """One that was begun may be finished the next day. After that its deals are only practice.

    So are those of a day still to come, which only a wrong clock could have dealt.
    """
    daily, practice = state[TRY], state[PRACTICE]
    if not daily or daily.over or -1 <= (state.today - daily.date).days <= daily.begun:
        return
    on_table, state[TRY] = state.profile.game is daily, None
    if daily.begun:
        before, state[PRACTICE] = state.profile, daily._replace(kind=REHEARSAL)
        if practice and practice.under_way:
            undoable(state, NEW_GAME, before)
    if on_table:
        state.set(table=REHEARSAL.name if daily.begun else MATCH.name)
        state.moved()
        left = "You can finish it for practice" if daily.begun else "Today's is in the menu"
        state.tell(Notice(f"The daily challenge of {day_name(daily.date)} has closed. {left}."))
