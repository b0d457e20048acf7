"""What is fetched and imported before the first bid, and what a player may do before then."""

import pytest
from playwright.sync_api import expect

from spades.app.core.profile import DAMAGED
from spades.game.actions import Play
from spades.game.bids import Bid
from tests.browser.hosting import DIST
from tests.browser.steps import Gate, come_back
from tests.browser.table import phone
from tests.games import dealt, profile_of
from web.builder.site import FIRST_DATA

BROKEN_HINT = b"""
from spades.app.play.moves import handlers
table = browser._session.screens._templates.get_template("play/table.html")
handlers.command("hint")(lambda *_: table.render())
"""
#: Goes before the worker's first script, and notes what each small WebAssembly module exports.
WATCH_MODULES = b"""{
  const { compile, Module } = WebAssembly;
  globalThis.exported = [];
  const note = (module) => (exported.push(...Module.exports(module).map((e) => e.name)), module);
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, { construct: (_, given) => note(new Module(...given)) });
}"""
#: From Pyodide's two modules that need WebAssembly GC.
NEED_GC = {"JsvError_Check", "trampoline_call"}
SAFARI = "Mozilla/5.0 ({} like Mac OS X) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"


def own_actions(table):
    hand = table.profile().game.hand
    return [action for before, action in hand.history() if before.turn == 0]


def test_a_bid_and_a_card_given_before_python_is_up_are_shown_at_once_and_made_once(
    new_table, host
):
    table = new_table(service_workers="block").open(profile_of(dealt(1)))
    page = table.page
    python = come_back(table, host)
    page.keyboard.press("4")
    expect(page.locator("[data-bid][aria-pressed=true]")).to_have_text("4")
    expect(page.locator("#confirm[aria-disabled=false]")).to_have_text("Bid 4")
    page.keyboard.press("c")
    page.keyboard.press("c")
    expect(page.locator("#confirm")).to_have_attribute("aria-busy", "true")
    python.set()
    assert (table.phase(), own_actions(table)) == ("play", [Bid(4)])
    expect(page.locator("#problem")).to_have_count(0)

    python = come_back(table, host)
    page.click("#hand [aria-disabled=true] >> nth=0", force=True)
    expect(page.locator("#toast")).to_be_visible()
    first, second, *_ = page.locator("#hand [aria-disabled=false]").all()
    card = first.get_attribute("data-card")
    first.click()
    second.dispatch_event("click")
    expect(page.locator("[data-lifted]")).to_have_attribute("data-card", card)
    python.set()
    assert (table.phase(), own_actions(table)) == ("play", [Bid(4), Play(card)])


def test_a_tap_before_even_the_scripts_confirms_the_bid_that_was_left_picked(new_table, host):
    table = new_table(service_workers="block", **phone(390, 844)).open(profile_of(dealt(1)))
    table.tap("#bid-5")
    table.page.wait_for_selector("#confirm[aria-disabled=false]")
    scripts = come_back(table, host, without="main.js")
    table.tap("#confirm")
    scripts.set()
    assert (table.phase(), own_actions(table)) == ("play", [Bid(5)])


def test_an_early_move_is_dropped_if_the_save_is_not_what_was_pictured(new_table, host):
    table = new_table(service_workers="block").open(profile_of(dealt(1)))
    python = come_back(table, host)
    table.page.keyboard.type("4c")
    table.store(table.texts(profile_of(dealt(2))))
    python.set()
    assert (table.phase(), own_actions(table)) == ("bid", [])
    assert set(table.cards()) == set(dealt(2).deal[0])


def test_only_the_first_data_is_fetched_until_the_bots_have_bid(table, host):
    data = {path.name for path in DIST.glob("game-*/*.bin")} - {"game.bin"}
    [first] = data & set(FIRST_DATA)
    gate = Gate(host, first)
    hand = dealt(1, dealer=0)
    page = table.keep(profile_of(hand, partner="expert")).page
    page.goto(host.address + "?pace=instant")
    page.wait_for_selector("#table[data-phase=wait]")
    page.click("#menu")
    asked = {path.rpartition("/")[2] for path in host.requests}
    assert asked & {*data, "libraries.js", "service-worker.js", "NOTICES.txt"} <= {first}
    gate.opened.set()
    page.wait_for_selector("#panel-menu")
    table.close_panel()
    assert table.phase() == "bid"
    page.wait_for_selector("html[data-offline=ready]")
    kept = "async (name) => Boolean(await caches.match(name))"
    assert all(
        page.evaluate(kept, path.relative_to(DIST).as_posix()) for path in DIST.glob("*/*.bin")
    )


def test_data_that_cannot_be_fetched_gets_a_message_and_leaves_the_save_alone(new_table, host):
    host.interfere = lambda asked: asked.path.endswith(FIRST_DATA) and not asked.send_error(503)
    table = new_table(faults_expected=True)
    hand = dealt(1, dealer=0)
    page = table.keep(profile_of(hand, partner="expert")).page
    page.goto(host.address + "?pace=instant")
    expect(page.locator("#failed")).to_be_visible()
    host.interfere = lambda _: False
    with page.expect_navigation():
        page.click("#failed [data-page=reload]")
    assert (table.phase(), set(table.cards())) == ("bid", set(hand.deal[0]))
    assert table.profile()[DAMAGED] == ()


@pytest.mark.parametrize(
    ("agent", "platform", "fingers", "loaded"),
    [
        ("Macintosh", "MacIntel", 0, NEED_GC),
        ("Macintosh", "MacIntel", 5, set()),
        ("iPhone", "iPhone", 5, set()),
    ],
    ids=["Mac", "iPad", "iPhone"],
)
def test_what_crashes_ios_is_loaded_on_no_iphone_or_ipad(
    new_table, host, agent, platform, fingers, loaded
):
    watched = WATCH_MODULES + next(DIST.rglob("interpreter.js")).read_bytes()
    host.interfere = lambda asked: (
        "/interpreter.js" in asked.path and asked.answer(watched, Content_Type="text/javascript")
    )
    device = f"""Object.defineProperties(navigator, {{
      platform: {{ value: "{platform}" }}, maxTouchPoints: {{ value: {fingers} }} }})"""
    table = new_table(script=device, user_agent=SAFARI.format(agent), service_workers="block")
    assert NEED_GC & set(table.open().page.workers[0].evaluate("exported")) == loaded


def test_a_fault_is_reported_in_full_by_modules_that_start_up_left_out(new_table, host):
    host.more_python = BROKEN_HINT
    table = new_table(faults_expected=True, service_workers="block").open(profile_of(dealt(1)))
    with table.page.expect_console_message(lambda line: "UndefinedError" in line.text):
        table.press("hint")
    expect(table.page.locator("#notice")).to_contain_text("Something went wrong")
    assert table.turn() == "play"
