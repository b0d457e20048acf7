"""First tries at the daily challenge, and the streak of days that they make."""

from datetime import date
from typing import Annotated, NamedTuple

from spades.game.codec import Count, Score, Within
from spades.table.game import Game, GameId, Points, points_of
from spades.table.kinds import DAILY_DEALS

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
