"""The sealed connection between pages, with a script in the place of Python."""

import hashlib
import random
from itertools import pairwise
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.relay import ON_LOOPBACK, Refuser, Spy, eventually, serving

pytest_plugins = ["tests.browser.relay"]

SECRET = "5e" * 16
#: Answers in order, as the worker does. `tell` puts a reply in the mouth of the next `link`.
PYTHON = """
const table = '<main id="table" data-phase="bid"><div id="hand"></div></main>';
const told = [];
let queue = Promise.resolve();
Object.assign(window, { table, commands: [], answers: {} });
window.named = (name) => commands.filter((each) => each.do === name);
window.tell = (reply) => new Promise((done) => {
  told.push(() => (setTimeout(done), reply));
  history.replaceState(history.state, "", "#told");
  dispatchEvent(new Event("hashchange"));
});
Object.assign(answers, { load: () => ({ table }), link: () => told.shift()() });
async function answer(command) {
  await new Promise((done) => setTimeout(done));
  commands.push(command);
  return { revision: 1, work: null, ...(await answers[command.do]?.(command)) };
}
function call(command) {
  JSON.stringify(command);
  const reply = queue.then(() => answer(command));
  queue = reply.catch(() => {});
  return reply.catch(() => null);
}
export const startPython = async () => ({ call, stop() {} });
"""
LOADED = "performance.getEntriesByType('resource').map((each) => each.name.split('/').pop())"
#: Notes when each message is published to a guest.
PUBLISHED = """{
  window.published = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    const topics = new TextDecoder().decode(data).match(/spades\\/\\w+\\/down/g) ?? [];
    for (const _ of topics) published.push(performance.now());
    send.call(this, data);
  };
}"""
WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async (type) => {
  const lock = { type, held: true, release: () => (lock.held = false) };
  locks.push(lock);
  return lock;
};"""
LAZY = {"libraries.js", "seal.js", "transport.js"}


class End:
    """One page, and its end of a connection."""

    def __init__(self, table):
        self.table, self.page = table, table.page
        self.page.context.route(
            "**/python.js", lambda route: route.fulfill(body=PYTHON, content_type="text/javascript")
        )
        table.open()

    def tell(self, **reply):
        self.page.evaluate("(reply) => tell(reply)", reply)

    def dial(self, name, host=None):
        key = hashlib.sha256(name.encode()).hexdigest()
        self.connection = {"secret": SECRET, "key": key, "host": host and host.public}
        self.page.evaluate("commands.length = 0")
        self.tell(connection=self.connection)

    def open(self, name, host=None):
        self.dial(name, host)
        self.public = self.becomes(connected=True)["public"]
        return self

    def becomes(self, **status):
        latest = """(status) => named('connection').slice(-1)
          .find((each) => Object.keys(status).every((name) => each[name] === status[name]))"""
        return self.page.wait_for_function(latest, arg=status).json_value()

    def reports(self, name="connected"):
        return [each[name] for each in self.page.evaluate("named('connection')")]

    def sign(self, text):
        self.tell(messages=[{"to": "", "text": text, "keep": True}])

    def write(self, to, *texts, keep=False, **reply):
        self.tell(messages=[{"to": to.public, "text": t, "keep": keep} for t in texts], **reply)

    def read_until(self, text):
        self.page.wait_for_function(
            "(text) => named('message').some((each) => each.text === text)", arg=text
        )
        messages = self.page.evaluate("named('message')")
        return [(message["from"], message["text"]) for message in messages]


@pytest.fixture
def new_end(new_friend):
    return lambda address, script="": End(new_friend(address, script, service_workers="block"))


@pytest.fixture
def pair(new_end):
    def make(address):
        host = new_end(address).open("host")
        return host, new_end(address).open("guest", host)

    return make


def test_messages_go_both_ways_as_padded_ciphertext_and_kept_ones_wait(broker, site_with, pair):
    host, guest = pair(site_with(broker))
    assert host.reports() == [False, True]
    longest = "♠" + "x" * (128 * 1024 - 4)
    guest.write(host, "I bid nil", "")
    assert host.read_until("") == [(guest.public, "I bid nil"), (guest.public, "")]
    assert host.table.messages == ["I bid nil", ""]
    host.write(guest, longest)
    assert guest.read_until(longest) == [(host.public, longest)]

    guest.tell(connection=None)
    host.write(guest, "kept for you", keep=True)
    host.write(guest, "fleeting", connection=None)
    eventually(lambda: len(broker.messages) == 5)
    assert guest.open("guest", host).read_until("kept for you") == [(host.public, "kept for you")]

    assert [len(data) - 40 for _, data in broker.messages] == [256, 256, 128 * 1024, 256, 256]
    assert len({data[:24] for _, data in broker.messages}) == 5, "no nonce is used twice"
    seen = b"".join(topic.encode() + data for topic, data in broker.messages)
    for hidden in (b"I bid nil", b"xxxxxxxx", b"kept for", SECRET.encode(), bytes.fromhex(SECRET)):
        assert hidden not in seen


def test_the_invitation_reads_and_forges_nothing_and_rubbish_is_dropped(
    broker, site_with, pair, new_end
):
    address = site_with(broker)
    host, guest = pair(address)
    rival = new_end(address).open("rival", host)
    for count, (writer, reader) in enumerate(((guest, host), (host, guest), (rival, host)), 1):
        writer.write(reader, f"message {count}")
        reader.read_until(f"message {count}")
    eventually(lambda: len(broker.messages) == 3)
    (up, to_host), (down, to_guest), (rivals_up, rivals) = broker.messages

    for topic, data in (
        (down.replace(guest.public, rival.public), to_guest),
        (up, rivals),
        (rivals_up, to_host),
        (down, to_host),
        (up, to_guest),
        (up, to_host[:-1] + bytes([to_host[-1] ^ 1])),
        (up.replace(guest.public, "00" * 32), to_host),
        (up.replace(guest.public, "nobody"), to_host),
        *((up, random.Random(size).randbytes(size)) for size in (0, 1, 40, 296, 100_000)),
    ):
        broker.publish(topic, data)
    host.write(rival, "yours")
    assert rival.read_until("yours") == [(host.public, "yours")]
    before = len(eventually(lambda: broker.messages[16:] and broker.messages))
    rival.open("rival").write(guest, "I am the host")
    assert eventually(lambda: broker.messages[before:])[0][0] == down

    longest = "x" * 2047
    guest.write(host, longest + "x", longest)
    assert [text for _, text in host.read_until(longest)] == ["message 1", "message 3", longest]
    host.write(guest, "x" * 128 * 1024, "last")
    assert [text for _, text in guest.read_until("last")] == ["message 2", "last"]


def test_the_connection_holds_while_one_broker_does_and_mends_itself(new_broker, site_with, pair):
    first, second = new_broker(), new_broker()
    host, guest = pair(site_with(first, second))
    first.kill()
    # A page that is connected may still be dialling the other broker.
    while not host.table.messages:
        guest.write(host, "through the second")
    second.kill()
    for end in (host, guest):
        end.becomes(connected=False)
    guest.write(host, "never queued")
    first.start()
    for end in (host, guest):
        end.becomes(connected=True)
    guest.write(host, "again")
    assert {text for _, text in host.read_until("again")} == {"through the second", "again"}

    for wake in ("dispatchEvent(new Event('online'))", "document.dispatchEvent(new Event(SEEN))"):
        host.page.evaluate("commands.length = 0;" + wake.replace("SEEN", "'visibilitychange'"))
        host.becomes(connected=True)
        assert host.reports() == [False, True]
        assert host.page.evaluate("named('heartbeat').length") > 0
    guest.write(host, "awake")
    assert host.read_until("awake") == [(guest.public, "awake")]


def test_a_visitor_sees_the_sign_and_a_closed_table_leaves_nothing_behind(
    new_broker, site_with, pair
):
    first, second = new_broker(), new_broker()
    second.kill()
    host, guest = pair(site_with(first, second))
    assert not any(guest.reports("open"))
    host.sign("open")
    guest.becomes(open=True)
    guest.tell(connection=None)
    guest.open("guest", host)
    status = [*zip(guest.reports(), guest.reports("open"), strict=True)]
    assert (True, False) not in status, "an open table never seems closed"
    second.start()
    [sign] = eventually(second.retained)
    assert first.retained() == {sign}

    guest.write(host, "up", keep=True)
    host.write(guest, "down", keep=True)
    eventually(lambda: len(first.retained()) == 3)
    guest.sign(None)
    guest.write(host, None, keep=True)
    eventually(lambda: {topic.split("/")[2] for topic in first.retained()} == {"open", "down"})
    guest.write(host, "up again", keep=True)
    host.read_until("up again")
    clear = {"text": None, "keep": True}
    host.tell(
        messages=[{"to": guest.public, "both": True, **clear}, {"to": "", **clear}], connection=None
    )
    guest.becomes(connected=True, open=False)
    eventually(lambda: first.retained() == second.retained() == set())
    assert (set(host.table.messages), set(guest.table.messages)) == ({"up", "up again"}, {"down"})


def test_ten_messages_go_in_a_second_and_the_rest_queue_even_as_the_connection_closes(
    broker, site_with, new_end
):
    address = site_with(broker)
    host = new_end(address, PUBLISHED).open("host")
    guest = new_end(address).open("guest", host)
    others = [f"{number:064x}" for number in range(9, 21)]
    first = [str(number) for number in range(10)]
    messages = [
        *((guest.public, text, False) for text in [*first, "replaced"]),
        (guest.public, "kept", True),
        *((other, None, True) for other in others),
        (guest.public, "replaced", False),
        (guest.public, "last", False),
        (guest.public, None, True),
    ]
    fields = ("to", "text", "keep")
    host.tell(messages=[dict(zip(fields, each, strict=True)) for each in messages], connection=None)
    assert [text for _, text in guest.read_until("last")] == [*first, "kept", "last"]
    eventually(lambda: len(broker.messages) == 25)
    readers = [topic.split("/")[-1] for topic, _ in broker.messages]
    assert readers == [guest.public] * 11 + others + [guest.public] * 2
    times = host.page.evaluate("published")
    assert len(times) == 25
    assert all(later - earlier >= 1000 for earlier, later in zip(times, times[10:], strict=False))


def test_python_is_told_why_no_relay_works_and_dialling_backs_off(
    broker, closing, site_with, new_end
):
    refuser = closing(Refuser(connect=3))
    broker.kill()
    end = new_end(site_with(broker, refuser), WAKE_LOCKS)
    end.dial("host")
    end.becomes(refused="unreachable")
    eventually(lambda: refuser.dials[2:])
    waits = [later - earlier for earlier, later in pairwise(refuser.dials)]
    assert waits[0] >= 1
    assert waits[1] >= 2

    answers = [(4, 0, "password"), (0, 0x80, "subscription"), (5, 0, "password"), (0, 0, None)]
    for refuser.connect, refuser.subscribe, cause in answers:
        end.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        end.becomes(refused=cause, connected=cause is None)
    assert end.reports("refused") == [None, "unreachable", *(cause for *_, cause in answers)]

    held = "locks.map((lock) => lock.held && lock.type)"
    assert end.page.evaluate(held) == [False] * len(answers) + ["screen"]
    end.tell(connection=None)
    assert not any(end.page.evaluate(held))


def test_a_broker_with_a_password_carries_messages_and_refuses_a_wrong_one(
    new_broker, site_with, pair, new_end
):
    password = "p@ss:w/rd #100% <é&'>"
    broker = new_broker(login=("card table", password))

    def site(password):
        login = f"//card%20table:{quote(password, safe=chr(39) + ':<&>')}@"
        return site_with(SimpleNamespace(url=broker.url.replace("//", login) + "/mqtt"))

    host, guest = pair(site(password))
    guest.write(host, "let in")
    assert host.read_until("let in") == [(guest.public, "let in")]
    stranger = new_end(site("wrong"))
    stranger.dial("stranger")
    stranger.becomes(connected=False, refused="password")


def test_a_bad_network_drops_doubles_and_reorders(broker, bad_network, site_with, pair):
    network = bad_network(broker, seed=1)
    host, guest = pair(site_with(network))
    network.drop = network.double = network.reorder = 0.25
    guest.write(host, *map(str, range(10)))
    while "last" not in host.table.messages:
        guest.write(host, "last")
    numbers = [int(text) for text in host.table.messages if text != "last"]
    assert 0 < len(set(numbers)) < 10
    assert len(numbers) > len(set(numbers))
    assert numbers != sorted(numbers)


def test_the_embedded_relay_works_on_plain_http_and_passes_on_last_words(served, pair, closing):
    spy = closing(Spy(served.relay))
    host, guest = pair(served.plain)
    load = host.page.evaluate("[isSecureContext, named('connection')[0].now % 1]")
    assert load == [False, 0]
    guest.write(host, "hello")
    assert host.read_until("hello") == [(guest.public, "hello")]
    farewells = ["x" * 100_000, "good", "bye"]
    host.write(guest, *farewells, keep=True, connection=None)
    assert [text for _, text in guest.read_until("bye")] == farewells
    guest.tell(connection=None)
    assert {text for _, text in guest.open("guest", host).read_until("bye")} == {"bye"}
    assert eventually(lambda: spy.messages[3:])


def test_python_is_told_of_the_relay_and_of_the_address_for_phones(new_end, host, served):
    def told(address):
        load = new_end(address).page.evaluate("commands[0]")
        return load["relay"], load["invite"]

    assert told(host.address) == (False, host.address)
    assert told(served.plain) == (True, served.plain)
    with serving("--lan", "192.168.1.20", launcher=("-c", ON_LOOPBACK)) as server:
        for_phones = server.address.replace("127.0.0.1", "192.168.1.20")
        assert server.stdout.readline().split()[-1] == for_phones
        assert told(server.address) == (True, for_phones)


def test_nothing_is_loaded_or_dialled_before_a_connection_and_the_cache_has_it_all(
    broker, site_with, new_friend
):
    table, sockets = new_friend(site_with(broker)), []
    page = table.page
    page.on("websocket", lambda socket: sockets.append(socket.url))
    table.open()
    page.wait_for_selector("html[data-offline=ready]")
    assert (LAZY & set(page.evaluate(LOADED)), sockets) == (set(), [])
    cached = page.evaluate(
        """async () => (await (await caches.open((await caches.keys())[0])).keys())
          .map((request) => request.url.split("/").pop())"""
    )
    assert set(cached) > LAZY


def test_the_loop_keeps_drawing_stepping_and_thinking_in_a_stream_of_messages(
    broker, site_with, pair
):
    host, guest = pair(site_with(broker))
    for end in (host, guest):
        end.page.evaluate(
            "() => { answers.message = ({ from, text }) => ({ messages: [{ to: from, text }] }) }"
        )
    guest.write(host, *"abcdefgh")
    host.read_until("h")
    page = host.page
    drawn = page.evaluate("table").replace("</main>", "<p id='news'></p></main>")
    host.tell(table=drawn, panel="<h2 id='panel-title'>Open</h2>", shared=True, step=50, work=200)
    page.wait_for_function("() => named('step').length && document.querySelector('#news')")
    host.tell(work=200)
    page.wait_for_function("() => named('work').length")

    page.evaluate("() => { answers.message = () => { delete answers.message; throw 0 } }")
    page.wait_for_function("() => named('load').length && named('connection').length === 3")
    assert host.reports() == [False, True, True], "a new worker is told of the connection"


def test_a_link_is_offered_as_a_qr_code_by_the_share_sheet_and_by_copy(new_end, host):
    link = "http://plain.test/#invitation"
    panel = f"""<h2 id="panel-title">TITLE</h2><canvas id="qr" data-qr="{link}"></canvas>
      <textarea id="link">{link}</textarea><button data-share="link">Share</button>
      <button data-copy="link" data-done="Copied">Copy</button>"""
    # The shade of the first pixels on the diagonal: the quiet zone, then a corner's eye.
    corner = """() => [...Array(8).keys()]
      .map((at) => qr.getContext("2d").getImageData(at, at, 1, 1).data.join())
      .map((pixel) => ({ "0,0,0,255": "#", "255,255,255,255": "." })[pixel]).join("") === "....#.##"
    """
    end = new_end(host.address.replace("127.0.0.1", "plain.test"))
    page, table = end.page, end.page.evaluate("table")
    end.tell(table=table, panel=panel)
    page.wait_for_function(corner)
    expect(page.locator("[data-share]")).to_be_hidden()
    page.click("[data-copy]")
    expect(page.locator("[data-copy]")).to_have_text("Copied")

    page.evaluate("() => { navigator.share = async (what) => { window.offered = what } }")
    end.tell(table=table, panel=panel.replace("TITLE", "Redrawn"))
    assert page.evaluate(corner)
    page.click("[data-share]")
    assert page.evaluate("offered") == {"url": link}
