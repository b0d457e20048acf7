import pytest
from playwright.sync_api import expect

from tests.browser.table import phone
from tests.browser.test_screens import violations

#: What should be wholly in view and uncovered, and is not.
HIDDEN = """() => [...document.querySelectorAll(
  "[data-pad-side] b, #pad-winner, .pad-pane :is(.box, button:not([hidden])), .pad-tools button",
)].filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const spots = [[left + 6, top + 6], [right - 6, bottom - 6]];
  return !spots.every((spot) => part.contains(document.elementFromPoint(...spot)));
}).map((part) => part.outerHTML.slice(0, 80))"""


@pytest.mark.usefixtures("quick_page")
def test_a_match_is_kept_by_thumb(new_table):
    table = new_table(permissions=["clipboard-read", "clipboard-write"], **phone(320, 454)).open()
    page, totals = table.page, table.page.locator("[data-pad-side] b")

    def keys(*numbers):
        for number in numbers:
            table.tap(f"#key-{number}")

    def score(*expected):
        table.tap("#score-row.primary")
        expect(totals).to_have_text([each.replace("-", "\N{MINUS SIGN}") for each in expected])

    def fits():
        for width, height in ((568, 320), (1440, 900), (390, 844), (320, 454)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(HIDDEN) == [], (width, height)
        assert violations(page) == {}

    table.panel("scorepad")
    for control in ("[data-action=new-pad]", "#preset-cookout", "#panel [type=submit]"):
        table.tap(control)
    keys(8)
    score("80", "50")
    # Both sides bid six, and the second tap must not be taken for a slip.
    table.double_tap("#key-6", lambda: expect(page.locator("#side-bid0-1")).to_have_value("6"))
    expect(page.locator("#side-bid1-1")).to_have_value("6")
    table.reload()
    table.tap("#box-side-tricks1")
    keys(5)
    expect(page.locator("#side-tricks0-1")).to_have_attribute("placeholder", "8")
    expect(page.locator("#panel select")).to_have_count(0)
    fits()
    score("142", "-10")

    keys(3, 7, 4)
    for control in ("[data-action=pad-penalty]", "#side-1", "#what-take"):
        table.tap(control)
    page.wait_for_selector("#pad-points")
    assert violations(page) == {}
    table.tap("#what-tricks")
    table.tap("#panel [type=submit]")
    expect(page.locator("#score-row")).to_have_text("Score anyway")
    score("176", "-80")
    expect(page.locator("#pad-why")).to_have_text("They were set twice.")
    fits()

    table.tap("#row-2")
    expect(page.locator("#pad-arithmetic-2")).to_contain_text("Bid 7, took 6: set")
    table.tap(".pad-tools [data-action=pad-text]")
    table.tap("[data-copy]")
    expect(page.locator("[data-copy]")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith("We win. They were set twice.")
