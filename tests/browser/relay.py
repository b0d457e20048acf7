"""Brokers, bad networks and eavesdroppers, all on loopback.

A test module gets the fixtures with `pytest_plugins = ["tests.browser.relay"]`, which comes after
its imports, hence PYTEST_DONT_REWRITE.
"""

import itertools
import random
import re
import socket
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

import pytest
from websockets import WebSocketException
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.browser.hosting import ROOT, Host, copy_site
from web.builder.tools import mosquitto

PATIENCE = 60
CONNECT, CONNACK, PUBLISH, SUBSCRIBE, SUBACK = 0x10, 0x20, 0x30, 0x82, 0x90
MQTT = {"subprotocols": ["mqtt"], "compression": None, "max_size": None}
GONE = (OSError, WebSocketException)
#: Reports each message as it is written out for Python.
OVERHEAR_MESSAGES = """{
  const { stringify } = JSON;
  JSON.stringify = (value, ...rest) => {
    if (value?.do === "message") overhearMessage(value.text);
    return stringify(value, ...rest);
  };
}"""


def eventually(find):
    """Wait for something outside the browser, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.01)
    return found


def _in_background(run, *arguments):
    threading.Thread(target=run, args=arguments, daemon=True).start()


def _dial(url):
    return connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=0, **MQTT)


def _field(text):
    return len(text.encode()).to_bytes(2) + text.encode()


def _packet(kind, body):
    size, head = len(body), [kind]
    while size > 127:
        size, digit = divmod(size, 128)
        head.append(digit + 128)
    return bytes([*head, size]) + body


def _packets(connection):
    """Each MQTT packet's first byte and body, however the WebSocket has framed them."""
    stream = itertools.chain.from_iterable(connection)
    with suppress(*GONE):
        for kind in stream:
            size = 0
            for place, digit in enumerate(stream):
                size += digit % 128 * 128**place
                if digit < 128:
                    break
            yield kind, bytes(itertools.islice(stream, size))


class Spy:
    """A client of a broker. `messages` has the (topic, bytes) of all that is published there."""

    def __init__(self, url, messages=None, topics="#", login=(), keep_alive=0):
        self.messages = [] if messages is None else messages
        self._connection = _dial(url)
        packets = _packets(self._connection)
        # MQTT 3.1.1 and a clean session.
        hello = _field("MQTT") + bytes([4, 0xC2 if login else 2, 0, keep_alive])
        hello += b"".join(map(_field, (f"spy{id(self)}", *login)))
        for kind, body in ((CONNECT, hello), (SUBSCRIBE, b"\0\1" + _field(topics) + b"\0")):
            self._connection.send(_packet(kind, body))
            answer, _ = next(packets)
            assert answer in (CONNACK, SUBACK), "A message came unasked"
        self.dropped = threading.Event()
        _in_background(self._record, packets)

    def _record(self, packets):
        for kind, body in packets:
            if kind & 0xF0 == PUBLISH:
                end = 2 + int.from_bytes(body[:2])
                self.messages.append((body[2:end].decode(), body[end:]))
        self.dropped.set()

    def send(self, topic, data, keep=False):
        self._connection.send(_packet(PUBLISH + keep, _field(topic) + data))

    def publish(self, topic, data, keep=False):
        """Returns once the broker has passed it on."""
        before = len(self.messages)
        self.send(topic, data, keep)
        eventually(lambda: (topic, data) in self.messages[before:])

    def close(self):
        self._connection.close()


class Broker:
    """Mosquitto, configured as docs/hosting.md says. `messages` lasts through restarts."""

    def __init__(self, folder, login=()):
        page = (ROOT / "docs/hosting.md").read_text("utf-8")
        settings, access = (
            re.search(rf"(?s)```{name}\n(.+?)```", page)[1] for name in ("mosquitto", "acl")
        )
        folder = Path(mkdtemp(dir=folder))
        # Started by root, it would become a user who may not read this folder.
        settings = "user root\n" + settings.replace("/etc/mosquitto", str(folder))
        if login:
            subprocess.run(["mosquitto_passwd", "-b", "-c", folder / "users", *login], check=True)
            settings = settings.replace("allow_anonymous true", f"password_file {folder}/users")
            access = f"user {login[0]}\n{access}"
        (folder / "spades.acl").write_text(access)
        self._claims, self._login = [], login
        settings = re.sub(r"(?m)^listener \d+ 127.0.0.1$", self._free_listener, settings)
        port = self._claims[-1].getsockname()[1]
        self.url, self.messages = f"ws://127.0.0.1:{port}", []
        self._settings = folder / "mosquitto.conf"
        self._settings.write_text(settings)
        self.start()

    def _free_listener(self, _):
        # Bound but not listening, this keeps the port from other tests while the broker is down.
        claim = socket.socket()
        claim.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
        claim.bind(("127.0.0.1", 0))
        self._claims.append(claim)
        return f"listener {claim.getsockname()[1]} 127.0.0.1"

    def start(self):
        command = [mosquitto(), "-c", self._settings]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        self._spy = eventually(self._attach)

    def _attach(self):
        assert self._process.poll() is None, "Mosquitto did not start"
        with suppress(ConnectionError):
            return Spy(self.url, self.messages, login=self._login)

    def publish(self, topic, data, keep=False):
        self._spy.publish(topic, data, keep)

    def retained(self):
        """The topics on which a newcomer is given a message."""
        spy = Spy(self.url, login=self._login)
        spy.publish("spades/last", b".")
        spy.close()
        return {topic for topic, _ in spy.messages} - {"spades/last"}

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._spy.close()

    def close(self):
        self.kill()
        for claim in self._claims:
            claim.close()


class BadNetwork:
    """Stands before a broker, at `url`, and mistreats messages both ways.

    The three chances may be changed at any time, and `done` counts what befell the messages.
    """

    #: Seconds after which a message that waits to be overtaken goes on anyway.
    HOLD = 0.2

    def __init__(self, broker_url, seed=0, drop=0.1, double=0.1, reorder=0.1):
        self.drop, self.double, self.reorder = drop, double, reorder
        self.done = Counter()
        self._broker_url, self._seed, self._calls = broker_url, seed, itertools.count()
        self._server = serve(self._join, "127.0.0.1", 0, close_timeout=0, **MQTT)
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"
        _in_background(self._server.serve_forever)

    def _join(self, page):
        with suppress(*GONE), _dial(self._broker_url) as broker:
            seed = f"{self._seed} {next(self._calls)}"
            _in_background(self._carry, broker, page, random.Random(f"{seed} down"))
            self._carry(page, broker, random.Random(f"{seed} up"))

    def _fate(self, luck):
        chances = {"drop": self.drop, "double": self.double, "reorder": self.reorder}
        [fate] = luck.choices([*chances, "pass"], [*chances.values(), 1 - sum(chances.values())])
        self.done[fate] += 1
        return fate

    def _carry(self, source, sink, luck):
        held = []

        def release(packets):
            with suppress(IndexError, *GONE):
                while True:
                    sink.send(packets.pop())

        for kind, body in _packets(source):
            packet = _packet(kind, body)
            fate = self._fate(luck) if kind & 0xF0 == PUBLISH else "pass"
            if fate == "reorder":
                held.append(packet)
                threading.Timer(self.HOLD, release, [held]).start()
            elif fate != "drop":
                release([*held, packet, packet] if fate == "double" else [*held, packet])
                held.clear()
        sink.close()

    def close(self):
        self._server.shutdown()


class Refuser:
    """A broker that answers CONNECT and SUBSCRIBE with these codes. `dials` has when each came."""

    def __init__(self, connect=0, subscribe=0):
        self.connect, self.subscribe, self.dials = connect, subscribe, []
        self._server = serve(self._answer, "127.0.0.1", 0, close_timeout=0, **MQTT)
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"
        _in_background(self._server.serve_forever)

    def _answer(self, page):
        self.dials.append(time.monotonic())
        with suppress(*GONE):
            for kind, body in _packets(page):
                if kind == CONNECT:
                    page.send(_packet(CONNACK, bytes([0, self.connect])))
                elif kind == SUBSCRIBE:
                    page.send(_packet(SUBACK, body[:2] + bytes([self.subscribe])))

    def close(self):
        self._server.shutdown()


@contextmanager
def serving(*options, launcher=("-m", "spades")):
    """`spades serve`, with its `address`, that as `plain` HTTP, and its `relay`."""
    command = [sys.executable, *launcher, "serve", "--port", "0", "--no-browser", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as server:
        try:
            server.address = server.stdout.readline().split()[3]
            server.plain = server.address.replace("127.0.0.1", "plain.test")
            server.relay = server.address.replace("http", "ws") + "relay"
            yield server
        finally:
            server.terminate()
        assert server.stderr.read() == ""


@pytest.fixture
def closing():
    with ExitStack() as stack:

        def later(thing):
            stack.callback(thing.close)
            return thing

        yield later


@pytest.fixture
def new_broker(tmp_path, closing):
    return lambda **options: closing(Broker(tmp_path, **options))


@pytest.fixture
def broker(new_broker):
    return new_broker()


@pytest.fixture
def bad_network(closing):
    return lambda broker, **options: closing(BadNetwork(broker.url, **options))


@pytest.fixture
def site_with(tmp_path_factory, host):
    """Hosts a copy of the built site that names these relays, and gives its address."""
    with ExitStack() as hosts:

        def make(*relays):
            folder = tmp_path_factory.mktemp("site")
            copy_site(folder, [relay.url for relay in relays])
            made = hosts.enter_context(Host({"/games/spades/": folder}))
            made.more_python = host.more_python
            return made.address

        yield make


@pytest.fixture
def served():
    with serving() as server:
        yield server


@pytest.fixture
def new_friend(new_table):
    """As `new_table`, but a relay may be down, and `messages` has each text sent to Python."""
    errors = []

    def note(line):
        if line.type == "error" and not line.text.startswith("WebSocket connection to"):
            errors.append(line.text)

    def make(address, script="", **options):
        table = new_table(address, OVERHEAR_MESSAGES + script, faults_expected=True, **options)
        table.messages = []
        context = table.page.context
        context.expose_binding("overhearMessage", lambda _, text: table.messages.append(text))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", note)
        return table

    yield make
    assert errors == []


#: Runs the command so that even with --lan it listens only on loopback.
ON_LOOPBACK = """
from spades.cli import commands, server
server.EVERY_NETWORK = server.LOOPBACK
commands.main()
"""
