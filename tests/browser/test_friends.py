"""Whole games between separate browsers, through real brokers."""

import json
import re

import pytest
from playwright.sync_api import expect

from spades.app.core.profile import GAMES
from spades.app.friends.record import HOSTED
from spades.game.cards import CARDS
from tests.browser.checks import MISFITS, violations
from tests.browser.friends import host_table, join, play, start
from tests.browser.table import phone

pytest_plugins = ["tests.browser.relay"]


def reload(table):
    cards = table.cards()
    table.page.reload()
    table.page.wait_for_selector("#table:not([data-phase=loading]) #say")
    assert set(table.cards()) <= set(cards)


def check_messages(guest, seat, match):
    """Every card named to a guest was theirs, or had been played by then."""
    deals, count = [[" ".join(held) for held in hand.deal] for hand in match.hands], 0
    for message in map(json.loads, guest.messages):
        news = message["news"] or {}
        game, view = (news.get("lobby") or {}).get("game"), news.get("view")
        allowed = set()
        if view:
            plays, count = view["plays"].split(), count + 1
            # After a tie, somebody deals a second time.
            *_, (number, hand) = (
                (n, hand)
                for n, hand in enumerate(match.hands)
                if hand.dealer == view["dealer"]
                and set(view["holding"].split()) <= set(hand.deal[seat])
                and plays == hand.view(seat).plays[: len(plays)]
            )
            allowed = {*hand.deal[seat], *plays}
            for past in game.pop("hands") if game else ():
                assert deals.index(past["deal"]) < number + (len(plays) == 52)
        assert set(re.findall(r"\b\w\w\b", json.dumps(message))) & set(CARDS) <= allowed
    assert count > 30 * len(match.hands)


@pytest.mark.usefixtures("quick_page")
def test_a_whole_match_through_mosquitto_survives_reloads_a_dead_broker_and_a_bad_network(
    broker, bad_network, site_with, new_friend
):
    network = bad_network(broker, seed=1, drop=0.02, double=0.1, reorder=0.05)
    address = site_with(network)
    everyone = host, left, partner = [new_friend(address) for _ in range(3)]
    link = host_table(host, floor=-200, hands=4)
    join(left, link, "<b>Bo</b>", 1)
    partner.open().panel("friends")
    join(partner, link, "李雷", 2)
    own = [each.saved("match") for each in everyone]
    start(*everyone)
    expect(host.page.locator('[data-seat="1"] .name')).to_contain_text("<b>Bo</b>")
    expect(left.page.locator('[data-seat="3"] .name')).to_contain_text("Ana")

    # Two people who bid six each sink to the floor in two hands.
    play(everyone, "tricks >= 2", bid=6)
    reload(left)
    play(everyone, "tricks >= 4")
    reload(host)
    play(everyone, "tricks >= 6")
    broker.kill()
    expect(partner.page.locator("#company")).to_contain_text("Connecting")
    broker.start()
    play(everyone, "phase === 'match-over'", bid=6)

    match = host.profile()[HOSTED].match
    us, them = match.standing.scores
    assert [each.scores() for each in everyone] == [(us, them), (them, us), (us, them)]
    assert all(network.done[fate] for fate in ("drop", "double", "reorder"))
    check_messages(left, 1, match)
    check_messages(partner, 2, match)
    assert not any(
        word in data for _, data in broker.messages for word in (b"protocol", b"holding", b"<b>Bo")
    )
    assert [each.saved("match") for each in everyone] == own
    left.press("review")
    left.page.wait_for_selector("#review [data-cost]")
    left.close_panel()
    left.panel("statistics")
    left.page.click("#tab-friends")
    expect(left.page.locator("[data-statistic=played]")).to_have_text("1")
    host.press("start")
    expect(partner.page.locator("#hand button")).to_have_count(13)


def test_a_hand_through_the_embedded_relay_on_plain_http(served, new_friend):
    everyone = host, guest = new_friend(served.plain), new_friend(served.plain, **phone(320, 568))
    link = host_table(host)
    assert not host.page.evaluate("isSecureContext")
    host.page.wait_for_function("() => qr.width < 100")
    guest.open().panel("friends")
    found = violations(guest.page)
    guest.page.fill('input[name="name"]', "Wolfeschlegelste")
    guest.page.fill("#pasted", f"Come and play! {link}")
    guest.page.keyboard.press("Enter")
    guest.page.click('[data-action="sit"][data-place="2"]')
    expect(host.page.locator("#place-2")).to_contain_text("Wolfeschlegelste")
    found |= violations(host.page) | violations(guest.page)
    start(*everyone)
    play(everyone, "tricks >= 3")
    guest.page.click("[data-phrase='Nice one!']")
    expect(host.page.locator("#speech")).to_contain_text("Wolfeschlegelste: Nice one!")
    found |= violations(host.page)
    assert (found, guest.page.evaluate(MISFITS)) == ({}, [])
    for each in everyone:
        reload(each)
    play(everyone, "phase === 'hand-over'")
    assert host.scores() == guest.scores() == host.profile()[HOSTED].match.standing.scores


@pytest.mark.usefixtures("quick_page")
def test_pass_and_play_needs_no_relay_and_covers_the_cards_between_turns(table, host):
    page, requests = table.page, []
    page.context.on("request", lambda request: requests.append(request.url))
    table.open().panel("friends")
    expect(page.locator("#no-relay")).to_be_visible()
    table.page.click("[data-panel=pass-and-play]")
    page.fill("#name0", "Ana")
    page.fill("#name1", "Bo")
    found = violations(page)
    page.click("#panel [type=submit]")
    page.wait_for_selector("#covered")
    assert found | violations(page) == {}
    while page.wait_for_selector("#covered, #summary").get_attribute("id") == "covered":
        assert table.cards() == []
        table.press("reveal")
        phase, hand = table.phase(), table.profile()[GAMES["around"]].hand
        assert set(table.cards()) == set(hand.holdings[hand.turn])
        page.locator("#bid-3" if phase == "bid" else "#hand [aria-disabled=false]").first.click()
        if phase == "bid":
            table.press("confirm")
        if (
            page.wait_for_selector("#covered, #summary, [data-phase=play]").get_attribute("id")
            == "table"
        ):
            break
    assert table.profile()[GAMES["around"]].hand.tricks
    assert [url for url in requests if not url.startswith((host.address, "blob:"))] == []
