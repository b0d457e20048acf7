"""Today, the daily and challenges, on the built site."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from spades.app.duplicate.codes import read_try
from spades.app.duplicate.plays import by_choices, by_level
from spades.app.duplicate.record import DAILY_TRY
from spades.app.duplicate.shelf import shelf_of
from spades.app.duplicate.terms import Terms
from spades.app.links import find_link
from spades.bots.beginner import beginner
from spades.bots.tasks import finish
from spades.game.rules import CLASSIC
from tests.browser.checks import violations
from tests.browser.table import phone
from tests.browser.test_coach import offline
from tests.challenges import finished, first_try
from tests.games import DAY, TODAY, dealt, profile_of, seated_at

SCROLLS = "(box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth"


def at_the_last_deal(terms):
    return seated_at(profile_of(dealt(1)), finished(terms, bots=True, deals=3).next_hand())


def checked(page):
    page.wait_for_selector("#standings")
    expect(page.locator("#working")).to_have_count(0)


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Auckland", "2026-03-15"), ("America/Denver", "2026-03-14")]
)
@pytest.mark.usefixtures("quick_page")
def test_the_daily_is_that_of_the_local_date(new_table, zone, day):
    table = new_table(timezone_id=zone)
    table.page.clock.set_fixed_time("2026-03-15T02:00:00Z")
    table.open().panel("daily")
    table.press("start-daily")
    expect(table.page.locator("#rules")).to_contain_text("Daily")
    assert set(table.cards()) == set(Terms.daily(date.fromisoformat(day)).hand(0).deal[0])


@pytest.mark.usefixtures("quick_coach")
def test_the_daily_is_ranked_offline_and_its_link_replays_alike_in_cpython(new_table, host):
    table, terms = new_table(permissions=["clipboard-read", "clipboard-write"]), Terms.daily(DAY)
    table.page.clock.set_fixed_time(f"{TODAY}T12:00:00")
    page = offline(table, host, at_the_last_deal(terms))
    match = table.saved("match")
    assert table.play_hand() == "match-over"
    expect(page.locator("#so-far")).to_contain_text("%")
    page.click("#summary [data-panel=daily]")
    expect(page.locator("#streak")).to_have_text("1 day")
    page.fill("#name", "Ann")
    expect(page.locator("#challenge-link")).to_have_value(re.compile("#try="))
    page.click("[data-copy]")
    expect(page.locator("[data-copy]")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    claim = read_try(find_link(copied[copied.index("#") :]).code)
    profile = table.profile()
    assert claim.name == "Ann"
    assert finish(by_choices(terms, 3, claim.choices[3])) == profile[DAILY_TRY].hand
    *_, expert = shelf_of(profile).kept(terms.seed).levels
    assert expert.plays[3] == expert.after(finish(by_level(terms, 3, "expert"))).plays[-1]
    assert violations(page) == {}

    page.click('[data-challenge="daily 2026-03-02"]')
    table.press("play-challenge")
    expect(page.locator("#rules")).to_contain_text("Practice")
    assert set(table.cards()) == set(Terms.daily(date(2026, 3, 2)).hand(0).deal[0])
    assert table.saved("match") == match


@pytest.mark.usefixtures("quick_page")
def test_a_challenge_is_made_by_touch_and_opens_on_another_device_by_keyboard(new_table):
    maker, friend = new_table(**phone(320, 568)).open(profile_of(dealt(1))), new_table()
    found = {}
    for control, panel in (
        ("#menu", "menu"),
        ("[data-panel=challenges]", "challenges"),
        ("[data-action=new-challenge]", "new-challenge"),
        ("#deals-8", "new-challenge"),
        ("[form=new-challenge]", "challenge"),
    ):
        maker.tap(control)
        maker.page.wait_for_selector(f"#panel-{panel}")
        found[panel] = violations(maker.page)
    assert not any(found.values()), found
    link = maker.page.input_value("#challenge-link").split()[-1]
    maker.tap("[data-action=play-challenge]")
    expect(maker.page.locator("#rules")).to_contain_text("Challenge deal 1 of 8")
    friend.page.goto(link.replace("#", "?pace=instant#"))
    friend.page.locator("[data-action=play-challenge]").press("Enter")
    expect(friend.page.locator("#rules")).to_contain_text("Challenge deal 1 of 8")
    assert friend.cards() == maker.cards()


@pytest.mark.usefixtures("quick_page")
def test_links_bring_rivals_whose_cards_show_once_the_deal_is_played(new_table):
    terms, table = Terms.made(7, 4, CLASSIC, "strong", "club"), new_table(**phone(390, 720))
    ann, bo = first_try(terms, "Ann"), first_try(terms, "Bo", beginner)
    page = table.open(profile_of(dealt(1)), f"?pace=instant{ann}").page
    checked(page)
    expect(page.locator("#standings tbody tr")).to_have_count(6)
    expect(page.locator("#deals [aria-disabled=true]")).to_have_count(4)
    page.click("#panel [data-panel=challenges]")
    page.fill("#links", bo[:-3])
    page.click("#panel [type=submit]")
    expect(page.locator("#problem")).to_contain_text("incomplete or damaged")
    page.fill("#links", f"Ann: {table.address}{ann}\nBo: beat that! {table.address}{bo}")
    page.click("#panel [type=submit]")
    expect(page.locator("#standings")).to_contain_text("Bo")
    assert violations(page) == {}
    table.press("play-challenge")
    table.play_hand()
    page.click("#matchpoints button")
    page.click("#traveller button:has-text('Bo')")
    expect(page.locator("#their-tricks .chip")).to_have_count(52)
    expect(page.locator("#deal-right")).to_have_attribute("aria-disabled", "true")
    assert violations(page) == {}

    # Today at its longest: two games to go back to, and a challenge that waits.
    table.close_panel()
    table.panel("daily")
    table.press("start-daily")
    table.phase()
    page.click("#menu")
    expect(page.locator("#today")).to_contain_text(f"{terms.title} Deal 2 of 4")
    expect(page.locator("#panel [data-panel=keys]")).to_be_hidden()
    assert not page.locator("#panel-menu > .scroll").evaluate(SCROLLS)
    assert violations(page) == {}
    page.click("#panel [data-panel=rating]")
    page.click("#panel [data-panel=history]")
    expect(page.locator("#panel-history")).to_contain_text("Challenge")


@pytest.mark.usefixtures("quick_page")
def test_work_that_redraws_a_panel_does_not_open_it_again_as_it_closes(new_table):
    table, terms = new_table(), Terms.made(7, 4, CLASSIC, "casual", "casual")
    page = table.open(profile_of(dealt(1))).page
    # Closes it as it appears, and keeps back the event that would tell Python so.
    page.evaluate("""() => {
      addEventListener("close", (event) => event.stopPropagation(), true);
      const seen = new MutationObserver(() => panel.open && (seen.disconnect(), panel.close()));
      seen.observe(panel, { attributeFilter: ["open"] });
    }""")
    page.evaluate("(link) => { location.hash = link }", first_try(terms, "Ann"))
    expect(page.locator("#speech")).to_contain_text("Ann is in the standings")
    assert not page.evaluate("panel.open")
