"""Several people's pages, and a network between them that can be as bad as one likes."""

import re
from hashlib import sha256

from spades.app.friends.record import ROOM, open_room
from spades.bots.casual import casual
from spades.game.deals import seeded
from tests.games import Page, dealt, profile_of, unwatched

TURNS = ("blind", "bid", "exchange", "play")


class Device(Page):
    """Also stands in for the connection: `inbox` has every message that has reached Python."""

    def __init__(self, network, **options):
        self.network, self.connection, self.inbox, self.online = network, None, [], True
        network.devices.append(self)
        super().__init__(profile_of(dealt(len(network.devices))), **{"relay": True} | options)

    @property
    def public(self):
        return self.connection and sha256(self.connection["key"].encode()).hexdigest()

    def post(self, do, **fields):
        return super().post(do, now=self.network.now, **fields)

    def reload(self):
        self.connection = None
        return super().reload()

    def accept(self, reply):
        step, work = self.reply.get("step"), self.reply.get("work")
        super().accept(reply)
        if "table" not in reply and "messages" in reply:
            self.reply |= {"step": step, "work": work}
        for message in reply.get("messages", ()) if self.connection and self.online else ():
            self.network.take(self, **message)
        if reply.get("connection", self.connection) != self.connection:
            self.connection = reply["connection"]
            self.connect()
        return reply

    def connect(self, **status):
        """The relay hands over what it has kept."""
        if connection := self.connection:
            public, sign = self.public, connection["secret"] in self.network.signs
            status = {"public": public, "connected": self.online, "open": sign} | status
            kept = [(*to, text) for to, text in self.network.kept.items() if to[1] == public]
            self.network.waiting += kept if status["connected"] else []
            self.post("connection", secret=connection["secret"], **status)

    def close_page(self):
        self.online = False

    def open_page(self):
        self.online = True
        self.reload()

    def hear(self, sender, text):
        self.inbox.append(text)
        return self.post("message", **{"from": sender, "text": text})

    def type(self, **fields):
        for name, value in fields.items():
            self.post("edit-form", changed=name, **{name: str(value)})

    @property
    def invitation(self):
        return re.search('id="invitation".*?>(.*?)<', self.panel)[1]

    @property
    def cards(self):
        return set(re.findall('data-card="(..)"', self.table))


class Network:
    """One message in every `faults` is dropped, one doubled and one held back."""

    def __init__(self, seed=0, faults=0):
        self.draw, self.faults = seeded(f"network {seed}"), faults
        self.devices, self.waiting, self.log, self.now = [], [], [], 0
        #: What the relay retains: the open tables' secrets, and messages by sender and reader.
        self.signs, self.kept = set(), {}

    def take(self, device, to, text, keep, both=False):
        secret, sender = device.connection["secret"], device.public
        if not to:
            (self.signs.add if text else self.signs.discard)(secret)
            for guest in self.devices:
                if (
                    guest is not device
                    and guest.connection
                    and guest.connection["secret"] == secret
                ):
                    guest.post("connection", secret=secret, connected=guest.online, open=bool(text))
        elif text is None:
            for topic in [(sender, to), (to, sender)][: 1 + both]:
                self.kept.pop(topic, None)
        else:
            self.kept |= {(sender, to): text} if keep else {}
            self.carry(sender, to, text)

    def carry(self, *message):
        self.log.append(message)
        fate = self.draw(self.faults) if self.faults else None
        self.waiting += [message] * {0: 0, 1: 2}.get(fate, 1)

    def deliver(self):
        while self.waiting:
            late = self.faults and not self.draw(self.faults)
            sender, reader, text = self.waiting.pop(-1 if late else 0)
            for device in self.devices:
                if device.public == reader and device.online:
                    device.hear(sender, text)

    def wait(self, seconds=2):
        for _ in range(seconds // 2):
            self.deliver()
            self.now += 2000
            for device in self.devices:
                device.post("heartbeat")
        self.deliver()

    def until(self, done):
        for _ in range(200):
            self.deliver()
            if done():
                return
            self.wait()
        raise AssertionError("It never happened")

    def join(self, link, name, place):
        guest = Device(self)
        guest.post("link", link=link[link.index("#") :])
        self.until(lambda: 'id="places-at"' in guest.panel)
        guest.type(name=name)
        guest.post("sit", place=str(place))
        self.until(lambda: not guest.profile[ROOM].requests)
        return guest

    def table(self, *places, start=True, **choices):
        """The host, and a guest at each of these places."""
        host = Device(self)
        host.post("open", panel="friends")
        host.type(**{"name": "Ana", "level": "casual", "target": 150} | choices)
        host.post("host")
        host.link = host.invitation
        guests = [self.join(host.link, f"Guest {place}", place) for place in places]
        if start:
            host.post("start")
            self.until(lambda: all(guest.state.remote for guest in guests))
        return host, *guests

    @unwatched()
    def round(self, player=casual):
        """Everyone who is there takes their turn. If nobody can, time passes."""
        moved = False
        for device in [each for each in self.devices if each.online and open_room(each.profile)]:
            shared = device.state.sight.game.kind.shared
            if device.phase in TURNS and shared:
                device.turn(player)
                moved = True
            elif device.phase == "hand-over" and shared:
                moved = device.post("next-hand")
            elif device.reply["step"] is not None or device.state.thinker.busy:
                moved = device.tick()
        if not moved:
            self.wait()
        self.deliver()

    def play_for(self, rounds):
        for _ in range(rounds):
            self.round()

    def play(self, done, player=casual, each_round=lambda: None):
        self.deliver()
        for _ in range(5000):
            if done():
                return
            each_round()
            self.round(player)
        raise AssertionError("Play has stuck")

    def play_match(self, **options):
        here = [each for each in self.devices if each.online and each.connection]
        self.play(lambda: all(each.phase == "match-over" for each in here), **options)


def at_turn_of(network, device, phase="play"):
    network.play(lambda: device.phase == phase and not device.state.lingering)
