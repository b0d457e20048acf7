"""What differs between a match, the daily challenge, a link, a retry and play with friends."""

import re
from typing import NamedTuple

from spades.game.codec import one_of

DAILY_DEALS = 4
#: A daily's seed is this and its date.
DAILY_SEED = "daily "


class Kind(NamedTuple):
    #: A profile keeps the latest game of each kind, under this name.
    name: str
    #: What the player would call its save.
    saved_as: str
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
    #: Whether the coach watches every choice. None leaves that to the player's setting.
    coached: bool | None = None
    #: Whether its cards were played by whoever sent it.
    senders: bool = False
    #: Whether several people play it, and whether they pass one device around.
    shared: bool = False
    one_device: bool = False
    #: What its deals are drawn from, in a challenge that somebody made.
    seed: str = ""

    def drawn_from(self, seed: str, deals: int) -> "Kind":
        return self._replace(seed=seed, deals=deals, dated=False)

    @property
    def written(self) -> str:
        return f"{self.name} {self.deals} {self.seed}" if self.seed else self.name

    @property
    def remote(self) -> bool:
        """Whether its people are on devices of their own."""
        return self.shared and not self.one_device

    @property
    def own_match(self) -> bool:
        """Whether it is a match between one person and the bots."""
        return not (self.deals or self.shared)


MATCH = Kind("match", "match")
FIRST_MATCH = Kind("first_match", "first match", "First match", coached=True)
#: A watching coach counts as help, which would cost the crown.
RUNG = Kind("rung", "match on the ladder", "Ladder", coached=False)
DAILY = Kind(
    "daily",
    "daily challenge",
    "Daily",
    "The daily challenge",
    "Daily challenge",
    DAILY_DEALS,
    dated=True,
    allows_help=False,
)
REHEARSAL = Kind(
    "rehearsal",
    "practice hand",
    "Practice",
    "Just for practice",
    "Deals for practice",
    DAILY_DEALS,
    dated=True,
)
CHALLENGE = Kind(
    "challenge",
    "try at a challenge",
    "Challenge",
    "A challenge: this try counts",
    "Challenge",
    DAILY_DEALS,
    allows_help=False,
)
LINK = Kind(
    "link",
    "shared hand",
    "Shared",
    "Someone sent you this hand of Spades. Play it, then compare.",
    "Your play of a shared deal",
    1,
)
SENT = Kind(
    "sent",
    "shared hand",
    "Shared",
    "A hand that someone sent you",
    "The sender's hand",
    1,
    senders=True,
)
RETRY = Kind("retry", "practice hand", "Retry", "A retry, just for practice", "Retry", 1)
BOARD = Kind(
    "board",
    "practice hand",
    "Analysis",
    "Played on from the analysis board",
    "From the analysis board",
    1,
)
FRIENDS = Kind("friends", "table with friends", allows_help=False, shared=True)
PASS_AND_PLAY = Kind(
    "around", "pass-and-play match", allows_help=False, shared=True, one_device=True
)
KINDS = {
    kind.name: kind
    for kind in (MATCH, DAILY, REHEARSAL, LINK, SENT, RETRY, BOARD, FRIENDS, PASS_AND_PLAY)
} | {kind.name: kind for kind in (FIRST_MATCH, RUNG, CHALLENGE)}


def read_kind(written: str) -> Kind:
    if found := re.fullmatch("(challenge|rehearsal) ([48]) ([0-3][0-9a-f]{7})", written):
        return KINDS[found[1]].drawn_from(found[3], int(found[2]))
    return KINDS[one_of(written, "kind", KINDS)]
