"""Everything that one browser keeps, as separate parts that are saved and read one by one."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from spades.app.records.dailies import Dailies, read_dailies
from spades.app.records.game import Game, read_game
from spades.app.records.history import History, read_history
from spades.app.records.scorepad import Scorepad, read_scorepad
from spades.app.records.settings import Settings, read_settings
from spades.app.records.statistics import Statistics, read_statistics
from spades.game.errors import IllegalError
from spades.game.reading import listed, string

#: The version of the saves and of the export file.
FORMAT = 1
MOST_DAMAGED = 6
LONGEST_DAMAGED = 300_000


class Damaged(NamedTuple):
    """Saves that would not open, each with its key, kept so that they can be exported."""

    texts: tuple[tuple[str, str], ...] = ()

    def added(self, key: str, text: str) -> "Damaged":
        texts = [*dict.fromkeys([*self.texts, (key, text[:LONGEST_DAMAGED])])][-MOST_DAMAGED:]
        while sum(len(text) for _, text in texts) > LONGEST_DAMAGED:
            texts.pop(0)
        return Damaged(tuple(texts))

    def saved(self) -> object:
        return self.texts


def _read_damaged(value: object) -> Damaged:
    pairs = [
        listed(pair, "A damaged save", 2) for pair in listed(value, "damaged", most=MOST_DAMAGED)
    ]
    return Damaged(
        tuple((string(k, "A key", 40), string(t, "A save", LONGEST_DAMAGED)) for k, t in pairs)
    )


class Profile(NamedTuple):
    match: Game
    daily: Game | None = None
    practice: Game | None = None
    statistics: Statistics = Statistics()
    history: History = History()
    dailies: Dailies = Dailies()
    scorepad: Scorepad | None = None
    settings: Settings = Settings()
    damaged: Damaged = Damaged()

    @property
    def game(self) -> Game:
        """The one on the table."""
        games = {"daily": self.daily, "practice": self.practice}
        return games.get(self.settings.table) or self.match

    def find(self, game_id: object) -> Game:
        for game in (self.match, self.daily, self.practice):
            if game and game.id == game_id:
                return game
        for entry in self.history.entries:
            if entry.id == game_id:
                return entry.game
        raise IllegalError("That match is no longer in the history")

    def updated(self, game: Game) -> "Profile":
        """With a game changed wherever it is kept, and its results counted."""
        if game.id == self.match.id:
            return self._replace(match=game, statistics=self.statistics.counted(game))
        if self.daily and game.id == self.daily.id:
            return self._replace(daily=game, dailies=self.dailies.counted(game))
        if self.practice and game.id == self.practice.id:
            return self._replace(practice=game)
        return self._replace(history=self.history.updated(game))

    def seated_at(self, game: Game) -> "Profile":
        """With this game on the table. A new match sends the old one to the history."""
        profile, old = self, self.match
        if game.kind == "match":
            if game.id != old.id:
                profile = self._replace(
                    match=game,
                    statistics=self.statistics.counted(old, abandoned=old.under_way),
                    history=self.history.added(old) if old.match.finished_hands else self.history,
                )
        elif game.kind == "daily":
            profile = self._replace(daily=game)
        else:
            profile = self._replace(practice=game)
        table = game.kind if game.kind in ("match", "daily") else "practice"
        return profile._replace(settings=self.settings._replace(table=table))


class Part(NamedTuple):
    title: str
    read: Callable[[object], Any]
    #: Whether a second copy is kept, to open if the first is damaged.
    copied: bool = True


PARTS = {
    "match": Part("match", partial(read_game, kinds=("match",))),
    "daily": Part("daily challenge", partial(read_game, kinds=("daily",))),
    "practice": Part("practice hand", partial(read_game, kinds=("link", "retry"))),
    "statistics": Part("statistics", read_statistics),
    "history": Part("history", read_history),
    "dailies": Part("daily results", read_dailies),
    "scorepad": Part("scorepad", read_scorepad),
    "settings": Part("settings", read_settings),
    "damaged": Part("list of damaged saves", _read_damaged, copied=False),
}
