"""Messages in and out. The connection is open while the player is at the table, or is parting."""

from spades.app.core.feature import Handlers
from spades.app.core.state import Fields, State
from spades.app.friends import hosting, parting, visiting
from spades.app.friends.connection import CONNECTION, Connection, next_serial, set_sign
from spades.app.friends.record import (
    IDENTITY,
    PARTINGS,
    ROOM,
    PublicKey,
    Visiting,
    room_in_touch,
)
from spades.game.codec import decode, read_json
from spades.table.messages import (
    LONGEST_MESSAGE,
    PROTOCOL,
    GuestMessage,
    Header,
    HostMessage,
)

REFUSALS = {
    "unreachable": "Cannot reach the relay. Check your connection.",
    "password": "The relay has refused this site's password. Tell whoever runs the site.",
    "subscription": "The relay will not pass on this game's messages. Tell whoever runs the site.",
}

handlers = Handlers(__name__)


@handlers.command("connection", quiet=True)
def note_connection(state: State, fields: Fields) -> None:
    connection, room = state[CONNECTION], room_in_touch(state.profile)
    # A report may have been on its way when the connection was changed.
    if not (connection and room) or fields.get("secret") != connection.secret:
        return
    if (connected := bool(fields.get("connected"))) != connection.connected:
        # What was written before may never have left, and silence until now was nobody's absence.
        peers = {key: peer._replace(sent=None) for key, peer in connection.peers.items()}
        connection = connection._replace(
            connected=connected, peers=peers, opened_at=state.now, sign=False
        )
    refused = REFUSALS.get(str(fields.get("refused")))
    if isinstance(room, Visiting):
        connection = connection._replace(sign=bool(fields.get("open"))).with_peer(
            room.host, owed=True
        )
    elif room is state[ROOM] and not room.public:
        public = decode(PublicKey, fields.get("public"), "A key")
        state[ROOM] = room._replace(public=public)
    state[CONNECTION] = connection._replace(refused=refused)


@handlers.command("message", quiet=True)
def read_message(state: State, fields: Fields) -> None:
    connection, room = state[CONNECTION], room_in_touch(state.profile)
    key, guest = decode(PublicKey, fields.get("from"), "A key"), isinstance(room, Visiting)
    if not (connection and room) or (isinstance(room, Visiting) and key != room.host):
        return
    data = read_json(decode(str, fields.get("text"), "A message"), LONGEST_MESSAGE, "A message")
    protocol, stamp = decode(Header, data, "A message")
    seen = room.seen if isinstance(room, Visiting) else (0, 0)
    if fresh := stamp > max(connection.peer(key).stamp, seen):
        connection = connection.with_peer(key, stamp=stamp, heard_at=state.now, protocol=protocol)
        state[CONNECTION] = connection if guest else connection.with_peer(key, owed=True)
    # News can be overtaken by a later message that has none, so it has an order of its own.
    if protocol == PROTOCOL and isinstance(room, Visiting):
        read = parting.read if state[PARTINGS] else visiting.read
        read(state, room, decode(HostMessage, data, "A message"))
    elif protocol == PROTOCOL and fresh and not state[PARTINGS]:
        hosting.read(state, key, decode(GuestMessage, data, "A message"))


def keep_in_touch(state: State) -> None:
    """Open or close the connection, and write whatever messages are due."""
    if _connected(state) and state[PARTINGS]:
        parting.write(state)
    connected, room = _connected(state), room_in_touch(state.profile)
    if not (room and (connection := state[CONNECTION])):
        return
    host = room.host if isinstance(room, Visiting) else None
    key = state[IDENTITY].key_for(room.secret)
    state.effects.connection = {"secret": room.secret, "key": key, "host": host}
    if not connected or state[PARTINGS]:
        return
    if isinstance(room, Visiting):
        visiting.write(state, room)
        return
    if not connection.sign:
        set_sign(state, True)
        state[CONNECTION] = connection._replace(sign=True)
    hosting.write(state)


def _connected(state: State) -> bool:
    """Whether a relay has answered. Call it once the right connection has been opened."""
    room = room_in_touch(state.profile) if state.device.relay else None
    connection = state[CONNECTION]
    if not (room and connection and room.secret == connection.secret):
        connection = state[CONNECTION] = room and Connection(
            room.secret, next_serial(state), state.now
        )
    return bool(connection and connection.connected)


@handlers.command("heartbeat", quiet=True)
def heartbeat(*_: object) -> None:
    """Time has passed, so there may be something to write."""
