"""The line's comings and goings: it is open just while the player is at the shared table."""

from typing import NamedTuple

from spades.app.friends import hosting, visiting
from spades.app.line import Line
from spades.app.records.rooms import Key, Member
from spades.app.state import Fields, State
from spades.game.codec import decode, read_json
from spades.game.seats import SOUTH, Seat
from spades.table.letters import (
    LONGEST_LETTER,
    PHRASES,
    PROTOCOL,
    GuestLetter,
    Heading,
    HostLetter,
    Lobby,
)


def note_connection(state: State, fields: Fields) -> None:
    if not state.line:
        return
    # What was written before may never have left, and silence until now was nobody's absence.
    peers = {key: peer._replace(sent=None) for key, peer in state.line.peers.items()}
    connected = bool(fields.get("connected"))
    state.line = state.line._replace(connected=connected, peers=peers, opened_at=state.now)
    if (room := state.profile.hosting) and not room.public:
        public = decode(Key, fields.get("public"), "A key")
        state.profile = state.profile._replace(hosting=room._replace(public=public))
    if state.profile.visiting:
        state.line = state.line.with_peer(state.profile.visiting.host, owed=True)


def read_letter(state: State, fields: Fields) -> None:
    line, room = state.line, state.profile.visiting
    key = decode(Key, fields.get("from"), "A key")
    if not line or (room and key != room.host):
        return
    data = read_json(decode(str, fields.get("text"), "A letter"), LONGEST_LETTER, "A letter")
    protocol, stamp = decode(Heading, data, "A letter")
    if fresh := stamp > max(line.peer(key).stamp, room.seen if room else (0, 0)):
        line = line.with_peer(key, stamp=stamp, heard_at=state.now, protocol=protocol)
        state.line = line if room else line.with_peer(key, owed=True)
    # News can be overtaken by a later letter that has none, so it has an order of its own.
    if protocol == PROTOCOL and room:
        visiting.read(state, decode(HostLetter, data, "A letter"))
    elif protocol == PROTOCOL and fresh:
        hosting.read(state, key, decode(GuestLetter, data, "A letter"))


def tend(state: State) -> None:
    """Open or close the line, and write whatever letters are due."""
    room = state.profile.room if state.device.relay else None
    if state.line and not (room and room.secret == state.line.secret):
        state.line = None
    if room and not state.line:
        state.line = Line(room.secret, state.next_serial(), state.now)
    if state.line and state.line.connected:
        (hosting if state.profile.hosting else visiting).write(state)


class Company(NamedTuple):
    """How the shared table stands, for showing."""

    hosts: bool
    lobby: Lobby | None
    connected: bool
    away: tuple[Seat, ...] = ()
    phrases: tuple[str | None, ...] = (None,) * 4
    knocking: tuple[Member, ...] = ()
    #: Whose game is too old, if two cannot play together: "yours" or "theirs".
    outdated: str | None = None


def company(state: State) -> Company | None:
    line, profile = state.line, state.profile
    if not line:
        return None
    protocols = [
        peer.protocol
        for key, peer in line.peers.items()
        if peer.protocol is not None and not line.is_away(key, state.now)
    ]
    newest, oldest = max(protocols, default=PROTOCOL), min(protocols, default=PROTOCOL)
    outdated = "yours" if newest > PROTOCOL else "theirs" if oldest < PROTOCOL else None
    if room := profile.hosting:
        lobby = hosting.lobby_for(state, Member("", seat=SOUTH))
        away, phrases = hosting.away(state), hosting.phrases(state)
        knocking = tuple(
            m for m in room.members if m.knocking and not line.is_away(m.key, state.now)
        )
    else:
        assert profile.visiting
        news, knocking = profile.visiting.news, ()
        if not news or line.is_away(profile.visiting.host, state.now):
            gone = (SOUTH,) * line.is_away(profile.visiting.host, state.now)
            return Company(False, news and news.lobby, line.connected, gone, outdated=outdated)
        assert news.lobby
        lobby, phrases = news.lobby, news.phrases
        away = tuple(seat for seat in news.away if seat != lobby.seat)
    said = tuple(None if phrase is None else PHRASES[phrase] for phrase in phrases)
    return Company(bool(room), lobby, line.connected, away, said, knocking, outdated)
