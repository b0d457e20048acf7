"""Everyone at a shared table ends with the same record of what they played."""

import re

import pytest

from spades.app.core import seating
from spades.app.core.history import opened
from spades.app.core.profile import FRIENDS_HISTORY
from spades.app.friends.record import HOSTED, ROOM, open_room
from spades.app.progress.record import FRIENDS_STATISTICS
from spades.game.deals import seeded
from spades.table.table import Ask
from tests.friends import Device, Network
from tests.steps import figures, offers, take, text_of

pytestmark = pytest.mark.usefixtures("quick_coach")


def results(device):
    return [entry.result for entry in device.profile[FRIENDS_HISTORY]]


def total(device):
    return device.profile[FRIENDS_STATISTICS].total("all")


def to_the_last_card(network, host, seat):
    """Of this seat, in a match that it then cannot prolong."""

    def there():
        game = host.profile[HOSTED]
        if game.hand.holdings[seat]:
            return False
        return game.with_hand(game.hand.played_out([lambda view: view.legal[0]] * 4)).over

    network.play(there)


def after_a_hand(**choices):
    network = Network()
    host, guest = network.table(2, target=500, **choices)
    network.play(lambda: len(host.profile[HOSTED].notes) == 2 and host.hand.tricks)
    return network, host, guest


@pytest.mark.parametrize("then", ["start", "leave"])
def test_a_guest_who_missed_the_end_gets_it_after_a_rematch_or_after_the_host_has_gone(then):
    network = Network()
    host, guest = network.table(1, target=100)
    to_the_last_card(network, host, 1)
    guest.close_page()
    network.play(lambda: host.phase == "match-over")
    host.post(then)
    network.wait(20)
    host.close_page()
    guest.open_page()
    network.wait(4)
    assert {*results(guest), host.profile[FRIENDS_HISTORY][0].result} <= {"won", "lost"}
    if then == "start":
        host.open_page()
        host.post("leave")
        network.wait(4)
    assert sorted(results(host) + results(guest)) == ["lost", "won"]
    assert total(guest)["hands"] == total(host)["hands"]
    assert total(guest)["streak"] == total(guest)["won"]
    assert (network.kept, network.signs) == ({}, set())


@pytest.mark.parametrize("from_own_match", [False, True])
def test_a_table_that_the_host_closes_is_closed_and_leaves_its_guests_no_mark(from_own_match):
    network, host, guest = after_a_hand()
    if from_own_match:
        host.post("resume")
        guest.post("resume")
    host.post("leave")
    network.wait(4)
    assert host.connection is None
    assert from_own_match or "has closed this table" in guest.table
    guest.post("leave")
    network.wait(6)
    assert (results(guest), figures(guest, "friends")["abandoned"]) == (["unfinished"], "0")
    assert (results(host), guest.connection) == (["abandoned"], None)
    assert (network.kept, network.signs) == ({}, set())
    visitor = Device(network)
    visitor.post("link", link=host.link[host.link.index("#") :])
    network.wait(4)
    assert "has closed this table" in visitor.panel


def test_an_absent_host_is_not_taken_for_a_closed_table():
    network = Network()
    (host,), visitor = network.table(start=False), Device(network)
    host.close_page()
    visitor.post("link", link=host.link[host.link.index("#") :])
    network.wait(14)
    assert "The host is away" in visitor.panel


def test_leaving_people_in_the_middle_of_a_match_is_abandoning_it_until_it_is_undone():
    network, host, guest = after_a_hand()
    guest.post("leave")
    network.wait(4)
    assert (total(guest)["abandoned"], "has left" in text_of(host.table)) == (1, True)
    take(guest, *offers(guest))
    network.until(lambda: not host.profile[HOSTED].players[2].bot)
    assert total(guest)["abandoned"] == 0


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.slow
def test_a_latecomers_record_starts_when_they_do(over):
    network = Network()
    host, _ = network.table(2, hands=4, target=500)
    network.play(
        lambda: host.profile[HOSTED].over if over else len(host.profile[HOSTED].notes) == 3
    )
    late = network.join(host.link, "Cy", 1)
    host.post("admit", guest=late.public, place="1")
    network.wait(4)
    assert (results(late), total(late)["hands"]) == ([], 0)
    if over:
        assert "a seat for the next match" in late.panel
        host.post("start")
        network.until(lambda: late.state.remote)
    network.play_match()
    assert len(results(late)) == 1
    assert total(late)["hands"] == len(host.profile[HOSTED].notes) - (0 if over else 2)


@pytest.mark.parametrize("first", ["guest", "host"])
def test_an_old_undo_cannot_seat_a_device_at_two_tables(first):
    network, host, guest = after_a_hand()
    (other,), device = network.table(start=False), guest if first == "guest" else host
    device.post("leave")
    network.wait(4)
    if first == "guest":
        device.post("open", panel="friends")
        device.post("host")
    else:
        device.post("link", link=other.link[other.link.index("#") :])
    room = device.profile[ROOM]
    take(device, *offers(device))
    assert (device.profile[ROOM], "Leave that one first" in device.panel) == (room, True)


def test_the_history_says_who_played_and_gives_no_level_to_a_person():
    network = Network()
    host, guest = network.table(1, target=100)
    network.play_match()
    shown = text_of(
        re.search('id="with-friends".*', guest.post("open", panel="history")["panel"], re.S)[0]
    )
    assert "Guest 1 , Ana ·" in shown
    assert "opponents" not in shown + host.post("open", panel="history")["panel"]


class Evening:
    """A host and three others who do anything at all, and what each really played."""

    def __init__(self, seed, monkeypatch):
        self.network, self.draw = Network(seed, faults=12 * (seed % 2)), seeded(f"evening {seed}")
        self.host, *guests = self.network.table(1, 2, target=100)
        self.guests, self.link = [*guests, Device(self.network)], self.host.link.partition("/#")[2]
        #: By match: its latest state, and by guest, the hands in which they made a move.
        self.games, self.moves, self.seated_at_end = {}, {}, {}
        #: Those who have lost a seat in a match since their last move in it.
        self.unseated = set()
        hear = seating.hear

        def watched(state, request):
            before = state.profile.game
            hear(state, request)
            if before.kind.shared:
                self.note(state.profile, before, request)

        monkeypatch.setattr(seating, "hear", watched)
        monkeypatch.setattr("spades.app.play.moves.hear", watched)

    def note(self, profile, before, request):
        game, seated = profile[HOSTED], profile[ROOM].seated()
        self.games[game.id] = game
        by_person = request.seat in seated and not before.players[request.seat].bot
        if by_person and game.revision > before.revision and not isinstance(request.move, Ask):
            moves = self.moves.setdefault((game.id, seated[request.seat].key), [])
            moves.append((len(game.notes) - 1, request.seat))
            self.unseated.discard((game.id, seated[request.seat].key))
        if game.over and not before.over:
            self.seated_at_end[game.id] = {each.key: seat for seat, each in seated.items()}

    def press(self, device):
        """Any button that the shared table offers."""
        html = device.table + device.post("open", panel="friends")["panel"]
        wanted = r"sit|admit|decline|relent|remove|nudge|replace-idler|step-away|[\w-]+-seat[\w-]*"
        if buttons := re.findall(rf'data-action="({wanted})"([^>]*)>', html):
            action, rest = buttons[self.draw(len(buttons))]
            fields, game = (
                dict(re.findall(r'data-(place|guest)="(\w+)"', rest)),
                device.profile[HOSTED],
            )
            if action in ("remove", "admit") and not game.over:
                old = device.profile[ROOM].seated().get(int(fields["place"]))
                self.unseated.add((game.id, old and old.key))
            device.post(action, **fields)
        device.post("close")

    def something(self):
        device = (self.host, *self.guests)[self.draw(4)]
        choice = self.draw(10)
        if not device.online:
            device.open_page()
        elif not device.profile[ROOM] and (device is self.host or (choice % 2 and offers(device))):
            take(device, offers(device)[0])
        elif not open_room(device.profile):
            device.post("link", link=f"#{self.link}")
        elif choice == 0:
            device.close_page()
        elif choice == 1:
            device.post("resume")
        elif choice == 2 and not (device is self.host and self.host.profile[HOSTED].over):
            device.post("leave")
        elif choice == 3:
            device.reload()
        else:
            self.press(device)
        if self.host.online and open_room(self.host.profile) and self.draw(2):
            self.host.post("start")

    def gather(self):
        """Everyone comes back."""
        for device in (self.host, *self.guests):
            device.open_page()
            if device is self.host and not device.profile[ROOM]:
                take(device, offers(device)[0])
            device.post("link", link=f"#{self.link}")
            device.post("close")
        self.network.wait(12)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_whatever_anyone_does_the_records_agree_and_the_table_never_sticks(seed, monkeypatch):
    evening = Evening(seed, monkeypatch)
    network, host = evening.network, evening.host
    for _ in range(45):
        evening.something()
        network.play_for(evening.draw(25))
    evening.gather()
    network.play(lambda: host.profile[HOSTED].over)
    network.wait(12)
    assert len(evening.games) > 1
    mine = {entry.id: opened(entry.game).match for entry in host.profile[FRIENDS_HISTORY]}
    assert mine == {game.id: game.match for game in evening.games.values()}
    for guest in evening.guests:
        entries = {entry.id: entry for entry in guest.profile[FRIENDS_HISTORY]}
        for game in evening.games.values():
            moves, entry = evening.moves.get((game.id, guest.public)), entries.get(game.id)
            seat = evening.seated_at_end[game.id].get(guest.public)
            if not moves:
                assert not entry
            elif seat is not None and (game.id, guest.public) not in evening.unseated:
                won = game.match.winner == game.rules.side_of(seat)
                assert (entry.result, entry.hands) == ("won" if won else "lost", len(game.notes))
            else:
                assert (entry.hands if entry else 0) >= moves[-1][0] * (moves[-1][0] > moves[0][0])
            if entry:
                assert opened(entry.game).match.hands == game.match.hands[: entry.hands]
        spans = {key[0]: moves for key, moves in evening.moves.items() if key[1] == guest.public}
        least = {(id_, n) for id_ in entries for n, _ in spans[id_] if n < entries[id_].hands}
        most = sum(entry.hands - spans[id_][0][0] for id_, entry in entries.items())
        assert len(least) <= total(guest)["hands"] <= most
        counts = {each: results(guest).count(each) for each in ("won", "lost", "abandoned")}
        assert {each: total(guest)[each] for each in counts} == counts | {"abandoned": 0}
