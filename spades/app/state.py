"""What a command works on: a copy of the profile and of what is on the screen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from spades.app.panels import Panel
from spades.app.records.profile import Profile
from spades.app.thinker import Thinker
from spades.app.words.names import Viewpoint
from spades.game.bids import Bid
from spades.game.cards import Holding
from spades.table.game import Game
from spades.table.table import Request, Sight, Table

#: A command's fields, as the page sent them.
Fields = Mapping[str, object]


class Device(NamedTuple):
    #: The site's own address, for links.
    address: str = ""
    #: Whether its browser erases the data of a site that goes unvisited.
    perishable: bool = False


class Moment(NamedTuple):
    """What is on the table only until the next move. It is not saved."""

    #: A bid, or cards to pass, not yet confirmed.
    bid: Bid | None = None
    cards: Holding = ()
    #: A full trick is lying on the table.
    resting: bool = False
    hint: bool = False


class Notice(NamedTuple):
    text: str
    #: A fleeting one goes when the player moves on. Others stay until they are dismissed.
    fleeting: bool = False
    button: Literal["undo", "backup"] | None = None


@dataclass
class Effects:
    """What one command adds to the reply."""

    say: list[str] = field(default_factory=list)
    sound: str | None = None
    download: dict[str, str] | None = None
    persist: bool = False
    #: For other people's clients.
    post: list[Request | Sight] = field(default_factory=list)


@dataclass
class State:
    profile: Profile
    thinker: Thinker
    today: date
    device: Device = field(default_factory=Device)
    #: Counts changes on the screen. A move made against an older count is dropped.
    revision: int = 0
    #: The latest from a table that somebody else holds, while sitting there.
    visit: Sight | None = None
    moment: Moment = field(default_factory=Moment)
    panel: Panel | None = None
    #: Why the last thing tried was refused.
    problem: str = ""
    notices: tuple[Notice, ...] = ()
    #: False while storage holds a save from a newer version.
    may_save: bool = True
    effects: Effects = field(default_factory=Effects)

    @property
    def table(self) -> Table | None:
        """The one that this client holds."""
        return None if self.visit else Table(self.profile.game)

    @property
    def sight(self) -> Sight:
        return self.visit or Table(self.profile.game).sight(self.profile.game.seat)

    @property
    def me(self) -> Viewpoint:
        return Viewpoint.of(self.sight.game)

    @property
    def phase(self) -> str:
        """The input that the table accepts now."""
        game, view, _ = self.sight
        if self.moment.resting:
            return "wait"
        if view.phase == "over":
            return "match-over" if game.over else "hand-over"
        return view.phase if view.turn == view.seat else "wait"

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
