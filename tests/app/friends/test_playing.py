"""A table shared between devices, through the app."""

import json
import re

import pytest

from spades.app.core.profile import FRIENDS_HISTORY, UNDOS
from spades.app.friends.record import HOSTED, IDENTITY
from spades.bots.casual import casual
from spades.bots.levels import LEVELS
from spades.game.bids import NIL
from spades.game.cards import CARDS
from spades.game.codec import ENCODINGS
from spades.game.rules import RULES
from spades.table import messages
from spades.table.game import Game
from tests.friends import TURNS, Device, Network, at_turn_of
from tests.games import ROOT, Page, changed
from tests.mutations import mutated, scrambled
from tests.steps import figures, text_of

pytestmark = pytest.mark.usefixtures("quick_coach")


def scores(device):
    return re.findall(r'data-score="\w+">(.*?)<', device.table)


def keen_on_nil(view):
    return NIL if NIL in view.legal and view.seat == view.dealer else casual(view)


@pytest.mark.parametrize(
    ("places", "faults", "choices"),
    [
        ((2,), 0, {}),
        ((1,), 6, {"first_hand": "bids_itself", "blind_nil": "always"}),
        ((1, 2, 3), 8, {"nil_exchange": 2, "first_trick": "lowest_club"}),
        ((1, 3), 8, {"players": "solo", "target": 100}),
    ],
)
@pytest.mark.slow
def test_a_match_with_reloads_over_a_bad_network_loses_no_move(places, faults, choices):
    network = Network(len(places), faults)
    host, *guests = everyone = network.table(*places, hands=4, **choices)
    own, wanted = [each.storage["match.v3"] for each in everyone], {}

    def player(view):
        action = keen_on_nil(view)
        assert view == host.hand.view(view.seat)
        wanted[view.standing.hands, len(host.hand.actions)] = action
        return action

    def now_and_then():
        assert all('id="hand"' in each.table for each in everyone)
        if not network.draw(60):
            everyone[network.draw(len(everyone))].reload()

    network.play_match(player=player, each_round=now_and_then)
    match = host.profile[HOSTED].match
    assert {key: match.hands[key[0]].actions[key[1]] for key in wanted} == wanted
    for device, seat, before in zip(everyone, (0, *places), own, strict=True):
        side = match.rules.side_of(seat)
        assert device.state.sight.game.match == match
        assert scores(device)[0] == str(match.standing.scores[side])
        device.reload()
        device.think()
        shown = figures(device, "friends")
        assert (shown["played"], shown["won"]) == ("1", str(int(match.winner == side)))
        assert float(shown["card-loss"]) >= 0
        assert figures(device)["hands"] == "0"
        assert "With friends" in device.post("open", panel="history")["panel"]
        assert device.storage["match.v3"] == before
    assert all(guest.profile[HOSTED] is None for guest in guests)


def test_no_message_holds_a_card_that_its_reader_may_not_see():
    network = Network()
    host, *guests = network.table(1, 2, nil_exchange=2, blind_nil="always", hands=4)
    carry, checked = network.carry, []

    def inspect(sender, reader, text):
        for guest, seat in zip(guests, (1, 2), strict=True):
            if reader == guest.public and not (hand := host.hand).over:
                view, message = hand.view(seat), json.loads(text)
                game = ((message["news"] or {}).get("lobby") or {}).get("game")
                for past in game.pop("hands") if game else ():
                    assert past["deal"] != [" ".join(held) for held in hand.deal]
                named = set(re.findall(r"\b\w\w\b", json.dumps(message))) & set(CARDS)
                assert named <= {*view.holding, *view.plays, *view.passed, *view.received}
                checked.append(view.phase)
        carry(sender, reader, text)

    network.carry = inspect
    network.play_match(player=keen_on_nil)
    assert set(checked) == set(TURNS)


def test_a_messages_length_says_nothing_about_the_cards():
    network, lengths = Network(), set()
    host, _ = network.table(1, bidding="whiz", blind_nil="never")
    hand = host.hand
    for turn in range(4):
        seat = (hand.dealer + 1) % 4
        turned = hand._replace(deal=hand.deal[turn:] + hand.deal[:turn]).rewound()
        lengths.add(len(json.dumps(messages.WrittenView.of(turned.view(seat)))))
    assert len(lengths) == 1


def test_a_guest_cannot_move_for_another_or_out_of_turn_or_with_a_card_not_held():
    network = Network()
    host, first, second = network.table(1, 2)
    at_turn_of(network, first)
    game, before = host.profile[HOSTED], host.hand
    for sender, card in ((second, before.legal[0]), (first, before.holdings[0][0])):
        message = json.loads(
            next(text for key, _, text in reversed(network.log) if key == sender.public)
        )
        serial = 10**11
        wish = {
            "serial": serial,
            "kind": "move",
            "text": str(card),
            "game": game.id,
            "revision": game.revision,
        }
        host.hear(sender.public, json.dumps(message | {"stamp": [serial, 1], "requests": [wish]}))
        assert host.hand == before


def test_replayed_messages_change_nothing_even_after_a_reload():
    network = Network()
    host, guest = network.table(2, help="on")
    at_turn_of(network, guest)
    guest.post("say", phrase="Hello!")
    guest.turn()
    guest.post("take-back")
    network.wait(6)
    at_turn_of(network, guest)
    for reloaded in (False, True):
        for device in (host, guest):
            if reloaded:
                device.reload()
            before = changed(device.profile, identity=None)
            for sender, reader, text in list(network.log):
                if reader == device.public and not (device is guest and text not in guest.inbox):
                    device.hear(sender, text)
            assert changed(device.profile, identity=None) == before
            assert "Hello!" not in device.table


def test_a_damaged_message_changes_nothing_that_matters():
    network = Network()
    host, guest = network.table(2)
    at_turn_of(network, guest)
    guest.turn()
    game, view = host.profile[HOSTED], guest.state.sight.view
    _, _, text = network.waiting.pop()
    stranger = "ab" * 32
    for seed in range(150):
        broken = scrambled(text, seed) if seed % 3 else json.dumps(mutated(json.loads(text), seed))
        host.hear(stranger, broken.replace('"stamp":[', f'"stamp":[{seed + 1}'))
        guest.hear(stranger, guest.inbox[-1])
    for junk in ("", "[]", "[" * 10_000, " " * 200_000, '{"protocol":1,"stamp":[99999999999,1]}'):
        host.hear(stranger, junk)
        guest.hear(host.public, junk.replace("99999999999", "1"))
    assert (host.profile[HOSTED], guest.state.sight.view) == (game, view)
    network.play(lambda: host.profile[HOSTED].revision > game.revision + 8)


def test_an_absent_guests_seat_can_go_to_a_bot_and_be_taken_back():
    network = Network()
    host, guest, other = network.table(1, 2, target=500)
    at_turn_of(network, guest)
    host.post("cover-seat", place="1")
    assert not host.profile[HOSTED].players[1].bot, "not while they are there"
    guest.online = False
    network.wait(16)
    assert all("Guest 1 is away" in text_of(each.table) for each in (host, other))
    assert "Ana is away" in text_of(guest.table)
    tricks = len(host.hand.tricks)
    host.post("cover-seat", place="1")
    network.play(lambda: len(host.hand.tricks) == tricks + 2)
    guest.today = "2026-03-15"
    guest.open_page()
    network.until(lambda: "Take my seat" in guest.table)
    guest.post("take-seat-back")
    at_turn_of(network, guest)
    assert guest.cards == set(host.hand.holdings[1])
    assert host.profile[HOSTED].notes[0].assisted == (1,)


def test_a_move_made_while_the_host_is_away_is_played_when_they_return():
    network = Network()
    host, guest = network.table(1)
    at_turn_of(network, guest)
    host.post("resume")
    assert (host.connection, host.state.sight.game.kind.name) == (None, "match")
    card = guest.state.sight.view.legal[0]
    guest.act(card)
    network.wait(14)
    guest.reload()
    assert (guest.phase, card.card in guest.cards) == ("wait", False)
    host.post("come-back")
    network.until(lambda: card in host.hand.actions)


def test_nobodys_panel_or_score_sheet_holds_up_the_others():
    network = Network()
    host, guest = network.table(2, target=500)
    for device in (host, guest):
        device.post("open", panel="settings")
    network.play(lambda: host.phase == guest.phase == "hand-over")
    assert host.panel
    guest.post("review")
    guest.think()
    assert "data-cost" in guest.panel
    guest.post("next-hand")
    network.deliver()
    assert (host.phase, guest.state.sight.view.tricks) == ("hand-over", ())
    assert "The next hand has been dealt" in host.table
    while host.tick():
        network.deliver()
    assert host.hand.turn in (0, 2)
    host.post("next-hand")
    assert host.state.sight.view == host.hand.view(0)


@pytest.mark.parametrize("allowed", ["off", "on"])
def test_hints_and_take_backs_are_the_hosts_to_allow(allowed):
    network = Network()
    host, guest = network.table(1, help=allowed)
    at_turn_of(network, guest)
    guest.post("hint")
    guest.think()
    card, before = guest.state.sight.view.legal[0], host.hand
    assert ("data-hint" in guest.table) == (allowed == "on")
    guest.act(card)
    network.deliver()
    guest.post("take-back")
    network.deliver()
    assert (host.hand == before) == (allowed == "on")
    assert host.profile[HOSTED].notes[0].assisted == ((1,) if allowed == "on" else ())


def test_a_card_cannot_be_taken_back_once_another_person_has_played():
    network = Network()
    host, guest = network.table(1, help="on")
    network.play(lambda: [seat for seat, _ in host.hand.trick.plays][-2:] == [0, 1])
    before = host.hand
    host.post("take-back")
    assert host.hand == before
    assert guest.state.sight.may_take_back


def test_a_phrase_shows_for_a_moment_and_there_is_no_free_chat():
    network = Network()
    host, first, second = network.table(1, 2)
    first.post("say", phrase="Nice one!")
    first.post("say", phrase="I hold the ace")
    network.deliver()
    assert all("Nice one!" in each.table for each in (host, first, second))
    assert second.said.count("Guest 1: Nice one!") == 1
    network.wait(6)
    assert not any("Nice one!" in each.table or "the ace<" in each.table for each in (host, second))


def test_a_place_is_taken_once_and_names_stay_text():
    network = Network()
    host, _ = network.table(2, start=False)
    late = network.join(host.link, " <img src=x>\u202e  Bo ", 2)
    assert "just taken that seat" in late.panel
    late.post("sit", place="1")
    network.deliver()
    host.post("start")
    network.deliver()
    assert [player.name for player in host.profile[HOSTED].players] == [
        "Ana",
        "<img src=x> Bo",
        "Guest 2",
        "",
    ]
    assert "<img" not in host.table + host.post("open", panel="friends")["panel"]


def test_a_latecomer_sees_no_card_until_the_host_gives_them_a_seat():
    network = Network()
    host, _ = network.table(2)
    at_turn_of(network, host)
    late = network.join(host.link, "Cy", 1)
    assert not set(re.findall(r"\b\w\w\b", " ".join(late.inbox))) & set(CARDS)
    assert "Cy asks to join" in text_of(host.table)
    assert host.post("admit", guest=late.public, place="2")["say"] == ["That seat is not free"]
    host.post("admit", guest=late.public, place="3")
    at_turn_of(network, late)
    assert late.cards == set(host.hand.holdings[3])


def test_a_rematch_keeps_the_seats_and_closing_the_table_tells_the_guests():
    network = Network()
    host, guest = network.table(2, target=100)
    network.play_match()
    host.post("start")
    at_turn_of(network, guest, "bid")
    assert guest.cards == set(host.hand.holdings[2])
    host.post("leave")
    network.deliver()
    assert "has closed this table" in guest.table
    assert (host.connection, host.profile.game) == (None, host.profile.match)
    host.post("undo", undo=host.profile[UNDOS][-1].id)
    network.until(lambda: guest.phase == "bid")
    guest.post("leave")
    network.until(lambda: host.profile[HOSTED].players[2].bot)
    assert [len(each.profile[FRIENDS_HISTORY]) for each in (host, guest)] == [1, 1]
    guest.post("link", link=host.link[host.link.index("#") :])
    network.until(lambda: "Take my seat" in guest.table)


@pytest.mark.parametrize(
    "pasted", ["Come and play! {} See you", " {}\r\n", "<{}>.", "{}?utm_source=x", "\ufeff{}"]
)
def test_an_invitation_can_be_pasted_as_it_came(pasted):
    network = Network()
    (host,), guest = network.table(start=False), Device(network)
    guest.post("open", panel="friends")
    assert "incomplete" in guest.post("join", pasted=host.link[:-3])["panel"]
    guest.post("join", pasted=pasted.format(host.link))
    assert guest.connection["host"] == host.public


def test_another_invitation_replaces_the_table_only_when_the_player_says_so():
    network = Network()
    (first, guest), (second,) = network.table(2), network.table(start=False)
    link = second.link[second.link.index("#") :]
    assert "another table" in guest.post("link", link=link)["panel"]
    assert guest.connection["host"] == first.public
    guest.post("leave", invitation=link)
    network.until(lambda: guest.connection["host"] == second.public)
    assert first.profile[HOSTED].players[2].bot


def test_builds_that_cannot_play_together_say_who_should_update():
    network = Network()
    host, guest = network.table(2)
    later = json.dumps({"protocol": messages.PROTOCOL + 1, "stamp": [10**11, 1], "more": 1})
    assert "The host has a newer version" in text_of(guest.hear(host.public, later)["table"])
    earlier = json.dumps({"protocol": 0, "stamp": [10**11, 1]})
    reply = host.hear(guest.public, earlier)
    assert "A guest has an older version" in text_of(reply["table"])
    assert json.loads(reply["messages"][0]["text"])["protocol"] == messages.PROTOCOL


def test_the_protocol_rises_whenever_an_older_build_could_not_read_a_message():
    """If this fails, raise PROTOCOL, and then describe it in cases/protocol.json."""
    records = [each for each in vars(messages).values() if hasattr(each, "_fields")]
    records = [each for each in records if each.__module__ == messages.__name__]
    assert {
        "protocol": messages.PROTOCOL,
        **{each.__name__: " ".join(each._fields) for each in (*records, ENCODINGS[Game].kind)},
        **{name: " ".join(map(str, rule.choices)) for name, rule in RULES.items()},
        "levels": " ".join(LEVELS),
        "phrases": " ".join(messages.PHRASES),
    } == json.loads((ROOT / "tests/cases/protocol.json").read_text())


def test_without_a_relay_it_says_so_and_opens_no_connection():
    (host,), page = Network().table(start=False), Page()
    assert "no relay" in page.send("open", panel="friends")["panel"]
    assert page.send("host")["connection"] is None
    assert "no relay" in page.send("link", link=host.link[host.link.index("#") :])["say"][0]


def test_an_export_has_the_matches_with_friends_and_no_key():
    network = Network()
    host, guest = network.table(2, target=100)
    network.play_match()
    for device in (host, guest):
        text, page = device.post("export")["download"]["text"], Page()
        assert device.profile[IDENTITY].secret not in text
        assert device.connection["secret"] not in text
        page.send("import", size=len(text), text=text)
        page.send("confirm-import")
        assert page.profile.past == device.profile.past
        assert "data-cost" in (
            (page.send("review", game=page.profile.past[0].id) and page.think()) or page.panel
        )
