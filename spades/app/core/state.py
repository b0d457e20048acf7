"""What a command works on: a copy of the profile and of what is on the screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from spades.app.core.profile import Key, Outcome, Part, Profile
from spades.app.core.thinker import Thinker
from spades.app.words.names import Viewpoint
from spades.game.actions import Action
from spades.game.bids import Bid
from spades.game.cards import Holding
from spades.game.seats import Seat
from spades.game.view import View
from spades.table.game import Game
from spades.table.table import Move, Sight, Table

T = TypeVar("T")
#: A command's fields, as the page sent them; and what a template is given.
Fields = Mapping[str, object]
Values = dict[str, object]


class Panel(Protocol):
    """What an open panel is showing. `name` is that of its template."""

    @property
    def name(self) -> str: ...


class Plain(NamedTuple):
    name: str


class Device(NamedTuple):
    #: The site's own address, for links.
    address: str = ""
    #: Whether its browser erases the data of a site that goes unvisited.
    perishable: bool = False
    #: Whether this build has a relay, and the address at which other devices can open it.
    relay: bool = False
    invite: str = ""
    #: Whether this is a home-screen app that has never saved anything.
    newly_installed: bool = False


class Moment(NamedTuple):
    """What is on the table only until the next move. It is not saved."""

    #: A bid, or cards to pass, not yet confirmed.
    bid: Bid | None = None
    cards: Holding = ()
    #: A full trick is lying on the table.
    resting: bool = False
    hint: bool = False
    #: The choice just made, which the coach is to weigh before play goes on.
    watched: tuple[View, Action] | None = None
    #: The player has asked for the next hand.
    ready: bool = False
    taken_back: bool = False


class Notice(NamedTuple):
    text: str
    #: A fleeting one goes when the player moves on. Others stay until they are dismissed.
    fleeting: bool = False
    button: Literal["undo", "backup"] | None = None


class Offer(NamedTuple):
    """A line of Today, at the top of the menu."""

    #: Lower is nearer the top: the daily is 10, mistakes 30 and the rating 40.
    place: int
    #: One of web/page/icons.html.
    icon: str
    title: str
    #: How it stands now, short enough for one line on a phone.
    status: str
    #: The panel that it opens.
    panel: str


@dataclass
class Effects:
    """What one command adds to the reply."""

    say: list[str] = field(default_factory=list)
    #: The names of one or more, with spaces between.
    sound: str | None = None
    download: dict[str, str] | None = None
    persist: bool = False
    #: The connection to hold open, if any, and what to send by it.
    connection: dict[str, str | None] | None = None
    messages: list[dict[str, object]] = field(default_factory=list)


class Remote(NamedTuple):
    """A table that another device holds."""

    sight: Sight
    #: This player's move, until it is answered.
    sent: Move | None
    closed: bool
    send: Callable[["State", Move], None]


class Features(Protocol):
    """What the core asks of the features as a whole. See feature.py."""

    parts: Sequence[Part[Any]]

    def overlay(self, profile: Profile) -> object: ...
    def remote(self, profile: Profile) -> Remote | None: ...
    def recorded(self, profile: Profile, outcome: Outcome) -> Profile: ...
    def offers(self, state: "State") -> list[Offer]: ...
    def summary(self, profile: Profile) -> dict[str, str]: ...
    def check(self, part: Part[T], value: T) -> None: ...


@dataclass
class State:
    features: Features
    profile: Profile
    thinker: Thinker
    today: date
    device: Device = field(default_factory=Device)
    #: Counts changes on the screen. A move made against an older count is dropped.
    revision: int = 0
    #: The page's clock, in milliseconds.
    now: int = 0
    #: The last change to a game that this device holds.
    last_move: Table | None = None
    #: The end of the last hand, while the player reads its score and the others play on.
    lingering: Sight | None = None
    #: Who has the device, where one is passed around.
    holder: Seat | None = None
    moment: Moment = field(default_factory=Moment)
    panel: Panel | None = None
    #: Why the last thing tried was refused.
    problem: str = ""
    notices: tuple[Notice, ...] = ()
    #: False while storage holds a save from a newer version.
    may_save: bool = True
    effects: Effects = field(default_factory=Effects)
    _unsaved: Mapping[Key[Any], Any] = field(default_factory=dict)
    _seen: tuple[Game, Sight] | None = field(default=None, compare=False, repr=False)

    def __getitem__(self, key: Key[T]) -> T:
        value: T = (
            self.profile[key] if isinstance(key, Part) else self._unsaved.get(key, key.default)
        )
        return value

    def __setitem__(self, key: Key[T], value: T) -> None:
        if isinstance(key, Part):
            self.profile = self.profile.having(key, value)
        else:
            self._unsaved = {**self._unsaved, key: value}

    def set(self, **settings: object) -> None:
        self.profile = self.profile.setting(**settings)

    def record(self, outcome: Outcome) -> None:
        """Count a game as far as it has gone. Twice changes nothing."""
        self.profile = self.features.recorded(self.profile, outcome)

    def save(self, game: Game) -> None:
        self.profile = self.profile.with_game(game)
        self.record(Outcome(game))

    @property
    def remote(self) -> Remote | None:
        return self.features.remote(self.profile)

    @property
    def overlaid(self) -> bool:
        """Whether a feature's own table is shown, while the game waits beneath it."""
        return self.features.overlay(self.profile) is not None

    @property
    def table(self) -> Table | None:
        """The one that this device holds."""
        return None if self.remote else Table(self.profile.game)

    @property
    def sight(self) -> Sight:
        if self.lingering:
            return self.lingering
        if remote := self.remote:
            return remote.sight
        game = self.profile.game
        if self._covered:
            turn = game.hand.turn
            return self._sight_of(game, game.seat if game.levels[turn] else turn).covered()
        return self._sight_of(game, game.seat if self.holder is None else self.holder)

    def _sight_of(self, game: Game, seat: Seat) -> Sight:
        """Drawing the table once asks for it some twenty times."""
        if not (self._seen and self._seen[0] is game and self._seen[1].view.seat == seat):
            self._seen = game, Table(game).sight(seat)
        return self._seen[1]

    @property
    def _covered(self) -> bool:
        """On one device, no cards show from when it is another person's turn until they have it."""
        game = self.profile.game
        if not game.kind.one_device or game.hand.over:
            return False
        anothers = game.hand.turn != self.holder and not game.levels[game.hand.turn]
        return self.holder is None or (anothers and not self.moment.resting)

    @property
    def me(self) -> Viewpoint:
        return Viewpoint.of(self.sight.game)

    @property
    def phase(self) -> str:
        """The input that the table accepts now."""
        game, view, _ = self.sight
        remote = self.remote
        if self.moment.resting or (remote and remote.sent):
            return "wait"
        if view.phase == "over":
            return "match-over" if game.over else "hand-over"
        if view.turn != view.seat or game.players[view.seat].bot or (remote and remote.closed):
            return "wait"
        return "covered" if self._covered else view.phase

    @property
    def position(self) -> str:
        """Names what the player sees of the game. Unlike the revision, it outlasts a reload."""
        game = self.sight.game
        return f"{game.id} {game.revision} {self._covered}"

    def find(self, game_id: object) -> Game:
        """A game's finished hands."""
        game = self.sight.game
        game = game if game.id == game_id else self.profile.find(game_id)
        return game.known_to(game.seat)

    def moved(self) -> None:
        self.moment = Moment()
        self.revision += 1

    def show(self, panel: Panel | None) -> None:
        self.panel = panel
        self.move_on()

    def move_on(self) -> None:
        self.notices = tuple(notice for notice in self.notices if not notice.fleeting)

    def tell(self, notice: Notice) -> None:
        self.move_on()
        self.notices = (notice, *(each for each in self.notices if each != notice))
        self.say(notice.text)

    def say(self, *sentences: str | None) -> None:
        self.effects.say += filter(None, sentences)
