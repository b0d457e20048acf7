"""One hand and an offline reload in Firefox and in WebKitGTK.

On Debian: apt install firefox-esr webkit2gtk-driver xvfb xauth
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from tests.benchmarks.stage import AUTOPLAY
from tests.browser.hosting import Host

STATE = """JSON.stringify([
  document.querySelector("#table")?.dataset.phase,
  document.documentElement.dataset.offline,
  document.querySelector("#scores")?.textContent.replace(/\\s+/g, " "),
])"""
#: Every connection but to loopback goes to a closed port, so Firefox contacts nobody.
FIREFOX_SETTINGS = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 9,
    "network.proxy.socks_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, start_new_session=True, text=True, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def eventually(find):
    for _ in range(600):
        with suppress(OSError):
            if found := find():
                return found
        time.sleep(0.2)
    raise TimeoutError


@contextmanager
def firefox():
    """Gives the browser's version, a way to open an address, and a way to run a script."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with Path(profile, "user.js").open("w") as settings:
            for name, value in FIREFOX_SETTINGS.items():
                print(f'user_pref("{name}", {json.dumps(value)});', file=settings)
        command = ("firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port=0")
        with running(*command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            address = next(m[0] for line in process.stderr if (m := re.search(r"ws://\S+", line)))
            with connect(address + "/session", proxy=None) as link:

                def call(method, **params):
                    link.send(json.dumps({"id": 1, "method": method, "params": params}))
                    return next(r["result"] for text in link if "id" in (r := json.loads(text)))

                version = call("session.new", capabilities={})["capabilities"]["browserVersion"]
                tab = {"context": call("browsingContext.getTree")["contexts"][0]["context"]}
                yield (
                    version,
                    lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
                    lambda code: call(
                        "script.evaluate", expression=code, target=tab, awaitPromise=True
                    )["result"].get("value"),
                )


@contextmanager
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def call(path, **body):
        request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
        return json.load(build_opener(ProxyHandler({})).open(request))["value"]

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running("xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", **quiet):
        wanted = {"alwaysMatch": {"timeouts": {"script": 120_000}}}
        session = eventually(lambda: call("", capabilities=wanted))
        path = "/" + session["sessionId"]
        yield (
            session["capabilities"]["browserVersion"],
            lambda url: call(f"{path}/url", url=url),
            lambda code: call(f"{path}/execute/sync", script=f"return {code}", args=[]),
        )


def check(name, browser):
    with Host() as host, browser() as (version, go, run):

        def settled(*wanted):
            return eventually(lambda: (state := json.loads(run(STATE)))[:2] == [*wanted] and state)

        go(host.address + "?pace=instant")
        settled("bid", "ready")
        assert len(run(f"({AUTOPLAY})()")) == 14
        before = settled("hand-over", "ready")
        host.stop()
        go(host.address + "?pace=instant&offline")
        assert settled("hand-over", "ready") == before
        print(f"{name} {version}: played a hand, and resumed it with the server stopped")


def main():
    if not all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "xvfb-run"))):
        raise SystemExit("This needs: apt install firefox-esr webkit2gtk-driver xvfb xauth")
    check("Firefox", firefox)
    check("WebKitGTK", webkit)
