"""The Expert's decisions, hints and the network calls behind them, timed in Chromium."""

import json
from statistics import median, quantiles

from spades.bots.levels import expert
from spades.game.codec import encode
from tests.benchmarks.stage import stage
from tests.browser.hosting import DIST
from tests.browser.table import Table
from tests.games import dealt, game_of, played

HANDS, HINTED_HANDS = 10, 5
START = """async (game) => {
  const { FIRST_DATA, GAME, RUNTIME } = await import(`./${game}/files.js`);
  const { PyWorker } = await import(`${RUNTIME}core.js`);
  const options = { version: `${GAME}interpreter.js`, config: { sync_main_only: true } };
  window.bench = (await PyWorker("/bench/in_worker.py", options)).sync;
  const { dataFile } = await import(`${GAME}data.js`);
  for (const name of FIRST_DATA) await bench.supply(name, await dataFile(name));
}"""


def main():
    games = [game_of(played(dealt(f"thinking {number}"), expert)) for number in range(HANDS)]
    with stage() as (host, launch), launch() as browser:
        page = Table(browser.new_page(), host.address).open().page
        page.evaluate(START, next(DIST.glob("game-*")).name)
        found = []
        for game in games:
            found += json.loads(
                page.evaluate("(s) => bench.decisions(s)", json.dumps(encode(game)))
            )
        times, same = zip(*found, strict=True)
        print(
            f"Expert, {len(times)} unforced decisions: median {median(times):.0f} ms, 95th "
            f"percentile {quantiles(times, n=20)[-1]:.0f} ms, longest {max(times):.0f} ms; "
            f"{sum(same)} the same as in CPython"
        )
        times = [
            each
            for game in games[:HINTED_HANDS]
            for each in json.loads(page.evaluate("(s) => bench.hints(s)", json.dumps(encode(game))))
        ]
        print(
            f"{len(times)} hints: median {median(times):.0f} ms, 95th percentile "
            f"{quantiles(times, n=20)[-1]:.0f} ms, longest {max(times):.0f} ms"
        )
        for name in ("policy", "critic"):
            rates = [page.evaluate(f"bench.calls_a_second('{name}', {n})") for n in (1, 96)]
            print(f"{name}: {rates[0]:,.0f} calls a second singly, {rates[1]:,.0f} in batches")
