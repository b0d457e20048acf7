"""What `spades serve` and `build.py --relay` accept and refuse."""

import socket
import subprocess
import sys
from argparse import ArgumentTypeError
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from spades.game.errors import IllegalError
from spades.server import home_address
from tests.browser.hosting import ROOT
from tests.browser.relay import MQTT, PATIENCE, Spy, serving
from web.builder import relays

#: Runs the command as if on a home network, though it listens only on loopback.
AT_HOME = """
from spades import cli, server
server.EVERY_NETWORK, server.home_address = server.LOOPBACK, lambda: "192.168.1.20"
cli.main()
"""


def test_the_home_address_is_the_likeliest_of_those_that_work(monkeypatch):
    numbers = ["127.0.0.1", "169.254.3.4", "172.17.0.1", "10.0.0.5", "192.168.9.9", "192.168.1.20"]
    addresses = {each: [SimpleNamespace(family=socket.AF_INET, address=each)] for each in numbers}
    states = {each: SimpleNamespace(isup=each != "192.168.9.9") for each in numbers}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    for likeliest in ("192.168.1.20", "10.0.0.5", "172.17.0.1"):
        assert home_address() == likeliest
        del addresses[likeliest]
    with pytest.raises(IllegalError, match="not on a home network"):
        home_address()


def test_the_relay_turns_away_other_sites_and_rubbish_quietly_and_carries_on():
    with serving() as server:
        foreign = Request(server.address + "relay", headers={"Origin": "http://plain.test"})
        with pytest.raises(HTTPError, match="403"):
            build_opener(ProxyHandler({})).open(foreign)
        for rubbish in (b"\xff\x02no", b"\x10\xff\xff\xff\x7f\xff\xff"):
            with connect(server.relay, proxy=None, **MQTT) as client:
                client.send(rubbish + bytes(100_000))
                with pytest.raises(ConnectionClosed):
                    [client.recv(PATIENCE) for _ in range(2)]
        spy = Spy(server.relay)
        spy.publish("still", b"here")
        spy.close()
        assert spy.messages == [("still", b"here")]


def test_a_relay_must_be_an_address_that_the_policy_can_name():
    assert relays.origin("wss://relay.test:8884/mqtt?key=a") == "wss://relay.test:8884"
    for text in (
        "",
        "ws://",
        "ws://a.test:99999",
        "ws://a.test; script-src *",
        "ws://me:pw@a.test",
    ):
        with pytest.raises(ArgumentTypeError):
            relays.checked(text)
    command = [sys.executable, ROOT / "build.py", "--relay", "https://relay.test"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "'https://relay.test' is not a ws:// or wss:// address" in done.stderr
