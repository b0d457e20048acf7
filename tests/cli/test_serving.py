"""What `spades serve` and `build.py` accept and refuse."""

import socket
import subprocess
import sys
from argparse import ArgumentTypeError
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from spades.cli.server import home_addresses
from spades.game.errors import IllegalError
from tests.browser.hosting import ROOT
from tests.browser.relay import MQTT, ON_LOOPBACK, PATIENCE, Spy, serving
from web.builder import relays
from web.builder.saves import save_name

pytestmark = pytest.mark.slow

pytest_plugins = ["tests.browser.relay"]
WITH_TWO_ADAPTERS = """
from spades.cli import commands
commands.home_addresses = lambda: ["10.0.0.5", "192.168.56.1"]
"""
#: There, a server that asks to reuse an address may share it with one that is running.
AS_ON_WINDOWS = """
import socket, sys
from spades.cli import commands
socket.SO_REUSEADDR = socket.SO_REUSEPORT
sys.exit(commands.main())
"""


def test_the_home_addresses_are_those_that_work_with_the_likeliest_first(monkeypatch):
    likely = {
        "eth0": "192.168.1.20",
        "Wi-Fi": "10.0.0.5",
        "en0": "172.20.10.2",
        "Ethernet 2": "192.168.56.1",
        "tun0": "10.8.0.6",
        "docker0": "172.17.0.1",
    }
    numbers = {"lo": "127.0.0.1", "en5": "169.254.3.4", "down": "192.168.9.9"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=number)]
        for name, number in reversed((likely | numbers).items())
    }
    states = {name: SimpleNamespace(isup=name != "down") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert home_addresses() == [*likely.values()]
    for name in likely:
        del addresses[name]
    with pytest.raises(IllegalError, match="not on a home network"):
        home_addresses()


@pytest.mark.parametrize(
    ("options", "advertised", "advice"),
    [
        ((), "", "Only this computer can open it. For friends on your Wi-Fi, add --lan\n"),
        (("--lan",), "10.0.0.5", "If they cannot, start again with --lan 192.168.56.1\n"),
        (("--lan", " Laptop.local"), "laptop.local", "can open http://laptop.local:"),
    ],
)
def test_it_says_who_can_reach_it_and_how(options, advertised, advice):
    with serving(*options, launcher=("-c", WITH_TWO_ADAPTERS + ON_LOOPBACK)) as server:
        told = build_opener(ProxyHandler({})).open(server.address + "lan").read().decode()
        assert told == (advertised and server.address.replace("127.0.0.1", advertised))
        server.terminate()
        assert advice in server.stdout.read()


@pytest.mark.skipif(not hasattr(socket, "SO_REUSEPORT"), reason="It stands in for Windows")
def test_a_second_server_is_refused_even_where_the_system_would_share_the_port():
    with serving(launcher=("-c", AS_ON_WINDOWS)) as first:
        port = str(urlsplit(first.address).port)
        command = [sys.executable, "-c", AS_ON_WINDOWS, "--no-browser", "--port", port]
        second = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=20)
    assert (second.returncode, second.stdout) == (2, "")
    assert "Try --port" in second.stderr


def test_the_relay_gives_newcomers_only_their_own_table_while_others_play(served, closing):
    def visit(number):
        table = f"spades/{number % 2}"
        spy = closing(Spy(served.relay, topics=f"{table}/+"))
        spy.publish(f"{table}/{number}", b"kept", keep=True)
        spy.publish(f"{table}/{number}", b"", keep=True)
        return spy.messages

    host = closing(Spy(served.relay))
    for table in "01":
        host.publish(f"spades/{table}/open", b"open", keep=True)
        host.publish(f"spades/{table}/too/deep", b"unmatched", keep=True)
    with ThreadPoolExecutor(8) as pool:
        for number, messages in enumerate(pool.map(visit, range(80))):
            assert messages[0] == (f"spades/{number % 2}/open", b"open")
            assert {topic.rpartition("/")[0] for topic, _ in messages} == {f"spades/{number % 2}"}
    late = closing(Spy(served.relay, topics="spades/0/#"))
    late.publish("spades/0", b"last")
    assert [data for _, data in late.messages] == [b"open", b"unmatched", b"last"]


def test_the_relay_drops_a_client_that_breaks_its_keep_alive(served, closing):
    silent, lively = (closing(Spy(served.relay, topics=t, keep_alive=2)) for t in ("none", "#"))
    for _ in range(20):
        lively.publish("still", b"here")
        if silent.dropped.wait(0.5):
            break
    assert silent.dropped.is_set()
    lively.publish("still", b"here")


def test_the_manuals_mosquitto_carries_only_the_games_topics_and_sizes(broker):
    sender = Spy(broker.url)
    sender.send("elsewhere", b"no", keep=True)
    sender.send("spades/large", bytes(140_001), keep=True)
    sender.publish("spades/small", b"yes", keep=True)
    sender.close()
    assert broker.retained() == {"spades/small"}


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


def test_a_name_for_saves_must_fit_in_a_key():
    assert [save_name(text) for text in (" my-spades", "/html/12/")] == ["my-spades", "/html/12/"]
    for text in ("", "a b", "a:b", 'a"b', "x" * 201):
        with pytest.raises(ArgumentTypeError):
            save_name(text)


def test_a_relay_must_be_an_address_that_the_policy_can_name():
    assert relays.origin("wss://relay.test:8884/mqtt?key=a") == "wss://relay.test:8884"
    assert relays.origin("wss://me:p%40ss:!@relay.test/mqtt") == "wss://relay.test"
    for login in ("me:p@ss", "me:a/b", "me:a b", "me:100%", "me:%ff", "me:a#b", ":pw", ""):
        with pytest.raises(ArgumentTypeError, match="percent-encoded"):
            relays.checked(f"wss://{login}@relay.test/mqtt")
    for text in ("", "ws://", "ws://a.test:99999", "ws://a.test; script-src *"):
        with pytest.raises(ArgumentTypeError):
            relays.checked(text)
    command = [sys.executable, ROOT / "build.py", "--relay", "https://relay.test"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "'https://relay.test' is not a ws:// or wss:// address" in done.stderr
