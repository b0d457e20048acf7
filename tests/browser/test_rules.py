"""A hand of each house rule, chosen on the form and played on the page."""

import pytest
from playwright.sync_api import expect

from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from tests.games import arranged, profile_of

pytestmark = pytest.mark.usefixtures("quick_page")


def start(table, **rules):
    page = table.page
    table.press("new-match")
    page.check("#preset-classic")
    page.check("#partner-casual")
    page.click("#house-rules > summary")
    for name, value in rules.items():
        if not page.is_visible(f"#rule-{name}"):
            page.click(f".group:has(#rule-{name}) > summary")
        page.select_option(f"#rule-{name}", str(value))
    page.click("#panel [type=submit]")
    page.wait_for_selector("#panel", state="hidden")
    assert table.profile().match.rules == Rules(**rules)


def test_a_first_hand_that_bids_itself_with_lowest_clubs_and_then_a_nil_that_passes(table):
    start(
        table.open(), first_hand="bids_itself", first_trick="lowest_club", nil_exchange=1, hands=4
    )
    page = table.page
    assert table.phase() == "play"
    expect(page.locator("#needs")).to_contain_text("10 a trick")
    table.play_hand()
    hand = table.profile().match.hand
    assert hand.tricks[0].cards[0] == "2C"
    assert table.scores() == tuple(10 * sum(hand.taken[side::2]) for side in (0, 1))
    expect(page.locator("#ending")).to_have_text("Hand 1 of 4")
    table.press("next-hand")
    table.play_to("bid")
    assert table.act("nil") == "exchange"
    table.turn()
    expect(page.locator(".received")).to_have_count(1)
    assert table.play_hand() == "hand-over"


def test_a_blind_six_is_set_for_nothing_and_five_bags_cost_fifty_in_the_last_hand(table):
    rules = Rules(blind_contract=6, set_score="zero", bag_limit=5, hands=4)
    west = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    hand = arranged("", west, rules=rules, standing=Standing((0, 100), (0, 4), 3))
    table.open(profile_of(hand.after(["blind6", 10, 1])))
    assert table.play_hand() == "match-over"
    assert table.scores() == (0, 100 + 110 + 2 - 50)
    expect(table.page.locator("#why")).to_contain_text("All 4 hands")
    table.page.click("#arithmetic")
    expect(table.page.locator("#panel")).to_contain_text("Blind six, took 0: set")


def test_a_blind_seven_is_bid_face_down_and_the_floor_ends_the_match(table):
    rules = Rules(blind_contract=7, floor=-500, blind_nil="never")
    west = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    table.open(profile_of(arranged("", west, rules=rules, standing=Standing((-440, 0)))))
    assert (table.phase(), table.cards()) == ("blind", [])
    table.act("blind7")
    expect(table.page.locator('[data-seat="0"]')).to_have_attribute("data-contract", "blind7")
    assert (table.play_hand(), table.scores()[0]) == ("match-over", -510)


def test_a_solo_match_ends_with_places_a_sheet_a_link_and_statistics(table):
    start_at = Standing((290, 100, 200, 0), (0,) * 4, 6)
    winning = arranged(
        "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", rules=PRESETS["solo"], standing=start_at
    )
    page = table.open(profile_of(winning)).page
    assert table.play_hand() == "match-over"
    scores = table.profile().match.match.standing.scores
    assert table.scores() == scores
    expect(page.locator('[data-score="2"]')).to_have_text(str(scores[2]))
    places = [
        text.replace("\N{MINUS SIGN}", "-") for text in page.locator("#places b").all_inner_texts()
    ]
    assert places == [str(score) for score in sorted(scores, reverse=True)]
    page.keyboard.press("s")
    expect(page.locator("#speech p").last).to_contain_text(f"Hare {scores[1]}")
    table.panel("statistics")
    expect(page.locator("[data-statistic=place-1]")).to_have_text("1")
    table.close_panel()
    page.click("#scores")
    expect(page.locator("#panel .account")).to_have_count(4)
    table.press("review")
    page.click("[data-panel=share]")
    page.goto(page.input_value("#deal-link"))
    expect(page.locator("#aside")).to_contain_text("Someone sent you")
    assert (table.scores(), set(table.cards())) == (start_at.scores, set(winning.deal[0]))
