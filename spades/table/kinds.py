"""What differs between a match, the daily challenge, a link, a retry and play with friends."""

from datetime import date
from typing import NamedTuple

from spades.game.deals import Deal, seeded, shuffled_deal
from spades.game.rules import CLASSIC

DAILY_DEALS = 4
DAILY_PARTNER, DAILY_OPPONENTS = "expert", "strong"


class Kind(NamedTuple):
    #: A profile keeps the latest game of each kind, under this name.
    name: str
    #: A word for the top of the table, and a line to say what the game is. A match needs neither.
    title: str = ""
    about: str = ""
    #: Its name in the history.
    entry: str = ""
    #: How many hands it has, each scored from nothing. A match goes on until it is won.
    deals: int | None = None
    #: Whether its deals are those of its date, the same for everyone.
    dated: bool = False
    allows_help: bool = True
    #: Whether its cards were played by whoever sent it.
    senders: bool = False
    #: Whether several people play it, and whether they pass one device around.
    shared: bool = False
    one_device: bool = False


MATCH = Kind("match")
DAILY = Kind(
    "daily",
    "Daily",
    "The daily challenge",
    "Daily challenge",
    DAILY_DEALS,
    dated=True,
    allows_help=False,
)
REHEARSAL = Kind(
    "rehearsal",
    "Practice",
    "Just for practice: the daily",
    "Daily, for practice",
    DAILY_DEALS,
    dated=True,
)
LINK = Kind(
    "link",
    "Shared",
    "Someone sent you this hand of Spades. Play it, then compare.",
    "Your play of a shared deal",
    1,
)
SENT = Kind("sent", "Shared", "A hand that someone sent you", "The sender's hand", 1, senders=True)
RETRY = Kind("retry", "Retry", "A retry, just for practice", "Retry", 1)
BOARD = Kind("board", "Analysis", "Played on from the analysis board", "From the analysis board", 1)
FRIENDS = Kind("friends", allows_help=False, shared=True)
AROUND = Kind("around", allows_help=False, shared=True, one_device=True)
KINDS = {
    kind.name: kind for kind in (MATCH, DAILY, REHEARSAL, LINK, SENT, RETRY, BOARD, FRIENDS, AROUND)
}


def daily_deal(day: date, number: int) -> Deal:
    return shuffled_deal(CLASSIC.cards, seeded(f"daily {day} {number}"))
