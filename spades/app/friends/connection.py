"""What is known of the connection while it is open, and how to send on it. None of it is saved."""

import secrets
import time
from collections.abc import Mapping
from typing import NamedTuple

from spades.app.core.profile import Key, Profile
from spades.app.core.state import Remote, State
from spades.app.friends.record import IDENTITY, ROOM, Hosting, Identity, Visiting, open_room
from spades.game.codec import compact, encode
from spades.game.errors import IllegalError
from spades.table.messages import (
    MOST_REQUESTS,
    Delay,
    GuestMessage,
    GuestRequest,
    HostMessage,
    News,
    Stamp,
)
from spades.table.table import Ask, Move, read_move

# In milliseconds.
HEARTBEAT = 3_500
AWAY_AFTER = 11_000
PHRASE_LASTS = 4_000
#: What the relay has kept arrives within this long of connecting.
SETTLES_IN = 3_000
#: A person in turn may be nudged after the first wait, and replaced by a bot after the second.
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
    #: Whether a message is due even if there is no news.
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


class Connection(NamedTuple):
    secret: str
    serial: int
    opened_at: int
    connected: bool = False
    #: Why no relay can be used, if none can.
    refused: str | None = None
    #: Whether the relay has the host's sign that the table is open.
    sign: bool = False
    #: How many messages have been written, and when the last was.
    written: int = 0
    wrote_at: int = 0
    peers: Mapping[str, Peer] = {}
    #: By seat: a phrase, and when it was said.
    phrases: Mapping[int, tuple[int, int]] = {}
    turn: Turn = Turn()

    def peer(self, key: str) -> Peer:
        return self.peers.get(key, Peer())

    def with_peer(self, key: str, **changes: object) -> "Connection":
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


CONNECTION: Key[Connection | None] = Key(None)


def as_host(state: State) -> Hosting | None:
    return room if isinstance(room := state[ROOM], Hosting) else None


def as_guest(state: State) -> Visiting | None:
    return room if isinstance(room := state[ROOM], Visiting) else None


def next_serial(state: State) -> int:
    """The clock keeps it rising even if the last one was never saved."""
    secret, serial, name = state[IDENTITY]
    serial = max(serial + 1, int(time.time()))
    state[IDENTITY] = Identity(secret or secrets.token_hex(16), serial, name)
    return serial


def send_message(state: State, to: str, message: HostMessage | GuestMessage, keep: bool) -> None:
    """`keep` has the relay hold the message for a reader who is away."""
    state.effects.messages.append({"to": to, "text": compact(encode(message)), "keep": keep})


def withdraw(state: State, peer: str) -> None:
    """Clear what the relay has kept, both to and from this peer."""
    state.effects.messages.append({"to": peer, "text": None, "keep": True, "both": True})


def set_sign(state: State, is_open: bool) -> None:
    state.effects.messages.append({"to": "", "text": "open" if is_open else None, "keep": True})


def ask_host(state: State, asked: GuestRequest) -> None:
    room, connection = as_guest(state), state[CONNECTION]
    if not (room and connection) or len(room.requests) == MOST_REQUESTS:
        raise IllegalError("Cannot reach the host just now")
    state[ROOM] = room._replace(
        requests=(*room.requests, asked._replace(serial=next_serial(state)))
    )
    state[CONNECTION] = connection.with_peer(room.host, owed=True)


def _send_move(state: State, move: Move) -> None:
    game = state.sight.game
    ask_host(state, GuestRequest(0, "move", str(move), game.id, game.revision))


def hosts_table(profile: Profile) -> Remote | None:
    room = open_room(profile)
    if not (isinstance(room, Visiting) and (sight := room.sight)):
        return None
    moves = [read_move(asked.text) for asked in room.requests if asked.kind == "move"]
    sent = next((move for move in moves if move is not Ask.HINT), None)
    return Remote(sight, sent, room.closed, _send_move)
