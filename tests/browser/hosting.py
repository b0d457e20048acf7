"""A plain static host on loopback, and a quiet Chromium, for the tests and the benchmarks."""

import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from web.builder.site import digest, write_site

ROOT = Path(__file__).parent.parent.parent
DIST = ROOT / "dist"

CHROMIUM = {
    "executable_path": shutil.which("chromium") or shutil.which("chromium-browser"),
    # A name for loopback that browsers treat as plain, insecure HTTP. Nothing else resolves.
    "args": ["--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
}
#: A page lives too briefly in a test to repay optimising any but its hottest WebAssembly, emulating
#: a GPU, or preloading the browser's own pop-ups. With no memory for tiles, it is laid out and
#: hit-tested as ever, but never turned into pixels, which no test reads. The headless shell is
#: Chromium without its windows, which cost more than a second for each profile.
THRIFTY = {
    "executable_path": shutil.which("chromium-headless-shell") or CHROMIUM["executable_path"],
    "args": [
        *CHROMIUM["args"],
        "--disable-gpu",
        "--force-gpu-mem-available-mb=0",
        "--js-flags=--wasm-tiering-budget=1000000000 --no-wasm-inlining",
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI,"
        "SpareRendererForSitePerProcess,PreloadTopChromeWebUI,HttpsUpgrades,PaintHolding,Translate",
    ],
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

    def _file(self):
        return Path(self.translate_path(self.path))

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
            self.answer(self._file().read_bytes() + self.server.more_python)
        elif self.server.more_python and self.path.endswith("/service-worker.js"):
            script = next(self._file().parent.glob("*/worker.txt")).read_bytes()
            marks = digest(script), digest(script + self.server.more_python)
            changed = self._file().read_text("utf-8").replace(*marks)
            self.answer(changed.encode(), Content_Type="text/javascript")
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
