"""Serves the built site and a relay for it, to this computer or to the home network."""

import socket
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from mimetypes import MimeTypes
from pathlib import Path

import psutil

from spades.game.errors import IllegalError

#: Saves belong to an address, so the port stays the same from one run to the next.
PORT = 8413
LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"


class _Server(ThreadingHTTPServer):
    # Several phones may ask for all of the page's files at once.
    request_queue_size = 128
    lan_address = ""
    carry: Callable[[socket.socket, bytes], None]


class _Handler(SimpleHTTPRequestHandler):
    server: _Server
    # Python's own table. The system's may call a script plain text, which no browser will run.
    extensions_map = MimeTypes().types_map[True]

    def handle(self) -> None:
        # A page that is reloaded or closed hangs up on its downloads.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        match self.path.partition("?")[0]:
            case "/" | "/index.html":
                page = Path(self.directory, "index.html").read_bytes()
                self._answer(page.replace(b"<html ", b"<html data-served ", 1), "text/html")
            case "/lan":
                self._answer(self.server.lan_address.encode(), "text/plain")
            case "/relay":
                self._relay()
            case _:
                super().do_GET()

    def _answer(self, body: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        self.wfile.write(body)

    def _relay(self) -> None:
        # A browser lets any site open a WebSocket to this computer.
        origin = self.headers["Origin"]
        if origin and origin.partition("://")[2] != self.headers["Host"]:
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        lines = [self.requestline, *(f"{name}: {text}" for name, text in self.headers.items())]
        self.server.carry(self.connection, "\r\n".join([*lines, "", ""]).encode("latin-1"))

    def log_message(self, *_: object, **__: object) -> None:
        pass


def site_folder() -> Path:
    """The copy that a wheel carries, or else the checkout's build."""
    package = Path(__file__).parent
    for folder in (package / "site", package.parent / "dist"):
        if (folder / "index.html").exists():
            return folder
    raise IllegalError("The site is not built yet: run python3 build.py")


def home_address() -> str:
    """This computer's number on the home network, read from its own interfaces."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    numbers = [
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET
    ]
    private = [
        str(each)
        for each in numbers
        if each.is_private and not (each.is_loopback or each.is_link_local)
    ]
    if not private:
        raise IllegalError("This computer is not on a home network, so --lan cannot work")
    # Routers mostly hand out 192.168, VPNs 10, and containers 172.
    return min(private, key=lambda each: (not each.startswith("192."), each.startswith("172.")))


def serve(port: int, open_browser: bool, lan: bool) -> None:
    from spades.relay import Relay  # noqa: PLC0415 - slow to import, and no other command needs it

    handler = partial(_Handler, directory=str(site_folder()))
    home = home_address() if lan else None
    try:
        server = _Server((EVERY_NETWORK if lan else LOOPBACK, port), handler)
    except OSError as error:
        raise IllegalError(f"Cannot use port {port}: {error.strerror}. Try --port") from error
    with server:
        server.carry = Relay().carry
        address = f"http://{LOOPBACK}:{server.server_port}/"
        print(f"Spades is at {address} (Ctrl+C stops it)", flush=True)
        if home:
            server.lan_address = f"http://{home}:{server.server_port}/"
            print(f"Phones on this network can open {server.lan_address}", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
