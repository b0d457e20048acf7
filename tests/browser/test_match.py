import pytest
from playwright.sync_api import expect

from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from tests.browser.hosting import THRIFTY
from tests.browser.table import Table
from tests.games import dealt, played, profile_of

READ_SEATS = "(all) => all.map((seat) => [seat.dataset.contract, Number(seat.dataset.tricks)])"


def points_by_the_book(seats, bags):
    """The default scoring once more, from what the page shows."""
    points = contract = taken = nil_tricks = 0
    for bid, tricks in seats:
        if bid in ("nil", "blind"):
            points += (200 if bid == "blind" else 100) * (-1 if tricks else 1)
            nil_tricks += tricks
        else:
            contract, taken = contract + int(bid), taken + tricks
    if taken < contract:
        return points - 10 * contract, bags
    over = taken - contract + nil_tricks
    return points + 10 * contract + over - 100 * ((bags + over) // 10), (bags + over) % 10


@pytest.mark.usefixtures("quick_coach")
def test_a_whole_match_under_a_sub_path_with_the_server_stopped_and_reloads(table, host):
    page, requests = table.page, []
    page.context.on("request", lambda request: requests.append(request.url))
    table.open().press("new-match")
    page.check("#preset-quick")
    page.check("#partner-strong")
    page.click("#panel [type=submit]")
    page.wait_for_selector("#panel", state="hidden")
    scores, bags, hands = [0, 0], [0, 0], 0
    while True:
        table.play_to("play")
        if hands % 3 == 1:
            cards = table.cards()
            assert (table.reload(), table.cards()) == ("play", cards)
        phase, hands = table.play_hand(), hands + 1
        seats = page.eval_on_selector_all("[data-seat]", READ_SEATS)
        for side, name in enumerate(("us", "them")):
            points, bags[side] = points_by_the_book(seats[side::2], bags[side])
            scores[side] += points
            assert page.inner_text(f'[data-bags="{name}"]') == str(bags[side])
        assert table.scores() == tuple(scores)
        assert (phase == "match-over") == (max(scores) >= 250 and scores[0] != scores[1])
        if phase == "match-over":
            break
        if hands == 1:
            page.wait_for_selector("html[data-offline=ready]")
            host.stop()
        table.press("next-hand")
    assert table.reload() == "match-over"
    expect(page.locator("#ending")).to_have_text(
        f"{'You' if scores[0] > scores[1] else 'They'} win the match"
    )
    table.panel("statistics")
    expect(page.locator("[data-statistic=played]")).to_have_text("1")
    expect(page.locator("[data-statistic=hands]")).to_have_text(str(hands))
    assert [url for url in requests if not url.startswith((host.address, "blob:"))] == []
    assert [path for path in host.requests if not path.startswith("/games/spades/")] == []


@pytest.mark.usefixtures("quick_coach")
def test_it_plays_offline_after_a_browser_restart(playwright, host, tmp_path):
    def restarted():
        context = playwright.chromium.launch_persistent_context(tmp_path, **THRIFTY)
        return context, Table(context.new_page(), host.address).open()

    context, table = restarted()
    table.turn()
    cards = table.cards()
    table.page.wait_for_selector("html[data-offline=ready]")
    context.close()
    host.stop()
    context, table = restarted()
    assert table.cards() == cards
    assert table.play_hand() == "hand-over"
    context.close()


@pytest.mark.usefixtures("quick_page")
def test_a_hand_of_each_preset_that_no_other_test_plays(table):
    table.open()
    for preset in ("jokers", "whiz", "mirror", "suicide"):
        table.press("new-match")
        table.page.check(f"#preset-{preset}")
        table.page.check("#partner-club")
        table.page.click("#panel [type=submit]")
        table.page.wait_for_selector("#panel", state="hidden")
        # Only the deck and the bids differ, so one is played out and the others are just begun.
        if preset == "jokers":
            table.play_hand()
        else:
            table.play_to("play")
            table.turn()
        assert table.profile().match.hand.rules == PRESETS[preset]
        assert table.scores() == table.profile().match.match.standing.scores
        expect(table.page.locator("#rules")).to_contain_text(preset.capitalize())


@pytest.mark.usefixtures("quick_page")
def test_a_blind_nil_exchange_with_reloads(table):
    hand = dealt(1, Rules(blind_exchange=2), Standing((0, 120)))
    table.open(profile_of(hand))
    assert (table.reload(), table.cards()) == ("blind", [])
    assert table.act("blind") == "exchange"
    passed = hand.deal[0][-2:]
    table.page.click(f'[data-card="{passed[0]}"]')
    # The page presses a card at once. Only Python's answer aims it at partner, and keeps the pick.
    picked = table.page.locator("#hand [aria-pressed=true][data-to]")
    expect(picked).to_have_count(1)
    assert table.reload() == "exchange"
    expect(picked).to_have_attribute("data-card", passed[0])
    table.page.click(f'[data-card="{passed[1]}"]')
    table.press("confirm")
    assert table.phase() == "play"
    assert set(table.cards()) == set(table.profile().match.hand.holdings[0]) != set(hand.deal[0])
    expect(table.page.locator(".received")).to_have_count(2)
    assert table.play_hand() == "hand-over"


@pytest.mark.usefixtures("quick_page")
def test_reloads_from_the_bid_to_the_score_change_nothing(table):
    table.open(profile_of(dealt(2)))
    while table.phase() != "hand-over":
        if table.turn() == "play" and len(table.cards()) % 6 != 1:
            continue
        before = table.phase(), table.cards(), table.page.inner_text("#needs, #summary .points")
        assert (
            table.reload(),
            table.cards(),
            table.page.inner_text("#needs, #summary .points"),
        ) == before
    assert table.profile().match.hand == played(dealt(2))


@pytest.mark.usefixtures("quick_page")
def test_a_scorepad_match_with_a_correction(table):
    page = table.open().page

    def enter(bids, tricks):
        for seat in range(4):
            page.fill(f"[name=bid{seat}]", bids.split()[seat])
            page.fill(f"[name=tricks{seat}]", tricks.split()[seat])
        page.click("#score-row")

    table.panel("scorepad")
    table.press("new-pad")
    for seat, name in enumerate(("<img src=x onerror=alert(1)>", "نور", "李雷", "Zoë")):
        page.locator(f"#name{seat}").press_sequentially(name)
    page.click("#house-rules summary")
    page.select_option("#rule-target", "150")
    page.click("#panel [type=submit]")
    page.click("#enter-by")
    enter("4 3 3 2", "4 3 3 2")
    expect(page.locator("#problem-tricks")).to_contain_text("add up to 12")
    expect(page.locator("[name=tricks0]")).to_have_value("4")
    page.fill("[name=tricks3]", "3")
    page.keyboard.press("Enter")
    expect(page.locator("#tricks3-1")).to_have_value("")
    enter("nil 3 4 3", "1 4 4 4")
    expect(page.locator("[data-pad-side] b")).to_have_text(["11", "113"])
    page.click("#row-1")
    table.press("correct-row")
    expect(page.locator("#bid0-1")).to_have_value("Nil")
    enter("nil 3 4 3", "0 4 5 4")
    expect(page.locator("#pad-winner")).to_have_text("<img src=x onerror=alert(1)> & 李雷 win.")
    page.reload()
    expect(page.locator("[data-pad-side] b")).to_have_text(["211", "113"])
    expect(page.locator("img")).to_have_count(0)
