"""The Expert's decisions, hints and the network calls behind them, timed in Chromium."""

import json
from functools import partial
from statistics import median, quantiles

from spades.bots.customs import Customs
from spades.bots.levels import expert
from spades.game.codec import encode
from tests.benchmarks.slowing import TIMES, slowed
from tests.benchmarks.stage import stage
from tests.browser.hosting import DIST
from tests.browser.table import Table
from tests.games import dealt, game_of, played
from web.builder.site import FIRST_DATA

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


def hint_times(page, games):
    saved = [json.dumps(encode(game)) for game in games]
    return [
        time for each in saved for time in json.loads(page.evaluate("(s) => bench.hints(s)", each))
    ]


def spread(times):
    return (
        f"median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms, "
        f"longest {max(times):.0f} ms"
    )


def main():
    player = partial(expert, customs=Customs(strangers=(0, 1, 2, 3)))
    games = [game_of(played(dealt(f"thinking {number}"), player)) for number in range(HANDS)]
    with stage() as (host, launch), launch() as browser:
        page = Table(browser.new_page(), host.address).open().page
        folders = [
            f"{host.address}{next(DIST.glob(name)).name}/" for name in ("game-*", "runtime-*")
        ]
        page.evaluate(START, folders)
        for path in DIST.glob("game-*/*.bin"):
            if path.name in FIRST_DATA:
                page.evaluate(SUPPLY, [folders[0], path.name])
        found = []
        for game in games:
            found += json.loads(
                page.evaluate("(s) => bench.decisions(s)", json.dumps(encode(game)))
            )
        times, same = zip(*found, strict=True)
        print(
            f"Expert, {len(times)} unforced decisions: {spread(times)}; "
            f"{sum(same)} the same as in CPython"
        )
        times = hint_times(page, games[:HINTED_HANDS])
        print(f"{len(times)} hints: {spread(times)}")
        with slowed(browser):
            slow = hint_times(page, games[:HINTED_HANDS])
        print(
            f"The same, slowed {TIMES} times: {spread(slow)}; "
            f"in all they took {sum(slow) / sum(times):.1f} times as long"
        )
        for name in ("policy", "critic"):
            rates = [page.evaluate(f"bench.calls_a_second('{name}', {n})") for n in (1, 96)]
            print(f"{name}: {rates[0]:,.0f} calls a second singly, {rates[1]:,.0f} in batches")
