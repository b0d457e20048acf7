"""Serves the built site on this computer only."""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path

from spades.game.errors import IllegalError

#: Saves belong to an address, so the port stays the same from one run to the next.
PORT = 8413


class _Handler(SimpleHTTPRequestHandler):
    # Python's own table. The system's may call a script plain text, which no browser will run.
    extensions_map = MimeTypes().types_map[True]

    def handle(self) -> None:
        # A page that is reloaded or closed hangs up on its downloads.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: object, **__: object) -> None:
        pass


def site_folder() -> Path:
    """The copy that a wheel carries, or else the checkout's build."""
    package = Path(__file__).parent
    for folder in (package / "site", package.parent / "dist"):
        if (folder / "index.html").exists():
            return folder
    raise IllegalError("The site is not built yet: run python3 build.py")


def serve(port: int, open_browser: bool) -> None:
    handler = partial(_Handler, directory=str(site_folder()))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        raise IllegalError(f"Cannot use port {port}: {error.strerror}. Try --port") from error
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Spades is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
