"""First tries at the daily challenge, and the streak of days that they make."""

from datetime import date
from typing import Any, NamedTuple

from spades.app.records.game import Game, points_of
from spades.coach.duplicate import DAILY_DEALS
from spades.game.reading import integer, listed, read_date, record, string
from spades.game.seats import THEM, US

MOST_RESULTS = 60


class Result(NamedTuple):
    """Each figure is one deal's points for South's side, less the other side's."""

    id: str
    date: str
    bots: int
    margins: tuple[int, ...]
    #: The Expert's, as far as they have been worked out.
    par: tuple[int, ...]
    streak: int

    @property
    def leads(self) -> list[int]:
        """Each deal's lead over the Expert, once all four are known."""
        known = len(self.par) == len(self.margins)
        return (
            [mine - par for mine, par in zip(self.margins, self.par, strict=True)] if known else []
        )


class Dailies(NamedTuple):
    results: tuple[Result, ...] = ()
    best_streak: int = 0

    def on(self, day: str, days_before: int = 0) -> Result | None:
        wanted = date.fromisoformat(day).toordinal() - days_before
        found = (r for r in self.results if date.fromisoformat(r.date).toordinal() == wanted)
        return next(found, None)

    def streak(self, today: str) -> int:
        latest = self.on(today) or self.on(today, 1)
        return latest.streak if latest else 0

    def counts(self, game: Game) -> bool:
        first = self.on(game.date)
        return first is None or first.id == game.id

    def counted(self, game: Game) -> "Dailies":
        if not (game.over and self.counts(game)):
            return self
        yesterday = self.on(game.date, 1)
        result = Result(
            game.id,
            game.date,
            game.notes[0].bots,
            tuple(points[US] - points[THEM] for points in map(points_of, game.match.hands)),
            tuple(note.par[US] - note.par[THEM] for note in game.notes if note.par),
            yesterday.streak + 1 if yesterday else 1,
        )
        if result in self.results:
            return self
        results = (*(each for each in self.results if each.id != game.id), result)
        return Dailies(results[-MOST_RESULTS:], max(self.best_streak, result.streak))

    def saved(self) -> dict[str, Any]:
        return {
            "results": [each._asdict() for each in self.results],
            "best_streak": self.best_streak,
        }


def _read_result(value: object) -> Result:
    saved = record(value, "A daily result")
    margins = listed(saved.get("margins"), "margins", DAILY_DEALS)
    par = listed(saved.get("par"), "par", most=DAILY_DEALS)
    return Result(
        string(saved.get("id"), "A game's id", 32),
        read_date(saved.get("date")),
        integer(saved.get("bots"), "The bots' version"),
        tuple(integer(each, "A margin", -4000, 4000) for each in margins),
        tuple(integer(each, "A margin", -4000, 4000) for each in par),
        integer(saved.get("streak"), "A streak"),
    )


def read_dailies(value: object) -> Dailies:
    saved = record(value, "The daily results")
    results = listed(saved.get("results"), "The daily results", most=MOST_RESULTS)
    return Dailies(tuple(map(_read_result, results)), integer(saved.get("best_streak"), "A streak"))
