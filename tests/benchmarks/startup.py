"""Start-up beside a stock PyScript page, each in a fresh browser, taking turns."""

import gzip
from collections import defaultdict
from statistics import median

from tests.benchmarks.stage import AUTOPLAY, stage
from tests.browser.hosting import DIST

RUNS = 7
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


def main():
    times = defaultdict(list)
    with stage() as (host, launch):
        for _ in range(RUNS):
            for name, path in (("stock", "/bench/stock.html"), ("ours", "/spades/?pace=instant")):
                with launch() as browser:
                    page = browser.new_page()
                    page.add_init_script(WATCH)
                    page.goto(host.origin + "/spades/icon.svg")
                    cold = visit(page, host.origin + path)
                    if name == "ours":
                        page.evaluate(AUTOPLAY)
                        page.wait_for_selector("html[data-offline=ready]")
                        cold["freeze"] = page.evaluate(READ)["freeze"]
                        page.goto("about:blank")
                        host.interfere = lambda _: True
                    again = visit(page, host.origin + path)
                    host.interfere = lambda _: False
                for key in cold:
                    times[name, "cold", key].append(cold[key])
                    times[name, "again", key].append(again[key])

    for title, ours, stock in (
        ("Ready, cold", ("cold", "ready"), ("cold", "ready")),
        ("Ready, offline", ("again", "ready"), ("cold", "ready")),
        ("Ready, offline (stock: from its cache)", ("again", "ready"), ("again", "ready")),
        ("Table drawn, cold", ("cold", "drawn"), ("cold", "ready")),
        ("Own position drawn, offline", ("again", "drawn"), ("again", "ready")),
        ("Longest freeze, load through a hand", ("cold", "freeze"), ("cold", "freeze")),
    ):
        mine, theirs = times["ours", *ours], times["stock", *stock]
        ratios = [a / b for a, b in zip(mine, theirs, strict=True)]
        print(
            f"{title}: {median(mine):.0f} ms against {median(theirs):.0f} ms, "
            f"ratio {median(ratios):.3f} ({min(ratios):.3f} to {max(ratios):.3f}, {RUNS} runs)"
        )
    size = sum(len(gzip.compress(p.read_bytes())) for p in DIST.rglob("*") if p.is_file())
    print(f"Whole site, gzipped: {size / 1e6:.2f} MB")
