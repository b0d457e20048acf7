"""Everything that one browser keeps, as separate parts that are saved and read one by one."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, get_type_hints

from spades.app.records.dailies import Dailies
from spades.app.records.history import History, Stopped, Unread, opened, with_match
from spades.app.records.rooms import Hosting, Identity, Parting, Room, Visiting
from spades.app.records.scorepad import Scorepad
from spades.app.records.settings import Settings
from spades.app.records.statistics import Statistics
from spades.app.records.undo import Undos
from spades.game.codec import Within, compact, decode
from spades.game.errors import IllegalError, MalformedError
from spades.table.game import Game
from spades.table.kinds import DAILY, FRIENDS, KINDS, MATCH
from spades.table.letters import Played

MOST_DAMAGED, MOST_PARTINGS = 6, 2
LONGEST_DAMAGED = 300_000

#: Saves that would not open, each a key and its text, kept so that they can be exported.
Damaged = Annotated[tuple[Annotated[tuple[str, ...], Within(2, 2)], ...], Within(0, MOST_DAMAGED)]


def with_damaged(damaged: Damaged, key: str, text: str) -> Damaged:
    """Measured as it is stored, where an odd character takes the room of up to twelve."""
    text = text[:LONGEST_DAMAGED]
    while len(compact(text)) > LONGEST_DAMAGED:
        text = text[: len(text) * 9 // 10]
    texts = [*dict.fromkeys([*damaged, (key, text)])][-MOST_DAMAGED:]
    while sum(len(compact(text)) for _, text in texts) > LONGEST_DAMAGED:
        texts.pop(0)
    return tuple(texts)


class Friendly(NamedTuple):
    """Matches with friends, kept apart from those against bots."""

    statistics: Statistics = Statistics()
    history: History = ()

    def counted(self, played: Played | None, stopped: Stopped | None = None) -> "Friendly":
        """`stopped` says that this player will play no more of it."""
        if not played or played.since >= len(played.game.match.finished_hands):
            return self
        game = played.game.known_to(played.game.seat)
        if any(e.id == game.id and e.hands > len(game.match.hands) for e in self.history):
            return self
        skipping = self.statistics.skipping(game, played.since)
        statistics = skipping.counted(game, abandoned=stopped == "abandoned")
        if (game.over and statistics is not self.statistics) or (stopped and not game.over):
            return Friendly(statistics, with_match(self.history, game, stopped or "abandoned"))
        return self if statistics is self.statistics else self._replace(statistics=statistics)


class Profile(NamedTuple):
    # The latest game of each kind, under the kind's name.
    match: Game
    daily: Game | None = None
    rehearsal: Game | None = None
    link: Game | None = None
    sent: Game | None = None
    retry: Game | None = None
    board: Game | None = None
    friends: Game | None = None
    around: Game | None = None
    statistics: Statistics = Statistics()
    history: History = ()
    friendly: Friendly = Friendly()
    room: Room | None = None
    partings: Annotated[tuple[Parting, ...], Within(0, MOST_PARTINGS)] = ()
    identity: Identity = Identity()
    dailies: Dailies = Dailies()
    scorepad: Scorepad | None = None
    # See spades.app.study, which reads these two only when they are wanted.
    progress: Unread | None = None
    analysis: Unread | None = None
    settings: Settings = Settings()
    damaged: Damaged = ()
    undo: Undos = ()

    @property
    def games(self) -> list[Game]:
        kept = [*(getattr(self, name) for name in KINDS), self.visiting and self.visiting.game]
        return [game for game in kept if game]

    @property
    def hosting(self) -> Hosting | None:
        return self.room if isinstance(self.room, Hosting) else None

    @property
    def visiting(self) -> Visiting | None:
        return self.room if isinstance(self.room, Visiting) else None

    @property
    def open_room(self) -> Room | None:
        """The shared table, while the player is at it."""
        return self.room if self.settings.table == FRIENDS.name else None

    @property
    def room_in_touch(self) -> Room | None:
        """The one that the connection is for. Goodbyes come first."""
        return self.partings[0].room if self.partings else self.open_room

    @property
    def shared_game(self) -> Game | None:
        return self.visiting.game if self.visiting else self.friends

    @property
    def past(self) -> History:
        return self.history + self.friendly.history

    @property
    def game(self) -> Game:
        """The one on the table, of those that this device holds."""
        return getattr(self, self.settings.table) or self.match

    def holds(self, game_id: object) -> bool:
        return game_id in [game.id for game in self.games] + [entry.id for entry in self.past]

    def find(self, game_id: object) -> Game:
        for game in self.games:
            if game.id == game_id:
                return game
        for entry in self.past:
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
        elif game.kind.shared:
            parts["friendly"] = self.friendly.counted(Played(game, 0))
        elif game.kind == DAILY:
            parts["dailies"] = self.dailies.counted(game)
        return self.having(parts)

    def seated_at(self, game: Game) -> "Profile":
        """With this game on the table. A new match sends the old one to the history."""
        parts: dict[str, Any] = {game.kind.name: game}
        old = self.match
        if game.kind == MATCH and game.id != old.id and old.begun:
            parts["statistics"] = self.statistics.counted(old, abandoned=True)
            parts["history"] = with_match(self.history, old)
        if game.kind.shared and (last := getattr(self, game.kind.name)) and last.id != game.id:
            parts["friendly"] = self.friendly.counted(Played(last, 0), "abandoned")
        return self.having(parts).setting(table=game.kind.name)


_TYPES = get_type_hints(Profile, include_extras=True)
#: A seat at a shared table belongs to one device, and so does what can be undone there.
NOT_EXPORTED = ("friends", "room", "partings", "identity", "undo")
#: What the player would call each part.
TITLES = {name: name for name in Profile._fields} | {
    "daily": "daily challenge",
    **dict.fromkeys(("practice", "rehearsal", "retry", "board"), "practice hand"),
    **dict.fromkeys(("link", "sent"), "shared hand"),
    **dict.fromkeys(("friends", "hosting", "visiting", "room"), "table with friends"),
    **dict.fromkeys(("partings", "identity"), "table with friends"),
    "progress": "puzzles and rating",
    "analysis": "analysis board",
    "around": "pass-and-play match",
    "friendly": "matches with friends",
    "dailies": "daily results",
    "damaged": "list of damaged saves",
    "undo": "list of things to undo",
}


def read_part(name: str, data: object) -> Any:
    part = decode(_TYPES[name], data, name)
    if name == "damaged" and (
        sum(len(text) for _, text in part) > LONGEST_DAMAGED or any(len(k) > 50 for k, _ in part)
    ):
        raise MalformedError(f"damaged is longer than the limit of {LONGEST_DAMAGED:,} characters")
    if isinstance(part, Game) and (part.kind.name, len(part.notes)) != (
        name,
        len(part.match.hands),
    ):
        raise MalformedError(f"{name} does not hold a whole game of its kind")
    return part
