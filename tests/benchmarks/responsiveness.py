"""How soon a card answers a click while Python is busy, and a move's cost on a large save."""

from statistics import median

from spades.app.core import saves
from tests.benchmarks.stage import AUTOPLAY, stage
from tests.browser.table import Table
from tests.games import dealt, profile_of, profile_with, veteran

WATCH_CLICKS = """
window.answers = [];
addEventListener("click", (event) => {
  const [target, { timeStamp }] = [event.target.closest("[data-card]"), event];
  if (!target) return;
  requestAnimationFrame(() => answers.push([
    "lifted" in target.dataset || !target.isConnected || !document.getElementById("toast").hidden,
    performance.now() - timeStamp,
  ]));
});
"""


def clicks(browser, address):
    page = browser.new_page()
    page.add_init_script(WATCH_CLICKS)
    profile = profile_of(dealt(1).after([3] * 4), partner="expert", opponents="expert")
    table = Table(page, address).open(profile, query="")
    while len(table.cards()) > 1:
        table.press("hint")
        page.click("#hand [aria-disabled=false] >> nth=0")
        page.wait_for_selector("#hand [data-why='Wait for your turn']")
        page.click("#hand button >> nth=0", force=True)
        table.phase()
    answered, delays = zip(*page.evaluate("answers"), strict=True)
    print(
        f"Clicks while the coach or a bot thinks: {sum(answered)} of {len(answered)} answered by "
        f"the next frame, after a median of {median(delays):.0f} ms and at most {max(delays):.0f}"
    )


def move_costs(browser, address):
    old = veteran(5000)
    size = sum(len(text or "") for text in saves.changes(old).values())
    times = {"new": [], "old": []}
    for _ in range(5):
        for name, profile in (("new", profile_with(old.match)), ("old", old)):
            with browser.new_context(service_workers="block") as context:
                times[name] += (
                    Table(context.new_page(), address).open(profile).page.evaluate(AUTOPLAY)
                )
    new, large = median(times["new"]), median(times["old"])
    print(f"Save after 5,000 matches: {size:,} characters")
    print(
        f"A move and its replies: {large:.0f} ms against {new:.0f} ms new, ratio {large / new:.2f}"
    )


def main():
    with stage() as (host, launch), launch() as browser:
        clicks(browser, host.address)
        move_costs(browser, host.address)
