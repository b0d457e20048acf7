"""A shared table through Mosquitto on loopback: how soon a card is seen, its bytes, and a crowd."""

from collections import deque
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from spades.bots.casual import casual
from tests.benchmarks.stage import stage
from tests.browser.friends import host_table, join, play, start
from tests.browser.hosting import Host, copy_site
from tests.browser.relay import Broker, Spy
from tests.browser.table import Table
from tests.friends import TURNS, Network

TABLES = 100
#: When each card was clicked, and when it first lay on this page's table, by the machine's clock.
WATCH = """
window.clicked = {}; window.seen = {};
const clock = () => performance.timeOrigin + performance.now();
addEventListener("click", ({ target }) => (clicked[target.dataset?.card] ??= clock()), true);
new MutationObserver(() => {
  for (const card of document.querySelectorAll(".played")) seen[card.dataset.fly] ??= clock();
}).observe(document, { childList: true, subtree: true });
"""
#: One card a second, as people play, so that no card waits behind the drawing of the last.
UNHURRIED = (
    "{ const every = setInterval; window.setInterval = (f, ms) => every(f, ms === 20 ? 1000 : ms) }"
)


def delays(players, watchers):
    clicked = {c: t for each in players for c, t in each.page.evaluate("clicked").items()}
    seen = [each.page.evaluate("seen") for each in watchers]
    return [max(each[card] for each in seen) - clicked[card] for card in clicked if card in seen[0]]


def in_browsers(broker, folder):
    copy_site(folder / "site", [broker.url])
    with stage() as (_, launch), launch() as browser, Host({"/": folder / "site"}) as site:

        def table():
            page = browser.new_page(reduced_motion="reduce")
            page.add_init_script(WATCH + UNHURRIED)
            return Table(page, site.address)

        alone = table().open(query="")
        play([alone], "phase === 'hand-over'")
        own = median(delays([alone], [alone]))
        alone.page.close()
        print(f"Against bots a card is confirmed in a median of {own:.0f} ms")
        for places in ((2,), (1, 2, 3)):
            host, *guests = everyone = [table() for _ in (0, *places)]
            link = host_table(host, query="")
            for guest, place in zip(guests, places, strict=True):
                join(guest, link, f"Guest {place}", place, query="")
            start(*everyone)
            before, began = len(broker.messages), monotonic()
            play(everyone, "phase === 'hand-over'")
            size = sum(len(topic) + len(data) for topic, data in broker.messages[before:])
            print(
                f"{len(everyone)} people: {size:,} bytes in a hand of {monotonic() - began:.0f} s"
            )
            for name, players in (("The host's", [host]), ("A guest's", guests)):
                times = delays(players, everyone)
                print(
                    f"  {name} card is on every screen in {median(times):.0f} ms, ratio "
                    f"{median(times) / own:.2f}; 9 in 10 within {quantiles(times, n=10)[-1]:.0f} ms"
                )
            for each in everyone:
                each.page.close()


class Brokered(Network):
    """Real sessions, each with its own connection. Letters are not sealed."""

    def __init__(self, url):
        super().__init__()
        self.url, self.ends, self.arrived = url, {}, deque()

    def end(self, key):
        if key not in self.ends:
            self.ends[key] = Spy(self.url, self.arrived, f"spades/{key}/+")
        return self.ends[key]

    def carry(self, sender, reader, text):
        self.end(reader)
        self.end(sender).send(f"spades/{reader}/{sender}", text.encode())

    def deliver(self):
        while self.arrived:
            topic, data = self.arrived.popleft()
            _, reader, sender = topic.split("/")
            next(each for each in self.devices if each.public == reader).hear(sender, data.decode())

    def wait(self, seconds=2):
        sleep(0.01)
        super().wait(seconds)


def crowd(broker):
    networks, wanted = [Brokered(broker.url) for _ in range(TABLES)], {}
    hosts = [network.table(1, 2, 3, target=500)[0] for network in networks]
    began = last_beat = monotonic()
    while not all(each.phase == "hand-over" for network in networks for each in network.devices):
        for host, network in zip(hosts, networks, strict=True):
            network.deliver()
            for device in network.devices:
                if device.reply["step"] is not None:
                    device.post("step")
                if device.phase in TURNS:
                    game, view, _ = device.state.sight
                    wanted[host, game.revision] = action = casual(view)
                    device.act(action)
        if monotonic() - last_beat > 10:
            last_beat = monotonic()
            for network in networks:
                network.wait()
    lost = sum(host.hand.actions[number] != action for (host, number), action in wanted.items())
    agree = all(
        d.state.sight.game.hand == h.hand
        for h, n in zip(hosts, networks, strict=True)
        for d in n.devices
    )
    print(
        f"{TABLES} tables of four at once: {len(wanted):,} moves in {monotonic() - began:.0f} s, "
        f"{lost} lost; {'every' if agree else 'NOT every'} device ends with its host's hand"
    )


def main():
    with TemporaryDirectory() as folder, closing(Broker(Path(folder))) as broker:
        in_browsers(broker, Path(folder))
        crowd(broker)
