"""Everything that one browser keeps, as separate parts that are saved and read one by one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from spades.app.core.history import History, Stopped, opened, with_match
from spades.app.core.set_aside import Undos
from spades.app.core.settings import Settings
from spades.game.codec import Within, compact, decode
from spades.game.errors import IllegalError, MalformedError
from spades.table.game import Game
from spades.table.kinds import KINDS, MATCH

T = TypeVar("T")


class Key(Generic[T]):
    """Names a value that a `State` holds until the page is closed."""

    def __init__(self, default: T) -> None:
        self.default = default


class Part(Key[T]):
    """Names a value that is saved. `kind` is its type, by which it is checked when it is read."""

    def __init__(
        self,
        name: str,
        title: str,
        kind: Any,
        default: T,
        *,
        exported: bool = True,
        game_in: Callable[[T], Game | None] = lambda _: None,
        scored: Callable[[T], object] = lambda _: False,
    ) -> None:
        super().__init__(default)
        self.name, self.title, self.kind = name, title, kind
        #: The game that a value holds, if any; and whether it holds a score that could be lost.
        self.exported, self.game_in, self.scored = exported, game_in, scored

    def read(self, data: object) -> T:
        value: T = decode(self.kind, data, self.name)
        game = value if isinstance(value, Game) else None
        if game and (game.kind.name != self.name or len(game.notes) != len(game.match.hands)):
            raise MalformedError(f"{self.name} does not hold a whole game of its kind")
        return value


MOST_DAMAGED, LONGEST_DAMAGED = 6, 300_000

#: Saves that would not open, each a key and its text, kept so that they can be exported.
Damaged = tuple[Annotated[tuple[str, ...], Within(2, 2)], ...]


class _Short:
    def check(self, damaged: Damaged, name: str) -> None:
        Within(0, MOST_DAMAGED).check(damaged, name)
        Within(0, 50 * MOST_DAMAGED).check("".join(key for key, _ in damaged), name)
        Within(0, LONGEST_DAMAGED).check("".join(text for _, text in damaged), name)


def with_damaged(damaged: Damaged, key: str, text: str) -> Damaged:
    """Measured as it is stored, where an odd character takes the room of up to twelve."""
    text = text[:LONGEST_DAMAGED]
    while len(compact(text)) > LONGEST_DAMAGED:
        text = text[: len(text) * 9 // 10]
    texts = [*dict.fromkeys([*damaged, (key, text)])][-MOST_DAMAGED:]
    while sum(len(compact(text)) for _, text in texts) > LONGEST_DAMAGED:
        texts.pop(0)
    return tuple(texts)


#: The latest game of each kind. A table with friends belongs to one device.
GAMES: dict[str, Part[Game | None]] = {
    name: Part(
        name,
        kind.saved_as,
        Game if kind == MATCH else Game | None,
        None,
        exported=not kind.remote,
        game_in=lambda game: game,
    )
    for name, kind in KINDS.items()
}
HISTORY: Part[History] = Part("history", "history", History, ())
FRIENDS_HISTORY: Part[History] = Part("friends_history", "matches with friends", History, ())
SETTINGS = Part("settings", "settings", Settings, Settings())
DAMAGED: Part[Damaged] = Part("damaged", "list of damaged saves", Annotated[Damaged, _Short()], ())
UNDOS: Part[Undos] = Part("undo", "list of things to undo", Undos, (), exported=False)
PARTS: tuple[Part[Any], ...] = (*GAMES.values(), HISTORY, FRIENDS_HISTORY, SETTINGS, DAMAGED, UNDOS)


class Outcome(NamedTuple):
    """How a game stands, for this player's records."""

    game: Game
    #: The first hand that counts, and why the player will play no more of it, if they will not.
    since: int = 0
    stopped: Stopped | None = None


@dataclass(frozen=True)
class Profile:
    #: A part that is not here has its default.
    parts: Mapping[Part[Any], Any]

    def __getitem__(self, part: Part[T]) -> T:
        value: T = self.parts.get(part, part.default)
        return value

    def having(self, part: Part[T], value: T) -> "Profile":
        return self if value is self[part] else self.updated({part: value})

    def updated(self, parts: Mapping[Part[Any], Any]) -> "Profile":
        merged = {**self.parts, **parts}
        return Profile({part: value for part, value in merged.items() if value != part.default})

    @property
    def settings(self) -> Settings:
        return self[SETTINGS]

    def setting(self, **changes: Any) -> "Profile":
        return self.having(SETTINGS, self.settings._replace(**changes))

    @property
    def match(self) -> Game:
        """The player's own, against bots. There is always one."""
        match = self[GAMES[MATCH.name]]
        assert match
        return match

    @property
    def game(self) -> Game:
        """The one on the table, of those that this device holds."""
        return self[GAMES[self.settings.table]] or self.match

    @property
    def games(self) -> list[Game]:
        return [game for part, value in self.parts.items() if (game := part.game_in(value))]

    def with_game(self, game: Game) -> "Profile":
        return self.having(GAMES[game.kind.name], game)

    @property
    def past(self) -> History:
        return self[HISTORY] + self[FRIENDS_HISTORY]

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

    def is_news(self, outcome: Outcome) -> bool:
        """Not a shared match in which the player has finished no hand, nor an old copy of one."""
        game, hands = outcome.game, len(outcome.game.match.finished_hands)
        known = [entry.hands for entry in self[FRIENDS_HISTORY] if entry.id == game.id]
        return not game.kind.shared or (outcome.since < hands >= max(known, default=0))


def with_history(profile: Profile, outcome: Outcome) -> Profile:
    """The player's own match goes in when it is replaced, and any other when it ends."""
    game, _, stopped = outcome
    if game.kind.own_match and (stopped or (game.over and game.kind != MATCH)):
        return profile.having(HISTORY, with_match(profile[HISTORY], game, stopped or "abandoned"))
    past = profile[FRIENDS_HISTORY]
    ended = any(entry.id == game.id and entry.result in ("won", "lost") for entry in past)
    if not game.kind.shared or ended or not (game.over or stopped):
        return profile
    past = with_match(past, game.known_to(game.seat), stopped or "abandoned")
    return profile.having(FRIENDS_HISTORY, past)
