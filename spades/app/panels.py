"""Each panel, and what it is showing. `name` is that of its template."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from spades.app.records.profile import Profile
from spades.app.records.scorepad import Typed

PLAIN = (
    "menu",
    "rules",
    "sheet",
    "last-trick",
    "settings",
    "conventions",
    "reset",
    "history",
    "daily",
    "backup",
    "keys",
    "figures",
    "partner",
    "puzzles",
    "rating",
)


class Panel(Protocol):
    @property
    def name(self) -> str: ...


class Plain(NamedTuple):
    name: str


class Form(NamedTuple):
    """The choices for a match, a scorepad or a table, as far as they have been made."""

    name: str
    fields: Mapping[str, str]


class Review(NamedTuple):
    game: str
    hand: int
    trick: int = 0
    #: The place, among the hand's actions, of a bot's card that is being asked about.
    ask: int | None = None
    #: Whose play it is about, where several people shared the device.
    seat: int | None = None
    name: str = "review"


class Share(NamedTuple):
    game: str
    hand: int
    name: str = "share"


class Figures(NamedTuple):
    preset: str
    name: str = "statistics"


class Import(NamedTuple):
    incoming: Profile
    name: str = "import"


class Pad(NamedTuple):
    #: The earlier hand that is being corrected, or that a new one is to go before.
    row: int | None = None
    inserting: bool = False
    typed: Typed = {}
    #: Whether scoring has been tried, so that empty fields are faults too.
    tried: bool = False
    name: str = "scorepad"


def is_friends(panel: Panel | None) -> bool:
    return isinstance(panel, Form) and panel.name == "friends"
