"""The review's mistakes, Show me and the words at a tap, on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.drawn import at_each, show, still_page, studies
from tests.browser.table import phone
from tests.browser.test_layout import HIDDEN
from tests.games import COVERING, changed, played, profile_of

SIZES = [(320, 454), (568, 320), (360, 640), (390, 844), (768, 1024), (1440, 900)]
#: What each kind of panel must show without being scrolled.
IN_VIEW = {
    "review": "#panel :is(.heading button, .stepping button, .place > p, #judged .asking)",
    "example": "#panel :is(.stepping button, #guessed, .lane h3, .place > p, .ending b)",
    "all hands": "#panel :is(.stepping button, .place > p)",
    "puzzle": "#panel :is(.sheet > .buttons button, .study > .asking, .place > p)",
}
SPILT = """() => [...document.querySelectorAll("#panel .board .face")].filter((card) => {
  const [inner, outer] = [card, card.closest(".board")].map((each) => each.getBoundingClientRect());
  return inner.width && (inner.width < 24 || inner.left < outer.left || inner.right > outer.right
    || inner.top < outer.top || inner.bottom > Math.min(outer.bottom + 1, innerHeight - 48));
}).map((card) => card.innerHTML)"""


def test_each_scene_fits_a_small_phone(browser):
    faults = {}
    with still_page(browser) as page:
        for size in at_each(page, SIZES):
            for name, html in studies().items():
                if wanted := IN_VIEW.get(name.split(",")[0]):
                    show(page, panel=html)
                    faults[name, size] = page.evaluate(HIDDEN, wanted) + page.evaluate(SPILT)
    assert {scene: found for scene, found in faults.items() if found} == {}


@pytest.mark.usefixtures("quick_page")
def test_a_word_is_explained_by_touch_and_by_keyboard(new_table):
    profile = profile_of(COVERING)
    settings = profile.settings.preferring({"words": "books", "outstanding": "on"})
    table = new_table(**phone(320, 454)).open(changed(profile, settings=settings))
    page, meaning = table.page, table.page.locator("#meaning")
    expect(page.locator("#outstanding")).to_be_in_viewport(ratio=1)
    table.tap("#hint")
    table.tap("#advice [data-term=nil]")
    expect(meaning).to_contain_text("A bid to win no books")
    expect(meaning).to_be_in_viewport(ratio=1)
    expect(page.locator("#speech p").last).to_contain_text("Nil: A bid to win no books")
    table.tap("#seat-1")
    expect(meaning).to_be_hidden()

    table.tap("#advice [data-panel=figures]")
    word = page.locator("#panel [data-term=nil]")
    for key in ("Enter", "Space"):
        word.press(key)
        expect(meaning).to_be_in_viewport(ratio=1)
        word.press("Escape")
        expect(meaning).to_be_hidden()
        expect(word).to_be_focused()


def test_show_me_plays_by_itself_unless_motion_is_reduced_and_leads_back(new_table):
    profile = profile_of(played(COVERING.after(["AD"])))
    settings = profile.settings.preferring({"pace": "quick"})
    table = new_table(service_workers="block", reduced_motion="reduce", **phone(320, 454))
    page = table.open(changed(profile, settings=settings), query="").page
    table.tap("[data-action=review]")
    page.click("#decision-7 button")
    expect(page.locator("#judged")).to_contain_text("not the A♦")
    expect(page.locator("#judged .asking")).to_be_in_viewport(ratio=1)
    step = page.locator("#step-shown")

    table.tap("#show-me")
    page.wait_for_selector("#example [data-after]", state="attached")
    expect(page.locator("#play-example")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#example [data-after]")).to_have_count(0)
    expect(step).to_have_text("Trick 1")
    page.keyboard.press("Escape")
    expect(page.locator("#judged")).to_contain_text("not the A♦")

    page.emulate_media(reduced_motion="no-preference")
    table.tap("#show-me")
    expect(step).to_have_text("Trick 1")
    table.tap("#play-example")
    expect(page.locator("#play-example")).to_have_text("Play")
    expect(page.locator("#example [data-after]")).to_have_count(0)
    table.tap("#play-example")
    expect(page.locator("#how-often")).to_contain_text("deals like this")
    expect(page.locator("#play-example")).to_have_text("Again")
    page.go_back()
    expect(page.locator("#judged")).to_contain_text("not the A♦")
    table.close_panel()
