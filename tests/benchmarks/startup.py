"""Start-up beside a stock PyScript page, each in a fresh browser, taking turns."""

import gzip
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from time import time

from tests.benchmarks.slowing import TIMES, slowed
from tests.benchmarks.stage import AUTOPLAY, stage
from tests.browser.hosting import DIST
from tests.browser.table import Table

RUNS, SLOWED_RUNS = 7, 3
PATIENCE = 120_000
QUERY = "?pace=instant"
# The Long Tasks API misses freezes during start-up, so a timer's lateness is measured instead.
WATCH = """
window.measured = { freeze: 0 };
let beat = performance.now();
setInterval(() => {
  measured.freeze = Math.max(measured.freeze, performance.now() - beat);
  beat = performance.now();
  if (document.querySelector("[data-phase=bid], [data-phase$=over]")) measured.ready ??= beat;
}, 4);
"""
READ = """() => ({
  ...measured,
  drawn: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
})"""


def visit(page, address):
    page.goto(address)
    page.wait_for_function("() => measured.ready")
    return page.evaluate(READ)


def gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1e6


def ours(page, host):
    """A first visit and a hand, and then a visit with the server gone."""
    asked = []
    host.interfere = lambda request: asked.append((time(), request.translate_path(request.path)))
    cold = visit(page, host.address + QUERY)
    ready_at = (page.evaluate("performance.timeOrigin") + cold["ready"]) / 1000
    cold["megabytes"] = gzipped({Path(path) for when, path in asked if path and when <= ready_at})
    cold["bots"] = len(Table(page, host.address).profile().game.hand.actions)
    page.evaluate(AUTOPLAY)
    page.wait_for_selector("html[data-offline=ready]")
    cold["freeze"] = page.evaluate(READ)["freeze"]
    page.goto("about:blank")
    host.interfere = lambda _: True
    again = visit(page, host.address + QUERY)
    host.interfere = lambda _: False
    return {"cold": cold, "again": again}


def stock(page, host):
    return {when: visit(page, host.origin + "/bench/stock.html") for when in ("cold", "again")}


def run(host, launch, processor):
    found = []
    for visits in (stock, ours):
        with launch() as browser, processor(browser):
            page = browser.new_page()
            page.set_default_timeout(PATIENCE)
            page.add_init_script(WATCH)
            page.goto(host.address + "icon.svg")
            found.append(visits(page, host))
    return found


def report(title, runs, mine, theirs):
    pairs = [(game[mine[0]][mine[1]], plain[theirs[0]][theirs[1]]) for plain, game in runs]
    ratios = [a / b for a, b in pairs]
    times = [median(each) for each in zip(*pairs, strict=True)]
    print(
        f"{title}: {times[0]:.0f} ms against {times[1]:.0f} ms, ratio {median(ratios):.3f} "
        f"({min(ratios):.3f} to {max(ratios):.3f}, {len(runs)} runs)",
        flush=True,
    )


def main():
    cold, again = ("cold", "ready"), ("again", "ready")
    with stage() as (host, launch):
        runs = [run(host, launch, nullcontext) for _ in range(RUNS)]
        report("Ready, cold", runs, cold, cold)
        # The dealer is random, and the Expert partner bids before the player in half of the runs.
        for title, counts in (("before partner", (0, 1)), ("after partner", (2, 3))):
            if some := [each for each in runs if each[1]["cold"]["bots"] in counts]:
                report(f"  bidding {title}", some, cold, cold)
        report("Ready, offline", runs, again, cold)
        report("Ready, offline (stock: from its cache)", runs, again, again)
        report("Table drawn, cold", runs, ("cold", "drawn"), cold)
        report("Own position drawn, offline", runs, ("again", "drawn"), again)
        report("Longest freeze, load through a hand", runs, ("cold", "freeze"), ("cold", "freeze"))
        first = max(game["cold"]["megabytes"] for _, game in runs)
        print(f"Downloaded before the first bid, gzipped: at most {first:.2f} MB")
        print(f"Whole site, gzipped: {gzipped(filter(Path.is_file, DIST.rglob('*'))):.2f} MB")

        runs = [run(host, launch, slowed) for _ in range(SLOWED_RUNS)]
        report(f"Slowed {TIMES} times: ready, cold", runs, cold, cold)
        report(f"Slowed {TIMES} times: ready, offline (stock: from its cache)", runs, again, again)
        report(f"Slowed {TIMES} times: own position drawn", runs, ("again", "drawn"), again)
