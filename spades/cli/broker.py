"""The part of MQTT 3.1.1 that the page uses: clean sessions, QoS 0, retained messages and pings."""

import asyncio
from contextlib import suppress

from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast

CONNECT, CONNACK, PUBLISH, RETAINED = 0x10, 0x20, 0x30, 0x31
SUBSCRIBE, SUBACK, PINGREQ, PINGRESP = 0x82, 0x90, 0xC0, 0xD0
#: How a CONNECT begins: the protocol's name and level.
PROTOCOL = b"\0\4MQTT\4"
#: The longest message, with its seal and topic.
LARGEST_PACKET = 140_000
#: Seconds to wait for CONNECT; and after it, how many of the client's own keep-alive periods.
FIRST_WORD, PERIODS_OF_SILENCE = 10, 1.5


class _ProtocolError(Exception):
    pass


def _packet(kind: int, body: bytes = b"") -> bytes:
    head, size = [kind], len(body)
    while size > 127:
        size, digit = divmod(size, 128)
        head.append(digit + 128)
    return bytes([*head, size]) + body


def _split_topic(body: bytes) -> tuple[bytes, bytes]:
    end = 2 + int.from_bytes(body[:2])
    if not 2 < end <= len(body):
        raise _ProtocolError
    return body[2:end], body[end:]


def _matches(pattern: bytes, topic: bytes) -> bool:
    wanted, levels = pattern.split(b"/"), topic.split(b"/")
    if wanted[-1] == b"#":
        wanted, levels = wanted[:-1], levels[: len(wanted) - 1]
    return len(wanted) == len(levels) and all(
        each in (b"+", level) for each, level in zip(wanted, levels, strict=True)
    )


class _Packets:
    """A client's packets, however its WebSocket has framed them."""

    def __init__(self, client: ServerConnection) -> None:
        self._client = client
        self._unread = b""

    async def _take(self, count: int) -> bytes:
        while len(self._unread) < count:
            self._unread += await self._client.recv(decode=False)
        taken, self._unread = self._unread[:count], self._unread[count:]
        return taken

    async def next(self, patience: float | None) -> tuple[int, bytes]:
        async with asyncio.timeout(patience):
            [kind], size = await self._take(1), 0
            for place in range(4):
                [digit] = await self._take(1)
                size += digit % 128 * 128**place
                if size > LARGEST_PACKET:
                    break
                if digit < 128:
                    return kind, await self._take(size)
            raise _ProtocolError


class Broker:
    """Sends only by `broadcast`, which never waits, so a slow phone holds up nobody else."""

    def __init__(self) -> None:
        self._patterns: dict[ServerConnection, set[bytes]] = {}
        #: By topic, as packets.
        self._retained: dict[bytes, bytes] = {}

    async def attend(self, client: ServerConnection) -> None:
        self._patterns[client] = set()
        try:
            with suppress(ConnectionClosed, TimeoutError, _ProtocolError):
                await self._converse(client)
        finally:
            del self._patterns[client]

    async def _converse(self, client: ServerConnection) -> None:
        packets = _Packets(client)
        kind, body = await packets.next(FIRST_WORD)
        if kind != CONNECT or not body.startswith(PROTOCOL):
            return
        patience = PERIODS_OF_SILENCE * int.from_bytes(body[8:10]) or None
        broadcast([client], _packet(CONNACK, b"\0\0"))
        while True:
            kind, body = await packets.next(patience)
            if kind in (PUBLISH, RETAINED):
                self._publish(body, keep=kind == RETAINED)
            elif kind == SUBSCRIBE:
                self._subscribe(client, body)
            elif kind == PINGREQ:
                broadcast([client], _packet(PINGRESP))
            else:
                return

    def _publish(self, body: bytes, keep: bool) -> None:
        topic, message = _split_topic(body)
        if keep and message:
            self._retained[topic] = _packet(RETAINED, body)
        elif keep:
            self._retained.pop(topic, None)
        readers = [
            client
            for client, patterns in self._patterns.items()
            if any(_matches(pattern, topic) for pattern in patterns)
        ]
        broadcast(readers, _packet(PUBLISH, body))

    def _subscribe(self, client: ServerConnection, body: bytes) -> None:
        number, rest, patterns = body[:2], body[2:], []
        while rest:
            pattern, after = _split_topic(rest)
            patterns.append(pattern)
            # The byte after each asks for a QoS, and 0 is granted.
            rest = after[1:]
        self._patterns[client].update(patterns)
        broadcast([client], _packet(SUBACK, number + bytes(len(patterns))))
        for topic, packet in self._retained.items():
            if any(_matches(pattern, topic) for pattern in patterns):
                broadcast([client], packet)
