"""How soon a scorepad answers a tap and a keystroke, on a new sheet and on a full one."""

from statistics import median

from spades.app.scorepad.record import MOST_ROWS, Scorepad
from spades.app.scorepad.rows import Row
from spades.game.bids import Bid
from spades.game.rules import CLASSIC
from tests.benchmarks.stage import stage
from tests.browser.table import Table
from tests.games import dealt, game_of, profile_with

ROUNDS = 2
#: Milliseconds from each event until the page has been patched and laid out.
TIMES = """async (how) => {
  const [find, times] = [(selector) => document.querySelector(selector), []];
  for (let count = 0; count < 12; count++) {
    // The rest of the dialog holds the page's own messages, which a click changes at once.
    const changed = new Promise((go) => new MutationObserver(go).observe(find("#panel .sheet"), {
      subtree: true, attributes: true, childList: true,
    }));
    const [start, number] = [performance.now(), 3 + (count % 5)];
    if (how === "tap") find(`#key-${number}`).click();
    else {
      const box = find("[name=tricks0]");
      box.value = number;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await changed;
    find("#panel").offsetHeight;
    times.push(performance.now() - start);
    await new Promise((go) => setTimeout(go, 50));
  }
  return times;
}"""


def main():
    # Both sides are set in every hand, so the match never ends.
    row, sizes = Row((Bid(4),) * 4, (4, 3, 3, 3)), (1, MOST_ROWS - 1)
    times = {(how, size): [] for how in ("keystroke", "tap") for size in sizes}
    with stage() as (host, launch), launch() as browser:
        for size in sizes * ROUNDS:
            pad = Scorepad(("Ana", "Bo", "Cy", "Di"), CLASSIC, 0, (row,) * size)
            with browser.new_context(service_workers="block") as context:
                table = Table(context.new_page(), host.address)
                table.open(profile_with(game_of(dealt(1)), scorepad=pad)).panel("scorepad")
                for how in ("keystroke", "tap"):
                    times[how, size] += table.page.evaluate(TIMES, how)
    for how in ("keystroke", "tap"):
        short, full = (median(times[how, size]) for size in sizes)
        print(
            f"A {how} on hand {MOST_ROWS}: {full:.0f} ms against {short:.0f} ms on hand 2, "
            f"ratio {full / short:.2f}"
        )
