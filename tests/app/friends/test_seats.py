"""Nobody can hold a shared table up, and everyone is told where they stand."""

import pytest

from spades.app.core.profile import GAMES
from spades.app.friends.record import HOSTED, ROOM
from tests.friends import Device, Network, at_turn_of
from tests.steps import text_of

pytestmark = pytest.mark.usefixtures("quick_coach")


@pytest.mark.parametrize("idle", [0, 1])
def test_somebody_who_never_moves_is_nudged_and_then_played_by_a_bot(idle):
    network = Network()
    everyone = network.table(1)
    host, idler, other = everyone[0], everyone[idle], everyone[1 - idle]
    at_turn_of(network, idler)
    for command in ("nudge", "replace-idler"):
        other.post(command)
    network.wait(18)
    assert "Nudge" not in other.table
    network.wait(4)
    assert "Nudge" in other.table
    assert "Nudge" not in idler.table
    other.post("replace-idler")
    other.post("nudge")
    network.wait(8)
    assert "the others are waiting" in idler.table
    assert not host.profile[HOSTED].players[idle].bot
    network.wait(4)
    assert "Let a bot play" in other.table
    other.post("replace-idler")
    tricks = len(host.hand.tricks)
    network.play(lambda: len(host.hand.tricks) == tricks + 2)
    assert "Take my seat" in idler.table


@pytest.mark.parametrize("seat", [0, 1])
def test_anyone_can_step_away_and_come_back_even_while_another_is_away(seat):
    network = Network()
    everyone = host, _, absent = network.table(1, 2)
    assert "Step away" in everyone[seat].post("open", panel="friends")["panel"]
    everyone[seat].post("step-away")
    absent.close_page()
    network.wait(16)
    assert host.profile[HOSTED].players[seat].bot
    assert "Take my seat" in everyone[seat].table
    everyone[seat].post("take-seat-back")
    network.deliver()
    assert not host.profile[HOSTED].players[seat].bot


@pytest.mark.parametrize("started", [False, True])
def test_a_removed_guest_is_told_and_stays_out_until_the_host_relents(started):
    network = Network()
    host, guest = network.table(1, start=started)
    host.post("remove", place="1")
    network.deliver()
    shown = guest.post("open", panel="friends")["panel"]
    assert "has removed you" in shown
    assert 'data-action="sit"' not in shown
    guest.post("sit", place="1")
    network.deliver()
    assert (host.profile[ROOM].seated(), "asks to join" in host.table) == ({}, False)
    assert not started or host.profile[HOSTED].players[1].level == "casual"
    assert "Let back in" in host.post("open", panel="friends")["panel"]
    host.post("relent", guest=guest.public)
    network.deliver()
    assert 'data-action="sit"' in guest.panel


def test_everyone_who_asks_to_join_is_shown_and_can_be_declined():
    network = Network()
    host, _ = network.table(2)
    first, second = (network.join(host.link, name, 1) for name in ("Cy", "Di"))
    assert "2 people ask to join" in text_of(host.table)
    shown = text_of(host.post("open", panel="friends")["panel"])
    assert all(words in shown for words in ("Cy asks", "Di asks", "Seat Cy", "Seat Di"))
    host.post("decline", guest=first.public)
    host.post("admit", guest=second.public, place="3")
    first.post("sit")
    network.deliver()
    assert "has no seat for you" in first.panel
    assert "to join" not in host.table
    assert second.state.sight.view.seat == 3


def test_a_name_typed_after_sitting_is_taken_and_namesakes_are_told_apart():
    network = Network()
    (host,) = network.table(start=False, name="Sam")
    network.join(host.link, "sam", 1)
    late = network.join(host.link, "", 2)
    assert "Player 3" in host.panel
    late.post("rename", changed="name", name=" Sam ")
    network.deliver()
    host.post("start")
    assert [each.name for each in host.profile[HOSTED].players] == ["Sam", "sam 2", "Sam 3", ""]
    host.post("open", panel="pass-and-play")
    host.post("start-passing", name0="Bo", name1="Bo")
    assert [each.name for each in host.profile[GAMES["around"]].players][:2] == ["Bo", "Bo 2"]


def test_the_host_is_told_when_the_last_guest_leaves_at_the_end():
    network = Network()
    host, guest = network.table(2, target=100)
    network.play_match()
    guest.post("leave")
    network.wait(4)
    assert "Everyone else has left" in host.table
    host.post("start")
    assert host.profile[HOSTED].levels == (None, "casual", "casual", "casual")


def test_the_word_that_the_table_is_kept_goes_on_coming_back_to_it():
    network = Network()
    host, _ = network.table(2, target=500)
    network.play(lambda: host.phase == "hand-over")
    assert "table is kept" in host.post("retry", at="0")["table"]
    assert "table is kept" not in host.post("come-back")["table"]


@pytest.mark.parametrize(
    ("address", "words", "code"),
    [
        ("http://127.0.0.1:8413/", "spades serve --lan", False),
        ("http://localhost:8000/", "Only this computer", False),
        ("http://[::1]/", "Only this computer", False),
        ("http://10.0.0.7:8413/", "only on this network", True),
        ("https://example.org/", "Invite friends", True),
    ],
)
def test_an_invitation_says_who_can_open_it(address, words, code):
    host = Device(Network(), invite=address)
    host.post("open", panel="friends")
    host.post("host")
    assert (words in host.panel, "data-qr" in host.panel) == (True, code)
    assert ('id="reach"' in host.panel) == ("example" not in address)


@pytest.mark.parametrize(
    ("refused", "words"),
    [("password", "password"), ("subscription", "pass on"), ("unreachable", "Cannot reach")],
)
def test_a_relay_that_refuses_is_named_and_there_is_no_invitation_to_send(refused, words):
    (host,) = Network().table(start=False)
    host.connect(connected=False, refused=refused)
    assert words in host.panel
    assert "Connecting" not in host.panel
    assert 'id="invitation"' not in host.panel
