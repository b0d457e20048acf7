import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spades.app.backup.commands import Import
from spades.app.core import saves
from spades.app.core.profile import DAMAGED, UNDOS
from spades.app.progress.record import STATISTICS
from spades.game.rules import Rules
from spades.game.scoring import Standing
from tests.browser.hosting import DIST, ROOT, Host
from tests.browser.steps import FILL
from tests.browser.table import Table
from tests.fullest import fullest
from tests.games import Page, changed, dealt, game_of, played, profile_of, profile_with, veteran

BLOCKED = """for (const name of ["localStorage", "indexedDB", "caches"]) {
  const get = () => { throw new DOMException("", "SecurityError") };
  Object.defineProperty(window, name, { configurable: true, get });
}
if (isSecureContext) {
  const refuse = () => Promise.reject(new DOMException("", "SecurityError"));
  navigator.locks.request = navigator.serviceWorker.register = refuse;
}"""
#: Records storage as it stands after each single write, which is what a crash there would leave.
RECORD_WRITES = """() => {
  window.states = [{ ...localStorage }];
  for (const name of ["setItem", "removeItem"]) {
    const write = Storage.prototype[name];
    Storage.prototype[name] = function (...given) {
      write.apply(this, given);
      states.push({ ...localStorage });
    };
  }
}"""
#: A browser that is slow to grant a free lock. Notes whether the page ever blames another tab.
SLOW_LOCKS = """if (isSecureContext) {
  const request = navigator.locks.request.bind(navigator.locks);
  const slowly = (hold) => () => new Promise((go) => setTimeout(go, 1500)).then(hold);
  navigator.locks.request = (name, options, hold) => request(name, options, slowly(hold));
  window.blamed = false;
  new MutationObserver(() => { blamed ||= !!document.querySelector("#elsewhere:not([hidden])") })
    .observe(document, { subtree: true, attributeFilter: ["hidden"] });
}"""
#: Safari's: five mebibytes, at two bytes to a character.
QUOTA = """const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  const size = Object.entries({ ...this, [key]: text }).flat().join("").length;
  if (2 * size > 5 * 2 ** 20) throw new DOMException("", "QuotaExceededError");
  setItem.call(this, key, text);
}"""


def spares(page):
    return [
        key
        for key in page.evaluate("Object.keys(localStorage)")
        if "-copy." in key or "undo" in key
    ]


def any_turn(table):
    """A move made from the page alone, for when storage cannot be read."""
    if table.phase() == "bid":
        return table.act(3)
    return table.act(table.page.get_attribute("#hand [aria-disabled=false] >> nth=0", "data-card"))


def leave(table):
    """Go to a page that shares the game's storage, so that the game cannot write meanwhile."""
    table.page.goto(table.address + "icon.svg")


@pytest.mark.usefixtures("quick_page")
def test_a_crash_at_any_write_leaves_the_old_state_or_the_new_and_counts_the_match_once(
    table, host
):
    hand = played(dealt(1, Rules(blind_nil="never"), Standing((900, 0))))
    last = max(n for n, (before, _) in enumerate(hand.history()) if before.turn == 0)
    game = game_of(hand.rewound(last)).assisted(0, 0)
    page = table.open(profile_with(game)).page
    page.evaluate(RECORD_WRITES)
    assert table.turn() == "match-over"
    states = page.evaluate("states")
    assert len(states) > 10
    folder = page.evaluate("document.documentElement.dataset.storage")
    leave(table)
    page.evaluate("(folder) => { document.documentElement.dataset.storage = folder }", folder)
    module = "/scripts/storage.js"
    host.folders["/scripts/"] = ROOT / "web/scripts"
    endings = set()
    for state in states:
        texts = page.evaluate(
            """async ([state, module]) => {
              localStorage.clear(); Object.assign(localStorage, state);
              return (await import(module)).readSaves() }""",
            [state, module],
        )
        profile = Table.read(texts)
        assert profile[DAMAGED] == ()
        assert profile[STATISTICS].total("all")["won"] == profile.match.over
        endings.add(profile.match.over)
    assert endings == {False, True}
    torn = next(s for s in states if any("journal" in key and "statistics" in s[key] for key in s))
    page.evaluate("(state) => { localStorage.clear(); Object.assign(localStorage, state) }", torn)
    assert table.open().phase() == "match-over"
    table.panel("statistics")
    expect(page.locator("[data-statistic=won]")).to_have_text("1")


@pytest.mark.usefixtures("quick_coach")
def test_with_site_data_blocked_it_plays_and_says_that_it_cannot_save(new_table):
    table = new_table(script=BLOCKED).open()
    expect(table.page.locator("#unsaved")).to_be_visible()
    while any_turn(table) != "hand-over":
        pass


@pytest.mark.usefixtures("quick_page")
def test_with_storage_full_the_spares_give_way_then_the_old_save_survives_and_saving_resumes(table):
    # A history's spare is sure to make room for a move.
    page = table.open(veteran(1)).page
    page.evaluate(FILL)
    any_turn(table)
    expect(page.locator("#unsaved")).to_be_hidden()
    before = table.saved("match")
    assert len(before["hands"][0]["actions"].split()) == 4
    page.evaluate("(keys) => keys.map((key) => localStorage.removeItem(key))", spares(page))
    page.evaluate(FILL)
    any_turn(table)
    expect(page.locator("#unsaved")).to_be_visible()
    assert table.saved("match") == before
    page.evaluate(
        "Object.keys(localStorage).map((key) => /^f/.test(key) && delete localStorage[key])"
    )
    any_turn(table)
    expect(page.locator("#unsaved")).to_be_hidden()
    assert (table.reload(), len(table.cards())) == ("play", 11)


@pytest.mark.usefixtures("quick_page")
def test_with_every_store_at_its_limit_imports_and_play_are_saved_in_five_mebibytes(
    new_table, host
):
    profile, page = fullest(), new_table(script=QUOTA).page
    host.folders["/scripts/"] = ROOT / "web/scripts"
    page.goto(host.address + "icon.svg")
    older = {
        key.replace(".v3", ".v2"): saves.sealed(json.loads(text)["data"], 2)
        for key, text in Table.texts(profile).items()
    }
    python = Page(storage=older)
    batches, accept = [older, python.reply["writes"]], python.accept
    python.accept = lambda reply: batches.append(reply.get("writes") or {}) or accept(reply)
    for _ in range(3):
        # Reading the file is not what is being tried, and is slow.
        python.state.panel = Import(changed(profile, match=game_of(dealt(len(batches)))))
        python.send("confirm-import")
        python.turn()
        python.post("new-match")
        python.post("start-match")
    python.send("undo", undo=python.profile[UNDOS][0].id)
    stored = page.evaluate(
        """async (batches) => {
          const { readSaves, writeSaves } = await import("/scripts/storage.js");
          return batches.every(writeSaves) && readSaves() }""",
        batches,
    )
    assert sum(map(len, python.storage.values())) > 2_000_000, "far too much to hold twice"
    assert Table.read(stored) == python.profile
    assert python.profile.match == profile.match


@pytest.mark.usefixtures("quick_page")
def test_a_damaged_save_opens_from_its_copy_and_cleared_data_starts_afresh(table):
    page = table.open(profile_of(dealt(1))).page
    table.turn()
    leave(table)
    table.store({"match.v3": "{oops", "picture": "{oops", "journal": "{oops"})
    assert (table.open().phase(), set(table.cards())) == ("play", set(dealt(1).deal[0]))
    expect(page.locator("#notice")).to_contain_text("last good copy")
    leave(table)
    page.evaluate("localStorage.clear()")
    assert table.open().phase() == "bid"
    assert set(table.cards()) != set(dealt(1).deal[0])


def test_site_data_cleared_under_an_open_tab_is_all_saved_again(table, host):
    page = table.open(profile_of(dealt(1))).page
    table.turn()
    keys = set(table.stored())
    page.evaluate("localStorage.marker = 1")
    page.context.new_cdp_session(page).send(
        "Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": "all"}
    )
    page.wait_for_function("() => !localStorage.marker")
    page.click("#hand [aria-disabled=false] >> nth=0")
    page.wait_for_selector("#elsewhere:visible, #table[data-phase=play]")
    expect(page.locator("#elsewhere")).to_be_hidden()
    assert set(table.stored()) == keys
    assert (table.reload(), len(table.cards())) == ("play", 12)


@pytest.mark.usefixtures("quick_page")
def test_a_second_tab_offers_to_take_over_and_the_first_stands_down(table):
    table.open(profile_of(dealt(1)))
    second = Table(table.page.context.new_page(), table.address)
    second.page.goto(table.address + "?pace=instant")
    expect(second.page.locator("#elsewhere")).to_be_visible()
    table.turn()
    table.turn()
    second.page.click("[data-page=take-over]")
    assert (second.phase(), second.cards()) == ("play", table.cards())
    expect(table.page.locator("#elsewhere")).to_be_visible()
    second.turn()
    table.page.click("[data-page=take-over]")
    assert (table.phase(), len(table.cards())) == ("play", 11)


@pytest.mark.usefixtures("quick_page")
def test_a_lone_tab_in_a_busy_browser_is_never_told_of_another(new_table):
    assert new_table(script=SLOW_LOCKS).open().page.evaluate("blamed") is False


@pytest.mark.parametrize("deaf", [False, True])
@pytest.mark.usefixtures("quick_page")
def test_on_plain_http_a_stale_tab_cannot_undo_anothers_progress(new_table, host, deaf):
    script = (
        "addEventListener('storage', (event) => event.stopImmediatePropagation())" if deaf else None
    )
    table = new_table(host.address.replace("127.0.0.1", "plain.test"), script).open(
        profile_of(dealt(1))
    )
    assert not table.page.evaluate("isSecureContext")
    stale = Table(table.page.context.new_page(), table.address).open()
    table.turn()
    table.turn()
    progress = table.saved("match")
    stale.page.evaluate(
        "for (const id of ['bid-7', 'confirm']) document.getElementById(id).click()"
    )
    expect(stale.page.locator("#elsewhere")).to_be_visible()
    assert table.saved("match") == progress
    assert table.turn() == "play"


def test_two_copies_on_one_host_share_neither_saves_nor_caches(new_table):
    with Host({"/a/b/": DIST, "/a/": DIST}) as host:
        outer = new_table(host.origin + "/a/").open()
        outer.page.wait_for_selector("html[data-offline=ready]")
        inner = Table(outer.page.context.new_page(), host.origin + "/a/b/").open()
        inner.page.wait_for_function(
            "() => navigator.serviceWorker.controller?.scriptURL.includes('/a/b/')"
        )
        assert len(inner.page.evaluate("caches.keys()")) == 2
    assert inner.saved("match")["id"] != outer.saved("match")["id"]
    outer.turn()
    assert (inner.reload(), outer.reload()) == ("bid", "play")


@pytest.mark.usefixtures("quick_page")
def test_persistent_storage_is_asked_for_after_a_match_and_not_at_load(new_table):
    table = new_table(
        script="window.asked = 0; (navigator.storage ?? {}).persist = async () => asked++"
    )
    table.open(profile_of(dealt(1, Rules(blind_nil="never"), Standing((900, 0)))))
    table.turn()
    assert table.page.evaluate("asked") == 0
    assert table.play_hand() == "match-over"
    assert table.page.evaluate("asked") == 1


@pytest.mark.usefixtures("quick_page")
def test_a_backup_moves_to_another_browser_through_an_editor(new_table, tmp_path):
    old, new = new_table().open(profile_of(played(dealt(1)))), new_table().open()
    old.panel("backup")
    with old.page.expect_download() as download:
        old.press("export")
    text = json.dumps(json.loads(Path(download.value.path()).read_text()), indent=4)
    (tmp_path / "edited.json").write_text(text, "utf-8-sig", newline="\r\n")
    (tmp_path / "huge.json").write_bytes(bytes(5_000_000))
    new.panel("backup")
    new.page.set_input_files("#import", tmp_path / "huge.json")
    expect(new.page.locator("#problem")).to_contain_text("limit of 4 MB")
    new.page.set_input_files("#import", tmp_path / "edited.json")
    new.press("confirm-import")
    expect(new.page.locator("#notice")).to_contain_text("imported")
    assert (new.reload(), new.scores()) == ("hand-over", old.scores())
