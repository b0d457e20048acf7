"""Puzzles, mistakes, the rating, the report and the analysis board, on the page."""

import pytest
from playwright.sync_api import expect

from spades.app.progress.skill import Graded, Progress, progress_of, with_progress
from spades.app.puzzles.puzzles import next_puzzle
from spades.game.rules import CLASSIC
from tests.browser.checks import violations
from tests.browser.table import phone
from tests.games import COVERING, cases, dealt, played, profile_of

LAST_HAND = played(COVERING._replace(rules=CLASSIC.amended({"hands": 4})).after(["AD"]))
SPILLS = (
    "[...panel.querySelectorAll('.scroll, .buttons')].some((e) => e.scrollWidth > e.clientWidth)"
)


def sound(page):
    assert not violations(page)
    assert not page.evaluate(SPILLS)


def test_from_the_rating_to_a_lesson_to_its_puzzle_by_touch_and_offline(new_table, host):
    progress = Progress(hands=(Graded("", 70, {"covering": 200}),) * 3)
    table = new_table(**phone(320, 568)).open(with_progress(profile_of(dealt(1)), progress))
    page, match = table.page, table.profile().match
    page.wait_for_selector("html[data-offline=ready]")
    host.stop()
    table.reload()
    table.tap("#menu")
    table.tap("[data-panel=rating]")
    expect(page.locator("#panel")).to_contain_text("Covering partner's nil")
    sound(page)
    table.tap("#panel [data-learn]")
    expect(page.locator("#lesson-covering summary")).to_be_in_viewport()
    table.tap("#lesson-covering [data-action=puzzle]")
    page.wait_for_selector("#puzzle")
    expect(page.locator("#learn")).to_be_hidden()
    sound(page)
    puzzle = next_puzzle(progress, "covering")
    table.tap(f"#pick-{puzzle.answers[0]}")
    page.wait_for_selector("#answer[data-action]")
    table.double_tap("#answer", lambda: page.wait_for_selector("#outcome.right"))
    sound(page)
    expect(page.locator("#outcome")).to_be_in_viewport()
    table.tap("#panel [data-panel=puzzles]")
    expect(page.locator("#panel")).to_contain_text("1 of")
    sound(page)
    after = table.profile()
    assert (progress_of(after).tried, after.match) == ({puzzle.name: True}, match)


def test_a_match_ends_in_a_report_and_its_mistake_comes_back_by_keyboard(table):
    ending = LAST_HAND._replace(standing=LAST_HAND.standing._replace(hands=3))
    page = table.open(profile_of(ending)).page
    table.press("report")
    expect(page.locator("#costliest")).to_contain_text("keep your A♦ to cover")
    sound(page)
    page.click("#costliest [data-action=review]")
    page.wait_for_selector("#review")
    table.press("analyse")
    page.wait_for_selector("#analysis")
    sound(page)
    table.close_panel()
    table.panel("puzzles")
    page.locator("#mistakes[data-action]").press("Enter")
    page.locator("#puzzle :is([data-pick], [data-call])").first.press("Space")
    page.locator("#answer[data-action]").press("Enter")
    expect(page.locator("#outcome")).to_contain_text("It comes back tomorrow")
    assert page.evaluate("panel.contains(document.activeElement)")


@pytest.mark.usefixtures("quick_page")
def test_a_hand_is_entered_analysed_shared_and_played_on(new_table):
    table = new_table(**phone(390, 844)).open(profile_of(dealt(1)))
    page = table.page
    table.panel("analysis")
    page.locator("#cards0").press_sequentially("akq2 1098 - j7654")
    page.fill("#plays", "10h 2h")
    for seat, bid in enumerate(("4", "3", "nil", "3")):
        page.fill(f"#bid{seat}", bid)
    table.tap("#panel [type=submit]")
    expect(page.locator("#cards0")).to_be_focused()
    expect(page.locator("#problem")).to_contain_text("you have 12")
    expect(page.locator("#plays")).to_have_value("10h 2h")
    sound(page)
    table.tap("#pick-3C")
    expect(page.locator("#cards0")).to_have_value("♠AKQ2 ♥1098 ♣J76543")
    table.tap("#panel [type=submit]")
    table.tap("#analysis #pick-4H")
    expect(page.locator("#turn")).to_contain_text("East to play")
    sound(page)
    for turn in ("North to play", "West to play", "You to lead"):
        page.keyboard.press("ArrowLeft")
        expect(page.locator("#turn")).to_contain_text(turn)
    table.tap("#ask")
    expect(page.locator("#coaching")).to_contain_text("Play the")
    table.tap("[data-action=share-board]")
    link = page.input_value("#board-link")
    table.tap("[data-action=play-board]")
    expect(page.locator("#hand [data-card=JC]")).to_be_visible()
    assert len(table.cards()) == 13
    table.open(query=link[link.index("#") :])
    expect(page.locator("#turn")).to_contain_text("You to lead")
    table.tap("#last-move")
    expect(page.locator("#turn")).to_contain_text("East to play")


@pytest.mark.usefixtures("quick_page")
def test_hands_pasted_from_the_clipboard_are_read_as_they_were_written(new_table):
    table = new_table(permissions=["clipboard-read", "clipboard-write"]).open(profile_of(dealt(1)))
    page = table.page
    table.panel("analysis")
    field = page.locator('#board-form [name="cards0"]')
    pressed = page.locator('#board-form [data-pick][aria-pressed="true"]')
    for case in cases("typed"):
        table.press("clear-board")
        expect(pressed).to_have_count(0)
        if "LJ" in case["cards"]:
            page.locator('#board-form label:has([name="preset"][value="jokers"])').click()
            page.wait_for_selector("#pick-LJ")
        page.evaluate("(text) => navigator.clipboard.writeText(text)", case["text"])
        field.press("ControlOrMeta+V")
        expect(pressed).to_have_count(13)
        found = pressed.evaluate_all("(all) => all.map((each) => each.dataset.pick)")
        assert set(found) == set(case["cards"].split()), case["kind"]
        expect(field).to_have_value(case["text"])
    page.click("#panel [type=submit]")
    expect(page.locator("#turn")).to_contain_text("You to bid")
