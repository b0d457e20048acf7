"""What the browser benchmarks share."""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.hosting import CHROMIUM, DIST, ROOT, Host

MODULES = ROOT / "web/node_modules"
FOLDERS = {
    "/spades/": DIST,
    "/bench/": Path(__file__).parent,
    "/pyscript/": MODULES / "@pyscript/core/dist",
    "/pyodide/": MODULES / "pyodide",
}


@contextmanager
def stage():
    with Host(FOLDERS) as host, sync_playwright() as playwright:
        yield host, lambda: playwright.chromium.launch(**CHROMIUM)


#: Plays to the end of a hand from inside the page, and gives each move's milliseconds.
AUTOPLAY = """async () => {
  const find = (selector) => document.querySelector(selector);
  const phase = () => find("#table").dataset.phase;
  const ready = async () => {
    while (["wait", "loading"].includes(phase())) await new Promise((go) => setTimeout(go, 1));
  };
  const times = [];
  for (await ready(); !phase().endsWith("over"); ) {
    const start = performance.now();
    if (phase() === "bid") (find("#bid-3") ?? find("[data-bid]")).click();
    find("#look, #confirm, #hand [aria-disabled=false]").click();
    await ready();
    times.push(performance.now() - start);
  }
  return times;
}"""
