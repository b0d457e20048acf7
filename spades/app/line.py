"""What is known of the connection while it is open. None of it is saved."""

from collections.abc import Mapping
from typing import NamedTuple

from spades.table.events import Event
from spades.table.letters import Delay, News, Stamp

# In milliseconds.
HEARTBEAT = 3_500
AWAY_AFTER = 11_000
PHRASE_LASTS = 4_000
#: What the relay has kept arrives within this long of connecting.
SETTLES_IN = 3_000
#: A person in turn may be nudged after the first, and played by a bot after the second as well.
SLOW_AFTER, IGNORED_AFTER = 20_000, 10_000


class Peer(NamedTuple):
    """A guest as the host knows them, or the host as a guest does."""

    stamp: Stamp = (0, 0)
    heard_at: int | None = None
    protocol: int | None = None
    #: The digest of the lobby that a guest has, and the news last sent to them.
    digest: int = 0
    #: The game that a guest has, and how many of its hands.
    game: str = ""
    hands: int = 0
    sent: News | None = None
    sent_stamp: Stamp = (0, 0)
    #: Whether a letter is due even if there is no news.
    owed: bool = False


class Turn(NamedTuple):
    """The turn that the host's table is waiting on."""

    name: object = None
    began_at: int = 0
    nudged_at: int | None = None

    def delay(self, now: int) -> Delay:
        if self.nudged_at is not None:
            return "ignored" if now - self.nudged_at >= IGNORED_AFTER else "nudged"
        return "slow" if self.name and now - self.began_at >= SLOW_AFTER else "none"


class Line(NamedTuple):
    secret: str
    serial: int
    opened_at: int
    connected: bool = False
    #: Why no relay can be used, if none can.
    refused: str | None = None
    #: Whether the relay has the host's sign that the table is open.
    sign: bool = False
    #: How many letters have been written, and when the last was.
    written: int = 0
    wrote_at: int = 0
    peers: Mapping[str, Peer] = {}
    #: What brought the host's game to where it is.
    events: tuple[Event, ...] = ()
    #: By seat: a phrase, and when it was said.
    phrases: Mapping[int, tuple[int, int]] = {}
    turn: Turn = Turn()

    def peer(self, key: str) -> Peer:
        return self.peers.get(key, Peer())

    def with_peer(self, key: str, **changes: object) -> "Line":
        peer = self.peer(key)._replace(**changes)  # type: ignore[arg-type]
        return self._replace(peers={**self.peers, key: peer})

    def is_away(self, key: str, now: int) -> bool:
        return now - max(self.peer(key).heard_at or 0, self.opened_at) > AWAY_AFTER

    def has_settled(self, now: int) -> bool:
        return self.connected and now - self.opened_at >= SETTLES_IN

    def looks_closed(self, host: str, now: int) -> bool:
        """To a guest: the sign is down, and the host has nothing to say."""
        silent = now - (self.peer(host).heard_at or -AWAY_AFTER) >= AWAY_AFTER
        return self.has_settled(now) and silent and not self.sign
