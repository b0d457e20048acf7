"""The coach in the browser, with the server stopped."""

from playwright.sync_api import expect

from spades.app.links import link_to
from spades.bots.tasks import finish
from spades.coach.hints import hint
from spades.coach.review import decisions, grade
from tests.games import arranged, dealt, game_of, played, profile_of


def offline(table, host, profile):
    table.open(profile).page.wait_for_selector("html[data-offline=ready]")
    host.stop()
    table.reload()
    return table.page


def test_hint_take_back_review_and_retry(table, host):
    page = offline(table, host, profile_of(dealt(2)))
    table.press("hint")
    advised = finish(hint(dealt(2).view(0), table.profile().match.seating(0))).action
    expect(page.locator("[data-hint]")).to_have_attribute("data-bid", str(advised))
    table.act(9)
    cards = table.cards()
    table.turn()
    table.press("take-back")
    assert (table.phase(), table.cards()) == ("play", cards)
    table.play_hand()
    expect(page.locator(".verdict")).to_contain_text("Assisted")

    table.press("review")
    page.wait_for_selector("#review[aria-busy=false]")
    game = table.profile().match
    native = [
        finish(grade(d.view, d.action, game.seating(0))).points for d in decisions(game.hand, 0)
    ]
    shown = page.eval_on_selector_all(
        "[data-cost]", "(all) => all.map((d) => Number(d.dataset.cost))"
    )
    assert sorted(shown) == sorted(native)
    assert shown[0] == max(native) > 30
    page.click("#all-hands")
    page.click("#later-trick")
    expect(page.locator(".holding mark")).to_have_count(4)
    page.click("#ask-1")
    expect(page.locator("#weighed")).to_contain_text("Hare")
    page.click("#by-decision")
    page.click("#retry")
    expect(page.locator("#rules")).to_contain_text("Retry")
    assert (table.phase(), table.cards()) == ("bid", cards)
    table.press("resume")
    expect(page.locator("#table")).to_have_attribute("data-phase", "hand-over")


def test_a_settled_hand_can_be_finished_at_once(table, host):
    offline(
        table,
        host,
        profile_of(arranged("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS").after([13, 1, 1, 1])),
    )
    table.press("finish")
    assert (table.phase(), table.scores()[0]) == ("hand-over", -140)


def test_links_open_apart_from_the_match(table, host):
    page = offline(table, host, profile_of(played(dealt(1))))
    table.press("review")
    page.click("[data-panel=share]")
    own = page.input_value("#review-link")
    table.close_panel()
    match = table.saved("match")

    page.goto("about:blank")
    page.goto(table.address + "?pace=instant" + link_to(game_of(played(dealt(9))), 0, "deal") + ".")
    expect(page.locator("#rules")).to_contain_text("Shared")
    assert (table.reload(), set(table.cards())) == ("bid", set(dealt(9).deal[0]))
    page.goto(table.address + "?pace=instant#deal=0123")
    expect(page.locator("#notes")).to_contain_text("incomplete or damaged")
    page.goto(own)
    page.wait_for_selector("#review [data-cost]")
    assert table.saved("match") == match
