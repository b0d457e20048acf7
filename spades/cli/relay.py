"""Runs the broker that `spades serve` has for its own pages, and carries their sockets to it."""

import asyncio
import logging
import selectors
import socket
import threading

from websockets import Subprotocol
from websockets.asyncio.server import serve

from spades.cli.broker import Broker


async def _run(listener: socket.socket) -> None:
    server = await serve(
        Broker().attend, sock=listener, subprotocols=[Subprotocol("mqtt")], compression=None
    )
    await server.serve_forever()


class Relay:
    """Listens on loopback until the program ends. Browsers reach it through `carry`."""

    def __init__(self) -> None:
        # They report every phone that drops off the network.
        for name in ("asyncio", "websockets"):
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
