"""The page under a hurried thumb, or a hurried mouse."""

import time

import pytest
from playwright.sync_api import expect

from spades.game.scoring import Standing
from tests.browser.steps import come_back, enter_hand, with_a_scorepad
from tests.browser.table import phone
from tests.games import arranged, dealt, played, profile_of

pytestmark = pytest.mark.usefixtures("quick_page")

ALL_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"
#: Notes each press that gets as far as the page's own listeners, or the browser's.
HEAR = """window.heard = [];
for (const type of ["mousedown", "click"]) addEventListener(type, () => heard.push(type));"""


def double_click(table, where, between):
    table.page.mouse.move(*(table.spot(where) if isinstance(where, str) else where))
    for count in (1, 2):
        table.page.mouse.down(click_count=count)
        table.page.mouse.up(click_count=count)
        between()


@pytest.mark.parametrize("by", ["finger", "mouse"])
def test_a_screen_that_has_just_appeared_ignores_the_rest_of_the_gesture(new_table, by):
    won = arranged(ALL_SPADES, standing=Standing((450, 400))).after([13, 1, "nil", 1])
    table = new_table(script=HEAR, **phone(390, 664)).open(profile_of(won))
    page = table.page
    steps = [
        ("[data-action=finish]", "#summary .victory"),
        ("#summary [data-action=new-match]", "#panel-new-match"),
        ("#panel [data-action=close]", "body:not(:has(dialog[open]))"),
        ("#menu", "#panel-menu"),
        ("#panel [data-learn]", "#learn"),
        ("#learn .heading button", "body:not(:has(#learn[open]))"),
        ("[data-panel=settings]", "#panel-settings"),
        ((195, 2), "body:not(:has(dialog[open]))"),
    ]
    before = table.profile().settings.preferences
    for where, screen in steps:

        def appeared(screen=screen):
            page.wait_for_selector(screen)

        if by == "finger":
            table.double_tap(where, appeared)
        else:
            double_click(table, where, appeared)
        heard = page.evaluate("heard.splice(0)")
        assert (where, heard) == (where, ["mousedown", "click"])
    assert (table.phase(), table.profile().settings.preferences) == ("match-over", before)


def test_a_double_tap_leaves_the_next_form_alone_and_an_earlier_one_comes_into_view(new_table):
    table = new_table(**phone(390, 664))
    page = with_a_scorepad(table)
    enter_hand(page, 3)
    table.double_tap("#score-row", lambda: page.wait_for_selector("#pad-row-4"))
    expect(page.locator("#pad-row-4 [data-focus]")).to_be_focused()
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    table.tap("#row-0")
    table.tap("[data-action=correct-row]")
    expect(page.locator("#pad-row-0 [data-focus]")).to_be_focused()
    expect(page.locator("#pad-row-0")).to_be_in_viewport(ratio=0.99)


def test_take_back_takes_one_card_for_each_gesture(new_table):
    hand = played(dealt(1))
    turns = [before for before, _ in hand.history() if before.turn == 0]
    table = new_table(**phone(390, 664)).open(profile_of(turns[-5]))
    # An answer so slow that the player has tapped again before it could be seen.
    now = time.time()
    for when in (now - 1, now):
        table.tap_at(when, "#take-back")
        assert (table.phase(), len(table.cards())) == ("play", 6)
    for held in (7, 8):
        table.double_tap("#take-back", table.phase)
        assert (table.phase(), len(table.cards())) == ("play", held)
    double_click(table, "#take-back", table.phase)
    assert len(table.cards()) == 9
    for held in (10, 11):
        table.page.keyboard.press("u")
        assert (table.phase(), len(table.cards())) == ("play", held)


def test_quick_deliberate_taps_all_count(new_table):
    blind = dealt(1, standing=Standing((0, 200)))
    table = new_table(**phone(390, 664)).open(profile_of(blind))
    page = table.page
    table.tap("#look")
    # A program, which goes to the middle of a bid that has appeared beside its last tap.
    page.wait_for_selector("#bid-8")
    table.tap("#bid-8", hurried=True)
    expect(page.locator("#confirm")).to_have_text("Bid 8")
    x, y = table.spot("#bid-9")
    table.tap((x, y + 15))
    expect(page.locator("#confirm")).to_have_text("Bid 9")
    table.tap((x, y + 35), hurried=True)
    assert table.phase() == "play"
    while table.phase() == "play":
        card = table.tap("#hand [aria-disabled=false]", hurried=True)
        table.tap(card, hurried=True)
    # The arrow stays put while the verdicts come in.
    table.press("review")
    table.tap("#decision-0 button")
    table.tap("#all-hands")
    arrow = table.tap("#later-trick")
    for trick in (1, 2, 3):
        expect(page.locator("#trick-shown")).to_have_text(f"Trick {trick} of 13")
        table.tap(arrow, hurried=True)


def test_two_taps_near_a_cards_foot_play_it(new_table):
    table = new_table(reduced_motion="reduce", **phone(390, 664))
    table.open(profile_of(arranged(ALL_SPADES).after([13, 1, 1, 1])))
    for height, card, above in ((664, "KS", 10), (664, "5S", 20), (844, "JS", 10)):
        table.page.set_viewport_size({"width": 390, "height": height})
        strip = table.page.locator(f'[data-card="{card}"]').bounding_box()
        table.double_tap((strip["x"] + 10, height - above), slip=(0, 0))
        table.phase()
        assert card not in table.cards()


def test_a_card_is_played_by_a_drag_or_a_flick_and_not_by_less(new_table):
    table = new_table(**phone(390, 844))
    page = table.open(
        profile_of(arranged("AH KH QH 4H 2S 3S AD 5D 6D 7D AC 2C").after([3] * 4))
    ).page
    tops = {card: page.locator(f"#card-{card}-held").bounding_box()["y"] for card in table.cards()}
    assert len(set(tops.values())) == 2
    assert len({(card[1], top) for card, top in tops.items()}) == 4

    def pull(card, rise, seconds):
        """The touch carries its own times, so its speed is not the machine's."""
        (x, y), start = table.spot(f'[data-card="{card}"]'), time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 4, "touchEnd"]):
            points = [{"x": x, "y": y - rise * step / 4}] * (kind != "touchEnd")
            touch = {"type": kind, "touchPoints": points, "timestamp": start + seconds * step / 5}
            table.devtools.send("Input.dispatchTouchEvent", touch)
        page.evaluate("new Promise(requestAnimationFrame)")
        table.phase()
        return card not in table.cards()

    assert not pull("2S", 300, 2)
    expect(page.locator("#toast")).to_have_text("Spades have not been broken yet")
    assert not pull("AH", 40, 2)
    assert pull("AH", 40, 0.05)
    assert pull("AD", 300, 2)
    for rise, held in ((-20, 11), (300, 10)):
        x, y = table.spot("#hand [aria-disabled=false]")
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y - rise, steps=3)
        page.mouse.up()
        assert (table.phase(), len(table.cards())) == ("play", held)


def test_a_section_of_learn_opens_at_its_heading(new_table):
    table = new_table(**phone(390, 664)).open()
    table.page.click("#menu")
    table.page.click("#panel [data-learn]")
    table.tap("#scoring-guide summary")
    expect(table.page.locator("#scoring-guide h3").first).to_be_in_viewport()
    expect(table.page.locator("#scoring-guide summary")).to_be_in_viewport(ratio=0.9)


def test_a_drag_between_a_field_and_the_backdrop_leaves_the_panel_open(table):
    page = table.open().page
    table.panel("scorepad")
    table.press("new-pad")
    page.fill("#name0", "Ada")
    field, backdrop = table.spot("#name0"), (20, 300)
    for start, end in ((field, backdrop), (backdrop, field), (backdrop, backdrop)):
        assert page.is_visible("#name0")
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
    expect(page.locator("#panel")).to_be_hidden()


def test_enter_goes_from_name_to_name_and_the_winning_hand_shows_the_winner(new_table):
    table = new_table(**phone(320, 454)).open()
    page = table.page
    table.panel("scorepad")
    table.press("new-pad")
    page.focus("#name0")
    page.keyboard.type("Ada\nBo\nCy\nDi\n")
    expect(page.locator("#dealer-0")).to_be_focused()
    page.check("[name=preset][value=quick]")
    page.click("#panel [type=submit]")
    for row in range(5):
        enter_hand(page, row)
        page.click("#score-row")
    expect(page.locator("#pad-winner")).to_have_text("Ada & Cy win.")
    for part in page.locator("#pad-winner, [data-pad-side]").all():
        expect(part).to_be_in_viewport(ratio=0.99, timeout=5000)


def test_what_the_table_shows_around_a_reload_is_what_happens(new_table, host):
    table = new_table().open(profile_of(dealt(1)))
    page = table.page
    page.click("#bid-5")
    page.wait_for_selector("#confirm[aria-disabled=false]")
    table.reload()
    assert page.inner_text("#confirm") == "Bid 5"
    table.press("confirm")
    table.phase()

    python = come_back(table, host)
    card = page.locator("#hand [aria-disabled=false]").last
    name, box = card.get_attribute("data-card"), card.bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.mouse.down()
    page.mouse.move(box["x"] + 5, box["y"] - 300, steps=3)
    page.mouse.up()
    page.evaluate("new Promise(requestAnimationFrame)")
    top = card.locator(".face").bounding_box()["y"]
    python.set()
    assert top < box["y"] - 250
    assert (table.phase(), name in table.cards()) == ("play", False)
