"""A plain static host on loopback, and a quiet Chromium, for the tests and the benchmarks."""

import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from web.builder.site import write_site

ROOT = Path(__file__).parent.parent.parent
DIST = ROOT / "dist"

CHROMIUM = {
    "executable_path": shutil.which("chromium") or shutil.which("chromium-browser"),
    # A name for loopback that browsers treat as plain, insecure HTTP. Nothing else resolves.
    "args": ["--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
}


def copy_site(folder, relays=(), saves=""):
    """The built site, as it would be with these options."""
    files = {path.relative_to(DIST).as_posix(): path.read_bytes() for path in DIST.glob("*/*")}
    write_site(folder, files, "", relays, saves)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def translate_path(self, path):
        path = urlsplit(path).path
        for prefix, folder in self.server.folders.items():
            if path.startswith(prefix):
                return str(folder / (path.removeprefix(prefix) or "index.html"))
        return ""

    def guess_type(self, path):
        return self.server.types.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self):
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def do_GET(self):
        self.server.requests.append(self.path)
        # Two builds can have the same timestamps, so never answer "not modified".
        del self.headers["If-Modified-Since"]
        if self.path == "/favicon.ico":
            self.send_response(204)
            self.end_headers()
        elif self.server.interfere(self):
            pass
        elif self.server.more_python and self.path.endswith("/worker.txt"):
            self.answer(Path(self.translate_path(self.path)).read_bytes() + self.server.more_python)
        else:
            super().do_GET()

    def answer(self, data, status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(data)
        return True


class Host(ThreadingHTTPServer):
    """Serves folders by path prefix. `interfere` may answer a request itself, and return True."""

    request_queue_size = 64

    def __init__(self, folders=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folders = folders or {"/games/spades/": DIST}
        self.types, self.headers, self.requests = {}, {}, []
        self.interfere = lambda _request: False
        #: Runs in the worker, after its own script.
        self.more_python = b""
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = self.origin + next(iter(self.folders))
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *_):
        """A page that is closed or reloaded drops its connections."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
