import re
from itertools import product

import pytest
from playwright.sync_api import expect

from spades.bots.casual import casual
from spades.game.deals import seeded
from tests.browser.table import phone
from tests.games import ASKING, arranged, dealt, played, profile_of

pytestmark = pytest.mark.usefixtures("quick_page")

ON_LEAD = profile_of(arranged("AH 4H 2S").after([3] * 4))
WATCH_TRICKS = """() => {
  window.fullTricks = new Map();
  const watch = () => {
    const cards = [...document.querySelectorAll("#trick .played")].map((card) => card.id).join();
    if (cards.split(",").length === 4) fullTricks.set(cards, (fullTricks.get(cards) ?? 0) + 1);
    requestAnimationFrame(watch);
  };
  watch();
}"""


#: Notes each animation that a script starts, and each sound.
WATCH_MOTION = """{
  Object.assign(window, { moves: [], sounds: 0 });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    moves.push({ seat: this.closest(".seat, #hand")?.id, ...timing });
    return animate.call(this, frames, timing);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    sounds++;
    start.apply(this, when);
  };
}"""


def test_the_deal_is_seen_and_heard_at_the_chosen_pace_or_not_at_all(new_table):
    table = new_table(script=WATCH_MOTION).open(profile_of(dealt(1)), query="")
    page = table.page

    def dealt_after(*choices):
        table.panel("settings")
        for choice in choices:
            page.check(f"#{choice}")
        table.close_panel()
        table.press("new-match")
        page.evaluate("moves.length = 0")
        page.click("#panel [type=submit]")
        page.wait_for_selector("#panel", state="hidden")
        return page.evaluate("moves.slice(0, 52)")

    first = sorted(page.evaluate("moves"), key=lambda move: move["delay"])
    assert [move["seat"] for move in first] == ["hand", "seat-1", "seat-2", "seat-3"] * 13
    assert page.evaluate("sounds") == 0
    quick = dealt_after("pace-quick", "sound-on")
    assert 0 < max(move["delay"] for move in quick) < first[-1]["delay"]
    assert page.evaluate("sounds") > 13
    assert dealt_after("motion-reduced") == []
    page.emulate_media(reduced_motion="reduce")
    assert dealt_after("motion-system") == []


def test_four_rapid_clicks_play_one_card(table):
    table.open(ON_LEAD)
    table.page.click('[data-card="AH"]', click_count=4)
    table.phase()
    table.page.evaluate("() => { const card = document.querySelector('.held[data-focus]');"
                        "for (let i = 0; i < 4; i++) card.click() }")  # fmt: skip
    table.phase()
    assert len(table.cards()) == 11


def test_a_click_while_a_trick_is_gathered_loses_no_card_and_focus_stays_put(table):
    page = table.open(ON_LEAD, query="").page
    page.click('[data-card="AH"]')
    page.focus('[data-card="4H"]')
    page.wait_for_selector("#trick .winner")
    page.evaluate("document.querySelector('[data-card=\"2S\"]').click()")
    assert table.phase() == "play"
    assert len(table.cards()) == 12
    expect(page.locator('[data-card="4H"]')).to_be_focused()
    expect(page.locator("#trick .played")).to_have_count(
        len(table.profile().match.hand.trick.cards)
    )
    expect(page.locator(".ghost")).to_have_count(0)


def test_the_thirteenth_trick_is_seen_in_full_before_the_summary(table):
    hand = played(dealt(1))
    page = table.open(profile_of(hand.rewound(len(hand.actions) - 4)), query="").page
    page.evaluate(WATCH_TRICKS)
    assert table.turn() == "hand-over"
    assert page.evaluate("[...fullTricks.keys()]") == [
        ",".join(f"played-{c}" for c in hand.tricks[-1].cards)
    ]


def test_a_hand_by_touch_alone(new_table):
    table = new_table(**phone(390, 844)).open(profile_of(arranged("AH 4H 2S")))
    page = table.page
    table.act(3, page.tap)
    page.locator('[data-card="2S"]').tap(force=True)
    expect(page.locator("#toast")).to_have_text("Spades have not been broken yet")
    page.tap('[data-card="4H"]')
    page.tap('[data-card="AH"]')
    expect(page.locator("[data-lifted]")).to_have_attribute("data-card", "AH")
    assert (table.phase(), len(table.cards())) == ("play", 13)
    page.tap('[data-card="AH"]')
    while table.phase() == "play":
        card = casual(table.profile().match.hand.view(0))
        page.tap(f'[data-card="{card}"]')
        page.tap(f'[data-card="{card}"]')
    assert table.profile().match.hand.actions[4].card == "AH"
    page.tap('[data-action="next-hand"]')
    assert table.phase() in ("bid", "blind")


def test_a_hand_by_keyboard_alone(table):
    page = table.open(profile_of(dealt(1))).page
    page.keyboard.type("12")
    expect(page.locator("#confirm")).to_have_text("Bid 12")
    page.keyboard.press("4")
    expect(page.locator("#confirm")).to_have_text("Bid 4")
    page.keyboard.press("Enter")
    assert table.phase() == "play"
    for key, words in {
        "b": "You bid 4",
        "s": "Us 0, with 0 bags",
        "t": "No card has been led",
    }.items():
        page.keyboard.press(key)
        expect(page.locator("#speech p").last).to_contain_text(words)
    while table.phase() == "play":
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowLeft")
        expect(page.locator("#hand :focus")).to_have_attribute("aria-disabled", "false")
        assert (
            page.evaluate("getComputedStyle(document.activeElement.firstChild).outlineStyle")
            == "solid"
        )
        page.keyboard.press("Enter")
    page.keyboard.press("?")
    expect(page.locator("#panel-keys")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#next-hand")).to_be_focused()
    page.keyboard.press("Enter")
    assert table.phase() in ("bid", "blind")


def test_back_closes_a_panel_and_stays_in_the_match(table):
    page = table.open(ON_LEAD).page
    closers = (page.go_back, lambda: page.keyboard.press("Escape"), page.go_back)
    for opener, close in product(("#menu", "#bar [data-learn]"), closers):
        page.click(opener)
        expect(page.locator("dialog[open]")).to_have_count(1)
        close()
        expect(page.locator("dialog[open]")).to_have_count(0)
        page.wait_for_function("() => history.state === null")
    assert table.act("AH") == "play"


@pytest.mark.usefixtures("quick_page")
def test_a_panel_opens_again_before_python_has_heard_that_it_closed(table):
    page = table.open(ON_LEAD).page
    page.click("#menu")
    expect(page.locator("#panel")).to_be_visible()
    page.evaluate("""() => new Promise((done) => {
      panel.addEventListener("close", () => done(menu.click()), { once: true });
      panel.close();
    })""")
    expect(page.locator("#panel-menu")).to_be_visible()


def test_the_first_back_after_a_reload_leaves_even_if_a_panel_was_open(table):
    page = table.open(ON_LEAD).page
    page.click("#menu")
    page.wait_for_function("() => history.state === 'panel'")
    table.reload()
    page.go_back()
    assert page.url.endswith("icon.svg")


def test_learn_is_readable_before_python_has_loaded(new_table, host):
    host.interfere = lambda request: request.path.endswith(".wasm")
    page = new_table(faults_expected=True).page
    page.goto(host.address)
    page.click("#bar [data-learn]")
    page.click("#scoring-guide summary")
    expect(page.locator(".example tfoot td").first).to_have_text("+70")


def test_random_clicks_and_keys_cause_no_error(table):
    page, draw = table.open(profile_of(dealt(1))).page, seeded("monkey")
    keys = ["Enter", "Tab", "Escape", "ArrowLeft", "ArrowRight", *"0234cvtbshulfnrpm?"]
    page.on("filechooser", lambda _: None)
    for _ in range(250):
        if draw(3):
            page.evaluate(
                """(pick) => {
                  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
                  const all = [...within.querySelectorAll("button, summary, [type=radio]")];
                  const shown = all.filter((each) => each.checkVisibility());
                  shown[pick % shown.length].click();
                }""",
                draw(10**6),
            )
        else:
            page.keyboard.press(keys[draw(len(keys))])
        assert not re.search("went wrong", page.inner_text("body"))
    # The presses race the bots, so they may end anywhere: in a lesson, or halfway through Back.
    page.close()
    page = table.page = page.context.new_page()
    page.goto(table.address + "?pace=instant")
    table.phase(ASKING)
    expect(page.locator("#notice")).to_have_count(0)
