"""How the shared table stands, as the screens show it."""

from typing import NamedTuple

from spades.app.core.state import State
from spades.app.friends import hosting, visiting
from spades.app.friends.connection import CONNECTION
from spades.app.friends.granting import HOST
from spades.app.friends.record import HOSTED, PARTINGS, ROOM, Hosting, Member
from spades.app.friends.seats import BARRED
from spades.game.seats import SOUTH, Seat
from spades.table.messages import PHRASES, PROTOCOL, Delay, Lobby


class Company(NamedTuple):
    hosts: bool
    lobby: Lobby | None
    connected: bool
    #: Why there is no connection, once that is known.
    refused: str | None
    #: Whose game is too old, if two cannot play together: "yours" or "theirs".
    outdated: str | None
    closed: bool = False
    away: tuple[Seat, ...] = ()
    phrases: tuple[str | None, ...] = (None,) * 4
    delay: Delay = "none"
    #: Those who are asking for a seat, and those who are here after being turned away.
    knocking: tuple[Member, ...] = ()
    barred: tuple[Member, ...] = ()
    #: Why this guest has no seat, if they were turned away.
    turned_away: str | None = None
    #: Whether every guest has gone.
    alone: bool = False


def company(state: State) -> Company:
    connection, room, now = state[CONNECTION], state[ROOM], state.now
    assert connection
    protocols = [
        peer.protocol
        for key, peer in connection.peers.items()
        if peer.protocol is not None and not connection.is_away(key, now)
    ]
    newest, oldest = max(protocols, default=PROTOCOL), min(protocols, default=PROTOCOL)
    outdated = "yours" if newest > PROTOCOL else "theirs" if oldest < PROTOCOL else None
    connected = connection.connected and not state[PARTINGS]
    found = Company(isinstance(room, Hosting), None, connected, connection.refused, outdated)
    if isinstance(room, Hosting):
        here = [m for m in room.members if connection.peer(m.key).heard_at is not None]
        here = [m for m in here if not connection.is_away(m.key, now)]
        return found._replace(
            lobby=hosting.lobby_for(state, room, state[HOSTED], HOST),
            away=hosting.away(room, connection, now),
            phrases=_spoken(hosting.phrases(connection, now)),
            delay=connection.turn.delay(now),
            knocking=tuple(each for each in here if each.status == "knocking"),
            barred=tuple(each for each in here if each.status in BARRED),
            alone=all(each.status == "left" for each in room.seated().values()),
        )
    assert room
    lobby, gone = room.lobby, connected and connection.is_away(room.host, now)
    found = found._replace(
        lobby=lobby,
        closed=room.closed or (connected and connection.looks_closed(room.host, now)),
        away=(SOUTH,) * gone,
        turned_away=visiting.TURNED_AWAY.get(lobby.status) if lobby else None,
    )
    if gone or not (room.news and lobby):
        return found
    away = tuple(seat for seat in room.news.away if seat != lobby.seat)
    return found._replace(away=away, phrases=_spoken(room.news.phrases), delay=room.news.delay)


def _spoken(phrases: tuple[int | None, ...]) -> tuple[str | None, ...]:
    return tuple(None if phrase is None else PHRASES[phrase] for phrase in phrases)
