"""`spades serve`, as a browser meets it."""

import socket
import struct
import subprocess
import sys
from urllib.parse import urlsplit

from tests.browser.hosting import DIST, ROOT

#: Windows takes file types from its registry, where any program may have changed them.
SERVE_WITH_WRONG_TYPES = """
import mimetypes, runpy
for suffix in (".js", ".html", ".svg"):
    mimetypes.add_type("text/plain", suffix)
runpy.run_module("spades", run_name="__main__")
"""


def hang_up_on_a_download(address):
    path = next(DIST.rglob("*.wasm")).relative_to(DIST).as_posix()
    with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        connection.sendall(f"GET /{path} HTTP/1.0\r\n\r\n".encode())
        assert connection.recv(1) == b"H"


def test_it_plays_whatever_the_system_calls_a_script_and_says_nothing_of_a_hang_up(new_table):
    command = [sys.executable, "-c", SERVE_WITH_WRONG_TYPES, "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as server:
        try:
            address = server.stdout.readline().split()[3]
            hang_up_on_a_download(address)
            table = new_table(address).open()
            assert table.phase() == "bid"
            table.page.context.close()
        finally:
            server.terminate()
        assert server.stderr.read() == ""
