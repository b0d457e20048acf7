"""The cookout preset, against bots and between friends."""

import pytest
from playwright.sync_api import expect

from spades.game.rules import PRESETS
from tests.browser.friends import join, play, start

pytest_plugins = ["tests.browser.relay"]


@pytest.mark.usefixtures("quick_page")
def test_a_cookout_against_bots_is_played_to_its_end(table):
    page = table.open().page
    table.press("new-match")
    for choice in ("preset-cookout", "partner-casual", "opponents-casual"):
        page.check(f"#{choice}")
    page.click("#panel [type=submit]")
    page.wait_for_selector("#panel", state="hidden")
    play([table], "phase === 'hand-over'")
    while table.phase() == "hand-over":
        table.press("next-hand")
        assert table.play_to("bid") == table.reload()
        expect(page.locator("#table-talk")).to_contain_text("Otter says")
        table.act(13)
        play([table], "phase.endsWith('-over')")
    game = table.profile().match
    assert (game.rules, game.match.finish) == (PRESETS["cookout"], "sets")
    expect(page.locator("#why")).to_contain_text("been set twice")
    expect(page.locator('[data-sets="us"]')).to_have_text(str(game.match.standing.sets[0]))


@pytest.mark.usefixtures("quick_page")
def test_friends_at_a_cookout_agree_a_bid_and_play_the_hand(broker, site_with, new_friend):
    address = site_with(broker)
    pair = host, guest = new_friend(address), new_friend(address)
    host.open().panel("friends")
    host.page.fill('input[name="name"]', "Ana")
    host.page.click("#table-rules > summary")
    host.page.check("#level-casual")
    host.page.check("#preset-cookout")
    host.page.click("#house-rules > summary")
    host.page.click(".group:has(#rule-first_hand) > summary")
    host.page.select_option("#rule-first_hand", "bid")
    host.press("host")
    join(guest, host.page.input_value("#invitation"), "Bo", 2)
    start(*pair)
    [hand] = [game.hand for game in host.profile().games if game.kind.shared]
    first, namer = pair if hand.namers[0] == 2 else pair[::-1]
    assert first.phase() == "bid"
    first.page.keyboard.press("3")
    expect(first.page.locator("#confirm")).to_have_text("Say 3")
    first.page.keyboard.press("+")
    expect(first.page.locator("#confirm")).to_have_text("Say 3 and a possible")
    first.press("confirm")
    expect(namer.page.locator("#table-talk")).to_contain_text("says 3 and a possible")
    namer.page.click("#bid-6")
    namer.press("confirm")
    play(pair, "phase === 'hand-over'")
    for each in pair:
        expect(each.page.locator("#summary .points")).to_contain_text("Bid 6, won")
    assert host.scores() == guest.scores()
