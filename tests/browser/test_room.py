"""Small, notched and older phones: nothing is cut off, covered or unreadable."""

import pytest
from playwright.sync_api import expect

from spades.game.scoring import Standing
from tests.browser.checks import MISFITS, SIZES
from tests.browser.scenes import WIDEST
from tests.browser.steps import enter_hand, with_a_scorepad
from tests.browser.table import phone
from tests.games import dealt, played, profile_of

pytestmark = pytest.mark.usefixtures("quick_page")

COVERED_BIDS = """() => {
  const pad = document.querySelector(".ask").getBoundingClientRect();
  return [...document.querySelectorAll(".tally, .notes")].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < pad.right && right > pad.left && top < pad.bottom - 1 && bottom > pad.top + 1;
  }).map((part) => part.closest("[id]").id);
}"""
CUT_SHORT = """() => {
  const wanted = (select) => {
    const free = select.cloneNode(true);
    free.style = "position: absolute; width: auto; min-width: 0";
    select.after(free);
    const width = free.offsetWidth;
    free.remove();
    return width;
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  return [
    ...all("#panel select").filter((each) => wanted(each) > each.offsetWidth),
    ...all("#panel .scroll").filter((each) => each.scrollWidth > each.clientWidth),
  ].map((each) => each.id || each.className);
}"""
ARROW_SHOWN = """([selector, shown]) =>
  (getComputedStyle(document.querySelector(selector), "::after").content !== "none") === shown"""
UNSAFE = """({ top = 0, right = 0, bottom = 0, left = 0 }) =>
  [...document.querySelectorAll("dialog[open], .banners p, #table button")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.height && (box.top < top || box.right > innerWidth - right
      || box.bottom > innerHeight - bottom + 0.5 || box.left < left);
  }).map((part) => part.id || part.textContent)"""
#: Merely filling storage leaves it to chance whether the spares make room for the next save.
NO_ROOM = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
}"""
ON_TOP = """(part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def test_the_bid_pad_covers_no_bid_and_no_note(table):
    last = dealt(1, WIDEST, Standing((-199, 995), (9, 9)), dealer=0)
    page, found = table.open(profile_of(last.after([3, "look", 9, 3, "look"]))).page, {}
    page.click('[data-bid="13"]')
    expect(page.locator(".ask .warning")).to_contain_text("only 13")
    for note in ("tip", "hint"):
        if note == "hint":
            table.press("hint")
            page.wait_for_selector("[data-hint]")
        for size in (*SIZES, (375, 553), (360, 720), (720, 720)):
            resize(page, *size)
            if covered := page.evaluate(COVERED_BIDS) + page.evaluate(MISFITS):
                found[note, size] = covered
    assert found == {}


def test_choices_and_house_rules_are_whole_on_a_narrow_phone(new_table):
    table = new_table(**phone(320, 568)).open()
    page = table.page
    table.panel("settings")
    found = page.evaluate(CUT_SHORT)
    table.close_panel()
    page.click("#menu")
    page.click("#panel [data-action=new-match]")
    page.click("#house-rules summary")
    for width in (320, 390):
        resize(page, width, 664)
        found += page.evaluate(CUT_SHORT)
    assert found == []


def test_an_arrow_shows_for_as_long_as_more_lies_below(new_table):
    won = played(dealt(1, standing=Standing((900, 0))))
    table = new_table(**phone(320, 568)).open(profile_of(won))
    page = table.page

    def scroll_through(selector):
        page.wait_for_function(ARROW_SHOWN, arg=[selector, True])
        page.eval_on_selector(selector, "(each) => each.scrollTo(0, each.scrollHeight)")
        page.wait_for_function(ARROW_SHOWN, arg=[selector, False])

    table.press("new-match")
    page.wait_for_selector("#panel-new-match")
    scroll_through("#panel .scroll")
    table.close_panel()
    table.panel("settings")
    scroll_through("#panel .scroll")


def test_the_table_panels_and_banners_keep_clear_of_a_notch(new_table):
    table = new_table(**phone(390, 844)).open(profile_of(dealt(1)))
    page, found = table.page, {}
    page.evaluate(NO_ROOM)
    table.act(3)
    expect(page.locator("#unsaved")).to_be_visible()
    held = {
        (390, 844): {"top": 47, "bottom": 34},
        (844, 390): {"left": 47, "right": 47, "bottom": 21},
    }
    for opener in (None, "#menu", "#panel [data-learn]"):
        if opener:
            page.click(opener)
            page.wait_for_selector("dialog[open]")
        for size, insets in held.items():
            resize(page, *size)
            table.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            if unsafe := page.evaluate(UNSAFE, insets):
                found[opener, size] = unsafe
    assert found == {}


def test_warnings_show_inside_a_panel_and_cover_none_of_its_controls(new_table):
    table = new_table(**phone(320, 568))
    page = with_a_scorepad(table)
    page.evaluate(NO_ROOM)
    enter_hand(page, 3)
    page.keyboard.press("Enter")
    page.wait_for_selector("#pad-row-4")
    warning, close = page.locator("#unsaved"), page.locator("#panel [data-action=close]")
    assert warning.evaluate(ON_TOP)
    assert close.evaluate(ON_TOP)
    toast = page.eval_on_selector(
        "#pad-row-4 h3",
        """(heading) => {
          heading.dataset.why = "Any part of a panel can give a reason for doing nothing";
          heading.click();
          const toast = document.querySelector("dialog[open] #toast");
          return toast.getBoundingClientRect().toJSON();
        }""",
    )
    assert toast["height"] > 0
    assert toast["right"] <= close.bounding_box()["x"]
    assert toast["bottom"] <= page.locator("#panel .scroll").bounding_box()["y"]
    table.close_panel()
    assert warning.evaluate(ON_TOP)


def test_both_schemes_are_readable_without_light_dark(new_table):
    table = new_table()

    def as_an_older_browser(route):
        html = route.fetch().text().replace("light-dark(", "unknown(")
        route.fulfill(body=html, content_type="text/html")

    table.page.route(lambda url: url.endswith("instant"), as_an_older_browser)
    page = table.open().page
    table.panel("settings")
    day, night = (
        ("rgb(34, 40, 43)", "rgb(245, 240, 227)"),
        ("rgb(239, 235, 223)", "rgb(26, 36, 35)"),
    )
    for device, chosen, colours in (
        ("light", "system", day),
        ("dark", "system", night),
        ("dark", "light", day),
        ("light", "dark", night),
    ):
        page.emulate_media(color_scheme=device)
        page.check(f"#scheme-{chosen}")
        for name, colour in zip(("color", "background-color"), colours, strict=True):
            expect(page.locator("#panel")).to_have_css(name, colour)
