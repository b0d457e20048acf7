"""Serves the built site and a relay for it, to this computer or to the home network."""

import re
import socket
import sys
import webbrowser
from collections.abc import Callable, Sequence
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
#: The usual names of adapters for virtual machines, containers and VPNs.
VIRTUAL = re.compile(
    r"vbox|virtual|vmnet|vmware|veth|virbr|docker|podman|lx[cd]|br-|bridge"
    r"|vpn|u?tun|tap|wg|wireguard|tailscale|zt|zerotier",
    re.IGNORECASE,
)


class _Server(ThreadingHTTPServer):
    # Several phones may ask for all of the page's files at once.
    request_queue_size = 128
    # On Windows this would let a second server share the port.
    allow_reuse_address = sys.platform != "win32"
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
    package = Path(__file__).parent.parent
    for folder in (package / "site", package.parent / "dist"):
        if (folder / "index.html").exists():
            return folder
    raise IllegalError("The site is not built yet: run python3 build.py")


def home_addresses() -> list[str]:
    """This computer's numbers on private networks, with the likeliest to be the home's first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    numbers = [
        (name, ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET
    ]
    private = [
        (name, str(each))
        for name, each in numbers
        if each.is_private and not (each.is_loopback or each.is_link_local)
    ]
    if not private:
        raise IllegalError("This computer is not on a home network. Try --lan with its address")
    return [number for _, number in sorted(private, key=lambda each: _doubts(*each))]


def _doubts(adapter: str, number: str) -> tuple[bool, ...]:
    """Reasons to think that phones cannot reach this number, with the strongest first."""
    # A computer is number 1 on a network that it has made up; at home, that is the router.
    made_up = bool(VIRTUAL.match(adapter)), number.endswith(".1")
    # Routers mostly hand out 192.168, VPNs 10, and containers 172.
    return *made_up, not number.startswith("192."), number.startswith("172.")


def _listen(network: str, port: int) -> _Server:
    handler = partial(_Handler, directory=str(site_folder()))
    # Windows and macOS let one server have a port on loopback, and another on every network.
    with socket.socket() as probe:
        probe.settimeout(0.1)
        if port and probe.connect_ex((LOOPBACK, port)) == 0:
            raise IllegalError(f"Cannot use port {port}: it is already in use. Try --port")
    try:
        return _Server((network, port), handler)
    except OSError as error:
        raise IllegalError(f"Cannot use port {port}: {error.strerror}. Try --port") from error


def serve(port: int, open_browser: bool, lan: Sequence[str]) -> None:
    """`lan` has the addresses at which phones may find this computer. The first is advertised."""
    from spades.cli.relay import Relay  # noqa: PLC0415 - slow, and no other command needs it

    with _listen(EVERY_NETWORK if lan else LOOPBACK, port) as server:
        server.carry = Relay().carry
        address = f"http://{LOOPBACK}:{server.server_port}/"
        lines = [f"Spades is at {address} (Ctrl+C stops it)"]
        if lan:
            server.lan_address = f"http://{lan[0]}:{server.server_port}/"
            lines.append(f"Phones on this network can open {server.lan_address}")
            lines += [f"If they cannot, start again with --lan {other}" for other in lan[1:]]
        else:
            lines.append("Only this computer can open it. For friends on your Wi-Fi, add --lan")
        print(*lines, sep="\n", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
