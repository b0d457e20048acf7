"""What a command works on: a copy of the profile and of what is on the screen."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from spades.app.line import Line
from spades.app.panels import Panel
from spades.app.records.profile import Profile
from spades.app.records.rooms import Identity, Visiting
from spades.app.thinker import Thinker
from spades.app.words.names import Viewpoint
from spades.game.actions import Action
from spades.game.bids import Bid
from spades.game.cards import Holding
from spades.game.codec import compact, encode
from spades.game.seats import Seat
from spades.game.view import View
from spades.table.game import Game
from spades.table.letters import GuestLetter, HostLetter
from spades.table.table import Ask, Move, Sight, Table, read_move

#: A command's fields, as the page sent them.
Fields = Mapping[str, object]


class Device(NamedTuple):
    #: The site's own address, for links.
    address: str = ""
    #: Whether its browser erases the data of a site that goes unvisited.
    perishable: bool = False
    #: Whether this build has a relay, and the address at which other devices can open it.
    relay: bool = False
    invite: str = ""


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


@dataclass
class Effects:
    """What one command adds to the reply."""

    say: list[str] = field(default_factory=list)
    #: The names of one or more, with spaces between.
    sound: str | None = None
    download: dict[str, str] | None = None
    persist: bool = False
    letters: list[dict[str, object]] = field(default_factory=list)


@dataclass
class State:
    profile: Profile
    thinker: Thinker
    today: date
    device: Device = field(default_factory=Device)
    #: Counts changes on the screen. A move made against an older count is dropped.
    revision: int = 0
    #: The page's clock, in milliseconds.
    now: int = 0
    line: Line | None = None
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
    _seen: tuple[Game, Sight] | None = field(default=None, compare=False, repr=False)

    @property
    def visit(self) -> Sight | None:
        """The latest from a table that somebody else holds, while sitting there."""
        return room.sight if isinstance(room := self.profile.open_room, Visiting) else None

    @property
    def table(self) -> Table | None:
        """The one that this client holds."""
        return None if self.visit else Table(self.profile.game)

    @property
    def sight(self) -> Sight:
        if seen := self.lingering or self.visit:
            return seen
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
    def sent(self) -> Move | None:
        """A guest's move that the host has yet to answer."""
        wishes = self.profile.visiting.wishes if self.profile.visiting and self.visit else ()
        moves = [read_move(wish.text) for wish in wishes if wish.kind == "move"]
        return next((move for move in moves if move is not Ask.HINT), None)

    @property
    def me(self) -> Viewpoint:
        return Viewpoint.of(self.sight.game)

    @property
    def phase(self) -> str:
        """The input that the table accepts now."""
        game, view, _ = self.sight
        if self.moment.resting or self.sent:
            return "wait"
        if view.phase == "over":
            return "match-over" if game.over else "hand-over"
        closed = self.visit and self.profile.visiting and self.profile.visiting.closed
        if view.turn != view.seat or game.players[view.seat].bot or closed:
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

    def next_serial(self) -> int:
        """The clock keeps it rising even if the last one was never saved."""
        secret, serial, name = self.profile.identity
        identity = Identity(
            secret or secrets.token_hex(16), max(serial + 1, int(time.time())), name
        )
        self.profile = self.profile._replace(identity=identity)
        return identity.serial

    def withdraw(self, to: str) -> None:
        """Clear what the relay has kept, both to and from this peer."""
        self.effects.letters.append({"to": to, "text": None, "keep": True, "both": True})

    def post(self, to: str, letter: HostLetter | GuestLetter, keep: bool) -> None:
        """`keep` has the relay hold it for a reader who is away."""
        self.effects.letters.append({"to": to, "text": compact(encode(letter)), "keep": keep})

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
