"""What is known of the connection while it is open. None of it is saved."""

from collections.abc import Mapping
from typing import NamedTuple

from spades.table.events import Event
from spades.table.letters import News, Stamp

# In milliseconds.
HEARTBEAT = 3_500
AWAY_AFTER = 11_000
PHRASE_LASTS = 4_000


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


class Line(NamedTuple):
    secret: str
    serial: int
    opened_at: int
    connected: bool = False
    #: How many letters have been written, and when the last was.
    written: int = 0
    wrote_at: int = 0
    peers: Mapping[str, Peer] = {}
    #: What brought the host's game to where it is.
    events: tuple[Event, ...] = ()
    #: By seat: a phrase, and when it was said.
    phrases: Mapping[int, tuple[int, int]] = {}

    def peer(self, key: str) -> Peer:
        return self.peers.get(key, Peer())

    def with_peer(self, key: str, **changes: object) -> "Line":
        peer = self.peer(key)._replace(**changes)  # type: ignore[arg-type]
        return self._replace(peers={**self.peers, key: peer})

    def is_away(self, key: str, now: int) -> bool:
        return now - max(self.peer(key).heard_at or 0, self.opened_at) > AWAY_AFTER
