"""The played lesson and the ladder, in the page: by touch and by keyboard, and offline."""

import pytest
from playwright.sync_api import expect

from spades.app.ladder.record import LADDER
from spades.app.lesson.record import LESSON
from spades.app.lesson.steps import STEPS
from spades.game.deals import seeded
from tests.browser.checks import violations
from tests.browser.steps import Gate
from tests.browser.table import phone
from tests.games import COVERING, profile_of
from tests.lesson import last_card

OFFER = "#table [data-action=tutorial]"
TAPS = ":is([data-card], [data-bid], #confirm, #continue):not([aria-disabled=true])"


def settled(page):
    """Waits until the table accepts input, and gives the lesson's step, if it is at one."""
    ready = "#table:is([data-phase=play], [data-phase=bid], [data-phase=continue])"
    return page.wait_for_selector(ready).get_attribute("data-lesson")


@pytest.mark.parametrize("without", ["main.js", ".wasm"])
@pytest.mark.usefixtures("quick_page")
def test_a_first_visit_offers_the_lesson_and_takes_the_tap_while_python_loads(
    new_table, host, without
):
    table, gate = new_table(**phone(320, 454)), Gate(host, without)
    page = table.page
    page.goto(host.address + "?pace=instant", wait_until="commit")
    page.wait_for_selector("#learn", state="attached")
    table.tap(OFFER)
    expect(page.locator(OFFER)).to_have_text("Starting…", use_inner_text=True)
    assert page.get_attribute("#table", "data-phase") == "loading"
    gate.opened.set()
    page.wait_for_selector("#table[data-lesson='1']")
    assert not table.profile().match.begun


@pytest.mark.usefixtures("quick_page")
def test_the_offer_stays_under_the_finger_and_is_not_made_to_a_returning_player(new_table, host):
    table, gate = new_table(**phone(390, 844)), Gate(host, ".wasm")
    page = table.page
    page.goto(host.address + "?pace=instant")
    before = table.spot(OFFER)
    gate.opened.set()
    assert (table.phase(), table.spot(OFFER)) == ("bid", pytest.approx(before, abs=2))
    table.act(3)
    expect(page.locator(OFFER)).to_have_count(0)
    # As after an update, which leaves no picture of the table.
    page.evaluate("localStorage.removeItem(document.documentElement.dataset.storage + 'picture')")
    gate = Gate(host, ".wasm")
    page.reload()
    assert page.get_attribute("#table", "data-phase") == "loading"
    expect(page.locator(OFFER)).to_have_count(0)
    gate.opened.set()


def test_offline_a_finger_that_taps_at_random_gets_through_to_the_first_match(new_table):
    table = new_table(**phone(360, 640)).open()
    page, draw, seen = table.page, seeded("finger"), []
    page.wait_for_selector("html[data-offline=ready]")
    page.context.set_offline(True)
    table.reload()
    table.tap(OFFER)
    page.wait_for_selector("[data-lesson]")
    for _ in range(600):
        if not (step := settled(page)):
            break
        seen.append(int(step))
        boxes = page.eval_on_selector_all(
            TAPS, "(all) => all.map((e) => e.getBoundingClientRect())"
        )
        box = boxes[draw(len(boxes))]
        table.double_tap((box["x"] + 20, box["y"] + 20))
    assert [*dict.fromkeys(seen)] == [*range(1, len(STEPS) + 2)]
    assert (table.phase(), len(table.cards()), table.profile()[LESSON]) == ("bid", 13, None)
    expect(page.locator("#rules")).to_contain_text("First match")


@pytest.mark.usefixtures("quick_page")
def test_from_learn_by_keyboard_a_step_is_heard_tried_again_kept_and_left(table):
    page = table.open(profile_of(COVERING)).page
    cards, press = table.cards(), page.keyboard.press
    page.click("#bar [data-learn]")
    page.press("#learn [data-action=tutorial]", "Enter")
    page.wait_for_selector("[data-lesson][data-phase=play]")
    expect(page.locator("#speech")).to_contain_text("beat the nine of hearts")
    expect(page.locator("[data-card='5H']")).to_be_focused()
    assert violations(page) == {}
    press("Enter")
    expect(page.locator("#continue")).to_be_focused()
    expect(page.locator("#speech")).to_contain_text("Chick's nine of hearts is higher")
    assert violations(page) == {}
    press("Enter")
    expect(page.locator("[data-card=KH][data-hint]")).to_be_focused()
    press("Enter")
    expect(page.locator("#continue")).to_have_text("Next step")
    page.reload()
    settled(page)
    press("n")
    page.wait_for_selector("[data-lesson='2']")
    table.panel("lesson")
    assert violations(page) == {}
    page.press("[data-step='4']", "Enter")
    page.wait_for_selector("[data-lesson='5']")
    assert violations(page) == {}
    press("2")
    press("Enter")
    expect(page.locator("#teacher")).to_contain_text("a team promise of 3")
    table.press("resume")
    page.wait_for_selector("#table:not([data-lesson])")
    assert (table.phase(), table.cards()) == ("play", cards)


@pytest.mark.usefixtures("quick_page")
def test_a_won_rung_is_crowned_and_opens_the_next_and_one_can_start_higher(new_table):
    table = new_table(**phone(390, 844)).open(last_card(1))
    page, match = table.page, table.profile().match
    locked = page.locator("[data-rung][aria-disabled=true]")
    assert table.play_hand() == "match-over"
    expect(page.locator("#earned")).to_have_text("A crown for rung 1")
    assert violations(page) == {}
    table.reload()
    table.panel("ladder")
    expect(page.locator("[data-rung][data-crown]")).to_have_attribute("data-rung", "1")
    expect(locked).to_have_count(8)
    assert violations(page) == {}
    table.tap("[data-rung='4']")
    expect(page.locator("#toast")).to_have_text("Win a crown on rung 3 first")
    table.tap("#start-4")
    expect(locked).to_have_count(6)
    page.press("[data-rung='4']", "Enter")
    expect(page.locator("#rules")).to_contain_text("Rung 4")
    assert table.phase() == "bid"
    expect(page.locator("#aside")).to_contain_text("Jokers")
    assert (table.profile()[LADDER], table.profile().match) == (((1,), 4), match)
