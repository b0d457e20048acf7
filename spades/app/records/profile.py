"""Everything that one browser keeps, as separate parts that are saved and read one by one."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, get_type_hints

from spades.app.records.dailies import Dailies
from spades.app.records.history import History, opened, with_match
from spades.app.records.scorepad import Scorepad
from spades.app.records.settings import Settings
from spades.app.records.statistics import Statistics
from spades.app.records.undo import Undos, outdated
from spades.game.codec import Within, decode
from spades.game.errors import IllegalError, MalformedError
from spades.table.game import Game
from spades.table.kinds import DAILY, KINDS, MATCH

MOST_DAMAGED = 6
LONGEST_DAMAGED = 300_000

#: Saves that would not open, each a key and its text, kept so that they can be exported.
Damaged = Annotated[tuple[Annotated[tuple[str, ...], Within(2, 2)], ...], Within(0, MOST_DAMAGED)]


def with_damaged(damaged: Damaged, key: str, text: str) -> Damaged:
    texts = [*dict.fromkeys([*damaged, (key, text[:LONGEST_DAMAGED])])][-MOST_DAMAGED:]
    while sum(len(text) for _, text in texts) > LONGEST_DAMAGED:
        texts.pop(0)
    return tuple(texts)


class Profile(NamedTuple):
    # The latest game of each kind, under the kind's name.
    match: Game
    daily: Game | None = None
    rehearsal: Game | None = None
    link: Game | None = None
    sent: Game | None = None
    retry: Game | None = None
    statistics: Statistics = Statistics()
    history: History = ()
    dailies: Dailies = Dailies()
    scorepad: Scorepad | None = None
    settings: Settings = Settings()
    damaged: Damaged = ()
    undo: Undos = ()

    @property
    def games(self) -> list[Game]:
        return [game for name in KINDS if (game := getattr(self, name))]

    @property
    def game(self) -> Game:
        """The one on the table."""
        return getattr(self, self.settings.table) or self.match

    def holds(self, game_id: object) -> bool:
        return game_id in [game.id for game in self.games] + [entry.id for entry in self.history]

    def find(self, game_id: object) -> Game:
        for game in self.games:
            if game.id == game_id:
                return game
        for entry in self.history:
            if entry.id == game_id:
                return opened(entry.game)
        raise IllegalError("That match is no longer in the history")

    def having(self, parts: Mapping[str, Any]) -> "Profile":
        return self._replace(**parts)

    def setting(self, **changes: Any) -> "Profile":
        return self._replace(settings=self.settings._replace(**changes))

    def updated(self, game: Game) -> "Profile":
        """With a game changed, and its results counted."""
        parts: dict[str, Any] = {game.kind.name: game}
        if game.kind == MATCH:
            parts["statistics"] = self.statistics.counted(game)
        elif game.kind == DAILY:
            parts["dailies"] = self.dailies.counted(game)
        if game.hand.over and not getattr(self, game.kind.name).hand.over:
            parts["undo"] = outdated(self.undo, set(parts))
        return self.having(parts)

    def seated_at(self, game: Game) -> "Profile":
        """With this game on the table. A new match sends the old one to the history."""
        parts: dict[str, Any] = {game.kind.name: game}
        old = self.match
        if game.kind == MATCH and game.id != old.id and old.begun:
            parts["statistics"] = self.statistics.counted(old, abandoned=True)
            parts["history"] = with_match(self.history, old)
        return self.having(parts).setting(table=game.kind.name)


_TYPES = get_type_hints(Profile, include_extras=True)
#: What the player would call each part.
TITLES = {name: name for name in Profile._fields} | {
    "daily": "daily challenge",
    **dict.fromkeys(("practice", "rehearsal", "retry"), "practice hand"),
    **dict.fromkeys(("link", "sent"), "shared hand"),
    "dailies": "daily results",
    "damaged": "list of damaged saves",
    "undo": "list of things to undo",
}


def read_part(name: str, data: object) -> Any:
    part = decode(_TYPES[name], data, name)
    if isinstance(part, Game) and part.kind.name != name:
        raise MalformedError(f"{name} holds another kind of game")
    return part
