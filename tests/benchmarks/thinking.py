"""The Expert's decisions and the coach's hints, timed in Chromium."""

import json
from functools import partial
from statistics import median, quantiles

from spades.bots.customs import Customs
from spades.bots.levels import expert
from tests.benchmarks.slowing import TIMES, slowed
from tests.benchmarks.stage import stage
from tests.browser.hosting import DIST
from tests.games import dealt, played

HANDS, HINTED_HANDS = 10, 5
START = """async ([game, runtime]) => {
  const { PyWorker } = await import(`${runtime}core.js`);
  const options = { version: `${game}interpreter.js`, config: { sync_main_only: true } };
  window.bench = (await PyWorker("/bench/in_worker.py", options)).sync;
}"""
SUPPLY = """async ([game, name]) => {
  const { body } = await fetch(game + name);
  const unpacked = body.pipeThrough(new DecompressionStream("deflate-raw"));
  await bench.supply(name, await new Response(unpacked).bytes());
}"""


def hands(count):
    player = partial(expert, customs=Customs(strangers=(0, 1, 2, 3)))
    return [played(dealt(f"thinking {number}"), player) for number in range(count)]


def worker_page(browser, address, dist):
    page = browser.new_page()
    page.goto(address + "?pace=instant")
    page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    folders = [f"{address}{next(dist.glob(name)).name}/" for name in ("game-*", "runtime-*")]
    page.evaluate(START, folders)
    for path in dist.glob("game-*/*.bin"):
        page.evaluate(SUPPLY, [folders[0], path.name])
    return page


def timed(page, task, hand):
    """Each unforced decision's milliseconds, and whether it was the one made in CPython."""
    choices = [before.legal.index(action) for before, action in hand.history()]
    written = json.dumps([hand.dealer, hand.deal, choices])
    found = json.loads(page.evaluate(f"(hand) => bench.{task}(hand)", written))
    made = [n for n, (before, _) in zip(choices, hand.history(), strict=True) if before.legal[1:]]
    return [(time, choice == n) for (time, choice), n in zip(found, made, strict=True)]


def spread(found):
    times = [time for time, _ in found]
    return (
        f"median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms, "
        f"longest {max(times):.0f} ms"
    )


def main():
    some = hands(HANDS)
    with stage() as (host, launch), launch() as browser:
        page = worker_page(browser, host.address, DIST)
        found = [each for hand in some for each in timed(page, "decisions", hand)]
        print(
            f"Expert, {len(found)} unforced decisions: {spread(found)}; "
            f"{sum(same for _, same in found)} the same as in CPython"
        )
        found = [each for hand in some[:HINTED_HANDS] for each in timed(page, "hints", hand)]
        print(f"{len(found)} hints: {spread(found)}")
        with slowed(browser):
            slow = [each for hand in some[:HINTED_HANDS] for each in timed(page, "hints", hand)]
        ratio = sum(time for time, _ in slow) / sum(time for time, _ in found)
        print(f"The same, slowed {TIMES} times: {spread(slow)}; in all {ratio:.1f} times as long")
