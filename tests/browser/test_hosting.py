import re
import threading
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import DIST, copy_site
from tests.browser.table import Table
from tests.games import dealt, played, profile_of
from web.builder.site import service_worker

GAME = next(DIST.glob("game-*")).name
LOADED = "performance.getEntriesByType('resource').map((each) => each.name)"
#: Drops the page's long timers, so that a message cannot have come from waiting for a stall.
NO_WATCHDOG = """{
  const start = setTimeout;
  window.setTimeout = (run, wait, ...rest) => (wait >= 20_000 ? 0 : start(run, wait, ...rest));
}"""


@pytest.fixture
def next_build(tmp_path):
    """The site again, with its game in another folder, as a new release has."""
    files = {
        path.relative_to(DIST).as_posix().replace(GAME, "game-next"): path.read_bytes()
        for path in DIST.rglob("*")
        if path.is_file() and path.name != "service-worker.js"
    }
    page = files["index.html"].replace(GAME.encode(), b"game-next")
    files["index.html"] = page.replace(re.search(rb'data-build="(\w+)"', page)[1], b"next")
    files["service-worker.js"] = service_worker(files, "next")
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    return tmp_path


def answer_with(name, data, request):
    return request.path.endswith(name) and request.answer(data)


def rewrite(request, minify=False):
    """Adds scripts to the page, recompresses pictures, and has no manifest."""
    path = Path(request.translate_path(request.path))
    if path.name == "index.html":
        added = '<script src="http://plain.test/a.js"></script><script src="/gone.js"></script>'
        page = path.read_text("utf-8").replace("<script type", added + "<script type")
        if minify:
            page = re.sub(r"\n +", "\n", page).replace("<script>", "<script>;")
        return request.answer(page.encode(), Content_Type="text/html")
    if path.suffix == ".png":
        return request.answer(path.read_bytes() + b"\0")
    return path.suffix == ".webmanifest" and request.answer(b"", 404)


def builds_in_use(page):
    return {name.split("/")[-2] for name in page.evaluate(LOADED) if "/game-" in name}


def try_again(page):
    with page.expect_navigation():
        page.click("#failed [data-page=reload]")


def check_for_update(page):
    return page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing;
          while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
          return Boolean(registration.waiting);
        }"""
    )


def await_update(page):
    # The page checks too, and a check that joins one under way gets that one's result.
    assert any(check_for_update(page) for _ in range(3))


@pytest.mark.usefixtures("quick_coach")
def test_an_update_arrives_whole_or_not_at_all_and_waits_for_the_hand_to_end(
    table, host, next_build
):
    page = table.open(profile_of(dealt(1))).page
    page.wait_for_selector("html[data-offline=ready]")
    table.turn()
    host.folders["/games/spades/"] = next_build
    host.headers = {"Cache-Control": "no-store"}
    for name, half_uploaded in (
        ("game.bin", (next_build / "game-next/game.bin").read_bytes()[:1000]),
        ("index.html", (next_build / "index.html").read_bytes()[:-100]),
        ("index.html", (DIST / "index.html").read_bytes()),
    ):
        host.interfere = partial(answer_with, name, half_uploaded)
        assert not check_for_update(page)
    table.reload()
    assert builds_in_use(page) == {GAME}

    host.interfere = lambda _: False
    host.requests.clear()
    await_update(page)
    assert not [path for path in host.requests if "runtime-" in path], "Python is not fetched again"
    table.reload()
    assert builds_in_use(page) == {GAME}
    expect(page.locator("#update")).to_be_hidden()
    table.play_hand()
    scores = table.scores()
    host.stop()
    with page.expect_navigation():
        page.click("[data-page=update]")
    assert (table.phase(), table.scores(), builds_in_use(page)) == (
        "hand-over",
        scores,
        {"game-next"},
    )
    assert len(page.evaluate("caches.keys()")) == 1


def test_when_a_file_is_evicted_and_gone_from_the_host_trying_again_takes_the_new_build(
    new_table, host, next_build
):
    host.headers = {"Cache-Control": "no-store"}
    table = new_table(faults_expected=True).open()
    page, cards = table.page, table.cards()
    page.wait_for_selector("html[data-offline=ready]")
    page.evaluate(
        "async (file) => (await caches.open((await caches.keys())[0])).delete(file)",
        f"{GAME}/main.js",
    )
    host.folders["/games/spades/"] = next_build
    # In a new tab, which has nothing in memory.
    table = Table(page.context.new_page(), host.address)
    page.close()
    table.page.goto(host.address + "?pace=instant")
    try_again(table.page)
    assert builds_in_use(table.page) == {"game-next"}
    assert (table.phase(), table.cards()) == ("bid", cards)


def test_it_starts_on_a_host_that_adds_scripts_to_the_page(new_table, host):
    host.interfere = rewrite
    table = new_table(faults_expected=True).open()
    expect(table.page.locator(".stop:visible")).to_have_count(0)
    assert table.phase() == "bid"


@pytest.mark.usefixtures("quick_coach")
def test_an_update_arrives_from_a_host_that_has_begun_to_rewrite_files(new_table, host, next_build):
    table = new_table(faults_expected=True).open(profile_of(played(dealt(1))))
    page, scores = table.page, table.scores()
    page.wait_for_selector("html[data-offline=ready]")
    host.interfere = partial(rewrite, minify=True)
    host.folders["/games/spades/"] = next_build
    await_update(page)
    host.stop()
    with page.expect_navigation():
        page.click("[data-page=update]")
    assert (table.phase(), table.scores()) == ("hand-over", scores)
    assert builds_in_use(page) == {"game-next"}


@pytest.mark.parametrize("host_removes_it", [False, True])
def test_an_address_without_its_slash_has_the_same_saves_and_plays_offline(
    new_table, host, host_removes_it
):
    def serve_without_slash(request):
        address = urlsplit(request.path)
        if address.path == "/games/spades":
            return request.answer((DIST / "index.html").read_bytes(), Content_Type="text/html")
        redirect = host_removes_it and address.path == "/games/spades/"
        return redirect and request.answer(b"", 307, Location=f"/games/spades?{address.query}")

    host.interfere = serve_without_slash
    # The browser looks ahead for files, in the wrong folder, before any script can run.
    table = new_table(faults_expected=True)
    table.page.goto(host.address.removesuffix("/") + "?pace=instant", wait_until="commit")
    table.page.wait_for_selector("html[data-offline=ready]")
    assert (table.phase(), table.page.url) == ("bid", host.address + "?pace=instant")
    cards = table.cards()
    host.stop()
    assert table.open().cards() == cards


def test_it_starts_on_a_host_that_mislabels_unpacks_and_refuses_files(table, host):
    def meddle(request):
        path = Path(request.translate_path(request.path))
        if path.suffix == ".py":
            return request.answer(b"", 403)
        packed = path.is_file() and path.read_bytes().startswith(b"\x1f\x8b")
        return packed and request.answer(path.read_bytes(), Content_Encoding="gzip")

    host.interfere = meddle
    host.types = dict.fromkeys((".wasm", ".mjs", ".bin", ".json"), "text/plain")
    assert table.open().phase() == "bid"


@pytest.mark.parametrize(
    "name",
    ["main.js", "core.js", "pyodide.asm.js", "asm.wasm", "library.bin", "game.bin", "worker.txt"],
)
def test_a_failed_download_gets_a_message_with_a_retry(new_table, host, name):
    host.interfere = lambda request: request.path.endswith(name) and not request.send_error(503)
    table = new_table(script=NO_WATCHDOG, faults_expected=True)
    table.page.goto(host.address)
    expect(table.page.locator("#failed")).to_be_visible()
    if name == "asm.wasm":
        host.interfere = lambda _: False
        try_again(table.page)
        assert table.phase() == "bid"


def test_a_stalled_download_shows_its_progress_and_then_a_message(new_table, host):
    done = threading.Event()

    def stall(request):
        if request.path.endswith(".wasm"):
            request.send_response(200)
            request.end_headers()
            request.wfile.write(next(DIST.rglob("*.wasm")).read_bytes()[:3_000_000])
            return done.wait(300)
        return False

    host.interfere = stall
    page = new_table(faults_expected=True).page
    page.clock.install()
    page.goto(host.address)
    arrived = 3_000_000 + sum(
        next(DIST.rglob(name)).stat().st_size for name in ("library.bin", "game.bin")
    )
    share = arrived / (arrived - 3_000_000 + next(DIST.rglob("*.wasm")).stat().st_size)
    page.wait_for_function("(share) => Math.abs(progress.value - share) < 1e-6", arg=share)
    page.clock.fast_forward(21_000)
    expect(page.locator("#failed")).to_be_visible()
    done.set()


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "DecompressionStream = function (format) { if (format !== 'gzip') throw TypeError() }",
        # 123 is the type of a SIMD value.
        "WebAssembly.validate = (bytes) => !bytes.includes(123)",
    ],
    ids=["WebAssembly", "DecompressionStream", "deflate-raw", "SIMD"],
)
def test_a_browser_that_is_too_old_is_told_so(new_table, lack):
    table = new_table(script=lack)
    table.page.goto(table.address)
    assert "Update your browser" in "".join(table.page.locator(".stop:visible").all_inner_texts())


@pytest.mark.usefixtures("quick_page")
def test_links_keep_the_file_name_on_a_host_with_no_folder_index(new_table, host):
    host.interfere = lambda asked: (
        urlsplit(asked.path).path.endswith("/") and asked.answer(b"", 403)
    )
    table = new_table().keep(profile_of(played(dealt(1))))
    table.open(query="index.html?pace=instant").press("review")
    table.page.click('[data-panel="share"]')
    link = table.page.input_value("#deal-link")
    assert link.startswith(host.address + "index.html#")
    assert table.page.request.get(link).ok


def test_named_saves_follow_a_player_to_each_new_folder(table, host, tmp_path):
    def visit(folder, page=table.page):
        visitor = Table(page, host.origin + folder).open()
        page.wait_for_selector("html[data-offline=ready]")
        return set(visitor.cards())

    named, other = (copy_site(tmp_path / name, saves=name) for name in ("ours", "other"))
    host.folders = {"/games/spades/": named, "/2/": named, "/3/": other}
    # These saves are from before the build had a name.
    table.keep(profile_of(dealt(1)))
    assert visit("/games/spades/") == visit("/2/") == set(dealt(1).deal[0])
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    [cache] = table.page.evaluate("caches.keys()")
    assert "/2/" in cache

    second = table.page.context.new_page()
    second.goto(host.address)
    expect(second.locator("#elsewhere")).to_be_visible()
    assert visit("/3/", second) != set(dealt(1).deal[0])
    assert second.evaluate("document.documentElement.dataset.storage") == "spades:other:"
    assert any("/2/" in name for name in second.evaluate("caches.keys()"))


def test_the_page_opened_from_disk_says_what_to_do(new_table):
    page = new_table(faults_expected=True).page
    page.goto((DIST / "index.html").as_uri())
    expect(page.locator(".stop:visible")).to_contain_text("python3 build.py serve")


@pytest.mark.usefixtures("quick_page")
def test_if_the_worker_dies_the_game_restarts_from_the_save(new_table):
    table = new_table(faults_expected=True).open(profile_of(dealt(1)))
    table.turn()
    cards = table.cards()
    worker = table.page.workers[0]
    with table.page.expect_worker():
        with worker.expect_event("close"):
            worker.evaluate("setTimeout(close)")
        table.page.dispatch_event("#hint", "click")
    assert (table.turn(), table.cards()) == ("play", cards)
    table.turn()
    assert len(table.cards()) == 12


def test_the_policy_confines_the_page_and_the_worker_to_their_origin(new_table, host):
    table = new_table(faults_expected=True).open()
    elsewhere = host.address.replace("127.0.0.1", "plain.test") + "elsewhere"
    for place in (table.page, table.page.workers[0]):
        place.evaluate("(url) => fetch(url, { mode: 'no-cors' }).catch(() => {})", elsewhere)
    assert not [path for path in host.requests if "elsewhere" in path]
