"""Recent matches, kept whole so that their hands can be reviewed."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from spades.app.records.game import Game, read_game
from spades.bots.levels import LEVELS
from spades.game.reading import integer, listed, one_of, read_date, read_standing, record, string
from spades.game.rules import CUSTOM, PRESETS

MOST_MATCHES = 20
MOST_HANDS = 400
RESULTS = ("won", "lost", "abandoned")


def result_of(game: Game) -> str:
    winner = game.match.winner
    return "abandoned" if winner is None else RESULTS[winner]


class Entry(NamedTuple):
    """What the list shows is kept beside the game, which is replayed only when it is opened."""

    id: str
    date: str
    preset: str
    opponents: str
    result: str
    scores: tuple[int, ...]
    hands: int
    ungraded: int
    text: str

    @classmethod
    def of(cls, game: Game) -> "Entry":
        return cls(
            game.id,
            game.date,
            game.match.rules.preset,
            game.opponents,
            result_of(game),
            game.hand.totals.scores,
            len(game.match.finished_hands),
            len(game.ungraded),
            json.dumps(game.saved()),
        )

    @property
    def game(self) -> Game:
        return _replayed(self.text)


@lru_cache(maxsize=2)
def _replayed(text: str) -> Game:
    return read_game(json.loads(text), ("match",))


class History(NamedTuple):
    #: Newest first.
    entries: tuple[Entry, ...] = ()

    def added(self, game: Game) -> "History":
        others = [entry for entry in self.entries if entry.id != game.id]
        entries = [Entry.of(game), *others][:MOST_MATCHES]
        while sum(entry.hands for entry in entries) > MOST_HANDS:
            entries.pop()
        return History(tuple(entries))

    def updated(self, game: Game) -> "History":
        return History(tuple(Entry.of(game) if e.id == game.id else e for e in self.entries))

    def saved(self) -> list[dict[str, Any]]:
        rows = [entry._asdict() for entry in self.entries]
        for row in rows:
            row["game"] = json.loads(row.pop("text"))
        return rows


def read_history(value: object) -> History:
    rows = [record(row, "A past match") for row in listed(value, "The history", most=MOST_MATCHES)]
    return History(
        tuple(
            Entry(
                string(row.get("id"), "A game's id", 32),
                read_date(row.get("date")),
                one_of(row.get("preset"), "A preset", (*PRESETS, CUSTOM)),
                one_of(row.get("opponents"), "A level", LEVELS),
                one_of(row.get("result"), "A result", RESULTS),
                read_standing(row.get("scores"), [0, 0]).scores,
                integer(row.get("hands"), "A count of hands"),
                integer(row.get("ungraded"), "A count of hands"),
                json.dumps(row.get("game")),
            )
            for row in rows
        )
    )
