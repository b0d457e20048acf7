"""The line's comings and goings: it is open while the player is at the table, or is parting."""

from typing import NamedTuple

from spades.app.friends import hosting, parting, visiting
from spades.app.friends.granting import HOST
from spades.app.friends.seats import BARRED
from spades.app.line import Line
from spades.app.records.rooms import Hosting, Key, Member, Visiting
from spades.app.state import Fields, State
from spades.game.codec import decode, read_json
from spades.game.seats import SOUTH, Seat
from spades.table.letters import (
    LONGEST_LETTER,
    PHRASES,
    PROTOCOL,
    Delay,
    GuestLetter,
    Heading,
    HostLetter,
    Lobby,
)

REFUSALS = {
    "unreachable": "The relay cannot be reached. Check your connection.",
    "password": "The relay has refused this site's password. Tell whoever runs the site.",
    "subscription": "The relay will not pass on this game's messages. Tell whoever runs the site.",
}


def note_connection(state: State, fields: Fields) -> None:
    line, room = state.line, state.profile.room_in_touch
    # A report may have been on its way when the line was changed.
    if not (line and room) or fields.get("secret") != line.secret:
        return
    if (connected := bool(fields.get("connected"))) != line.connected:
        # What was written before may never have left, and silence until now was nobody's absence.
        peers = {key: peer._replace(sent=None) for key, peer in line.peers.items()}
        line = line._replace(connected=connected, peers=peers, opened_at=state.now, sign=False)
    refused = REFUSALS.get(str(fields.get("refused")))
    if isinstance(room, Visiting):
        line = line._replace(sign=bool(fields.get("open"))).with_peer(room.host, owed=True)
    elif room is state.profile.room and not room.public:
        public = decode(Key, fields.get("public"), "A key")
        state.profile = state.profile._replace(room=room._replace(public=public))
    state.line = line._replace(refused=refused)


def read_letter(state: State, fields: Fields) -> None:
    line, room = state.line, state.profile.room_in_touch
    key, guest = decode(Key, fields.get("from"), "A key"), isinstance(room, Visiting)
    if not (line and room) or (isinstance(room, Visiting) and key != room.host):
        return
    data = read_json(decode(str, fields.get("text"), "A letter"), LONGEST_LETTER, "A letter")
    protocol, stamp = decode(Heading, data, "A letter")
    seen = room.seen if isinstance(room, Visiting) else (0, 0)
    if fresh := stamp > max(line.peer(key).stamp, seen):
        line = line.with_peer(key, stamp=stamp, heard_at=state.now, protocol=protocol)
        state.line = line if guest else line.with_peer(key, owed=True)
    # News can be overtaken by a later letter that has none, so it has an order of its own.
    if protocol == PROTOCOL and isinstance(room, Visiting):
        read = parting.read if state.profile.partings else visiting.read
        read(state, room, decode(HostLetter, data, "A letter"))
    elif protocol == PROTOCOL and fresh and not state.profile.partings:
        hosting.read(state, key, decode(GuestLetter, data, "A letter"))


def tend(state: State) -> None:
    """Open or close the line, and write whatever letters are due."""
    if _connected(state) and state.profile.partings:
        parting.write(state)
    if not _connected(state) or state.profile.partings:
        return
    assert state.line
    if state.profile.visiting:
        visiting.write(state, state.profile.visiting)
        return
    if not state.line.sign:
        state.effects.letters.append({"to": "", "text": "open", "keep": True})
        state.line = state.line._replace(sign=True)
    hosting.write(state)


def _connected(state: State) -> bool:
    """Once the line is the one that is wanted."""
    room = state.profile.room_in_touch if state.device.relay else None
    if state.line and not (room and room.secret == state.line.secret):
        state.line = None
    if room and not state.line:
        state.line = Line(room.secret, state.next_serial(), state.now)
    return bool(state.line and state.line.connected)


class Company(NamedTuple):
    """How the shared table stands, for showing."""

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
    line, room, now = state.line, state.profile.room, state.now
    assert line
    protocols = [
        peer.protocol
        for key, peer in line.peers.items()
        if peer.protocol is not None and not line.is_away(key, now)
    ]
    newest, oldest = max(protocols, default=PROTOCOL), min(protocols, default=PROTOCOL)
    outdated = "yours" if newest > PROTOCOL else "theirs" if oldest < PROTOCOL else None
    connected = line.connected and not state.profile.partings
    found = Company(isinstance(room, Hosting), None, connected, line.refused, outdated)
    if isinstance(room, Hosting):
        here = [m for m in room.members if line.peer(m.key).heard_at is not None]
        here = [m for m in here if not line.is_away(m.key, now)]
        return found._replace(
            lobby=hosting.lobby_for(state, room, state.profile.friends, HOST),
            away=hosting.away(room, line, now),
            phrases=_spoken(hosting.phrases(line, now)),
            delay=line.turn.delay(now),
            knocking=tuple(each for each in here if each.status == "knocking"),
            barred=tuple(each for each in here if each.status in BARRED),
            alone=all(each.status == "left" for each in room.seated().values()),
        )
    assert room
    lobby, gone = room.lobby, connected and line.is_away(room.host, now)
    found = found._replace(
        lobby=lobby,
        closed=room.closed or (connected and line.looks_closed(room.host, now)),
        away=(SOUTH,) * gone,
        turned_away=visiting.TURNED_AWAY.get(lobby.status) if lobby else None,
    )
    if gone or not (room.news and lobby):
        return found
    away = tuple(seat for seat in room.news.away if seat != lobby.seat)
    return found._replace(away=away, phrases=_spoken(room.news.phrases), delay=room.news.delay)


def _spoken(phrases: tuple[int | None, ...]) -> tuple[str | None, ...]:
    return tuple(None if phrase is None else PHRASES[phrase] for phrase in phrases)
