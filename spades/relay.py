"""The MQTT broker that `spades serve` runs for its own pages."""

import asyncio
import logging
import selectors
import socket
import threading
from functools import partial

from amqtt.adapters import ReaderAdapter, WebSocketsWriter
from amqtt.broker import Broker
from websockets import ConnectionClosed, Subprotocol
from websockets.asyncio.server import ServerConnection, serve

#: The longest letter, with its seal and topic.
LARGEST_PACKET = 140_000
CONFIG = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
    # Seconds of grace, without which a ping that is a moment late ends the connection.
    "timeout_disconnect_delay": 15,
}


class _Reader(ReaderAdapter):
    """amqtt's own takes packets of any size, and makes up the rest of one that is cut short."""

    def __init__(self, client: ServerConnection) -> None:
        self._client = client
        self._unread = b""

    async def read(self, n: int = -1) -> bytes:
        if n > LARGEST_PACKET:
            await self._client.close()
        try:
            while len(self._unread) < n:
                self._unread += await self._client.recv(decode=False)
        except ConnectionClosed:
            return b""
        data, self._unread = self._unread[:n], self._unread[n:]
        return data

    def feed_eof(self) -> None:
        pass


async def _attend(broker: Broker, client: ServerConnection) -> None:
    await broker.external_connected(_Reader(client), WebSocketsWriter(client), "default")


async def _run(listener: socket.socket) -> None:
    broker = Broker(CONFIG)
    await broker.start()
    server = await serve(
        partial(_attend, broker),
        sock=listener,
        subprotocols=[Subprotocol("mqtt")],
        compression=None,
    )
    await server.serve_forever()


class Relay:
    """Listens on loopback until the program ends. Browsers reach it through `carry`."""

    def __init__(self) -> None:
        # They report every phone that drops off the network.
        for name in ("amqtt", "asyncio", "transitions", "websockets"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        # asyncio sends small packets at once only on a socket that names its protocol.
        listener = socket.socket(proto=socket.IPPROTO_TCP)
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        self._address = listener.getsockname()
        threading.Thread(target=asyncio.run, args=(_run(listener),), daemon=True).start()

    def carry(self, browser: socket.socket, request: bytes) -> None:
        """Pass on a WebSocket request, and then all that either end says until one hangs up."""
        with (
            socket.create_connection(self._address) as broker,
            selectors.DefaultSelector() as ends,
        ):
            for end, other in ((browser, broker), (broker, browser)):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                ends.register(end, selectors.EVENT_READ, (end, other))
            broker.sendall(request)
            while True:
                for ready, _ in ends.select():
                    end, other = ready.data
                    if not (data := end.recv(65536)):
                        return
                    other.sendall(data)
